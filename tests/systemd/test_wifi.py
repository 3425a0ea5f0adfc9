"""The root unit's files, and the installer's copy of the Wi-Fi that was set in Imager."""

import re
import sys

import pytest

from tests.systemd.scratch import REPO, needs_linux
from tests.systemd.test_unit import run

SOCKET, SERVICE = (REPO / f"systemd/farklebox-admin{kind}" for kind in (".socket", "@.service"))
FROM_NETPLAN = (
    "[connection]\nid=netplan-wlan0-{0}\ntype={1}\nuuid=1234\n[wifi-security]\npsk=id=netplan- $x\n"
)


def test_systemd_accepts_both_units(tmp_path):
    for unit in (SOCKET, SERVICE):
        text = unit.read_text().replace("/opt/farklebox/current/bin/python", sys.executable)
        (tmp_path / unit.name).write_text(text)
    done = run("systemd-analyze", "verify", "--recursive-errors=no", *tmp_path.iterdir())
    assert done.returncode == 0, done.stderr


def test_only_the_daemon_can_ask_and_the_unit_has_little_of_root_s_power():
    assert re.findall(r"(?m)^Socket(?:User|Mode)=(.*)", SOCKET.read_text()) == ["farklebox", "0600"]
    done = run("systemd-analyze", "security", "--offline=true", "--threshold=20", SERVICE)
    assert done.returncode == 0 and "exposure level" in done.stdout, done.stdout


@needs_linux
@pytest.mark.slow
def test_imager_s_wifi_gets_a_copy_that_only_root_can_read_and_that_outlasts_the_box(card):
    made = card.root / "run/NetworkManager/system-connections"
    made.mkdir(parents=True)
    for name, kind in (("Our%20house", "wifi"), ("cable", "ethernet")):
        (made / f"netplan-wlan0-{name}.nmconnection").write_text(FROM_NETPLAN.format(name, kind))
    card.install()
    (card.root / "etc/farklebox/own-wifi.json").touch()
    card.install("--uninstall")
    (copy,) = (card.root / "etc/NetworkManager/system-connections").iterdir()
    assert copy.stat().st_mode & 0o777 == 0o600
    assert copy.read_text().splitlines() == [
        *("[connection]", "id=farklebox-wlan0-Our%20house", "type=wifi"),
        *("[wifi-security]", "psk=id=netplan- $x"),
    ]
    assert not (card.root / "etc/farklebox").exists()
