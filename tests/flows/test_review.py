"""The coach's review, by the pins."""

import pytest

from farklebox.rules import PRESETS, Player, Rules
from tests.support.games import FARKLE, OPEN_500, table
from tests.support.rig import BANK, KEEP, ROLL


def a_game_thrown_away(rig, **settings):
    """Ann opens the final round with the smallest of leads, and Bob passes her."""
    box = rig(table(Ann=4950, Bob=4450, rules=PRESETS["quick"]), **settings)
    box.roll("4 6 3 5 3 2")
    box.press(BANK, ROLL)
    box.press(KEEP)
    box.roll("1 1 1 2 3")
    box.press(BANK)
    box.wait(3.1)
    return box


def sees_ann_s_mistake(box):
    box.sees("Review", "Bob won with 5500.")
    box.press(KEEP)
    box.sees("1. Ann", "round 1", "4950 to 4450", "keep 5, bank", "keep 5, roll")


def test_with_the_coach_on_the_last_page_of_a_game_leads_to_its_review_and_back(rig):
    box = a_game_thrown_away(rig, coach=True)
    box.press(KEEP, KEEP, KEEP)
    box.sees("The race", "REVIEW")
    box.wait(1)
    box.press(KEEP)
    sees_ann_s_mistake(box)
    box.press(BANK)
    box.sees("WINNER!")


def test_the_review_is_still_there_after_a_rematch_has_begun_and_the_plug_is_pulled(rig):
    box = a_game_thrown_away(rig)
    box.start()
    box.menu("Review")
    sees_ann_s_mistake(box)
    box.pull_the_plug()
    box.menu("Review")
    sees_ann_s_mistake(box)


def test_a_game_that_could_not_be_saved_is_reviewed_all_the_same(rig):
    box = rig(on=False)
    box.state.write_text("a file where the directory should be")
    box.switch_on()
    box.menu("Rules", "Winning", "Rounds", "3")
    box.press(BANK, BANK, BANK)
    box.start()
    while not box.inside.game.over:
        while box.shows("NEXT"):
            box.press(ROLL)
        box.roll("2 2 3 4 6 6")
    box.press(ROLL)
    box.wait(3.1)
    box.press(BANK)
    box.menu("Review")
    box.sees("A tie on 0.", "Nothing to improve.")


def test_before_any_game_is_finished_the_review_says_so(rig):
    box = rig(table("Ann", "Bob", moves=OPEN_500))
    box.menu("Review")
    box.sees("No finished game")


def test_nobody_is_praised_for_a_game_that_computers_played(rig):
    box = rig(table(Player("Chip", "easy", 9500), Player("Dot", "easy"), moves=OPEN_500 + FARKLE))
    box.wait(5)
    box.menu("Review")
    box.sees("No person played")


def test_a_hint_never_calls_an_open_game_certain(rig):
    box = rig(
        table(Ann=9000, Bob=50, moves="roll 1 1 1 1 1 1\nkeep 1 1 1 1 1 1\n" * 2 + "roll 1 2 3 4 5 6\n"),
        coach=True,
    )
    box.menu("Hint")
    box.sees("99%")


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("rounds", [0, 100])
def test_the_widest_names_and_scores_fit_every_page(rig, large, rounds):
    rules = Rules(target=100_000, straight=50_000, rounds=rounds)
    rash = "roll 1 2 3 4 5 6\nkeep 1 2 3 4 5 6\nroll 1 1 1 5 5 2\nkeep 1 1 1 5 5\nroll 2\n"
    ending = FARKLE + rash + FARKLE if rounds else FARKLE + rash + FARKLE + OPEN_500 + FARKLE
    moves = FARKLE * (197 if rounds else 1) + ending
    box = rig(table(WWWWWWWWWWWW=99_500, MMMMMMMMMMMM=99_950, rules=rules, moves=moves), large_print=large)
    box.press(ROLL)
    box.menu("Review")
    assert box.inside.mistakes
    box.press(*[KEEP] * 8)
    assert not box.audit.faults
