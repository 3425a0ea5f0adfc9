"""`farklebox doctor` on a made-up Pi: real gpiozero and luma, over stand-ins for lgpio and the bus."""

import errno
import os
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from farklebox.cli import doctor, main
from farklebox.cli.checks import Finding, Verdict, storage
from farklebox.drivers import pins
from farklebox.drivers.host import Host
from farklebox.model.settings import Settings
from farklebox.store import database
from farklebox.store.saves import Saves
from tests.store import family

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the made-up Pi needs Linux")

PI_5 = 0xC04170
NO_OPERATION = 0xE3


class Lgpio:
    """A header with the pins in `grounded` pulled low, and those in `busy` held by someone else."""

    RISING_EDGE, FALLING_EDGE, BOTH_EDGES = 1, 2, 3
    SET_PULL_UP, SET_PULL_DOWN, SET_PULL_NONE = 32, 64, 128
    error = type("error", (Exception,), {})

    def __init__(self) -> None:
        self.labels = {0: "gpio-brcmstb", 4: "pinctrl-rp1"}
        self.grounded: set[int] = set()
        self.busy: set[int] = set()
        self.modes: dict[int, int] = {}
        self.driven: dict[int, int] = {}
        self.handles = 0

    def gpiochip_open(self, chip: int) -> int:
        if chip not in self.labels:
            raise self.error("can not open gpiochip")
        self.opened_in = Path.cwd()
        self.handles += 1
        return chip

    def gpiochip_close(self, handle: int) -> None:
        self.handles -= 1

    def gpio_get_chip_info(self, handle: int) -> list[object]:
        return [0, 54, f"gpiochip{handle}", self.labels[handle]]

    def gpio_claim_input(self, handle: int, pin: int, flags: int = 0) -> None:
        if pin in self.busy:
            raise self.error("GPIO busy")
        self.modes[pin] = flags
        self.driven.pop(pin, None)

    def gpio_claim_output(self, handle: int, pin: int) -> None:
        self.modes[pin] = 2

    def gpio_free(self, handle: int, pin: int) -> None:
        del self.modes[pin]

    def gpio_get_mode(self, handle: int, pin: int) -> int:
        return self.modes[pin]

    def gpio_write(self, handle: int, pin: int, level: int) -> None:
        self.driven[pin] = level

    def gpio_read(self, handle: int, pin: int) -> int:
        return int(self.modes[pin] == self.SET_PULL_UP and pin not in self.grounded)


class Pi(Host):
    """A healthy box with its service stopped for the check-up, until a test breaks something."""

    def __init__(self, root: Path) -> None:
        super().__init__(root)
        self.root, self.config, self.saves = root, root / "config.toml", root / "saved games"
        self.lgpio = Lgpio()
        self.address: int | None = 0x3C
        self.reset_pin: int | None = None
        self.sent: list[int] = []
        self.forbidden: set[str] = set()
        self.free = 1 << 30
        self.unit = {
            "LoadState": "loaded",
            "ActiveState": "inactive",
            "SubState": "dead",
            "UnitFileState": "enabled",
            "NRestarts": "0",
        }
        self.scoreboard_unit = dict(self.unit)
        for device in ("gpiochip0", "gpiochip4", "i2c-1"):
            self.put(f"dev/{device}", b"").chmod(0o666)
        self.set_speed(400_000)
        self.put("proc/self/mounts", b"/dev/mmcblk0p2 / ext4 rw,noatime 0 0\n")
        self.config.touch()
        family.save_copies(self.saves, family.match("Ann"), 3)

    def put(self, name: str, data: bytes) -> Path:
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        return path

    def i2c_device(self, bus: int) -> Path:
        return self.root / f"dev/i2c-{bus}"

    def set_speed(self, hertz: int) -> None:
        self.put("sys/bus/i2c/devices/i2c-1/of_node/clock-frequency", hertz.to_bytes(4, "big"))

    def open_bus(self, bus: int) -> SimpleNamespace:
        os.close(os.open(self.i2c_device(bus), os.O_RDWR))
        if self.i2c_device(bus).name in self.forbidden:
            raise PermissionError(errno.EACCES, "Permission denied")
        return SimpleNamespace(write_i2c_block_data=self._write, close=lambda: None)

    def _write(self, address: int, control: int, data: list[int]) -> None:
        in_reset = self.reset_pin is not None and not self.lgpio.driven.get(self.reset_pin)
        if address != self.address or in_reset:
            raise OSError(errno.EREMOTEIO, "Remote I/O error")
        self.sent += data

    def may_write(self, path: Path) -> bool:
        return super().may_write(path) and path.name not in self.forbidden

    def free_bytes(self, directory: Path) -> int:
        return self.free

    def service(self, name: str = "farklebox") -> dict[str, str]:
        return {"farklebox": self.unit, "farklebox-scoreboard": self.scoreboard_unit}[name]

    def findings(self, verdict: Verdict) -> list[Finding]:
        return [found for found in doctor.examine(self, self.config, self.saves) if found.verdict is verdict]

    def says(self, verdict: Verdict) -> str:
        return "\n".join(f"{found.subject}: {found.text}; {found.fix}" for found in self.findings(verdict))

    def fault(self) -> str:
        """The one fault, which must come with a fix."""
        (found,) = self.findings(Verdict.FAULT)
        assert found.fix
        return f"{found.subject}: {found.text}; {found.fix}"


