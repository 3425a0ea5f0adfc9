"""Whatever the server does with its socket, the game goes on."""

import subprocess
import sys
from contextlib import closing

import pytest

from farklebox.config.paths import BOX_RUNTIME, BOX_STATE, runtime_directory
from farklebox.drivers import scoreboard_socket
from farklebox.drivers.scoreboard_socket import LONGEST_LINE, MOST_SERVERS, SOCKET_NAME
from tests.support.command import ROOT
from tests.support.games import table
from tests.support.rig import BANK, KEEP, Rig
from tests.support.spectator import Spectator

ROLLED = table(Ann=500, Bob=500, moves="roll 1 5 2 3 4 4\n")


@pytest.mark.slow
def test_a_server_that_does_not_read_holds_nothing_up_and_then_gets_the_newest_view(rig):
    box = rig(table(**{f"Player{n}": 500 for n in range(99)}, moves="roll 1 5 2 3 4 4\n"))
    sleeper, page = Spectator(box), Spectator(box)
    for _ in range(150):
        box.press(KEEP)
        page.heard("view")
    box.press(BANK)
    assert box.saved().replay().seat == 1
    sleeper.heard("view")
    box.wait(0.2)
    assert sleeper.view == page.view and page.view["seat"] == 1
    assert len(sleeper.heard("view")) < 150 < len(page.heard("view"))


@pytest.mark.parametrize(
    "said",
    [
        b"not JSON\n",
        b"\xff\n",
        b"[" * 5000 + b"\n",
        b"x" * LONGEST_LINE,
        b'{"press": "bank"}\n',
        b'{"address": "http://elsewhere.example/"}\n',
        b'{"number": 1, "code": "123456", "wish": {"names": ["Ann", 7]}}\n',
        b'{"number": 1, "code": "123456", "wish": {"names": ["Ann", "ANN"]}}\n',
        b'{"number": 1, "code": "123456", "wish": {"names": ["Just too long"]}}\n',
        b'{"number": 1, "code": "123456", "wish": {"network": "Home", "password": "two\\nlines"}}\n',
        b'{"number": 1, "code": "123456", "wish": "forget"}\n',
    ],
    ids=lambda said: repr(said[:60]),
)
def test_a_server_that_talks_nonsense_is_hung_up_on(rig, said):
    box = rig(ROLLED)
    page = Spectator(box)
    page.socket.sendall(said)
    box.wait(0.3)
    page.heard("view")
    assert page.hung_up
    box.sees_dice("<1> <5> 2 3 4 4")
    Spectator(box).sees(scores=[500, 500], seat=0)


def test_a_server_that_never_stops_talking_is_heard_ten_times_a_second(rig):
    box = rig(ROLLED)
    page = Spectator(box)
    for number in range(100):
        page.send({"number": number, "code": "123456", "wish": {"names": ["Eve"]}})
    box.wait(1)
    assert 9 <= len(page.heard("answer")) <= 11


def test_one_server_too_many_is_turned_away(rig):
    box = rig(ROLLED)
    pages = [Spectator(box) for _ in range(MOST_SERVERS + 1)]
    assert [bool(page.heard("view")) for page in pages] == [True] * MOST_SERVERS + [False]
    assert pages[-1].hung_up


def test_a_view_that_fails_is_logged_and_the_game_goes_on(rig, monkeypatch):
    box = rig(ROLLED)
    page = Spectator(box)
    with monkeypatch.context() as patch:
        patch.setattr("farklebox.ui.router.table_view.table_view", lambda *_: 1 / 0)
        box.press(KEEP)
    box.sees_dice("[1] [5] 2 3 4 4")
    assert "ZeroDivisionError" in box.errors.seen[0]
    box.errors.seen.clear()
    box.press(BANK)
    page.sees(scores=[650, 500])


def test_saves_in_a_deep_directory_have_a_scoreboard_too(tmp_path, monkeypatch):
    with closing(Rig(tmp_path / ("deep" * 40), monkeypatch, ROLLED)) as box:
        Spectator(box).sees(players=["Ann", "Bob"])
    assert not (box.state / SOCKET_NAME).exists()


def test_the_box_plays_where_no_socket_can_be_made(rig, monkeypatch):
    box = rig(ROLLED, on=False)
    (box.state / SOCKET_NAME).mkdir()
    box.switch_on()
    box.sees("Play on?")
    box.close()
    monkeypatch.delattr(scoreboard_socket.socket, "AF_UNIX")
    box.switch_on()
    box.sees("Play on?")


def test_the_units_and_the_daemon_mean_the_same_files():
    assert runtime_directory(BOX_STATE) == BOX_RUNTIME
    assert f"\nRuntimeDirectory={BOX_RUNTIME.name}\n" in (ROOT / "systemd/farklebox.service").read_text()
    switch = BOX_RUNTIME / scoreboard_socket.SWITCH_NAME
    assert f"\nPathExists={switch}\n" in (ROOT / "systemd/farklebox-scoreboard.path").read_text()
    assert f" --state-dir {BOX_STATE} " in (ROOT / "systemd/farklebox-scoreboard.service").read_text()


def test_a_daemon_that_nobody_watches_loads_none_of_the_scoreboard(tmp_path):
    script = """
import pathlib, sys
from farklebox.cli import run
from farklebox.model.config import Config
from farklebox.sim.simulator import Simulator
from tests.support.clock import FakeClock
clock = FakeClock()
Simulator(Config(), pathlib.Path(sys.argv[1]), clock, None).switch_on()
clock.sleep(2)
assert pathlib.Path(sys.argv[1], "scoreboard.sock").exists()
print(*sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script, tmp_path], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    unwanted = {"aiohttp", "asyncio", "segno", "farklebox.scoreboard", "farklebox.model.table_view"}
    assert not unwanted & set(done.stdout.split())


def test_a_second_box_on_the_same_saves_leaves_the_first_its_scoreboard(rig):
    box = rig(ROLLED)
    second = scoreboard_socket.Listener(box.state)
    second.open()
    second.close()
    page = Spectator(box)
    box.wait(1)
    page.heard("view")
    assert page.view["players"] == ["Ann", "Bob"]
