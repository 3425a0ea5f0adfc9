"""Panels on SPI, through luma's own transport and a stand-in for spidev."""

import sys

import pytest

from farklebox.model.config import Config
from farklebox.model.errors import UserError
from farklebox.model.hardware import DRIVERS, Panel
from tests.drivers.bench import Bench, frame, noise
from tests.support.games import table
from tests.support.rig import BANK

SPI = Panel("ssd1309", interface="spi")


def test_the_reset_pin_is_25_on_spi_unless_it_is_given():
    assert SPI.pins == {"dc_pin": 24, "reset_pin": 25}
    assert Panel(interface="spi", reset_pin=None).pins == {"dc_pin": 24}
    assert Panel().pins == {}


@pytest.mark.parametrize("driver", DRIVERS)
@pytest.mark.parametrize(
    "wiring", [{}, {"spi_mhz": 2}, {"spi_bus": 1, "chip_select": 2, "dc_pin": 5, "reset_pin": None}]
)
def test_frames_arrive_at_8_mhz_without_rpi_gpio(monkeypatch, driver, wiring):
    monkeypatch.setitem(sys.modules, "RPi", None)
    bench = Bench(monkeypatch, Panel(driver, interface="spi", **wiring))
    for image in (noise(1), frame(), frame((5, 9, 7, 10)), frame((0, 0, 9, 9), (100, 50, 128, 64))):
        bench.show(image)
        assert bench.shows(image)
    assert bench.bus.speeds == {2_000_000 if "spi_mhz" in wiring else 8_000_000}
    bench.writer.close()
    assert not bench.bus.panel.lit and bench.bus.open_handles == 0


def test_any_change_is_one_region_and_takes_about_a_millisecond(monkeypatch):
    bench = Bench(monkeypatch, SPI, hertz=8_000_000)
    bench.show(frame())
    for image in (frame((0, 0, 9, 9), (60, 30, 70, 33), (100, 50, 128, 64)), noise(1)):
        assert len(bench.show(image, 0.0011)) == 2
        assert bench.shows(image)


def test_a_panel_that_lost_power_cannot_say_so_but_is_back_within_a_second(monkeypatch):
    bench = Bench(monkeypatch, SPI)
    bench.show(noise(1))
    bench.bus.panel.reset()
    assert bench.press() == ["Edge"]
    bench.clock.sleep(1)
    assert bench.shows(noise(1))


def test_a_device_file_that_comes_late_is_waited_for(monkeypatch):
    bench = Bench(monkeypatch, SPI)
    bench.bus.enabled = False
    bench.show(noise(1), 3)
    bench.bus.enabled = True
    bench.clock.sleep(0.6)
    assert bench.event_names() == ["PanelLost", "Shown"] and bench.shows(noise(1))


def test_a_missing_spidev_is_named(monkeypatch):
    bench = Bench(monkeypatch, SPI)
    monkeypatch.setitem(sys.modules, "spidev", None)
    with pytest.raises(UserError, match=r"SPI library.*spidev.*install\.sh"):
        bench.show(frame())


def test_a_turn_is_played_and_survives_a_power_cut(rig):
    box = rig(table(Ann=500, Bob=0), config=Config(panel=SPI), hertz=8_000_000)
    box.roll("1 2 3 3 4 6")
    box.sees_dice("<1> 2 3 3 4 6")
    box.press(BANK)
    box.pull_the_plug()
    box.sees_scores(Ann=600)
