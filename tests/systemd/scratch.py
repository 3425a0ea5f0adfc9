"""A scratch root that looks like a fresh card, and a checkout to install onto it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

REPO = Path(__file__).parents[2]
STANDINS = Path(__file__).with_name("standins")

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="the installer needs Linux")

# The shape of the file on a new card: I2C commented out, and sections at the end.
STOCK_CONFIG_TXT = b"""\
#dtparam=i2c_arm=on
#dtparam=spi=on
dtparam=audio=on
dtoverlay=vc4-kms-v3d

[cm4]
otg_mode=1

[cm5]
dtoverlay=dwc2,dr_mode=host

[all]
"""


def snapshot(directory: Path) -> dict[str, tuple[int, bytes | Path | None]]:
    """The mode and content of everything under `directory`, but for what a reboot clears."""

    def content(path: Path) -> bytes | Path | None:
        if path.is_symlink():
            return path.readlink()
        return path.read_bytes() if path.is_file() else None

    return {
        str(path.relative_to(directory)): (path.lstat().st_mode, content(path))
        for path in directory.rglob("*")
        if directory / "run" not in path.parents
    }


class Card:
    """The scripts in standins/ play the card's programs, and keep their state in `standins`."""

    def __init__(self, directory: Path) -> None:
        self.root = directory / "root"
        self.checkout = directory / "a checkout"
        self.standins = directory / "standins"
        self.config_txt = self.root / "boot/firmware/config.txt"
        self.config = self.root / "etc/farklebox/config.toml"
        self.saves = self.root / "var/lib/farklebox"
        self.command = self.root / "usr/local/bin/farklebox"
        self.unit = self.root / "etc/systemd/system/farklebox.service"
        self.env = os.environ | {
            "FARKLEBOX_ROOT": str(self.root),
            "STANDINS": str(self.standins),
            "PATH": f"{self.standins / 'bin'}:{os.environ['PATH']}",
            "LC_ALL": "C.UTF-8",
            "REAL_PYTHON": sys.executable,
        }
        self._flash()
        self._clone()

    def _flash(self) -> None:
        for name in (
            "boot/firmware",
            "etc/NetworkManager/dnsmasq-shared.d",
            "etc/modules-load.d",
            "etc/polkit-1/rules.d",
            "etc/systemd/system/multi-user.target.wants",
            "etc/sysusers.d",
            "opt",
            "run",
            "usr/bin",
            "usr/local/bin",
            "usr/sbin",
        ):
            (self.root / name).mkdir(parents=True)
        (self.standins / "bin").mkdir(parents=True)
        homes = {
            "sleep": self.standins / "bin",
            "sudo": self.standins / "bin",
            "sync": self.standins / "bin",
            "userdel": self.root / "usr/sbin",
        }
        for script in STANDINS.iterdir():
            (homes.get(script.name, self.root / "usr/bin") / script.name).symlink_to(script)
        for path, data in (
            (self.config_txt, STOCK_CONFIG_TXT),
            (self.root / "etc/passwd", b"pi:x:1000:1000::/home/pi:/bin/bash\n"),
        ):
            path.write_bytes(data)
            path.chmod(0o644)
        self.set(
            "packages", "python3-pip\npython3-setuptools\npython3-smbus2\npython3-spidev\npython3-wheel\n"
        )
        self.set("python-version", "Python 3.11.2")
        self.set("fstype", "ext4")
        self.set("calls", "")

    def _clone(self) -> None:
        shutil.copytree(REPO / "systemd", self.checkout / "systemd")
        config = self.checkout / "device/farklebox/config"
        config.mkdir(parents=True)
        (config / "example.toml.txt").write_text("# [pins]\n")
        shutil.copytree(REPO / "device/farklebox/locale", config.with_name("locale"))
        (self.checkout / "pyproject.toml").touch()
        (self.checkout / "README.md").touch()
        self.release("1")

    def release(self, version: str, *, run: str = "true", check: str = "true") -> None:
        """Put a version in the checkout. `run` and `check` are what its `run` and `--version` do."""
        (self.checkout / "device/program").write_text(
            f'#!/bin/sh\necho "farklebox {version}"\nif [ "$1" = run ]; then {run}; else {check}; fi\n'
        )

    def set(self, name: str, text: str) -> None:
        (self.standins / name).write_text(text)

    def get(self, name: str) -> str:
        return (self.standins / name).read_text()

    def attempt(self, *options: str) -> subprocess.CompletedProcess[str]:
        script = self.checkout / "systemd/install.sh"
        # Some owners' shells have this umask, and sudo passes it on.
        return subprocess.run([script, *options], env=self.env, capture_output=True, text=True, umask=0o077)

    def install(self, *options: str) -> str:
        done = self.attempt(*options)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def refusal(self, *options: str) -> str:
        done = self.attempt(*options)
        assert done.returncode != 0, done.stdout
        return done.stderr

    @property
    def running(self) -> str | None:
        """The version that the service is running."""
        return self.get("journal").split()[1] if self.get("pid").strip() != "0" else None
