"""How the scoreboard says no."""

from http import HTTPStatus

from aiohttp import web

from ..locale.phrase import Phrase
from .translation import for_script

AWAY = "the box is not answering; check that it is on, with the same --state-dir"
AWAY_AFTER = 3.0
"""A request waits this many seconds for a box that may be just starting."""


class Denial(Exception):
    """A handler raises this to answer with `status`. `why` is a phrase if a form can meet with it."""

    def __init__(self, status: HTTPStatus, why: str) -> None:
        super().__init__(why)
        self.status, self.why = status, why

    def response(self) -> web.Response:
        """The key "error" is always English. A form shows "phrase", in the box's language."""
        for_form = {"phrase": for_script(self.why)} if isinstance(self.why, Phrase) else {}
        return web.json_response({"error": self.why, **for_form}, status=self.status)
