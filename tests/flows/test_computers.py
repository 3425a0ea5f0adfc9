"""Computer players and the coach, on the panel."""

import pytest

from farklebox.rules import PRESETS, Player
from tests.support import eyes
from tests.support.games import FARKLE, OPEN_500, table
from tests.support.rig import BANK, KEEP, ROLL

CHIP = Player("Chip", "expert", head_start=500)


def test_me_against_the_box(rig):
    box = rig(table=(Player("Ann"), Player("Bob"), Player("Cy")))
    box.menu("Play the box", "Bob", "Steady")
    box.roll("6 1")
    assert box.saved().players == (Player("Bob"), Player("Chip", "steady"))


def test_a_computer_waits_for_a_press_after_a_bank_and_then_shows_each_keep(rig):
    box = rig(table("Ann", Player("Chip", "expert"), moves=OPEN_500))
    box.wait(30)
    assert box.dice.rolled == 0
    box.roll("1 1 1 2 3 4")
    box.sees_dice("1 1 1 2 3 4")
    box.wait(1.1)
    box.sees_dice("[1] [1] [1] 2 3 4")
    box.wait(4)
    box.sees_turn("Ann")
    box.sees_scores(Chip=1000)
    box.wait(30)
    assert box.dice.rolled == 6


def test_a_computer_shows_that_it_piggybacks(rig):
    box = rig(
        table("Ann", CHIP, moves="roll 1 1 1 1 1 1\nkeep 1 1 1 1 1 1\nroll 1 2 3 3 4 6\nkeep 1\nbank\n")
    )
    box.press(ROLL)
    assert eyes.find(box.picture, "Piggyback", dark=True)
    box.wait(1.2)
    assert "piggyback" in str(box.saved())


@pytest.mark.parametrize("pace", ["relaxed", "instant"])
@pytest.mark.parametrize("moment", [0, 0.45, 1.0, 1.2, 1.45])
def test_one_tap_of_keep_ends_a_computer_s_turn_and_the_next_screen_says_what_it_did(rig, moment, pace):
    box = rig(table(CHIP, "Ann"), pace=pace)
    box.dice.queue.extend([1, 2, 3, 3, 4, 6, 1, 1, 1, 2, 3])
    box.wait(moment)
    box.tap(KEEP)
    box.wait(0.1)
    box.sees("Chip banked 1100", "ROLL 6")
    assert box.saved().replay().scores == (1600, 0)


def test_a_skipped_turn_shows_its_farkle_and_leaves_the_next_computer_its_turn(rig):
    box = rig(table(CHIP, Player("Dot", "easy"), "Ann"))
    box.dice.queue.extend([1, 2, 3, 3, 4, 6, 2, 2, 3, 4, 6])
    box.tap(KEEP)
    box.wait(0.1)
    box.sees("FARKLE!", "Dot", "SKIP")
    box.sees_dice("(1) 2 2 3 4 6")
    assert box.dice.rolled == 11


def test_keep_skips_a_computer_that_waits_after_a_bank(rig):
    box = rig(table("Ann", Player("Chip", "expert"), moves=OPEN_500))
    box.dice.queue.extend([1, 1, 1, 2, 3, 4])
    box.press(KEEP)
    box.sees("Chip banked 1000")


@pytest.mark.parametrize("button", [ROLL, BANK])
def test_the_other_buttons_do_nothing_in_a_computer_s_turn_and_say_so(rig, button):
    box = rig(table("Ann", CHIP, moves=FARKLE + "roll 1 1 1 2 3 4\n"))
    box.wait(0.6)
    box.tap(button)
    box.sees("TOO SOON")
    box.sees_dice("1 1 1 2 3 4")


@pytest.mark.parametrize("moment", [0.1, 0.6, 1.0, 1.3, 1.6, 2.0, 2.5])
def test_the_menu_opens_at_any_moment_and_pauses_the_game(rig, moment):
    box = rig(table(CHIP, Player("Dot", "easy")))
    box.wait(moment)
    box.tap(KEEP, 1.0)
    box.sees("Menu")
    before = box.saved()
    box.wait(20)
    assert box.saved() == before
    box.press(BANK)
    box.wait(5)
    assert box.saved() != before


