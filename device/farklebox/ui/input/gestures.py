"""Turn a button's edges into a tap, a hold or repeats.

One press is followed at a time, so presses count in the order in which they began. Every length of time is
measured between readings of the pin, so a stalled bus can neither lengthen a tap nor shorten a hold.
"""

from dataclasses import dataclass
from typing import NamedTuple

from ...locale import phrase
from ...model.events import Button, Edge, StillDown
from ..intents import Do
from ..widgets.screen import Action, Actions

HOLD = 0.8
BAR_AFTER = 0.3
"""Where a tap does something too, the bar waits this long, so that it does not flash at every tap."""
REPEAT_EVERY = 0.18

MENU = Action("MENU", Do.OPEN_MENU)
# Translators: Follows a warning, after a press that was too brief.
_HOLD_TO_CONFIRM = phrase.banner("Hold to confirm.")


class Bar(NamedTuple):
    """The bar that fills during a hold. With a `warning` it covers all the labels, and else its own."""

    button: Button
    label: str
    progress: float
    warning: str = ""


@dataclass
class _Press:
    """A `tap` is carried out when the button comes up, and a `hold` once it has been down for HOLD."""

    button: Button
    began: float
    tap: Action | None = None
    hold: Action | None = None
    repeat_at: float | None = None
    held: float = 0.0


class Gestures:
    """Each method that takes an event returns the action that it has brought about, if any."""

    def __init__(self) -> None:
        self._press: _Press | None = None

    @property
    def following(self) -> Button | None:
        """The button that is down and may still do something."""
        return self._press.button if self._press else None

    def cancel(self) -> None:
        self._press = None

    def screen_changed(self, actions: Actions) -> None:
        """A tap outlives its screen if it means the same on the next. So does the hold for the menu."""
        if (press := self._press) is None:
            return
        action = actions[press.button]
        if not (press.tap and action and action.intent == press.tap.intent):
            press.tap = None
            self._press = press if press.hold is MENU else None

    def interrupt(self) -> Action | None:
        """End the press in hand, because another button has gone down. It has then been tapped."""
        press, self._press = self._press, None
        return press.tap if press else None

    def down(self, edge: Edge, action: Action | None, has_menu: bool) -> Action | None:
        """Begin a press. KEEP acts when it comes up. So do the others, but only if they can also be held."""
        if action and action.warning:
            self._press = _Press(edge.button, edge.at, hold=action)
            return None
        is_keep = edge.button is Button.KEEP
        hold = action and (action if action.repeats else action.held)
        if is_keep or (action and action.held):
            self._press = _Press(edge.button, edge.at, action, MENU if is_keep and has_menu else hold)
            return None
        self._press = hold and _Press(edge.button, edge.at, hold=hold)
        return action

    def still_down(self, event: StillDown, fresh: Action | None, busy: bool) -> Action | None:
        """Go on with a press, whose button now has the `fresh` action. No menu opens over a `busy` screen."""
        press = self._press
        if press is None or press.button is not event.button:
            return None
        press.held = event.at - press.began
        if press.hold is None or busy or event.at < (press.repeat_at or press.began + HOLD):
            return None
        if not press.hold.repeats:
            self._press = None
            return press.hold
        # Each repeat goes on from where the last has left the screen. One that takes back is slow to begin.
        takes_back = fresh is not None and fresh.held is not None
        again = fresh and (fresh.held or fresh)
        wait = HOLD if takes_back and press.repeat_at is None else REPEAT_EVERY
        press.tap, press.repeat_at = None, (press.repeat_at or press.began + HOLD) + wait
        return again if again and again.repeats else None

    def up(self, edge: Edge, fresh: Action | None, busy: bool) -> Action | None:
        """End a press. A confirming hold that is let go too soon comes back as a refusal."""
        press = self._press
        if press is None or press.button is not edge.button:
            return None
        completed = self.still_down(StillDown(edge.button, edge.at), fresh, busy)
        self._press = None
        if press.hold and press.hold.warning and not completed:
            return press.hold._replace(refusal=phrase.joined(" ", (press.hold.warning, _HOLD_TO_CONFIRM)))
        return completed or press.tap

    def bar(self) -> Bar | None:
        press = self._press
        if press is None or press.hold is None or press.repeat_at:
            return None
        if press.hold.warning:
            return Bar(press.button, phrase.line("HOLD TO CONFIRM"), press.held / HOLD, press.hold.warning)
        if press.held < BAR_AFTER or (press.hold.repeats and press.tap in (None, press.hold)):
            return None
        return Bar(press.button, press.hold.label, (press.held - BAR_AFTER) / (HOLD - BAR_AFTER))
