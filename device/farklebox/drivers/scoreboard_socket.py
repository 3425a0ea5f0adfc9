"""The Unix socket between the daemon and the scoreboard's server. No call here waits for the other end."""

import json
import logging
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

SOCKET_NAME = "scoreboard.sock"
SWITCH_NAME = "scoreboard.on"
"""Exists while the scoreboard is switched on. systemd watches for it, and starts the server."""
BACKUP_NAME = "for-phone.db"
"""A backup lies here for the moment that the server needs to open it."""
MOST_SERVERS = 4
LONGEST_LINE = 16 * 1024

_LONGEST_PATH = 100

log = logging.getLogger(__name__)


@contextmanager
def _socket_path(directory: Path) -> Iterator[str]:
    """Give a name for the socket that fits in its address, however deep the directory lies."""
    if len(os.fsencode(directory / SOCKET_NAME)) <= _LONGEST_PATH:
        yield str(directory / SOCKET_NAME)
        return
    descriptor = os.open(directory, os.O_RDONLY)
    try:
        yield f"/proc/self/fd/{descriptor}/{SOCKET_NAME}"
    finally:
        os.close(descriptor)


def connect(directory: Path) -> socket.socket:
    """Return a socket to the daemon that listens in `directory`. Raises OSError if there is none."""
    with socket.socket(socket.AF_UNIX) as channel, _socket_path(directory) as path:
        channel.setblocking(False)
        channel.connect(path)
        return channel.dup()


class ServerConnection:
    """One connected server. It is not trusted: it may say anything, or never read."""

    def __init__(self, channel: socket.socket) -> None:
        channel.setblocking(False)
        self.is_gone = False
        self._channel = channel
        self._received = self._unsent = b""
        self._newest: dict[str, bytes] = {}

    def tell(self, topic: str, line: bytes) -> None:
        """Queue a line of JSON, in place of any on the same topic that the server has not begun to take."""
        self._newest[topic] = line

    def flush(self) -> None:
        """Send as much as the socket has room for."""
        with self._without_waiting():
            while self._unsent or self._newest:
                self._unsent = self._unsent or self._newest.pop(next(iter(self._newest))) + b"\n"
                self._unsent = self._unsent[self._channel.send(self._unsent) :]

    def next_message(self) -> object:
        """Return the next message, or None. A server that is behind with its reading is not listened to."""
        if self._unsent:
            return None
        if b"\n" not in self._received:
            with self._without_waiting():
                more = self._channel.recv(LONGEST_LINE - len(self._received))
                self._received += more
                if not more or (len(self._received) == LONGEST_LINE and b"\n" not in more):
                    self.close()
        if b"\n" not in self._received:
            return None
        line, _, self._received = self._received.partition(b"\n")
        try:
            return json.loads(line)
        except (ValueError, RecursionError):
            self.close()
            return None

    def close(self) -> None:
        self.is_gone = True
        self._channel.close()

    @contextmanager
    def _without_waiting(self) -> Iterator[None]:
        try:
            yield
        except BlockingIOError:
            pass
        except OSError:
            self.close()


class Listener:
    """Listens in `directory`. If it cannot, no server ever connects, and the game goes on without one."""

    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._socket: socket.socket | None = None

    def open(self) -> None:
        if not hasattr(socket, "AF_UNIX"):  # Python on Windows lacks it.
            return
        with suppress(OSError), connect(self._directory):
            log.info("another box has the scoreboard in %s", self._directory)
            return
        channel = socket.socket(socket.AF_UNIX)
        try:
            self._directory.mkdir(exist_ok=True)
            (self._directory / SOCKET_NAME).unlink(missing_ok=True)
            with _socket_path(self._directory) as path:
                channel.bind(path)
            # The server runs as another user. Whoever connects can only watch, or ask with the code.
            (self._directory / SOCKET_NAME).chmod(0o666)
            channel.listen(MOST_SERVERS)
        except OSError as error:
            channel.close()
            log.info("no scoreboard can connect in %s: %s", self._directory, error)
        else:
            channel.setblocking(False)
            self._socket = channel
            self.discard_backup()

    def accept(self) -> ServerConnection | None:
        """Return a server that is waiting to connect, if there is one."""
        with suppress(OSError):
            return ServerConnection(self._socket.accept()[0]) if self._socket else None
        return None

    def switch(self, on: bool) -> None:
        path = self._directory / SWITCH_NAME
        try:
            if on != path.exists():
                path.touch() if on else path.unlink()
        except OSError as error:
            log.warning("cannot switch the scoreboard %s: %s", "on" if on else "off", error)

    def discard_backup(self) -> None:
        if self._socket:
            with suppress(OSError):
                (self._directory / BACKUP_NAME).unlink()

    def close(self) -> None:
        if self._socket:
            self.discard_backup()
            self._socket.close()
            with suppress(OSError):
                (self._directory / SOCKET_NAME).unlink()
            self.switch(on=False)
