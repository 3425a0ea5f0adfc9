"""What phones ask of the box. Each needs the code on the panel, and changes nothing without a press."""

from dataclasses import replace

from ...locale import phrase
from ...model.effects import AnswerPhone, MakeBackup, MakeCode, Sound
from ...model.events import BackupMade, PhoneAsked
from ...model.phone import Answer, Form, WantsBackup, WantsNetworks, WantsSeats, WantsToJoin
from ..screens.setup.phone_names import NamesCode, NamesOffer
from ..screens.system.phone_backup import BackupCode, BackupOffer
from ..screens.system.wifi import Joining, WifiCode, WifiOffer
from ..widgets.code import CodeScreen
from ..widgets.screen import Screen
from .context import Context

_CODE_SCREENS = {Form.NAMES: NamesCode, Form.WIFI: WifiCode, Form.BACKUP: BackupCode}
_FORMS = {WantsSeats: Form.NAMES, WantsNetworks: Form.WIFI, WantsToJoin: Form.WIFI, WantsBackup: Form.BACKUP}


def show_code(context: Context, form: Form) -> None:
    context.open(_CODE_SCREENS[form](context.state.now))
    context.effects.append(MakeCode())


def code_made(context: Context, code: str) -> None:
    if isinstance(context.screen, CodeScreen) and not context.screen.code:
        context.adjust(replace(context.screen, code=code))


def asked(context: Context, event: PhoneAsked) -> None:
    if refusal := _refusal(context, event):
        context.effects.append(AnswerPhone(event.ticket, refusal))
        return
    granted = AnswerPhone(event.ticket, Answer.GRANTED)
    match event.wish:
        case WantsSeats(names):
            _offer(context, NamesOffer(names))
        case WantsToJoin(login):
            _offer(context, WifiOffer(login))
        case WantsNetworks() if report := context.state.report:
            trouble = next(each.trouble for each in context.stack if isinstance(each, WifiCode))
            granted = replace(granted, nearby=report.nearby, trouble=trouble)
        case WantsBackup():
            _offer(context, BackupOffer(event.ticket))
            context.backup_ticket = event.ticket
            return
    context.effects.append(granted)


def _refusal(context: Context, event: PhoneAsked) -> Answer | None:
    """Check the code. The screen that has it may lie under what an earlier wish has opened."""
    form, top = _FORMS[type(event.wish)], context.screen
    under = context.stack[-2:-1] if isinstance(top, NamesOffer | WifiOffer | BackupOffer | Joining) else []
    screen = under[0] if under else top
    if not isinstance(screen, CodeScreen) or screen.form is not form or not screen.code:
        return Answer.NOT_ASKED
    if screen.is_locked:
        return Answer.LOCKED
    is_waiting = bool(under) and not (isinstance(top, Joining) and top.outcome)
    if is_waiting or (form is Form.WIFI and context.state.admin_asked):
        return Answer.BUSY
    if screen.obstacle(context.state):
        return Answer.NOT_ASKED
    if event.code != screen.code:
        context.stack[-1 - len(under)] = replace(screen, wrong_guesses=screen.wrong_guesses + 1)
        return Answer.WRONG_CODE
    return None


def _offer(context: Context, offer: Screen) -> None:
    if isinstance(context.screen, Joining):
        context.close()
    if isinstance(context.screen, WifiCode):
        context.adjust(replace(context.screen, trouble=None))
    context.open(offer)
    context.sound(Sound.KEEP)


def send_backup(context: Context, ticket: int) -> None:
    """The code goes with the backup, so it fetches one at most."""
    context.backup_ticket = None
    context.close()
    context.close()
    context.effects.append(MakeBackup(ticket))


def backup_made(context: Context, made: BackupMade) -> None:
    context.effects.append(AnswerPhone(made.ticket, Answer.GRANTED if made.has_worked else Answer.FAILED))
    context.say(
        phrase.banner("Now look at the phone")
        if made.has_worked
        else phrase.banner("No backup could be made"),
        4,
    )


def let_go(context: Context) -> None:
    """Tell a phone that waits for a backup if its question has left the panel, by whichever route."""
    if context.backup_ticket is not None and BackupOffer(context.backup_ticket) not in context.stack:
        context.effects.append(AnswerPhone(context.backup_ticket, Answer.DECLINED))
        context.backup_ticket = None
