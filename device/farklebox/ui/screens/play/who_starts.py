"""A table with real dice can hold its own roll-off."""

from ....locale import phrase
from ...intents import Do, Roll, StartWith
from ...state import State
from ...widgets.common_words import ROLL
from ...widgets.menu import Item, Menu
from ...widgets.screen import BACK, Actions


class WhoStarts(Menu):
    title = phrase.title("Who starts?")

    def items(self, state: State) -> list[Item]:
        game = state.game
        seats = (Item(game.players[seat].name, StartWith(seat)) for seat in game.tied)
        return [Item(phrase.row("Let the box roll"), Roll(), verb=ROLL), *seats]

    def actions(self, state: State) -> Actions:
        choose, onward, _ = super().actions(state)
        return (choose, onward, BACK._replace(intent=Do.NEW_GAME))
