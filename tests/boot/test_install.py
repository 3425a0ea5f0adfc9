"""install.sh with real apt, pip and systemd, from a fresh card to an uninstalled one.

The guest has no network. apt and pip find what they would download in folders on the card.
"""

import shlex

from tests.boot.box import BOOT_SECONDS, as_owner
from tests.boot.emulator.board import ROLL
from tests.boot.emulator.bus import I2cPanel
from tests.boot.emulator.card import CHECKOUT, STOCK_CONFIG_TXT

CARD = {"installed": False}
INSTALL = f"{CHECKOUT}/systemd/install.sh"
INSTALL_SECONDS = 900
MIGRATE_AND_CRASH = """
import os, sqlite3, sys

if "run" in sys.argv:
    saves = sqlite3.connect("/var/lib/farklebox/farklebox.db")
    saves.execute("PRAGMA user_version = 99")
    os._exit(1)
"""


def test_a_dry_run_needs_no_sudo_and_an_install_does(box):
    box.power_on(I2cPanel())
    box.wait_for_the_boot_to_end()
    assert box.run("ls /sys/class/net") == "lo"
    assert "Would: Install python3-lgpio" in box.run(as_owner(f"{INSTALL} --dry-run"))
    assert "with sudo" in box.refusal(as_owner(INSTALL))


def test_it_installs_and_the_service_stays_up_while_i2c_is_still_off(box):
    assert "sudo reboot" in box.run(INSTALL, INSTALL_SECONDS)
    assert "already built" in box.run(INSTALL, INSTALL_SECONDS)
    assert box.unit("ActiveState") == "active"
    assert box.is_dark()


def test_after_its_reboot_the_box_plays(box):
    assert "Rebooting" in box.run(f"{INSTALL} --reboot --led", INSTALL_SECONDS)
    assert box.within(BOOT_SECONDS, box.has_halted)
    box.power_on(I2cPanel())
    box.sees("START", BOOT_SECONDS)
    box.roll()
    box.wait_for_the_boot_to_end()


def test_an_upgrade_that_migrates_the_saves_and_crashes_is_rolled_back(box):
    record, version = box.record(), box.run("readlink /opt/farklebox/current")
    box.run(f"""
        cp -r {CHECKOUT} /srv/broken
        echo {shlex.quote(MIGRATE_AND_CRASH)} >>/srv/broken/device/farklebox/__init__.py
    """)
    said = box.refusal("/srv/broken/systemd/install.sh", INSTALL_SECONDS)
    assert "did not stay up" in said
    assert "rolled-back-1.db" in said
    assert box.run("readlink /opt/farklebox/current") == version
    assert box.run("stat --format=%U /var/lib/farklebox/* | sort -u") == "farklebox"
    box.sees("PLAY ON")
    box.tap(ROLL)
    assert box.roll().startswith(record)


def test_an_upgrade_keeps_the_config_and_the_game(box):
    record = box.record()
    box.run(f"""
        echo '# edited' >/etc/farklebox/config.toml
        sed -i 's/^VERSION = .*/VERSION = "99.0"/' {CHECKOUT}/device/farklebox/model/version.py
    """)
    said = box.run(INSTALL, INSTALL_SECONDS)
    assert "Installed farklebox 99.0" in said
    assert "No reboot is needed" in said
    assert box.run("cat /etc/farklebox/config.toml") == "# edited"
    box.sees("PLAY ON")
    assert box.record() == record


def test_a_backup_is_restored_to_saves_that_were_lost(box):
    record = box.record()
    box.run(f"""
        echo '[game]\nlarge_print = true\n[pins]\nbuzzer = 12' >/etc/farklebox/config.toml
        {as_owner(f"sh {CHECKOUT}/systemd/send-backup.sh family.db")} | tar --extract --directory /srv
        mv /srv/config /srv/saves.toml
        systemctl stop farklebox
        rm -r /var/lib/farklebox /etc/farklebox/config.toml
    """)
    assert "added game 1" in box.run(f"{INSTALL} --restore /srv/saves", INSTALL_SECONDS)
    assert box.run("grep -v '^#' /etc/farklebox/config.toml | grep =") == "large_print = true"
    assert box.run("stat --format=%U /var/lib/farklebox/* | sort -u") == "farklebox"
    assert box.record() == record


def test_uninstalling_restores_config_txt_and_keeps_the_saves(box):
    box.run(f"{INSTALL} --uninstall")
    box.refusal("pgrep --euid farklebox")
    box.run("test ! -e /opt/farklebox; test -s /var/lib/farklebox/farklebox.db")
    box.shut_down()
    assert box.card.config_txt() == STOCK_CONFIG_TXT
