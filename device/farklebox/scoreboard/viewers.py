"""`GET /live`: a WebSocket on which each open page gets every view.

A browser allows only six event streams to one address, but any number of WebSockets.
"""

import asyncio
from contextlib import suppress
from http import HTTPStatus

from aiohttp import WSCloseCode, web

from .box import Box
from .denial import Denial
from .limits import MOST_VIEWERS, PATIENCE

_REPEAT = 4.0
"""The view is sent at least this often, so that a page can tell a quiet table from a pulled plug."""
_PING = 30.0
_FULL = f"{MOST_VIEWERS} screens are watching already; close one of them"
_SWITCHED_OFF = 4000
"""A close code of our own, which the page knows too."""


class Viewers:
    def __init__(self, box: Box) -> None:
        self._box = box
        self.connections: set[web.RequestHandler] = set()
        self._pages: set[web.WebSocketResponse] = set()

    async def say_switched_off(self) -> None:
        """Tell the open pages why the server is going, so that none promises that it will be back."""
        with suppress(TimeoutError):
            async with asyncio.timeout(1):
                await asyncio.gather(*(page.close(code=_SWITCHED_OFF) for page in self._pages))

    async def watch(self, request: web.Request) -> web.WebSocketResponse:
        # A page sends nothing, so the largest message needs room only for a ping or a farewell.
        page = web.WebSocketResponse(timeout=1, heartbeat=_PING, compress=False, max_msg_size=256)
        if not page.can_prepare(request):
            raise Denial(HTTPStatus.BAD_REQUEST, "/live is a WebSocket; ask for /game instead")
        transport = request.transport
        with suppress(ConnectionError):
            await page.prepare(request)
            if len(self.connections) >= MOST_VIEWERS:
                # A page cannot read why a handshake was refused, but it can read why a socket was closed.
                await page.close(code=WSCloseCode.TRY_AGAIN_LATER, message=_FULL.encode())
            else:
                await self._serve(page, request.protocol)
        if transport:
            transport.abort()  # A plain close would wait for ever on a client that does not read.
        return page

    async def _serve(self, page: web.WebSocketResponse, connection: web.RequestHandler) -> None:
        """Send views until the page goes, stops reading, or says anything."""
        self.connections.add(connection)
        self._pages.add(page)
        tasks = (asyncio.create_task(self._send_views(page)), asyncio.create_task(page.receive()))
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self.connections.remove(connection)
            self._pages.remove(page)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _send_views(self, page: web.WebSocketResponse) -> None:
        async for view in self._box.views(_REPEAT):
            async with asyncio.timeout(PATIENCE):
                await page.send_str(view or "null")
