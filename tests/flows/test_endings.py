"""The endings at the table: what the panel and the scoreboard say, and what the buttons do."""

from dataclasses import replace

import pytest

from farklebox.rules import PRESETS, Player, Rules
from tests.support.counting import count
from tests.support.games import FARKLE, OPEN_500, table
from tests.support.rig import BANK, KEEP, ROLL
from tests.support.spectator import Spectator

EXACT, ZERO = Rules(exact_finish=True), Rules(knock_back="zero", piggyback=False)
ALIKE = Rules(all_alike_wins="any")


def with_real_dice(rules, moves="", **scores):
    players = (Player(name, head_start=score, real_dice=True) for name, score in scores.items())
    return table(*players, rules=rules, moves=moves)


def test_the_exact_amount_is_counted_down_and_rolling_on_the_target_is_held(rig):
    box = rig(table(Ann=9750, Bob=500, rules=EXACT))
    page = Spectator(box)
    box.sees("exact", "250")
    page.sees(exact=True, need={"points": 250, "goal": "exact"})
    box.roll("1 1 1 5 2 3")
    box.sees_dice("<1> <1> 1 <5> 2 3")
    box.sees("TARGET", "more is too many")
    page.sees(need={"points": 0, "goal": "exact"})
    box.press(ROLL)
    box.says("You are on the target! Hold to confirm.")
    box.press(BANK)
    box.sees("Final round!", "One turn each to match it")
    box.press(ROLL)
    page.sees(need={"points": 9500, "goal": "exact"}, final_round=True)


def test_a_target_that_is_far_off_is_not_counted_down(rig):
    box = rig(table(Ann=7950, Bob=500, rules=EXACT))
    page = Spectator(box)
    page.sees(need=None)
    box.roll("5 2 3 3 4 6")
    page.sees(need={"points": 2000, "goal": "exact"})


def test_too_many_is_told_from_a_farkle_also_after_a_restart(rig):
    box = rig(table(Ann=9900, Bob=500, rules=EXACT))
    box.roll("4 4 4 2 3 6")
    box.pull_the_plug()
    box.press(ROLL)
    box.sees("Too many!", "needed", "100")
    Spectator(box).sees(moment="farkle", too_many=True, need={"points": 100, "goal": "exact"})


def test_keep_says_why_there_is_no_other_keep(rig):
    box = rig(table(Ann=9900, Bob=500, rules=EXACT))
    box.roll("1 1 2 3 4 6")
    box.press(KEEP, KEEP)
    box.says("More is too many")


def test_a_piggyback_that_cannot_fit_is_not_offered(rig):
    box = rig(table(Ann=500, Bob=9500, rules=EXACT, moves=OPEN_500))
    assert not box.shows("PIGGY")
    Spectator(box).sees(offer=None)


def test_the_coach_s_risk_counts_too_many(rig):
    box = rig(table(Ann=9850, Bob=500, rules=EXACT))
    box.menu("Settings", "Coach", "On")
    box.press(BANK, BANK)
    box.roll("1 2 3 3 4 6")
    box.sees(f"risk {(5 / 6) ** 5:.0%}")  # Only a 5 fits.


def test_a_winning_keep_at_and_rolling_is_pointed_out_though_others_must_roll_on(rig):
    rules = replace(EXACT, must_roll_on=True, final_round=False)
    box = rig(table(Ann=8500, Bob=500, rules=rules))
    box.roll("1 2 3 4 5 6")
    box.wait(2)
    box.press(KEEP, KEEP, BANK)
    box.says("Another keep can win! Hold to confirm.")


def test_real_dice_counted_past_the_target_lead_to_a_farkle_or_are_taken_back(rig):
    box = rig(with_real_dice(EXACT, Ann=9700, Bob=500))
    count(box, 500)
    box.sees("Too many: 300 to go", "FARKLE")
    Spectator(box).sees(need={"points": -200, "goal": "exact"})
    box.press(BANK)
    box.sees("Farkle?")
    box.press(BANK)
    box.hold(BANK)
    box.press(KEEP, BANK)
    assert box.saved().replay().scores == (10_000, 500)


def test_real_dice_that_fit_only_without_the_piggyback(rig):
    box = rig(with_real_dice(EXACT, "tally 300\n", Ann=500, Bob=9500))
    count(box, 250)
    box.press(BANK)
    box.sees("too many")
    box.press(ROLL)
    box.says("Too many: 500 to go")
    box.press(BANK)
    assert box.saved().replay().scores == (800, 9750)


