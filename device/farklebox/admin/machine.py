"""The files and programs of the machine that is looked after. The simulator has a pretend one."""

import os
import subprocess
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..model.wifi import Trouble

NOT_INSTALLED = 127


class TroubleError(Exception):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble)
        self.trouble = trouble


class Done(NamedTuple):
    status: int
    output: str = ""
    errors: str = ""


class Machine(NamedTuple):
    """`root` is the directory that holds etc, run and sys."""

    root: Path
    run: Callable[..., Done]


def run_program(*command: str) -> Done:
    """Run a program with no shell, and in English, since some of its words are read."""
    english = {"PATH": os.defpath, "LC_ALL": "C.UTF-8"}
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, env=english)
    except FileNotFoundError:
        return Done(NOT_INSTALLED)
    return Done(done.returncode, done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace"))


def write_secret(path: Path, text: str) -> None:
    """Write a file that only its owner can read. A power cut leaves the old one or the new one."""
    draft = path.with_name(f".{path.name}.draft")  # NetworkManager and dnsmasq pass over such a name.
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise TroubleError(Trouble.CANNOT_WRITE) from error
    sync_directory(path.parent)


def sync_directory(directory: Path) -> None:
    with suppress(OSError):  # Not every system can.
        descriptor = os.open(directory, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
