"""The scoreboard's screens on the box: switching it, its address, and names from a phone."""

from dataclasses import replace

import pytest

from farklebox.drivers.scoreboard_socket import SWITCH_NAME
from farklebox.model.phone import MOST_WRONG_CODES
from farklebox.model.roster import Roster
from farklebox.rules import Player
from tests.support.rig import BANK, KEEP, ROLL
from tests.support.spectator import ADDRESS, Spectator
from tests.support.zbar import scan


def seated(box):
    return [member.name for member in box.inside.settings.roster.seated]


def ask_for_names(box):
    """Open the code's screen from the first screen, and return the code as the panel shows it."""
    box.press(BANK)
    box.choose("Names by phone")
    box.sees(f"code {box.screen.code}")
    return box.screen.code


def another(code):
    return f"{(int(code) + 1) % 1_000_000:06}"


def test_it_is_off_until_the_menu_switches_it_on_and_stays_as_it_was_left(rig):
    box = rig()
    switch = box.state / SWITCH_NAME
    assert not switch.exists()
    box.menu("Settings", "Scoreboard", "On")
    assert switch.exists()
    box.sees("Starting")
    page = Spectator(box)
    box.sees("192.168.", "1.23")
    assert page.heard("switched_on") == [True]

    box.pull_the_plug()
    assert switch.exists()
    page = Spectator(box)
    box.menu("Settings", "Scoreboard")
    box.press(ROLL)
    box.sees("192.168.", "1.23")
    box.press(BANK)
    box.choose("Scoreboard", "Off")
    assert not switch.exists() and page.heard("switched_on") == [True, False]
    box.pull_the_plug()
    assert not switch.exists()


def test_the_panel_says_why_there_is_no_address(rig):
    box = rig()
    box.menu("Settings", "Scoreboard", "On")
    box.wait(61)
    box.sees("It has not started.")
    page = Spectator(box, address=None)
    box.sees("No network.")
    page.send({"address": ADDRESS})
    box.wait(0.2)
    box.sees("192.168.")
    page.socket.close()
    box.wait(0.2)
    assert not box.shows("192.168.")


@pytest.mark.parametrize(
    "address", ["http://10.0.0.2/", "http://192.168.100.200/", "http://192.168.100.200:65535/"]
)
def test_zbar_reads_both_codes_off_the_panel(rig, monkeypatch, address):
    monkeypatch.setattr("farklebox.daemon.loop.make_code", lambda: "271828")
    box = rig(scoreboard=True)
    Spectator(box, address)
    box.menu("Settings", "Scoreboard", "Show address")
    assert scan(box.picture) == scan(box.picture, gap=1) == address
    box.press(BANK, BANK, BANK)
    code = ask_for_names(box)
    assert scan(box.picture) == address + code


def test_one_press_takes_the_names_and_those_known_stay_who_they_were(rig):
    roster = Roster.of_table(
        [Player("Ann", head_start=500), Player("Bob"), Player("Chip", "easy"), Player("P1")]
    )
    box = rig(scoreboard=True, roster=roster)
    phone = Spectator(box)
    code = ask_for_names(box)
    phone.sees(asks_for="names")
    assert code not in str(phone.heard("view"))
    assert phone.send_names(code, "Zoë", "chip", "Ann", "P1", '<b>&"') == "granted"
    box.sees("5 players?", "1  Zoë")
    assert seated(box) == ["Ann", "Bob", "Chip", "P1"]
    box.press(ROLL)
    box.sees("START")
    box.pull_the_plug()
    after = box.inside.settings.roster
    assert seated(box) == ["Zoë", "Chip", "Ann", "P1", '<b>&"']
    assert (after.seated[1:4], after.unseated) == (
        tuple(roster.seated[i] for i in (2, 0, 3)),
        roster.seated[1:2],
    )


def test_a_name_sent_in_other_capitals_is_a_correction(rig):
    box = rig(scoreboard=True, table=(Player("ann", head_start=500),))
    (before,) = box.inside.settings.roster.seated
    Spectator(box).send_names(ask_for_names(box), "Ann")
    box.press(ROLL)
    box.pull_the_plug()
    assert box.inside.settings.roster.listed == (before.renamed("Ann"),)


