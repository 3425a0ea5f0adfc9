"""The root unit's requests, on the pretend Pi. tests/boot/test_wifi.py has real NetworkManager."""

import json
import socket
import subprocess
import sys
import threading
from contextlib import closing

import pytest

from farklebox.admin import keyfiles
from farklebox.admin.answer import answer
from farklebox.admin.machine import NOT_INSTALLED, Done, Machine, run_program
from farklebox.admin.network_manager import LASTING
from farklebox.admin.own_wifi import LOGIN, NAME_SERVER
from farklebox.drivers.admin import ask_admin
from farklebox.model.admin import Report, Request, Task, as_line
from farklebox.model.wifi import Login, Nearby, Security, Trouble, name_of
from farklebox.sim.pretend_pi import PretendPi, WifiRouter

OWN, STOP, LOOK = Request(Task.START_OWN), Request(Task.STOP_OWN), Request(Task.LOOK)
JOIN = Request(Task.JOIN, "Home", "six dice")
WRONG = Request(Task.JOIN, "Home", "five dice")


class PowerCutError(BaseException):
    pass


@pytest.fixture
def pi():
    with closing(PretendPi(sleep=lambda seconds: None)) as pi:
        yield pi


def files(pi):
    return {path: path.read_bytes() for path in pi.root.rglob("*") if path.is_file()}


def test_looking_and_stopping_change_nothing(pi):
    assert pi.ask(LOOK) == pi.ask(STOP) == Report()
    assert files(pi) == {}


def test_the_password_is_this_box_s_own_until_it_is_renewed(pi):
    first = pi.ask(OWN).own
    assert (pi.root / NAME_SERVER).exists()
    assert pi.ask(STOP).own is None and not (pi.root / NAME_SERVER).exists()
    pi.power_cycle()
    assert pi.ask(OWN).own == first
    second = pi.ask(Request(Task.RENEW_OWN)).own
    assert second.password != first.password and len(second.name + second.password) <= 24
    assert not any(first.password.encode() in content for content in files(pi).values())


def test_a_spoilt_password_file_gives_way_to_a_new_one(pi):
    (pi.root / LOGIN).parent.mkdir(parents=True)
    (pi.root / LOGIN).write_bytes(b"\0" * 40)
    assert pi.ask(OWN).own == pi.ask(LOOK).own is not None


def test_the_scan_tells_each_kind_of_network(pi):
    kinds = {"a": "WPA1 WPA2", "b": "WPA2 WPA3", "c": "WPA3", "d": "", "e": "WPA2 802.1X", "f": "WEP"}
    pi.routers = {name: WifiRouter("", kind) for name, kind in kinds.items()} | {
        "g": WifiRouter("", is_hidden=True)
    }
    expected = ("wpa2", "wpa2", "wpa3", "open", "unsupported", "unsupported")
    assert pi.ask(OWN).nearby == tuple(map(Nearby, kinds, map(Security, expected)))


@pytest.mark.parametrize(
    ("security", "password", "has", "lacks"),
    [
        (Security.WPA2, "six dice", "key-mgmt=wpa-psk", "hidden=true"),
        (Security.WPA3, "six dice", "key-mgmt=sae", "hidden=true"),
        (Security.OPEN, "six dice", "hidden=false", "psk"),
        (None, "six dice", "hidden=true", "sae"),
        (None, "", "hidden=true", "psk"),
    ],
)
def test_a_profile_suits_its_network(security, password, has, lacks):
    text = keyfiles.home(Login("Home", password), security, lasting=True)
    assert has in text and lacks not in text


@pytest.mark.parametrize(
    "name", ["x\n[ipv4]\nmethod=shared", "../../etc/passwd", "--help", name_of(b"Caf\xe9")]
)
def test_a_name_and_a_password_stay_data(pi, name, caplog):
    password, commands, run = ' a\\s;$(x) "{q}" ', [], pi.run
    pi.run = lambda *command: commands.append(command) or run(*command)
    pi.routers = {name: WifiRouter(password)}
    pi.ask(OWN)
    assert pi.ask(Request(Task.JOIN, name, f"{password}!")).trouble is Trouble.WRONG_PASSWORD
    report = pi.ask(request := Request(Task.JOIN, name, password))
    assert (report.trouble, report.network, report.known) == (None, name, (name,))
    assert "$(x)" not in f"{commands} {caplog.text} {request} {as_line(report)}"
    assert all(path.stat().st_mode & 0o077 == 0 for path in files(pi))
    assert pi.ask(Request(Task.FORGET, name)).known == ()
    assert not any(name in word for command in commands for word in command)


