"""The row under the dice: what BANK would bank, and why."""

from collections.abc import Sequence

from ...locale import phrase
from .canvas import RIGHT, Canvas
from .dice import MOST_BIG, squares
from .font import BODY, FIGURE, NARROW, SMALL

_BASELINE = 53


def draw_stake(
    canvas: Canvas, rolled: int, points: int, reason: Sequence[str] = (), remarks: Sequence[str] = ()
) -> None:
    """Draw the turn's points under a roll of `rolled` dice.

    `reason` holds wordings of what scores, longest first, and `remarks` wordings of a few words more.
    """
    remarks = [remark for remark in remarks if remark]
    big = rolled <= MOST_BIG
    room = squares(0, rolled)[0].x - 1 if big else RIGHT
    width = canvas.text(0, _BASELINE, str(points), (FIGURE, NARROW, BODY), room=room)
    room = RIGHT - width - 4
    if big:
        # Large dice leave room for one line only.
        wordings = (
            [*(phrase.joined(", ", (words, remarks[0])) for words in reason), *remarks] if remarks else reason
        )
        canvas.text(RIGHT, _BASELINE, canvas.first_that_fits(wordings, SMALL, room), SMALL, "right")
        return
    words, remark = canvas.first_that_fits(reason, SMALL, room), canvas.first_that_fits(remarks, SMALL, room)
    canvas.text(RIGHT, _BASELINE - (7 if remark else 3), words, (BODY, SMALL), "right", room=room)
    canvas.text(RIGHT, _BASELINE, remark, SMALL, "right")
