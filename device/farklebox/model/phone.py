"""What a phone may ask of the box, with the code that the panel shows, and what the box answers."""

from collections.abc import Sequence
from enum import StrEnum, auto

from ..locale import phrase
from ..rules.players import LONGEST_NAME, ForbiddenCharacterError, NameLengthError, clean_name, name_key
from ..rules.quoting import quoted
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
    """Tidy a table's names, and leave out the blank ones.

    Raises ValueError, with a phrase for the form, if they cannot sit together.
    """
    names = tuple(_clean_name(text.strip()) for text in typed if text.strip())
    if not names:
        # Translators: The form adds a capital and a full stop to each of its refusals.
        raise ValueError(phrase.page("there are no names yet; type at least one"))
    if len(names) > MOST_PLAYERS:
        raise ValueError(
            phrase.page(
                "a table has at most {count} player",
                "a table has at most {count} players",
                count=MOST_PLAYERS,
            )
        )
    keys = [name_key(name) for name in names]
    for index, name in enumerate(names):
        if keys[index] in keys[:index]:
            raise ValueError(
                phrase.page("two players are called {name}; add a letter to one of them", name=name)
            )
    return names


def _clean_name(text: str) -> str:
    try:
        return clean_name(text)
    except ForbiddenCharacterError:
        why = phrase.page("the name {name} holds a # or a control character; take it out", name=quoted(text))
    except NameLengthError:
        why = phrase.page(
            "a name has 1 to {count} character; change {name}",
            "a name has 1 to {count} characters; change {name}",
            count=LONGEST_NAME,
            name=quoted(text),
        )
    raise ValueError(why)
