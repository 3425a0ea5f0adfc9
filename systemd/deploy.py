#!/usr/bin/env python3
"""Copy this checkout to a Raspberry Pi over SSH, and install or upgrade Farkle Box there, or back it up.

It runs on Linux, macOS and Windows, and needs only Python 3.9 or later and the system's ssh.
"""

from __future__ import annotations

import argparse
import io
import os
import shlex
import shutil
import subprocess
import sys
import tarfile
from itertools import count
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
SOURCES = ("pyproject.toml", "README.md", "device", "systemd")
PANELS = ("ssd1306", "sh1106", "ssd1309", "ssd1306-spi", "sh1106-spi", "ssd1309-spi")
BOARDS = ("adafruit-bonnet", "waveshare-hat")
LANGUAGES = ("en", *sorted(path.stem for path in CHECKOUT.glob("device/farklebox/locale/*.mo")))
FOLDER = "farklebox-installer"
"""Where the copy goes, in the user's home on the Pi. Each run replaces it."""
RESTORED = "backup.db"
"""What a backup is called in that copy."""
LARGEST_BACKUP = 256_000_000
SSH_FAILED = 255
"""ssh's own exit status. Any other is that of the command on the Pi."""


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pi", metavar="USER@HOST", help="the user and hostname that you set in Imager")
    parts = parser.add_mutually_exclusive_group()
    parts.add_argument("--board", type=str.lower, choices=BOARDS, help="a plug-on board; it is remembered")
    parts.add_argument("--panel", type=str.lower, choices=PANELS, help="at first ssd1306; it is remembered")
    parser.add_argument("--language", type=str.lower, choices=LANGUAGES, help="a change on the box wins")
    parser.add_argument("--led", action=argparse.BooleanOptionalAction, help="an LED on GPIO23; remembered")
    parser.add_argument("--dry-run", action="store_true", help="copy, then only list the installer's steps")
    task = parser.add_mutually_exclusive_group()
    task.add_argument("--uninstall", action="store_true", help="take the box off the Pi again")
    task.add_argument("--backup", type=path, metavar="FILE", help="only fetch a backup, and FILE.toml")
    task.add_argument("--restore", type=path, metavar="FILE", help="install, and then add this backup")
    parser.add_argument("--port", type=int, help="the Pi's SSH port")
    parser.add_argument("--ssh-config", metavar="FILE", help="a config file for ssh, in place of your own")
    args = parser.parse_args()
    if args.backup and (args.board or args.panel or args.language or args.led is not None or args.dry_run):
        parser.error("--backup installs nothing; give it without the installer's options")
    return args


def path(typed: str) -> Path:
    """Windows leaves a ~ as it was typed."""
    return Path(typed).expanduser().resolve()


def config_beside(backup: Path) -> Path:
    return Path(f"{backup}.toml")


def pack(backup: Path | None = None) -> bytes:
    """Return the sources, and any backup to restore, as a tar file that is the same from any system."""

    def tidy(entry: tarfile.TarInfo) -> tarfile.TarInfo | None:
        name = entry.name.rpartition("/")[2]
        if name == "__pycache__" or name.startswith(".") or name.endswith(".egg-info"):
            return None
        # Windows and zip files keep no permissions.
        entry.mode = 0o755 if entry.isdir() or name == "install.sh" else 0o644
        return entry

    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for source in SOURCES:
            archive.add(CHECKOUT / source, source, filter=tidy)
        if backup:
            archive.add(backup, RESTORED, filter=tidy)
        if backup and config_beside(backup).exists():
            archive.add(config_beside(backup).resolve(), f"{RESTORED}.toml", filter=tidy)
    return packed.getvalue()


def ssh_command(args: argparse.Namespace, script: str, *options: str) -> list[str]:
    command = ["ssh", "-o", "ConnectTimeout=20", "-o", "ServerAliveInterval=60", *options]
    if args.port is not None:
        command += ["-p", str(args.port)]
    if args.ssh_config:
        command += ["-F", args.ssh_config]
    return [*command, "--", args.pi, script]


def installer_command(args: argparse.Namespace) -> str:
    words = [f"{FOLDER}/systemd/install.sh", "--reboot"]
    if args.board:
        words += ["--board", args.board]
    if args.restore:
        words += ["--restore", f"{FOLDER}/{RESTORED}"]
    if args.panel:
        words += ["--panel", args.panel]
    if args.language:
        words += ["--language", args.language]
    if args.led is not None:
        words.append("--led" if args.led else "--no-led")
    if args.uninstall:
        words.append("--uninstall")
    return shlex.join([*words, "--dry-run"] if args.dry_run else ["sudo", *words])


