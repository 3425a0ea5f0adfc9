"""A whole box on the bench: fingers on its mock pins, and eyes on the panel decoded from the bus."""

import logging
import random
from collections import deque
from contextlib import contextmanager
from dataclasses import replace
from itertools import count

from farklebox.daemon.loop import Daemon
from farklebox.drivers.panel.buses import open_bus
from farklebox.model.config import Config
from farklebox.model.events import Button
from farklebox.model.match import Match
from farklebox.model.roster import Roster
from farklebox.rules import Record
from farklebox.sim.pins import mock_factory
from farklebox.sim.pretend_pi import PretendPi
from farklebox.store import files, games
from farklebox.store.saves import Saves
from farklebox.ui.draw.canvas import wrap
from farklebox.ui.draw.font import NARROW, SMALL
from farklebox.ui.screens.play.roll_off import RollOffScreen
from tests.support import eyes
from tests.support.bus import bus_for
from tests.support.clock import FakeClock
from tests.support.layout import Audit

ROLL, KEEP, BANK = Button
GROUPS = dict.fromkeys(("Hint", "Scoring table", "How to play"), "Help")
GROUPS |= dict.fromkeys(
    ("Records", "Review", "Unfinished", "Last game", "Forget a game", "Start afresh"), "Past games"
)
_GAMES = count()


class LoadedDice:
    """The faces that a test asks for, and then seeded ones."""

    def __init__(self, seed=0):
        self.queue, self.random, self.rolled = deque(), random.Random(seed), 0

    def randint(self, low, high):
        self.rolled += 1
        return self.queue.popleft() if self.queue else self.random.randint(low, high)


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.seen = []

    def emit(self, record):
        self.seen.append(self.format(record))


