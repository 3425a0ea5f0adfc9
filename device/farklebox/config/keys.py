"""List the config's keys, and check the value of each as a person may have typed it.

Any single value may be given in quotes, so the advice to quote a value that TOML rejects always helps.
"""

import re
from collections.abc import Callable
from typing import Any

from ..model.hardware import DRIVERS, INTERFACES
from ..model.settings import BOX_SETTINGS
from ..rules.notation import as_amount, read_setting
from ..rules.players import clean_name, name_key
from ..rules.quoting import quoted
from ..rules.ruleset import PRESETS, SETTINGS
from ..rules.setting import SWITCH, Kind, one_of

MOST_NAMES = 1000
NAMES_EXAMPLE = '["Ann", "Bob"]'

Check = Callable[[Any], Any]
"""A check returns the value to use, or raises ValueError with words that follow the key's name."""

_PRINTED_ADDRESSES = {0x78: 0x3C, 0x7A: 0x3D}
"""Many panels have their address printed on the back in its 8-bit form."""


def _as_meant(value: Any) -> Any:
    """Turn text into the number, switch or lower-case word that it stands for."""
    if not isinstance(value, str):
        return value
    if whole := re.fullmatch(r"([0-9]{1,9})\.0{1,2}", value.strip()):
        return int(whole[1])
    return False if value.strip().lower() in ("none", "never") else read_setting(value)


def _wrong(value: Any, wanted: str, fix: str = "") -> ValueError:
    shown = str(value).lower() if isinstance(value, bool) else quoted(value)
    return ValueError(f"must be {wanted}, not {shown}{fix}")


def _number(least: int, most: int, wanted: str = "", label: str = "") -> Check:
    """Make the check for a whole number. `label` is a pattern for what may be typed beside it."""

    def check(value: Any) -> int:
        number = _as_meant(re.sub(label, "", value.lower()) if isinstance(value, str) else value)
        if type(number) is not int or not least <= number <= most:
            raise _wrong(value, wanted or f"{least} to {most}")
        return number

    return check


def _switch(value: Any) -> bool:
    switch = _as_meant(value)
    if switch not in (True, False):
        raise _wrong(value, "true or false")
    return bool(switch)


def _one_of(*choices: str | int) -> Check:
    return _of_kind(one_of(*choices))


def _of_kind(kind: Kind) -> Check:
    def check(value: Any) -> Any:
        if not kind.allows(choice := _as_meant(value)):
            raise _wrong(value, kind.wanted)
        return choice

    return _switch if kind is SWITCH else check


_pin = _number(4, 27, "a BCM number from 4 to 27 (2 and 3 are the I2C bus)", label=r"^\s*(gpio|bcm)")


def _optional_pin(value: Any) -> Any:
    return None if _as_meant(value) is False else _pin(value)


def _address(value: Any) -> int:
    address = _as_meant(value)
    if isinstance(address, str) and re.fullmatch("(0x)?[0-9a-f]{1,2}", address):
        address = int(address, 16)
    if type(address) is not int or not (0x08 <= address <= 0x77 or address in _PRINTED_ADDRESSES):
        raise _wrong(value, "an I2C address like 0x3C")
    return _PRINTED_ADDRESSES.get(address, address)


def _minutes(value: Any) -> float:
    minutes = _as_meant(value)
    if isinstance(minutes, str):
        try:
            minutes = float(minutes.replace(",", "."))
        except ValueError:
            minutes = None
    if minutes is True or not isinstance(minutes, int | float) or not 0 <= minutes <= 1440:
        raise _wrong(value, "0 to 1440")
    return float(minutes)


def _names(value: Any) -> tuple[str, ...]:
    if not isinstance(value, list) or not all(isinstance(name, str) for name in value):
        raise _wrong(value, f"a list like {NAMES_EXAMPLE}")
    if len(value) > MOST_NAMES:
        raise ValueError(f"lists more than {MOST_NAMES:,} people; take some out")
    names: dict[str, str] = {}
    for text in value:
        try:
            name = clean_name(text)
        except ValueError as error:
            raise ValueError(f"is wrong: {error}") from None
        if name_key(name) in names:
            raise ValueError(f"lists {name} twice; remove one")
        names[name_key(name)] = name
    return tuple(names.values())


def _rule(name: str) -> Check:
    kind = SETTINGS[name].kind

    def check(value: Any) -> Any:
        setting = as_amount(name, _as_meant(value))
        if not kind.allows(setting):
            has_dot = isinstance(setting, str) and re.fullmatch(r"[0-9]+\.[0-9]{3}", setting)
            raise _wrong(value, kind.wanted, "; write it without the dot" if has_dot else "")
        return setting

    return _switch if kind is SWITCH else check


KEYS: dict[str, dict[str, Check]] = {
    "pins": {"roll": _pin, "keep": _pin, "bank": _pin, "buzzer": _optional_pin, "chip": _number(0, 999)},
    "panel": {
        "driver": _one_of(*DRIVERS),
        "interface": _one_of(*INTERFACES),
        "bus": _number(0, 999),
        "address": _address,
        "spi_bus": _number(0, 999),
        "spi_mhz": _one_of(1, 2, 4, 8),
        "chip_select": _number(0, 999, label=r"^\s*(ce|cs)"),
        "dc_pin": _pin,
        "reset_pin": _optional_pin,
        "rotation": _one_of(0, 180),
        "brightness": _number(1, 100, label=r"%\s*$"),
    },
    "idle": {"dim_minutes": _minutes, "blank_minutes": _minutes, "power_off_minutes": _minutes},
    "game": {
        "names": _names,
        **{name: _of_kind(setting.kind) for name, setting in BOX_SETTINGS.items() if setting.in_config},
    },
    "rules": {"preset": _one_of(*PRESETS), **{name: _rule(name) for name in SETTINGS}},
}
