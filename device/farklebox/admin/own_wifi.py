"""The box's own Wi-Fi. Only its name and password are on the card, so a power cut always ends it."""

import json
import secrets
import string
from contextlib import suppress
from dataclasses import asdict

from ..model.wifi import OWN_ADDRESS, Login, Nearby, Security, Trouble
from . import keyfiles
from .machine import Machine, TroubleError, write_secret
from .network_manager import UNTIL_POWER_OFF, NetworkManager

MEMORY = "run/farklebox-admin"
LOGIN = "etc/farklebox/own-wifi.json"
NAME_SERVER = "run/NetworkManager/own-wifi.farklebox"
"""systemd/dnsmasq.conf has NetworkManager's dnsmasq read this file, while there is one."""

_EVERY_NAME_IS_THE_BOX = f"address=/#/{OWN_ADDRESS}\nlocal=/#/\nno-resolv\n"
_LETTERS = "abcdefhkmnprstuvwxyz"
"""Characters that need no shift key. None looks like another or like a digit."""
_PASSWORD_LENGTH = 10


class OwnWifi:
    """Its methods raise TroubleError."""

    def __init__(self, machine: Machine) -> None:
        self._manager = NetworkManager(machine)
        self._login, self._name_server = machine.root / LOGIN, machine.root / NAME_SERVER
        self._profile = machine.root / UNTIL_POWER_OFF / "farklebox-own.nmconnection"
        self._nearby = machine.root / MEMORY / "nearby.json"

    @property
    def is_on(self) -> bool:
        """The radio lags behind a profile that has just been taken away."""
        in_use = (device.profile for device in self._manager.devices())
        return self._profile.exists() and keyfiles.OWN_UUID in in_use

    def login(self) -> Login:
        """The first call on a box makes it up."""
        with suppress(OSError, ValueError, TypeError):
            return Login(**json.loads(self._login.read_bytes()))
        return self.renew_login()

    def renew_login(self) -> Login:
        """The name changes too, or phones would go on trying the old password."""
        login = Login(f"Farkle{_random(string.digits, 4)}", _random(_LETTERS, _PASSWORD_LENGTH))
        write_secret(self._login, json.dumps(asdict(login)))
        return login

    def nearby(self) -> tuple[Nearby, ...]:
        with suppress(FileNotFoundError):
            return tuple(Nearby(name, Security(kind)) for name, kind in json.loads(self._nearby.read_bytes()))
        return ()

    def start(self) -> None:
        """Scan first, because one radio cannot do that while it is an access point."""
        radio, login = self._manager.radio(), self.login()
        try:
            if not self.is_on:
                with suppress(TroubleError):  # A name can still be typed.
                    found = [each for each in self._manager.scan(radio) if each.name != login.name]
                    write_secret(self._nearby, json.dumps(found))
            write_secret(self._name_server, _EVERY_NAME_IS_THE_BOX)
            write_secret(self._profile, keyfiles.own(login, radio.name))
            self._manager.load(self._profile)
            self._manager.connect(keyfiles.OWN_UUID, radio)
        except TroubleError as error:
            self.stop()
            raise TroubleError(Trouble.FAILED) from error

    def stop(self) -> None:
        """NetworkManager then joins a known network by itself."""
        self._name_server.unlink(missing_ok=True)
        if self._profile.exists():
            self._profile.unlink()
            self._manager.load(self._profile)


def _random(symbols: str, length: int) -> str:
    return "".join(secrets.choice(symbols) for _ in range(length))
