"""What the box remarks on, and the story that it tells, from games of plain tallies."""

import pytest

from farklebox.model.highlights import highlights
from farklebox.model.match import Match
from farklebox.model.past import Past
from farklebox.model.roster import Member, Roster
from farklebox.model.story import story
from farklebox.rules import PRESETS, Player, Record, Rules
from farklebox.rules.moves import Leave, Tally
from tests.bench.family.highlights import count_highlights
from tests.support.games import FARKLE, OPEN_500, table

PLAIN = Rules(piggyback=False, opening=0)
PIGGYBACK = "piggyback\nroll 1 3 4\nkeep 1\nbank\n"


def played(record):
    return Match.of(Record.parse(record), "game")


def tallied(*points, names=("Ann", "Bob"), rules=PLAIN, moves=""):
    """The seats take turns to bank these points."""
    players = [Player(name, real_dice=True) for name in names]
    return played(table(*players, rules=rules, moves="".join(f"tally {each}\n" for each in points) + moves))


def after(*matches):
    past = Past()
    for match in matches:
        past = past.followed_by(match)
    return past


def remarks(match, past=None, roster=None):
    return [(each.feat, each.seat, each.figure) for each in highlights(match, past, roster or Roster())]


def told(match):
    return [(turn.part, turn.number, turn.seat, turn.points) for turn in story(match)]


ANN_WON = tallied(2500, 2500, 2500, 2500, 2500, 2500, 2500, 0)


@pytest.mark.parametrize(
    ("points", "expected"),
    [
        ((500, 600), []),
        ((3000, 2500, 2000, 2550), [("lead", 1, 0)]),
        ((3000, 2500, 2000, 2500), []),
        ((3000, 2500, 2000, 2500, 50), []),
        ((3000, 2500, 2000, 2500, 0, 50), [("lead", 1, 0)]),
        ((3000, 2500, 2000, 2550, 0, 50), []),
        ((3500, 1000, 0, 3000), [("comeback", 1, 3500)]),
        ((3500, 4000, 2500, 2050), [("lead", 1, 0)]),
    ],
    ids=[
        "early",
        "taken",
        "level",
        "level and kept",
        "level and taken",
        "extended",
        "from afar",
        "once only",
    ],
)
def test_the_lead(points, expected):
    assert remarks(tallied(*points)) == expected


def test_the_bank_that_starts_the_final_round_has_news_enough():
    level_pegging, names = (3000, 3050, 3000) * 2, ("Ann", "Bob", "Cy")
    assert remarks(tallied(*level_pegging, 3950, names=names)) == [("lead", 0, 0)]
    assert remarks(tallied(*level_pegging, 4000, names=names)) == []


def test_the_lead_is_taken_from_two_who_share_it():
    assert remarks(tallied(3000, 3000, 3000, 2000, 2000, 2050, names=("Ann", "Bob", "Cy"))) == [
        ("lead", 2, 0)
    ]


def test_one_turn_behind_is_no_comeback_even_in_a_short_game():
    assert remarks(tallied(1000, 1500, rules=PLAIN.changed({"target": 2000}))) == [("lead", 1, 0)]


def test_someone_who_has_left_holds_no_lead():
    names = ("Ann", "Bob", "Cy")
    match = tallied(9000, 3000, 2900, 0, 3000, names=names).play(Leave(0), Tally(3150))
    assert remarks(match) == [("lead", 2, 0)]


def test_a_lead_that_a_knock_back_brings_is_taken_too():
    knocking = PLAIN.changed({"knock_back": "zero"})
    assert remarks(tallied(3000, 2500, 2000, 2500, rules=knocking)) == [("lead", 1, 0)]


def test_a_win_from_far_behind_is_a_comeback():
    assert remarks(tallied(4000, 5000, 0, 5000, 0)) == [("comeback", 1, 4000)]
    assert remarks(ANN_WON) == []


def test_no_record_falls_until_a_game_has_been_finished():
    assert remarks(tallied(3000), after()) == remarks(tallied(3000), after(tallied(500))) == []
    assert remarks(tallied(3000), after(ANN_WON)) == [("best_turn", 0, 3000)]


