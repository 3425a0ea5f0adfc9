import os
import random
from collections import Counter

import pytest

from farklebox.daemon.loop import Daemon
from farklebox.daemon.threads import ThreadClock
from farklebox.drivers.systemd import Notifier
from farklebox.model.admin import Report
from farklebox.model.config import Config
from farklebox.model.effects import RollDice
from farklebox.sim.panel import PanelModel
from farklebox.sim.pins import mock_factory
from tests.support.clock import FakeClock


class Listener(Notifier):
    def __init__(self):
        super().__init__({"NOTIFY_SOCKET": "unused", "WATCHDOG_USEC": "30000000"})
        self.heard = []
        self.send = self.heard.append


@pytest.mark.parametrize("plugged", [True, False])
def test_systemd_hears_ready_and_a_watchdog_that_only_the_loop_feeds(rig, plugged):
    box = rig(on=False, notifier=Listener())
    box.bus.plugged = plugged
    box.switch_on()
    box.wait(35)
    assert Counter(box.notifier.heard) == {"READY=1": 1, "WATCHDOG=1": 4}
    box.clock.stalled.add("loop")
    box.wait(35)
    box.close()
    assert box.notifier.heard[5:] == ["STOPPING=1"]
    assert not box.bus.panel.lit and not box.bus.open_handles


def test_a_worker_that_dies_ends_the_daemon():
    clock = ThreadClock()
    clock.worker("doomed", lambda: 1 / 0).wake()
    with pytest.raises(ZeroDivisionError):
        clock.wait()


def test_the_dice_are_the_operating_system_s_bytes_spread_evenly(tmp_path, monkeypatch):
    """The bytes are seeded here, so that the test cannot fail by chance."""
    assert random._urandom is os.urandom
    entropy, asked = random.Random(7), []
    monkeypatch.setattr(random, "_urandom", lambda size: asked.append(size) or entropy.randbytes(size))
    factory = mock_factory(Config().pins, lambda hertz: None)
    daemon = Daemon(
        Config(),
        tmp_path,
        pin_factory=factory,
        connect=lambda *_: PanelModel(),
        clock=FakeClock(),
        power_off=bool,
        admin=lambda request: Report(),
    )
    for _ in range(12_000):
        daemon._carry_out(RollDice(6))
    dice = [die for rolled in daemon._events for die in rolled.dice]
    daemon.close()
    assert len(asked) >= len(dice) == 72_000

    def chi_square(counts, cells):
        assert len(counts) == cells
        return (
            sum((count - counts.total() / cells) ** 2 for count in counts.values()) * cells / counts.total()
        )

    # The 0.1% points for 5 and 35 degrees of freedom.
    assert chi_square(Counter(dice), 6) < 20.52
    assert chi_square(Counter(zip(dice[::2], dice[1::2], strict=True)), 36) < 66.62