def test_a_mended_turn_may_not_pass_the_target(rig):
    box = rig(with_real_dice(EXACT, "tally 100\ntally 0\n", Ann=9700, Bob=500))
    box.menu("Scores")
    box.press(KEEP, ROLL)
    box.choose("1 Ann")
    count(box, 500)
    box.press(BANK)
    box.choose("500")
    box.says("Ann's turn 1 would break the rules")


def test_equal_turns_say_who_is_still_to_play(rig):
    rules = Rules(equal_turns=True, piggyback=False)
    box = rig(table(Ann=500, Bob=9500, Cy=500, Di=500, rules=rules, moves=FARKLE))
    page = Spectator(box)
    box.roll("5 5 5 2 3 4")
    box.press(BANK)
    box.sees("Still to play: Cy, Di")
    page.sees(moment="final_round", seat=2, last_turns=[3])
    box.press(ROLL)
    box.sees("still to play")
    box.roll("2 2 3 4 6 6")
    box.roll("2 2 3 4 6 6")
    box.press(ROLL)
    box.sees("WINNER!", "Bob")


def test_a_knock_back_is_announced_and_undone_with_its_bank(rig):
    box = rig(table(Ann=300, Bob=800, rules=ZERO))
    page = Spectator(box)
    box.roll("5 5 5 2 3 4")
    box.press(BANK)
    box.sees("Knocked back!", "Bob falls to", "Ann landed on 800")
    page.sees(moment="knock_back", scores=[800, 0])
    assert page.view["turns"][0]["knocks"] == [{"seat": 1, "score": 0}]
    box.pull_the_plug()
    box.press(ROLL)
    box.sees_scores(Ann=800, Bob=0)
    box.menu("Undo bank")
    assert box.saved().replay().scores == (300, 800)


def test_a_knock_back_does_not_hide_the_last_round(rig):
    box = rig(table("Ann", "Bob", rules=replace(ZERO, rounds=2), moves=OPEN_500))
    box.roll("5 5 5 2 3 4")
    box.press(BANK)
    box.sees("Knocked back!")
    box.press(ROLL)
    box.sees("Last round!", "Bob has")


def test_a_computer_s_knock_is_announced_though_its_turn_was_skipped(rig):
    box = rig(table(Player("Chip", "expert", 5000), Ann=6000, rules=ZERO))
    box.dice.queue += [1, 1, 1, 2, 3, 4]
    box.press(KEEP)
    box.wait(1)
    box.sees("Knocked back!", "Ann falls to")


def test_mending_a_turn_takes_its_knock_away(rig):
    box = rig(with_real_dice(ZERO, "tally 500\ntally 250\n", Ann=300, Bob=800))
    assert box.saved().replay().scores == (800, 250)
    box.menu("Scores")
    box.press(KEEP)
    box.sees("knock")
    box.press(ROLL)
    box.choose("1 Ann")
    count(box, 550)
    box.press(BANK)
    box.choose("550")
    assert box.saved().replay().scores == (850, 1050)


def test_six_alike_win_and_the_dice_are_shown(rig):
    box = rig(table(Ann=0, Bob=9000, rules=ALIKE))
    page = Spectator(box)
    box.roll("4 4 4 4 4 4")
    box.sees("WINNER!", "Ann", "six 4s!")
    page.sees(moment="winner", winners=[0], won_by="six 4s", scores=[0, 9000])


def test_all_alike_with_real_dice_is_held_and_can_be_taken_back(rig):
    box = rig(with_real_dice(PRESETS["spanish"], Ann=0, Bob=9000))
    box.press(BANK, KEEP, ROLL)
    box.says("Ann wins the game. Hold to confirm.")
    box.hold(ROLL)
    box.sees("WINNER!", "rolled five alike!")
    assert str(box.saved()).endswith("tally alike\n")
    box.wait(3.1)
    box.hold(BANK)
    box.sees_turn("Ann")
    assert not box.saved().replay().over


def test_a_solo_game_won_by_all_alike_is_not_the_fastest(rig):
    box = rig(table("Ann", rules=ALIKE, moves=OPEN_500))
    box.roll("1 1 1 1 1 1")
    box.wait(3.1)
    records = [record["title"] for record in Spectator(box).view["records"]]
    assert "Best turn" in records
    assert "Fastest solo" not in records


@pytest.mark.parametrize("multiple", ["1x", "10x", "16x"])
def test_any_multiple_can_be_chosen(rig, multiple):
    box = rig()
    box.menu("Rules", "Dice alike", "Five alike", "Other multiples", f"{multiple} triple")
    box.sees(f"{multiple} triple")
    box.pull_the_plug()
    assert box.start().rules.five_alike == multiple
