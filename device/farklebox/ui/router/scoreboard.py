"""Switching the scoreboard."""

from dataclasses import replace

from ...model.effects import SwitchScoreboard
from ..screens.system.scoreboard import ScoreboardAddress
from ..widgets.address import AddressScreen
from .context import Context


def switch(context: Context, on: bool) -> None:
    """Switching it on, even if it was on already, shows its address. The box's own Wi-Fi goes off with it."""
    settings = context.state.settings
    context.choose(replace(settings, scoreboard=on, own_wifi=on and settings.own_wifi))
    if on != settings.scoreboard:
        context.effects.append(SwitchScoreboard(on))
    if on and isinstance(context.screen, AddressScreen):
        context.adjust(replace(context.screen, since=context.state.now, phone_has_joined=False))
    elif on:
        context.open(ScoreboardAddress(context.state.now))


def show_page_code(context: Context) -> None:
    """Counts as a new screen, because the same button now goes back."""
    if isinstance(context.screen, AddressScreen):
        context.swap(replace(context.screen, phone_has_joined=True))