def why_no_backup(file: Path) -> str | None:
    """Catch the wrong file here, and not after minutes of copying."""
    with file.open("rb") as opened:
        if opened.read(16) != b"SQLite format 3\0":
            return f"{file} is not a backup; name another file"
    if file.stat().st_size > LARGEST_BACKUP:
        return f"{file} is over the limit of {LARGEST_BACKUP // 10**6} MB; check that it is the right file"
    return None


def replace_file(file: Path, content: bytes) -> None:
    draft = Path(f"{file}.draft")
    try:
        with draft.open("wb") as opened:
            opened.write(content)
            opened.flush()
            os.fsync(opened.fileno())
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


def set_aside_if_other(file: Path, content: bytes) -> None:
    """The config of a new card must not replace the only copy of the old one's."""
    if file.exists() and file.read_bytes() != content:
        free = next(name for number in count(1) if not (name := Path(f"{file}.{number}")).exists())
        file.rename(free)
        print(f"The earlier {file.name} differs, and is kept as {free.name}.")


def fetch_backup(args: argparse.Namespace) -> str | None:
    file: Path = args.backup
    if not file.parent.is_dir():
        return f"there is no folder {file.parent}; make it, or name another place"
    is_there = file.exists() and file.stat().st_size > 0
    if is_there and (problem := why_no_backup(file)):
        return problem
    print(f"Fetching a backup from {args.pi}. A password does not show as you type it.", flush=True)
    script = (CHECKOUT / "systemd/send-backup.sh").read_text(encoding="utf-8")
    command = ssh_command(args, shlex.join(["sh", "-c", script, "sh", file.name]), "-T")
    done = subprocess.run(command, input=file.read_bytes() if is_there else b"", stdout=subprocess.PIPE)
    if done.returncode == SSH_FAILED:
        return f"could not log in to {args.pi}; docs/install.md has the fix for what ssh says above"
    if done.returncode:
        return "no backup was made, for the reason above"
    with tarfile.open(fileobj=io.BytesIO(done.stdout)) as archive:
        saves, config = (sent.read() for sent in map(archive.extractfile, ("saves", "config")) if sent)
    replace_file(file, saves)
    set_aside_if_other(config_beside(file), config)
    replace_file(config_beside(file), config)
    print(f"The backup is {file}, and the config is beside it in {config_beside(file).name}.")
    return None


def deploy(args: argparse.Namespace) -> str | None:
    """Return what went wrong and how to mend it, or None if all went well."""
    if not shutil.which("ssh"):
        return "ssh is missing; install the OpenSSH client (on Windows, under Settings > Optional features)"
    if missing := [source for source in SOURCES if not (CHECKOUT / source).exists()]:
        return f"{CHECKOUT / missing[0]} is missing; unpack or clone the whole project, and run this from it"
    if args.backup:
        return fetch_backup(args)
    if args.restore and (problem := why_no_backup(args.restore)):
        return problem

    print(f"Copying Farkle Box to {args.pi}. A password does not show as you type it.", flush=True)
    # The Pi's clock may be behind this one's, so the files take the time of their arrival.
    unpack = f"rm -rf {FOLDER} && mkdir {FOLDER} && tar --extract --gzip --touch --directory {FOLDER}"
    status = subprocess.run(ssh_command(args, unpack, "-T"), input=pack(args.restore)).returncode
    if status == SSH_FAILED:
        return f"could not log in to {args.pi}; docs/install.md has the fix for what ssh says above"
    if status:
        return "the copy failed, for the reason above; check that the Pi's card has room"

    # A second connection, because sudo needs a terminal for its password and the copy cannot have one.
    print("Running the installer. ssh and sudo may each ask for the password.", flush=True)
    status = subprocess.run(
        ssh_command(args, installer_command(args), "-t", "-o", "LogLevel=ERROR")
    ).returncode
    if status == SSH_FAILED:
        return "the connection failed before the installer ended; run this again"
    return "the installer did not finish, for the reason above" if status else None


if __name__ == "__main__":
    try:
        problem = deploy(parse_arguments())
    except OSError as error:
        problem = f"cannot use {error.filename} ({error.strerror}); check its name and permissions"
    except tarfile.TarError:
        problem = "the Pi sent more than the backup; stop its .bashrc from printing, and run this again"
    except KeyboardInterrupt:
        problem = "interrupted; run this again to finish"
    sys.exit(problem and f"deploy.py: {problem}")
