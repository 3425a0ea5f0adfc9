"""The Settings menu: the language, each setting that has a label in their table, and the box's own pages."""

from ....locale import phrase
from ....locale.language import CODES, own_name
from ....model.settings import BOX_SETTINGS, OFF_ON
from ....model.version import VERSION
from ...intents import ChangeSetting, Choose, Open, Place
from ...state import State
from ...widgets.menu import Item, Menu, choice


class SettingsMenu(Menu):
    title = phrase.title("Settings")

    def items(self, state: State) -> list[Item]:
        return [
            Item(phrase.row("Language"), Open(Place.LANGUAGE), own_name(state.settings.language), globe=True),
            *(_setting(name, state) for name, setting in BOX_SETTINGS.items() if setting.label),
            Item(phrase.row("Scoreboard"), Open(Place.SCOREBOARD_MENU), OFF_ON[state.settings.scoreboard]),
            # Translators: About this box.
            Item(phrase.row("About"), Open(Place.ABOUT), VERSION),
        ]


class LanguageMenu(Menu):
    """Each language is named in its own tongue, so that it can be found from any other."""

    title = phrase.title("Language")

    def opens_on(self, state: State) -> str:
        return state.settings.language

    def items(self, state: State) -> list[Item]:
        return [Item(own_name(code), Choose(ChangeSetting("language", code)), key=code) for code in CODES]


def _setting(name: str, state: State) -> Item:
    setting = BOX_SETTINGS[name]
    current = getattr(state.panel if setting.of_panel else state.settings, name)
    # The config file can set a value that the box does not offer.
    values = setting.offered if current in setting.offered else sorted({current, *setting.offered})
    words = {value: setting.word(value) for value in values}
    return choice(setting.label, words, current, lambda value: ChangeSetting(name, value))
