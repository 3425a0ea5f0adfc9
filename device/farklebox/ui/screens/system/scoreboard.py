"""The scoreboard's menu, and its address for a phone to scan or a TV to be told."""

from ....model.phone import Form
from ...intents import AskPhone, Choose, Do, Open, Option, Place, Question, UseOwnWifi, UseScoreboard
from ...state import State
from ...widgets.address import AddressScreen
from ...widgets.menu import Item, Menu


class ScoreboardMenu(Menu):
    title = "Scoreboard"

    def items(self, state: State) -> list[Item]:
        return [
            Item("Show address" if state.settings.scoreboard else "On", Choose(UseScoreboard(True))),
            Item("Off", Choose(UseScoreboard(False))),
            _own_wifi(state.settings.own_wifi),
            Item("Join home Wi-Fi", AskPhone(Form.WIFI)),
            Item("Known networks", Open(Place.KNOWN_NETWORKS)),
            Item("Save to phone", AskPhone(Form.BACKUP)),
        ]


def _own_wifi(on: bool) -> Item:
    options = (
        Option("Off", UseOwnWifi(False)),
        Option("Show password" if on else "On", UseOwnWifi(True)),
        Option("New password", Do.RENEW_OWN_WIFI),
    )
    return Item("Own Wi-Fi", Question("Own Wi-Fi", options, int(on)), "on" if on else "off")


class ScoreboardAddress(AddressScreen):
    title = "Scoreboard"