@pytest.mark.parametrize(("answer", "is_the_same"), [("The same Eve", True), ("Someone new", False)])
def test_the_name_of_someone_who_was_removed_is_asked_about(rig, answer, is_the_same):
    (eve,) = Roster.of_table([Player("Eve")]).seated
    box = rig(scoreboard=True, roster=Roster(others=(replace(eve, removed=True),)))
    Spectator(box).send_names(ask_for_names(box), "Eve")
    box.press(ROLL)
    box.sees("Here before?")
    box.choose(answer)
    assert seated(box) == ["Eve"]
    assert (box.inside.settings.roster.seated[0].identity == eve.identity) == is_the_same


def test_a_name_takes_over_a_guest_s_head_start_and_dice_and_losing_one_must_be_held(rig):
    guests = (Player("P1", head_start=500), Player("P2", real_dice=True), Player("P3", head_start=1000))
    box = rig(scoreboard=True, table=guests)
    Spectator(box).send_names(ask_for_names(box), "Ann", "Bob")
    box.press(ROLL)
    assert box.inside.settings.roster.table == guests
    box.hold(ROLL)
    assert box.inside.settings.roster.table == (Player("Ann", head_start=500), Player("Bob", real_dice=True))


def test_the_code_lapses_with_its_screen(rig):
    box = rig(scoreboard=True)
    phone = Spectator(box)
    assert phone.send_names("", "Eve") == "not_asked"
    codes = []
    for _ in range(3):
        codes.append(ask_for_names(box))
        box.press(BANK, BANK)
        assert phone.send_names(codes[-1], "Eve") == "not_asked"
    phone.sees(asks_for=None)
    code = ask_for_names(box)
    assert phone.send_names(next(old for old in codes if old != code), "Eve") == "wrong_code"


def test_a_few_wrong_guesses_end_the_code(rig):
    box = rig(scoreboard=True)
    phone = Spectator(box)
    code = ask_for_names(box)
    for _ in range(MOST_WRONG_CODES - 1):
        assert phone.send_names(another(code), "Eve") == "wrong_code"
    assert phone.send_names(code, "Ann") == "granted"
    box.press(BANK)
    assert phone.send_names(another(code), "Eve") == "wrong_code"
    assert phone.send_names(code, "Ann") == "locked"
    box.sees("Too many wrong codes.")
    box.press(BANK, BANK)
    assert phone.send_names(ask_for_names(box), "Ann") == "granted"


def test_names_are_never_taken_unseen_or_swapped_under_a_finger(rig):
    box = rig(scoreboard=True)
    phone = Spectator(box)
    code = ask_for_names(box)
    phone.send_names(code, "Ann", "Bbo")
    box.tap(ROLL)
    assert phone.send_names(code, "Eve") == "busy"
    box.sees("2  Bbo")
    box.press(BANK)
    assert seated(box) == ["P1", "P2"]
    phone.send_names(code, "Ann", "Bob")
    box.press(ROLL)
    assert seated(box) == ["Ann", "Bob"]


@pytest.mark.slow
def test_names_light_a_panel_that_went_dark_meanwhile(rig):
    box = rig(scoreboard=True)
    phone = Spectator(box)
    code = ask_for_names(box)
    box.wait(601)
    assert not box.bus.panel.lit
    phone.send_names(code, *(f"Name {n}" for n in range(1, 7)))
    box.press(KEEP)
    box.sees("6  Name 6")
    box.press(ROLL)
    assert len(seated(box)) == 6


def test_the_seat_list_offers_to_switch_the_scoreboard_on_but_not_to_a_double_tap(rig):
    box = rig()
    phone = Spectator(box)
    box.press(BANK)
    box.choose("Names by phone")
    box.wait(0.25)
    box.tap(ROLL)
    box.wait(0.5)
    box.sees("TURN ON")
    assert phone.send_names(box.screen.code, "Eve") == "not_asked"
    box.press(ROLL)
    assert (box.state / SWITCH_NAME).exists()
    assert phone.send_names(box.screen.code, "Ann") == "granted"


def test_the_panel_shows_the_address_that_a_phone_can_open(rig):
    box = rig(scoreboard=True)
    servers = [Spectator(box, address) for address in ("http://127.0.0.1:8661/", ADDRESS, None)]
    box.menu("Settings", "Scoreboard", "Show address")
    assert scan(box.picture) == ADDRESS and not any(server.hung_up for server in servers)
