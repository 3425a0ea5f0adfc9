"""What the scoreboard's server and the simulator's share: listening, and serving a folder as a page."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Callable, Container
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from .limits import MOST_CONNECTIONS, PATIENCE

_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}

log = logging.getLogger(__name__)
# A request that is not HTTP gets its 400, but must not write a traceback to the Pi's card.
log.addFilter(lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError)))


@asynccontextmanager
async def listening(
    app: web.Application, listener: socket.socket, spared: Container[web.RequestHandler] = ()
) -> AsyncIterator[None]:
    """Serve `app`. When there are too many connections, the oldest that are not `spared` are dropped."""
    # A compressed body is never unpacked, since a small one could fill the memory.
    runner = web.AppRunner(
        app, access_log=None, logger=log, keepalive_timeout=PATIENCE, lingering_time=2, auto_decompress=False
    )
    await runner.setup()
    server = runner.server
    assert server is not None

    def accept() -> web.RequestHandler:
        connections = server.connections
        others = [connection for connection in connections if connection not in spared]
        _drop(others[: max(len(connections) + 1 - MOST_CONNECTIONS, 0)])
        return server()

    accepting = await asyncio.get_running_loop().create_server(accept, sock=listener)
    try:
        yield
    finally:
        accepting.close()
        _drop(server.connections)
        await asyncio.sleep(0)  # The connections learn that they are lost.
        await runner.cleanup()


def _drop(connections: list[web.RequestHandler]) -> None:
    for connection in connections:
        if connection.transport:
            connection.transport.abort()


def page_routes(folder: Path, policy: str) -> list[web.RouteDef]:
    """Make a route for each script, style sheet and icon in `folder`."""
    files = (path for path in folder.iterdir() if path.suffix in _TYPES and path.suffix != ".html")
    return [web.get(f"/{path.name}", text_file(path, policy)) for path in files]


def text_file(path: Path, policy: str) -> Handler:
    """Make the handler for a file of a page. It is read now, so that an upgrade cannot mix versions."""
    body = path.read_bytes()
    return text(lambda: body, path.suffix, policy)


def text(body: Callable[[], bytes], suffix: str, policy: str, status: int = 200) -> Handler:
    """Make a handler that answers with what `body` gives, as a file with that `suffix`.

    `policy` is the Content-Security-Policy, in which `{host}` stands for the request's Host.
    """
    kind = _TYPES[suffix]

    async def handler(request: web.Request) -> web.Response:
        headers = {
            "Content-Security-Policy": policy.format(host=request.host),
            "X-Content-Type-Options": "nosniff",
            "Cache-Control": "no-store",
        }
        return web.Response(body=body(), status=status, content_type=kind, charset="utf-8", headers=headers)

    return handler
