"""Names from a phone: the code that lets one in, and the names that it has sent."""

from ....locale import phrase
from ....model.phone import Form
from ...intents import TakeNames
from ...state import State
from ...widgets.code import CodeScreen
from ...widgets.common_words import MORE
from ...widgets.pager import Page, Pager, row_pages
from ...widgets.screen import BACK, Action, Actions


class NamesCode(CodeScreen):
    # Translators: Beside a QR code: 13 letters.
    title = phrase.title("Names")
    form = Form.NAMES

    def link(self, address: str) -> str:
        return address + self.code


class NamesOffer(Pager):
    names: tuple[str, ...]

    def pages(self, state: State) -> list[Page]:
        rows = [(f"{number}  {name}", "") for number, name in enumerate(self.names, start=1)]
        title = phrase.title("{count} player?", "{count} players?", count=len(rows))
        return row_pages(title if len(rows) > 1 else phrase.title("Play alone?"), rows, state.print)

    def actions(self, state: State) -> Actions:
        # Translators: Take these names.
        return (Action(phrase.button("TAKE"), TakeNames(self.names)), self.turn(state, MORE), BACK)
