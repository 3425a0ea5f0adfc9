"""No English reaches a page except through the catalogue."""

import re
from html.parser import HTMLParser

import pytest

from tools.found import PROJECT
from tools.page_phrases import html_phrases, script_phrases

FILES = sorted(path for path in PROJECT.glob("device/farklebox/*/page/*") if path.suffix in (".js", ".html"))
NAMES = {"Farkle", "Farkle Box"}
TOKEN = re.compile(r'//.*|"[^"\n]*"|\'[^\'\n]*\'|`[^`]*`|\S')
TAKES_CODE = re.compile(
    r"(===|!==|case|from|(byId|getElementById|querySelector(All)?|createElement|matches|matchMedia|fetch|post"
    r"|(set|has)Attribute|setProperty|addEventListener|toggle|add|remove|contains|startsWith|request|getContext"
    r"|BroadcastChannel|EventSource)\()$"
)
"""What follows one of these is an id, a selector, an address or a value to compare with."""
CODE = {
    *("die", "lane", "turn", "story-turn", "record", "history", "story", "too-old", "speechSynthesis"),
    *("paused", "tumble", "knock_back", "final_round", "play_off", "aside", "away", "full", "off"),
    *("POST", "Content-Type", "application/json", "en-GB", "ws:// /live", "farklebox- .db"),
    *("px", "s", "scale( )", "hsl( , 85%, 68%)"),
    *("roll", "keep", "bank", "button/ / /", "newcomer", "square"),
}
"""The scripts' other strings that have letters, and that nobody reads."""


def english_in_script(path):
    phrases = {text for found in script_phrases(path) for text in (found.template, found.plural)}
    code = ""
    for token in TOKEN.findall(path.read_text("utf-8")):
        if token[0] in "\"'`" and not TAKES_CODE.search(code[-30:]):
            is_phrase = token[1:-1] in phrases and re.search(r'((page|call)\(|",)$', code[-30:])
            text = re.sub(r"\$\{.*?\}|\\u\w{4}|·", " ", token[1:-1]).strip()
            if re.search("[A-Za-z]", text) and not is_phrase and text not in CODE | NAMES:
                yield text
        code += token


class EnglishInHtml(HTMLParser):
    """Text may say that it is English, or be the lettering on a picture of the box."""

    def __init__(self, path):
        super().__init__()
        self.found, self._open = [], []
        self._phrases = {each.template for each in html_phrases(path)} if "scoreboard" in path.parts else ()
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.found += [
            value
            for name, value in attributes
            if name in ("aria-label", "title", "alt", "placeholder") and value
        ]
        if tag not in ("html", "meta", "link", "img", "input", "source"):
            self._open.append(dict(attributes))

    def handle_endtag(self, tag):
        del self._open[-1:]

    def handle_data(self, data):
        is_phrase = data in self._phrases and "data-phrase" in self._open[-1]
        is_exempt = any(each.get("lang") == "en" or each.get("aria-hidden") for each in self._open)
        if re.search("[A-Za-z]", data) and not (
            is_phrase or is_exempt or data.strip() in {*NAMES, "$content"}
        ):
            self.found.append(data.strip())


def english(path):
    return list(english_in_script(path)) if path.suffix == ".js" else EnglishInHtml(path).found


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parts[-3]}/{path.name}")
def test_no_english_bypasses_the_catalogue(path):
    assert english(path) == []


@pytest.mark.parametrize(
    ("suffix", "source", "found"),
    [
        (".js", 'setText(byId("goal"), "Game over");', "Game over"),
        (".js", 'return level ? "computer" : page("person");', "computer"),
        (".js", "return `${name} wins!`;", "wins!"),
        (".js", 'return page("Dice") + "Dice";', "Dice"),
        (".js", 'cup.setAttribute("aria-label", "Champion");', "Champion"),
        (".html", "<h2 data-phrase>Scores</h2><h2>Scores</h2>", "Scores"),
        (".html", '<h2 data-phrase id="late">Scores</h2>', "Scores"),
        (".html", '<input placeholder="Add a player">', "Add a player"),
    ],
)
def test_the_check_can_fail(tmp_path, suffix, source, found):
    path = tmp_path / "scoreboard" / f"planted{suffix}"
    path.parent.mkdir()
    path.write_text(f"<!-- A page. -->\n{source}" if suffix == ".html" else source)
    assert english(path) == [found]


@pytest.mark.parametrize("source", ['page("{a} b", { a: page("A") });', '`${page("A")}`;'])
def test_a_phrase_that_babel_would_miss_is_an_error(tmp_path, source):
    (tmp_path / "planted.js").write_text(source)
    with pytest.raises(ValueError, match="move it out"):
        script_phrases(tmp_path / "planted.js")
