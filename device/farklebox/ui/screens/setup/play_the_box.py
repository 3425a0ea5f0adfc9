"""One person against one computer. The family's table is left as it is for next time."""

from ....locale import phrase
from ....model.roster import Member, free_guest
from ....rules.players import LEVELS
from ...intents import Intent, StartGame
from ...state import State
from ...widgets.menu import Item, Menu
from .seating import level_question


class PlayTheBox(Menu):
    title = phrase.title("Who are you?")

    def items(self, state: State) -> list[Item]:
        roster = state.settings.roster
        named = [member for member in roster.listed if not member.is_guest]
        computers = {level: roster.free_computer(level, ()) for level in LEVELS}
        level = next((member.player.computer for member in named if member.player.computer), None)

        def item(label: str, me: Member) -> Item:
            starts: dict[str, Intent] = {
                level: StartGame((me, computer)) for level, computer in computers.items()
            }
            return Item(label, level_question(phrase.title("Play the box"), starts, level))

        people = [item(member.name, member) for member in named if not member.player.computer]
        return [*people, item(phrase.row("A guest"), free_guest(member.name for member in named))]