def test_a_record_must_be_beaten_and_then_stands_within_the_game():
    past = after(ANN_WON)
    assert remarks(tallied(2500), past) == remarks(tallied(3000, 2900), past) == []
    assert remarks(tallied(3000, 3050), past) == [("best_turn", 1, 3050)]
    assert remarks(tallied(3000, 0), past) == []


def test_the_record_of_someone_removed_is_no_record():
    past = after(ANN_WON, tallied(9000, names=("Cy", "Ann")))
    without_cy = Roster(others=(Member("name:cy", Player("Cy"), removed=True),))
    assert remarks(tallied(3000), past) == []
    assert remarks(tallied(3000), past, without_cy) == [("best_turn", 0, 3000)]


def test_the_longest_run_of_piggybacks():
    past = after(ANN_WON, played(table(Ann=500, Bob=500, moves=OPEN_500 + PIGGYBACK)))
    twice = table(Ann=500, Bob=500, moves=f"{OPEN_500}{PIGGYBACK}piggyback\nroll 1 3\nkeep 1\nbank\n")
    assert remarks(played(twice), past) == [("most_piggybacks", 0, 2)]


def test_the_records_of_someone_alone():
    def race(*points):
        return tallied(*points, names=("Ann",), rules=Rules())

    def ten(points):
        return tallied(*[points] * 10, names=("Ann",), rules=PRESETS["ten"])

    past = after(race(4000, 3000, 2000, 1000), ten(500))
    assert remarks(race(4000, 3000, 3000), past) == [("fastest_solo", 0, 3)]
    assert remarks(ten(550), past) == [("best_of_ten", 0, 5500)]
    assert remarks(race(4000, 3000, 2000, 1000), past) == remarks(ten(500), past) == []


def test_a_first_win_is_a_named_person_s_and_comes_once():
    assert remarks(ANN_WON, after()) == [("first_win", 0, 0)]
    assert remarks(ANN_WON, after(ANN_WON)) == remarks(ANN_WON, past=None) == []
    assert remarks(tallied(9000).play(Leave(1), Tally(1000)), after()) == []
    for winner in (Player("P1", head_start=9500), Player("Chip", "easy", 9500)):
        assert remarks(played(table(winner, Ann=9000, moves=OPEN_500 + FARKLE)), after()) == []


def test_they_are_rare():
    turns, feats = count_highlights(players=3, games=20, seed=1)
    assert 0 < feats.total() < turns / 8


def test_the_story_has_the_best_turn_the_worst_farkle_and_the_bank_that_was_never_caught():
    lost_1000 = "roll 1 1 1 2 3 4\nkeep 1 1 1\nroll 2 3 4\n"
    moves = f"tally 3000\n{lost_1000}tally 500\n{OPEN_500}tally 4000\n{FARKLE}tally 2500\n{FARKLE}"
    match = played(table(Player("Ann", real_dice=True), Bob=2700, rules=PLAIN, moves=moves))
    assert told(match) == [
        ("best_turn", 5, 0, 4000),
        ("worst_farkle", 2, 1, -1000),
        ("deciding_turn", 3, 0, 500),
    ]


@pytest.mark.parametrize(
    ("match", "deciding"),
    [
        (tallied(9000, 9000, 1000, 1000), (4, 1, 1000)),
        (tallied(9000, 500, 1000, 0, rules=PLAIN.changed({"exact_finish": True})), (3, 0, 1000)),
        (tallied(500, rules=PLAIN.changed({"all_alike_wins": "any"}), moves="tally alike\n"), (2, 1, 0)),
        (played(table(Ann=9500, Bob=0, moves=OPEN_500 + FARKLE)), (1, 0, 500)),
        (tallied(10000, names=("Ann",)), None),
    ],
    ids=["a shared win", "an exact finish", "all alike", "a head start", "alone"],
)
def test_the_deciding_turn(match, deciding):
    assert match.game.over
    assert next((turn[1:] for turn in told(match) if turn[0] == "deciding_turn"), None) == deciding