class Rig:
    """`record` is a game that was saved earlier; `chosen` are settings made on the box earlier.

    Among those, `table` stands for a roster with these players seated.
    """

    def __init__(
        self,
        state,
        monkeypatch,
        record=None,
        config=None,
        hertz=None,
        seed=0,
        on=True,
        notifier=None,
        languages=(),
        **chosen,
    ):
        self.state, self.config, self.notifier = state, config or Config(), notifier
        self.clock, self.dice = FakeClock(), LoadedDice(seed)
        self.pi = PretendPi(self.clock.sleep)
        self.tones, self.power_offs, self.power_works = [], 0, True
        self.factory = mock_factory(self.config.pins, self._hear)
        self.bus = bus_for(self.config.panel, self.factory, hertz=hertz, sleep=self.clock.sleep)
        pins = self.config.pins
        self.pins = [self.factory.pin(number) for number in (pins.roll, pins.keep, pins.bank)]
        self.audit, self.errors = Audit(monkeypatch, languages), _Errors()
        self.daemon = None
        self.bus.install(monkeypatch)
        monkeypatch.setattr(logging.getLogger("farklebox"), "handlers", [self.errors])
        if "table" in chosen:
            chosen["roster"] = Roster.of_table(chosen.pop("table"))
        if record or chosen:
            saves = Saves(state)
            if record:
                saves.save_match(Match.of(Record.parse(record), f"earlier-{next(_GAMES)}"))
            saves.save_settings(self.config.settings, replace(self.config.settings, **chosen))
            saves.close()
        if on:
            self.switch_on()
            if record:
                self.press(ROLL)
                while isinstance(self.screen, RollOffScreen) and self.screen.timer(self.inside):
                    self.wait(0.1) if self.app.router.timer() else self.press(ROLL)

    def switch_on(self, holding=None):
        self.daemon = Daemon(
            self.config,
            self.state,
            pin_factory=self.factory,
            connect=open_bus,
            clock=self.clock,
            power_off=self._power_off,
            admin=self.pi.ask,
            dice=self.dice,
            notifier=self.notifier,
        )
        if holding is not None:
            self.down(holding)
        self.daemon.start()
        self.wait(0.3)

    def pull_the_plug(self, holding=None):
        """Nothing that is still waiting gets done. Then power comes back."""
        for worker in self.clock.workers.values():
            worker.stop()
        self.daemon._store._waiting.clear()
        self.daemon._saves.close = lambda: None
        self.daemon.close()
        self.bus.panel.reset()
        self.pi.power_cycle()
        self.clock.stalled.clear()
        self.switch_on(holding)

    def close(self):
        if self.daemon:
            self.daemon.close()
            self.daemon = None
        self.pi.close()
        assert not self.errors.seen, self.errors.seen[0]
        assert not self.audit.faults, sorted(self.audit.faults)

    def _hear(self, hertz):
        if not self.tones or self.tones[-1][1] != hertz:
            self.tones.append((self.clock.time, hertz))

    def _power_off(self):
        self.power_offs += 1
        return self.power_works

    @contextmanager
    def waiting_for(self, worker):
        """Hold up one of the daemon's workers."""
        self.clock.stalled.add(worker)
        yield
        self.clock.stalled.discard(worker)

    # Fingers

    def wait(self, seconds):
        self.clock.sleep(seconds)

    def down(self, button):
        self.pins[button].drive_low()

    def up(self, button):
        self.pins[button].drive_high()

    def tap(self, button, seconds=0.04):
        self.down(button)
        self.wait(seconds)
        self.up(button)
        self.wait(0.04)

    def press(self, *buttons):
        """As a calm player does: after a look, and then waiting for the dice to land."""
        for button in buttons:
            if button is not KEEP:
                self.wait(0.8)
            self.tap(button)
            while self.screen.busy and not self.clock.stalled:
                self.wait(0.1)

    def hold(self, button):
        self.wait(0.8)
        self.tap(button, 0.9)

    def roll(self, faces):
        self.dice.queue.extend(map(int, faces.split()))
        self.press(ROLL)
        assert not self.dice.queue, f"fewer dice than {faces} were rolled\n{eyes.as_text(self.picture)}"

    def start(self, roll_off="6 1"):
        """Start a game from the first screen, and return its record."""
        self.press(ROLL)
        self.roll(roll_off)
        return self.saved()

    def go_to(self, label):
        for _ in range(110):
            if any(15 < y < 56 for _, y, _ in eyes.find(self.picture, label, dark=True)):
                return
            self.tap(KEEP)
        raise AssertionError(f"no item {label!r}\n{eyes.as_text(self.picture)}")

    def choose(self, *labels):
        """An item that lies in a group of the main menu is reached through it."""
        for label in labels:
            if label in GROUPS and self.shows("Menu"):
                self.choose(GROUPS[label])
            self.go_to(label)
            self.hold(ROLL) if self.shows("HOLD") else self.press(ROLL)

    def menu(self, *labels):
        self.hold(KEEP)
        self.choose(*labels)

    # Eyes

    @property
    def picture(self):
        return self.bus.panel.picture()

    def shows(self, text):
        return bool(eyes.find(self.picture, text))

    def sees(self, *texts):
        for text in texts:
            assert self.shows(text), f"{text!r} is not on the panel\n{eyes.as_text(self.picture)}"

    def reads(self, words):
        """The panel has these words, wherever their lines break."""
        lines = [text for text, _, _ in self.audit.texts]
        assert " ".join(words.split()) in " ".join(lines), eyes.as_text(self.picture)
        self.sees(*(line for line in lines if line in words))

    def says(self, message):
        """The banner has this message, on as many lines as it takes."""
        if not (self.shows(message) or all(map(self.shows, wrap(message, NARROW, 124)))):
            self.sees(*wrap(message, SMALL, 124))

    def sees_dice(self, expected):
        assert eyes.read_dice(self.picture) == expected, eyes.as_text(self.picture)

    def sees_scores(self, **scores):
        """Each name has its score on its own row, which may be the header."""
        for name, score in scores.items():
            rows = [y for _, y, _ in eyes.find(self.picture, name)]
            places = eyes.find(self.picture, str(score))
            assert any(abs(y - row) < 5 for row in rows for x, y, _ in places if x > 60), (
                f"{name} does not have {score}\n{eyes.as_text(self.picture)}"
            )

    def sees_turn(self, name):
        places = eyes.find(self.picture, name)
        assert any(x < 10 and y < 16 for x, y, _ in places), f"not {name}\n{eyes.as_text(self.picture)}"

    # A look inside, for what eyes cannot check

    @property
    def app(self):
        return self.daemon._app

    @property
    def inside(self):
        return self.app.router.state

    @property
    def screen(self):
        return self.app.router.screen

    def saved(self):
        """The latest game on the disk."""
        with files.reading(self.state) as connection:
            game = games.latest(connection)
        return game and Record.parse(game.record)
