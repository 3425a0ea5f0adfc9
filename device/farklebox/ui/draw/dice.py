"""Dice drawn as dice. The pictures are worked out, not resampled, so every Pillow draws the same."""

from enum import Enum, auto
from functools import cache
from math import cos, hypot, radians, sin
from typing import NamedTuple

from PIL import Image

from ...locale import phrase
from ...rules.scoring import Dice, spell
from .canvas import BODY_TOP, WIDTH, Canvas
from .font import BODY, SMALL

SIZE, BIG_SIZE, ASIDE_SIZE = 19, 27, 11
MOST_BIG = 3
"""A roll of this many dice or fewer is drawn at BIG_SIZE."""
BLANK = 0
"""The face of a die that has not been rolled."""

_CORNERS, _DIAGONAL, _MIDDLE = ((-1, -1), (1, 1), (1, -1), (-1, 1)), ((1, -1), (-1, 1)), ((0, 0),)
_PIPS = (
    (),
    _MIDDLE,
    _DIAGONAL,
    _DIAGONAL + _MIDDLE,
    _CORNERS,
    _CORNERS + _MIDDLE,
    (*_CORNERS, (-1, 0), (1, 0)),
)


class Look(Enum):
    SUGGESTED = auto()
    KEPT = auto()


class Square(NamedTuple):
    """The square in which one die of a roll lies."""

    x: int
    y: int
    size: int


@cache
def _body(size: int, side: int, angle: int, solid: bool) -> Image.Image:
    """Draw a rounded square, either filled or as an outline."""
    turn, half = radians(angle), size // 2
    corner = 3.0 if side > 12 else 1.6
    flat, cosine, sine = side / 2 - corner, cos(turn), sin(turn)
    inside = {
        (x, y)
        for y in range(-half, half + 1)
        for x in range(-half, half + 1)
        if hypot(max(abs(x * cosine + y * sine) - flat, 0), max(abs(y * cosine - x * sine) - flat, 0))
        <= corner - 0.1
    }
    image = Image.new("1", (size, size))
    for x, y in inside:
        if solid or not {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} <= inside:
            image.putpixel((x + half, y + half), 255)
    return image


@cache
def die(face: int, size: int = SIZE, solid: bool = False, angle: int = 0) -> Image.Image:
    """Draw a die in a square of odd `size`. A tilted die is smaller, so that its corners stay inside."""
    side = round(size * 0.8) if angle else size
    image = _body(size, side, angle, solid).copy()
    if face == BLANK:
        mark = (BODY if size > 12 else SMALL).render("?").mask
        image.paste(255, ((size - mark.width) // 2, (size - mark.height) // 2), mark)
    spacing = side * (0.26 if side > 12 else 0.23)
    reach = 2 if side >= BIG_SIZE else 1 if side > 13 else 0
    cosine, sine, ink = cos(radians(angle)), sin(radians(angle)), 0 if solid else 255
    for across, down in _PIPS[face]:
        x = size // 2 + round(spacing * (across * cosine - down * sine))
        y = size // 2 + round(spacing * (across * sine + down * cosine))
        # Two crossed bars make a pip round, where it is large or tilted.
        thin = max(reach - 1, 0) if angle or reach > 1 else reach
        image.paste(ink, (x - reach, y - thin, x + reach + 1, y + thin + 1))
        image.paste(ink, (x - thin, y - reach, x + thin + 1, y + reach + 1))
    return image


def squares(aside: int, rolled: int) -> list[Square]:
    """Lay out the dice that are set aside, from the left, and after them those that are rolled."""
    if rolled > MOST_BIG:
        small = [Square(6 + 21 * index, BODY_TOP + 9, ASIDE_SIZE) for index in range(aside)]
        return small + [Square(2 + 21 * index, BODY_TOP + 1, SIZE) for index in range(aside, aside + rolled)]
    small = [Square(1 + 13 * index, BODY_TOP + 9, ASIDE_SIZE) for index in range(aside)]
    return small + [
        Square(WIDTH + 1 - 28 * (rolled - index), BODY_TOP + 1, BIG_SIZE) for index in range(rolled)
    ]


def draw_aside(canvas: Canvas, aside: Dice, rolled: int) -> list[Square]:
    """Draw the dice that are set aside, and return the squares of the `rolled` dice beside them."""
    layout = squares(len(aside), rolled)
    if aside:
        canvas.describe(0, BODY_TOP + 1, phrase.spoken("Set aside {dice}", dice=spell(aside)))
    for face, (x, y, size) in zip(aside, layout, strict=False):
        canvas.stamp(die(face, size, solid=True), x, y)
    return layout[len(aside) :]


def draw_roll(canvas: Canvas, aside: Dice, roll: Dice, keep: Dice = (), look: Look = Look.KEPT) -> None:
    """Draw a roll with the dice of `keep` solid. Suggested dice also have a pointer under them."""
    canvas.describe(0, BODY_TOP, roll_in_words(roll, keep, look))
    layout = draw_aside(canvas, aside, len(roll))
    for face, is_kept, (x, y, size) in zip(roll, which_are_kept(roll, keep), layout, strict=True):
        canvas.stamp(die(face, size, solid=is_kept), x, y)
        if is_kept and look is Look.SUGGESTED:
            canvas.fill(x + size // 2 - 2, y + size + 1, 5, 1)
            canvas.fill(x + size // 2 - 4, y + size + 2, 9, 1)


def roll_in_words(roll: Dice, keep: Dice = (), look: Look = Look.KEPT) -> str:
    dice, kept = spell(roll), spell(keep)
    if not keep:
        return phrase.spoken("Rolled {dice}", dice=dice)
    if look is Look.KEPT:
        return phrase.spoken("Rolled {dice}, kept {kept}", dice=dice, kept=kept)
    return phrase.spoken("Rolled {dice}, suggested {kept}", dice=dice, kept=kept)


def which_are_kept(roll: Dice, keep: Dice) -> list[bool]:
    """Tell for each die of a roll whether it is in the keep. Of dice alike, the leftmost are taken."""
    return [roll[:index].count(face) < keep.count(face) for index, face in enumerate(roll)]


def draw_small(canvas: Canvas, x: int, y: int, faces: Dice) -> None:
    """Draw a row of dice 9 pixels high."""
    if all(faces):
        canvas.describe(x, y + 7, roll_in_words(faces))
    for index, face in enumerate(faces):
        canvas.stamp(die(face, 9), x + index * 10, y)
