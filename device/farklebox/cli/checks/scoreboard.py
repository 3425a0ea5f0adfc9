"""Check the scoreboard, if it is switched on."""

from collections.abc import Iterator

from ...drivers.host import Host
from . import Finding, Verdict
from .service import is_installed

_UNIT = "farklebox-scoreboard"


def check_scoreboard(host: Host, game_is_running: bool) -> Iterator[Finding]:
    """The server runs only while the daemon does. The game does without it, so nothing here is a fault."""
    service = host.service(_UNIT)
    if not is_installed(service):
        fix = "on a Pi, run `sudo systemd/install.sh`; on a PC, `farklebox scoreboard`"
        yield Finding(Verdict.WARNING, "page", "the scoreboard is on, but has no service", fix)
    elif service["ActiveState"] == "active":
        yield Finding(Verdict.OK, "page", "the scoreboard is running")
    elif game_is_running:
        fix = f"see that nothing else has port 80, and read `journalctl -b -u {_UNIT}`"
        yield Finding(Verdict.WARNING, "page", "the scoreboard is on, but is not running", fix)
