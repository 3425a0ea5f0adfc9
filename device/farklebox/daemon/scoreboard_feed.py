"""Keeps the scoreboard's servers up to date, on a worker of its own, so that the game waits for none."""

import json
import logging
import random
import re
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from itertools import count
from math import inf
from pathlib import Path

from ..drivers.scoreboard_socket import MOST_SERVERS, Listener, ServerConnection
from ..model.clock import Clock
from ..model.effects import AnswerPhone
from ..model.events import Event, PhoneAsked, ServerChanged
from ..model.phone import CODE_DIGITS, WantsBackup, WantsNetworks, WantsSeats, WantsToJoin, Wish, clean_names
from ..model.wifi import checked_login
from ..ui.router.audience import ForScoreboard

_POLL_ALONE, _POLL_WATCHED = 0.5, 0.1
"""The socket is looked at this often. A new view does not wait for that."""
_BACKUP_LIES = 30.0
"""A backup for a phone is deleted after this many seconds. A server that has opened it reads on."""
_ADDRESS = re.compile(r"http://[0-9]{1,3}(\.[0-9]{1,3}){3}(:[0-9]{1,5})?/")

log = logging.getLogger(__name__)


class ScoreboardFeed:
    """`report` gets ServerChanged and PhoneAsked."""

    def __init__(self, directory: Path, clock: Clock, report: Callable[[Event], None]) -> None:
        self._clock, self._report = clock, report
        self._listener = Listener(directory)
        self._is_open = False
        self._wanted_on = False
        self._switched_on: bool | None = None
        self._servers: dict[ServerConnection, str | None] = {}
        """Each connected server, with its address once it has given one."""
        self._poll_at, self._discard_at = 0.0, inf
        self._tickets = count()
        self._askers: dict[int, tuple[ServerConnection, int]] = {}
        self._answers: deque[AnswerPhone] = deque()
        self._to_show: deque[ForScoreboard] = deque(maxlen=1)
        self._view: object = None
        self._worker = clock.worker("scoreboard", self._step)

    @property
    def is_watched(self) -> bool:
        """While this is false, nothing needs to be shown."""
        return bool(self._servers)

    def switch(self, on: bool) -> None:
        """Ask for the server to be started or stopped. The first call also opens the socket."""
        self._wanted_on = on
        self._worker.wake()

    def show(self, public: ForScoreboard) -> None:
        self._to_show.append(public)
        self._worker.wake()

    def answer(self, answer: AnswerPhone) -> None:
        self._answers.append(answer)
        self._worker.wake()

    def note_backup(self) -> None:
        """Have the backup that was just made deleted in a while."""
        self._discard_at = self._clock.now() + _BACKUP_LIES

    def close(self) -> None:
        self._worker.stop()
        for server in self._servers:
            server.close()
        self._listener.close()

    def _step(self) -> float:
        if not self._is_open:
            self._is_open = True
            self._listener.open()
        if (on := self._wanted_on) != self._switched_on:
            self._switched_on = on
            self._listener.switch(on)
            self._tell_all("switched_on", on)
        if self._clock.now() >= self._poll_at:
            self._poll()
            self._poll_at = self._clock.now() + (_POLL_WATCHED if self._servers else _POLL_ALONE)
        if self._clock.now() >= self._discard_at:
            self._discard_at = inf
            self._listener.discard_backup()
        while self._answers:
            answer = self._answers.popleft()
            server, number = self._askers.pop(answer.ticket)
            server.tell(f"answer {number}", _line(number=number, answer=answer))
            server.flush()
        if self._servers and self._to_show:
            try:
                self._publish(self._to_show.pop())
            except Exception:
                log.exception("the scoreboard's view failed; the game goes on without it")
        return self._poll_at

    def _publish(self, public: ForScoreboard) -> None:
        # A box whose scoreboard is off never loads this.
        from ..ui.router.table_view import table_view

        if (view := table_view(public)) != self._view:
            self._view = view
            self._tell_all("view", view)

    def _tell_all(self, topic: str, value: object) -> None:
        line = _line(**{topic: value})
        for server in self._servers:
            server.tell(topic, line)
            server.flush()

    def _poll(self) -> None:
        """Take in one new server, and one message from each. That bounds the work that they can cause."""
        before = dict(self._servers)
        if server := self._listener.accept():
            self._welcome(server)
        for server in list(self._servers):
            server.flush()
            self._hear(server, server.next_message())
            if server.is_gone:
                del self._servers[server]
        if not self._servers:
            self._to_show.clear()
            self._view = None
        if self._servers != before:
            addresses = [address for address in self._servers.values() if address is not None]
            self._report(ServerChanged(max(addresses, key=_reach, default=None)))

    def _welcome(self, server: ServerConnection) -> None:
        if len(self._servers) >= MOST_SERVERS:
            server.close()
            return
        self._servers[server] = None
        server.tell("switched_on", _line(switched_on=self._switched_on))
        if self._view:
            server.tell("view", _line(view=self._view))

    def _hear(self, server: ServerConnection, message: object) -> None:
        """Act on a message, or hang up on a server that sends what the real one never would."""
        match message:
            case None:
                pass
            case {"address": None}:
                self._note_address(server, "")
            case {"address": str(address)} if _ADDRESS.fullmatch(address):
                self._note_address(server, address)
            case {"number": int(number), "code": str(code), "wish": wished} if wish := _wish(wished):
                ticket = next(self._tickets)
                self._askers[ticket] = (server, number)
                self._report(PhoneAsked(ticket, code, wish))
            case _:
                server.close()

    def _note_address(self, server: ServerConnection, address: str) -> None:
        """The answer is how a server tells a quiet table from a frozen daemon."""
        self._servers[server] = address
        server.tell("address_heard", _line(address_heard=True))
        server.flush()


def _reach(address: str) -> tuple[bool, bool]:
    """Rank an address by who can open it. A phone cannot open one on loopback."""
    return bool(address), not address.startswith("http://127.")


def make_code() -> str:
    """Make a code for a phone. It never comes from the dice's source, which may be seeded."""
    return "".join(random.SystemRandom().choices("0123456789", k=CODE_DIGITS))


def _wish(message: object) -> Wish | None:
    """The server has checked what a phone sent, but is not trusted to have."""
    with suppress(ValueError):
        match message:
            case "networks":
                return WantsNetworks()
            case "backup":
                return WantsBackup()
            case {"network": str(name), "password": str(password)}:
                return WantsToJoin(checked_login(name, password))
            case {"names": list(names)}:
                clean = clean_names([name for name in names if isinstance(name, str)])
                return WantsSeats(clean) if list(clean) == names else None
    return None


def _line(**message: object) -> bytes:
    return json.dumps(message, default=asdict).encode()
