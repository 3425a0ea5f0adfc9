"""A Debian arm64 system that stands in for a fresh Raspberry Pi OS Lite.

Running the packages' install scripts under emulation would take longer than all the tests. So the packages
are only unpacked, and `_configure` does the little of those scripts' work that a boot needs.
"""

import re
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

from tests.boot.emulator import programs
from tests.boot.emulator.programs import run
from tests.support.command import ROOT

GUEST = Path(__file__).parents[1] / "guest"
"""The files that the tests add to the system."""


class Suite(NamedTuple):
    name: str
    python: str
    lgpio: str
    """Debian has no lgpio, so a wheel stands in for Raspberry Pi's package."""


SUITES = {
    "bookworm": Suite("bookworm", "3.11", "lgpio==0.2.2.0"),
    "trixie": Suite("trixie", "3.13", "adafruit-lgpio==0.2.2.0"),
}
_BASE = (
    *("?essential", "apt", "busybox-static", "dbus", "e2fsprogs", "kmod", "libpam-systemd"),
    *("linux-image-arm64", "mawk", "mount", "overlayroot", "procps", "systemd-sysv", "udev"),
    *("ca-certificates", "iproute2", "iw", "network-manager", "wpasupplicant"),
)
_BOOT_ONLY = ("cryptsetup", "dmsetup", "dracut", "initramfs-tools", "klibc", "overlayroot")
"""Packages that only the initramfs takes anything from."""
_UNUSED = [
    *(f"./usr/share/{name}" for name in ("doc", "info", "locale", "man")),
    *(f"*/kernel/drivers/{name}" for name in ("bluetooth", "gpu", "infiniband", "media", "staging")),
    # Of the network drivers, only the simulated radios stay. Their folder differs between kernels.
    "*/kernel/drivers/net/[!w]*/*",
    "*/kernel/drivers/net/wireless/[!v]*/*",
    "*/kernel/sound",
]
_CARD_MODULES = ("crc32c_generic", "ext4", "bcm2835_dma", "bcm2835", "overlay")


