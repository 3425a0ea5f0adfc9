"""One player's seat, head start, dice or level, and name."""

from dataclasses import replace

from ....locale import phrase
from ....model.roster import Member
from ....rules.players import LEVELS
from ....rules.ruleset import Rules
from ...intents import ChangeMember, EditSeat, Intent, MoveSeat, Option, Question, Remove, Role, naming
from ...state import State
from ...widgets.common_words import NONE, REAL_DICE
from ...widgets.menu import Item, Menu, choice
from ...widgets.rule_words import LEVEL_NAMES
from .seating import after, level_question

_HEAD_STARTS = (0, 500, 1000, 1500, 2000, 3000, 4000, 5000)


class EditWho(Menu):
    title = phrase.title("Edit who?")

    def items(self, state: State) -> list[Item]:
        listed = state.settings.roster.listed
        return [Item(member.name, EditSeat(member.identity), key=member.identity) for member in listed]


class SeatEditor(Menu):
    identity: str

    def heading(self, state: State) -> str:
        return self._member(state).name

    def items(self, state: State) -> list[Item]:
        member = self._member(state)
        return [
            self._seat(state),
            _head_start(member, state.settings.rules),
            _level(member) if member.player.computer else _dice(member),
            Item(phrase.row("Rename"), naming(member, Role.GUEST_SEAT)),
            Item(phrase.row("Remove"), Remove(member)),
        ]

    def _member(self, state: State) -> Member:
        return next(member for member in state.settings.roster.listed if member.identity == self.identity)

    def _seat(self, state: State) -> Item:
        roster = state.settings.roster
        place = roster.place_of(self.identity)
        others = [member.name for member in roster.seated if member.identity != self.identity]
        # Translators: The first seat.
        labels = [phrase.row("First"), *(after(name) for name in others)]
        options = tuple(Option(label, MoveSeat(self.identity, index)) for index, label in enumerate(labels))
        # Translators: A place in the order of play.
        choose = Question(phrase.row("Seat"), options, place or 0)
        if place is None:
            return Item(
                phrase.row("Seat"), choose, NONE, refusal=phrase.banner("Tick them on the list first")
            )
        return Item(
            phrase.row("Seat"),
            choose,
            phrase.value("{number} of {total}", number=place + 1, total=len(roster.seated)),
        )


def _head_start(member: Member, rules: Rules) -> Item:
    def change(start: int) -> Intent:
        return ChangeMember(replace(member, player=replace(member.player, head_start=start)))

    current = member.player.head_start
    starts = {current, *(start for start in _HEAD_STARTS if rules.rounds or start < rules.target)}
    return choice(
        phrase.row("Head start"),
        {start: str(start) if start else NONE for start in sorted(starts)},
        current,
        change,
    )


def _dice(member: Member) -> Item:
    # Translators: Whose dice a player uses.
    words = {False: phrase.value("the box's"), True: REAL_DICE}
    return choice(
        phrase.row("Dice"),
        words,
        member.player.real_dice,
        lambda real: ChangeMember(member.with_real_dice(real)),
    )


def _level(member: Member) -> Item:
    changes: dict[str, Intent] = {
        level: ChangeMember(replace(member, player=replace(member.player, computer=level)))
        for level in LEVELS
    }
    level = member.player.computer
    return Item(
        phrase.row("Level"), level_question(member.name, changes, level), LEVEL_NAMES.get(level or "", "")
    )
