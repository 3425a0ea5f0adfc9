"""What the table sees of a bad disk or damaged saves, and that play goes on."""

import errno
import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from farklebox.cli import main, run
from farklebox.locale.language import CODES
from farklebox.model.saving import GameUnplayable, GameWaiting, SavesDamaged
from farklebox.model.settings import Settings
from farklebox.store import database, games
from farklebox.store.saves import MOST_FAILED_STARTS, Saves
from farklebox.store.starts import Starts
from farklebox.ui.screens.system.notice import NoticeScreen
from tests.store import disk, family
from tests.support.games import OPEN_500, table
from tests.support.rig import BANK, ROLL

TWO = table(Ann=500, Bob=0)
TURN = "roll 1 2 3 3 4 6\nkeep 1\nbank\n"


def read_only(connection):
    raise OSError(errno.EROFS, "Read-only file system")


def test_play_goes_on_while_the_disk_is_full_and_is_saved_unasked_when_there_is_room(rig):
    box = rig(TWO)
    with disk.full_disk():
        box.roll("1 2 3 3 4 6")
        box.sees("Not saved", "disk", "full")
        box.press(BANK)
        box.wait(4)
        box.sees("NOT", "SAVED")
    assert str(box.saved()) == TWO
    box.wait(31)
    assert not box.shows("SAVED")
    assert str(box.saved()) == TWO + TURN


def test_a_disk_that_is_read_only_at_boot_still_offers_its_game(rig, monkeypatch):
    box = rig(TWO + OPEN_500, on=False)
    with monkeypatch.context() as patch:
        patch.setattr(database, "transaction", read_only)
        box.switch_on()
        box.sees("Not saved", "disk", "read-only")
        box.sees_scores(Ann=1000)
        box.press(ROLL)
        box.roll("1 1 1 2 3 4")
    box.press(BANK)
    assert box.saved().replay().scores == (1000, 1000)


def test_a_state_directory_deleted_in_play_is_announced_and_the_game_goes_on(rig):
    box = rig(TWO)
    shutil.rmtree(box.state)
    box.wait(5)
    box.sees("Saves damaged", "Others may be lost.")
    box.press(ROLL)
    box.roll("1 2 3 3 4 6")
    box.press(BANK)
    assert str(box.saved()) == TWO + TURN


def test_the_panel_says_what_a_repair_kept_and_lost_and_then_goes_on_with_the_game(rig):
    box, played = rig(on=False), family.matches(5)
    family.save(box.state, played)
    family.sql(box.state, "UPDATE games SET record = 'x' WHERE number < 3")
    box.switch_on()
    box.wait(3)
    box.sees("Saves damaged", "Kept 3 games.", "Kept 6 names.", "Others may be lost.")
    box.press(ROLL)
    box.sees("Play on?")
    assert box.inside.match == played[-1]


def test_an_emptied_file_is_announced(rig):
    box = rig(TWO)
    box.close()
    (box.state / database.FILE).write_bytes(b"")
    box.switch_on()
    box.wait(1)
    box.sees("Saves damaged", "Kept 1 game.", "Kept 0 names.", "The last game may be")


def test_a_repair_does_not_hold_up_a_game(rig):
    box, played = rig(on=False), family.matches(5)
    family.save(box.state, played, with_snapshot=True)
    family.alter(box.state / database.FILE, family.zeroed, 1)
    box.clock.stalled.add("maintenance")
    box.switch_on()
    box.press(ROLL)
    box.roll("6 1")
    box.wait(5)
    box.roll("1 2 3 3 4 6")
    box.wait(5)
    box.sees_dice("<1> 2 3 3 4 6")
    box.clock.stalled.clear()
    box.wait(3)
    box.sees("Kept 4 games.", "Kept 6 names.")
    assert str(box.saved()) == table("P1", "P2", moves="roll 1 2 3 3 4 6\n")


def test_a_saved_game_that_breaks_the_rules_is_kept_but_not_offered(rig):
    box = rig(TWO + OPEN_500, on=False)
    with database.opened(box.state / database.FILE) as connection:
        game = games.latest(connection)
        games.write(connection, replace(game, record=game.record + "bank\n"))
    box.switch_on()
    box.sees("Sorry")
    box.press(ROLL)
    box.pull_the_plug()
    box.sees("START")
    assert family.records_in(box.state) == {1: TWO + OPEN_500 + "bank\n"}


def test_a_game_that_kills_the_process_is_in_the_end_not_offered(rig, monkeypatch):
    def killed(*_):
        raise MemoryError

    box = rig(TWO, on=False)
    monkeypatch.setattr("farklebox.model.match.Match.of", killed)
    for _ in range(MOST_FAILED_STARTS):
        with pytest.raises(MemoryError), closing(Saves(box.state)) as saves:
            saves.load(Settings(), Starts(box.state).begin())
    box.switch_on()
    box.sees("The box kept failing to")
    assert str(box.saved()) == TWO


def test_a_fault_at_the_start_is_shown_on_the_panel_as_it_was_chosen_on_the_box(rig, monkeypatch):
    box = rig(on=False, driver="sh1106", rotation=180)
    (config := box.state / "config.toml").write_text("[panel]\nbrightnes = 5")
    panels, connection = [], run.Connection
    monkeypatch.setattr(
        run, "Connection", lambda panel, *rest: panels.append(panel) or connection(panel, *rest)
    )
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr(run, "ThreadClock", lambda: box.clock)
    assert main(["run", "--config", str(config), "--state-dir", str(box.state)]) == 2
    assert [(panel.driver, panel.rotation) for panel in panels] == [("sh1106", 180)]


@pytest.mark.parametrize(
    "notice",
    [
        GameUnplayable(),
        GameWaiting(),
        SavesDamaged(),
        SavesDamaged(99999, 999),
        SavesDamaged(99999, 999, True),
    ],
    ids=repr,
)
def test_each_notice_fits_the_panel_in_every_language(rig, notice):
    box = rig(languages=CODES)
    box.audit.draw(NoticeScreen(notice), box.inside)
    assert not box.audit.faults
