"""The About page, and resetting the settings."""

import shutil
from types import SimpleNamespace

from farklebox.drivers.scoreboard_socket import SWITCH_NAME
from farklebox.model.admin import Report, Request, Task
from farklebox.model.config import Config
from farklebox.model.settings import Settings
from farklebox.model.version import VERSION
from farklebox.model.wifi import Trouble
from farklebox.rules import PRESETS
from farklebox.store.database import FILE
from tests.support.games import table
from tests.support.rig import BANK, KEEP, ROLL


def test_it_reads_out_the_version_the_network_the_saves_and_the_power(rig, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=12_345_000_000))
    box = rig(table(Ann=500, Bob=0))
    box.pi.ask(Request(Task.JOIN, "Home", "six dice"))
    box.menu("Settings", "About")
    for words in [
        (f"version {VERSION}",),
        ("On the Wi-Fi", '"Home"', "address 192.168.1.23"),
        ("The saves are healthy.", "12.3 GB of space is free."),
        ("This Pi cannot measure",),
    ]:
        box.sees(*words)
        box.press(KEEP)


def test_it_tells_of_trouble(rig):
    box = rig(table(Ann=500, Bob=0), on=False)
    box.pi.ask = lambda request: Report(Trouble.NO_COUNTRY, low_voltage=True)
    box.switch_on()
    box.press(ROLL)
    box.menu("Settings")
    box.go_to("About")
    box.clock.stalled.add("maintenance")
    with (box.state / FILE).open("r+b") as saves:
        saves.seek(4096)
        saves.write(b"\xff" * 8192)
    box.press(ROLL, KEEP)
    box.sees("No Wi-Fi country is set,")
    box.press(KEEP)
    assert box.shows("cannot") and not box.shows("healthy")
    box.press(KEEP)
    box.sees("too low.")


def test_a_reset_goes_back_to_the_config_and_keeps_the_game_the_rules_and_the_picture(rig):
    chosen = {"large_print": True, "sound": True, "brightness": 10, "scoreboard": True, "own_wifi": True}
    kept = {"rules": PRESETS["zilch"], "preset": "zilch", "driver": "ssd1306", "rotation": 0}
    box = rig(table(Ann=500, Bob=0), config=Config(settings=Settings(sound=False)), **chosen, **kept)
    box.wait(3)
    box.menu("Settings", "About")
    box.press(*[KEEP] * 5, ROLL)
    assert box.inside.settings.large_print
    box.hold(ROLL)
    box.wait(3)
    box.press(BANK, BANK)
    box.sees_scores(Ann=500)
    for _ in range(2):
        settings = box.inside.settings
        assert settings == Settings(sound=False, roster=settings.roster, **kept)
        assert box.inside.panel.brightness == 80
        assert not (box.state / SWITCH_NAME).exists() and not box.pi.profile_in_use
        box.pull_the_plug()
