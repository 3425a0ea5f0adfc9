"""The box's own Wi-Fi and joining a home's, by the buttons and a phone."""

import re

import pytest

from farklebox.admin.own_wifi import _LETTERS, _PASSWORD_LENGTH
from farklebox.locale.language import CODES
from farklebox.model.admin import Report, Request, Task
from farklebox.model.phone import MOST_WRONG_CODES
from farklebox.model.wifi import Trouble
from farklebox.sim.pretend_pi import WifiRouter
from farklebox.ui.draw.canvas import WIDTH
from farklebox.ui.draw.font import BODY
from farklebox.ui.widgets.address import _LEFT
from farklebox.ui.widgets.wifi_words import trouble_in_words
from tests.support.games import table
from tests.support.rig import BANK, ROLL
from tests.support.spectator import Spectator
from tests.support.zbar import scan

OWN_PAGE = "http://10.42.0.1/"
RIGHT, WRONG = ({"network": "Home", "password": password} for password in ("six dice", "five dice"))


def radio(box):
    """The name of the network that the pretend Pi's radio is on."""
    profile = box.pi.profile_in_use
    return profile and ("own" if profile.is_access_point else profile.name)


def ask_for_a_network(box):
    """Return a phone on the box's own Wi-Fi, and the code that it has scanned."""
    box.menu("Settings", "Scoreboard", "Join home Wi-Fi")
    box.press(ROLL)
    phone = Spectator(box, OWN_PAGE)
    box.wait(3)
    box.press(BANK)
    page, _, code = scan(box.picture).rpartition("/")
    assert page == f"{OWN_PAGE}wifi"
    return phone, code


def test_nothing_is_asked_of_the_radio_until_the_buttons_ask(rig):
    box = rig(scoreboard=True, on=False)
    box.pi.ask = pytest.fail
    box.switch_on()
    box.start()
    box.menu("Settings", "Scoreboard", "Off")
    assert not box.inside.admin_asked


def test_with_no_network_one_press_makes_one_and_the_panel_gives_both_codes(rig):
    box = rig()
    box.menu("Settings", "Scoreboard", "On")
    phone = Spectator(box, address=None)
    box.reads("No network. The box can make its own Wi-Fi.")
    with box.waiting_for("errands"):
        box.press(ROLL)
        box.sees("The Wi-Fi is changing.")
    phone.send({"address": OWN_PAGE})
    box.wait(3)
    own = box.pi.profile_in_use
    assert scan(box.picture) == f"WIFI:T:WPA;S:{own.name};P:{own.password};;"
    box.sees(own.name, own.password)
    box.press(BANK)
    assert scan(box.picture) == OWN_PAGE
    assert own.password not in str(phone.heard("view"))
    assert not any(own.password.encode() in path.read_bytes() for path in box.state.glob("*.db"))


def test_it_is_back_at_power_on_and_goes_off_with_the_scoreboard(rig):
    box = rig()
    box.menu("Settings", "Scoreboard", "Own Wi-Fi", "On")
    box.wait(3)
    box.pull_the_plug()
    box.wait(3)
    assert radio(box) == "own"
    box.menu("Settings", "Scoreboard", "Off")
    assert radio(box) is None
    box.pull_the_plug()
    box.wait(3)
    assert radio(box) is None


def test_the_last_of_several_hurried_choices_holds(rig):
    box = rig()
    box.menu("Settings", "Scoreboard", "Own Wi-Fi")
    with box.waiting_for("errands"):
        box.choose("On")
        box.press(BANK)
        box.choose("Own Wi-Fi", "Off")
    box.wait(5)
    assert radio(box) is None and not box.inside.settings.own_wifi


def test_a_new_password_needs_a_hold(rig):
    box = rig(scoreboard=True, own_wifi=True)
    Spectator(box, OWN_PAGE)
    box.wait(3)
    old = box.pi.profile_in_use.password
    box.menu("Settings", "Scoreboard", "Own Wi-Fi")
    box.go_to("New password")
    box.press(ROLL)
    assert box.pi.profile_in_use.password == old
    box.hold(ROLL)
    box.wait(3)
    assert box.pi.profile_in_use.password != old
    box.sees(box.pi.profile_in_use.password)


@pytest.mark.parametrize(
    ("lack", "words"), [("has_radio", "Wi-Fi radio."), ("radio_is_on", "No Wi-Fi country")]
)
def test_the_panel_says_why_it_cannot_start_and_the_menu_has_it_off(rig, lack, words):
    box = rig()
    setattr(box.pi, lack, False)
    box.menu("Settings", "Scoreboard", "Own Wi-Fi", "On")
    box.sees(words)
    box.press(BANK)
    box.sees_scores(**{"Own Wi-Fi": "off"})


@pytest.mark.parametrize("trouble", Trouble)
def test_every_trouble_and_the_longest_name_fit_the_panel(rig, trouble):
    box = rig(languages=CODES)
    phone, code = ask_for_a_network(box)
    phone.ask(code, {"network": "W" * 30 + "\udce9\n", "password": ""})
    box.daemon._admin = lambda request: Report(trouble, own=box.inside.report_heard.own)
    box.press(ROLL)
    box.sees("Not joined")
    box.reads(trouble_in_words(trouble))
    assert re.search(r'"W+\.\.W+\?\?"', box.daemon.transcript().text)


