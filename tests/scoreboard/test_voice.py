"""The calls aloud and the screen that stays awake, with the browser's speech observed."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from farklebox.rules import Player, Rules
from tests.scoreboard.watching import watching
from tests.support.browser import needs_chromium
from tests.support.counting import enter
from tests.support.games import table
from tests.support.rig import BANK, KEEP, ROLL
from tests.support.spectator import Spectator

pytestmark = [needs_chromium, pytest.mark.slow]

# A machine that runs tests has no voices. A call ends at once here, unless `isSlow` is set.
SPEECH = """
Object.assign(window, { calls: [], cancels: 0, isSlow: false, lastView: null });
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [
    { name: "far", lang: "en-US", localService: false, default: true },
    { name: "foreign", lang: "de-DE", localService: true },
    { name: "near", lang: "en-GB", localService: true },
];
speechSynthesis.speak = (call) => { calls.push(call); if (!isSlow) queueMicrotask(() => call.onend()); };
speechSynthesis.cancel = () => cancels++;
window.WebSocket = class extends WebSocket {
    constructor(address) {
        super(address);
        this.addEventListener("message", ({ data }) => (lastView = JSON.stringify(JSON.parse(data))));
    }
};
"""
PLAIN_HTTP = "delete Navigator.prototype.wakeLock;"
"""Loopback counts as secure, and the box's own address does not."""
NOTHING = "2 2 3 4 6 6"


@contextmanager
def listening(browser, box, tap=True):
    """Yield the page, and a function that returns the new calls once the page has the box's latest view."""
    spectator, heard = Spectator(box), []
    with watching(browser, box, script=SPEECH + PLAIN_HTTP) as (page, _):

        def new_calls():
            page.wait_for_function("(view) => JSON.stringify(view) === lastView", arg=spectator.view)
            new = page.evaluate("calls.map((call) => call.text)")[len(heard) :]
            heard.extend(new)
            return new

        if tap:
            page.get_by_role("button", name="Sound and stay awake").click()
            assert new_calls() == ["Sound is on."]
        yield page, new_calls


def test_a_game_is_called_from_the_roll_off_to_the_winner(rig, browser):
    box = rig(
        table=(Player("Ann", head_start=8000), Player("Bob", head_start=8000)), rules=Rules(piggyback=False)
    )
    with listening(browser, box) as (page, calls):
        box.start()
        assert calls() == ["Ann’s turn."]
        box.roll("1 2 3 3 4 6")
        box.roll("5 2 3 3 4")
        box.roll("1 2 3 3")
        assert calls() == []
        box.roll("1 5 5")
        assert calls() == ["450 and rolling!"]
        box.press(*[KEEP] * 8)
        assert calls() == []
        box.press(BANK)
        assert calls()[0].startswith("Ann banks ")
        box.roll("3 3 3 2 4 6")
        box.roll("2 3 4")
        assert calls() == ["Farkle! Bob loses 300. Ann’s turn."]
        box.roll(NOTHING)
        assert calls() == ["Farkle for Ann! Bob’s turn."]
        box.roll("1 1 1 1 3 4")
        box.press(BANK)
        assert calls() == ["Bob banks 2000. Final round! 10000 to beat."]
        box.press(ROLL)
        assert calls() == ["Ann’s turn."]
        box.roll(NOTHING)
        assert calls() == ["Farkle for Ann!"]
        box.press(ROLL)
        assert calls() == ["Bob wins! A first win for Bob! Bob leads the series 1 to 0."]
        box.wait(3.2)
        box.start()
        assert calls() == ["Ann’s turn."]
        assert set(page.evaluate("calls.map((call) => call.voice.name)")) == {"near"}


def test_the_endings_and_real_dice_are_called(rig, browser):
    rules = Rules(exact_finish=True, all_alike_wins="any", knock_back="zero", piggyback=False)
    box = rig(table(Player("Ann", head_start=9400, real_dice=True), Bob=9900, Cy=9900, rules=rules))
    with listening(browser, box) as (_, calls):
        enter(box, 500)
        assert calls() == ["Ann banks 500. That knocks back Bob and Cy!"]
        box.press(ROLL)
        assert calls() == ["Ann takes the lead! Bob’s turn."]
        box.roll("3 3 3 3 3 3")
        assert calls()[0].startswith("Six 3s! Bob wins!")


