"""Bitmap fonts, named by role. Pillow's own default differs between versions and blurs 6 into 8.

A .font file opens with its height, baseline row and letter gap. Each further line is a character, its
width in two hex digits, and its rows in hex.
"""

import re
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image


class Ink(NamedTuple):
    """A line of text as a mask, cut to its rows of ink. `rise` is how far its top is above the baseline."""

    mask: Image.Image
    rise: int


class Font:
    """A font with `capitals` draws all its text in upper case."""

    def __init__(self, name: str, capitals: bool = False) -> None:
        self.name, self.capitals = name, capitals

    @cached_property
    def _file(self) -> str:
        # The text is searched as it is, because splitting it into glyphs would cost time and memory.
        return (Path(__file__).with_name("fonts") / f"{self.name}.font").read_text(encoding="utf-8")

    @cached_property
    def _metrics(self) -> tuple[int, ...]:
        return tuple(map(int, self._file[: self._file.index("\n")].split()))

    def width(self, text: str) -> int:
        return _render(self, text).mask.width

    def lacks(self, text: str) -> set[str]:
        """Return the characters of `text` that have no glyph of their own."""
        return {char for char in (_capitals(text) if self.capitals else text) if not _glyph(self, char)}

    def render(self, text: str) -> Ink:
        return _render(self, text)


SMALL, BODY, BOLD, TITLE = Font("small"), Font("body"), Font("bold"), Font("title")
FIGURE = Font("figure")
"""Digits, plus and minus only."""
BANNER = Font("banner")
"""Capitals, digits and signs only."""
LARGE, NARROW = Font("large", capitals=True), Font("narrow", capitals=True)
"""Every letter and digit of the two fonts for large print is 11 pixels high, with strokes of 2."""


@lru_cache(maxsize=512)
def _glyph(font: Font, char: str) -> Image.Image | None:
    start = font._file.find(f"\n{char}") + 2
    if start < 2:
        return None
    data = bytes.fromhex(font._file[start : font._file.index("\n", start)])
    return Image.frombytes("1", (data[0], font._metrics[0]), data[1:])


@lru_cache(maxsize=128)
def _render(font: Font, text: str) -> Ink:
    height, baseline, gap = font._metrics
    case = _capitals if font.capitals else str
    letters = case("".join(char if _glyph(font, char) else _in_ascii(char) for char in case(text)))
    glyphs = [glyph for char in letters if (glyph := _glyph(font, char) or _glyph(font, "?"))]
    line = Image.new("1", (max(sum(glyph.width + gap for glyph in glyphs) - gap, 0), height))
    x = 0
    for glyph in glyphs:
        line.paste(glyph, (x, 0))
        x += glyph.width + gap
    _, top, _, bottom = line.getbbox() or (0, baseline, 0, baseline)
    return Ink(line.crop((0, top, line.width, bottom)), baseline - top)


def _capitals(text: str) -> str:
    return re.sub(r"(?<=\d)S\b", "s", text.upper())


def _in_ascii(char: str) -> str:
    """Spell a character of a name that the font lacks. Few tables have one, so the library loads late."""
    from anyascii import anyascii

    # An emoji comes back as its whole name between colons, for which there is no room.
    return "*" if (spelt := anyascii(char)).startswith(":") else spelt
