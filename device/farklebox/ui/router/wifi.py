"""Requests to the root unit.

The radio follows the setting `own_wifi`, at power-on too. Once the last request has been answered, the
setting follows the radio, so a request that fails or a network that is joined switches it off.
"""

from dataclasses import replace

from ...model.admin import Report, Request, Task
from ...model.effects import AskAdmin, Sound
from ...model.events import AdminAnswered
from ...model.wifi import Login
from ..screens.system.scoreboard import ScoreboardAddress
from ..screens.system.wifi import Joining, WifiCode, WifiTrouble
from ..widgets.address import AddressScreen
from . import scoreboard
from .context import Context


def ask(context: Context, request: Request) -> None:
    """A request that is the last in line already is not made twice."""
    if context.state.admin_asked[-1:] != (request,):
        context.state = replace(context.state, admin_asked=(*context.state.admin_asked, request))
        context.effects.append(AskAdmin(request))


def use_own(context: Context, on: bool, renew: bool = False) -> None:
    """This asks whatever the box believes of the radio, so the buttons can always put it right."""
    _choose(context, on)
    ask(context, Request(Task.RENEW_OWN if renew else Task.START_OWN if on else Task.STOP_OWN))
    if on:
        scoreboard.switch(context, on)


def follow_setting(context: Context) -> None:
    if (on := context.state.settings.own_wifi) != context.radio_is_own:
        context.radio_is_own = on
        ask(context, Request(Task.START_OWN if on else Task.STOP_OWN))


def join(context: Context, login: Login) -> None:
    ask(context, Request(Task.JOIN, login.name, login.password))
    context.swap(Joining(login.name))


def answered(context: Context, event: AdminAnswered) -> None:
    request, report = event.request, event.report
    still_asked = context.state.admin_asked[1:]
    context.state = replace(context.state, admin_asked=still_asked, report_heard=report)
    if not still_asked:
        _choose(context, report.own is not None)
    if request.task is Task.JOIN:
        _show_outcome(context, request.name, report)
    elif report.trouble and request.task in (Task.START_OWN, Task.RENEW_OWN):
        if isinstance(context.screen, ScoreboardAddress):
            context.swap(WifiTrouble(report.trouble))
        elif isinstance(context.screen, AddressScreen):
            context.open(WifiTrouble(report.trouble))
        else:
            context.say("Own Wi-Fi did not start", 4)
    elif report.trouble and request.task is Task.FORGET:
        context.say("It was not forgotten", 4)


def _choose(context: Context, on: bool) -> None:
    context.radio_is_own = on
    context.choose(replace(context.state.settings, own_wifi=on))


def _show_outcome(context: Context, name: str, report: Report) -> None:
    if context.screen == Joining(name):
        if not report.trouble:  # Its code has served.
            context.stack = [screen for screen in context.stack if not isinstance(screen, WifiCode)]
        context.swap(Joining(name, report))
        context.sound(Sound.KEEP if report.trouble else Sound.BANK)
    else:
        context.say("Wi-Fi not joined" if report.trouble else "Wi-Fi joined", 4)