def test_a_failed_join_brings_the_own_wifi_back_and_spoils_no_known_network(pi):
    own = pi.ask(OWN).own
    pi.ask(JOIN)
    on_the_card = {path: content for path, content in files(pi).items() if LASTING in path.as_posix()}
    for request, trouble in [(WRONG, Trouble.WRONG_PASSWORD), (Request(Task.JOIN, "Far"), Trouble.NOT_FOUND)]:
        pi.ask(OWN)
        report = pi.ask(request)
        assert (report.trouble, report.own, report.known) == (trouble, own, ("Home",))
        assert on_the_card.items() <= files(pi).items()
    assert pi.ask(STOP).network == "Home"


@pytest.mark.parametrize("request_", [OWN, JOIN, WRONG, Request(Task.RENEW_OWN)], ids=repr)
def test_after_a_power_cut_at_any_step_the_box_is_home_and_can_start_its_own_wifi(pi, request_):
    pi.ask(JOIN)
    for step in range(100):
        steps = iter(range(step))

        def run(*command, steps=steps):
            if next(steps, None) is None:
                raise PowerCutError
            return pi.run(*command)

        pi.ask(STOP if request_ is OWN else OWN)
        try:
            answer(Machine(pi.root, run), request_)
        except PowerCutError:
            pi.power_cycle()
            assert pi.ask(LOOK).network == "Home"
            assert pi.ask(OWN).own
        else:
            break
    assert 5 < step < 99


def test_it_says_what_is_missing(pi):
    assert run_program("no-such-nmcli").status == NOT_INSTALLED
    for status in (NOT_INSTALLED, 8):
        missing = Machine(pi.root, lambda *command, status=status: Done(status))
        assert answer(missing, OWN) == Report(Trouble.NO_MANAGER)
    pi.radio_is_on = False
    country = pi.root / "sys/module/cfg80211/parameters/ieee80211_regdom"
    country.parent.mkdir(parents=True)
    for code, trouble in (("00", Trouble.NO_COUNTRY), ("DE", Trouble.RADIO_OFF)):
        country.write_text(f"{code}\n")
        assert pi.ask(OWN).trouble is trouble
    pi.has_radio = False
    assert pi.ask(OWN).trouble is Trouble.NO_RADIO
    pi.has_radio = pi.radio_is_on = True
    (pi.root / "etc").write_text("in the way")
    assert pi.ask(OWN).trouble is Trouble.CANNOT_WRITE


@pytest.mark.parametrize(("logged", "is_low"), [("", False), ("hwmon1: Undervoltage detected!\n", True)])
def test_low_voltage_comes_from_the_kernel_s_log_where_there_is_a_sensor(pi, logged, is_low):
    machine = Machine(pi.root, lambda *words: Done(0, logged) if "journalctl" in words else pi.run(*words))
    assert answer(machine, LOOK).low_voltage is None
    (pi.root / "sys/class/hwmon/hwmon1").mkdir(parents=True)
    (pi.root / "sys/class/hwmon/hwmon1/name").write_text("rpi_volt\n")
    assert answer(machine, LOOK).low_voltage is is_low


@pytest.mark.parametrize(
    "line",
    [
        b"",
        b"\xff hunter22",
        b"[" * 5000,
        json.dumps({"task": "hunter22", "name": "", "password": ""}).encode(),
        json.dumps({"task": "join", "name": "x" * 33, "password": "hunter22"}).encode(),
        json.dumps({"task": "join", "name": "Home", "password": "hunter22\nmode=ap"}).encode(),
    ],
    ids=range(6),
)
def test_the_unit_refuses_what_the_daemon_would_not_send_and_does_not_log_it(line):
    done = subprocess.run([sys.executable, "-m", "farklebox.admin"], input=line, capture_output=True)
    assert (done.returncode, done.stdout) == (1, b"")
    assert done.stderr.startswith(b"refused: ") and b"hunter22" not in done.stderr


@pytest.mark.parametrize("report", [Report(own=Login("Farkle1234", "abcdefhkmn")), None])
def test_the_daemon_gets_the_report_or_learns_that_there_is_none(tmp_path, monkeypatch, report):
    monkeypatch.chdir(tmp_path)
    assert ask_admin(LOOK, "socket") == Report(Trouble.NO_ADMIN)

    def serve():
        with listener.accept()[0] as channel:
            if Request.read(channel.recv(1000)) == JOIN and report:
                channel.sendall(as_line(report))

    with socket.create_server("socket", family=socket.AF_UNIX) as listener:
        threading.Thread(target=serve).start()
        assert ask_admin(JOIN, "socket") == (report or Report(Trouble.NO_ADMIN))
