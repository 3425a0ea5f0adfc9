"""The one way in which anything that does not fit the panel is split into pages and leafed through."""

from collections.abc import Callable, Sequence
from dataclasses import field, replace
from functools import partial
from itertools import pairwise
from math import ceil
from typing import NamedTuple, TypeVar

from ..draw.canvas import Canvas
from ..draw.header import Header
from ..draw.print import Print
from ..draw.rows import draw_paragraphs, draw_rows
from ..state import State
from .common_words import NEXT, PREV
from .screen import BACK, Action, Actions, Adjust, Screen

_T = TypeVar("_T")


class Page(NamedTuple):
    title: str
    draw: Callable[[Canvas], None]
    note: str = ""
    """Stands in the header in place of the page's number."""


def paginate(items: Sequence[_T], most: int, evenly: bool = False) -> list[Sequence[_T]]:
    """Split `items` over as few pages as will hold them. Spread `evenly`, nobody sits alone on the last."""
    pages = max(1, ceil(len(items) / most))
    ends = [ceil(len(items) * page / pages) if evenly else page * most for page in range(pages + 1)]
    return [items[start:end] for start, end in pairwise(ends)]


def row_pages(title: str, rows: Sequence[tuple[str, str]], size: Print) -> list[Page]:
    """Make pages of labels and their values."""
    return [Page(title, partial(draw_rows, rows=part)) for part in paginate(rows, size.rows)]


def text_page(title: str, *texts: str) -> Page:
    return Page(title, lambda canvas: draw_paragraphs(canvas, *texts))


class Pager(Screen):
    """ROLL goes back a page, KEEP goes on, and BANK closes. `page` is None until a page has been turned."""

    page: int | None = field(default=None, kw_only=True)

    def pages(self, state: State) -> Sequence[Page]:
        raise NotImplementedError

    def opens_on(self, state: State) -> int:
        return 0

    def position(self, state: State) -> tuple[int, int]:
        """Return the index of the page that is showing, and how many there are."""
        count = len(self.pages(state))
        return (self.opens_on(state) if self.page is None else self.page) % count, count

    def turn(self, state: State, label: str, step: int = 1) -> Action | None:
        """Make the action that turns the page, if there is more than one."""
        index, count = self.position(state)
        # A KEEP that repeats cannot also be held for the menu.
        action = Action(label, Adjust(replace(self, page=(index + step) % count)), repeats=not self.has_menu)
        return action if count > 1 else None

    def header(self, state: State) -> Header | str:
        index, count = self.position(state)
        page = self.pages(state)[index]
        return Header(page.title, note=page.note or (f"{index + 1}/{count}" if count > 1 else ""))

    def draw(self, canvas: Canvas, state: State) -> None:
        self.pages(state)[self.position(state)[0]].draw(canvas)

    def actions(self, state: State) -> Actions:
        return (self.turn(state, PREV, -1), self.turn(state, NEXT), BACK)
