"""Wraps and shrinks words until they fit their place, as measured in the font that prints them."""

from functools import cache

from PIL import ImageFont

from hardware.generate.programs import BuildError

SMALLEST = 2.5
"""In mm, which is 7 points."""
LEADING = 1.19

_EM = 2048
_NO_CHARACTER = "\uffff"


def fitted(words: str, size: float, width: float, height: float = 0) -> tuple[list[str], float]:
    """Return the lines, and the largest size up to `size` at which they fit. No `height` means one line.

    Words between asterisks are bold. Raises BuildError if they cannot be printed whole.
    """
    if words.count("*") % 2:
        raise BuildError(f"{words!r} has an asterisk without its pair")
    if lacking := [char for char in words if not _has_glyph(char)]:
        raise BuildError(f"Liberation Sans has no U+{ord(lacking[0]):04X}, which is in {words!r}")
    for tenths in range(round(10 * size), round(10 * SMALLEST) - 1, -1):
        tried = tenths / 10
        lines = _wrapped(words, width / tried) if height else [words]
        if max(map(_ems, lines)) * tried <= width and (not height or len(lines) * LEADING * tried <= height):
            return lines, tried
    raise BuildError(f"{words!r} does not fit its place, which is {width:g} mm wide; shorten it")


def _wrapped(words: str, ems: float) -> list[str]:
    first, *rest = words.split(" ")
    lines = [first]
    for word in rest:
        if _ems(longer := f"{lines[-1]} {word}") <= ems:
            lines[-1] = longer
        else:
            still_bold = "*" * (lines[-1].count("*") % 2)
            lines[-1:] = [lines[-1] + still_bold, still_bold + word]
    return lines


def _ems(line: str) -> float:
    return sum(_font(bool(index % 2)).getlength(run) for index, run in enumerate(line.split("*"))) / _EM


@cache
def _has_glyph(char: str) -> bool:
    """A font draws the same box for every character that it lacks."""
    fonts = (_font(is_bold, size=40) for is_bold in (False, True))
    return all(bytes(font.getmask(char)) != bytes(font.getmask(_NO_CHARACTER)) for font in fonts)


@cache
def _font(is_bold: bool, size: int = _EM) -> ImageFont.FreeTypeFont:
    name = f"LiberationSans-{'Bold' if is_bold else 'Regular'}.ttf"
    try:
        return ImageFont.truetype(name, size, layout_engine=ImageFont.Layout.BASIC)
    except OSError:
        raise BuildError(f"{name} is not installed; on Debian: sudo apt install fonts-liberation") from None
