"""Fit the box's config to what was named to install.sh: parts, a ready-made board, or an earlier config.

All other lines stay as they are. The result must pass the daemon's own reader before it replaces the file.
"""

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

import tomlkit
from tomlkit.exceptions import TOMLKitError

from farklebox.config.load import LARGEST, ConfigError, load_config, plain
from farklebox.config.syntax import parse
from farklebox.config.text import read_text
from farklebox.model.config import Config
from farklebox.model.errors import UserError

LED_PIN = 23


class Board(NamedTuple):
    buttons: dict[str, int]
    panel: dict[str, Any]
    other_switches: tuple[int, ...]
    """The box does not read these, but each shorts its pin to ground."""


BOARDS = {
    "adafruit-bonnet": Board(
        {"roll": 4, "keep": 5, "bank": 6},
        {"driver": "ssd1306", "interface": "i2c", "rotation": 0},
        other_switches=(17, 22, 23, 27),
    ),
    "waveshare-hat": Board(
        {"roll": 21, "keep": 20, "bank": 16},
        {"driver": "sh1106", "interface": "spi", "rotation": 180},
        other_switches=(5, 6, 13, 19, 26),
    ),
}
_PANEL_WIRING = ("bus", "address", "spi_bus", "chip_select", "dc_pin", "reset_pin")
"""Both boards are wired as the defaults of these keys say."""


def fit(path: Path, panel: str = "", board: str = "", led: bool = False, language: str = "") -> None:
    """Raises UserError, and then leaves the file as it was."""
    with _editing(path, led) as document:
        if language:
            _set(document, "game", {"language": language})
        if panel:
            driver, _, interface = panel.partition("-")
            _set(document, "panel", {"driver": driver, "interface": interface or "i2c"})
        if board:
            _set(document, "pins", BOARDS[board].buttons)
            _set(document, "panel", BOARDS[board].panel)
            table = _table(document, "panel")
            for key in [key for key in table if plain(key) in _PANEL_WIRING]:
                del table[key]


def restore(path: Path, earlier: Path) -> None:
    """Add what another box's config says of the game, where this one is silent. Raises UserError."""
    tables = parse(read_text(earlier, LARGEST))
    with _editing(path, led=False) as document:
        for name, theirs in tables.items():
            if not theirs or plain(name) in ("pins", "panel"):
                continue
            ours = set(map(plain, _table(document, plain(name))))
            # Two sets of rules would not add up to either.
            taken = {} if ours and plain(name) == "rules" else theirs
            _set(document, plain(name), {plain(key): taken[key] for key in taken if plain(key) not in ours})


@contextmanager
def _editing(path: Path, led: bool) -> Iterator[tomlkit.TOMLDocument]:
    draft = path.with_name(f"{path.name}.new")
    try:
        original = read_text(path, LARGEST)
        document = tomlkit.parse(original)
        yield document
        draft.write_text(text := tomlkit.dumps(document), encoding="utf-8")
        _check_driven_pins(load_config(draft), led)
        if text != original:
            with draft.open() as written:
                os.fsync(written.fileno())
            draft.replace(path)
    except ConfigError as error:
        raise UserError(error.problem) from None
    except (TOMLKitError, TypeError) as error:
        raise UserError(f"cannot be edited ({error})", "mend it, and run this again") from None
    finally:
        draft.unlink(missing_ok=True)


def _table(document: tomlkit.TOMLDocument, name: str) -> Any:
    return document.setdefault(_spelt(name, document), tomlkit.table())


def _set(document: tomlkit.TOMLDocument, name: str, values: dict[str, Any]) -> None:
    """Set keys of a table, in whichever way that is written."""
    for key, value in values.items():
        table = _table(document, name)
        table[_spelt(key, table)] = value


def _spelt(key: str, table: dict[str, Any]) -> str:
    return next((each for each in table if plain(each) == key), key)


def _check_driven_pins(config: Config, led: bool) -> None:
    """Refuse to drive a pin high into a switch to ground, or to give the LED's pin a second use."""
    buttons = {name: pin for name, pin in asdict(config.pins).items() if name in ("roll", "keep", "bank")}
    driven = {"buzzer": config.pins.buzzer} | config.panel.pins
    for name, pin in (buttons | driven).items():
        if led and pin == LED_PIN:
            raise UserError(f"{name} is on GPIO{LED_PIN}, the LED's pin", "move it, or give --no-led")
    for board_name, board in BOARDS.items():
        if board.buttons != buttons:
            continue
        if led and LED_PIN in board.other_switches:
            raise UserError(f"{board_name} has its stick on GPIO{LED_PIN}, the LED's pin", "give --no-led")
        for name, pin in driven.items():
            if pin in board.other_switches:
                raise UserError(f"{name} is on GPIO{pin}, where {board_name} has its stick", "move it")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("config", type=Path)
    for option in ("--panel", "--board", "--led", "--language"):
        parser.add_argument(option, default="")
    parser.add_argument("--restore", type=Path)
    args = parser.parse_args()
    try:
        if args.restore:
            restore(args.config.resolve(), args.restore)
        else:
            fit(args.config.resolve(), args.panel, args.board, args.led == "true", args.language)
    except UserError as refusal:
        sys.exit(f"install.sh: {args.restore or args.config}: {refusal}")


if __name__ == "__main__":
    main()
