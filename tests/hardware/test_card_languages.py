"""The card can be printed in a longer language and another script, and says so when it cannot."""

import re
import xml.etree.ElementTree as ET
from unittest import mock

import pytest

from farklebox.locale.language import Language
from hardware import HERE
from hardware.generate import card
from hardware.generate.programs import BuildError
from hardware.generate.targets import golden
from hardware.generate.typesetting import fitted
from tests.scoreboard.pseudo import PSEUDO, installed

pytestmark = pytest.mark.usefixtures("card_font")


def english_on_the_card(folder):
    with installed(folder), mock.patch.object(card, "card_screen", lambda _, screen: golden(screen)):
        card.drawing(HERE, Language(PSEUDO)).save(folder / "card.svg")
    return re.findall("[A-Za-z]+", " ".join(ET.parse(folder / "card.svg").getroot().itertext()))


def test_every_word_comes_from_the_catalogue_and_longer_ones_fit(tmp_path):
    assert english_on_the_card(tmp_path) == []


def test_the_check_can_fail(tmp_path, monkeypatch):
    monkeypatch.setattr(card, "FOOTNOTES", ["Have fun"])
    assert english_on_the_card(tmp_path) == ["Have", "fun"]


def test_words_wrap_before_they_shrink_and_stay_bold():
    assert fitted("*Würfeln, бросок* and more", 4, 20, 15) == (["*Würfeln,*", "*бросок*", "and more"], 4)
    assert fitted("MMMMMMMMMM", 4, 25) == (["MMMMMMMMMM"], 3)


@pytest.mark.parametrize(
    ("words", "height", "why"),
    [
        ("M" * 20, 0, "does not fit"),
        ("M" * 20, 100, "does not fit"),
        ("MMMMMM " * 4, 6, "does not fit"),
        ("骰子", 0, r"has no U\+9AB0"),
        ("*ROLL", 0, "asterisk"),
    ],
)
def test_what_cannot_be_printed_is_refused(words, height, why):
    with pytest.raises(BuildError, match=why):
        fitted(words, 4, 25, height)
