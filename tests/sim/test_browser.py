"""A game in real headless Chromium, by keys, mouse and touch, read off the page's canvas."""

import base64
import io
import time
from functools import partial
from urllib.parse import urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from farklebox.locale.language import CODES, language
from farklebox.sim.words import page_words
from farklebox.store import files, games
from tests.scoreboard.served import PATIENCE, join
from tests.sim.paced import paced_simulator
from tests.sim.test_server import Page, news, picture
from tests.support import eyes
from tests.support.browser import PHONE, chromium, needs_chromium, watch_for_trouble

pytestmark = [needs_chromium, pytest.mark.slow]

CLICK = "(button) => button.click()"
LISTEN = """
window.pitches = [];
const set = AudioParam.prototype.setValueAtTime;
AudioParam.prototype.setValueAtTime = function (value, time) {
  pitches.push(value);
  return set.call(this, value, time);
};
"""


def canvas(page):
    url = page.evaluate("document.querySelector('canvas').toDataURL()")
    return Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))).getchannel("A")


def shows(page, text):
    return bool(eyes.find(canvas(page), text))


def catch_up(page, box):
    """Wait until the canvas is the panel, dot for dot."""
    with Page(box.address).stream as stream:
        panel = picture(news(stream)).tobytes()
    give_up = time.monotonic() + PATIENCE
    while canvas(page).convert("1").tobytes() != panel:
        assert time.monotonic() < give_up, "the canvas is not the panel"


def taken(page, button, way):
    """At the end of this block, wait until the box has had the button go down or up."""
    return page.expect_response(f"**/button/*/{button}/{way}")


def tap(page, box, button, how):
    """Tap a button by calling `how`, and give the box time to show the result."""
    with taken(page, button, "up"):
        how()
    box.wait(2)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def tabs(browser):
    with browser.new_context(has_touch=True) as context:
        yield context


def test_a_whole_game(tmp_path, tabs):
    (tmp_path / "box.toml").write_text('[game]\npace = "quick"\n[rules]\ntarget = 50\nopening = 0')
    options = ("--seed", 1, "--config", tmp_path / "box.toml", "--state-dir", tmp_path / "state")
    with paced_simulator(tmp_path, *options) as box:
        page = tabs.new_page()
        trouble = watch_for_trouble(page, box.address)
        page.add_init_script(LISTEN)
        page.goto(box.address)
        catch_up(page, box)
        assert shows(page, "START")

        def hold(button, key):
            with taken(page, button, "down"):
                page.keyboard.down(key)
            box.wait(1)

        hold("keep", "k")
        catch_up(page, box)
        assert shows(page, "Menu")
        tap(page, box, "keep", lambda: page.evaluate("dispatchEvent(new Event('blur'))"))
        tap(page, box, "keep", lambda: page.click("#keep"))
        expect(page.locator("#words")).to_contain_text("Menu 2/")
        page.keyboard.up("k")
        tap(page, box, "bank", lambda: page.tap("#bank"))
        catch_up(page, box)
        assert shows(page, "START")

        rolls = [lambda: page.keyboard.press("r"), lambda: page.click("#roll"), lambda: page.tap("#roll")]
        for roll in rolls * 10:
            if shows(page, "BANK"):
                hold("bank", "ArrowRight")
                tap(page, box, "bank", lambda: page.keyboard.up("ArrowRight"))
            else:
                tap(page, box, "roll", roll)
            catch_up(page, box)
            if shows(page, "WINNER!"):
                break

        with files.reading(tmp_path / "state") as saves:
            game = games.latest(saves).replay().game
        assert game.over
        for text in ("WINNER!", game.players[game.winners[0]].name, str(max(game.scores))):
            assert shows(page, text)
        assert max(page.evaluate("pitches")) > 500
        assert not trouble


def seats(page, count):
    """Wait until the first screen has this many players, as a screen reader is told."""
    expect(page.get_by_role("status", name="The box's screen")).to_contain_text(f" {count}. ")


def add_a_player(page, box):
    tap(page, box, "keep", lambda: page.keyboard.press("k"))


