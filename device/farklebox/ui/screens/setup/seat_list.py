"""Who plays: the seats in clockwise order, and under them everyone else whom the box knows."""

from collections.abc import Hashable
from enum import Enum, auto

from ....locale import phrase
from ....model.phone import Form
from ....model.roster import Member
from ...intents import (
    AskPhone,
    AskWho,
    Do,
    Open,
    Option,
    Picked,
    Place,
    Purpose,
    PutBack,
    Question,
    Role,
    Unseat,
    naming,
)
from ...state import State
from ...widgets.menu import Item, Menu
from ...widgets.rule_words import LEVEL_NAMES
from ...widgets.screen import Action, Actions

_ADD = AskWho(Purpose(Role.NEW_SEAT))


class Command(Enum):
    """The keys of the items that are not people."""

    ADD = auto()
    TAKE_AWAY = auto()
    BY_PHONE = auto()
    EDIT = auto()
    CLEAR = auto()


class SeatList(Menu):
    """Until the cursor moves, a second tap must not spoil what the first has done.

    So on someone who was `just_seated` ROLL goes on to the next player, and someone who has just been
    unticked from the place `just_left` is put back there.
    """

    just_seated: bool = False
    just_left: int | None = None

    title = phrase.title("Who plays?")

    def opens_on(self, state: State) -> Hashable:
        """The list opens where ROLL takes nobody's seat away: on a guest to name, or else on adding."""
        guests = (member.identity for member in state.settings.roster.seated if member.is_guest)
        return next(guests, Command.ADD)

    def items(self, state: State) -> list[Item]:
        roster = state.settings.roster
        nobody = "" if roster.seated else phrase.banner("Nobody is seated")
        leavers = (Option(member.name, Unseat((member.identity,))) for member in reversed(roster.seated))
        who_leaves = Question(
            phrase.title("Who sits out?"), (Option(phrase.row("Nobody"), Do.NOTHING), *leavers)
        )
        everyone = Unseat(tuple(member.identity for member in roster.seated))
        return [
            *(_seated(member, number) for number, member in enumerate(roster.seated, start=1)),
            Item(phrase.row("Add a player"), _ADD, key=Command.ADD),
            Item(phrase.row("Take one away"), who_leaves, refusal=nobody, key=Command.TAKE_AWAY),
            *(_unseated(member) for member in roster.unseated),
            Item(phrase.row("Names by phone"), AskPhone(Form.NAMES), key=Command.BY_PHONE),
            Item(
                phrase.row("Order and edit"),
                Open(Place.EDIT_WHO),
                refusal="" if roster.listed else phrase.banner("Add a player first"),
                key=Command.EDIT,
            ),
            Item(phrase.row("Clear the seats"), everyone, refusal=nobody, key=Command.CLEAR),
        ]

    def actions(self, state: State) -> Actions:
        roster, (choose, onward, back) = state.settings.roster, super().actions(state)
        if self.just_seated:
            guest = next((member for member in roster.seated if member.is_guest), None)
            choose = Action(phrase.button("ADD"), _ADD)
            if guest:
                # Translators: Give a name to a guest such as P10. 4 letters before it.
                choose = Action(
                    phrase.button("NAME {guest}", guest=guest.name), naming(guest, Role.GUEST_SEAT)
                )
        elif self.just_left is not None and (member := roster.find(str(self.cursor))):
            # Translators: Give them their seat back.
            choose = Action(phrase.button("PUT BACK"), PutBack(member, self.just_left))
        return (choose, onward, back)

    def moved_to(self, key: Hashable) -> "SeatList":
        return SeatList(cursor=key)


def _seated(member: Member, number: int) -> Item:
    item = Item(
        member.name,
        Unseat((member.identity,)),
        _note(member),
        # Translators: Take this player off the table.
        phrase.button("UNTICK"),
        tick=str(number),
        key=member.identity,
    )
    return (
        # Translators: Give this guest a name.
        item._replace(intent=naming(member, Role.GUEST_SEAT), verb=phrase.button("NAME"))
        if member.is_guest
        else item
    )


def _unseated(member: Member) -> Item:
    seat = Picked(member, Purpose(Role.NEW_SEAT))
    # Translators: Seat this player.
    return Item(member.name, seat, _note(member), phrase.button("TICK"), tick="", key=member.identity)


def _note(member: Member) -> str:
    player = member.player
    kind = (
        # Translators: Short for "real dice".
        LEVEL_NAMES[player.computer] if player.computer else phrase.value("real") if player.real_dice else ""
    )
    return phrase.joined(" ", filter(None, (kind, f"+{player.head_start}" if player.head_start else "")))
