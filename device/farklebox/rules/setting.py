"""Say what describes a house rule, and which values each kind of rule may have."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import Any, NamedTuple

STEP = 50
"""Every amount in the game is a multiple of this."""

MOST_POINTS = 100_000

MULTIPLES = tuple(f"{times}x" for times in range(1, 17))
"""What four, five or six alike may be worth, in threes of a kind."""

OFF = "off"

Value = int | bool | str


class Group(Enum):
    """The rules are grouped like this in the box's menu, in the docs and in the example config."""

    WINNING = "Winning"
    ENDINGS = "Endings"
    TURNS = "Turns"
    ALIKE = "Dice alike"
    PATTERNS = "Patterns"


class Kind(NamedTuple):
    """A kind of rule has a test for its values, and the words that say what would pass the test."""

    allows: Callable[[object], bool]
    wanted: str


@dataclass(frozen=True)
class Setting:
    """A setting is all that the config, the panel and the docs need to know about one house rule."""

    default: Value
    kind: Kind
    group: Group
    label: str
    """The rule's name on the panel."""
    offered: tuple[Value, ...]
    """The values in the box's menu. The config and a record can give any that `kind` allows."""
    meaning: str
    """The rule's explanation in the docs."""
    applies: Callable[[Any], object]
    """Given the whole rule set, this tells whether the rule can come into play at all."""
    sign: str
    """A plus sign, if the amount is added to something."""


def whole(least: int, most: int) -> Kind:
    return Kind(
        lambda value: type(value) is int and least <= value <= most, f"a whole number from {least} to {most}"
    )


def points(least: int) -> Kind:
    return Kind(
        lambda value: type(value) is int and least <= value <= MOST_POINTS and value % STEP == 0,
        f"a multiple of {STEP} from {least} to {MOST_POINTS}",
    )


def one_of(*choices: int | str) -> Kind:
    return Kind(
        lambda value: type(value) is type(choices[0]) and value in choices,
        " or ".join(f'"{choice}"' if isinstance(choice, str) else str(choice) for choice in choices),
    )


def _is_alike_line(value: object) -> bool:
    if not isinstance(value, str):
        return POINTS.allows(value)
    if re.fullmatch(r"\+[1-9][0-9]{0,8}", value):
        return POINTS.allows(int(value))
    return value in MULTIPLES


SWITCH = Kind(lambda value: isinstance(value, bool), "true or false")
POINTS = points(0)
ALIKE_LINE = Kind(
    _is_alike_line,
    f'{POINTS.wanted}, or a multiple of the three of a kind from "1x" to "16x", or an addition like "+1000"',
)
