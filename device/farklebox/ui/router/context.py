"""What the parts of the router work on: the state, the stack of screens, and the effects asked for so far."""

from dataclasses import replace
from itertools import count

from ...model.config import Config
from ...model.effects import AskComputer, Effect, SaveMatch, SaveSettings, Sound
from ...model.match import Match
from ...model.roster import Roster
from ...model.saving import Notice, SaveFault
from ...model.settings import Settings
from ...rules.game import Game
from ...rules.moves import Move
from ..intents import Intent
from ..screens.system.saving import Saving
from ..state import MESSAGE_TIME, State
from ..widgets.screen import Screen


class Context:
    def __init__(self, state: State, config: Config, token: str) -> None:
        self.state, self.config = state, config
        self.stack: list[Screen] = []
        self.screen_number = 0
        """Goes up each time that a screen comes into view."""
        self.effects: list[Effect] = []
        self.notices: list[Notice] = []
        self.thrown_with: tuple[Move, ...] = ()
        """The keep or the piggyback that goes with the dice that have been asked for."""
        self.banked_the_suggestion = False
        """True if the last bank was made without a tap of KEEP, which is how undo then shows it."""
        self.is_outdated = False
        """Whether the saves hold something that the state has yet to take in."""
        self.reloading: State | None = None
        """The state at the moment when they were asked for it."""
        self.past_is_outdated, self.awaits_past = True, False
        self.radio_is_own = False
        """Whether the radio was last asked to make the box's own Wi-Fi."""
        self.backup_ticket: int | None = None
        """The phone that waits to hear whether it gets a backup."""
        self._asked_about: Game | None = None
        self._token, self._numbers = token, count(1)

    @property
    def screen(self) -> Screen:
        return self.stack[-1]

    def new_identity(self) -> str:
        return f"{self._token}-{next(self._numbers)}"

    # The stack

    def show(self, screen: Screen) -> None:
        """Put a screen in place of all that are open."""
        self.stack = []
        self.open(screen)

    def open(self, screen: Screen) -> None:
        self.stack.append(screen)
        self.count_as_new()

    def swap(self, screen: Screen) -> None:
        """Put a screen in place of the top one."""
        self.stack.pop()
        self.open(screen)

    def close(self) -> None:
        self.stack.pop()
        self.count_as_new()

    def return_to(self, screen: Screen) -> None:
        """Close screens down to one of this kind, and put this one in its place."""
        while not isinstance(self.screen, type(screen)):
            self.stack.pop()
        self.swap(screen)

    def adjust(self, screen: Screen) -> None:
        """Put a changed copy of the top screen in its place. It is no new screen."""
        self.stack[-1] = screen

    def count_as_new(self) -> None:
        self.screen_number += 1

    def after_saving(self, before: State, then: Intent) -> None:
        """Hold the picture of the state `before` until all that was asked for has been answered."""
        self.show(Saving(self.screen, before, then))

    # The state

    def say(self, message: str | SaveFault, seconds: float = MESSAGE_TIME) -> None:
        """Show a banner over the header, until that time is up or a press does something."""
        self.state = replace(self.state, message=message, message_until=self.state.now + seconds)

    def sound(self, sound: Sound) -> None:
        if self.state.settings.sound:
            self.effects.append(sound)

    def await_answer(self, effect: Effect) -> None:
        self.state = replace(self.state, awaited=self.state.awaited + 1)
        self.effects.append(effect)

    def ask_computer(self, level: str) -> None:
        """Ask for a move in the game as it stands, unless that has been asked for already."""
        if self._asked_about != self.state.game:
            self._asked_about = self.state.game
            self.effects.append(AskComputer(self.state.game, level))

    def store(self, match: Match) -> None:
        """Put a game on the table and save it, as one transaction."""
        self.state = replace(self.state, current=match)
        self.await_answer(SaveMatch(match))

    def choose(self, settings: Settings) -> None:
        if settings != self.state.settings:
            self.await_answer(SaveSettings(self.state.settings, settings))
            self.state = replace(self.state, settings=settings)

    def seat(self, roster: Roster) -> None:
        self.choose(replace(self.state.settings, roster=roster))
