"""Every scene, in every language and both sizes of print."""

import re

import pytest
from PIL import Image

from farklebox.locale.language import CODES, Language, own_name
from farklebox.locale.phrase import Phrase
from farklebox.model.hardware import DRIVERS
from farklebox.ui.draw.canvas import Canvas, captions
from farklebox.ui.draw.font import Font
from farklebox.ui.screens.setup.name_editor import ALPHABETS
from farklebox.ui.screens.setup.who import family_names
from tests.locale.gallery import on_the_card, play_every_scene

pytestmark = pytest.mark.slow
IN_THE_SCENES = "home kmwtebsphx wwwwwww"
"""A network, a password and a shortened name."""


@pytest.mark.parametrize("large", [False, True], ids=["ordinary", "large"])
@pytest.mark.parametrize("code", CODES[1:])
def test_every_screen_fits(code, large, tmp_path, monkeypatch):
    width = Font.width

    def width_of_what_is_said(font, text):
        assert not isinstance(text, Phrase), f"{text!r} is measured in English"
        return width(font, text)

    monkeypatch.setattr(Font, "width", width_of_what_is_said)
    shots, faults = play_every_scene(code, large, tmp_path)
    assert faults == []
    for path, picture in [] if large else on_the_card(code, shots):
        with Image.open(path) as printed:
            assert printed.tobytes() == picture.tobytes(), "run `make gallery` and `make hardware`"


@pytest.mark.parametrize("large", [False, True], ids=["ordinary", "large"])
def test_no_word_on_any_screen_bypasses_the_catalogue(large, tmp_path, monkeypatch):
    """With the catalogue's words wiped out, only names and the like may be left."""
    template, start, frames = Language._template, Canvas.__init__, []

    def wiped(language, text):
        if language.code == "en" or text.context == "custom":
            return template(language, text)
        return " ".join(re.findall(r"{\w+}", text.template)) or "-" if text.context else text.template

    def remembered(canvas, *arguments):
        start(canvas, *arguments)
        if canvas.language.code != "en":
            frames.append((captions(canvas.image), canvas.names))

    monkeypatch.setattr(Language, "_template", wiped)
    monkeypatch.setattr(Canvas, "__init__", remembered)
    play_every_scene("de", large, tmp_path)
    keys = [text for title, groups in ALPHABETS.items() for text in (title, *groups)]
    allowed = [
        *keys,
        *DRIVERS,
        *map(own_name, CODES),
        *family_names(Language("de")),
        "ROLL KEEP BANK Farkle Box",
    ]
    left = words_in(*(caption.text for drawn, _ in frames for caption in drawn))
    names = words_in(*(name for _, names in frames for name in names))
    assert len(frames) > 1000
    assert " ".join(sorted(left - names - words_in(*allowed))) == IN_THE_SCENES


def words_in(*texts):
    return set(re.findall("[a-z]{2,}", " ".join(texts).lower()))
