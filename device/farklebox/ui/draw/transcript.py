"""A frame in words, for someone who cannot see it. The simulator hands these to a screen reader."""

from itertools import groupby
from typing import NamedTuple

from PIL import Image

from ...locale import phrase
from ...locale.language import language
from .canvas import BODY_TOP, FOOTER_TOP, WIDTH, Caption, captions


class Transcript(NamedTuple):
    """`labels` are those of ROLL, KEEP and BANK."""

    text: str
    labels: tuple[str, ...]
    language: str


def transcript(frame: Image.Image) -> Transcript:
    """Read from the top down, but begin with whatever is selected, since that is what a press has changed."""
    drawn = sorted(captions(frame), key=lambda caption: (caption.baseline, caption.x))
    header = sorted((each for each in drawn if each.baseline < BODY_TOP), key=lambda caption: caption.x)
    body = [each for each in drawn if BODY_TOP <= each.baseline < FOOTER_TOP]
    footer = [each for each in drawn if each.baseline >= FOOTER_TOP]
    selected = [each for each in body if not each.lit]
    rows = groupby((each for each in body if each.lit), key=lambda caption: caption.baseline)
    spoken = language(frame.info.get("language", "en"))
    first = spoken.say(phrase.spoken("Selected: {row}", row=_line(selected))) if selected else ""
    lines = [first, _line(header), *(_line(list(row)) for _, row in rows)]
    labels = (_line([each for each in footer if 3 * each.x // WIDTH == button]) for button in range(3))
    return Transcript(" ".join(_sentence(line) for line in lines if line), tuple(labels), spoken.code)


def _line(parts: list[Caption]) -> str:
    return " ".join(caption.text for caption in parts if caption.text)


def _sentence(line: str) -> str:
    return line if line[-1] in ".,:?!" else f"{line}."
