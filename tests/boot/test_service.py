"""The unit under real systemd, udev and polkit: when it starts, what it may do, and what it outlasts."""

import re
import shlex

from tests.boot.box import BOOT_SECONDS, DROP_INS, as_owner
from tests.boot.emulator.board import BANK, ROLL
from tests.boot.emulator.bus import I2cPanel

CARD = {"installed": True}
CONFIG = "/etc/farklebox/config.toml"
LOGIND = "org.freedesktop.login1 /org/freedesktop/login1 org.freedesktop.login1.Manager"
HANG_ON_A_SIGNAL = """
import signal, sys, threading

def hang(*arguments):
    threading.Event().wait()

signal.signal(signal.SIGUSR1, lambda *_: setattr(sys.modules["farklebox.ui.app"].App, "handle", hang))
"""


def comes_back(box, old_pid):
    return box.within(60, lambda: box.unit("MainPID") != old_pid and box.unit("ActiveState") == "active")


def test_it_plays_while_cloud_init_holds_up_the_boot(box):
    box.power_on(I2cPanel(), "systemd.wants=stuck-cloud-init.service")
    box.sees("START", BOOT_SECONDS)
    box.roll()
    assert box.refusal("systemctl is-active sysinit.target") == "inactive"
    assert box.unit("NRestarts") == "0"
    box.run("systemctl stop stuck-cloud-init; systemctl reset-failed stuck-cloud-init || true")
    box.wait_for_the_boot_to_end()


def test_it_runs_as_its_own_user_with_little_exposure(box):
    assert box.run(f"ps -o user:20= {box.unit('MainPID')}") == "farklebox"
    box.run("systemd-analyze security --threshold=20 farklebox | tail -n 1")


def test_it_may_open_the_pins_and_the_bus_and_no_other_device(box):
    assert box.in_sandbox("exec 3<>/dev/gpiochip0 4<>/dev/i2c-1; echo opened") == "opened"
    box.run("chmod 666 /dev/mmcblk0p3")
    assert "not permitted" in box.in_sandbox("head -c 1 /dev/mmcblk0p3")


def test_it_alone_may_power_off_and_it_may_not_reboot(box):
    assert box.in_sandbox(f"busctl call {LOGIND} CanPowerOff") == 's "yes"'
    assert box.in_sandbox(f"busctl call {LOGIND} CanReboot") in ('s "challenge"', 's "no"')
    assert box.run(as_owner(f"busctl call {LOGIND} CanPowerOff")) in ('s "challenge"', 's "no"')


def test_it_feeds_the_watchdog(box):
    pid = box.unit("MainPID")
    box.wait(45)
    assert (box.unit("WatchdogUSec"), box.unit("MainPID")) == ("20s", pid)


def test_it_is_back_after_a_kill(box):
    pid = box.unit("MainPID")
    box.run("systemctl kill --signal=KILL farklebox")
    assert comes_back(box, pid)
    box.sees("PLAY ON")


def test_the_watchdog_ends_a_hang_of_the_game_loop_alone_and_logs_its_stack(box):
    box.run(f"""
        mkdir -p /run/hang {DROP_INS}
        echo {shlex.quote(HANG_ON_A_SIGNAL)} >/run/hang/sitecustomize.py
        printf '[Service]\\nEnvironment=PYTHONPATH=/run/hang\\n' >{DROP_INS}/hang.conf
        systemctl daemon-reload
        systemctl restart farklebox
        rm -r /run/hang
    """)
    pid = box.unit("MainPID")
    box.run(f"kill -USR1 {pid}")
    box.tap(BANK)
    assert comes_back(box, pid)
    assert re.search(r"(?s)Watchdog timeout.*line \d+ in hang", box.log())


def test_the_owner_can_list_the_games_and_run_doctor(box):
    assert "P1" in box.run(as_owner("farklebox history"))
    report = box.run(as_owner("farklebox doctor"))
    for line in (r"ok +pins", r"ok +storage", r"ok +saves +1 game", r"\w+ +service +running, but restarted"):
        assert re.search(f"(?m)^{line}", report), report


def test_a_stop_is_clean_and_leaves_the_panel_dark_and_the_game_readable(box):
    record = box.record()
    assert not box.is_dark()
    box.run("systemctl stop farklebox")
    assert (box.unit("Result"), box.unit("ExecMainStatus")) == ("success", "0")
    assert box.is_dark()
    assert box.record() == record


def test_doctor_finds_the_panel_and_a_stuck_button(box):
    box.press(BANK)
    report = box.shell(as_owner("farklebox doctor"))[1]
    box.release(BANK)
    assert re.search(r"(?m)^ok +panel", report), report
    assert re.search(r"(?mi)^(fault|warning) +button.*BANK", report), report


def test_a_wrong_config_is_named_and_its_fix_is_picked_up(box):
    box.refusal(f"echo 'colour = \"red\"' >{CONFIG}; systemctl start farklebox")
    assert "colour" in box.log()
    box.run(f"echo '# mended' >{CONFIG}")
    box.sees("PLAY ON", 60)


def test_it_starts_on_a_full_card_and_saves_the_move_once_there_is_room(box):
    record = box.record()
    box.run("""
        systemctl stop farklebox
        fallocate --length "$(df --output=avail / | tail -n 1 | tr -d ' ')K" /filler || true
        cat /dev/zero >/last-filler || true
    """)
    assert box.run("df --output=avail / | tail -n 1") == "0"
    box.run("systemctl start farklebox")
    box.sees("PLAY ON")
    # Opening the saves needs no room, but a move does.
    for _ in range(4):
        box.tap(ROLL)
        if has_said_so := box.within(2, lambda: box.shows("Not saved") and box.shows("full")):
            break
    assert has_said_so
    box.run("rm /filler /last-filler")
    assert box.within(60, lambda: len(box.record()) > len(record))


def test_it_starts_with_read_only_saves(box):
    box.run("""
        systemctl stop farklebox
        mount --bind --read-only /var/lib/farklebox /var/lib/farklebox
        systemctl start farklebox
    """)
    box.sees("Not saved")
    box.sees("read-only")
    box.sees("PLAY ON")
    box.run("systemctl stop farklebox; umount /var/lib/farklebox; systemctl start farklebox")
    box.sees("PLAY ON")


def test_it_powers_off_while_the_owner_is_logged_in(box):
    session = "--uid=pi --property=PAMName=other --setenv=XDG_SESSION_CLASS=user"
    box.run(f"systemd-run {session} sleep infinity")
    assert box.within(60, lambda: re.search(r"\bpi\b", box.run("loginctl list-sessions")))
    box.roll()
    box.power_off_from_the_menu()
