"""The scoreboard's routes, and the checks that every request passes."""

import asyncio
import socket
from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from ..model.phone import CODE_DIGITS, Form
from ..model.wifi import OWN_ADDRESS
from .addresses import address_for_phones, is_this_machine, page_address
from .box import Box
from .denial import AWAY, AWAY_AFTER, Denial
from .forms import Forms
from .http import listening, page_routes, text
from .limits import LARGEST_BODY, RateLimit
from .refusals import TOO_OFTEN
from .translation import BOARD, PAGE, Translations
from .viewers import Viewers

_POLICY = "default-src 'self'; connect-src 'self' ws://{host}; base-uri 'none'; frame-ancestors 'none'"
"""Safari before 15.4 does not count a WebSocket to the page's own host as 'self'."""
_NO_SUCH_PAGE = "there is no such page; the scoreboard is at /, and the form for names at /names"


async def serve(
    listener: socket.socket,
    connect: Callable[[], socket.socket],
    backup: Path,
    host: str = "localhost",
    until_switched_off: bool = False,
) -> None:
    """Serve the page on `listener` until cancelled, for the daemon that `connect` reaches.

    `backup` is where that daemon puts a backup for a phone. `host` is a name to answer to,
    besides this machine's own.
    """
    box = Box(connect, partial(address_for_phones, listener))
    viewers = Viewers(box)
    app = _application(
        box, viewers, Forms(box, backup), names=(host, "localhost", socket.gethostname().partition(".")[0])
    )
    async with listening(app, listener, viewers.connections), asyncio.TaskGroup() as tasks:
        following = tasks.create_task(box.follow())
        if until_switched_off:
            await box.switched_off.wait()
            await viewers.say_switched_off()
            following.cancel()


def _application(box: Box, viewers: Viewers, forms: Forms, names: tuple[str, ...]) -> web.Application:
    rate = RateLimit(burst=600, per_second=100)

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get("Host", "").lower()
        try:
            if not rate.allows(request.remote):
                raise Denial(HTTPStatus.TOO_MANY_REQUESTS, TOO_OFTEN)
            if not is_this_machine(host, names):
                _lead_to_the_page(request)
                raise Denial(HTTPStatus.FORBIDDEN, "that is not the box's name; use the address on its panel")
            if request.headers.get("Origin", f"http://{host}").lower() != f"http://{host}":
                raise Denial(HTTPStatus.FORBIDDEN, "the scoreboard answers only its own page")
            return await handler(request)
        except web.HTTPNotFound:
            return web.json_response({"error": _NO_SUCH_PAGE}, status=HTTPStatus.NOT_FOUND)
        except Denial as refusal:
            return refusal.response()

    async def game(request: web.Request) -> web.Response:
        try:
            async with asyncio.timeout(AWAY_AFTER):
                return web.json_response(text=await box.present(), headers={"Cache-Control": "no-store"})
        except TimeoutError:
            raise Denial(HTTPStatus.SERVICE_UNAVAILABLE, AWAY) from None

    translations = Translations()

    def page(name: str, status: int = HTTPStatus.OK) -> Handler:
        return text(lambda: translations.html[name, box.language], ".html", _POLICY, status)

    app = web.Application(middlewares=[guard], client_max_size=LARGEST_BODY + 1)
    app.add_routes(
        [
            web.get("/", page(BOARD)),
            web.get("/index.html", page(BOARD)),
            web.get("/catalogues.js", text(lambda: translations.script, ".js", _POLICY)),
            web.get("/game", game),
            web.get("/live", viewers.watch),
            web.get("/names", page(Form.NAMES)),
            web.post("/names", forms.names),
            web.get("/wifi{code:(/[^/.]*)?}", page(Form.WIFI)),
            web.post("/networks", forms.networks),
            web.post("/wifi", forms.join),
            web.get("/backup{code:(/[^/.]*)?}", page(Form.BACKUP)),
            web.post("/backup", forms.backup),
            web.get(f"/{{code:[0-9]{{{CODE_DIGITS}}}}}", page(Form.NAMES)),
            # Anything else with a digit in it is a mistyped code, which the form lets its user correct.
            web.get("/{mistyped:[^/.]*[0-9][^/]*}", page(Form.NAMES, HTTPStatus.NOT_FOUND)),
            web.get(r"/{name:awake\.(?:mp4|webm)}", _video),
            *page_routes(PAGE, _POLICY),
        ]
    )
    return app


def _lead_to_the_page(request: web.Request) -> None:
    """On the box's own Wi-Fi every name leads here. A phone that tests for the internet opens the page."""
    address, port = request.transport.get_extra_info("sockname") if request.transport else (None, 0)
    if address == OWN_ADDRESS and request.method in ("GET", "HEAD"):
        raise web.HTTPFound(page_address(address, port), headers={"Cache-Control": "no-store"})


async def _video(request: web.Request) -> web.FileResponse:
    """Safari plays a video only from a server that answers requests for a range of it, as this does."""
    return web.FileResponse(PAGE / request.match_info["name"])
