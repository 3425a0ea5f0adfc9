"""The one place in which the state and the stack of screens change."""

from dataclasses import replace

from ...locale import phrase
from ...model.config import Config
from ...model.effects import Effect, Sound
from ...model.events import Event, Loaded
from ...model.match import Status
from ...model.saving import GameUnplayable
from ...rules.moves import Tally, TallyAlike
from ..input import safeguards
from ..intents import Do
from ..screens.play.play_on import PlayOnPrompt
from ..screens.setup.first_screen import FirstScreen
from ..screens.system.notice import NoticeScreen
from ..state import State
from ..widgets.common_words import UNDO
from ..widgets.screen import Action, Actions, Request, Screen, Timer
from . import dispatch, games, history, past, phone, turns, wifi
from .audience import ForScoreboard, for_scoreboard
from .context import Context


class Router:
    def __init__(self, loaded: Loaded, config: Config, token: str, now: float) -> None:
        match = loaded.match if loaded.match and loaded.match.status is Status.PLAYING else None
        state = State(now, loaded.settings, loaded.settings.panel(config.panel), match, fault=loaded.fault)
        self._context = Context(state, config, token)
        self._context.notices += [loaded.notice] if loaded.notice else []
        self._has_begun = False

    @property
    def state(self) -> State:
        return self._context.state

    @property
    def screen(self) -> Screen:
        return self._context.screen

    @property
    def screen_number(self) -> int:
        return self._context.screen_number

    @property
    def makes_players_wait(self) -> bool:
        """Whether the screen will give way by itself, so that a press with no label has come too soon."""
        is_computers = self.state.current is not None and self.state.computer_is_up
        return (
            self.screen.busy or self.timer() is not None or (is_computers and len(self._context.stack) == 1)
        )

    def begin(self, now: float) -> None:
        """Take the time of the event that is about to be handled. The first call opens the first screen."""
        context = self._context
        context.state = replace(
            context.state, now=now, message=self.state.message if now < self.state.message_until else ""
        )
        if not self._has_begun:
            self._has_begun = True
            context.sound(Sound.READY)
            if self.state.fault:
                context.say(self.state.fault, 4)
        if not context.stack:
            context.show(PlayOnPrompt() if self.state.current else FirstScreen())

    def take_effects(self) -> list[Effect]:
        effects, self._context.effects = self._context.effects, []
        return effects

    def actions(self) -> Actions:
        """Return the top screen's actions, with the refusals and warnings that the safeguards give them."""

        def guarded(action: Action) -> Action:
            refusal = action.refusal or safeguards.refusal(action.intent, self.state)
            warning = "" if refusal else action.warning or safeguards.warning(action.intent, self.state)
            return action._replace(refusal=refusal, warning=warning)

        roll, keep, bank = (action and guarded(action) for action in self.screen.actions(self.state))
        if self._can_take_back():
            bank = (bank or Action("", Do.NOTHING))._replace(held=Action(UNDO, Do.UNDO))
        return (roll, keep, bank)

    def _can_take_back(self) -> bool:
        """Whether the last thing done was to enter a turn with real dice. A held BANK then takes it back."""
        match, is_in_play = self.state.current, len(self._context.stack) == 1 and not self.screen.busy
        if not (is_in_play and match and match.last and isinstance(match.last.move, Tally | TallyAlike)):
            return False
        return match.can_undo and not match.marks.points

    def timer(self) -> Timer | None:
        """Return the top screen's timer, unless it would change what a button commits for a person."""
        state, timer = self.state, self.screen.timer(self.state)
        if timer is None or timer.intent is not Do.PROCEED:
            return timer
        if state.computer_is_up or all(player.computer for player in state.game.table):
            return timer
        pairs = zip(self.screen.actions(state), turns.next_screen(self._context).actions(state), strict=True)
        return timer if all((old and old.intent) == (new and new.intent) for old, new in pairs) else None

    def for_scoreboard(self, before: ForScoreboard | None) -> ForScoreboard:
        """Return what the scoreboard may show now, given what it could `before`."""
        return for_scoreboard(self._context.stack, self.state, before)

    def follow(self, intent: Request) -> None:
        dispatch.follow(self._context, intent)

    def press(self, intent: Request) -> None:
        """Follow the intent of a press, which also takes down any banner."""
        self._context.state = replace(self.state, message="")
        self.follow(intent)

    def time_out(self, timer: Timer) -> None:
        self._context.count_as_new()
        self.press(timer.intent)

    def hear(self, event: Event) -> None:
        dispatch.hear(self._context, event)

    def settle(self) -> None:
        """Go on from each busy screen whose wait is over, and then show any notice that is waiting."""
        context = self._context
        while intent := self.screen.finished(self.state):
            self.follow(intent)
        turns.consult_computer(context)
        history.ask_to_reload(context)
        past.ask(context)
        phone.let_go(context)
        wifi.follow_setting(context)
        if context.notices and not self.screen.busy and not isinstance(self.screen, NoticeScreen):
            context.open(NoticeScreen(context.notices.pop(0)))

    def count_as_new(self) -> None:
        """Require the top screen to be seen anew, because the panel has been dark."""
        self._context.count_as_new()

    def offer_self_test(self) -> None:
        self._context.say(phrase.banner("Let go for the self-test"), 5)
        self._context.effects.append(Sound.READY)  # Even when muted, since the picture may be noise.

    def start_over(self) -> None:
        """After a screen has failed, go back to the screen of power-on."""
        self._context.stack.clear()
        self._context.say(phrase.banner("Something went wrong"))

    def give_up_game(self) -> None:
        """Close a game that cannot even be shown."""
        context = self._context
        if self.state.current:
            games.close(context)
        games.new_game(context)
        context.state = replace(context.state, message="")
        context.notices.append(GameUnplayable())
