"""The driver, rotation and brightness can be changed while the box runs, and dimming really dims."""

import atexit
from itertools import pairwise, permutations

import pytest

from farklebox.model.effects import Light
from farklebox.model.hardware import DRIVERS, INTERFACES, Panel
from tests.drivers.bench import Bench, frame, noise


def drive(bench):
    """Return the three registers that decide how bright the panel is."""
    panel = bench.bus.panel
    return panel.contrast, panel.precharge, panel.vcomh


@pytest.mark.parametrize("interface", INTERFACES)
@pytest.mark.parametrize(("right", "wrong"), list(permutations(DRIVERS, 2)))
def test_the_right_driver_mends_whatever_a_wrong_one_did(monkeypatch, right, wrong, interface):
    panel = Panel(right, interface=interface, reset_pin=None)
    bench = Bench(monkeypatch, panel)
    bench.writer.configure(Panel(wrong))
    bench.show(frame())
    for column in range(0, 120, 3):  # To an SH1106, each of these columns is a command.
        bench.show(frame((column, 20, column + 4, 30)))
    bench.show(noise(1))
    bench.writer.configure(panel)
    bench.clock.sleep(0.02)
    assert bench.shows(noise(1))
    assert bench.bus.panel.pump_voltage == 2
    bench.show(frame((5, 9, 7, 10)))
    assert bench.shows(frame((5, 9, 7, 10)))
    assert bench.event_names() == ["Shown"] and bench.bus.open_handles == 1


def test_each_luma_device_is_built_once_and_only_if_it_is_used(monkeypatch):
    exit_hooks = []
    monkeypatch.setattr(atexit, "register", exit_hooks.append)
    bench = Bench(monkeypatch)
    bench.writer.configure(Panel("sh1106"))
    bench.show(frame())
    assert len(exit_hooks) == 1
    for driver in DRIVERS * 3:
        bench.writer.configure(Panel(driver))
        bench.clock.sleep(0.02)
    assert len(exit_hooks) == len(DRIVERS)


def test_a_new_rotation_turns_the_picture_that_is_up(monkeypatch):
    bench = Bench(monkeypatch)
    bench.show(noise(1))
    before = bench.bus.bytes
    bench.writer.configure(Panel(rotation=180))
    assert bench.bus.bytes == before
    bench.clock.sleep(0.01)
    assert bench.shows(noise(1).rotate(180))


def test_a_new_brightness_costs_one_command_and_leaves_the_wiring_alone(monkeypatch):
    bench = Bench(monkeypatch)
    bench.show(noise(1)).clear()
    bench.writer.configure(Panel(brightness=20, address=0x11, interface="spi"))
    bench.clock.sleep(0.01)
    assert bench.writes == [bytes([0x81, 51, 0xD9, 0x41, 0xDB, 0x20])]
    bench.bus.fail_after = 0
    bench.show(noise(2))
    bench.bus.plugged = True
    bench.clock.sleep(1)
    assert bench.shows(noise(2))


@pytest.mark.parametrize("absent", [False, True], ids=["asleep", "absent"])
def test_settings_made_while_the_panel_is_dark_apply_when_it_is_lit(monkeypatch, absent):
    bench = Bench(monkeypatch, Panel("sh1106"))
    bench.writer.configure(Panel())
    bench.bus.plugged = not absent
    bench.show(noise(1), light=Light.OFF)
    bench.writer.configure(Panel("sh1106", rotation=180))
    bench.clock.sleep(1)
    assert not bench.bus.panel.lit
    bench.bus.plugged = True
    bench.show(noise(1), 1)
    assert bench.shows(noise(1).rotate(180))


@pytest.mark.parametrize(
    ("driver", "lit", "dim"),
    [
        ("ssd1306", (204, 0xF1, 0x40), (13, 0x11, 0x20)),
        ("ssd1309", (204, 0xF1, 0x34), (13, 0x11, 0x34)),
        ("sh1106", (204, 0x22, 0x20), (13, 0x22, 0x20)),
    ],
)
def test_dimming_lowers_what_dims_each_controller_and_a_refresh_does_not_flash(monkeypatch, driver, lit, dim):
    bench = Bench(monkeypatch, Panel(driver))
    bench.show(noise(1))
    assert drive(bench) == lit
    bench.show(noise(1), light=Light.DIM)
    seen = []
    bench.bus.watch = lambda *_: seen.append(drive(bench))
    bench.clock.sleep(20)
    assert set(seen) == {dim}
    bench.show(noise(1))
    assert drive(bench) == lit


def test_every_step_of_brightness_is_brighter_and_none_uses_the_lowest_values(monkeypatch):
    bench, steps = Bench(monkeypatch), []
    for percent in range(1, 101):
        bench.writer.configure(Panel(brightness=percent))
        bench.show(frame(), light=Light.DIM)
        contrast, precharge, vcomh = dim = drive(bench)
        assert contrast >= 1 and precharge >> 4 >= 1 and precharge & 15 >= 1 and vcomh >= 0x20
        bench.show(frame())
        assert dim < drive(bench)
        steps.append(drive(bench))
    for lower, higher in pairwise(steps):
        assert lower != higher and all(low <= high for low, high in zip(lower, higher, strict=True))
    assert len({precharge for _, precharge, _ in steps}) == 15
