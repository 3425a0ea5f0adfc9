"""The start of a turn with a piggyback on offer."""

from ....locale import phrase
from ....model.match import Marks
from ....rules.game import Offer
from ....rules.moves import Piggyback
from ....rules.scoring import MOST_DICE
from ...draw.canvas import BODY_TOP, FOOTER_TOP, RIGHT, WIDTH, Canvas
from ...draw.font import BODY, FIGURE, SMALL
from ...draw.header import Header
from ...draw.scores import draw_scores
from ...intents import Mark
from ...state import State
from ...widgets.rule_words import dice_in_words
from ...widgets.score_pad import rivals
from ...widgets.screen import Action, Actions
from ...widgets.turn import SCORES, TurnScreen, opening_header, risk, roll_and_bank

_TWO_LINES = 19
_SPLIT = 35
"""The fresh dice are left of this column, and the piggyback right of it."""
# Translators: Start afresh with all the dice, and leave the piggyback. 6 letters.
_FRESH = phrase.remark("Fresh")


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
        # Translators: Start afresh with all the dice, or take the piggyback.
        label = phrase.button("FRESH") if taken else phrase.button("PIGGY")
        return (roll, Action(label, Mark(Marks(piggyback=not taken))), SCORES)

    def _draw_two_lines(self, canvas: Canvas, state: State, top: int) -> None:
        offer, taken = self.offer, state.marks.piggyback
        _draw_fresh(canvas, top + 8, _FRESH, taken)
        # Translators: Under "Fresh": how many dice. A digit will do.
        count = phrase.remark("six") if state.rules.dice == MOST_DICE else phrase.remark("five")
        _draw_fresh(canvas, top + 16, count, taken)
        # Translators: Go on from the last player's bank, with the dice that they left. 9 letters.
        heading = risk(state, offer.dice) or phrase.remark("Piggyback")
        above = canvas.text(RIGHT - 2, top + 7, heading, SMALL, "right", lit=not taken)
        dice = dice_in_words(offer.dice)
        below = canvas.text(RIGHT - 2, top + 16, dice, (BODY, SMALL), "right", room=46, lit=not taken)
        room = RIGHT - _SPLIT - 5 - max(above, below)
        canvas.text(
            _SPLIT + 2, top + 15, f"+{offer.points}", (FIGURE, *canvas.print.name), room=room, lit=not taken
        )

    def _draw_one_line(self, canvas: Canvas, state: State, top: int) -> None:
        offer, taken, baseline = self.offer, state.marks.piggyback, top + 11
        _draw_fresh(canvas, baseline - 2, _FRESH, taken)
        # Translators: After the figure, which is drawn larger. 5 letters.
        unit = phrase.note("die", "dice", count=offer.dice)
        right = RIGHT - 4 - canvas.text(RIGHT - 2, baseline, unit, SMALL, "right", lit=not taken)
        right -= canvas.text(right, baseline, str(offer.dice), canvas.print.name, "right", lit=not taken)
        room = right - _SPLIT - 5
        canvas.text(_SPLIT + 2, baseline, f"+{offer.points}", canvas.print.name, room=room, lit=not taken)


def _draw_fresh(canvas: Canvas, baseline: int, words: str, lit: bool) -> None:
    canvas.text(_SPLIT // 2, baseline, words, (BODY, SMALL), "centre", room=_SPLIT - 2, lit=lit)
