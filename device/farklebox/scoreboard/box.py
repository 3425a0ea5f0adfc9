"""The server's end of the socket to the daemon. Each message is a line of JSON."""

import asyncio
import json
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import closing, suppress
from itertools import count
from typing import Any

from ..locale.language import CODES

_RETRY = 0.25
_ADDRESS_PERIOD = 1.0
SILENCE = 5.0
"""The daemon answers each report of the address. After this many seconds without a word, it is frozen."""
_LONGEST_LINE = 1 << 20


class Box:
    """Keeps the newest view from the daemon, and connects again whenever the daemon has gone.

    `connect` returns a socket to the daemon or raises OSError. `address` says where phones find the page.
    """

    def __init__(self, connect: Callable[[], socket.socket], address: Callable[[], str | None]) -> None:
        self.view: str | None = None
        """The newest view as JSON, or None while the box is away."""
        self.language = "en"
        """The code of the language in the last view. It holds while the box is away."""
        self.switched_off = asyncio.Event()
        """Set once the daemon has said that the scoreboard is off in its settings."""
        self._connect, self._address = connect, address
        self._last_heard: str | None = None
        self._changed = asyncio.Event()
        self._writer: asyncio.StreamWriter | None = None
        self._awaits_answer = False
        self._numbers = count()
        self._questions: dict[int, asyncio.Future[dict[str, Any]]] = {}

    async def follow(self) -> None:
        """Listen to the daemon until cancelled."""
        while True:
            with suppress(OSError):
                reader, writer = await asyncio.open_unix_connection(sock=self._connect(), limit=_LONGEST_LINE)
                with closing(writer):
                    await self._listen(reader, writer)
            await asyncio.sleep(_RETRY)

    async def views(self, repeat_after: float) -> AsyncIterator[str | None]:
        """Yield the view now, at each change, and again after a silence. A slow reader skips views."""
        while True:
            changed = self._changed
            yield self.view
            with suppress(TimeoutError):
                async with asyncio.timeout(repeat_after):
                    await changed.wait()

    async def present(self) -> str:
        """Wait until the box is there, and return its view."""
        while self.view is None:
            await self._changed.wait()
        return self.view

    async def ask(self, code: str, wish: object) -> dict[str, Any]:
        """Send a phone's wish to the daemon, which alone knows the code, and wait for its AnswerPhone.

        Raises ConnectionError if the daemon goes meanwhile.
        """
        await self.present()
        number = next(self._numbers)
        self._questions[number] = asyncio.get_running_loop().create_future()
        try:
            self._send({"number": number, "code": code, "wish": wish})
            return await self._questions[number]
        finally:
            del self._questions[number]

    async def _listen(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._writer, self._awaits_answer = writer, False
        reporting = asyncio.create_task(self._report_address())
        try:
            while (line := await self._next_line(reader)).endswith(b"\n"):
                self._hear(json.loads(line))
                self._show(self._last_heard)
        finally:
            reporting.cancel()
            self._writer = self._last_heard = None
            self._show(None)
            for question in self._questions.values():
                if not question.done():
                    question.set_exception(ConnectionError())

    async def _next_line(self, reader: asyncio.StreamReader) -> bytes:
        """Wait for a line. A daemon that is silent for too long counts as away until it speaks again."""
        away = asyncio.get_running_loop().call_later(SILENCE, self._show, None)
        try:
            return await reader.readline()
        finally:
            away.cancel()

    def _hear(self, message: object) -> None:
        match message:
            case {"view": view}:
                self._last_heard = json.dumps(view, separators=(",", ":"))
                if view.get("language") in CODES:
                    self.language = view["language"]
            case {"address_heard": True}:
                self._awaits_answer = False
            case {"switched_on": False}:
                self.switched_off.set()
            case {"number": number, "answer": dict(answer)}:
                if (question := self._questions.get(number)) and not question.done():
                    question.set_result(answer)

    async def _report_address(self) -> None:
        """Tell the daemon the address over and over: Wi-Fi often comes up after the box does."""
        while True:
            if not self._awaits_answer:  # Reports to a frozen daemon must not pile up.
                self._awaits_answer = True
                self._send({"address": self._address()})
            await asyncio.sleep(_ADDRESS_PERIOD)

    def _send(self, message: object) -> None:
        if self._writer:
            self._writer.write(json.dumps(message).encode() + b"\n")

    def _show(self, view: str | None) -> None:
        if view != self.view:
            self.view = view
            self._changed.set()
            self._changed = asyncio.Event()
