"""Names from a phone: the code that lets one in, and the names that it has sent."""

from ....model.phone import Form
from ...intents import TakeNames
from ...state import State
from ...widgets.code import CodeScreen
from ...widgets.pager import Page, Pager, row_pages
from ...widgets.screen import BACK, Action, Actions


class NamesCode(CodeScreen):
    title = "Names"
    form = Form.NAMES

    def link(self, address: str) -> str:
        return address + self.code


class NamesOffer(Pager):
    names: tuple[str, ...]

    def pages(self, state: State) -> list[Page]:
        rows = [(f"{number}  {name}", "") for number, name in enumerate(self.names, start=1)]
        return row_pages(f"{len(rows)} players?" if len(rows) > 1 else "Play alone?", rows, state.print)

    def actions(self, state: State) -> Actions:
        return (Action("TAKE", TakeNames(self.names)), self.turn(state, "MORE"), BACK)
