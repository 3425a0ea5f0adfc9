"""Every moment of the scoreboard can be read: nothing overlaps or is cut off, and all text stands out."""

import io
import re
from contextlib import ExitStack, closing, contextmanager
from itertools import count
from pathlib import Path

import pytest
from PIL import Image

from farklebox.locale.language import CODES
from farklebox.model.phone import Form
from farklebox.model.table_view import Moment
from tests.scoreboard import evening
from tests.scoreboard.pseudo import PSEUDO, speak_on_the_scoreboard
from tests.scoreboard.served import scoreboard
from tests.support.browser import PHONE, TV, needs_chromium
from tests.support.rig import Rig

pytestmark = [needs_chromium, pytest.mark.slow]

SCREENS = {
    "TV": TV,
    "tablet": {"width": 1024, "height": 690},
    "upright tablet": {"width": 768, "height": 950},
    "small phone": PHONE,
    "iPhone between its toolbars": {"width": 390, "height": 664},
    "iPhone on its side": {"width": 750, "height": 342},
}
LEAST_CONTRAST = 4.5
"""What WCAG asks of small text. Here large text must have it too."""


def play_evening(folder, players, code="en"):
    numbers = count()
    with pytest.MonkeyPatch.context() as patch, ExitStack() as boxes:
        speak_on_the_scoreboard(patch, code)

        def rig(record=None, **options):
            return boxes.enter_context(closing(Rig(folder / str(next(numbers)), patch, record, **options)))

        return evening.views(rig, players)


@pytest.fixture(scope="module", params=[2, 5, 8, 20])
def views(request, tmp_path_factory):
    return play_evening(tmp_path_factory.mktemp("evening"), request.param)


@pytest.fixture(scope="module")
def opened(tmp_path_factory, browser, pseudo_language):
    with scoreboard(tmp_path_factory.mktemp("home") / "state") as (_, address):

        @contextmanager
        def page_on(screen, path=""):
            with browser.new_context(viewport=screen, reduced_motion="reduce") as context:
                page = context.new_page()
                page.clock.install()
                page.add_init_script(path=Path(__file__).with_name("looks.js"))
                page.goto(address + path)
                page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
                yield page

        yield page_on


def each_shown(page, views):
    for caption, view in [*views.items(), ("away", None)]:
        page.evaluate("(view) => { show(view); document.getElementById('confetti').textContent = '' }", view)
        yield caption


def test_the_evening_has_every_moment(views):
    assert {view["moment"] for view in views.values()} == set(Moment)
    assert len(views["six records"]["records"]) == len(views["a shared win with six records"]["records"]) == 6
    assert views["six records and the names button"]["asks_for"] == "names"
    assert len(views["two highlights and a piggyback"]["highlights"]) == 2
    assert len(views["a first win and a comeback"]["story"]) == 3


@pytest.mark.parametrize("screen", SCREENS)
def test_nothing_overlaps_or_is_cut_off(opened, views, screen):
    is_crowded = len(views["paused"]["players"]) > 8
    with opened(SCREENS[screen]) as page:
        faults = {caption: page.evaluate("overlaps", is_crowded) for caption in each_shown(page, views)}
    assert not any(faults.values()), [(caption, found[:3]) for caption, found in faults.items() if found]


@pytest.mark.parametrize("players", [3, 12])
@pytest.mark.parametrize("code", [*CODES, PSEUDO])
def test_every_language_has_room_beside_the_longest_names(opened, tmp_path, code, players):
    views, faults = play_evening(tmp_path, players, code), []
    for screen in ("TV", "small phone"):
        with opened(SCREENS[screen]) as page:
            for caption in each_shown(page, views):
                faults += [(screen, caption, fault) for fault in page.evaluate("overlaps", players > 8)[:2]]
            assert page.get_attribute("html", "lang") == code.replace("_", "-")
    assert not faults, faults


@pytest.mark.parametrize("code", [*CODES, PSEUDO])
def test_every_language_has_room_on_the_forms(opened, code):
    for form in Form:
        with opened(PHONE, f"{form}/1" if form is not Form.NAMES else "1") as page:
            page.evaluate("show", {"language": code})
            page.evaluate("document.querySelectorAll('[hidden]').forEach((each) => (each.hidden = false))")
            assert page.get_attribute("html", "lang") == code.replace("_", "-")
            assert page.evaluate("overlaps", True) == []


def test_all_that_is_shown_or_read_out_comes_from_the_catalogue(opened, tmp_path):
    views, english = play_evening(tmp_path, 5, PSEUDO), set()
    with opened(TV) as page:
        for _ in each_shown(page, views):
            english |= set(re.findall("[A-Za-z]+", page.evaluate("allWords()")))
    assert english - set(evening.NAMES) == {"Farkle"}, "only the box's name is the same in every language"


@pytest.mark.parametrize("views", [2, 5], indirect=True)
@pytest.mark.parametrize("screen", ["TV", "tablet", "iPhone between its toolbars"])
def test_the_dice_hold_still_from_the_start_of_a_turn_to_its_first_keep(opened, views, screen):
    rolled = views["a keep"]
    waiting = [{"face": 0, "look": "waiting", "seat": None}] * 6
    start = rolled | {"moment": "turn_start", "dice": waiting, "stake": 0, "combination": ""}
    highlighted = start | {"highlights": [{"feat": "lead", "seat": 1, "figure": 0}]}
    with opened(SCREENS[screen]) as page:
        shown = each_shown(page, dict(enumerate([start, highlighted, start | {"moment": "tumble"}, rolled])))
        first, *later, _away = (page.locator("#dice").bounding_box() for _ in shown)
    assert later == [pytest.approx(first, abs=1)] * 3


def luminance(colour):
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (c / 255 for c in colour))
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrasts(page):
    """Yield each text with its least contrast against any pixel that is painted behind it."""
    inks = page.evaluate("inks()")
    page.evaluate("hideText(true)")
    paper = Image.open(io.BytesIO(page.screenshot(full_page=True))).convert("RGB")
    page.evaluate("hideText(false)")
    for ink in inks:
        left, top, right, bottom = map(round, ink["box"])
        for _, behind in paper.crop((left + 1, top, max(right - 1, left + 2), bottom)).getcolors(1 << 16):
            mixed = [
                c * ink["opacity"] + b * (1 - ink["opacity"])
                for c, b in zip(ink["colour"], behind, strict=True)
            ]
            dark, light = sorted(map(luminance, (mixed, behind)))
            yield ink["text"], (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("views", [5], indirect=True)
@pytest.mark.parametrize("screen", ["TV", "small phone"])
def test_all_text_stands_out(opened, views, screen):
    with opened(SCREENS[screen]) as page:
        worst = {
            caption: min(contrasts(page), key=lambda each: each[1]) for caption in each_shown(page, views)
        }
    faint = [(caption, *each) for caption, each in worst.items() if each[1] < LEAST_CONTRAST]
    assert not faint, faint


@pytest.mark.parametrize("views", [5], indirect=True)
def test_the_checks_can_fail(opened, views):
    with opened(TV) as page:
        page.evaluate("show", views["a Farkle in the final round"])
        page.evaluate("document.getElementById('goal').style.color = '#f3cfc7'")
        assert min(contrasts(page), key=lambda each: each[1])[0].startswith("Final round")
        page.evaluate("document.getElementById('scores').style.transform = 'translateY(-10rem)'")
        assert page.evaluate("overlaps", False)
        page.evaluate("document.getElementById('reason').style = 'width: 4em; word-break: break-all'")
        assert any("broken over two lines" in fault for fault in page.evaluate("overlaps", False))
