import json
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from farklebox.rules import PRESETS, Player
from farklebox.store import database
from tests.support.command import FARKLEBOX
from tests.support.games import FARKLE, OPEN_500, save_finished, table
from tests.support.rig import BANK, ROLL

GAME = table("Ann", "Bob", moves=OPEN_500)


def answers(output):
    return [json.loads(line) for line in output.splitlines()]


def test_score(farklebox):
    assert farklebox("score 5,1 2") == (
        0,
        "5 1 2:\n    150  keep 1 5\n    100  keep 1\n     50  keep 5\n",
        "",
    )
    assert answers(farklebox("score 1 1 1 --json --rules Retail")[1])[0]["keeps"][0] == {
        "dice": [1, 1, 1],
        "points": 300,
    }


def test_score_answers_a_line_a_roll_and_goes_on_after_a_bad_one(farklebox):
    status, output, errors = farklebox("score --json", b"\xef\xbb\xbf6\r\n\n2, 3\n9\xff\n5")
    six, farkle, bad, five = answers(output)
    assert (six, farkle) == ({"outcome": "single-six", "keeps": []}, {"outcome": "farkle", "keeps": []})
    assert five == {"outcome": "scores", "keeps": [{"dice": [5], "points": 50}]}
    assert (status, bad["line"], errors.count("\n")) == (1, 4, 1)


def test_replay_reads_every_file_whatever_the_others_hold(farklebox, tmp_path):
    (tmp_path / "good").write_text("\ufeff" + GAME, encoding="utf-8", newline="\r\n")
    (tmp_path / "illegal").write_text(GAME + "bank")
    (tmp_path / "latin").write_bytes(GAME.replace("Bob", "Zoë").encode("cp1252"))
    with (tmp_path / "huge").open("wb") as huge:
        huge.truncate(10_000_001)
    status, output, _ = farklebox("replay illegal latin huge missing . good --json")
    *bad, good = answers(output)
    assert good == {
        "file": "good",
        "players": ["Ann", "Bob"],
        "scores": [500, 0],
        "over": False,
        "winners": [],
    }
    assert (status, [answer["line"] for answer in bad]) == (1, [8, 3, None, None, None])
    assert "UTF-8" in bad[1]["error"] and "10 MB" in bad[2]["error"]


def test_replay_for_people(farklebox, tmp_path):
    (tmp_path / "game").write_text(
        table(Ann=0, Bob=9500, Cy=0, moves=FARKLE + OPEN_500 + "leave 2\n" + FARKLE)
    )
    assert (
        farklebox("replay game")[1]
        == "game: won by Bob\n  Bob        10000\n  Ann            0\n  Cy             0  left\n"
    )


@pytest.mark.parametrize(
    ("rule", "tallies", "stage"),
    [
        ("target 500", [500], "Bob to play in the final round"),
        ("target 500", [500, 500], "Ann to play in a play-off"),
        ("rounds 2", [0, 0], "Ann to play in round 2 of 2"),
        ("rounds 1", [0, 0], "Ann to play in a play-off"),
    ],
)
def test_replay_says_how_far_a_game_has_come(farklebox, rule, tallies, stage):
    text = f"farkle 1\nrule ties playoff\nrule {rule}\nrealdice Ann\nrealdice Bob\nfirst 0\n"
    text += "".join(f"tally {points}\n" for points in tallies)
    assert farklebox("replay -", text.encode())[1].startswith(f"-: {stage}\n")


def test_export_and_history_while_the_daemon_runs_and_after(farklebox, rig):
    name = "<b>'\";--"
    first = table(Player(name, head_start=9500), Player("Chip", "easy"), rules=PRESETS["online"])
    box = rig(first)
    box.roll("5 5 5 2 3 4")
    box.press(BANK)
    box.wait(3)
    box.press(BANK, ROLL)
    box.roll("6 1")
    for _ in range(2):
        assert farklebox("export --state-dir state") == (0, table("P1", "P2"), "")
        assert farklebox("export 1 --state-dir state")[1] == first + OPEN_500
        (history,) = answers(farklebox("history --json --state-dir state")[1])
        box.close()
    assert history["games"][0] == {
        "discarded": False,
        "number": 1,
        "players": [name, "Chip"],
        "scores": [10000, 0],
        "over": True,
        "winners": [0],
        "left": [],
    }
    assert [history["records"][0][key] for key in ("name", "games", "wins", "best_turn")] == [name, 1, 1, 500]
    assert history["faces"] == {"people": [1, 1, 1, 1, 3, 2], "computers": [1, 0, 0, 0, 0, 0]}
    assert f"1  {name} 10000, Chip 0 (won by {name})" in farklebox("history --state-dir state")[1]
    assert "lists the games" in farklebox(f"export {10**30} --state-dir state")[2]


def test_an_empty_history_creates_nothing(farklebox, tmp_path):
    assert answers(farklebox("history --json --state-dir .")[1])[0]["games"] == []
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("", "--help"),
        ("play", "invalid choice"),
        ("score 7", "1 to 6"),
        ("score 1 1 1 1 1 1 1", "1 to 6 dice"),
        ("score 1 --rules vegas", "use sheet, quick, retail"),
        ("replay", "FILE"),
        ("replay missing", "No such file"),
        ("export --state-dir .", "no game has been saved"),
        ("export --state-dir missing", "not a directory"),
        ("export --state-dir damaged", "is damaged"),
        ("history --state-dir newer", "upgrade farklebox"),
        ("sim --port 70000", "0 to 65535"),
        ("sim --config missing.toml", "No such file"),
        ("sim --state-dir /var/lib/farklebox", "the real box's saves"),
    ],
)
def test_a_mistake_is_one_line(farklebox, tmp_path, line, words):
    for name in ("damaged", "newer"):
        (tmp_path / name).mkdir()
    (tmp_path / "damaged" / database.FILE).write_text("x" * 500)
    with closing(sqlite3.connect(tmp_path / "newer" / database.FILE)) as newer:
        newer.execute("PRAGMA user_version = 99")
    status, output, errors = farklebox(line)
    assert status and not output and errors.count("\n") == 1 and words in errors


def test_errors_stay_out_of_the_answers_where_standard_error_is_closed(farklebox, monkeypatch):
    monkeypatch.setattr("sys.stderr", None)
    assert [answer["line"] for answer in answers(farklebox("score --json", b"9")[1])] == [1]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
def test_output_to_a_full_disk_is_one_line():
    with Path("/dev/full").open("w") as full:
        result = subprocess.run([*FARKLEBOX, "score", "1"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (result.returncode, result.stderr.count("\n"), "No space" in result.stderr) == (2, 1, True)


def test_a_long_name_keeps_the_columns_of_history_and_replay_in_line(farklebox, tmp_path):
    record = table(Player("Christopher", head_start=9500), "Bob", rules=PRESETS["online"]) + OPEN_500
    save_finished(tmp_path / "state", record)
    (tmp_path / "game").write_text(record)
    for command in ("history --state-dir state", "replay game"):
        lines = farklebox(command)[1].splitlines()
        rows = [line for line in lines if line.lstrip().startswith(("Name", "Christopher ", "Bob "))]
        assert len(rows) >= 2 and len(set(map(len, rows))) == 1, rows
