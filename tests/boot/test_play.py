"""The short story: switch on, play, pull the plug, play on, and power off from the menu."""

from tests.boot.box import BOOT_SECONDS
from tests.boot.emulator.board import BANK, ROLL
from tests.boot.emulator.bus import I2cPanel

CARD = {"installed": True, "led": True}
LED = 23


def test_it_starts_at_power_on_and_at_the_first_try(box, capsys):
    box.power_on(I2cPanel())
    box.sees("START", BOOT_SECONDS)
    with capsys.disabled():
        print(f"[START is on the panel {box.clock():.1f} s after the kernel began] ", end="")
    assert box.unit("NRestarts") == "0"
    assert box.within(10, lambda: box.is_high(LED))


def test_a_game_outlasts_a_pulled_plug(box):
    box.roll()
    record = box.roll()
    box.cut_power()

    box.power_on(I2cPanel())
    box.sees("PLAY ON", BOOT_SECONDS)
    assert box.record() == record
    box.tap(ROLL)
    assert box.roll().startswith(record)


def test_the_installed_box_has_its_languages(box):
    box.menu("Settings", "Language", "Русский")
    box.sees("Настройки")
    box.tap(ROLL)
    box.choose("English")
    box.sees("Settings")
    box.tap(BANK)
    box.sees("Menu")
    box.tap(BANK)


def test_power_off_halts_the_pi_with_the_panel_and_the_led_dark(box):
    box.wait_for_the_boot_to_end()
    assert box.is_high(LED)
    box.power_off_from_the_menu()
    assert box.is_dark()
    assert not box.is_high(LED)
