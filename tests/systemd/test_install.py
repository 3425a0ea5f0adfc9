"""install.sh on a scratch root. `make boot-test` runs it against real apt, pip and systemd."""

import os
import shutil
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from tests.systemd.scratch import REPO, Card, needs_linux, snapshot

pytestmark = needs_linux


def test_a_fresh_card_becomes_a_box(card: Card) -> None:
    checkout = snapshot(card.checkout)
    said = card.install()

    assert card.running == "1"
    assert "Installed farklebox 1" in said
    assert "sudo reboot" in said
    missing = "polkitd python3-cbor2 python3-lgpio python3-pil python3-aiohttp python3-segno dnsmasq-base"
    assert f"--no-install-recommends {missing}\n" in card.get("calls")
    assert card.get("loaded-unit") == (REPO / "systemd/farklebox.service").read_text()
    assert (card.unit.parent / "multi-user.target.wants/farklebox.service").exists()
    assert "power-off" in (card.root / "etc/polkit-1/rules.d/50-farklebox.rules").read_text()
    assert "i2c-dev" in (card.root / "etc/modules-load.d/farklebox.conf").read_text().splitlines()
    assert "\nfarklebox:" in (card.root / "etc/passwd").read_text()
    assert card.config.read_text() == "# [pins]\n"
    assert snapshot(card.checkout) == checkout
    for path in (card.config, card.config.parent, card.unit, *(card.root / "opt").rglob("*")):
        assert path.stat().st_mode & stat.S_IROTH, f"the service user cannot read {path}"


def test_running_it_again_needs_no_network_and_changes_nothing(box: Card) -> None:
    before = snapshot(box.root)
    box.set("offline", "")
    box.install()
    assert snapshot(box.root) == before
    assert box.running == "1"


@pytest.mark.slow
def test_no_reboot_is_asked_for_once_the_bus_runs_at_speed(box: Card) -> None:
    clock = box.root / "sys/bus/i2c/devices/i2c-1/of_node/clock-frequency"
    clock.parent.mkdir(parents=True)
    clock.write_bytes((100_000).to_bytes(4))
    assert "sudo reboot" in box.install()
    clock.write_bytes((400_000).to_bytes(4))
    assert "No reboot is needed" in box.install()


def test_an_upgrade_keeps_saves_and_config_and_only_the_new_version(box: Card) -> None:
    kept = snapshot(box.saves), box.config.read_bytes()
    (box.root / "opt/farklebox/0123456789ab.half").mkdir()
    box.release("2")
    box.install()
    assert box.running == "2"
    assert (snapshot(box.saves), box.config.read_bytes()) == kept
    assert len(list(box.root.glob("opt/farklebox/*.*"))) == 1


@pytest.mark.slow
def test_a_new_system_python_gets_a_new_venv(box: Card) -> None:
    box.set("python-version", "Python 3.13.5")
    box.install()
    assert "pip" in box.get("calls")


@pytest.mark.slow
def test_a_damaged_install_is_built_again(box: Card) -> None:
    box.command.resolve().unlink()
    box.install()
    assert box.running == "1"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "named"),
    [
        ("no network", "pip failed"),
        ("does not import", "does not run"),
        ("does not start", "no such pin"),
        ("crashes soon after starting", "did not stay up"),
        ("SSH session drops", "still in place"),
    ],
)
def test_a_failed_upgrade_leaves_the_old_version_working(box: Card, fault: str, named: str) -> None:
    before = snapshot(box.root)
    with (box.checkout / "systemd/farklebox.service").open("a") as unit:
        unit.write("# version 2\n")
    box.release("2")
    match fault:
        case "no network":
            box.set("offline", "")
        case "does not import":
            box.release("2", check="false")
        case "does not start":
            box.release("2", run="echo no such pin; false")
        case "crashes soon after starting":
            box.set("meanwhile", 'echo 101 >"$STANDINS/pid"')
        case "SSH session drops":
            box.set("meanwhile", 'kill -TERM "$INSTALLER"')

    assert named in box.refusal()
    assert snapshot(box.root) == before
    assert box.running == "1"
    assert box.get("loaded-unit") == box.unit.read_text()


@pytest.mark.slow
def test_going_back_to_a_version_without_a_scoreboard_takes_its_units_away(box: Card) -> None:
    units = list(box.root.rglob("farklebox-scoreboard.*"))
    assert {path.name for path in units if path.parent == box.unit.parent} == {
        "farklebox-scoreboard.path",
        "farklebox-scoreboard.service",
    }
    for path in units:
        path.unlink(missing_ok=True)
    before = snapshot(box.root)
    box.release("2", run="false")
    assert "still in place" in box.refusal()
    assert (snapshot(box.root), box.running) == (before, "1")


