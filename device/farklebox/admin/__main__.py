"""`python -m farklebox.admin`, which systemd starts for each connection: one request in, one report out."""

import fcntl
import sys
from pathlib import Path

from ..model.admin import LONGEST_REQUEST, Request, as_line
from .answer import answer
from .machine import Machine, run_program
from .own_wifi import MEMORY


def main() -> None:
    machine = Machine(Path("/"), run_program)
    try:
        request = Request.read(sys.stdin.buffer.readline(LONGEST_REQUEST))
    except (ValueError, RecursionError) as error:
        sys.exit(f"refused: {error}")
    # A daemon that has been restarted may ask while its last request is still at work.
    with (machine.root / MEMORY / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        sys.stdout.buffer.write(as_line(answer(machine, request)))


if __name__ == "__main__":
    main()
