"""Read the config file. docs/configuration.md lists its keys."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..model.config import Config, Idle
from ..model.errors import UserError
from ..model.hardware import Panel, Pins
from ..model.roster import Roster
from ..model.settings import Settings
from ..rules.quoting import quoted
from ..rules.ruleset import PRESETS
from .keys import KEYS
from .paths import BOX_CONFIG, default_config
from .syntax import parse
from .text import TextError, read_text

LARGEST = 100_000

Values = dict[str, dict[str, Any]]


class ConfigError(UserError):
    """The config has a mistake. `problem` is the message without the file's name.

    `usable` holds whatever was right, so that the panel can still be reached to show the problem.
    """

    def __init__(self, path: Path, mistake: UserError, usable: Config) -> None:
        super().__init__(f"{path}: {mistake.cause}", mistake.fix)
        self.problem, self.usable = str(mistake), usable


def load_config(path: Path | None, own: bool = False) -> Config:
    """Return the config at `path`, or at the default place, where it need not exist. Raises ConfigError.

    With `own`, the default place is the user's own even on an installed box.
    """
    optional = path in (None, BOX_CONFIG)
    path = path or default_config(own)
    try:
        document = parse(read_text(path, LARGEST))
    except TextError as error:
        if optional and isinstance(error.__cause__, FileNotFoundError):
            return Config()
        cause = f"line {error.line}: {error.cause}" if error.line else error.cause
        raise ConfigError(path, UserError(cause, error.fix), Config()) from None
    values, mistakes = _checked(document)
    config = _build(values)
    if mistakes := mistakes or list(_clashes(config)):
        raise ConfigError(path, mistakes[0], config)
    return config


def plain(name: str) -> str:
    """Return a table's or key's name as KEYS spells it."""
    return name.lower().replace("-", "_")


def _checked(document: dict[str, Any]) -> tuple[Values, list[UserError]]:
    """Return the values that are right, by table and key, and the mistakes in the rest."""
    values: Values = {table: {} for table in KEYS}
    mistakes = []
    for typed_table, entries in document.items():
        if (table := plain(typed_table)) not in KEYS or not isinstance(entries, dict):
            mistakes.append(_unknown(typed_table, "at the top", KEYS, "[{}]"))
            continue
        for typed_key, value in entries.items():
            if (key := plain(typed_key)) not in KEYS[table]:
                mistakes.append(_unknown(typed_key, f"in [{table}]", KEYS[table], "{}"))
            elif key in values[table]:
                mistakes.append(UserError(f"[{table}] {key} is set twice", "remove one"))
            else:
                try:
                    values[table][key] = KEYS[table][key](value)
                except ValueError as error:
                    mistakes.append(UserError(f"[{table}] {key} {error}"))
    return values, mistakes


def _unknown(typed: str, where: str, known: Collection[str], form: str) -> UserError:
    from difflib import get_close_matches

    if home := next((table for table, keys in KEYS.items() if plain(typed) in keys), None):
        return UserError(f"{typed} does not belong {where}", f"move it under [{home}]")
    close = get_close_matches(plain(typed), known, n=1)
    if not close and known is KEYS["rules"]:
        return UserError(f"unknown {quoted(typed)} {where}", "use preset, or a setting from docs/rules.md")
    return UserError(f"unknown {quoted(typed)} {where}", f"use {', '.join(map(form.format, close or known))}")


def _build(values: Values) -> Config:
    preset = values["rules"].pop("preset", "sheet")
    rules = PRESETS[preset].changed(values["rules"])
    roster = Roster.of_names(values["game"].pop("names", ()))
    settings = replace(Settings(rules=rules, roster=roster, preset=preset), **values["game"])
    return Config(Pins(**values["pins"]), Panel(**values["panel"]), Idle(**values["idle"]), settings)


def _clashes(config: Config) -> Iterator[UserError]:
    """Yield a mistake for each pin that has two uses."""
    panel, on_spi = config.panel, config.panel.interface == "spi"
    pins = {name: getattr(config.pins, name) for name in ("roll", "keep", "bank", "buzzer")}
    users: dict[int, str] = {}
    for name, pin in (pins | panel.pins).items():
        if on_spi and pin in _spi_pins(panel):
            cause = f"{name} is on GPIO{pin}, which SPI bus {panel.spi_bus} uses"
            yield UserError(cause, f"give {name} another pin")
        elif pin is not None and users.setdefault(pin, name) != name:
            yield UserError(f"{users[pin]} and {name} are both on GPIO{pin}", "give each a pin of its own")


def _spi_pins(panel: Panel) -> tuple[int, ...]:
    """Return the pins that the panel's SPI bus takes. Only buses 0 and 1 are the same on every Pi."""
    # Bus 0 comes with both its chip selects, and bus 1 with as many as its overlay asks for.
    by_bus = {0: (9, 10, 11, 8, 7), 1: (19, 20, 21, *(18, 17, 16)[: panel.chip_select + 1])}
    return by_bus.get(panel.spi_bus, ())
