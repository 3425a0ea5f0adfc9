"""The picture for a fault that stops the box from starting. It has the English of the log."""

from PIL import Image

from .canvas import BODY_TOP, WIDTH, Canvas, at_most, wrap
from .font import SMALL
from .header import draw_banner

_LINES = 6


def fault_frame(title: str, problem: str) -> Image.Image:
    canvas = Canvas()
    draw_banner(canvas, title)
    lines = wrap(problem, SMALL, WIDTH)
    for index, line in enumerate(at_most(_LINES, lines)):
        canvas.text(0, BODY_TOP + 6 + 8 * index, line, SMALL)
    return canvas.image
