"""Requests to the root unit.

The radio follows the setting `own_wifi`, at power-on too. Joining a network switches that setting off, and
so does a failure to start that someone has seen. After any other failure the next power-on tries again.
"""

from dataclasses import replace
from functools import partial

from ...locale import phrase
from ...model.admin import Report, Request, Task
from ...model.effects import AskAdmin, Sound
from ...model.events import AdminAnswered
from ...model.wifi import Login, Trouble
from ..screens.system.scoreboard import ScoreboardAddress
from ..screens.system.wifi import Joining, WifiCode, WifiTrouble
from ..widgets.address import AddressScreen
from . import scoreboard
from .context import Context

_STARTS = (Task.START_OWN, Task.RENEW_OWN)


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
    context.state = replace(context.state, admin_asked=context.state.admin_asked[1:], report_heard=report)
    if request.task is Task.JOIN:
        _tried_to_join(context, request.name, report)
    elif report.trouble and request.task in _STARTS:
        _failed_to_start(context, report.trouble)
    elif report.trouble and request.task is Task.FORGET:
        context.say(phrase.banner("It was not forgotten"), 4)


def _choose(context: Context, on: bool) -> None:
    context.radio_is_own = on
    context.choose(replace(context.state.settings, own_wifi=on))


def _give_up_own(context: Context) -> None:
    if not any(request.task in _STARTS for request in context.state.admin_asked):
        _choose(context, on=False)


def _failed_to_start(context: Context, trouble: Trouble) -> None:
    if not isinstance(context.screen, AddressScreen):
        context.say(phrase.banner("Own Wi-Fi did not start"), 4)
        return
    _give_up_own(context)
    if isinstance(context.screen, ScoreboardAddress):
        context.close()
    context.open(WifiTrouble(trouble))


def _tried_to_join(context: Context, name: str, report: Report) -> None:
    """After a failure the code stays good, and has the reason for the phone. A success spends it."""
    is_watched = isinstance(context.screen, Joining | WifiCode)
    if isinstance(context.screen, Joining):
        context.close()
    if report.trouble:
        failed = partial(replace, trouble=report.trouble)
        context.stack = [failed(each) if isinstance(each, WifiCode) else each for each in context.stack]
    else:
        context.stack = [each for each in context.stack if not isinstance(each, WifiCode)]
        _give_up_own(context)
    if is_watched:
        context.open(Joining(name, report))
        context.sound(Sound.KEEP if report.trouble else Sound.BANK)
    else:
        context.say(phrase.banner("Wi-Fi not joined") if report.trouble else phrase.banner("Wi-Fi joined"), 4)
