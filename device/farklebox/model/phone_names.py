"""Names that are typed on a phone, and what the box answers."""

from collections.abc import Sequence
from enum import StrEnum, auto

from ..rules.players import clean_name, name_key
from .roster import MOST_PLAYERS

CODE_DIGITS = 6
MOST_WRONG_CODES = 5
"""After this many wrong guesses the code stops working."""


class NamesAnswer(StrEnum):
    SHOWN = auto()
    """The names are on the panel, where one press takes them."""
    NOT_ASKED = auto()
    WRONG_CODE = auto()
    LOCKED = auto()
    BUSY = auto()
    """Earlier names are on the panel, and must not change under the finger that is about to take them."""


def clean_names(typed: Sequence[str]) -> tuple[str, ...]:
    """Tidy a table's names, and leave out the blank ones. Raises ValueError if they cannot sit together."""
    names = tuple(clean_name(text.strip()) for text in typed if text.strip())
    if not names:
        raise ValueError("there are no names yet; type at least one")
    if len(names) > MOST_PLAYERS:
        raise ValueError(f"a table has at most {MOST_PLAYERS} players, not {len(names)}")
    keys = [name_key(name) for name in names]
    for index, name in enumerate(names):
        if keys[index] in keys[:index]:
            raise ValueError(f"two players are called {name}; add a letter to one of them")
    return names
