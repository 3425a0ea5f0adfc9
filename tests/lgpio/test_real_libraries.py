"""The unmodified commands on the real lgpio, smbus2 and spidev, over the faked devices of board.py."""

import runpy
import shutil
import signal
import time
from contextlib import ExitStack
from importlib.util import find_spec
from statistics import median

import pytest

from tests.lgpio.beeps import WRITTEN_LENGTH, beep_lengths
from tests.lgpio.board import BANK, BUZZER, KEEP, MODELS, ROLL, Board, build_shim
from tests.support import eyes
from tests.support.command import ROOT

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not (find_spec("lgpio") and find_spec("spidev") and shutil.which("cc")),
        reason="needs lgpio, spidev and a C compiler, on Linux with Python 3.11 or 3.12",
    ),
]


@pytest.fixture(scope="module")
def shim(tmp_path_factory):
    return build_shim(tmp_path_factory.mktemp("shim"))


@pytest.fixture
def make_board(shim):
    with ExitStack() as boards:
        yield lambda *args, **options: boards.enter_context(Board(shim, *args, **options))


def roll_until_a_move_is_saved(board, pin=ROLL):
    def rolled():
        time.sleep(0.5)
        board.tap(pin)
        return any(level for _, level in board.writes(BUZZER)) and "\nroll" in board.output("export")

    board.wait_until(rolled)


def stop(board, daemon):
    """Stop the daemon as systemd does, check how it leaves the box, and return what it logged."""
    daemon.send_signal(signal.SIGTERM)
    log = daemon.communicate(timeout=60)[1].decode()
    assert (daemon.returncode, board.bus.panel.lit, board.level(BUZZER)) == (0, False, 0), log
    return log


@pytest.mark.parametrize("model", MODELS)
def test_a_game_starts_with_sound_on_every_model(make_board, model):
    board = make_board(model)
    with board.farklebox("run") as daemon:
        board.wait_for("START")
        roll_until_a_move_is_saved(board)
        assert stop(board, daemon) == ""


@pytest.mark.parametrize(
    ("name", "parts", "turned", "pins"),
    [
        ("adafruit-bonnet", {}, 0, (4, 5, 6)),
        ("waveshare-hat", {"driver": "sh1106", "interface": "spi"}, 180, (21, 20, 16)),
    ],
)
def test_a_ready_made_board_plays_with_the_config_that_the_installer_writes(
    make_board, name, parts, turned, pins
):
    board, (roll, keep, bank) = make_board("Zero", **parts), pins
    (board.root / "config.toml").write_text("")
    runpy.run_path(str(ROOT / "systemd/fit_config.py"))["fit"](board.root / "config.toml", board=name)

    def wait_for(text):
        board.wait_until(lambda: eyes.find(board.picture().rotate(turned), text))
        time.sleep(0.6)

    with board.farklebox("run") as daemon:
        wait_for("START")
        board.hold(keep)
        wait_for("Play the box")
        board.hold(keep, down=False)
        board.tap(bank)
        wait_for("START")
        roll_until_a_move_is_saved(board, roll)
        assert stop(board, daemon) == ""


@pytest.mark.parametrize(("model", "pin"), [("Zero", ROLL), ("Pi 4", KEEP), ("Pi 5, chip 15", BANK)])
def test_a_button_held_at_power_on_opens_the_self_test(make_board, model, pin):
    board = make_board(model, driver="sh1106")
    board.hold(pin)
    with board.farklebox("run") as daemon:
        board.wait_for("Let go for the self-test")
        board.hold(pin, down=False)
        board.wait_for("Self-test")
        assert stop(board, daemon) == ""


def test_an_spi_panel_is_reset_and_then_played_on(make_board):
    board = make_board("Pi 5, chip 0", driver="ssd1309", interface="spi")
    assert "/dev/spidev0.0 is on" in board.output("doctor")
    with board.farklebox("run") as daemon:
        board.wait_for("START")
        assert [level for _, level in board.writes(25)][-3:] == [1, 0, 1]
        assert board.spi_hertz == 8_000_000
        roll_until_a_move_is_saved(board)
        assert stop(board, daemon) == ""


def test_a_brown_out_is_read_from_the_status_byte(make_board):
    board = make_board()
    with board.farklebox("run") as daemon:
        board.wait_for("START")
        time.sleep(0.5)
        board.lose_panel_power()
        board.tap(ROLL)
        board.wait_for("START")
        assert "the panel lost power" in stop(board, daemon)
    assert "no game has been saved" in board.output("export")


def test_a_second_daemon_and_doctor_find_the_pins_busy_and_then_free(make_board):
    board = make_board("Pi 5, chip 15")
    with board.farklebox("run") as daemon:
        board.wait_for("START")
        (line,) = board.output("run").splitlines()
        assert "GPIO17 is busy: the service is running" in line
        assert "GPIO17 is busy" in board.output("doctor")
        board.wait_for("START")
        assert stop(board, daemon) == ""
    board.hold(KEEP)
    report = board.output("doctor")
    for fact in ("gpiochip15", "ROLL on GPIO17 is up", "KEEP on GPIO27 is stuck", "answers at 0x3C"):
        assert fact in report


def test_keep_s_beep_is_not_cut_short(make_board):
    """Without the lead-in, the median is about 10 ms short. A busy PC can shift single beeps either way."""
    board = make_board()
    assert median(beep_lengths(board, 15)) > WRITTEN_LENGTH - 0.003
    assert board.level(BUZZER) == 0
