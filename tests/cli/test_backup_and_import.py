"""A family moves to a new card, or brings back games from old files."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from farklebox.model.match import Match, Status
from farklebox.model.roster import Member, Roster
from farklebox.model.settings import Settings
from farklebox.rules import PRESETS, Player, Record
from farklebox.store import database, files, games, reader
from tests.store import disk, family
from tests.store.family import (
    SCHEMA_1,
    Boot,
    alter,
    careers_in,
    games_in,
    match,
    person,
    records_in,
    records_of,
    save_on_box,
)
from tests.support.games import FARKLE, OPEN_500, table
from tests.support.rig import BANK
from tests.support.spectator import Spectator

PLAYED = family.matches(4)
OLD, NEW = Path("old"), Path("new")
BACKUP, IMPORT = "backup family.backup --state-dir old", "import family.backup --state-dir new"


def loaded(directory):
    with closing(Boot.of(directory)) as box:
        assert box.wait().notices == []
        return box.loaded


def test_a_family_moves_to_a_new_card_and_importing_twice_adds_nothing(farklebox):
    family.save(OLD, PLAYED)
    assert farklebox(BACKUP) == (0, "family.backup: 4 games, 6 names and the settings\n", "")
    assert sorted(path.name for path in Path().iterdir()) == ["family.backup", "old"]
    assert farklebox(IMPORT)[1].startswith("family.backup: added games 1 to 4; 6 new names")
    assert farklebox(IMPORT) == (0, "family.backup: added no game; 4 games already there\n", "")
    assert farklebox("history --json --state-dir new") == farklebox("history --json --state-dir old")
    assert loaded(NEW) == loaded(OLD)


def test_real_dice_rounds_and_every_setting_but_the_panel_s_and_the_radio_s_are_carried(farklebox):
    opa = Member("opa", Player("Opa", real_dice=True))
    moves = "first 0\ntally 650 2\njoin 2 realdice Cy\nroll 2 2 3 4 6 6\ntally 0\ntally 300\n"
    record = table(opa.player, "Ann", rules=PRESETS["ten"]).replace("rolloff 6 1\n", moves)
    game = Match.of(Record.parse(record), "game", ("opa", "ann", "cy"))
    switches = {name: not value for name, value in vars(Settings()).items() if isinstance(value, bool)}
    panel = {"driver": "sh1106", "rotation": 180, "brightness": 30}
    chosen = (
        switches | panel | {"rules": PRESETS["ten"], "preset": "ten", "pace": "instant", "language": "ru"}
    )
    chosen["roster"] = Roster((opa,), (person("cy", "Cy"), person("ann", "Ann", removed=True)))
    assert set(chosen) == set(vars(Settings())), "give each new setting a value here"
    save_on_box(OLD, game, **chosen)
    farklebox(BACKUP)
    farklebox(IMPORT)
    carried = {name: value for name, value in chosen.items() if name not in (*panel, "own_wifi")}
    assert vars(loaded(NEW).settings) == vars(Settings(**carried))
    assert loaded(NEW).match == game
    assert json.loads(farklebox("history --json --state-dir new")[1])["faces"]["people"] == [0, 2, 1, 1, 0, 2]


def test_both_work_while_the_daemon_plays_and_its_game_stays_on_the_table(farklebox, rig):
    family.save(OLD, PLAYED)
    box = rig(table(Ann=500, Bob=0))
    box.roll("1 2 3 3 4 6")
    assert farklebox("backup running.backup --state-dir state")[0] == 0
    farklebox(BACKUP)
    assert farklebox("import family.backup --state-dir state")[0] == 0
    assert box.saved() == box.inside.match.record
    box.press(BANK)
    assert list(records_in(box.state).values()) == [
        str(box.inside.match.record),
        *records_of(PLAYED).values(),
    ]
    farklebox("import running.backup --state-dir new")
    assert records_in(NEW)[1].endswith("roll 1 2 3 3 4 6\n")


@pytest.mark.parametrize("order", [("early", "late"), ("late", "early")])
@pytest.mark.parametrize(
    ("player", "early", "late"),
    [
        (Player("Ann"), OPEN_500, OPEN_500 + FARKLE),
        (Player("Ann"), OPEN_500, "roll 5 5 5 2 3 4\nkeep 5\nroll 2 2 3 4 6\n"),
        (Player("Ann", real_dice=True), "tally 500\ntally 100\n", "tally 500\ntally 1000\ntally 0\n"),
    ],
    ids=["played on", "a bank undone", "a tally undone"],
)
def test_two_backups_of_one_game_give_its_later_state(farklebox, order, player, early, late):
    for name, moves in (("early", early), ("late", late)):
        save_on_box(OLD, match(player, moves=moves))
        farklebox(f"backup {name} --state-dir old")
    assert farklebox(f"import {order[0]} {order[1]} --state-dir new")[0] == 0
    assert records_in(NEW) == records_in(OLD) == {1: table(player, moves=late)}


@pytest.mark.parametrize("order", ["early late", "late early"])
def test_a_later_backup_brings_a_bank_that_no_roll_has_followed(farklebox, order):
    for name, moves in (("early", "roll 5 5 5 2 3 4\n"), ("late", OPEN_500)):
        save_on_box(OLD, match("Ann", moves=moves))
        farklebox(f"backup {name} --state-dir old")
    farklebox(f"import {order} --state-dir new")
    assert records_in(NEW) == {1: table("Ann", moves=OPEN_500)}


@pytest.mark.parametrize("identity", ["opa", "name:opa"], ids=["typed on the box", "from the config"])
@pytest.mark.parametrize("more", [FARKLE, ""], ids=["played on", "only named"])
def test_a_guest_who_was_named_between_two_backups_keeps_their_games(farklebox, identity, more):
    save_on_box(OLD, match("P1", "P2", moves=OPEN_500))
    farklebox("backup early --state-dir old")
    named = match("Opa", "P2", moves=OPEN_500 + more, people=(identity, "guest:2"))
    won = match(Opa=9500, P2=0, moves=OPEN_500 + FARKLE, people=(identity, "guest:2"), identity="won")
    save_on_box(OLD, named, won, roster=Roster((person(identity, "Opa"),)))
    farklebox("backup late --state-dir old")
    farklebox("import early late --state-dir new")
    assert careers_in(NEW) == [("Opa", "", 1, 1), ("P2", "", 1, 0)]
    with files.reading(NEW) as connection:
        assert [game.seats[0].person for game in games.every(connection)] == [identity, identity]


def test_a_record_is_known_by_moves_that_an_earlier_file_of_the_same_command_brought(farklebox):
    for name, turns in (("early", 1), ("late", 5)):
        save_on_box(OLD, match("Ann", moves=OPEN_500 * turns))
        farklebox(f"backup {name} --state-dir old")
    Path("record").write_text(table("Ann", moves=OPEN_500 * 5))
    farklebox("import early late record --state-dir new")
    assert records_in(NEW) == records_in(OLD)


def test_what_was_chosen_on_the_new_card_stays_and_a_name_typed_there_is_the_same_person(farklebox):
    def won_by(identity):
        return match(Ann=9500, P2=0, moves=OPEN_500 + FARKLE, identity=identity, people=(identity, "guest:2"))

    save_on_box(OLD, won_by("there"), roster=Roster((person("there", "Ann"),)), pace="quick", coach=True)
    save_on_box(NEW, won_by("here"), roster=Roster((person("here", "ANN"),)), pace="instant")
    farklebox(BACKUP)
    farklebox(IMPORT)
    settings = loaded(NEW).settings
    assert (settings.pace, settings.coach, settings.roster.listed) == (
        "instant",
        True,
        (person("here", "Ann"),),
    )


def test_an_old_backup_undoes_no_rename_and_no_removal(farklebox):
    family.save(OLD, PLAYED)
    farklebox(BACKUP)
    save_on_box(OLD, roster=family.SETTINGS.roster.removing("name:dad").renaming("name:opa", "Dad"))
    before = loaded(OLD), careers_in(OLD)
    assert farklebox("import family.backup --state-dir old")[0] == 0
    assert (loaded(OLD), careers_in(OLD)) == before


def test_records_are_added_once_and_their_players_are_known_by_name(farklebox):
    save_on_box(NEW, roster=Roster((person("ann", "Ann"),)))
    Path("won").write_text(table(ann=9500, Zoë=0, moves=OPEN_500 + FARKLE), "utf-16", newline="\r\n")
    unfinished = table("Ann", moves=OPEN_500).encode()
    status, output, _ = farklebox("import won - won --state-dir new", unfinished)
    assert (status, output.splitlines()) == (
        0,
        [
            "won: added game 1; 1 new name",
            "  took its ann for this box's Ann",
            "-: added game 2",
            "  took its Ann for this box's Ann",
            "won: added no game; 1 game already there",
        ],
    )
    assert careers_in(NEW) == [("Ann", "", 1, 1), ("Zoë", "", 1, 0)]
    with closing(Boot.of(NEW)) as box:
        assert (box.loaded.match, box.saves.listed(only_unfinished=True)[0].scores) == (None, (500,))


def test_a_game_s_own_export_is_not_added_again(farklebox):
    family.save(OLD, PLAYED)
    for number in (1, 4):
        record = farklebox(f"export {number} --state-dir old")[1].encode()
        assert "already there" in farklebox("import - --state-dir old", record)[1]


@pytest.mark.parametrize("saves", ["saves", "saves-unplugged"])
def test_a_file_that_the_first_release_set_aside_gives_back_its_games(farklebox, saves):
    shutil.copytree(SCHEMA_1 / saves, OLD)
    shutil.copytree(SCHEMA_1 / saves, "whole")
    page = family.root_page(Path("whole"), "seats")
    alter(OLD / database.FILE, family.zeroed, page)
    for path in list(OLD.iterdir()):
        path.rename(path.name.replace("farklebox", "damaged-1"))
    before = Path("damaged-1.db").read_bytes()
    assert "added games 1 to 10" in farklebox("import damaged-1.db --state-dir new")[1]
    assert "10 games already there" in farklebox("import damaged-1.db --state-dir new")[1]
    assert games_in(NEW) == games_in(Path("whole"))
    assert reader.saved_settings(NEW, Settings()) == reader.saved_settings(Path("whole"), Settings())
    assert Path("damaged-1.db").read_bytes() == before


def test_saves_of_the_first_release_are_backed_up_unchanged(farklebox):
    shutil.copytree(SCHEMA_1 / "saves", OLD)
    farklebox(BACKUP)
    farklebox(IMPORT)
    assert (OLD / database.FILE).read_bytes() == (SCHEMA_1 / "saves" / database.FILE).read_bytes()
    assert farklebox("history --state-dir new") == farklebox("history --state-dir old")


@pytest.mark.parametrize("damage", ["cut short", "a page zeroed", "a die changed"])
def test_a_damaged_backup_adds_nothing_unless_salvage_is_asked_for(farklebox, damage):
    family.save(OLD, PLAYED)
    farklebox(BACKUP)
    changes = {
        "cut short": lambda contents: contents[:-4096],
        "a page zeroed": lambda contents: family.zeroed(contents, len(contents) // 4096),
        "a die changed": lambda contents: contents.replace(b"keep 5", b"keep 1", 1),
    }
    alter(Path("family.backup"), changes[damage])
    status, output, errors = farklebox(IMPORT)
    assert (status, output, NEW.exists()) == (1, "", False) and "--salvage" in errors
    assert "some of the file could not be read" in farklebox(f"{IMPORT} --salvage")[1]
    assert set(records_in(NEW).values()) & set(records_of(PLAYED).values())


def test_an_import_that_fails_part_way_adds_nothing(farklebox, monkeypatch):
    family.save(OLD, PLAYED)
    farklebox(BACKUP)
    write = games.write

    def until_full(connection, game, *old):
        if game.number == 3:
            raise OSError(28, "No space left on device")
        write(connection, game, *old)

    monkeypatch.setattr(games, "write", until_full)
    assert "free some space" in farklebox(IMPORT)[2]
    assert (records_in(NEW), loaded(NEW).settings) == ({}, Settings())


def test_a_bad_file_does_not_stop_the_others(farklebox, monkeypatch):
    monkeypatch.setattr("farklebox.cli.import_.LARGEST_SAVES", 10**6)
    Path("illegal").write_text(table("Ann", moves=OPEN_500 + "bank\n"))
    Path("photo").write_bytes(b"\xff\xd8" * 5000)
    Path("huge").write_bytes(b"SQLite format 3\0" + b"\xff" * 10**6)
    Path("empty").touch()
    Path("loop").symlink_to("loop")
    Path("good").write_text(table("Bob"))
    with closing(sqlite3.connect("other")) as other:
        other.execute("CREATE TABLE songs (title)")
    files = "illegal photo huge empty other missing . loop good"
    status, output, errors = farklebox(f"import {files} --state-dir new")
    assert (status, records_in(NEW)) == (1, {1: table("Bob")}) and output.startswith("good: added game 1")
    reasons = (
        "line 6",
        "the right file",
        "limit of 1 MB",
        "farkle 1",
        "no saves",
        "No such file",
        "directory",
    )
    for reason, line in zip((*reasons, "symbolic links"), errors.splitlines(), strict=True):
        assert reason in line


@pytest.mark.parametrize(
    ("target", "words"),
    [
        ("letter.txt", "not a backup"),
        ("old/farklebox.db", "not a backup"),
        ("old/farklebox.db-wal", "part of the saves"),
        ("old/snapshot.db", "part of the saves"),
        ("old", "not a backup"),
        ("-", "name a file"),
        ("nowhere/backup", "No such file"),
    ],
)
def test_backup_overwrites_nothing_but_an_earlier_backup(farklebox, target, words):
    save_on_box(OLD, replace(PLAYED[0], status=Status.CLOSED))
    Path("letter.txt").write_text("Dear Ann")
    status, _, errors = farklebox(f"backup {target} --state-dir old")
    assert (status, errors.count("\n")) == (2, 1) and words in errors
    assert (Path("letter.txt").read_text(), len(records_in(OLD))) == ("Dear Ann", 1)
    assert farklebox(BACKUP)[0] == farklebox(BACKUP)[0] == 0


@pytest.mark.parametrize("fault", ["full disk", "damaged saves"])
def test_a_backup_that_fails_leaves_the_earlier_one(farklebox, fault):
    family.save(OLD, PLAYED)
    farklebox(BACKUP)
    earlier = Path("family.backup").read_bytes()
    if fault == "full disk":
        with closing(Boot.of(OLD)), disk.full_disk():
            assert "free some space" in farklebox(BACKUP)[2]
    else:
        family.sql(OLD, "UPDATE games SET record = '' WHERE number = 2")
        assert "is damaged" in farklebox(BACKUP)[2]
    assert {path.name: path.read_bytes() for path in Path().glob("family*")} == {"family.backup": earlier}


def test_a_backup_that_is_given_as_a_record_is_named_for_what_it_is(farklebox):
    save_on_box(OLD, pace="quick")
    farklebox(BACKUP)
    for line in ("replay family.backup", "import - --state-dir new"):
        assert "give `farklebox import` its name" in farklebox(line, Path("family.backup").read_bytes())[2]


def test_history_marks_who_left(farklebox):
    save_on_box(OLD, match(Ann=9000, Bob=0, moves="leave 0\n" + OPEN_500))
    assert "Ann 9000 (left), Bob 500" in farklebox("history --state-dir old")[1]
    assert json.loads(farklebox("history --json --state-dir old")[1])["games"][0]["left"] == [0]


@pytest.mark.parametrize("own_games", [[], [match("Cy", moves=OPEN_500, identity="own")]])
def test_a_new_card_does_not_replace_a_backup_until_it_has_its_games(farklebox, own_games):
    family.save(OLD, PLAYED)
    save_on_box(NEW, *own_games)
    farklebox(BACKUP)
    earlier = Path("family.backup").read_bytes()
    status, _, errors = farklebox("backup family.backup --state-dir new")
    assert status == 2 and "these saves lack: 4 games" in errors and "farklebox import" in errors
    assert {path.name: path.read_bytes() for path in Path().glob("family*")} == {"family.backup": earlier}
    farklebox("import - --state-dir new", farklebox("export 1 --state-dir old")[1].encode())
    farklebox(IMPORT)
    assert farklebox("backup family.backup --state-dir new")[0] == 0


def test_a_backup_with_the_only_whole_copy_of_a_game_is_kept_and_mends_it(farklebox):
    family.save(OLD, PLAYED)
    farklebox(BACKUP)
    family.sql(OLD, "UPDATE games SET record = '' WHERE number = 2")
    with closing(Boot.of(OLD)) as box:
        assert box.wait().notices[0].games == 3
    status, _, errors = farklebox(BACKUP)
    assert status == 2 and "these saves lack: 1 game" in errors
    assert "added game" in farklebox("import family.backup --state-dir old")[1]
    assert (set(records_in(OLD).values()), farklebox(BACKUP)[0]) == (set(records_of(PLAYED).values()), 0)


@pytest.mark.parametrize(
    "game", [match("Ann", moves=OPEN_500), match(Player("Ann", real_dice=True), moves="tally 500\n")]
)
def test_a_backup_is_repeated_after_an_undo(farklebox, game):
    save_on_box(OLD, game)
    farklebox(BACKUP)
    save_on_box(OLD, game.undone()[0])
    assert farklebox(BACKUP)[0] == 0


def test_a_backup_that_cannot_be_read_is_not_replaced(farklebox):
    family.save(OLD, PLAYED)
    farklebox(BACKUP)
    alter(Path("family.backup"), lambda contents: contents[:5000])
    status, _, errors = farklebox(BACKUP)
    assert (status, Path("family.backup").stat().st_size) == (2, 5000) and "name a new file" in errors


def test_a_backup_is_repeated_after_a_migration_and_a_discard(farklebox):
    shutil.copytree(SCHEMA_1 / "saves", OLD)
    assert farklebox(BACKUP)[0] == farklebox(BACKUP)[0] == 0
    with closing(Boot.of(OLD)) as box:
        assert farklebox(BACKUP)[0] == 0
        box.wait().saves.discard(box.loaded.match.identity)
    assert farklebox(BACKUP)[0] == 0


@pytest.mark.parametrize("names", ["old", "old/farklebox.db old/farklebox.db-wal"])
def test_a_state_directory_is_imported_by_its_name_or_by_all_its_files(farklebox, names):
    shutil.copytree(SCHEMA_1 / "saves-unplugged", OLD)
    status, output, errors = farklebox(f"import {names} --state-dir new")
    assert (status, errors) == (0, "") and "added games 1 to 10" in output
    assert records_in(NEW) == records_in(OLD)
    assert "the saves themselves" in farklebox("import new --state-dir new")[2]


def test_a_log_that_is_given_alone_points_to_its_database(farklebox):
    shutil.copytree(SCHEMA_1 / "saves-unplugged", OLD)
    status, _, errors = farklebox("import old/farklebox.db-wal --state-dir new")
    assert status == 1 and "import old/farklebox.db," in errors and "UTF-8" not in errors


def test_a_running_box_takes_up_later_moves_of_the_game_on_its_table(farklebox, rig):
    box, longer = rig(table("Ann", "Bob", moves=OPEN_500 * 8)), table("Ann", "Bob", moves=OPEN_500 * 11)
    assert "took a newer copy of game 1" in farklebox("import - --state-dir state", longer.encode())[1]
    box.wait(3)
    box.sees("Play on?")
    box.sees_scores(Ann=3000, Bob=2500)
    assert records_in(box.state) == {1: longer}


def test_a_running_box_and_its_scoreboard_show_an_import(farklebox, rig):
    family.save(OLD, PLAYED)
    farklebox(BACKUP)
    box = rig(scoreboard=True)
    page = Spectator(box)
    farklebox("import family.backup --state-dir state")
    box.wait(3)
    box.sees("Play on?")
    page.sees(scores=list(PLAYED[-1].game.scores))
    assert (box.inside.settings.pace, box.inside.settings.roster) == ("quick", family.SETTINGS.roster)


def test_an_imported_game_is_not_the_last_game_of_a_box_that_has_played(farklebox):
    family.save(OLD, PLAYED)
    save_on_box(NEW, won := match(Cy=9500, Di=0, moves=OPEN_500 + FARKLE, status=Status.CLOSED))
    farklebox(BACKUP)
    farklebox(IMPORT)
    with closing(Boot.of(NEW)) as box:
        assert (box.loaded.match, box.saves.last_finished()) == (None, won)
        assert [seat.name for seat in box.saves.past().last_game.seats] == ["Cy", "Di"]


def test_a_game_that_an_import_has_extended_is_put_aside_once_and_resumes_at_the_later_move(farklebox):
    save_on_box(OLD, match("Ann", "Bob", moves=OPEN_500 * 8))
    longer = table("Ann", "Bob", moves=OPEN_500 * 11)
    with closing(Boot.of(OLD)) as box:
        farklebox("import - --state-dir old", longer.encode())
        box.saves.save_match(replace(box.loaded.match, status=Status.ASIDE))
        (listed,) = box.saves.listed(only_unfinished=True)
        assert str(box.saves.game(listed.identity).record) == longer
    assert records_in(OLD) == {1: longer}


def test_a_box_that_plays_on_from_before_an_import_keeps_both_games(farklebox, rig):
    earlier, longer = (table("Ann", "Bob", moves=OPEN_500 * turns) for turns in (8, 11))
    box = rig(earlier)
    box.clock.stalled.add("maintenance")
    farklebox("import - --state-dir state", longer.encode())
    box.roll("1 2 3 3 4 6")
    assert records_in(box.state) == {1: earlier + "roll 1 2 3 3 4 6\n", 2: longer}


@pytest.mark.parametrize("name", ["Ann", "Anna"], ids=["same name", "renamed"])
@pytest.mark.parametrize("turns", [4, 7, 10])
def test_a_record_of_a_short_or_renamed_game_is_known_again(farklebox, name, turns):
    roster = Roster((person("ann", name), person("bob", "Bob")))
    save_on_box(OLD, match(name, "Bob", moves=OPEN_500 * 7, people=("ann", "bob")), roster=roster)
    record = table("Ann", "Bob", moves=OPEN_500 * turns).encode()
    assert farklebox("import - --state-dir old", record)[1].startswith("-: added no game")
    (game,) = json.loads(farklebox("history --json --state-dir old")[1])["games"]
    assert (game["players"], sum(game["scores"])) == ([name, "Bob"], 500 * max(turns, 7))
    assert loaded(OLD).settings.roster == roster


@pytest.mark.parametrize("moves", [OPEN_500, OPEN_500 * 5 + FARKLE], ids=["too short to tell", "other dice"])
def test_a_record_that_only_begins_like_a_saved_game_is_added(farklebox, moves):
    save_on_box(OLD, match("Ann", "Bob", moves=OPEN_500 * 7))
    record = table("Cy", "Bob", moves=moves).encode()
    assert farklebox("import - --state-dir old", record)[1].startswith("-: added game 2")


def test_history_tells_a_discarded_game_from_one_that_can_be_taken_up(farklebox):
    shutil.copytree(SCHEMA_1 / "saves", OLD)
    save_on_box(OLD, match("Cy", identity="dropped"), match("Di", identity="kept"))
    with closing(Boot.of(OLD)) as box:
        box.saves.discard("dropped")
    text = farklebox("history --state-dir old")[1]
    assert "Cy 0 (discarded)" in text and "Di 0 (unfinished)" in text
    listed = json.loads(farklebox("history --json --state-dir old")[1])["games"]
    assert [game["number"] for game in listed if game["discarded"]] == [8, 11]


def test_a_lone_bad_file_gives_status_1(farklebox):
    Path("bad").write_text("Dear Ann")
    assert farklebox("import bad --state-dir new")[0] == farklebox("replay bad")[0] == 1
