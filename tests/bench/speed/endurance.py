"""Memory over 1,000 games between computers, through the real daemon in pretend time."""

import os
import random
import sys

from farklebox.daemon.loop import Daemon
from farklebox.model.admin import Report
from farklebox.model.config import Config
from farklebox.model.roster import Roster
from farklebox.model.settings import Settings
from farklebox.rules import Player
from farklebox.sim.panel import PanelModel
from farklebox.sim.pins import mock_factory
from tests.bench.report import row
from tests.bench.speed.process import total
from tests.support.clock import FakeClock


def measure(folder):
    config = Config(
        settings=Settings(
            roster=Roster.of_table((Player("Chip", "expert"), Player("Dot", "steady"))), pace="instant"
        )
    )
    clock, panel, factory = FakeClock(), PanelModel(), mock_factory(config.pins, lambda hertz: None)
    daemon = Daemon(
        config,
        folder,
        pin_factory=factory,
        connect=lambda *_: panel,
        clock=clock,
        power_off=bool,
        admin=lambda request: Report(),
        dice=random.Random(1),
    )
    daemon.start()
    router, memory, finished, last = daemon._app.router, {}, 0, None
    while finished < 1000:
        factory.pin(17).drive_low()
        clock.sleep(0.04)
        factory.pin(17).drive_high()
        clock.sleep(1.5)
        if (match := router.state.current) and match.game.over and match.identity != last:
            finished, last = finished + 1, match.identity
            if finished == 1 or finished % 100 == 0:
                memory[finished] = total(os.getpid(), "RssAnon")
                print(f"  playing: {finished} of 1000 games", file=sys.stderr, flush=True)
    daemon.close()
    for first, last in ((1, 100), (100, 500), (500, 1000)):
        yield row(f"Memory gained from game {first} to {last:,}", memory[last] - memory[first], unit="KiB")
