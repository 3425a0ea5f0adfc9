"""`farklebox run`: the daemon, on real pins and a real panel."""

import argparse
import os
import signal
import sys
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from ..config.load import ConfigError, load_config
from ..config.paths import default_state
from ..daemon.loop import Daemon
from ..daemon.threads import ThreadClock
from ..drivers import systemd
from ..drivers.admin import ask_admin
from ..drivers.panel.buses import BUS_ERRORS, open_bus
from ..drivers.panel.connection import Connection
from ..drivers.pins import PinBusy, open_factory
from ..model.config import Config
from ..model.effects import Light
from ..model.errors import UserError
from ..store.reader import chosen_panel

_FAULT_BRIGHTNESS = 20
"""A fault may stay on the panel for days. This is low against burn-in, but meant to be read."""


def run(args: argparse.Namespace) -> int:
    """Play until a signal or a power-off. A fault at the start is shown on the panel as well as raised."""
    clock = ThreadClock()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: clock.end())

    def power_off() -> bool:
        # Someone who tries `run` on a PC's mock pins does not mean to switch that PC off.
        if os.environ.get("GPIOZERO_PIN_FACTORY", "").lower() == "mock" and "NOTIFY_SOCKET" not in os.environ:
            clock.end()
            return True
        return systemd.power_off()

    state = args.state_dir or default_state()
    try:
        config = load_config(args.config)
    except ConfigError as error:
        _leave_on_panel("Config error", error.problem, error.usable, state, clock)
        raise
    try:
        factory = open_factory(config.pins.chip)
        daemon = Daemon(
            config,
            state,
            pin_factory=factory,
            connect=open_bus,
            clock=clock,
            power_off=power_off,
            admin=ask_admin,
            notifier=systemd.Notifier(os.environ),
        )
    except UserError as error:
        if not isinstance(error, PinBusy):  # Then the panel is the running daemon's.
            _leave_on_panel("No buttons", str(error), config, state, clock)
        raise
    with closing(factory):
        try:
            daemon.start()
            clock.wait()
        finally:
            daemon.close(has_crashed=sys.exception() is not None)
    return 0


def _leave_on_panel(title: str, problem: str, config: Config, state: Path, clock: ThreadClock) -> None:
    """Show a fault on the panel, if that can be reached, and leave it there."""
    from ..ui.draw.fault import fault_frame

    panel = replace(chosen_panel(state, config), brightness=_FAULT_BRIGHTNESS)
    with suppress(UserError, *BUS_ERRORS):
        factory = open_factory(config.pins.chip) if panel.pins else None
        with closing(Connection(panel, open_bus, factory, clock)) as connection:
            connection.show(fault_frame(title, problem), Light.ON)
            if factory and "NOTIFY_SOCKET" in os.environ:
                clock.wait(20)  # Exiting lets go of the reset pin, and the panel may go dark.
