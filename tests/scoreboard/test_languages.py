"""An open board or form follows the box's language, and so do its calls."""

import re

import pytest
from playwright.sync_api import expect

from tests.scoreboard.pseudo import PSEUDO, pseudo, speak_on_the_scoreboard
from tests.scoreboard.served import ask, ask_box, join, scoreboard, until
from tests.scoreboard.test_voice import NOTHING, listening
from tests.scoreboard.watching import watching
from tests.support.browser import PHONE, needs_chromium
from tests.support.games import table
from tests.support.rig import BANK, KEEP
from tests.support.spectator import Spectator

pytestmark = pytest.mark.usefixtures("pseudo_language")

TAG = "ru-KZ"


def in_a_browser(test):
    return needs_chromium(pytest.mark.slow(test))


@pytest.fixture
def change(monkeypatch):
    """Give the box another language, and open and close its menu, as choosing one does."""

    def to(box, code):
        speak_on_the_scoreboard(monkeypatch, code)
        box.hold(KEEP)
        box.press(BANK)

    return to


def test_the_view_keeps_its_english_beside_what_is_said(rig, change):
    box = rig(table(Ann=500, Bob=0, moves="roll 1 2 3 4 5 6\n"))
    page = Spectator(box)
    page.sees(language="en", combination="Straight")
    change(box, PSEUDO)
    page.sees(language=PSEUDO, combination="Straight")
    assert page.view["said"]["combination"] == pseudo("Straight")


def test_the_html_stays_in_the_language_of_a_box_that_has_gone_and_errors_in_english(rig, change):
    box = rig(table(Ann=500, Bob=0))
    change(box, PSEUDO)
    with scoreboard(box.state) as (_, address):
        join(box, address)
        _, refusal = ask_box(box, address, "POST", "/names", {"code": "123456", "names": ["Al", "al"]})
        assert refusal["error"].startswith("two players are called al")
        box.close()
        for path in ("/", "/names", "/wifi", "/backup"):
            html = ask(address, "GET", path)[1]
            assert f'<html lang="{TAG}"' in html and pseudo("This browser is too old") in html
            assert set(re.findall("[A-Za-z]+", re.sub("<[^>]*>", " ", html))) == {"Farkle"}


@in_a_browser
def test_the_board_changes_in_mid_game_with_its_numbers_and_back(rig, browser, change):
    box = rig(table(Ann=9500, Bob=0))
    with watching(browser, box) as (page, _):
        page.evaluate("window.isSamePage = true")
        for code, tag, say, score in [(PSEUDO, TAG, pseudo, "9\xa0500"), ("en", "en", str, "9,500")]:
            change(box, code)
            expect(page.locator("html")).to_have_attribute("lang", tag)
            assert page.text_content("h1") == say("{name}’s turn").format(name="Ann")
            assert page.text_content("#history-title") == say("Last turns")
            assert page.text_content("#sound") == say("Sound and stay awake")
            assert page.title() == say("Farkle scoreboard")
            assert page.locator(".score").first.text_content() == score
        assert page.evaluate("isSamePage")


@in_a_browser
@pytest.mark.parametrize(
    ("script", "last"),
    [("", "A, {last} и C"), ("delete Intl.ListFormat", f"A, {{last}} {pseudo('and')} C")],
    ids=["new browser", "old browser"],
)
def test_plurals_and_lists(rig, browser, change, script, last):
    box = rig()
    change(box, PSEUDO)
    with watching(browser, box, script=script) as (page, _):
        wins = page.evaluate(
            "async (counts) => counts.map((await import('/words.js')).wins)", [1, 2, 5, 11, 21, 101, 212, 322]
        )
        assert "".join(text[-1] for text in wins) == "01220021"
        assert page.evaluate("async () => (await import('/language.js')).list(['A', '{last}', 'C'])") == last


@in_a_browser
def test_a_form_changes_with_its_refusal_and_keeps_what_is_typed(rig, browser, change):
    box = rig(table(Ann=500, Bob=0))
    with scoreboard(box.state) as (_, address), browser.new_context(viewport=PHONE) as context:
        join(box, address)
        page = context.new_page()
        page.goto(f"{address}123456")
        page.get_by_label("Player 1").fill("Al#")
        page.get_by_role("button").click()
        expect(page.get_by_role("status")).to_contain_text("The name 'Al#' holds a #")
        change(box, PSEUDO)
        until(box, lambda: page.get_attribute("html", "lang") == TAG)
        expect(page.get_by_role("status")).to_contain_text(f"'Al#' {pseudo('holds a #')}")
        expect(page.get_by_label(f"{pseudo('Player')} 1")).to_have_value("Al#")
        assert set(re.findall("[A-Za-z]+", page.inner_text("main") + page.title())) == {
            "FARKLE",
            "Farkle",
            "Al",
        }


@in_a_browser
@pytest.mark.parametrize(
    ("voices", "chosen"),
    [
        ([("en-GB", True), ("ru-RU", False), ("ru_RU", True)], ["ru-RU", True]),
        ([("en-GB", False), ("ru-RU", False)], ["ru-RU", False]),
        ([], [TAG, None]),
        ([("en-GB", True), ("ru-RU", False)], None),
    ],
    ids=["on the device", "all online", "none listed", "none on the device"],
)
def test_calls_take_a_voice_of_the_language_or_none(rig, browser, change, voices, chosen):
    box = rig(table(Ann=500, Bob=500))
    with listening(browser, box) as (page, calls):
        listed = [{"lang": tag, "localService": is_local} for tag, is_local in voices]
        page.evaluate("(voices) => { speechSynthesis.getVoices = () => voices; }", listed)
        change(box, PSEUDO)
        assert calls() == []
        box.roll(NOTHING)
        if chosen:
            assert calls() == [pseudo("Farkle for {a}! {b}’s turn.").format(a="Ann", b="Bob")]
            assert page.evaluate("[calls.at(-1).lang, calls.at(-1).voice?.localService]") == chosen
        else:
            assert calls() == []
            expect(page.get_by_role("button")).to_have_text(pseudo("No voice for this language"))