def test_any_password_fits_beside_its_code_in_small_letters():
    assert max(BODY.width(letter * _PASSWORD_LENGTH) for letter in _LETTERS) <= WIDTH - _LEFT


def test_a_wrong_password_and_then_the_right_one(rig):
    box = rig()
    phone, code = ask_for_a_network(box)
    assert [name for name, _ in phone.ask(code, "networks")["nearby"]] == ["Home", "Next door", "Café"]
    assert phone.ask(code, WRONG)["answer"] == "granted"
    box.sees("Join this Wi-Fi?", '"Home"')
    assert phone.ask(code, RIGHT)["answer"] == "busy" and radio(box) == "own"
    with box.waiting_for("errands"):
        box.press(ROLL)
        assert phone.ask(code, "networks")["answer"] == "busy"
    box.wait(5)
    box.sees("Not joined", "The password is wrong.", "Own Wi-Fi is back on.")
    assert radio(box) == "own" and phone.ask(code, "networks")["trouble"] == "wrong_password"

    phone.ask(code, RIGHT)
    box.press(ROLL)
    box.wait(3)
    box.sees("Joined", '"Home"')
    assert phone.ask(code, WRONG)["answer"] == "not_asked"
    phone.send({"address": "http://192.168.1.23/"})
    box.press(ROLL)
    assert scan(box.picture) == "http://192.168.1.23/"
    box.pull_the_plug()
    box.wait(3)
    assert radio(box) == "Home"
    assert not any(b"six dice" in path.read_bytes() for path in box.state.glob("*.db"))


@pytest.mark.parametrize(("login", "words"), [(RIGHT, "Joined"), (WRONG, "The password is wrong.")])
def test_going_back_during_the_wait_still_shows_how_it_ended(rig, login, words):
    box = rig()
    phone, code = ask_for_a_network(box)
    phone.ask(code, login)
    with box.waiting_for("errands"):
        box.press(ROLL, BANK)
    box.wait(5)
    box.sees(words)
    box.press(BANK)
    assert not box.shows("TURN ON")
    assert phone.ask(code, "networks")["trouble"] == (None if login is RIGHT else "wrong_password")


def test_a_double_tap_on_next_stays_on_the_page_s_code(rig):
    box = rig(scoreboard=True, own_wifi=True)
    Spectator(box, OWN_PAGE)
    box.wait(3)
    box.menu("Settings", "Scoreboard", "Show address")
    box.wait(1)
    for _ in range(2):
        box.tap(BANK)
        box.wait(0.2)
    box.wait(1)
    assert scan(box.picture) == OWN_PAGE


def test_a_failure_at_power_on_is_tried_again_at_the_next(rig):
    box = rig(scoreboard=True, own_wifi=True, on=False)
    box.pi.has_radio = False
    box.switch_on()
    box.says("Own Wi-Fi did not start")
    box.menu("Settings", "About")
    box.press(BANK)
    box.choose("Scoreboard", "Show address")
    box.reads("The box's own Wi-Fi has not started.")
    box.sees("TURN ON")
    box.pi.has_radio = True
    box.pull_the_plug()
    box.wait(3)
    assert radio(box) == "own"


def test_the_table_can_play_on_while_the_box_joins(rig):
    box = rig(table(Ann=500, Bob=0))
    phone, code = ask_for_a_network(box)
    phone.ask(code, RIGHT)
    with box.waiting_for("errands"):
        box.press(ROLL, *[BANK] * 5)
        box.roll("1 2 3 4 6 6")
    box.wait(2.5)
    box.says("Wi-Fi joined")
    box.sees_dice("<1> 2 3 4 6 6")


def test_a_code_opens_its_own_form_alone_and_guessing_locks_it(rig):
    box = rig()
    phone, code = ask_for_a_network(box)
    assert phone.ask(code, "backup")["answer"] == phone.send_names(code, "Eve") == "not_asked"
    wrong = f"{(int(code) + 1) % 10**6:06}"
    for _ in range(MOST_WRONG_CODES):
        said = phone.ask(wrong, "networks")
        assert (said["answer"], said["nearby"]) == ("wrong_code", [])
    assert phone.ask(code, RIGHT)["answer"] == "locked"


def test_a_known_network_stays_until_a_hold_forgets_it(rig):
    box = rig()
    box.pi.routers["W" * 32] = WifiRouter("six dice", is_hidden=True)
    for name in ("W" * 32, "Home"):
        box.pi.ask(Request(Task.JOIN, name, "six dice"))
    box.menu("Settings", "Scoreboard", "Known networks")
    box.press(ROLL)
    box.wait(3)
    box.sees("Home")
    box.hold(ROLL)
    box.wait(1)
    assert box.inside.report.known == ("W" * 32,) and radio(box) == "W" * 32
