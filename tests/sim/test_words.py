"""The simulator's page has its own words from the catalogue."""

import re

from farklebox.locale.language import Language
from farklebox.sim.words import page_words
from tests.scoreboard.pseudo import PSEUDO, installed, pseudo


def test_no_english_is_added_to_what_the_panel_says(tmp_path):
    with installed(tmp_path):
        words = page_words(Language(PSEUDO), ("START", "", "{0}"))
    assert words["labelled"] == [f"{pseudo('Roll')}: START", pseudo("Keep"), f"{pseudo('Bank')}: {{0}}"]
    assert re.findall("[A-Za-z]+", str(list(words.values()))) == ["START"]
