"""The series, the champion, the highlights and the story, on the panel and in the scoreboard's view."""

import sqlite3

from farklebox.cli import main
from farklebox.rules import Player, Rules
from farklebox.store import games
from tests.flows.test_mending import leave_the_table, mend
from tests.store import disk
from tests.support.counting import enter
from tests.support.games import FARKLE, OPEN_500, bank, save_finished, table
from tests.support.rig import BANK, KEEP, ROLL
from tests.support.spectator import Spectator

ANN, BOB, CY = map(Player, ("Ann", "Bob", "Cy"))
SHORT = Rules(target=1000, piggyback=False)


def won_by(*players):
    """The first of them wins."""
    return table(*players, rules=SHORT, moves=bank(1000) + FARKLE * (len(players) - 1))


def after(rig, *records, table=(ANN, BOB), rules=SHORT):
    box = rig(table=table, rules=rules, on=False)
    save_finished(box.state, *records)
    box.switch_on()
    return box, Spectator(box)


def second_seat_wins(box):
    """Begins before the roll-off, and ends when the winner has been seen."""
    box.roll("1 6")
    box.roll("1 1 1 2 3 4")
    box.press(BANK, ROLL)
    box.roll("2 2 3 4 6 6")
    box.press(ROLL)
    box.wait(3.2)


def wears_the_cup(box):
    return [line for line in box.daemon.transcript().text.split(". ") if "champion" in line]


def test_the_series_counts_the_finished_games_of_exactly_these_players_in_any_order(rig):
    others = (won_by(ANN, BOB, CY), won_by(ANN, CY), won_by(ANN))
    box, page = after(rig, won_by(BOB, ANN), won_by(ANN, BOB), *others, won_by(BOB, ANN))
    box.sees("Bob leads 2 to 1")
    page.sees(series=[1, 2], champions=[1])
    box.start()
    box.roll("5 5 5 2 3 4")
    box.menu("New game")
    box.sees("Bob leads 2 to 1", "START")


def test_a_new_table_has_no_series(rig):
    box, page = after(rig, won_by(ANN, BOB), table=(ANN, CY))
    box.sees("FARKLE")
    page.sees(series=[0, 0], champions=[])


def test_a_computer_at_another_level_is_another_rival(rig):
    easy, expert = Player("Chip", "easy"), Player("Chip", "expert")
    _, page = after(rig, won_by(ANN, easy), won_by(expert, ANN), table=(ANN, expert))
    page.sees(series=[0, 1])


def test_a_shared_win_counts_for_both(rig):
    box, page = after(rig, table(ANN, BOB, rules=SHORT, moves=bank(1000) * 2))
    box.sees("Series tied 1 to 1")
    page.sees(series=[1, 1], champions=[0, 1])


def test_the_winner_is_counted_when_shown_and_is_champion_through_the_next_game(rig):
    box, page = after(rig, won_by(ANN, BOB), won_by(ANN, BOB))
    box.press(ROLL)
    second_seat_wins(box)
    box.sees("WINNER!", "Ann leads 2 to 1", "first", "win")
    assert {(view["over"], *view["series"]) for view in page.heard("view")} == {(False, 2, 0), (True, 2, 1)}
    box.press(ROLL)
    box.roll("6 1")
    box.roll("5 5 5 2 3 4")
    box.press(BANK)
    for _ in range(2):
        [line] = wears_the_cup(box)
        assert "Bob" in line
        Spectator(box).sees(series=[2, 1], champions=[1])
        box.pull_the_plug()
        box.press(ROLL)
    box.roll("2 2 3 4 6 6")
    box.menu("Scores")
    [line] = wears_the_cup(box)
    assert "Bob" in line


def test_a_winner_who_is_on_the_table_at_a_restart_counts_once(rig):
    box = rig(table=(ANN, BOB), on=False)
    save_finished(box.state, won_by(ANN, BOB), is_seen=False)
    box.switch_on()
    box.press(ROLL, ROLL)
    box.sees("WINNER!", "Ann leads 1 to 0")
    box.wait(3.2)
    box.press(BANK)
    box.sees("START", "Ann leads 1 to 0")


def test_undoing_the_last_bank_takes_the_win_back(rig):
    box = rig(table(ANN, BOB, rules=SHORT, moves=bank(1000) + "roll 1 1 1 1 3 4\n"), table=(ANN, BOB))
    page = Spectator(box)
    box.press(BANK)
    box.sees("Bob leads 1 to 0")
    box.wait(3.2)
    box.menu()
    box.go_to("Undo bank")
    box.hold(ROLL)
    page.sees(series=[0, 0], champions=[], story=[])
    box.dice.queue.extend((2, 3))
    box.hold(ROLL)
    box.wait(1)
    box.press(ROLL)
    box.sees("Ann leads 1 to 0")


def test_the_series_follows_a_mended_turn_and_a_forgotten_game(rig):
    real = [Player(name, real_dice=True) for name in ("Ann", "Bob")]
    box = rig(table(*real, rules=SHORT, moves="tally 1000\ntally 5000\n"), table=real)
    page = Spectator(box)
    leave_the_table(box)
    box.sees("Bob leads 1 to 0")
    box.menu("Last game")
    mend(box, "2 Bob", 500)
    page.sees(series=[1, 0], champions=[0])
    box.pull_the_plug()
    box.sees("Ann leads 1 to 0")
    box.menu("Forget a game")
    box.press(ROLL)
    box.go_to("Forget it")
    box.hold(ROLL)
    Spectator(box).sees(series=[0, 0], champions=[], records=[], last_game=None)


