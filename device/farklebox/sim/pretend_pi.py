"""A Pi's files, nmcli and neighbourhood, for the root unit's own code to work on.

Nothing here touches this machine's network. The files are in a temporary directory.
"""

from collections.abc import Callable
from configparser import ConfigParser
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ..admin.answer import answer
from ..admin.machine import Done, Machine
from ..admin.network_manager import LASTING, UNTIL_POWER_OFF
from ..model.admin import Report, Request, as_line
from ..model.wifi import OWN_ADDRESS, name_of, ssid_of

_SECONDS_TO_CONNECT = 2.0
_HOME_ADDRESS = "192.168.1.23"


class WifiRouter(NamedTuple):
    password: str
    security: str = "WPA2"
    """As nmcli lists it."""
    is_hidden: bool = False


class _Profile(NamedTuple):
    path: Path
    name: str
    password: str
    is_access_point: bool
    is_automatic: bool


class PretendPi:
    def __init__(self, sleep: Callable[[float], None]) -> None:
        self.routers = {
            "Home": WifiRouter("six dice"),
            "Next door": WifiRouter("never told"),
            "Café": WifiRouter("", ""),
        }
        self.has_radio = self.radio_is_on = True
        self._sleep = sleep
        self._profiles: dict[str, _Profile] = {}
        self._in_use = ""

    @cached_property
    def _directory(self) -> TemporaryDirectory[str]:
        return TemporaryDirectory(prefix="farklebox-")

    @property
    def root(self) -> Path:
        return Path(self._directory.name)

    @property
    def profile_in_use(self) -> _Profile | None:
        return self._profiles.get(self._in_use)

    def ask(self, request: Request) -> Report:
        """Both messages go through their text, as they do on the socket."""
        return Report.read(as_line(answer(Machine(self.root, self.run), Request.read(as_line(request)))))

    def power_cycle(self) -> None:
        for path in (self.root / "run").glob("*/**/*.*"):
            path.unlink()
        self._in_use = ""
        self._load()

    def close(self) -> None:
        self._directory.cleanup()

    def run(self, *command: str) -> Done:
        profiles = self._profiles
        match command:
            case ("nm-online" | "journalctl", *_):
                return Done(0)
            case (*_, "radio", "wifi"):
                return _lines("enabled" if self.radio_is_on else "disabled")
            case (*_, "device"):
                return _lines("loopback:lo:", *[f"wifi:wlan0:{self._in_use}"] * self.has_radio)
            case (*_, "device", "show", _):
                return _lines(
                    f"{OWN_ADDRESS if profiles[self._in_use].is_access_point else _HOME_ADDRESS}/24"
                )
            case (*_, "--rescan", "yes"):
                seen = {"" if router.is_hidden else name: router for name, router in self.routers.items()}
                return _lines(*(f"Infra:{ssid_of(name).hex()}:{seen[name].security}" for name in seen))
            case (*_, "connection"):
                return _lines(*(f"802-11-wireless:{uuid}" for uuid in profiles))
            case (*_, "connection", "show", "uuid", uuid):
                return _lines(profiles[uuid].name, "ap" if profiles[uuid].is_access_point else "")
            case ("nmcli", "connection", "load", *_):
                return self._load()
            case (*_, "connection", "delete", "uuid", uuid):
                profiles[uuid].path.unlink()
                return self._load()
            case (*_, "connection", "up", "uuid", uuid, "ifname", _):
                self._sleep(_SECONDS_TO_CONNECT)
                failure = self._failure(profiles[uuid])
                self._in_use = "" if failure else uuid
                return (
                    Done(4, errors=f"Error: Connection activation failed: {failure}") if failure else Done(0)
                )
        raise NotImplementedError(command)

    def _load(self) -> Done:
        files = (path for folder in (LASTING, UNTIL_POWER_OFF) for path in (self.root / folder).glob("[!.]*"))
        self._profiles = profiles = dict(map(_read_profile, files))
        if self._in_use not in profiles:
            usable = (
                uuid for uuid, each in profiles.items() if each.is_automatic and not self._failure(each)
            )
            self._in_use = next(usable, "")
        return Done(0)

    def _failure(self, profile: _Profile) -> str:
        if profile.is_access_point:
            return ""
        if profile.name not in self.routers:
            return "The Wi-Fi network could not be found"
        is_right = profile.password == self.routers[profile.name].password
        return "" if is_right else "Secrets were required, but not provided"


def _read_profile(path: Path) -> tuple[str, _Profile]:
    keys = ConfigParser(interpolation=None)
    keys.read(path, encoding="utf-8")
    escaped = keys.get("wifi-security", "psk", fallback="").split("\\\\")
    return keys["connection"]["uuid"], _Profile(
        path,
        name=name_of(bytes(map(int, keys["wifi"]["ssid"].split(";")[:-1]))),
        password="\\".join(part.replace("\\s", " ") for part in escaped),
        is_access_point=keys["wifi"].get("mode") == "ap",
        is_automatic=keys.getboolean("connection", "autoconnect", fallback=True),
    )


def _lines(*lines: str) -> Done:
    return Done(0, "".join(f"{line}\n" for line in lines))
