"""Serves the page on loopback, streams the panel to it, and takes its presses."""

import asyncio
import json
import secrets
import socket
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from ..model.events import Button
from ..scoreboard.addresses import page_address
from ..scoreboard.http import listening, page_routes, text_file
from .simulator import Simulator

_PAGE = Path(__file__).with_name("page")
_POLICY = "default-src 'self'; img-src data:; frame-ancestors 'none'"
_HANG_UP_POLL = 0.1


@asynccontextmanager
async def serving(
    listener: socket.socket, simulator: Simulator, scoreboard: str | None
) -> AsyncIterator[None]:
    """Serve one simulator to any number of pages. `scoreboard` is an address for them to link to."""
    port = listener.getsockname()[1]
    hosts = {f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")}

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        """Refuse a request from elsewhere. Host stops DNS rebinding, and Origin stops other sites."""
        host = request.headers.get("Host", "").lower()
        if host in hosts and request.headers.get("Origin") in (None, f"http://{host}"):
            return await handler(request)
        address = page_address("127.0.0.1", port)
        raise web.HTTPForbidden(text=f"the simulator answers only its own page, at {address}\n")

    pages = _Pages(simulator, scoreboard)
    app = web.Application(middlewares=[guard])
    app.add_routes(
        [
            web.get("/", text_file(_PAGE / "index.html", _POLICY)),
            web.get("/events", pages.stream),
            web.post("/button/{page}/{name:roll|keep|bank}/{way:down|up}", pages.press),
            *page_routes(_PAGE, _POLICY),
        ]
    )
    async with listening(app, listener):
        yield


class _Pages:
    """The open pages. Every call of the simulator can block, and so is made on a thread."""

    def __init__(self, simulator: Simulator, scoreboard: str | None) -> None:
        self._simulator, self._scoreboard = simulator, scoreboard
        self._connected: set[str] = set()

    async def stream(self, request: web.Request) -> web.StreamResponse:
        events = web.StreamResponse(
            headers={"Content-Type": "text/event-stream", "Cache-Control": "no-store"}
        )
        page, loop = secrets.token_hex(8), asyncio.get_running_loop()

        async def send(message: object) -> None:
            await events.write(f"data: {json.dumps(message)}\n\n".encode())

        self._connected.add(page)
        try:
            # Streams that shared the loop's few threads would leave none for a press.
            with suppress(ConnectionError), ThreadPoolExecutor(1) as thread:
                await events.prepare(request)
                await send({"page": page, "scoreboard": self._scoreboard})
                seen, sent = None, None
                while request.transport:
                    waiting = loop.run_in_executor(thread, self._simulator.next_state, seen, _HANG_UP_POLL)
                    state, seen = await waiting
                    if state != sent:
                        await send(sent := state)
        finally:
            self._connected.discard(page)
            await asyncio.to_thread(self._simulator.lift, page)
        return events

    async def press(self, request: web.Request) -> web.Response:
        page, name, way = (request.match_info[part] for part in ("page", "name", "way"))
        if page not in self._connected:
            raise web.HTTPConflict(text="that page is not connected; reload it\n")
        await asyncio.to_thread(self._simulator.press, page, Button[name.upper()], way == "down")
        if page not in self._connected:  # It hung up meanwhile.
            await asyncio.to_thread(self._simulator.lift, page)
        return web.Response(status=204)