def test_nothing_is_called_before_the_tap_or_while_muted_or_made_up_for_afterwards(rig, browser):
    box = rig(table(Ann=500, Bob=500))
    with listening(browser, box, tap=False) as (page, calls):
        box.roll(NOTHING)
        assert calls() == []
        page.get_by_role("button", name="Sound and stay awake").click()
        page.get_by_role("button", name="Mute").click()
        box.roll(NOTHING)
        assert calls() == ["Sound is on."]
        page.get_by_role("button", name="Sound on").click()
        box.roll("1 2 3 3 4 6")
        assert calls() == ["Sound is on."]


def test_a_game_that_is_taken_up_in_the_middle_of_another_has_no_old_turn_called(rig, browser):
    box = rig(table(Ann=500, Bob=500, moves=f"roll {NOTHING}\n"))
    box.menu()
    box.go_to("New game")
    box.hold(ROLL)
    box.start()
    with listening(browser, box) as (_, calls):
        box.menu("Unfinished")
        box.press(ROLL)
        box.hold(ROLL)
        assert calls() == ["Bob’s turn."]


def test_a_highlight_is_not_called_again_when_an_undo_brings_it_back(rig, browser):
    players = [Player(name, head_start=5000, real_dice=True) for name in ("Ann", "Bob")]
    box = rig(table(*players, rules=Rules(piggyback=False), moves="tally 100\n"))
    with listening(browser, box) as (_, calls):
        enter(box, 250)
        enter(box, 0)
        assert calls() == ["Bob banks 250. Bob takes the lead! Ann’s turn.", "Farkle for Ann! Bob’s turn."]
        box.menu("Undo turn")
        assert calls() == ["Ann’s turn."]


def test_a_farkle_is_not_called_until_it_is_on_the_panel(rig, browser):
    box = rig(table(Ann=500, Bob=500))
    with listening(browser, box) as (_, calls):
        box.dice.queue.extend(map(int, NOTHING.split()))
        box.wait(1)
        box.tap(ROLL)
        looks = 0
        while not box.shows("FARKLE!"):
            assert calls() == []
            box.wait(0.02)
            looks += 1
        box.wait(0.02)
        assert looks > 10 and calls() == ["Farkle for Ann! Bob’s turn."]


def test_a_slow_voice_drops_old_calls_and_is_cut_short_by_one_that_has_waited(rig, browser):
    box = rig(table(Ann=500, Bob=500, Cy=500, Di=500))
    with listening(browser, box) as (page, calls):
        page.clock.install(time=0)
        page.clock.pause_at(1)
        page.evaluate("isSlow = true")
        for _ in range(3):
            box.roll(NOTHING)
        assert calls() == ["Farkle for Ann! Bob’s turn."]
        page.evaluate("calls.at(-1).onend()")
        assert calls() == ["Farkle for Cy! Di’s turn."] and page.evaluate("cancels") == 0
        box.roll(NOTHING)
        assert calls() == []
        page.clock.run_for(2000)
        assert calls() == ["Farkle for Di! Ann’s turn."] and page.evaluate("cancels") == 1


def test_over_plain_http_the_tap_starts_a_video_that_has_sound_and_never_ends(rig, browser):
    with listening(browser, rig(), tap=False) as (page, _):
        video = page.locator("video")
        expect(video).to_have_js_property("paused", True)
        page.get_by_role("button", name="Sound and stay awake").click()
        page.wait_for_function("(video) => video.webkitAudioDecodedByteCount > 0", arg=video.element_handle())
        assert video.evaluate("(video) => video.videoWidth && !video.muted && !video.loop")
        video.evaluate(
            "(video) => { video.currentTime = 0.8 * video.duration; video.onended = () => fail(); }"
        )
        page.wait_for_function(
            "(video) => video.currentTime < 2 && !video.paused", arg=video.element_handle()
        )

        video.evaluate("(video) => { video.pause(); document.dispatchEvent(new Event('visibilitychange')); }")
        expect(video).to_have_js_property("paused", False)


def test_a_browser_with_a_wake_lock_and_no_speech_is_only_kept_awake(rig, browser):
    script = (
        "delete window.speechSynthesis; navigator.wakeLock.request = async (kind) => (window.locked = kind);"
    )
    with watching(browser, rig(), script=script) as (page, _):
        page.get_by_role("button", name="Stay awake", exact=True).click()
        assert page.evaluate("locked") == "screen"
        expect(page.locator("video")).to_have_js_property("paused", True)
        expect(page.get_by_role("button")).to_be_hidden()
