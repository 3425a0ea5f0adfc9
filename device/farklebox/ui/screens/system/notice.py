"""Something about the saves that the table should know."""

from ....model.saving import Notice
from ...draw.canvas import Canvas
from ...draw.rows import draw_paragraphs
from ...intents import Acknowledge
from ...state import State
from ...widgets.common_words import OK
from ...widgets.save_words import notice_in_words, notice_title
from ...widgets.screen import Action, Actions, Screen


class NoticeScreen(Screen):
    notice: Notice

    def header(self, state: State) -> str:
        return notice_title(self.notice)

    def draw(self, canvas: Canvas, state: State) -> None:
        draw_paragraphs(canvas, *notice_in_words(self.notice))

    def actions(self, state: State) -> Actions:
        ok = Action(OK, Acknowledge(self.notice))
        return (ok, None, ok)
