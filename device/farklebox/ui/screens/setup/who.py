"""Who takes a seat: someone whom the box knows, a family name, a guest, a computer, or a name to spell."""

from collections.abc import Iterator

from ....locale import phrase
from ....locale.language import Language
from ....model.roster import Member, free_guest
from ....rules.players import LEVELS, name_key
from ...intents import Choose, Intent, Named, Picked, Purpose, Role, SpellName, Unseat
from ...state import State
from ...widgets.menu import Item, Menu
from .seating import level_question, present, taken_names

# Translators: What children call their family, with commas between: 4 to 11 names of up to 12 letters.
_FAMILY = phrase.custom("Mum, Dad, Grandma, Grandpa, Mom, Nana, Papa, Granny, Grandad, Auntie, Uncle")


def family_names(language: Language) -> list[str]:
    """List the ready-made names. One that is taken becomes a name like any other, and stays as it is."""
    return language.say(_FAMILY).split(", ")


class Who(Menu):
    purpose: Purpose

    def heading(self, state: State) -> str:
        if self.purpose.member:
            return phrase.title("Who is {name}?", name=self.purpose.member.name)
        return phrase.title("Who joins?")

    def items(self, state: State) -> list[Item]:
        purpose, here, taken = self.purpose, present(self.purpose, state), taken_names(state)
        identities, keys = {member.identity for member in here}, {member.player.key for member in here}
        absent = [
            member
            for member in state.settings.roster.listed
            if not (
                member.is_guest
                or member.player.computer
                or member.identity in identities
                or member.player.key in keys
            )
        ]
        return [
            Item(phrase.row("Spell a name"), SpellName(purpose)),
            *self._without_a_name(state, here),
            *(Item(member.name, Picked(member, purpose)) for member in absent),
            *(
                Item(name, Named(name, purpose))
                for name in family_names(state.language)
                if name_key(name) not in taken
            ),
        ]

    def _without_a_name(self, state: State, here: tuple[Member, ...]) -> Iterator[Item]:
        purpose, roster = self.purpose, state.settings.roster
        if purpose.member is None:
            named = (member for member in roster.listed if not member.is_guest)
            yield Item(
                phrase.row("A guest"), Picked(free_guest(member.name for member in (*here, *named)), purpose)
            )
            computers: dict[str, Intent] = {
                level: Picked(roster.free_computer(level, here), purpose) for level in LEVELS
            }
            yield Item(phrase.row("A computer"), level_question(phrase.title("Computer"), computers, None))
        elif purpose.role is Role.GUEST_SEAT:
            yield Item(
                phrase.row("Take {name} away", name=purpose.member.name),
                Choose(Unseat((purpose.member.identity,))),
            )
