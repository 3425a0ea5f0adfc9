"""A game's story: for each of its turns, what it was, whose, and the points."""

from collections.abc import Sequence
from typing import NamedTuple

from .canvas import BODY_TOP, CENTRE, RIGHT, WIDTH, Canvas
from .font import BODY, SMALL

_PITCH, _GAP = 13, 4


class StoryRow(NamedTuple):
    """`labels` holds wordings, longest first."""

    labels: tuple[str, ...]
    name: str
    points: str


def draw_story(canvas: Canvas, rows: Sequence[StoryRow]) -> None:
    """Use the largest print in which every row fits, and then each row's longest label."""
    for font in canvas.print.name:
        figures = max(canvas.width(row.points, font) for row in rows) + _GAP
        rooms = [WIDTH - figures - font.width(row.name) - _GAP for row in rows]
        if all(canvas.width(row.labels[-1], SMALL) <= room for row, room in zip(rows, rooms, strict=True)):
            break
    for index, (row, room) in enumerate(zip(rows, rooms, strict=True)):
        baseline = BODY_TOP + 11 + _PITCH * index - (font in (BODY, SMALL))
        label = canvas.first_that_fits(row.labels, SMALL, room) or row.labels[-1]
        left = canvas.text(0, baseline, label, SMALL) + _GAP
        canvas.text(RIGHT - figures, baseline, row.name, font, "right", room=WIDTH - figures - left)
        canvas.text(RIGHT, baseline, row.points, font, "right")


def draw_story_turn(canvas: Canvas, row: StoryRow) -> None:
    """Draw a turn that has a page to itself, and so has its label in the header."""
    canvas.text(CENTRE, 32, row.name, canvas.print.strong, "centre")
    canvas.text(CENTRE, 50, row.points, canvas.print.strong, "centre")
