"""Joining a home's Wi-Fi with a phone's help, and forgetting one."""

from ....locale import phrase
from ....model.admin import Report
from ....model.phone import Form
from ....model.wifi import Login, Trouble
from ...draw.canvas import Canvas
from ...draw.header import Header
from ...draw.rows import draw_paragraphs
from ...intents import Choose, Do, ForgetNetwork, JoinNetwork, UseOwnWifi, UseScoreboard
from ...state import State
from ...widgets.address import Obstacle
from ...widgets.code import CodeScreen
from ...widgets.menu import Item, Menu
from ...widgets.screen import BACK, Action, Actions, Screen
from ...widgets.wifi_words import quoted, shown, trouble_in_words

_ROOM_IN_LIST = 84
# Translators: Of a network. 7 letters.
"""What a row has left beside phrase.value("in use")."""


class WifiCode(CodeScreen):
    trouble: Trouble | None = None
    """Why the last try with this code failed."""

    # Translators: Beside a QR code: 13 letters.
    title = phrase.title("Home Wi-Fi")
    form = Form.WIFI

    def obstacle(self, state: State) -> Obstacle | None:
        words = phrase.paragraph(
            "For this the box leaves any Wi-Fi that it is on, and makes its own for a phone to join."
        )
        return super().obstacle(state) if state.settings.own_wifi else Obstacle(words, UseOwnWifi(True))


class WifiOffer(Screen):
    login: Login

    def header(self, state: State) -> Header:
        return Header(phrase.title("Join this Wi-Fi?"))

    def draw(self, canvas: Canvas, state: State) -> None:
        draw_paragraphs(
            canvas, quoted(self.login.name), phrase.paragraph("The box's own Wi-Fi will switch off.")
        )

    def actions(self, state: State) -> Actions:
        return (Action(phrase.button("JOIN"), JoinNetwork(self.login)), None, BACK)


class Joining(Screen):
    """`outcome` is None until the try is over. BACK does not stop it."""

    name: str
    outcome: Report | None = None

    def header(self, state: State) -> Header:
        return Header(
            phrase.title("Joining")
            if not self.outcome
            else phrase.title("Not joined")
            if self.outcome.trouble
            else phrase.title("Joined")
        )

    def draw(self, canvas: Canvas, state: State) -> None:
        words: list[str] = [phrase.paragraph("This may take a minute.")]
        if self.outcome and self.outcome.trouble:
            words = [trouble_in_words(self.outcome.trouble)]
            if self.outcome.own:
                words.append(phrase.line("Own Wi-Fi is back on."))
        elif self.outcome:
            words = [phrase.paragraph("Put the phone on this Wi-Fi too.")]
        draw_paragraphs(canvas, quoted(self.name), *words)

    def actions(self, state: State) -> Actions:
        has_joined = self.outcome is not None and not self.outcome.trouble
        return (
            Action(phrase.button("ADDRESS"), Choose(UseScoreboard(True))) if has_joined else None,
            None,
            BACK,
        )


class WifiTrouble(Screen):
    trouble: Trouble

    def header(self, state: State) -> Header:
        return Header(phrase.title("Wi-Fi"))

    def draw(self, canvas: Canvas, state: State) -> None:
        draw_paragraphs(canvas, trouble_in_words(self.trouble))

    def actions(self, state: State) -> Actions:
        return (None, None, BACK)


class KnownNetworks(Menu):
    title = phrase.title("Known networks")

    def items(self, state: State) -> list[Item]:
        report = state.report
        if not report or report.trouble in (Trouble.NO_ADMIN, Trouble.NO_MANAGER):
            return [
                Item(
                    phrase.row("Cannot tell: see About") if report else phrase.row("Looking"),
                    Do.NOTHING,
                    verb="",
                )
            ]
        in_use = {report.network: phrase.value("in use")}
        return [
            Item(shown(name, _ROOM_IN_LIST), ForgetNetwork(name), in_use.get(name, ""), key=name)
            for name in report.known
        ] or [Item(phrase.row("The box knows none."), Do.NOTHING, verb="")]

    def actions(self, state: State) -> Actions:
        """HOLD alone would not say what happens."""
        roll, keep, bank = super().actions(state)
        return (roll._replace(label=phrase.button("FORGET")) if roll and roll.label else roll, keep, bank)
