"""One die showed six: no points, no Farkle, and all the dice to roll."""

from ....locale import phrase
from ...draw.canvas import Canvas
from ...draw.dice import draw_roll, squares
from ...draw.font import BODY, BOLD, TITLE
from ...draw.header import Header
from ...draw.stake import draw_stake
from ...state import State
from ...widgets.screen import Actions
from ...widgets.turn import TurnScreen, and_rolling, roll_and_bank, turn_header


class SingleSix(TurnScreen):
    def header(self, state: State) -> Header:
        return turn_header(state.game, state.game.turn.points)

    def draw(self, canvas: Canvas, state: State) -> None:
        turn = state.game.turn
        # Translators: The last die showed a 6, which is no Farkle. 11 letters are large.
        canvas.text(1, 33, phrase.remark("Single six!"), (TITLE, BOLD, BODY), room=squares(0, 1)[0].x - 2)
        draw_roll(canvas, (), (6,), (6,))
        if turn.pending:
            # Translators: The next roll must score, for the points of the piggyback to count.
            words = phrase.remark("Score to take {points}", points=turn.pending)
            draw_stake(canvas, 1, turn.points, [words])
        else:
            # Translators: It is no Farkle.
            draw_stake(canvas, 1, turn.points, [phrase.remark("Safe")], and_rolling(state))

    def choices(self, state: State) -> Actions:
        roll, bank = roll_and_bank(state)
        return (roll, None, bank)
