"""The start of a turn with a piggyback on offer."""

from ....model.match import Marks
from ....rules.game import Offer
from ....rules.moves import Piggyback
from ...draw.canvas import BODY_TOP, FOOTER_TOP, RIGHT, WIDTH, Canvas
from ...draw.font import BODY, FIGURE, SMALL
from ...draw.header import Header
from ...draw.scores import draw_scores
from ...intents import Mark
from ...state import State
from ...widgets.rule_words import COUNTS
from ...widgets.score_pad import rivals
from ...widgets.screen import Action, Actions
from ...widgets.turn import SCORES, TurnScreen, opening_header, risk, roll_and_bank

_TWO_LINES = 19
_SPLIT = 35
"""The fresh dice are left of this column, and the piggyback right of it."""


class PiggybackOffer(TurnScreen):
    offer: Offer

    def header(self, state: State) -> Header:
        return opening_header(state)

    def draw(self, canvas: Canvas, state: State) -> None:
        # The coach's risk needs a second line.
        height = _TWO_LINES if risk(state, self.offer.dice) else canvas.print.offer_height
        top, taken = FOOTER_TOP - 1 - height, state.marks.piggyback
        # The offer itself says what was just banked.
        rows = rivals(state, canvas.print.scores_in(top - BODY_TOP))
        draw_scores(canvas, [row._replace(news=()) for row in rows], top - BODY_TOP)
        canvas.plate(*((_SPLIT, top, WIDTH - _SPLIT) if taken else (0, top, _SPLIT - 1)), height)
        (self._draw_two_lines if height == _TWO_LINES else self._draw_one_line)(canvas, state, top)

    def choices(self, state: State) -> Actions:
        taken = state.marks.piggyback
        roll, _ = roll_and_bank(state, *([Piggyback()] if taken else []))
        return (roll, Action("FRESH" if taken else "PIGGY", Mark(Marks(piggyback=not taken))), SCORES)

    def _draw_two_lines(self, canvas: Canvas, state: State, top: int) -> None:
        offer, taken = self.offer, state.marks.piggyback
        canvas.text(_SPLIT // 2, top + 8, "Fresh", BODY, "centre", lit=taken)
        canvas.text(_SPLIT // 2, top + 16, COUNTS[state.rules.dice], BODY, "centre", lit=taken)
        above = canvas.text(
            RIGHT - 2, top + 7, risk(state, offer.dice) or "Piggyback", SMALL, "right", lit=not taken
        )
        canvas.text(RIGHT - 2, top + 16, f"{offer.dice} {self._dice}", BODY, "right", lit=not taken)
        room = RIGHT - _SPLIT - 5 - max(above, BODY.width("6 dice"))
        canvas.text(
            _SPLIT + 2, top + 15, f"+{offer.points}", (FIGURE, *canvas.print.name), room=room, lit=not taken
        )

    def _draw_one_line(self, canvas: Canvas, state: State, top: int) -> None:
        offer, taken, baseline = self.offer, state.marks.piggyback, top + 11
        canvas.text(_SPLIT // 2, baseline - 2, "Fresh", BODY, "centre", lit=taken)
        right = RIGHT - 4 - canvas.text(RIGHT - 2, baseline, self._dice, SMALL, "right", lit=not taken)
        right -= canvas.text(right, baseline, str(offer.dice), canvas.print.name, "right", lit=not taken)
        room = right - _SPLIT - 5
        canvas.text(_SPLIT + 2, baseline, f"+{offer.points}", canvas.print.name, room=room, lit=not taken)

    @property
    def _dice(self) -> str:
        return "die" if self.offer.dice == 1 else "dice"
