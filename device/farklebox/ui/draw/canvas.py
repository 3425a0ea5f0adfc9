"""Drawing on the 128x64 panel."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import Literal, NamedTuple

from PIL import Image, ImageChops

from ...locale.language import ENGLISH, Language
from ...rules.players import LONGEST_NAME
from .font import NARROW, Font
from .print import ORDINARY, Print
from .short_names import FEWEST_LETTERS, short_name

WIDTH, HEIGHT = 128, 64
RIGHT, CENTRE = WIDTH - 1, WIDTH // 2
BODY_TOP, FOOTER_TOP = 16, 56
"""Rows 0 to 15 are yellow on two-colour panels."""

_DOTS = Image.frombytes("1", (WIDTH, 1), b"\xaa" * (WIDTH // 8))
_LETTERS_WORTH_LARGE_PRINT = 6

Align = Literal["left", "centre", "right"]


class Caption(NamedTuple):
    """Words that were drawn, or that describe a picture, and where."""

    x: int
    baseline: int
    text: str
    lit: bool = True


def captions(frame: Image.Image) -> list[Caption]:
    """Return the list of a frame's words, which travels with it."""
    found: list[Caption] = frame.info.setdefault("captions", [])
    return found


class Canvas:
    """One frame, with its size of print and its language. `names` are those that it may shorten."""

    def __init__(
        self, size: Print = ORDINARY, language: Language = ENGLISH, names: Collection[str] = ()
    ) -> None:
        self.image = Image.new("1", (WIDTH, HEIGHT))
        self.image.info["language"] = language.code
        self.print, self.language, self.names = size, language, names
        self.captions = captions(self.image)

    def spellings(self, text: str, fewest_letters: int = FEWEST_LETTERS) -> Iterator[str]:
        """Say `text` in the frame's language: first whole, and then with ever shorter names."""
        yield self.language.say(text)
        for letters in range(LONGEST_NAME - 2, fewest_letters - 1, -1):
            yield self.language.say(text, partial(short_name, letters=letters, names=self.names))

    def width(self, text: str, font: Font) -> int:
        return font.width(self.language.say(text))

    def fits(self, text: str, font: Font, room: int) -> bool:
        """Tell whether `text` would be drawn in this font, with a smaller one to fall back on."""
        return self._spelt_to_fit(text, font, room, is_last=False) is not None

    def first_that_fits(self, texts: Sequence[str], font: Font, room: int) -> str:
        """Choose among wordings of one thing, given longest first. The result is empty if none fits."""
        whole = next((text for text in texts if self.width(text, font) <= room), "")
        if whole or not texts:
            return whole
        return self._spelt_to_fit(texts[-1], font, room, is_last=True) or ""

    def lines(self, text: str) -> list[str]:
        """Say words that bring their own line breaks."""
        return self.language.say(text).splitlines()

    def describe(self, x: int, baseline: int, words: str) -> None:
        """Add words for those who cannot see what is drawn there."""
        self.captions.append(Caption(x, baseline, self.language.say(words)))

    def stamp(self, mask: Image.Image, x: int, y: int, lit: bool = True) -> None:
        self.image.paste(255 if lit else 0, (x, y, x + mask.width, y + mask.height), mask)

    def picture(self, mask: Image.Image, x: int, y: int, words: str) -> None:
        """Stamp a picture that has `words` for those who cannot see it."""
        self.stamp(mask, x, y)
        self.describe(x, y + mask.height + 1, words)

    def text(
        self,
        x: int,
        baseline: int,
        text: str,
        fonts: Font | Sequence[Font],
        align: Align = "left",
        *,
        room: int = WIDTH,
        lit: bool = True,
    ) -> int:
        """Draw in the first of `fonts` that fits `room`, and return the width.

        `baseline` is the lowest row of a capital letter. Names are shortened before anything else is cut.
        """
        whole, fonts = self.language.say(text), (fonts,) if isinstance(fonts, Font) else fonts
        self.captions.append(Caption(x, baseline, whole, lit))
        for font in fonts:
            if (spelt := self._spelt_to_fit(text, font, room, is_last=font is fonts[-1])) is not None:
                break
        mask, rise = font.render(shorten(whole, font, room) if spelt is None else spelt)
        left = x - {"left": 0, "centre": mask.width // 2, "right": mask.width - 1}[align]
        self.stamp(mask, left, baseline - rise, lit)
        return mask.width

    def _spelt_to_fit(self, text: str, font: Font, room: int, is_last: bool) -> str | None:
        """Ordinary print gets smaller to keep a name whole. Large print would sooner lose the name's end."""
        fewest = FEWEST_LETTERS if is_last else _LETTERS_WORTH_LARGE_PRINT if font is NARROW else LONGEST_NAME
        return next((each for each in self.spellings(text, fewest) if font.width(each) <= room), None)

    def fill(self, x: int, y: int, width: int, height: int, lit: bool = True) -> None:
        self.image.paste(255 if lit else 0, (x, y, x + width, y + height))

    def clear_top(self, height: int) -> None:
        """Rub out the top rows, with their words."""
        self.fill(0, 0, WIDTH, height, lit=False)
        self.captions[:] = [each for each in self.captions if each.baseline >= height]

    def plate(self, x: int, y: int, width: int, height: int) -> None:
        """Draw a lit box with rounded corners, to stand behind dark text."""
        self.fill(x + 1, y, width - 2, height)
        self.fill(x, y + 1, width, height - 2)

    def outline(self, x: int, y: int, width: int, height: int) -> None:
        for row in (y, y + height - 1):
            self.fill(x + 1, row, width - 2, 1)
        for column in (x, x + width - 1):
            self.fill(column, y + 1, 1, height - 2)

    def underline_header(self) -> None:
        self.image.paste(255, (0, BODY_TOP - 1), _DOTS)

    def invert(self, x: int, y: int, width: int, height: int) -> None:
        box = (x, y, x + width, y + height)
        self.image.paste(ImageChops.invert(self.image.crop(box)), box)


def shorten(text: str, font: Font, room: int) -> str:
    while text and font.width(f"{text}..") > room:
        text = text[:-1]
    return f"{text}.."


def wrap(text: str, font: Font, room: int) -> list[str]:
    """Break text that has been said into lines: at its own line breaks, and wherever `room` runs out."""
    lines: list[str] = []
    for part in text.split("\n"):
        first, *rest = re.split(" (?![!?:;])", part)  # French has a space before these.
        lines.append(first)
        for word in rest:
            if font.width(f"{lines[-1]} {word}") <= room:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return lines


def at_most(count: int, lines: Sequence[str]) -> list[str]:
    """Put all that is too much on the last line, where it is seen to be cut short."""
    return [*lines[: count - 1], " ".join(lines[count - 1 :])][: len(lines)]
