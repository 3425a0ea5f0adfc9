"""The three turns by which a finished game is remembered."""

from enum import StrEnum, auto

from .frozen import Frozen
from .match import Match


class Part(StrEnum):
    BEST_TURN = auto()
    WORST_FARKLE = auto()
    DECIDING_TURN = auto()


class StoryTurn(Frozen):
    """`number` counts the game's turns from 1. `points` is below 0 for a Farkle, and 0 for a win at once."""

    part: Part
    number: int
    seat: int
    points: int


def story(match: Match) -> tuple[StoryTurn, ...]:
    """Tell the parts that a finished game has. Of two equal turns, the earlier counts."""
    turns, game = match.turns, match.game
    points = [turn.banked - turn.lost - turn.penalty for turn in turns]

    def told(part: Part, index: int) -> StoryTurn:
        return StoryTurn(part, index + 1, turns[index].seat, points[index])

    parts = []
    if (best := max(points, default=0)) > 0:
        parts.append(told(Part.BEST_TURN, points.index(best)))
    if (worst := min(points, default=0)) < 0:
        parts.append(told(Part.WORST_FARKLE, points.index(worst)))
    if game.won_by_all_alike:
        parts.append(StoryTurn(Part.DECIDING_TURN, len(turns) + 1, game.winners[0], 0))
    elif (index := _deciding_turn(match)) is not None:
        parts.append(told(Part.DECIDING_TURN, index))
    return tuple(parts)


def _deciding_turn(match: Match) -> int | None:
    """Find the bank that took a winner past the runner-up's final score, or else their last."""
    game, turns = match.game, match.turns
    if len(game.order) < 2:
        return None
    runner_up = sorted(game.scores[seat] for seat in game.order)[-2]
    banks = [index for index, turn in enumerate(turns) if turn.banked and turn.seat in game.winners]
    catching_up = [index for index in banks if turns[index].score - turns[index].banked <= runner_up]
    # Being ahead decides nothing while an exact target has yet to be hit.
    return max(banks if game.rules.has_exact_target else catching_up or banks, default=None)
