"""The wait for the disk, so that no result is shown before it is safe."""

from ....locale import phrase
from ...draw.canvas import Canvas
from ...draw.footer import draw_footer_text
from ...draw.header import Header
from ...intents import Do, Intent, Skip
from ...state import State
from ...widgets.screen import Actions, Screen

_SLOW = 0.4
"""The panel is left as it is for this long. After that, it says what the box is waiting for."""


class Saving(Screen):
    """`under` is the screen on which the press was made, and `before` is the state at that moment."""

    under: Screen
    before: State
    then: Intent
    word: str = phrase.line("SAVING")

    has_menu = True
    busy = True

    def header(self, state: State) -> Header | str | None:
        return self.under.header(self.before)

    def draw(self, canvas: Canvas, state: State) -> None:
        self.under.draw(canvas, self.before)
        draw_footer_text(canvas, self.word)

    def actions(self, state: State) -> Actions:
        _, keep, _ = self.under.actions(self.before)
        return (None, keep._replace(label="") if keep and isinstance(keep.intent, Skip) else None, None)

    def finished(self, state: State) -> Intent | None:
        return None if state.awaited else self.then

    def keeps_last_frame(self, state: State) -> bool:
        return state.now < self.before.now + _SLOW

    def next_frame(self, state: State) -> float | None:
        return self.before.now + _SLOW if self.keeps_last_frame(state) else None


class Skipping(Saving):
    """A computer plays out its turn unseen. `turn` is how many turns were finished before it."""

    # Translators: A computer is playing its turn.
    word: str = phrase.line("PLAYING")
    turn: int = 0

    def finished(self, state: State) -> Intent | None:
        if state.awaited:
            return None
        if len(state.match.turns) > self.turn:
            return self.then
        return Do.COMPUTER_STEP if state.advice else None
