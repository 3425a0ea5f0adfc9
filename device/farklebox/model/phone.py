"""What a phone may ask of the box, with the code that the panel shows, and what the box answers."""

from collections.abc import Sequence
from enum import StrEnum, auto

from ..rules.players import clean_name, name_key
from .frozen import Frozen
from .roster import MOST_PLAYERS
from .wifi import Login

CODE_DIGITS = 6
MOST_WRONG_CODES = 5
"""After this many wrong guesses the code stops working."""
BACKUP_PATIENCE = 60.0
"""A phone's wish for a backup stays on the panel for this many seconds."""


class Form(StrEnum):
    """The pages that need a code. A code is good for one of them alone."""

    NAMES = auto()
    WIFI = auto()
    BACKUP = auto()


class WantsSeats(Frozen):
    names: tuple[str, ...]


class WantsNetworks(Frozen):
    """The phone asks which networks are near, and why the last try to join one failed."""


class WantsToJoin(Frozen):
    login: Login


class WantsBackup(Frozen):
    """The answer waits for a press on the box."""


Wish = WantsSeats | WantsNetworks | WantsToJoin | WantsBackup


class Answer(StrEnum):
    GRANTED = auto()
    """Names or a network are now on the panel, where one press takes them. A list or a backup is ready."""
    NOT_ASKED = auto()
    WRONG_CODE = auto()
    LOCKED = auto()
    BUSY = auto()
    """An earlier wish is on the panel, and must not change under the finger that is about to grant it."""
    DECLINED = auto()
    FAILED = auto()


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
