"""A list to choose from."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import field, replace
from typing import ClassVar, NamedTuple, Self, TypeVar

from ...locale import phrase
from ..draw.canvas import Canvas
from ..draw.header import Header
from ..draw.rows import draw_row
from ..input import safeguards
from ..intents import Intent, Option, Question
from ..state import State
from .common_words import CHOOSE, HOLD, NEXT
from .pager import paginate
from .screen import BACK, Action, Actions, Adjust, Screen

_T = TypeVar("_T")


class Item(NamedTuple):
    """`tick` stands before the label. An item that can move needs a `key`; the others go by their index."""

    label: str
    intent: Intent
    value: str = ""
    verb: str = CHOOSE
    refusal: str = ""
    tick: str | None = None
    key: Hashable = None
    globe: bool = False


def choice(label: str, words: Mapping[_T, str], current: _T, change: Callable[[_T], Intent]) -> Item:
    """Make an item that shows the `current` value, and opens a list of all that have `words`."""
    options = tuple(Option(phrase.capitalised(word), change(value)) for value, word in words.items())
    return Item(label, Question(label, options, list(words).index(current)), words[current])


class Menu(Screen):
    """ROLL chooses, KEEP moves on, and BANK goes back.

    `cursor` is the key of an item, so it stays on that item wherever the item moves. If the item goes, the
    cursor returns to where the menu opened. An item that cannot be used stays in its place, with a refusal.
    """

    cursor: Hashable = field(default=None, kw_only=True)

    title: ClassVar[str]

    def heading(self, state: State) -> str:
        """A menu whose title depends on its subject gives it here."""
        return self.title

    def items(self, state: State) -> Sequence[Item]:
        raise NotImplementedError

    def opens_on(self, state: State) -> Hashable:
        """Return the key of the current value, if the menu has one. Otherwise it opens on its first item."""
        return None

    def moved_to(self, key: Hashable) -> Self:
        return replace(self, cursor=key)

    def header(self, state: State) -> Header:
        items, index = self._items_and_index(state)
        return Header(self.heading(state), note=f"{index + 1}/{len(items)}")

    def draw(self, canvas: Canvas, state: State) -> None:
        items, index = self._items_and_index(state)
        page = next(page for page in paginate(range(len(items)), state.print.rows) if index in page)
        for row, each in enumerate(page):
            item = items[each]
            draw_row(canvas, row, item.label, item.value, item.tick, marked=each == index, globe=item.globe)

    def actions(self, state: State) -> Actions:
        items, index = self._items_and_index(state)
        item, following = items[index], _keys(items)[(index + 1) % len(items)]
        verb = HOLD if safeguards.warning(item.intent, state) else item.verb
        onward = Action(NEXT, Adjust(self.moved_to(following)), repeats=True)
        return (Action(verb, item.intent, item.refusal), onward, BACK)

    def _items_and_index(self, state: State) -> tuple[Sequence[Item], int]:
        items = self.items(state)
        keys = _keys(items)
        key = self.cursor if self.cursor in keys else self.opens_on(state)
        return items, keys.index(key) if key in keys else 0


def _keys(items: Sequence[Item]) -> list[Hashable]:
    return [index if item.key is None else item.key for index, item in enumerate(items)]
