"""What can be chosen on the box. The config file gives the starting values.

The fields of `Settings` are the one table of settings. A setting's config key, the check of its saved value
and its row in the Settings menu all follow from its entry.
"""

from collections.abc import Mapping
from dataclasses import field, fields, replace
from typing import Any, NamedTuple

from ..locale import phrase
from ..locale.language import CODES
from ..rules.ruleset import PRESETS, SHEET, Rules
from ..rules.setting import SWITCH, Kind, Value, one_of, whole
from .frozen import Frozen
from .hardware import DRIVERS, Panel
from .roster import Roster

_PACES: Mapping[Value, str] = {
    # Translators: The pace of the game.
    "relaxed": phrase.value("relaxed"),
    "quick": phrase.value("quick"),
    "instant": phrase.value("no animation"),
}
OFF_ON: Mapping[Value, str] = {False: phrase.value("off"), True: phrase.value("on")}
_PERCENTAGES: Mapping[Value, str] = {level: f"{level}%" for level in (10, 25, 50, 80, 100)}


class BoxSetting(NamedTuple):
    """All that the config, the saves and the menu need to know about one setting."""

    kind: Kind
    label: str = ""
    """Its name in the Settings menu. A setting without one is chosen elsewhere."""
    offered: Mapping[Value, str] = {}
    """The values in the menu, with their words."""
    in_config: bool = False
    """Whether it is a key of the config's [game] table."""
    of_panel: bool = False
    """Whether it overrides the [panel] key of the same name."""
    travels: bool = True
    """Whether a backup brings it along. What describes one box's parts, or its house, does not."""
    is_reset: bool = True
    """Whether resetting the settings puts it back. That must never make the panel unreadable."""

    def word(self, value: Value) -> str:
        """Only a percentage can have a value that is not offered."""
        return self.offered.get(value, f"{value}%")


def _setting(default: Value | None, setting: BoxSetting) -> Any:
    return field(default=default, metadata={"setting": setting})


class Settings(Frozen):
    """The panel's settings are None until they have been chosen on the box."""

    rules: Rules = SHEET
    roster: Roster = Roster()
    language: str = _setting("en", BoxSetting(one_of(*CODES), in_config=True, is_reset=False))
    large_print: bool = _setting(False, BoxSetting(SWITCH, phrase.row("Large print"), OFF_ON, in_config=True))
    brightness: int | None = _setting(
        None, BoxSetting(whole(1, 100), phrase.row("Brightness"), _PERCENTAGES, of_panel=True, travels=False)
    )
    sound: bool = _setting(True, BoxSetting(SWITCH, phrase.row("Sound"), OFF_ON, in_config=True))
    pace: str = _setting("relaxed", BoxSetting(one_of(*_PACES), phrase.row("Pace"), _PACES, in_config=True))
    coach: bool = _setting(False, BoxSetting(SWITCH, phrase.row("Coach"), OFF_ON, in_config=True))
    scoreboard: bool = _setting(False, BoxSetting(SWITCH))
    own_wifi: bool = _setting(False, BoxSetting(SWITCH, travels=False))
    preset: str | None = _setting(None, BoxSetting(one_of(*PRESETS), is_reset=False))
    """The preset that was last chosen on the box, from which any house rules then began."""
    driver: str | None = _setting(
        None, BoxSetting(one_of(*DRIVERS), of_panel=True, travels=False, is_reset=False)
    )
    rotation: int | None = _setting(
        None, BoxSetting(one_of(0, 180), of_panel=True, travels=False, is_reset=False)
    )

    def changed(self, name: str, value: Any) -> "Settings":
        """Return these settings with a new value for one of BOX_SETTINGS."""
        return replace(self, **{name: value})

    def panel(self, configured: Panel) -> Panel:
        """Return the panel of the config file, with whatever was chosen for it on the box."""
        chosen = {name: getattr(self, name) for name, setting in BOX_SETTINGS.items() if setting.of_panel}
        return replace(configured, **{name: value for name, value in chosen.items() if value is not None})


BOX_SETTINGS: Mapping[str, BoxSetting] = {
    entry.name: entry.metadata["setting"] for entry in fields(Settings) if entry.metadata
}
