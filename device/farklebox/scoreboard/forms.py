"""The requests that reach the box. Each is a POST of JSON, with the code that the panel shows."""

import asyncio
import json
from http import HTTPStatus
from pathlib import Path
from typing import Any

from aiohttp import web

from ..model.phone import BACKUP_PATIENCE, CODE_DIGITS, Answer, Form, clean_names
from ..model.wifi import checked_login
from . import refusals
from .box import Box
from .denial import AWAY, AWAY_AFTER, Denial
from .limits import LARGEST_BODY, PATIENCE, RateLimit

_EXAMPLES = {
    Form.NAMES: '{"code": "123456", "names": ["Ann", "Bob"]}',
    Form.WIFI: '{"code": "123456", "network": "Home", "password": "its password"}',
    Form.BACKUP: '{"code": "123456"}',
}


class Forms:
    """`backup` is where the daemon puts a backup for a phone."""

    def __init__(self, box: Box, backup: Path) -> None:
        self._box, self._backup = box, backup
        self._rate = RateLimit(burst=20, per_second=1)

    async def names(self, request: web.Request) -> web.Response:
        code, body = await self._read(request, Form.NAMES)
        typed = body.get("names")
        if not (isinstance(typed, list) and all(isinstance(name, str) for name in typed)):
            raise Denial(HTTPStatus.BAD_REQUEST, 'send "names" as a list, as in ["Ann", "Bob"]')
        try:
            names = clean_names(typed)
        except ValueError as error:
            raise Denial(HTTPStatus.BAD_REQUEST, error.args[0]) from None
        await self._ask(Form.NAMES, code, {"names": names})
        return web.json_response({"names": names})

    async def networks(self, request: web.Request) -> web.Response:
        code, _ = await self._read(request, Form.WIFI)
        answer = await self._ask(Form.WIFI, code, "networks")
        nearby = [{"name": name, "security": security} for name, security in answer["nearby"]]
        return web.json_response({"nearby": nearby, "trouble": answer["trouble"]})

    async def join(self, request: web.Request) -> web.Response:
        code, body = await self._read(request, Form.WIFI)
        name, password = body.get("network"), body.get("password", "")
        if not (isinstance(name, str) and isinstance(password, str)):
            raise Denial(HTTPStatus.BAD_REQUEST, f"send text, as in {_EXAMPLES[Form.WIFI]}")
        try:
            checked_login(name, password)
        except ValueError as error:
            raise Denial(HTTPStatus.BAD_REQUEST, error.args[0]) from None
        await self._ask(Form.WIFI, code, {"network": name, "password": password})
        return web.json_response({"network": name})

    async def backup(self, request: web.Request) -> web.FileResponse:
        """The backup has no address of its own. It is the answer to the one request that the press grants."""
        code, _ = await self._read(request, Form.BACKUP)
        await self._ask(Form.BACKUP, code, "backup", patience=2 * BACKUP_PATIENCE)
        headers = {
            "Content-Type": "application/octet-stream",
            "Content-Disposition": 'attachment; filename="farklebox-backup.db"',
            "Cache-Control": "no-store",
        }
        return web.FileResponse(self._backup, headers=headers)

    async def _read(self, request: web.Request, form: Form) -> tuple[str, dict[str, Any]]:
        """Return the code, and the whole of what was sent."""
        if not self._rate.allows(request.remote):
            raise Denial(HTTPStatus.TOO_MANY_REQUESTS, refusals.TOO_OFTEN)
        body = await _read_json(request)
        if not isinstance(body, dict):
            raise Denial(HTTPStatus.BAD_REQUEST, f"send JSON, as in {_EXAMPLES[form]}")
        code = body.get("code")
        code = "".join(code.split()) if isinstance(code, str) else ""
        if not (len(code) == CODE_DIGITS and code.isascii() and code.isdecimal()):
            raise Denial(HTTPStatus.FORBIDDEN, refusals.NO_CODE[form])
        return code, body

    async def _ask(self, form: Form, code: str, wish: object, patience: float = AWAY_AFTER) -> dict[str, Any]:
        """Return the box's answer, if it grants the wish."""
        try:
            async with asyncio.timeout(AWAY_AFTER):
                await self._box.present()
            async with asyncio.timeout(patience):
                said = await self._box.ask(code, wish)
        except (TimeoutError, ConnectionError):
            raise Denial(HTTPStatus.SERVICE_UNAVAILABLE, AWAY) from None
        match answer := Answer(said["answer"]):
            case Answer.GRANTED:
                return said
            case Answer.NOT_ASKED:
                raise Denial(HTTPStatus.FORBIDDEN, refusals.NOT_ASKED[form])
            case Answer.BUSY:
                raise Denial(HTTPStatus.CONFLICT, refusals.BUSY[form])
            case _:
                raise Denial(*refusals.BY_ANSWER[answer])


async def _read_json(request: web.Request) -> object:
    too_large = Denial(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, refusals.too_large(LARGEST_BODY))
    if (request.content_length or 0) > LARGEST_BODY:
        raise too_large
    if "Content-Encoding" in request.headers:
        raise Denial(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "the request is compressed; send plain JSON")
    try:
        async with asyncio.timeout(PATIENCE):
            return json.loads(await request.read())
    except web.HTTPRequestEntityTooLarge:
        raise too_large from None
    except (TimeoutError, ConnectionError):
        raise Denial(HTTPStatus.REQUEST_TIMEOUT, refusals.CUT_SHORT) from None
    except (ValueError, RecursionError):
        return None
