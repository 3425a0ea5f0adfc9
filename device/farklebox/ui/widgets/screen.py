"""What every screen has in common."""

from typing import ClassVar, NamedTuple

from ...locale import phrase
from ...model.frozen import Frozen
from ..draw.canvas import Canvas
from ..draw.header import Header
from ..intents import Do, Intent
from ..state import State


class Adjust(Frozen):
    """Put a changed copy in place of this screen, such as one with another page or cursor."""

    screen: "Screen"


Request = Intent | Adjust


class Action(NamedTuple):
    """What a button does on a screen.

    A press with a `refusal` only shows it, and one with a `warning` must be held. The router fills in both
    from the safeguards, so a screen gives them only for what it alone knows, such as a half-spelt name.
    """

    label: str
    intent: Request
    refusal: str = ""
    warning: str = ""
    repeats: bool = False
    held: "Action | None" = None
    """What holding the button does instead."""


Actions = tuple[Action | None, Action | None, Action | None]
"""The actions of ROLL, KEEP and BANK."""

BACK = Action(phrase.button("BACK"), Do.BACK)


class Timer(NamedTuple):
    """An intent that is carried out once the screen has been on the panel for this many seconds."""

    seconds: float
    intent: Intent


class Screen(Frozen):
    """A screen is a frozen value. It reads the state and returns intents, and changes nothing itself."""

    has_menu: ClassVar[bool] = False
    busy: ClassVar[bool] = False
    """Neither the menu nor a notice opens over a busy screen."""

    def header(self, state: State) -> Header | str | None:
        """Text makes a banner, and None leaves rows 0 to 15 to `draw`."""
        return None

    def draw(self, canvas: Canvas, state: State) -> None:
        raise NotImplementedError

    def actions(self, state: State) -> Actions:
        return (None, None, None)

    def timer(self, state: State) -> Timer | None:
        return None

    def finished(self, state: State) -> Intent | None:
        """A busy screen returns an intent here as soon as what it waits for has come."""
        return None

    def next_frame(self, state: State) -> float | None:
        """Return when the picture next changes with the time alone."""
        return None

    def keeps_last_frame(self, state: State) -> bool:
        """Whether the panel should go on showing the screen before this one."""
        return False
