"""A roll that scores: choose a keep, and then roll or bank."""

from ....locale import phrase
from ....model.match import Marks
from ....rules.game import Game
from ....rules.moves import Keep
from ....rules.scoring import Scored, keeps
from ...draw.canvas import Canvas
from ...draw.dice import Look, draw_roll
from ...draw.header import Header
from ...draw.stake import draw_stake
from ...intents import Mark
from ...state import State
from ...widgets.screen import Action, Actions
from ...widgets.turn import TurnScreen, and_rolling, risk, roll_and_bank, turn_header
from .combination import combination


class Rolled(TurnScreen):
    def header(self, state: State) -> Header:
        return turn_header(state.game, state.stake)

    def draw(self, canvas: Canvas, state: State) -> None:
        turn, keep = state.game.turn, state.shown_keep
        if keep is None:
            draw_roll(canvas, turn.aside, turn.roll)
            draw_stake(canvas, turn.dice, turn.points)
            return
        draw_roll(canvas, turn.aside, turn.roll, keep.dice, Look.KEPT if state.marks.keep else Look.SUGGESTED)
        left = turn.dice - len(keep.dice)
        gain = f"+{keep.points}" if turn.points else ""
        if _is_limited(state.game):
            # Translators: To keep more dice would pass an exact target.
            gain = phrase.remark("more is too many")
        remark = risk(state, left or state.rules.dice) or gain
        reason = combination(keep, state.game.rules)
        draw_stake(canvas, turn.dice, state.stake, reason, [remark] if left else and_rolling(state))

    def choices(self, state: State) -> Actions:
        legal = state.game.keeps
        keep: Scored = state.shown_keep or legal[0]
        roll, bank = roll_and_bank(state, Keep(keep.dice))
        if not state.marks.keep:
            # Translators: Set the marked dice aside.
            return (roll, Action(phrase.button("KEEP"), Mark(Marks(keep.dice))), bank)
        following = legal[(legal.index(keep) + 1) % len(legal)]
        why = (
            phrase.banner("More is too many")
            if _is_limited(state.game)
            else phrase.banner("Nothing else scores")
        )
        return (
            roll,
            # Translators: Keep other dice.
            Action(phrase.button("OTHER"), Mark(Marks(following.dice)), why if len(legal) == 1 else ""),
            bank,
        )


def _is_limited(game: Game) -> bool:
    """Tell whether the roll has a keep that would pass an exact target."""
    return game.room is not None and len(game.keeps) < len(keeps(game.turn.roll, game.rules))