def test_seven_tabs_all_work_whichever_of_them_is_closed(tmp_path, tabs):
    with paced_simulator(tmp_path) as box:
        pages = [tabs.new_page() for _ in range(7)]
        for page in pages:
            page.goto(box.address)
            seats(page, 2)
        add_a_player(pages[-1], box)
        for page in pages:
            seats(page, 3)
        # A press in the moment before the next tab has taken over is dropped, so wait for its hello.
        pages[5].evaluate("""new BroadcastChannel("farklebox").onmessage = ({ data }) => {
            if (data.page) document.title = "taken over";
        }; null""")
        pages[0].close()
        expect(pages[5]).to_have_title("taken over")
        add_a_player(pages[5], box)
        for page in pages[1:]:
            seats(page, 4)


def test_the_page_picks_up_again_when_the_simulator_is_back(tmp_path, tabs):
    page = tabs.new_page()
    with paced_simulator(tmp_path) as box:
        page.goto(box.address)
        seats(page, 2)
    page.get_by_text("make play").wait_for()
    page.keyboard.press("k")
    with paced_simulator(tmp_path, "--port", urlsplit(box.address).port) as box:
        seats(page, 2)
        add_a_player(page, box)
        seats(page, 3)
        link = page.get_by_role("link", name="Open the scoreboard")
        join(box, link.get_attribute("href"))
        with tabs.expect_page() as opened:
            link.click()
        expect(opened.value.locator("#scores .name")).to_have_text(["P1", "P2", "P3"])


@pytest.mark.parametrize("code", CODES)
def test_a_screen_reader_is_told_the_box_s_language(tmp_path, tabs, code):
    (tmp_path / "box.toml").write_text(f'[game]\nlanguage = "{code}"')
    with paced_simulator(tmp_path, "--config", tmp_path / "box.toml") as box:
        page = tabs.new_page()
        page.goto(box.address)
        words = page_words(language(code), ("", "", ""))
        expect(page.get_by_role("status", name=words["screen"])).not_to_be_empty()
        expect(page.locator("[data-holds]")).to_have_text(words["holds"])
        expect(page.locator("html")).to_have_attribute("lang", code.replace("_", "-"))


def test_any_keyboard_and_a_screen_reader_can_play(tmp_path, tabs):
    with paced_simulator(tmp_path) as box:
        page = tabs.new_page()
        page.set_viewport_size(PHONE)
        page.goto(box.address)
        seats(page, 2)
        keys = {
            "the keypad": ("2", "Numpad2"),
            "Dvorak": ("k", "KeyV"),
            "AZERTY": ("é", "Digit2"),
            "Russian": ("л", "KeyK"),
            "caps lock": ("K", "KeyK"),
        }
        stroke = """([key, code]) => ["keydown", "keyup"].forEach(
            (type) => document.body.dispatchEvent(new KeyboardEvent(type, { key, code, bubbles: true })))"""
        for count, key in enumerate(keys.values(), start=3):
            # Dvorak's P is where QWERTY has R, and must not start a game.
            page.evaluate(stroke, ("p", "KeyR"))
            tap(page, box, "keep", partial(page.evaluate, stroke, key))
            seats(page, count)

        page.keyboard.press("Tab")
        page.keyboard.press("Tab")
        keep = page.get_by_role("button", name="Keep: +PLAYER")
        expect(keep).to_be_focused()
        for count, press in enumerate(("Enter", "Space"), start=8):
            tap(page, box, "keep", partial(page.keyboard.press, press))
            seats(page, count)
        tap(page, box, "keep", lambda: keep.evaluate(CLICK))
        seats(page, 10)

        # This button lets go by the page's own timer, so the page's clock keeps in step with the box's.
        page.clock.install(time=0)
        page.clock.pause_at(3600)
        with taken(page, "keep", "down"):
            page.get_by_role("button", name="Hold Keep").evaluate(CLICK)
        page.clock.run_for(1000)
        expect(keep).to_have_class("down")
        box.wait(1)
        tap(page, box, "keep", lambda: page.clock.run_for(1000))
        expect(page.locator("#words")).to_contain_text("Selected: Play the box. Menu")

        smallest = """Math.min(...[...document.querySelectorAll("b, h1, p, a")].map(
            (element) => parseFloat(getComputedStyle(element).fontSize)))"""
        assert page.evaluate(smallest) >= 15
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