@pytest.mark.slow
@pytest.mark.parametrize("preset", PRESETS)
def test_computers_alone_play_to_the_end(rig, preset):
    players = [Player(level.capitalize(), level) for level in ("easy", "steady", "expert")]
    box = rig(table(*players, rules=PRESETS[preset].changed({"target": 2000})), pace="instant")
    box.wait(300 if PRESETS[preset].rounds else 100)
    game = box.saved().replay()
    assert game.over
    box.sees("WINNER!" if len(game.winners) == 1 else "A shared win!")


def test_the_coach_is_off_by_default(rig):
    box = rig(table(Ann=500, Bob=0))
    box.roll("1 5 2 3 3 4")
    assert not box.shows("risk")
    box.menu("Help")
    assert box.shows("How to play") and not box.shows("Hint")


def test_the_coach_gives_the_risk_at_and_rolling_and_on_an_offer_in_large_print(rig):
    box = rig(table(Ann=500, Bob=500), coach=True, large_print=True)
    box.roll("1 1 1 5 2 3")
    box.roll("1 5")
    box.sees("risk 2%")
    box.roll("1 2 3 3 4 6")
    box.press(BANK)
    box.sees("PIGGY", "risk 8%")


def test_the_coach_gives_the_risk_and_a_hint(rig):
    box = rig(table(Ann=500, Bob=0), coach=True)
    box.roll("1 5 2 3 3 4")
    box.sees("risk 16%")
    box.menu("Hint")
    box.sees("Keep and roll", "to win")
    box.press(BANK)
    box.sees_dice("[1] 5 2 3 3 4")
    box.sees("risk 8%")


@pytest.mark.parametrize("options", [{"Cy": 0}, {"rules": PRESETS["retail"]}])
def test_no_chance_is_shown_where_the_table_has_none(rig, options):
    box = rig(table(Ann=500, Bob=0, **options), coach=True)
    box.roll("1 5 2 3 3 4")
    box.menu("Hint")
    box.sees("Keep and roll")
    assert not box.shows("to win")


def test_the_review_finds_a_thrown_game(rig):
    thrown = "roll 1 1 1 2 3 4\nkeep 1\nroll 2 2 3 4 6\n"
    box = rig(table(Ann=9500, Bob=9500, moves=OPEN_500 + thrown), coach=True)
    box.press(ROLL)
    box.wait(3)
    box.press(KEEP, KEEP, KEEP)
    box.wait(1)
    box.press(KEEP, KEEP)
    box.sees("1. Bob", "keep 1, roll", "keep 1 1 1, bank")


def test_the_review_does_not_praise_a_sure_loss_that_was_banked(rig):
    lost = "roll 1 2 3 3 4 6\nkeep 1\nbank\n"
    box = rig(table(Ann=9500, Bob=500, moves=OPEN_500 + lost), coach=True)
    box.menu("Review")
    box.wait(1)
    box.sees("The one choice that")


def test_and_rolling_does_not_cover_the_farkle_that_follows(rig):
    box = rig(table(CHIP, "Ann", moves="roll 1 1 2 3 4 4\nkeep 1 1\nroll 2 2 2 5\n"), pace="instant")
    box.dice.queue.extend([2, 2, 3, 4, 6, 6])
    box.wait(0.6)
    box.sees("450 and rolling!")
    box.wait(0.5)
    box.sees("FARKLE!")


def test_a_guest_in_a_game_against_the_box_leaves_the_family_s_table_alone(rig):
    box = rig(table=(Player("Ann"), Player("Bob"), Player("Cy")))
    box.menu("Play the box", "Ann", "Easy")
    box.menu("Players", "Someone joins", "A guest", "After Ann")
    box.menu("New game")
    box.sees("Ann, Bob, Cy")
