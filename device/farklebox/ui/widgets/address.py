"""A screen that gives the scoreboard's address, or says why there is none."""

from collections.abc import Sequence
from dataclasses import field
from typing import ClassVar, NamedTuple

from ...locale import phrase
from ...model.wifi import Login
from ..draw.canvas import WIDTH, Canvas
from ..draw.font import BODY, BOLD, SMALL, Font
from ..draw.header import Header
from ..draw.qr import SIDE, qr_code
from ..draw.rows import draw_paragraphs
from ..intents import Do, Intent, UseOwnWifi, UseScoreboard
from ..state import State
from .common_words import NEXT
from .screen import BACK, Action, Actions, Screen
from .wifi_words import join_link

_PATIENCE = 60.0
"""A server that has not started after this many seconds is not going to."""
_LEFT = SIDE + 3
_BASELINES = {2: (31, 45), 3: (27, 40, 52), 4: (23, 33, 43, 52)}
_STARTING = phrase.paragraph("Starting")


class Obstacle(NamedTuple):
    words: str
    remedy: Intent | None = None
    """What ROLL then turns on."""


class AddressScreen(Screen):
    """`since` is when the wait for the server began. The code to join the box's own Wi-Fi comes first."""

    since: float
    phone_has_joined: bool = field(default=False, kw_only=True)

    title: ClassVar[str]

    def link(self, address: str) -> str:
        """Return what the QR code holds."""
        return address

    def more_lines(self) -> tuple[str, ...]:
        """Return any lines to go under the address."""
        return ()

    def obstacle(self, state: State) -> Obstacle | None:
        """Say why no address can be shown, if none can."""
        if not state.settings.scoreboard:
            return Obstacle(
                phrase.paragraph("This needs the scoreboard, a page for phones and TVs."), UseScoreboard(True)
            )
        if state.settings.own_wifi and not state.report:
            return Obstacle(phrase.paragraph("The Wi-Fi is changing.\nThis takes a moment."))
        if state.settings.own_wifi and state.report and not state.report.own:
            return Obstacle(phrase.paragraph("The box's own Wi-Fi has not started."), UseOwnWifi(True))
        if state.scoreboard_address is None and state.now < self.since + _PATIENCE:
            return Obstacle(_STARTING)
        if state.scoreboard_address is None:
            return Obstacle(phrase.paragraph("It has not started.\nFor the reason, run\nfarklebox doctor"))
        if not state.scoreboard_address and state.settings.own_wifi:
            return Obstacle(_STARTING)
        if not state.scoreboard_address:
            return Obstacle(
                phrase.paragraph("No network.\nThe box can make its own Wi-Fi."), UseOwnWifi(True)
            )
        return None

    def header(self, state: State) -> Header | None:
        return Header(self.title) if self.obstacle(state) else None

    def draw(self, canvas: Canvas, state: State) -> None:
        if obstacle := self.obstacle(state):
            draw_paragraphs(canvas, obstacle.words)
        elif own := self._to_join(state):
            # Translators: Both stand beside a QR code: 13 letters.
            title, label = phrase.title("Join Wi-Fi"), phrase.remark("password")
            _draw_code(canvas, join_link(own), title, (own.name, label, own.password), (BODY, SMALL))
        else:
            address = state.scoreboard_address or ""
            lines = (*_in_lines(address), *self.more_lines())
            fonts = (BOLD, BODY, SMALL) if len(lines) < 4 else (BODY, SMALL)
            _draw_code(canvas, self.link(address), self.title, lines, fonts)

    def actions(self, state: State) -> Actions:
        """A QR code leaves room for the label of BANK alone."""
        if obstacle := self.obstacle(state):
            return (
                Action(phrase.button("TURN ON"), obstacle.remedy) if obstacle.remedy else None,
                None,
                BACK,
            )
        if self._to_join(state):
            return (None, None, Action(NEXT, Do.PHONE_HAS_JOINED))
        return (None, None, BACK)

    def next_frame(self, state: State) -> float | None:
        return self.since + _PATIENCE if state.now < self.since + _PATIENCE else None

    def _to_join(self, state: State) -> Login | None:
        return state.report.own if state.report and not self.phone_has_joined else None


def _draw_code(canvas: Canvas, link: str, title: str, lines: Sequence[str], fonts: Sequence[Font]) -> None:
    canvas.stamp(qr_code(link), 0, 0)
    canvas.text(_LEFT, 11, title, (BOLD, BODY, SMALL), room=WIDTH - _LEFT)
    for baseline, line in zip(_BASELINES[len(lines)], lines, strict=True):
        canvas.text(_LEFT, baseline, line, fonts, room=WIDTH - _LEFT)


def _in_lines(address: str) -> tuple[str, ...]:
    """Split an address into lines of at most eight characters, as it would be typed."""
    host, colon, port = address.removeprefix("http://").removesuffix("/").partition(":")
    first, second, rest = host.split(".", 2)
    return (f"{first}.{second}.", rest, *([colon + port] if port else []))
