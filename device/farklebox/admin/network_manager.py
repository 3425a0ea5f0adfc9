"""NetworkManager, through nmcli. No command here holds a network's name or password."""

import logging
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..model.wifi import Nearby, Security, Trouble, name_of
from .machine import NOT_INSTALLED, Machine, TroubleError

LASTING = "etc/NetworkManager/system-connections"
UNTIL_POWER_OFF = "run/NetworkManager/system-connections"
"""A profile here hides one with the same UUID in LASTING."""

_COUNTRY = "sys/module/cfg80211/parameters/ieee80211_regdom"
_NOT_RUNNING = 8
_REASONS = {"Secrets were required": Trouble.WRONG_PASSWORD, "could not be found": Trouble.NOT_FOUND}

log = logging.getLogger(__name__)


class Device(NamedTuple):
    kind: str
    name: str
    profile: str
    """The UUID of the profile that is in use, if any."""


class NetworkManager:
    """Its methods raise TroubleError."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine

    def devices(self) -> list[Device]:
        return [Device(*row) for row in self._table("TYPE,DEVICE,CON-UUID", "device")]

    def wait_for_start(self) -> None:
        """At power-on the radio takes a while to appear."""
        self.devices()  # Without NetworkManager, the wait would be for nothing.
        self._machine.run("nm-online", "--wait-for-startup", "--quiet", "--timeout=40")

    def radio(self) -> Device:
        """Return the first radio, if it may be used."""
        radios = sorted(device for device in self.devices() if device.kind == "wifi")
        if not radios:
            raise TroubleError(Trouble.NO_RADIO)
        if self._nmcli("radio", "wifi").strip() != "enabled":
            raise TroubleError(Trouble.RADIO_OFF if self._has_country() else Trouble.NO_COUNTRY)
        return radios[0]

    def address(self, device: Device) -> str:
        return (
            self._nmcli("--get-values", "IP4.ADDRESS", "device", "show", device.name)
            .partition("/")[0]
            .strip()
        )

    def scan(self, radio: Device) -> list[Nearby]:
        """Return each network that tells its name once, the strongest first."""
        found: dict[str, Security] = {}
        listing = ("device", "wifi", "list", "ifname", radio.name, "--rescan", "yes")
        for mode, ssid, security in self._table("MODE,SSID-HEX,SECURITY", *listing):
            if mode == "Infra" and (name := name_of(bytes.fromhex(ssid))).strip("\0"):
                found.setdefault(name, _security(security.split()))
        return [Nearby(*each) for each in found.items()]

    def known(self) -> dict[str, str]:
        """Return the name of each network that has a profile to join it, by the profile's UUID."""
        names = {}
        fields = ("--escape", "no", "--get-values", "802-11-wireless.ssid,802-11-wireless.mode")
        for kind, uuid in self._table("TYPE,UUID", "connection"):
            if kind == "802-11-wireless":
                name, _, mode = self._nmcli(*fields, "connection", "show", "uuid", uuid)[:-1].rpartition("\n")
                if mode != "ap":
                    names[uuid] = name
        return names

    def load(self, *files: Path) -> None:
        """Take up profiles that were written, and drop those whose files have gone."""
        self._nmcli("connection", "load", *map(str, files))

    def connect(self, uuid: str, radio: Device) -> None:
        self._nmcli("--wait", "75", "connection", "up", "uuid", uuid, "ifname", radio.name)

    def delete(self, uuid: str) -> None:
        self._nmcli("connection", "delete", "uuid", uuid)

    def _has_country(self) -> bool:
        with suppress(OSError):
            return (self._machine.root / _COUNTRY).read_text().strip() != "00"
        return False

    def _table(self, fields: str, *words: str) -> list[list[str]]:
        return [line.split(":") for line in self._nmcli("--terse", "--fields", fields, *words).splitlines()]

    def _nmcli(self, *words: str) -> str:
        done = self._machine.run("nmcli", *words)
        if done.status in (NOT_INSTALLED, _NOT_RUNNING):
            raise TroubleError(Trouble.NO_MANAGER)
        if done.status:
            log.warning("nmcli %s: %s", " ".join(words), done.errors.strip())
            reasons = (trouble for said, trouble in _REASONS.items() if said in done.errors)
            raise TroubleError(next(reasons, Trouble.FAILED))
        return done.output


def _security(words: list[str]) -> Security:
    if "802.1X" in words or "WEP" in words:
        return Security.UNSUPPORTED
    if "WPA2" in words or "WPA1" in words:
        return Security.WPA2
    if "WPA3" in words:
        return Security.WPA3
    return Security.UNSUPPORTED if words == ["OWE"] else Security.OPEN
