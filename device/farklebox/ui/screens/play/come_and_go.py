"""People who arrive, leave or get a name in the middle of a game."""

from ....locale import phrase
from ...intents import AskWho, Leave, Option, Purpose, Question, Role, naming
from ...state import State
from ...widgets.menu import Item, Menu


class ComeAndGo(Menu):
    title = phrase.title("Players")

    def items(self, state: State) -> list[Item]:
        game, members = state.game, state.match.members
        leavers, names = [], []
        for seat in game.order:
            member = members[seat]
            leavers.append(Option(member.name, Leave(seat), str(game.scores[seat])))
            names.append(Option(member.name, naming(member, Role.GUEST_IN_GAME)))
        return [
            Item(phrase.row("Someone joins"), AskWho(Purpose(Role.LATECOMER))),
            Item(phrase.row("Someone leaves"), Question(phrase.title("Who leaves?"), tuple(leavers))),
            Item(phrase.row("Rename"), Question(phrase.title("Rename who?"), tuple(names))),
        ]