def test_a_first_install_with_no_network_changes_nothing(card: Card) -> None:
    before = snapshot(card.root)
    card.set("offline", "")
    assert "Check the network" in card.refusal()
    assert snapshot(card.root) == before


def test_a_first_install_that_does_not_start_leaves_doctor_to_say_why(card: Card) -> None:
    card.release("1", run="false")
    assert "farklebox doctor" in card.refusal()
    assert card.command.exists()


def test_a_dry_run_lists_the_steps_and_takes_none(card: Card) -> None:
    before = snapshot(card.root)
    said = card.install("--dry-run")
    assert "Would: Install polkitd" in said
    assert "Would: Turn on I2C" in said
    assert "Installed" not in said
    assert snapshot(card.root) == before
    assert card.get("calls") == ""


@pytest.mark.slow
@pytest.mark.parametrize(("options", "step"), [((), "Build"), (("--uninstall",), "Stop and remove")])
def test_a_dry_run_leaves_a_box_alone(box: Card, options: tuple[str, ...], step: str) -> None:
    before = snapshot(box.root)
    box.release("2")
    assert f"Would: {step}" in box.install("--dry-run", *options)
    assert snapshot(box.root) == before
    assert box.get("calls") == ""


def test_uninstalling_keeps_saves_and_an_edited_config(box: Card) -> None:
    said = box.install("--uninstall")
    assert box.running is None
    assert not box.command.is_symlink()
    assert (box.saves / "farklebox.db").read_bytes() == b"games"
    assert "roll = 5" in box.config.read_text()
    assert "\nfarklebox:" in (box.root / "etc/passwd").read_text()
    assert str(box.saves) in said


def test_uninstalling_nothing_spares_an_owner_who_logs_in_as_farklebox(card: Card) -> None:
    (card.root / "etc/passwd").write_text("farklebox:x:1000:1000::/home/farklebox:/bin/bash\n")
    before = snapshot(card.root)
    card.install("--uninstall")
    assert snapshot(card.root) == before


def test_it_refuses_what_it_cannot_install_on(card: Card) -> None:
    assert "--help lists the options" in card.refusal("--remove")
    assert "name one of: ssd1306 sh1106" in card.refusal("--panel", "ssd1307")
    assert "name one of" in card.refusal("--panel")
    card.set("fstype", "overlay")
    assert "raspi-config" in card.refusal()
    card.config_txt.unlink()
    assert "Bookworm or later" in card.refusal()
    shutil.rmtree(card.root / "etc")
    assert "sudo" in card.refusal()
    assert card.get("calls") == ""


@pytest.mark.slow
def test_only_one_runs_at_a_time(card: Card) -> None:
    card.set("meanwhile", f'"{card.checkout}/systemd/install.sh" --uninstall 2>"$STANDINS/second"; true')
    card.install()
    assert "another install.sh is running" in card.get("second")
    assert card.running == "1"


@pytest.mark.slow
def test_the_real_package_builds_in_a_real_venv_with_the_tested_versions(card: Card, tmp_path: Path) -> None:
    """Fetches the dependencies, as an install does."""
    shutil.rmtree(card.checkout / "device")
    # Tests that run beside this one make and rename files in __pycache__.
    shutil.copytree(REPO / "device", card.checkout / "device", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(REPO / name, card.checkout)
    python = card.root / "usr/bin/python3"
    python.unlink()
    python.symlink_to(os.path.realpath(sys.executable))
    # This folder stands for what apt installs.
    packages = tmp_path / "dist-packages"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--target", packages]
    subprocess.run([*pip, "pip", "setuptools", "wheel", "aiohttp", "segno"], check=True)
    (packages / "lgpio.py").write_text("def __getattr__(constant): return 0\n")
    (packages / "spidev.py").touch()
    card.env["PYTHONPATH"] = str(packages)
    # The real daemon would run for ever under the stand-in for systemd.
    systemctl = card.root / "usr/bin/systemctl"
    systemctl.unlink()
    systemctl.write_text('#!/bin/sh\n[ "$1" != show ] || echo 100\n')
    systemctl.chmod(0o755)

    card.install()

    assert card.config.read_bytes() == (REPO / "device/farklebox/config/example.toml.txt").read_bytes()
    assert "150" in subprocess.check_output([card.command, "score", "1", "5"], text=True)
    freeze = [card.command.resolve().with_name("python"), "-m", "pip", "freeze", "--local"]
    installed = subprocess.check_output(freeze, env=card.env, text=True).splitlines()
    pinned = (REPO / "systemd/constraints.txt").read_text().splitlines()
    from_apt = ("cbor2==", "pillow==", "smbus2==")
    assert {line for line in installed if not line.startswith(("farkle", *from_apt))} == {
        line for line in pinned if not line.startswith("#")
    }
