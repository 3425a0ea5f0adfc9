"""The commands read input as people save and type it, and quickly refuse what is past a stated limit."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from farklebox.config import load
from farklebox.config.keys import MOST_NAMES
from farklebox.config.text import LARGEST_RECORD, LONGEST_LINE, MOST_SEATS
from tests.support.command import FARKLEBOX, environment
from tests.support.games import FARKLE, OPEN_500, table

GAME = table("Zoë", "Юля", moves=OPEN_500)
STANDINGS = {"players": ["Zoë", "Юля"], "scores": [500, 0], "over": False, "winners": []}
SOLO = "farkle 1\nplayer Ann\n"

on_linux = pytest.mark.skipif(not Path("/proc/self/limits").exists(), reason="the caps are Linux's")


@pytest.fixture
def capped(tmp_path):
    """Run a program with 150 MB and a few seconds of processor time, where `file` holds `text`."""

    def run(line, text="", seconds=3, program=FARKLEBOX):
        (tmp_path / "file").write_text(text, encoding="utf-8")
        script = f'ulimit -v 150000 && ulimit -t {seconds} && exec "$@" {line}'
        done = subprocess.run(
            ["sh", "-c", script, "sh", *program],
            cwd=tmp_path,
            env=environment(tmp_path),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )
        return done.returncode, done.stdout, done.stderr

    return run


def assert_refused(result, words):
    status, output, errors = result
    assert (status in (1, 2), output, errors.count("\n")) == (True, "", 1), errors[-500:]
    assert words in errors and len(errors) < 400


def joins(count):
    return "".join(f"join 0 player P{number}\n" for number in range(count))


@pytest.mark.parametrize("dice", ["11156", "111 56", "1,1,1,5,6", "1, 1, 1, 5, 6,"])
def test_dice_as_people_type_them(farklebox, dice):
    clean = farklebox("score 1 1 1 5 6")
    assert clean[1].startswith("1 1 1 5 6:\n   1050  keep 1 1 1 5\n")
    assert farklebox(f"score {dice}") == farklebox("score", dice.encode()) == clean


@pytest.mark.parametrize("newline", [b"\r\n", b"\r"])
def test_any_line_ending_ends_a_roll(farklebox, newline):
    assert farklebox("score", b"2 3" + newline + b"4") == (0, "2 3: Farkle\n4: Farkle\n", "")


@pytest.mark.parametrize("command", ["score", "advise"])
def test_questions_in_utf_16_are_refused_by_name(farklebox, command):
    assert_refused(farklebox(command, "1 5".encode("utf-16")), "save the input again as UTF-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_record_from_any_editor_in_a_file_or_on_standard_input(farklebox, tmp_path, encoding):
    saved = GAME.replace("\n", "\r\n").encode(encoding)
    (tmp_path / "game").write_bytes(saved)
    status, output, _ = farklebox(f"replay {tmp_path / 'game'} - --json", saved)
    from_file, from_input = map(json.loads, output.splitlines())
    assert (status, from_file.pop("file"), from_input.pop("file")) == (0, str(tmp_path / "game"), "-")
    assert from_file.items() >= STANDINGS.items() and from_input == from_file


def test_a_mistake_on_standard_input_has_its_line(farklebox):
    assert_refused(farklebox("replay -", (GAME + "bank").encode()), "-, line 8: ")


PAST_A_LIMIT = {
    "endless roll": ("score </dev/zero", "", "limit of 1,000,000 characters"),
    "endless question": ("advise --json </dev/zero", "", "limit of 1,000,000 characters"),
    "endless record": ("replay - </dev/zero", "", "limit of 10 MB"),
    "closed to score": ("score <&-", "", "standard input is closed"),
    "closed to advise": ("advise <&-", "", "standard input is closed"),
    "closed to replay": ("replay - <&-", "", "standard input is closed"),
    "closed to import": ("import - <&-", "", "standard input is closed"),
    "closed output": ("score 1 >&-", "", "standard output is closed"),
    "long rule set": ("score 1 --rules " + "x" * 4000, "", "no rules called 'xxx"),
    "long command": ("x" * 4000, "", "invalid choice"),
    "huge argument": ("replay " + "x" * 50_000, "", "limit of 4,096 characters"),
    "input for writing only": ("score 0>file", "", "cannot read standard input"),
    "longest roll": ("score <file", "1" * LONGEST_LINE, "a roll has 1 to 6 dice"),
    "20,000 joins": (
        "replay file",
        SOLO + joins(20_000),
        f"line {MOST_SEATS + 2}: a record names at most 1,000",
    ),
    "20,000 players": ("replay file", SOLO + joins(20_000).replace("join 0 ", ""), "at most 1,000 players"),
    "huge rule": ("replay file", "farkle 1\nrule " + "x" * 999_000, "no rule called 'xxx"),
    "huge level": ("replay file", "farkle 1\ncomputer " + "x" * 999_000 + " Hal", "a computer's level"),
    "longest keep": ("replay file", SOLO + "roll 123456\nkeep " + "1" * 999_000, "cannot keep 1 1 1"),
    "10 MB of dice": (
        "replay file",
        SOLO + "roll " + "11 " * 3_300_000,
        "line 3: the line is over the limit",
    ),
    "10 MB of name": ("replay file", SOLO + "player " + "ab " * 3_300_000, "limit of 1,000,000 characters"),
    "heap of accents": ("replay file", SOLO + "player a" + "\u0301\u0323" * 10**5, "1 to 12 characters"),
}

# `sim` and `run` reserve more address space for their libraries than the cap allows, so this stands in.
LOAD_CONFIG = """
import pathlib, sys
from farklebox.config.load import ConfigError, load_config
try:
    load_config(pathlib.Path(sys.argv[1]))
