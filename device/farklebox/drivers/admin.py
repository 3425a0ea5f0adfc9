"""The daemon's end of the socket to the root unit."""

import logging
import socket
from pathlib import Path

from ..model.admin import Report, Request, as_line
from ..model.wifi import Trouble

SOCKET = Path("/run/farklebox-admin.sock")
_PATIENCE = 250.0
"""A little longer than systemd lets the unit run."""

log = logging.getLogger(__name__)


def ask_admin(request: Request, path: Path = SOCKET) -> Report:
    """Wait until the request has been carried out, which may take a minute."""
    try:
        with socket.socket(socket.AF_UNIX) as channel, channel.makefile("rb") as answers:
            channel.settimeout(_PATIENCE)
            channel.connect(str(path))
            channel.sendall(as_line(request))
            return Report.read(answers.readline())
    except (OSError, ValueError) as error:
        log.warning("no answer from %s: %s", path, error)
        return Report(Trouble.NO_ADMIN)
