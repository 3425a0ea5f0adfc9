"""Wi-Fi networks, and what can go wrong with them."""

import re
from dataclasses import field
from enum import StrEnum, auto
from typing import NamedTuple

from ..locale import phrase
from .frozen import Frozen

OWN_ADDRESS = "10.42.0.1"
"""The box's address on its own Wi-Fi."""


class Trouble(StrEnum):
    NO_ADMIN = auto()
    """The root unit is not installed, or did not answer."""
    NO_MANAGER = auto()
    NO_RADIO = auto()
    NO_COUNTRY = auto()
    RADIO_OFF = auto()
    CANNOT_WRITE = auto()
    WRONG_PASSWORD = auto()
    NOT_FOUND = auto()
    FAILED = auto()


class Security(StrEnum):
    OPEN = auto()
    WPA2 = auto()
    """Also a network that offers WPA or WPA3 beside it."""
    WPA3 = auto()
    UNSUPPORTED = auto()
    """WEP, or a login with a user's name."""


class Nearby(NamedTuple):
    name: str
    security: Security


class Login(Frozen):
    """A network's name, and its password if it has one."""

    name: str
    password: str = field(repr=False)


def name_of(ssid: bytes) -> str:
    """A router may send any bytes as its name, and `ssid_of` must give the same ones back."""
    return ssid.decode(errors="surrogateescape")


def ssid_of(name: str) -> bytes:
    return name.encode(errors="surrogateescape")


def checked_login(name: str, password: str) -> Login:
    """Raises ValueError, with a phrase for the form, if no network could have them. Spaces count."""
    if re.search("[\ud800-\udc7f\udd00-\udfff]", name) or not 1 <= len(ssid_of(name)) <= 32:
        # Translators: The form adds a capital and a full stop to each of its refusals.
        raise ValueError(phrase.page("a network's name has 1 to 32 letters; copy it from the router"))
    if re.search("[\x00-\x1f\x7f\ud800-\udfff]", password):
        raise ValueError(phrase.page("the password holds a tab, a line break or the like; type it again"))
    if password and not (8 <= len(password.encode()) <= 63 or re.fullmatch("[0-9a-fA-F]{64}", password)):
        raise ValueError(phrase.page("a Wi-Fi password has 8 to 63 characters; copy it from the router"))
    return Login(name, password)
