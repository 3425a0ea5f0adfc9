"""A row for each setting that has a label in the table of settings, and then the box's own pages."""

from ....model.settings import BOX_SETTINGS
from ....model.version import VERSION
from ...intents import ChangeSetting, Open, Place
from ...state import State
from ...widgets.menu import Item, Menu, choice


class SettingsMenu(Menu):
    title = "Settings"

    def items(self, state: State) -> list[Item]:
        return [
            *(_setting(name, state) for name, setting in BOX_SETTINGS.items() if setting.label),
            Item("Scoreboard", Open(Place.SCOREBOARD_MENU), "on" if state.settings.scoreboard else "off"),
            Item("Self-test", Open(Place.SELF_TEST)),
            Item("About", Open(Place.ABOUT), VERSION),
        ]


def _setting(name: str, state: State) -> Item:
    setting = BOX_SETTINGS[name]
    current = getattr(state.panel if setting.of_panel else state.settings, name)
    # The config file can set a value that the box does not offer.
    values = setting.offered if current in setting.offered else sorted({current, *setting.offered})
    words = {value: setting.word(value) for value in values}
    return choice(setting.label, words, current, lambda value: ChangeSetting(name, value))