class System:
    """The system's files, and the kernel, initramfs and device tree that boot them."""

    def __init__(self, suite):
        self.suite = suite
        recipe = [Path(__file__).read_text(), (GUEST / "init").read_text(), *_packages()]
        self.directory = programs.cached(suite.name, self._build, recipe)
        self.root = self.directory / "root"

    def compile(self, root, *folders):
        """Byte-compile folders under `root` with the system's own Python, as apt and pip would."""
        python = root / f"usr/bin/python{self.suite.python}"
        command = ("qemu-aarch64", "-L", root, python, "-I", "-m", "compileall", "-q", "-s", root, "-p", "/")
        run(*command, "-x", "/tests?/", *folders, env=programs.qemu_environment())

    def _build(self, directory):
        root, extras = directory / "root", directory / "extras"
        for name in ("bin", "lib", "sbin"):
            (root / "usr" / name).mkdir(parents=True)
            (root / name).symlink_to(f"usr/{name}")
        debs = programs.download(_packages(), directory / "debs", [self.suite.name], "arm64")
        for deb in debs:
            _unpack(deb, extras if deb.name.startswith(_BOOT_ONLY) else root)
        _configure(root)
        self._offer_lgpio(directory / "lgpio", root)
        self.compile(root, root / f"usr/lib/python{self.suite.python}", root / "usr/lib/python3")
        _take_out_the_kernel(root, extras, directory)
        for scrap in (extras, directory / "debs"):
            shutil.rmtree(scrap)

    def _offer_lgpio(self, package, root):
        """Put python3-lgpio in an apt repository on the card, so that the installer has to install it."""
        wheel = (
            f"--python-version={self.suite.python}",
            "--platform=manylinux_2_34_aarch64",
            "--platform=manylinux2014_aarch64",
            "--only-binary=:all:",
            "--ignore-requires-python",
            self.suite.lgpio,
        )
        target = package / "usr/lib/python3/dist-packages"
        run(sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--target", target, *wheel)
        control = "Package: python3-lgpio\nVersion: 0.2.2\nArchitecture: arm64\n"
        control += "Maintainer: none\nDescription: lgpio from its wheel\n"
        write(package / "DEBIAN/control", control)
        deb = root / "srv/apt/lgpio.deb"
        deb.parent.mkdir(parents=True)
        run("dpkg-deb", "--root-owner-group", "--build", package, deb)
        digest = run("sha256sum", deb).split()[0]
        entry = f"Filename: {deb.name}\nSize: {deb.stat().st_size}\nSHA256: {digest}\n"
        write(deb.with_name("Packages"), control + entry)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def _packages():
    """The base system, and all that the installer takes from apt but lgpio."""
    script = (ROOT / "systemd/install.sh").read_text()
    listed = re.search(r"(?s)PACKAGES=\((.*?)\)", re.sub("#.*", "", script))[1].split()
    return [*_BASE, *(package for package in listed if package != "python3-lgpio")]


def _unpack(deb, root):
    """Extract a package, and record it as installed."""
    database = root / "var/lib/dpkg"
    for folder in ("info", "updates"):
        (database / folder).mkdir(parents=True, exist_ok=True)
    tar = ("tar", "--extract", "--keep-directory-symlink", "--no-same-owner", "--directory", root)
    pipe = 'set -o pipefail; dpkg-deb --fsys-tarfile "$0" | "$@"'
    run("bash", "-c", pipe, deb, *tar, *(f"--exclude={pattern}" for pattern in _UNUSED))
    fields = run("dpkg-deb", "--field", deb, "Package", "Version", "Architecture", "Maintainer")
    with (database / "status").open("a") as status:
        status.write(f"{fields}Description: unpacked\nStatus: install ok installed\n\n")
    (database / f"info/{deb.name.partition('_')[0]}.list").write_text("/.\n")


def _configure(root):
    """Make the accounts and links that install scripts would, with Raspberry Pi OS's groups and user."""
    accounts = root / "usr/share/base-passwd"
    users = "pi:*:1000:1000::/:/bin/bash\n"
    users += "dnsmasq:*:990:65534::/:/usr/sbin/nologin\n"
    groups = "netdev:*:990:pi\nspi:*:989:pi\ni2c:*:988:pi\ngpio:*:987:pi\npi:*:1000:\n"
    write(root / "etc/passwd", (accounts / "passwd.master").read_text() + users)
    write(root / "etc/group", (accounts / "group.master").read_text() + groups)
    shutil.copy(root / "usr/share/libc-bin/nsswitch.conf", root / "etc")
    for name in ("account", "auth", "password", "session", "session-noninteractive"):
        write(root / f"etc/pam.d/common-{name}", f"{name.partition('-')[0]} required pam_permit.so\n")
    with (root / "etc/pam.d/common-session").open("a") as session:
        session.write("session optional pam_systemd.so\n")
    authorities = sorted((root / "usr/share/ca-certificates").rglob("*.crt"))
    write(root / "etc/ssl/certs/ca-certificates.crt", "".join(path.read_text() for path in authorities))
    write(root / "etc/machine-id", "fa" * 16 + "\n")
    for folder in ("boot/firmware", "mnt", "usr/local/bin", "var/log/journal"):
        (root / folder).mkdir(parents=True, exist_ok=True)
    shutil.rmtree(root / "var/run", ignore_errors=True)
    links = {
        "var/run": "/run",
        "usr/bin/awk": "mawk",
        "etc/systemd/system/getty@.service": "/dev/null",
        "etc/systemd/system/serial-getty@.service": "/dev/null",
        "etc/systemd/system/sysinit.target.wants/test-shell.service": "../test-shell.service",
    }
    for name, target in links.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).unlink(missing_ok=True)
        (root / name).symlink_to(target)


def _take_out_the_kernel(root, extras, directory):
    """Leave the kernel and its device tree in `directory`, with an initramfs that can reach the card."""
    (version,) = (path.name for path in (root / "lib/modules").iterdir())
    run("depmod", "--basedir", root, version)
    (root / f"boot/vmlinuz-{version}").rename(directory / "kernel")
    shutil.copy(next(root.glob("usr/lib/**/bcm2837-rpi-3-b.dtb")), directory / "device-tree")

    initramfs = extras / "initramfs"
    for folder in ("bin", "modules", "scripts"):
        (initramfs / folder).mkdir(parents=True)
    shutil.copy(root / "bin/busybox", initramfs / "bin")
    shutil.copy(GUEST / "init", initramfs)
    for script in ("functions", "init-bottom/overlayroot"):
        shutil.copy(extras / "usr/share/initramfs-tools/scripts" / script, initramfs / "scripts")
    plan = run("modprobe", "--dirname", root, "-S", version, "--show-depends", "--all", *_CARD_MODULES)
    modules = dict.fromkeys(Path(line.split()[1]) for line in plan.splitlines() if line.startswith("insmod"))
    for order, module in enumerate(modules):
        shutil.copy(module, initramfs / f"modules/{order:02}-{module.name}")
    names = "\n".join(str(path.relative_to(initramfs)) for path in sorted(initramfs.rglob("*")))
    archive = ("--format=newc", "--owner=0:0", "--file", directory / "initramfs")
    run("cpio", "--create", "--quiet", *archive, input=names, cwd=initramfs)
