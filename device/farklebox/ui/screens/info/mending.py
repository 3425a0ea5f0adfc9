"""Put right a turn that was entered with real dice: pick it, and count it up again."""

from dataclasses import replace

from ....locale import phrase
from ....model.match import Match
from ....rules.ruleset import STEP
from ....rules.setting import MOST_POINTS
from ...draw.canvas import CENTRE, Canvas
from ...draw.font import BANNER, FIGURE, SMALL
from ...draw.header import Header
from ...intents import AskToMend, Recount
from ...state import State
from ...widgets.common_words import DONE, UNDO
from ...widgets.menu import Item, Menu
from ...widgets.screen import Action, Actions, Adjust, Screen
from ...widgets.turn import LARGE_STEP


class EnteredTurns(Menu):
    match: Match

    title = phrase.title("Mend which?")

    def items(self, state: State) -> list[Item]:
        players, turns = self.match.game.players, reversed(list(enumerate(self.match.turns)))
        return [
            Item(
                phrase.joined(" ", (str(index + 1), players[turn.seat].name)),
                Recount(self.match, index),
                str(turn.banked),
                key=index,
            )
            for index, turn in turns
            if players[turn.seat].real_dice
        ]


class Recounting(Screen):
    match: Match
    turn: int
    counted: tuple[int, ...] = ()

    def header(self, state: State) -> Header:
        turn = self.match.turns[self.turn]
        # Translators: Before the points that were entered.
        note = phrase.note("turn {number}\nwas", number=self.turn + 1)
        return Header(self.match.game.players[turn.seat].name, str(turn.banked), note)

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.text(CENTRE, 41, str(sum(self.counted)), (BANNER, FIGURE), "centre")
        canvas.text(CENTRE, 52, phrase.line("count up what was rolled"), SMALL, "centre")

    def actions(self, state: State) -> Actions:
        def add(step: int) -> Action:
            counted = (*self.counted, step) if sum(self.counted) + step <= MOST_POINTS else self.counted
            return Action(f"+{step}", Adjust(replace(self, counted=counted)), repeats=step == LARGE_STEP)

        undo = Action(UNDO, Adjust(replace(self, counted=self.counted[:-1])), repeats=True)
        return (
            add(LARGE_STEP),
            add(STEP),
            Action(DONE, AskToMend(self.match, self.turn, sum(self.counted)), held=undo),
        )
