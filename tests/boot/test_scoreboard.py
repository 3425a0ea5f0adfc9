"""The scoreboard's units under real systemd: off until the menu switches it on, and off again.

The guest has no network, so a dummy interface has the address, and the guest fetches the page from itself.
"""

from tests.boot.box import BOOT_SECONDS, as_owner
from tests.boot.emulator.board import BANK, ROLL
from tests.boot.emulator.bus import I2cPanel
from tests.boot.emulator.card import CHECKOUT

CARD = {"installed": True}
UNIT = "farklebox-scoreboard"
ADDRESS = "192.168.1.23"
JOIN_A_NETWORK = f"""
    modprobe dummy numdummies=1
    busybox ip address add {ADDRESS}/24 dev dummy0
    busybox ip link set dummy0 up
"""
FETCH = f"busybox wget -q -O - http://{ADDRESS}"


def test_it_is_off_by_default(box):
    box.power_on(I2cPanel())
    box.sees("START", BOOT_SECONDS)
    box.wait_for_the_boot_to_end()
    box.run(JOIN_A_NETWORK)
    assert box.unit("ActiveState", f"{UNIT}.path") == "active"
    assert box.unit("ExecMainPID", UNIT) == "0"
    assert "refused" in box.refusal(FETCH)


def test_the_menu_starts_it_and_the_panel_gives_its_address(box):
    box.roll()
    box.menu("Settings", "Scoreboard", "On")
    box.sees("1.23", 60)
    assert "<html" in box.run(FETCH)
    assert '"P2"' in box.run(f"{FETCH}/game")
    assert box.unit("NRestarts", UNIT) == "0"
    assert box.run(f"ps -o uid= {box.unit('MainPID', UNIT)}") not in ("0", box.run("id -u farklebox"))
    limits = box.run(f"grep 'Max data size' /proc/{box.unit('MainPID', UNIT)}/limits")
    assert str(120 * 2**20) in limits
    assert "the scoreboard is running" in box.run(as_owner("farklebox doctor"))


def test_it_is_back_after_the_game_is_killed(box):
    box.run("systemctl kill --signal=KILL farklebox")
    box.sees("PLAY ON", 60)
    box.run(f"until {FETCH}/game | grep P2; do sleep 1; done", seconds=60)


def test_the_menu_stops_it_and_the_game_goes_on(box):
    pid = box.unit("MainPID")
    box.tap(ROLL)
    box.menu("Settings", "Scoreboard", "Off")
    assert box.within(30, lambda: box.unit("ActiveState", UNIT) == "inactive")
    assert "refused" in box.refusal(FETCH)
    box.tap(BANK)
    box.tap(BANK)
    box.roll()
    assert box.unit("MainPID") == pid


def test_uninstalling_leaves_none_of_its_units(box):
    box.run(f"{CHECKOUT}/systemd/install.sh --uninstall")
    assert box.run("find /etc/systemd -name 'farklebox*'") == ""
    assert box.unit("ActiveState", f"{UNIT}.path") == "inactive"