@pytest.fixture
def pi(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[Pi]:
    pi = Pi(tmp_path)
    find_chip = pins.find_chip
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
    monkeypatch.setitem(sys.modules, "lgpio", pi.lgpio)
    monkeypatch.setattr("gpiozero.pins.local.get_pi_revision", lambda: PI_5)
    monkeypatch.setattr(pins, "find_chip", lambda: find_chip(tmp_path / "dev"))
    monkeypatch.setattr("smbus2.SMBus", pi.open_bus)
    monkeypatch.setattr("farklebox.drivers.probes._INTERVAL", 0)
    monkeypatch.setattr(doctor, "Host", lambda: pi)
    # gpiozero's module keeps whichever lgpio it first saw.
    sys.modules.pop("gpiozero.pins.lgpio", None)
    yield pi
    sys.modules.pop("gpiozero.pins.lgpio", None)


def test_a_healthy_box(pi: Pi, capsys: pytest.CaptureFixture[str]) -> None:
    assert main(["doctor", "--config", str(pi.config), "--state-dir", str(pi.saves)]) == 0
    said = capsys.readouterr().out
    for fact in ("lgpio on gpiochip4", "BANK on GPIO22 is up", "400 kHz", "answers at 0x3C", "3 game(s)"):
        assert fact in said
    assert said.endswith("No faults found.\n")


def test_a_scoreboard_is_checked_only_if_it_is_on(pi: Pi) -> None:
    pi.unit |= {"ActiveState": "active", "SubState": "running"}
    assert "the scoreboard" not in pi.says(Verdict.WARNING) + pi.says(Verdict.OK)
    with closing(Saves(pi.saves)) as saves:
        saves.save_settings(Settings(), Settings(scoreboard=True))
    assert "journalctl -b -u farklebox-scoreboard" in pi.says(Verdict.WARNING)
    pi.scoreboard_unit["ActiveState"] = "active"
    assert "the scoreboard is running" in pi.says(Verdict.OK)
    pi.scoreboard_unit["LoadState"] = "not-found"
    assert "has no service" in pi.says(Verdict.WARNING)


def test_every_fault_is_reported_in_one_go(pi: Pi, capsys: pytest.CaptureFixture[str]) -> None:
    pi.config.write_text("[panel]\nrotation = 90\n")
    pi.lgpio.grounded, pi.address, pi.free = {17}, None, 0
    assert main(["doctor", "--config", str(pi.config), "--state-dir", str(pi.saves)]) == 1
    lines = capsys.readouterr().out.splitlines()
    faults = [index for index, line in enumerate(lines) if line.startswith("FAULT")]
    assert [lines[index].split()[1] for index in faults] == ["config", "buttons", "panel", "storage"]
    assert all(lines[index + 1].split()[0] == "->" for index in faults)
    assert lines[-1] == "4 faults found."


def test_it_leaves_everything_as_it_was(pi: Pi) -> None:
    saves, directory = (pi.saves / database.FILE).read_bytes(), Path.cwd()
    assert pi.findings(Verdict.FAULT) == []
    assert set(pi.sent) == {NO_OPERATION}
    assert (pi.lgpio.handles, pi.lgpio.driven) == (0, {})
    assert (pi.saves / database.FILE).read_bytes() == saves
    assert Path.cwd() == directory
    # lgpio's pipe went to a directory that has since been removed.
    assert not pi.lgpio.opened_in.exists()


def test_what_is_right_in_a_wrong_config_is_still_used(pi: Pi) -> None:
    pi.config.write_text("[pins]\nroll = 5\nkeap = 6\n")
    assert "'keap' in [pins]; use keep" in pi.fault()
    assert "ROLL on GPIO5" in pi.says(Verdict.OK)


def test_no_lgpio(pi: Pi, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setitem(sys.modules, "lgpio", None)
    assert "install.sh" in pi.fault()
    assert "buttons" in pi.says(Verdict.SKIPPED)


def test_no_chip_is_the_header(pi: Pi) -> None:
    pi.lgpio.labels[4] = "pinctrl-new"
    assert "4: pinctrl-new" in pi.fault()


def test_a_wrong_chip_is_not_answered_with_run_doctor(pi: Pi) -> None:
    pi.config.write_text("[pins]\nchip = 9\n")
    assert "remove chip" in pi.fault()


def test_mock_pins_are_pointed_out(pi: Pi, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    assert "MockFactory" in pi.says(Verdict.WARNING)


@pytest.mark.parametrize(("name", "pin"), [("ROLL", 17), ("KEEP", 27), ("BANK", 22)])
def test_a_stuck_button(pi: Pi, name: str, pin: int) -> None:
    pi.lgpio.grounded = {pin}
    assert f"{name} on GPIO{pin} is stuck" in pi.fault()


def test_pins_held_by_the_running_service_are_no_fault(pi: Pi) -> None:
    pi.config.write_text("[panel]\nreset_pin = 24\n")
    pi.unit |= {"ActiveState": "active", "SubState": "running"}
    pi.lgpio.busy = {17, 27, 22, 18, 24}
    assert pi.findings(Verdict.FAULT) == pi.findings(Verdict.WARNING) == []
    assert "the service is running" in pi.says(Verdict.SKIPPED)
    assert "answers at 0x3C" in pi.says(Verdict.OK)


@pytest.mark.parametrize(("subject", "pin"), [("buttons", 27), ("buzzer", 18), ("panel", 24)])
def test_a_pin_held_by_something_else(pi: Pi, subject: str, pin: int) -> None:
    pi.config.write_text("[panel]\nreset_pin = 24\n")
    pi.lgpio.busy = {pin}
    assert f"{subject}: GPIO{pin} is busy" in pi.fault()


def test_i2c_without_its_module_and_then_off(pi: Pi) -> None:
    pi.i2c_device(1).unlink()
    assert "modprobe i2c-dev" in pi.fault()
    (pi.root / "sys").rename(pi.root / "gone")
    assert "bus 1 is off; run `sudo systemd/install.sh`" in pi.fault()


def test_a_bus_that_does_not_exist(pi: Pi) -> None:
    pi.config.write_text("[panel]\nbus = 3\n")
    assert "check bus under [panel]" in pi.fault()


def test_a_slow_bus(pi: Pi) -> None:
    pi.set_speed(100_000)
    assert "100 kHz" in pi.says(Verdict.WARNING)


def test_no_panel(pi: Pi) -> None:
    pi.address = None
    assert "nothing answers at 0x3C or 0x3D" in pi.fault()
    assert "seven pins is sold set to SPI" in pi.fault()


def test_a_panel_at_the_other_address(pi: Pi) -> None:
    pi.address = 0x3D
    assert "answers at 0x3D" in pi.says(Verdict.OK)
    pi.config.write_text("[panel]\naddress = 0x3C\n")
    assert "answers at 0x3D, not at 0x3C" in pi.fault()


def test_a_panel_is_taken_out_of_reset(pi: Pi) -> None:
    pi.reset_pin = 24
    pi.config.write_text('[panel]\ndriver = "ssd1309"\n')
    assert "needs reset_pin" in pi.fault()
    pi.config.write_text('[panel]\ndriver = "ssd1309"\nreset_pin = 24\n')
    assert pi.findings(Verdict.FAULT) == []


@pytest.mark.parametrize(("device", "group"), [("gpiochip4", "gpio"), ("i2c-1", "i2c")])
def test_permissions(pi: Pi, device: str, group: str) -> None:
    pi.forbidden = {device}
    assert f"adduser $USER {group}" in pi.fault()
    pi.forbidden = set()
    (pi.root / "dev" / device).chmod(0o660)
    assert f"not open to the {group} group" in pi.fault()


@pytest.fixture
def spi_pi(pi: Pi, monkeypatch: pytest.MonkeyPatch) -> Pi:
    """A healthy box with its panel on SPI, and I2C switched off."""
    pi.config.write_text('[panel]\ndriver = "ssd1309"\ninterface = "spi"\n')
    pi.i2c_device(1).rename(pi.root / "dev/spidev0.0")
    monkeypatch.syspath_prepend(pi.put("libraries/spidev.py", b"").parent)
    return pi


def test_an_spi_panel_is_not_said_to_work(spi_pi: Pi) -> None:
    assert spi_pi.findings(Verdict.FAULT) == []
    assert "spi: /dev/spidev0.0 is on" in spi_pi.says(Verdict.OK)
    assert "panel:" not in spi_pi.says(Verdict.OK)
    for fact in ("cannot answer", "driven as ssd1309", "DC to GPIO24, RES to GPIO25"):
        assert fact in spi_pi.says(Verdict.SKIPPED)


def test_spi_that_is_off_or_another_bus(spi_pi: Pi) -> None:
    (spi_pi.root / "dev/spidev0.0").unlink()
    assert "no /dev/spidev0.0, so that bus is off; run `sudo systemd/install.sh" in spi_pi.fault()
    spi_pi.config.write_text('[panel]\ninterface = "spi"\nchip_select = 1\n')
    assert "no /dev/spidev0.1, so that bus is off; check spi_bus and chip_select" in spi_pi.fault()


def test_spi_without_its_library(spi_pi: Pi, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setitem(sys.modules, "spidev", None)
    assert "spidev library is missing" in spi_pi.fault()


def test_spi_permissions(spi_pi: Pi) -> None:
    spi_pi.forbidden = {"spidev0.0"}
    assert "adduser $USER spi" in spi_pi.fault()


@pytest.mark.parametrize("pin", [24, 25])
def test_an_spi_panel_s_pin_held_by_something_else(spi_pi: Pi, pin: int) -> None:
    spi_pi.lgpio.busy = {pin}
    assert f"panel: GPIO{pin} is busy" in spi_pi.fault()


def test_a_device_is_open_to_its_own_group(tmp_path: Path) -> None:
    tmp_path.chmod(0o770)
    assert Host().group_may_write(tmp_path, tmp_path.group())
    tmp_path.chmod(0o750)
    assert not Host().group_may_write(tmp_path, tmp_path.group())


@pytest.mark.parametrize(
    ("root", "named"),
    [
        ("overlayroot / overlay rw,lowerdir=/media/root-ro 0 0", "read-only overlay"),
        ("tmpfs / tmpfs rw 0 0", "in RAM"),
        ("/dev/mmcblk0p2 / ext4 ro,noatime 0 0", "read-only file system"),
    ],
)
def test_saves_that_would_not_last_until_they_have_a_partition(pi: Pi, root: str, named: str) -> None:
    pi.put("proc/self/mounts", f"{root}\n".encode())
    assert named in pi.fault()
    place = str(pi.saves).replace(" ", r"\040")
    pi.put("proc/self/mounts", f"{root}\n/dev/mmcblk0p3 {place} ext4 rw,errors=remount-ro 0 0\n".encode())
    assert pi.findings(Verdict.FAULT) == []


def test_saves_that_cannot_be_written(pi: Pi, monkeypatch: pytest.MonkeyPatch) -> None:
    pi.forbidden = {pi.saves.name}
    assert "you may not write" in pi.fault()
    # On a box they are the service's, and the login user is not meant to write them.
    monkeypatch.setattr(storage, "BOX_STATE", pi.saves)
    assert pi.findings(Verdict.FAULT) == []
    (pi.saves / database.FILE).chmod(0o444)
    assert "the service cannot write" in pi.fault()


def test_a_state_directory_that_is_not_there_yet_is_not_made(pi: Pi) -> None:
    pi.saves = pi.root / "new/saves"
    assert "saves: none yet" in pi.says(Verdict.OK)
    assert not pi.saves.parent.exists()


def test_a_state_directory_that_is_a_file(pi: Pi) -> None:
    pi.saves = pi.config
    assert "not a directory" in pi.fault()


@pytest.mark.parametrize("offset", [0, 8192], ids=["header", "a page that counting games never reads"])
def test_damaged_saves_are_reported_and_left_in_place(pi: Pi, offset: int) -> None:
    path = pi.saves / database.FILE
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(b"\xff" * 100)
    damaged = path.read_bytes()
    assert "is damaged" in pi.fault()
    assert path.read_bytes() == damaged
    path.rename(pi.saves / "damaged-1.db")
    assert "damaged-1.db" in pi.says(Verdict.WARNING)


def test_the_panel_is_checked_as_it_was_chosen_on_the_box(pi: Pi) -> None:
    with closing(family.Boot.of(pi.saves)) as box:
        box.choose(driver="sh1106", rotation=180)
    assert "driven as sh1106, turned 180 degrees" in pi.says(Verdict.OK)


def test_saves_from_a_newer_version(pi: Pi) -> None:
    with closing(sqlite3.connect(pi.saves / database.FILE)) as connection:
        connection.execute(f"PRAGMA user_version = {database.VERSION + 1}")
    assert "newer Farkle Box" in pi.fault()


@pytest.mark.parametrize(
    ("state", "verdict", "named"),
    [
        ({}, Verdict.WARNING, "stopped"),
        ({"LoadState": "not-found"}, Verdict.WARNING, "not installed"),
        ({"ActiveState": "activating", "SubState": "start"}, Verdict.OK, "starting"),
        ({"ActiveState": "activating", "SubState": "start", "NRestarts": "9"}, Verdict.FAULT, "stay up"),
        ({"ActiveState": "activating", "SubState": "auto-restart"}, Verdict.FAULT, "stay up"),
        ({"ActiveState": "active", "SubState": "running", "NRestarts": "2"}, Verdict.WARNING, "restarted 2"),
        ({"UnitFileState": "disabled"}, Verdict.FAULT, "systemctl enable"),
    ],
)
def test_the_service(pi: Pi, state: dict[str, str], verdict: Verdict, named: str) -> None:
    pi.unit |= state
    assert named in pi.says(verdict)


def test_the_service_is_read_from_systemctl(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("PATH", str(tmp_path))
    assert Host().service() == {}
    (tmp_path / "systemctl").write_text("#!/bin/sh\necho LoadState=loaded\necho UnitFileState=\n")
    (tmp_path / "systemctl").chmod(0o755)
    assert Host().service() == {"LoadState": "loaded", "UnitFileState": ""}


def test_a_pc_gets_faults_and_no_traceback(tmp_path: Path) -> None:
    config = tmp_path / "config.toml"
    config.write_text("[pins]\nchip = 999\n[panel]\nbus = 999\n")
    program = "import sys, farklebox.cli; sys.exit(farklebox.cli.main())"
    done = subprocess.run(
        [sys.executable, "-c", program, "doctor", "--config", config, "--state-dir", tmp_path],
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (1, "")
    assert "bus 999 is off" in done.stdout
