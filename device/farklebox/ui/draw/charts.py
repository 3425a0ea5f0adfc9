"""The race of a game, and the count of the dice's faces."""

from collections.abc import Sequence
from itertools import pairwise

from ...locale import phrase
from ...model.match import Match
from ...model.statistics import Faces
from .canvas import BODY_TOP, FOOTER_TOP, Canvas
from .dice import die
from .font import SMALL

_STROKES = ((1,), (1, 1, 0), (1, 0), (1, 0, 0, 0))
"""Which pixels of each racer's line are lit. More than four lines cannot be told apart."""
_LEFT, _PLOT_WIDTH, _TOP, _BOTTOM = 7, 60, BODY_TOP + 1, FOOTER_TOP - 5


def draw_race(canvas: Canvas, match: Match, standings: Sequence[int]) -> None:
    """Draw the scores of the first four in `standings` turn by turn, each from when they sat down."""
    game, seats = match.game, standings[: len(_STROKES)]
    lines = {seat: [(match.arrivals[seat], game.players[seat].head_start)] for seat in seats}
    for number, turn in enumerate(match.turns, start=1):
        if turn.seat in lines:
            lines[turn.seat].append((number, turn.score))
        for seat, score in turn.knocks:
            if seat in lines:
                lines[seat] += [(number, turn.score), (number, score)]
    scores = [score for line in lines.values() for _, score in line]
    goal = 1 if game.rules.rounds else game.rules.target
    low, high, turns = min(0, *scores), max(goal, *scores), max(len(match.turns), 1)

    def height(score: int) -> int:
        return _BOTTOM - (score - low) * (_BOTTOM - _TOP) // (high - low)

    canvas.fill(_LEFT - 1, _TOP, 1, _BOTTOM - _TOP + 1)
    canvas.fill(_LEFT - 1, height(0), _PLOT_WIDTH + 2, 1)
    canvas.text(0, max(height(0) + 3, _TOP + 5), "0", SMALL)
    key = _LEFT + _PLOT_WIDTH + 3
    for row, (seat, stroke) in enumerate(zip(seats, _STROKES, strict=False)):
        ends = (*lines[seat], (turns, game.scores[seat]))
        _trace(canvas, [(_LEFT + turn * _PLOT_WIDTH // turns, height(score)) for turn, score in ends], stroke)
        middle = BODY_TOP + 4 + 10 * row
        _trace(canvas, [(key, middle), (key + 8, middle)], stroke)
        canvas.text(key + 11, middle + 3, game.players[seat].name, SMALL, room=47)


def _trace(canvas: Canvas, points: list[tuple[int, int]], stroke: tuple[int, ...]) -> None:
    drawn = 0
    for (x, y), (end_x, end_y) in pairwise(points):
        steps = max(end_x - x, abs(end_y - y))
        for step in range(steps):
            if stroke[drawn % len(stroke)]:
                canvas.fill(
                    x + round((end_x - x) * step / steps), y + round((end_y - y) * step / steps), 1, 1
                )
            drawn += 1
    canvas.fill(*points[-1], 1, 1)


def draw_faces(canvas: Canvas, faces: Faces) -> None:
    """Draw a bar and a count for each face. The bars start at nought, so fair dice look level."""
    for index, count in enumerate(faces):
        centre, height = 11 + index * 21, round(18 * count / max(*faces, 1))
        canvas.fill(centre - 4, 44 - height, 9, height)
        canvas.stamp(die(index + 1, 9), centre - 4, 46)
        canvas.text(centre, 23, _in_four_places(count), SMALL, "centre")


def _in_four_places(count: int) -> str:
    if count >= 10**6:
        # Translators: One letter for millions.
        return phrase.remark("{millions}M", millions=count // 10**6)
    # Translators: One letter for thousands.
    return phrase.remark("{thousands}k", thousands=count // 1000) if count >= 10_000 else str(count)
