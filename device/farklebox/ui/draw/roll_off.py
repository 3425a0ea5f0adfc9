"""Each player's name beside their one die."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PIL import Image

from ...locale import phrase
from .canvas import BODY_TOP, WIDTH, Canvas
from .dice import SIZE
from .font import BODY, SMALL


class Roller(NamedTuple):
    """`picture` draws the player's die at a size. `face` is 0 until it has landed."""

    name: str
    picture: Callable[[int], Image.Image]
    face: int = 0


def draw_roll_off(canvas: Canvas, rollers: Sequence[Roller]) -> None:
    columns = 2 if len(rollers) > 3 else 1
    rows = -(-len(rollers) // columns)
    size, pitch = (13, 13) if rows == 3 else (SIZE, 20) if columns == 1 else (15, 18)
    fonts = canvas.print.name if columns == 1 else (BODY, SMALL)
    for index, (name, picture, face) in enumerate(rollers):
        column, row = divmod(index, rows)
        x, y = column * WIDTH // 2, BODY_TOP + row * pitch + (size == 15) * 3
        canvas.stamp(picture(size), x, y)
        left, height = size + 2 + 4 * (columns == 1), fonts[0].render("H").mask.height
        room = WIDTH // columns - left
        baseline = y + (size + height) // 2 - 1
        canvas.text(x + left, baseline, name, fonts, room=room)
        if face:
            # Translators: Read after a player's name.
            canvas.describe(x + left + 1, baseline, phrase.spoken("rolled {face}", face=face))
