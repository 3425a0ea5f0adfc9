"""The row of button labels, and the bars that fill during a hold."""

from collections.abc import Sequence
from typing import NamedTuple

from .canvas import CENTRE, FOOTER_TOP, WIDTH, Canvas
from .font import SMALL

_LABEL_WIDTH = 40
_BASELINE = FOOTER_TOP + 6


class Label(NamedTuple):
    """A `plain` label has no plate. With a `progress` from 0 to 1, it is a bar that fills."""

    text: str
    plain: bool = False
    progress: float | None = None


def draw_labels(canvas: Canvas, labels: Sequence[Label]) -> None:
    for index, (text, plain, progress) in enumerate(labels):
        # A label that would touch the ends of its plate gets a wider one, out of the gaps between them.
        width = _LABEL_WIDTH + 2 * (canvas.width(text, SMALL) > _LABEL_WIDTH - 2)
        x = index * (WIDTH - width) // 2
        if text and not plain:
            canvas.plate(x, FOOTER_TOP, width, 8)
        if text:
            canvas.text(x + width // 2, _BASELINE, text, SMALL, "centre", room=_LABEL_WIDTH, lit=plain)
        if progress is not None:
            _fill(canvas, x, width, progress)


def draw_footer_text(canvas: Canvas, text: str) -> None:
    canvas.text(CENTRE, _BASELINE, text, SMALL, "centre")


def draw_hold_bar(canvas: Canvas, text: str, progress: float) -> None:
    """Draw a bar in place of all the labels."""
    draw_footer_text(canvas, text)
    _fill(canvas, 0, WIDTH, progress)


def _fill(canvas: Canvas, x: int, width: int, progress: float) -> None:
    canvas.fill(x + width - 1, FOOTER_TOP, 1, 8)
    canvas.invert(x, FOOTER_TOP, max(1, round(min(progress, 1) * (width - 1))), 8)
