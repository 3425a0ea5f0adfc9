"""Which part of the router carries out each intent, and takes each of the daemon's answers."""

from dataclasses import replace
from typing import assert_never

from ...model import admin, events
from ...model.events import Event
from .. import intents
from ..intents import Do
from ..screens.info.hint import Hint
from ..screens.info.mending import EnteredTurns, Recounting
from ..screens.setup.name_editor import NameEditor
from ..screens.setup.rules_menu import HouseRules
from ..screens.setup.seat_editor import SeatEditor
from ..screens.setup.who import Who
from ..screens.system.chooser import Chooser
from ..screens.system.main_menu import FirstMenu, GameMenu
from ..widgets.screen import Adjust, Request
from . import games, history, past, people, phone, places, real_dice, scoreboard, system, turns, wifi
from .context import Context


def follow(context: Context, intent: Request) -> None:
    roster = context.state.settings.roster
    match intent:
        case Do.NOTHING | intents.Refuse():
            pass
        case intents.Open(place):
            places.open_place(context, place)
        case Do.OPEN_MENU:
            context.open(GameMenu() if context.state.current else FirstMenu())
        case intents.Question():
            context.open(Chooser(intent))
        case Do.BACK | intents.Acknowledge():
            context.close()
        case Adjust(screen):
            context.adjust(screen)
        case intents.Choose(chosen):
            context.close()
            follow(context, chosen)

        case intents.Mark(marks):
            turns.mark(context, marks)
        case intents.Roll(first):
            turns.throw(context, first)
        case intents.Bank(first):
            turns.bank(context, first)
        case Do.UNDO:
            turns.undo(context)
        case Do.SHOW_RESULT:
            turns.show_result(context)
        case Do.PROCEED:
            turns.proceed(context)
        case intents.ShowGame(news):
            turns.show(context, turns.next_screen(context))
            context.say(news)
        case Do.COMPUTER_STEP:
            turns.computer_step(context)
        case intents.Skip(turn):
            turns.skip(context, turn)
        case intents.StartWith(seat):
            real_dice.start_with(context, seat)
        case intents.EnterTurn():
            real_dice.enter(context, intent)
        case Do.ENTER_ALL_ALIKE:
            real_dice.enter_all_alike(context)

        case intents.StartGame(members, rules):
            games.start(context, members, rules or context.state.settings.rules)
        case Do.PLAY_ON:
            games.play_on(context)
        case Do.WINNER_SEEN:
            games.close(context)
        case Do.NEW_GAME:
            games.new_game(context)
        case intents.Resume(identity):
            games.resume(context, identity)
        case intents.Discard(identity):
            games.discard(context, identity)
        case intents.Forget(identity):
            history.forget(context, identity)
        case Do.START_AFRESH:
            history.start_afresh(context)
        case intents.PickTurn(match, turn):
            context.open(EnteredTurns(match, cursor=turn))
        case intents.Recount(match, turn):
            context.open(Recounting(match, turn))
        case intents.AskToMend():
            history.ask_to_mend(context, intent)
        case intents.Mend(mended):
            history.mend(context, mended)

        case intents.AskWho(purpose):
            context.open(Who(purpose))
        case intents.SpellName(purpose):
            context.open(NameEditor(purpose))
        case intents.EditSeat(identity):
            context.open(SeatEditor(identity))
        case intents.Named():
            people.named(context, intent)
        case intents.Picked(member, purpose):
            people.picked(context, member, purpose)
        case Do.ADD_GUEST:
            context.seat(roster.with_guest())
        case intents.Unseat(identities):
            people.unseat(context, identities)
        case intents.PutBack(member, index):
            people.put_back(context, member, index)
        case intents.MoveSeat(identity, index):
            people.move_seat(context, identity, index)
        case intents.ChangeMember(member):
            context.seat(roster.changing(member))
        case intents.Remove(member):
            people.remove(context, member)
        case intents.Join(member, index):
            people.join(context, member, index)
        case intents.Leave(seat):
            people.leave(context, seat)
        case intents.TakeNames():
            people.take_names(context, intent)

        case intents.UsePreset(name):
            system.use_preset(context, name)
        case intents.EditRules(group):
            context.open(HouseRules(group))
        case intents.ChangeRule(name, value):
            system.change_rule(context, name, value)
        case intents.ChangeSetting(name, value):
            system.change_setting(context, name, value)
        case Do.RESET_SETTINGS:
            system.reset_settings(context)
        case intents.TryPanel(panel):
            system.try_panel(context, panel)
        case intents.TestButtons(approved):
            system.test_buttons(context, approved)
        case Do.TEST_BUZZER:
            system.test_buzzer(context)
        case Do.SWITCH_OFF:
            system.switch_off(context)

        case intents.UseScoreboard(on):
            scoreboard.switch(context, on)
        case Do.PHONE_HAS_JOINED:
            scoreboard.show_page_code(context)
        case intents.AskPhone(form):
            phone.show_code(context, form)
        case intents.SendBackup(ticket):
            phone.send_backup(context, ticket)
        case intents.UseOwnWifi(on):
            wifi.use_own(context, on)
        case Do.RENEW_OWN_WIFI:
            wifi.use_own(context, on=True, renew=True)
        case intents.JoinNetwork(login):
            wifi.join(context, login)
        case intents.ForgetNetwork(name):
            wifi.ask(context, admin.Request(admin.Task.FORGET, name))
        case _:
            assert_never(intent)


def hear(context: Context, event: Event) -> None:
    if isinstance(event, events.DiceRolled | events.Saved | events.GameLoaded):
        context.state = replace(context.state, awaited=context.state.awaited - 1)
    match event:
        case events.DiceRolled(dice):
            turns.dice_rolled(context, dice)
        case events.Saved(fault):
            system.note_save_fault(context, fault)
        case events.SavesChanged(fault, notice, is_outdated):
            context.is_outdated |= is_outdated
            system.note_save_fault(context, fault)
            context.notices += [notice] if notice else []
        case events.Reloaded(loaded):
            history.reloaded(context, loaded)
        case events.GameLoaded(match):
            games.game_loaded(context, match)
        case events.Advised():
            context.state = replace(context.state, advised=event)
            if isinstance(context.screen, Hint) and context.state.advice:
                turns.mark(context, turns.marks_for(event.advice))
        case events.LastFinishedRead():
            games.review(context, event)
        case events.Reviewed():
            context.state = replace(context.state, reviewed=event)
        case events.StatisticsRead():
            context.state = replace(context.state, statistics=event)
        case events.PastRead():
            past.heard(context, event)
        case events.GamesListed():
            context.state = replace(context.state, listed=event)
        case events.ServerChanged(address):
            context.state = replace(context.state, scoreboard_address=address)
        case events.CodeMade(code):
            phone.code_made(context, code)
        case events.PhoneAsked():
            phone.asked(context, event)
        case events.BackupMade():
            phone.backup_made(context, event)
        case events.AdminAnswered():
            wifi.answered(context, event)
        case events.CardExamined():
            context.state = replace(context.state, card=event)
        case events.PowerStaysOn():
            system.power_stays_on(context)