except ConfigError as error:
    sys.exit(str(error))
"""
PAST_A_CONFIG_LIMIT = {
    "endless": ("/dev/zero", "", "limit of 100 KB"),
    "brackets": ("file", "a = " + "[" * 1000, "nested too deeply"),
    "braces": ("file", "a = " + "{a=" * 10_000, "nested too deeply"),
    "dotted key": ("file", "a." * 20_000 + "a = 1", "line 1: a key has over 16 dotted parts"),
    "quoted dotted table": ("file", "[" + "'a' . \"b\"." * 5000 + "a]", "over 16 dotted parts"),
    "many dotted keys": ("file", "".join(f"k{n}{'.a' * 15}=1\n" for n in range(2500)), "unknown 'k0'"),
    "digits": ("file", "[rules]\ntarget = " + "9" * 90_000, "thousands of digits"),
    "huge key": ("file", "[rules]\n" + "x" * 90_000 + " = 1", "unknown 'xxx"),
    "names": ("file", f"[game]\nnames = {list(map(str, range(MOST_NAMES + 1)))}", "more than 1,000"),
}


@pytest.mark.slow
@on_linux
@pytest.mark.parametrize(("line", "text", "words"), PAST_A_LIMIT.values(), ids=PAST_A_LIMIT)
def test_input_past_a_limit_gets_one_short_line_under_a_cap(capped, line, text, words):
    assert_refused(capped(line, text), words)


@pytest.mark.slow
@on_linux
@pytest.mark.parametrize(("path", "text", "words"), PAST_A_CONFIG_LIMIT.values(), ids=PAST_A_CONFIG_LIMIT)
def test_a_config_past_a_limit_gets_one_short_line_under_a_cap(capped, path, text, words):
    assert_refused(capped(path, text, program=(sys.executable, "-c", LOAD_CONFIG)), words)


def test_a_config_at_its_limits_is_read(tmp_path):
    text = f"[game]\nnames = {list(map(str, range(MOST_NAMES)))}\npace = 'quick'\n"
    (tmp_path / "config").write_bytes(text.ljust(load.LARGEST, "#").encode())
    assert load.load_config(tmp_path / "config").settings.pace == "quick"


@on_linux
@pytest.mark.slow
def test_a_record_at_both_its_limits_replays_under_a_cap(capped):
    text = SOLO + joins(MOST_SEATS - 1) + FARKLE * 100_000
    status, output, errors = capped("replay file --json", text.ljust(LARGEST_RECORD, "#"), seconds=60)
    assert (status, errors) == (0, "")
    assert json.loads(output)["scores"] == [0] * MOST_SEATS
