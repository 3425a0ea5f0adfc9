"""A recorded game through the real daemon, with a note of when each frame reached the panel."""

import random
import tempfile
import warnings
from pathlib import Path
from typing import NamedTuple

import pytest
from luma.core.interface.serial import i2c
from luma.oled.device import ssd1306

from farklebox.daemon.loop import Daemon
from farklebox.drivers.panel.buses import open_bus
from farklebox.model.admin import Report
from farklebox.model.config import Config
from farklebox.model.hardware import Panel
from farklebox.model.roster import Roster
from farklebox.model.settings import Settings
from farklebox.rules import Bank, Keep, Piggyback, Record, Roll, RollOff
from farklebox.sim.pins import mock_factory
from farklebox.ui import intents
from tests.support.bus import bus_for
from tests.support.rig import BANK, KEEP, ROLL, LoadedDice

GAMES = [
    Record.parse(path.read_text()) for path in sorted(Path(__file__).with_name("games").glob("*.farkle"))
]


class Setup(NamedTuple):
    """With `stock`, the same daemon hands each frame to luma's own `display`."""

    hertz: int
    stock: bool = False
    pace: str = "relaxed"
    panel: Panel = Panel()


class Sent(NamedTuple):
    """A frame that is whole on the panel: when it was drawn, when its last byte went, and what it shows."""

    drawn: float
    end: float
    size: int
    is_result: bool


class Session:
    """`presses` holds each button with the time of the edge that it acts on. Holds are left out."""

    def __init__(self, setup, clock):
        self.setup, self.clock, self.whim, self.dice = setup, clock, random.Random(0), LoadedDice()
        self.sent, self.presses = [], []

    def play(self, record, seconds=float("inf")):
        """Play the record's moves until they end or the time is up."""
        setup, clock = self.setup, self.clock
        settings = Settings(record.rules, Roster.of_table(record.players), pace=setup.pace)
        config = Config(panel=setup.panel, settings=settings)
        factory = mock_factory(config.pins, lambda hertz: None)
        self.bus = bus_for(setup.panel, factory, setup.hertz, clock.sleep)
        self.pins = [factory.pin(number) for number in (config.pins.roll, config.pins.keep, config.pins.bank)]
        # The saves are in memory, since no PC's disk says anything about an SD card.
        with tempfile.TemporaryDirectory(dir="/dev/shm") as state, pytest.MonkeyPatch.context() as patch:
            self.bus.install(patch)
            parts = {"pin_factory": factory, "connect": open_bus, "clock": clock, "dice": self.dice}
            daemon = Daemon(config, Path(state), power_off=bool, admin=lambda request: Report(), **parts)
            self.router = daemon._app.router
            self._watch(daemon._app, daemon._panel._connection)
            daemon.start()
            clock.sleep(0.5)
            self._press(ROLL)
            end = clock.now() + seconds
            for move in record.moves:
                if clock.now() < end:
                    self._make(move)
            clock.sleep(1)
            daemon.close()
        played = self.router.state.match.record.moves
        assert played == record.moves[: len(played)]
        return self

    def answers(self, button, result=True):
        """For each press, the seconds and bytes of its result's frame, or else of its first frame."""
        for at in (at for pressed, at in self.presses if pressed is button):
            sent = next(sent for sent in self.sent if sent.drawn > at and (sent.is_result or not result))
            yield sent.end - at, sent.size

    def _watch(self, app, connection):
        handle, drawn = app.handle, {}
        show = _stock_show() if self.setup.stock else connection.show

        def watched_handle(event, now):
            output = handle(event, now)
            if output.frame:
                drawn[id(output.frame)] = (output.frame, now, not app.router.screen.busy)
            return output

        def watched_show(frame, light, afresh=False):
            before, (_, at, is_result) = self.bus.bytes, drawn[id(frame)]
            show(frame, light, afresh)
            self.sent.append(Sent(at, self.clock.now(), self.bus.bytes - before, is_result))

        app.handle, connection.show = watched_handle, watched_show

    def _press(self, button):
        """Press after a brisk player's pause, so that the press falls anywhere in the polling."""
        self.clock.sleep(self.whim.uniform(0.4, 0.7) if button is KEEP else self.whim.uniform(0.75, 0.9))
        action, down = self.router.actions()[button], self.clock.now()
        self.pins[button].drive_low()
        self.clock.sleep(0.9 if action.warning else self.whim.uniform(0.06, 0.12))
        up = self.clock.now()
        self.pins[button].drive_high()
        self.clock.sleep(0.1)
        if isinstance(action.intent, intents.Roll | intents.Bank) and not action.warning:
            self.presses.append((button, down))
        elif button is KEEP:
            self.presses.append((button, up))
        while self.router.screen.busy:
            self.clock.sleep(0.05)

    def _make(self, move):
        while self.router.actions()[ROLL].label == "NEXT":
            self._press(ROLL)
        match move:
            case Roll(dice) | RollOff(dice):
                self.dice.queue.extend(dice)
                self._press(ROLL)
            case Keep(dice):
                for _ in range(1 + [keep.dice for keep in self.router.state.game.keeps].index(dice)):
                    self._press(KEEP)
            case Piggyback():
                self._press(KEEP)
            case Bank():
                self._press(BANK)


def _stock_show():
    """Send each new frame as luma does. It is spared the box's probes and refreshes."""
    warnings.simplefilter("ignore", DeprecationWarning)
    device, last = ssd1306(i2c()), [None]
    device.cleanup = lambda: None

    def show(frame, light, afresh):
        if frame is not last[0]:
            last[0] = frame
            device.display(frame)

    return show