def test_the_series_follows_a_command_that_changes_the_saves(rig):
    box, _ = after(rig, won_by(ANN, BOB), won_by(BOB, ANN))
    assert main(["forget", "2", "--state-dir", str(box.state)]) == 0
    box.wait(5)
    box.sees("Ann leads 1 to 0")


def test_a_game_that_was_put_aside_counts_once_when_it_is_finished(rig):
    box = rig(table(ANN, BOB, rules=SHORT, moves=bank(1000)), table=(ANN, BOB))
    box.menu("New game")
    box.menu("Unfinished")
    box.press(ROLL, ROLL)
    box.roll("2 2 3 4 6 6")
    box.press(ROLL)
    box.wait(3.2)
    box.press(BANK)
    assert [(career.wins, career.figures.turns) for career in box.inside.past.statistics.careers] == [
        (1, 1),
        (0, 1),
    ]


def test_game_after_game_reads_no_earlier_one_again(rig, monkeypatch):
    box, page = after(rig, won_by(ANN, BOB))
    monkeypatch.setattr(games, "every", None)
    for _ in range(2):
        box.press(ROLL)
        second_seat_wins(box)
    box.press(BANK)
    page.sees(series=[1, 2], champions=[1])


def test_the_series_goes_on_while_the_card_is_full_and_is_the_same_once_it_is_saved(rig):
    box, _ = after(rig, won_by(ANN, BOB))
    with disk.full_disk():
        for _ in range(2):
            box.press(ROLL)
            second_seat_wins(box)
        box.press(BANK)
        assert box.inside.fault and box.inside.series.wins == (1, 2)
    box.wait(40)
    box.pull_the_plug()
    box.sees("Bob leads 2 to 1")


def test_saves_that_cannot_be_added_up_claim_nothing_and_are_tried_again_for_the_next_game(rig, monkeypatch):
    box, _ = after(rig, won_by(BOB, ANN))
    tries = []

    def fail(*_):
        tries.append(box.clock.time)
        raise sqlite3.OperationalError("database is locked")

    with monkeypatch.context() as patch:
        patch.setattr(games, "every", fail)
        box.pull_the_plug()
        box.wait(10)
        box.press(ROLL)
        second_seat_wins(box)
        assert len(tries) == 2 and not (box.shows("leads") or box.shows("first"))
    box.press(BANK)
    box.sees("Bob leads 2 to 0")


def test_a_highlight_is_a_banner_that_costs_no_press_and_no_wait(rig):
    box = rig(table(Ann=5000, Bob=5200, moves="roll 5 5 5 2 3 4\n"))
    page = Spectator(box)
    box.press(BANK)
    box.says("Ann takes the lead")
    page.sees(highlights=[{"feat": "lead", "seat": 0, "figure": 0}])
    box.roll("1 2 3 3 4 6")
    box.sees_turn("Bob")
    page.sees(moment="rolled", highlights=[])


def test_a_record_that_starts_the_final_round_is_told_after_that_news(rig):
    box, _ = after(rig, won_by(ANN, BOB))
    box.start()
    box.roll("1 1 1 1 3 4")
    box.press(BANK)
    box.sees("Final round!")
    box.press(ROLL)
    box.says("Ann: record turn, 2000!")


def test_a_record_that_loses_is_told_with_its_holder_s_name(rig):
    box = rig(table(Ann=9500, Bob=500, moves=OPEN_500), on=False)
    save_finished(box.state, won_by(ANN, BOB))
    box.switch_on()
    box.menu("Unfinished")
    box.press(ROLL, ROLL)
    box.roll("1 1 1 1 3 4")
    box.hold(BANK)
    box.sees("WINNER!", "Ann", "record for", "Bob")


def test_real_dice_have_their_highlights_too(rig):
    real = [Player(name, head_start=score, real_dice=True) for name, score in (("Ann", 500), ("Bob", 4500))]
    box = rig(table(*real))
    enter(box, 4250)
    box.says("Ann leads, from 4000 behind!")


def test_the_story_is_a_page_of_the_winner_and_of_the_last_game(rig):
    lost = "roll 4 4 4 2 3 6\nkeep 4 4 4\nroll 2 3 4\n"
    box = rig(table(ANN, BOB, rules=SHORT, moves=OPEN_500 + lost + bank(1000) + FARKLE))
    box.press(ROLL)
    box.wait(3.2)
    box.press(KEEP, KEEP)
    box.sees("The story")
    story = box.daemon.transcript().text.split(". ")[1:]
    assert story == ["Best turn Ann +1000", "Worst Farkle Bob -400", "Deciding turn Ann +500."]
    assert [turn["number"] for turn in Spectator(box).view["story"]] == [3, 2, 1]
    box.press(BANK)
    box.menu("Last game")
    box.press(ROLL)
    assert box.daemon.transcript().text.split(". ")[1:] == story
