"""The scoreboard's menu, and its address for a phone to scan or a TV to be told."""

from ....locale import phrase
from ....model.phone import Form
from ....model.settings import OFF_ON
from ...intents import AskPhone, Choose, Do, Open, Option, Place, Question, UseOwnWifi, UseScoreboard
from ...state import State
from ...widgets.address import AddressScreen
from ...widgets.menu import Item, Menu


class ScoreboardMenu(Menu):
    title = phrase.title("Scoreboard")

    def items(self, state: State) -> list[Item]:
        return [
            Item(
                phrase.row("Show address") if state.settings.scoreboard else phrase.row("On"),
                Choose(UseScoreboard(True)),
            ),
            Item(phrase.row("Off"), Choose(UseScoreboard(False))),
            _own_wifi(state.settings.own_wifi),
            Item(phrase.row("Join home Wi-Fi"), AskPhone(Form.WIFI)),
            Item(phrase.row("Known networks"), Open(Place.KNOWN_NETWORKS)),
            Item(phrase.row("Save to phone"), AskPhone(Form.BACKUP)),
        ]


def _own_wifi(on: bool) -> Item:
    options = (
        Option(phrase.row("Off"), UseOwnWifi(False)),
        Option(phrase.row("Show password") if on else phrase.row("On"), UseOwnWifi(True)),
        Option(phrase.row("New password"), Do.RENEW_OWN_WIFI),
    )
    return Item(phrase.row("Own Wi-Fi"), Question(phrase.row("Own Wi-Fi"), options, int(on)), OFF_ON[on])


class ScoreboardAddress(AddressScreen):
    # Translators: The page for phones and TVs. Beside a QR code: 13 letters.
    title = phrase.title("Scoreboard")
