"""The box on the emulated Pi, as its players and its owner meet it."""

import shlex

from tests.boot.emulator.board import KEEP, ROLL, Board
from tests.support import eyes, zbar

BOOT_SECONDS = 120
DROP_INS = "/run/systemd/system/farklebox.service.d"
_AS_OWNER = "setpriv --reuid=pi --regid=pi --init-groups --reset-env"
_TAP, _HOLD = 0.1, 1.5
_PAUSE = 1.5
"""Long enough after a press for the dice to land, and for the next press to count."""


class Box(Board):
    def shows(self, text):
        return bool(eyes.find(self.picture(), text))

    def sees(self, text, seconds=10):
        found = self.within(seconds, lambda: self.shows(text))
        assert found, f"no {text!r} on the panel:\n{eyes.as_text(self.picture())}"

    def scan(self):
        """Return what the panel's QR code holds, once the bus has carried all of it."""
        found = self.within(10, lambda: zbar.scan(self.picture()))
        assert found, f"no code on the panel:\n{eyes.as_text(self.picture())}"
        return found

    def is_dark(self):
        return self.picture().getbbox() is None

    def tap(self, button, seconds=_TAP):
        self.wait(_PAUSE)
        self.press(button)
        self.wait(seconds)
        self.release(button)

    def roll(self):
        """Tap ROLL until there is a new roll in the saves. Returns the game's record."""
        before = self._record_if_any().count("\nroll ")
        for _ in range(8):
            self.tap(ROLL)
            self.wait(_PAUSE)
            if (record := self._record_if_any()).count("\nroll ") > before:
                return record
        raise AssertionError(f"ROLL does not roll:\n{eyes.as_text(self.picture())}")

    def menu(self, *labels):
        """Open the menu, and choose each item in turn."""
        self.tap(KEEP, seconds=_HOLD)
        self.choose(*labels)

    def choose(self, *labels):
        for label in labels:
            self._go_to(label)
            self.tap(ROLL, seconds=_HOLD if self.shows("HOLD") else _TAP)

    def power_off_from_the_menu(self):
        self.menu("Power off")
        self.sees("Goodbye!")
        assert self.within(BOOT_SECONDS, self.has_halted)

    def shut_down(self):
        self.run("systemd-run --quiet --on-active=1 --timer-property=AccuracySec=1 systemctl poweroff")
        assert self.within(BOOT_SECONDS, self.has_halted)

    def run(self, script, seconds=120):
        """Run a script as root, which must succeed. Returns what it printed."""
        status, said = self.shell(script, seconds)
        assert status == 0, said
        return said

    def refusal(self, script, seconds=120):
        """Run a script as root, which must fail. Returns what it printed."""
        status, said = self.shell(script, seconds)
        assert status != 0, said
        return said

    def record(self):
        return self.run(as_owner("farklebox export"))

    def unit(self, name, unit="farklebox"):
        return self.run(f"systemctl show --value --property={name} {unit}")

    def log(self):
        return self.run("journalctl --sync; journalctl --boot --unit=farklebox --output=cat")

    def wait_for_the_boot_to_end(self):
        assert self.shell("systemctl is-system-running --wait")[1] == "running", self.run(
            "systemctl --failed"
        )

    def in_sandbox(self, script):
        """Run a script with the service's user, devices and sandbox. Returns what it printed."""
        probe = "[Service]\nExecReload=-sh -c 'sh /run/probe.sh >/run/farklebox/probe.out 2>&1'\n"
        return self.run(f"""
            echo {shlex.quote(script)} >/run/probe.sh
            if [ ! -e {DROP_INS}/probe.conf ]; then
                mkdir -p {DROP_INS}
                echo {shlex.quote(probe)} >{DROP_INS}/probe.conf
                systemctl daemon-reload
            fi
            systemctl reload farklebox
            cat /run/farklebox/probe.out
        """)

    def _go_to(self, label):
        """Step to a menu's item, which is then the dark text between the header and the buttons' labels."""
        for _ in range(25):
            self.wait(0.5)
            if any(15 < y < 56 for _, y, _ in eyes.find(self.picture(), label, dark=True)):
                return
            self.tap(KEEP)
        raise AssertionError(f"no item {label!r}:\n{eyes.as_text(self.picture())}")

    def _record_if_any(self):
        return self.shell(as_owner("farklebox export"))[1]


def as_owner(command):
    """The command as the user who logs in would run it, with no sudo."""
    return f"{_AS_OWNER} {command}"
