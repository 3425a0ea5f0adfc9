"""Say who can sit at the table, and what a name may be."""

import unicodedata
from dataclasses import dataclass

from .quoting import quoted
from .ruleset import STEP

LONGEST_NAME = 12
LEVELS = ("easy", "steady", "expert")

_MOST_PARTS = 4
"""One character is composed of at most this many: a letter and three accents."""


class ForbiddenCharacterError(ValueError):
    """The text holds a character that a game's record could not."""


class NameLengthError(ValueError):
    """The name is empty or too long."""


def clean_name(text: str) -> str:
    """Return `text` with its accents composed and its spaces tidied. Raises ValueError if it is no name.

    Invisible characters go: they could make two names look the same, or turn the text around them backwards.
    """
    if "#" in text or any(unicodedata.category(char) in ("Cc", "Cs") for char in text):
        raise ForbiddenCharacterError(
            f"the name {quoted(text)} holds a # or a control character; take it out"
        )
    name = " ".join("".join(char for char in text if unicodedata.category(char) != "Cf").split())
    # Composing a long run of accents takes quadratic time, and could not make the name short enough.
    if len(name) <= LONGEST_NAME * _MOST_PARTS:
        name = unicodedata.normalize("NFC", name)
    if not 1 <= len(name) <= LONGEST_NAME:
        raise NameLengthError(
            f"a name has 1 to {LONGEST_NAME} characters, and {quoted(name)} has {len(name)}"
        )
    return name


def name_key(name: str) -> str:
    """Return the form in which names are compared, so that Ann and ANN are the same name."""
    return unicodedata.normalize("NFC", name.casefold())


@dataclass(frozen=True)
class Player:
    """A player is a person, or a computer at one of LEVELS. A head start also puts them on the board."""

    name: str
    computer: str | None = None
    head_start: int = 0
    real_dice: bool = False
    """Whether the player rolls their own dice, and enters each turn as a tally."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", clean_name(self.name))
        if self.computer is not None and self.computer not in LEVELS:
            raise ValueError(f"a computer's level is one of {', '.join(LEVELS)}, not {quoted(self.computer)}")
        if self.computer and self.real_dice:
            raise ValueError("a computer cannot roll real dice")
        if self.head_start < 0 or self.head_start % STEP:
            raise ValueError(f"a head start is a multiple of {STEP} from 0, not {self.head_start}")

    @property
    def key(self) -> str:
        return name_key(self.name)
