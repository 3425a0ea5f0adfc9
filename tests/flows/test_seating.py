"""Seats and names, before a game."""

import pytest

from farklebox.model.config import Config
from farklebox.model.roster import Roster
from farklebox.model.settings import Settings
from farklebox.rules import PRESETS, Player
from tests.bench.family.player import SensiblePlayer
from tests.support import eyes
from tests.support.rig import BANK, KEEP, ROLL
from tests.support.spelling import name, pick, spell

PEOPLE = Config(settings=Settings(roster=Roster.of_names(("Ann", "Bob", "Cy"))))


def seated(box):
    return [member.name for member in box.inside.settings.roster.seated]


def test_seats_order_and_head_starts_survive_a_restart(rig):
    box = rig(config=PEOPLE)
    box.press(BANK)
    box.choose("P1", "Cy", "P1", "Ann", "Bob", "Order and edit", "Bob", "Seat", "First", "Head start", "1000")
    box.pull_the_plug()
    box.sees("Bob, Cy, Ann", "Head start: Bob +1000")
    assert box.start("6 1 1").players == (Player("Bob", head_start=1000), Player("Cy"), Player("Ann"))


def test_an_empty_table_cannot_start(rig):
    box = rig()
    box.press(BANK)
    box.choose("Clear the seats")
    box.press(BANK, ROLL)
    box.sees("Seat someone first")
    box.press(KEEP, ROLL)
    box.sees_turn("P1")


def test_a_family_of_five_is_seated_in_90_presses(rig):
    player = SensiblePlayer(rig())
    player.seat(("Grandma", "Dad", "Maria", "Oliver", "Zoe"))
    assert player.presses.total() <= 90


def test_nobody_loses_a_seat_unasked(rig):
    box = rig(config=PEOPLE)
    box.press(BANK)
    box.choose("Add a player", "A computer", "Easy", "Ann")
    box.press(KEEP)
    box.choose("Ann", "Ann")
    assert seated(box) == ["P1", "P2", "Chip", "Ann"]
    assert eyes.find(box.picture, "Ann", dark=True)


def test_guests_are_numbered_from_one_with_no_gaps(rig):
    box = rig()
    box.press(KEEP, KEEP, BANK)
    box.choose("Take one away", "P2", "P1", "Mum")
    assert seated(box) == ["Mum", "P1", "P2"]


def test_a_head_start_survives_unticking(rig):
    box = rig(table=(Player("Ann", head_start=1000), Player("Bob")))
    box.press(BANK)
    box.choose("Ann")
    box.pull_the_plug()
    box.press(BANK)
    box.choose("Ann")
    box.press(BANK)
    box.sees("Head start: Ann +1000")


def test_a_head_start_over_a_new_target_is_cut_and_says_so(rig):
    box = rig(table=(Player("Ann", head_start=5000), Player("Bob")), rules=PRESETS["quick"])
    box.sees("Ann's start is cut to 2500")
    assert box.start().players[0].head_start == 2500


@pytest.mark.parametrize("text", ["DJ", "Jo's", "McKay", "Ann-Li", "de Wit"])
def test_capitals_can_be_chosen(rig, text):
    box = rig()
    box.press(BANK, ROLL, ROLL)
    name(box, text)
    assert seated(box) == [text, "P1"]


def test_the_editor_repeats_erases_and_refuses(rig):
    box = rig(config=PEOPLE)
    box.press(BANK)
    box.choose("Add a player", "Spell a name", "Done")
    box.sees("Pick some letters")
    name(box, "ANN")
    box.sees("ANN is taken")
    spell(box, "abelstein")
    box.press(ROLL)
    box.sees("12 letters at most")
    box.go_to("Erase")
    box.wait(0.5)
    box.tap(ROLL, 3.2)
    name(box, "Юля")
    assert seated(box) == ["P1", "P2", "Юля"]


def test_a_half_spelt_name_is_not_lost_to_a_tap(rig):
    box = rig()
    box.press(BANK, ROLL, ROLL)
    spell(box, "Max")
    pick(box, lambda key: key.label == "Cancel")
    box.wait(2)
    box.sees("Max")
    box.hold(ROLL)
    box.sees("Who is P1?")


def test_renaming_and_removing_outlast_the_config(rig):
    box = rig(config=PEOPLE)
    box.press(BANK)
    box.choose("Order and edit", "Ann", "Rename")
    name(box, "a")
    box.press(BANK)
    box.choose("Cy", "Remove")
    box.pull_the_plug()
    assert [member.name for member in box.inside.settings.roster.unseated] == ["Anna", "Bob"]
