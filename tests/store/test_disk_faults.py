"""Faults that leave the saves healthy: nothing may be set aside, and nothing lost without a word."""

import sqlite3
from contextlib import closing

import pytest

from farklebox.model.saving import GameWaiting, SaveFault
from farklebox.rules import Rules
from farklebox.store import database, games
from farklebox.store.saves import MOST_FAILED_STARTS
from farklebox.store.starts import Starts
from tests.store import disk, family
from tests.store.family import match, records_in, records_of
from tests.support.games import OPEN_500

PLAYED = family.matches(4)
NEW = match("Cy", moves=OPEN_500, identity="new")


@pytest.fixture(autouse=True)
def _healthy_saves(state):
    family.save(state, PLAYED, with_snapshot=True)
    yield
    assert not list(state.glob("damaged-*")), "healthy saves were set aside"


def test_twenty_cut_boots_in_a_row_cost_nothing(boot, state):
    for cut in range(21):
        failed_starts = Starts(state).begin()
        box = boot(failed_starts=failed_starts)
        assert (failed_starts, box.loaded.match, box.notices) == (cut, PLAYED[-1], [])


def test_a_game_that_seems_to_kill_every_start_waits_among_the_unfinished(boot):
    box = boot(failed_starts=MOST_FAILED_STARTS).wait()
    assert (box.loaded.match, box.notices) == (None, [GameWaiting()])
    (waiting,) = box.saves.listed(only_unfinished=True)
    assert box.saves.game(waiting.identity) == PLAYED[-1]


@pytest.mark.parametrize("failing_read", range(1, 25, 2))
def test_one_read_error_at_power_on_goes_unnoticed(boot, state, failing_read):
    reads = iter(range(1, 10**6))
    with disk.failing_reads(state / database.FILE, lambda page: next(reads) == failing_read):
        box = boot().wait(100)
    assert (box.loaded.match, box.loaded.settings) == (PLAYED[-1], family.SETTINGS)
    assert (box.notices, box.fault) == ([], None)


def test_a_disk_that_reads_nothing_for_an_hour_is_waited_for(boot, state):
    with (
        disk.failing_reads(state / database.FILE, lambda page: True),
        disk.failing_reads(state / database.SNAPSHOT, lambda page: True),
    ):
        box = boot().wait(3600)
        assert box.fault is box.saves.save_match(NEW).fault is SaveFault.DISK_FAULT
    assert box.wait(60).fault is None
    assert records_in(state) == records_of([*PLAYED, NEW])


def test_a_misspelt_query_is_not_damage(boot, monkeypatch):
    box = boot().wait()
    monkeypatch.setattr(games, "every", lambda connection: connection.execute("SELECT nmae FROM people"))
    monkeypatch.setattr(
        games, "write", lambda connection, *_: connection.execute("UPDATE games SET ovre = 1")
    )
    assert box.saves.past() is None
    assert box.saves.save_match(NEW).fault
    assert box.wait(100).notices == []


def test_a_full_disk_is_called_full_every_time_and_is_caught_up_with_unasked(boot, state):
    box = boot().wait()
    with disk.full_disk():
        for _ in range(3):
            assert box.saves.save_match(NEW).fault is SaveFault.DISK_FULL
            box.wait(40)
        assert [game.identity for game in box.saves.listed(only_unfinished=True)] == [
            "new",
            PLAYED[-1].identity,
        ]
    box.wait(40)
    assert records_in(state) == records_of([*PLAYED, NEW])


def test_a_disk_that_is_full_at_power_on_still_offers_its_game(boot):
    with disk.full_disk():
        box = boot()
        assert (box.loaded.match, box.loaded.settings) == (PLAYED[-1], family.SETTINGS)
        assert box.saves.save_match(NEW).fault is SaveFault.DISK_FULL
    assert not box.saves.save_match(NEW).fault


def test_closing_writes_what_a_bad_disk_refused(boot, state):
    box = boot()
    with disk.full_disk():
        assert box.saves.save_match(NEW).fault
    box.close()
    assert boot().loaded.match == NEW


def test_saves_that_another_program_has_locked_are_written_later(boot, state, monkeypatch):
    monkeypatch.setattr(database, "_LOCK_PATIENCE", 0)
    box = boot()
    with closing(sqlite3.connect(state / database.FILE)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert box.saves.save_match(NEW).fault is SaveFault.BUSY
    box.wait(40)
    assert records_in(state) == records_of([*PLAYED, NEW])


def test_a_read_error_that_has_passed_gives_the_saves_back(boot, state):
    with disk.failing_reads(state / database.FILE, lambda page: True):
        box = boot()
        assert (box.fault, box.loaded.match) == (SaveFault.DISK_FAULT, None)
    box.wait()
    assert (box.fault, box.settings, box.loaded.match) == (None, family.SETTINGS, PLAYED[-1])


def test_a_rule_that_is_changed_while_the_saves_are_hidden_leaves_the_other_house_rules(boot, state):
    boot().choose(rules=Rules(target=5000, opening=0))
    with disk.failing_reads(state / database.FILE, lambda page: True):
        box = boot()
        box.choose(rules=Rules(piggyback=True))
    assert box.wait().settings.rules == boot().settings.rules == Rules(target=5000, opening=0, piggyback=True)


@pytest.mark.parametrize("version", [4, 99])
def test_a_newer_database_is_left_untouched(boot, state, version):
    family.sql(state, f"PRAGMA user_version = {version}")
    before = {path.name: path.read_bytes() for path in state.iterdir()}
    box = boot().wait(100)
    assert box.fault is box.saves.save_match(NEW).fault is SaveFault.NEWER_SAVES
    box.close()
    assert {path.name: path.read_bytes() for path in state.iterdir()} == before
