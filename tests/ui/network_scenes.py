"""The screens of the box in someone else's house: Wi-Fi, a backup for a phone, and About."""

import shutil
from types import SimpleNamespace
from unittest import mock

from farklebox.admin.own_wifi import LOGIN
from tests.support.rig import BANK, KEEP, ROLL
from tests.support.spectator import Spectator

CODE = "271828"


def _choose_with_a_code(box, label):
    with mock.patch("farklebox.daemon.loop.make_code", return_value=CODE):
        box.choose(label)


def joining_a_network(rig):
    box = rig()
    (box.pi.root / LOGIN).parent.mkdir(parents=True)
    (box.pi.root / LOGIN).write_text('{"name": "Farkle4096", "password": "kmwtebsphx"}')
    box.menu("Settings", "Scoreboard")
    yield "The scoreboard's menu"
    _choose_with_a_code(box, "Join home Wi-Fi")
    yield "It needs its own Wi-Fi"
    with box.waiting_for("errands"):
        box.press(ROLL)
        yield "Own Wi-Fi starts"
    phone = Spectator(box, "http://10.42.0.1/")
    box.wait(3)
    yield "The code to join it"
    box.press(BANK)
    yield "The code for the form"
    phone.ask(CODE, {"network": "Home", "password": "five dice"})
    yield "A network has come"
    with box.waiting_for("errands"):
        box.press(ROLL)
        yield "Joining"
    box.wait(5)
    yield "A wrong password"
    phone.ask(CODE, {"network": "Home", "password": "six dice"})
    box.press(ROLL)
    box.wait(3)
    yield "Joined"
    box.press(BANK)
    box.choose("Known networks")
    yield "Known networks"
    box.press(BANK)
    phone.send({"address": "http://192.168.1.23/"})
    _choose_with_a_code(box, "Save to phone")
    yield "The code for a backup"
    phone.ask(CODE, "backup")
    yield "A phone asks for one"
    box.press(BANK, BANK, BANK)
    with mock.patch.object(shutil, "disk_usage", return_value=SimpleNamespace(free=12_300_000_000)):
        box.choose("About")
    for page in ("network", "saves", "power", "self-test", "reset"):
        box.press(KEEP)
        yield f"About: {page}"


def no_country(rig):
    box = rig()
    box.pi.radio_is_on = False
    box.menu("Settings", "Scoreboard", "Own Wi-Fi", "On")
    yield "No Wi-Fi country"


NETWORKS = (joining_a_network, no_country)
