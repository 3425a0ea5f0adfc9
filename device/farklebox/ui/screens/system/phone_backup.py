"""A backup for a phone: the code that lets it ask, and the press that sends it."""

from ....locale import phrase
from ....model.phone import BACKUP_PATIENCE, Form
from ...draw.canvas import Canvas
from ...draw.header import Header
from ...draw.rows import draw_paragraphs
from ...intents import Do, SendBackup
from ...state import State
from ...widgets.code import CodeScreen
from ...widgets.screen import BACK, Action, Actions, Screen, Timer


class BackupCode(CodeScreen):
    # Translators: Beside a QR code: 13 letters.
    title = phrase.title("Backup")
    form = Form.BACKUP


class BackupOffer(Screen):
    """The phone with this `ticket` waits for as long as the screen is open."""

    ticket: int

    def header(self, state: State) -> Header:
        return Header(phrase.title("Save to phone?"))

    def draw(self, canvas: Canvas, state: State) -> None:
        draw_paragraphs(canvas, phrase.paragraph("The phone gets a copy of all games, names and settings."))

    def actions(self, state: State) -> Actions:
        return (Action(phrase.button("SEND"), SendBackup(self.ticket)), None, BACK)

    def timer(self, state: State) -> Timer:
        return Timer(BACKUP_PATIENCE, Do.BACK)
