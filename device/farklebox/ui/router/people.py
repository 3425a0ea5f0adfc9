"""Seats and names, before a game and in the middle of one."""

from collections.abc import Callable
from dataclasses import replace

from ...locale import phrase
from ...model.match import Match
from ...model.roster import Member, Roster
from ...rules import moves
from ...rules.game import Game
from ...rules.players import Player
from .. import intents
from ..intents import Named, Option, Purpose, Question, Role, TakeNames
from ..screens.play.come_and_go import ComeAndGo
from ..screens.setup.first_screen import FirstScreen
from ..screens.setup.seat_editor import SeatEditor
from ..screens.setup.seat_list import Command, SeatList
from ..screens.setup.seating import after
from ..screens.system.chooser import Chooser
from ..state import State
from .context import Context
from .games import prepare_computers


def named(context: Context, intent: Named) -> None:
    purpose = intent.purpose
    if purpose.role is Role.NEW_NAME and purpose.member:
        _rename(context, purpose.member, intent.name)
    elif member := _called(
        context, intent.name, intent.is_back, lambda answer: replace(intent, is_back=answer)
    ):
        picked(context, member, purpose)


def take_names(context: Context, intent: TakeNames) -> None:
    """Seat the names from a phone in place of the table."""
    members = []
    for name in intent.names:

        def answered(is_back: bool, name: str = name) -> TakeNames:
            return replace(intent, are_back=(*intent.are_back, (name, is_back)))

        if (member := _called(context, name, dict(intent.are_back).get(name), answered)) is None:
            return
        members.append(member)
    context.seat(context.state.settings.roster.reseating(members))
    context.show(FirstScreen())


def _called(
    context: Context, name: str, is_back: bool | None, answered: Callable[[bool], intents.Intent]
) -> Member | None:
    """Return whom a name means, by whichever route it came. None means that the table is being asked."""
    known = context.state.settings.roster.called(name)
    if known and known.removed and is_back is None:
        options = (
            Option(phrase.row("The same {name}", name=known.name), answered(True)),
            Option(phrase.row("Someone new"), answered(False)),
        )
        # Translators: The box has known someone of this name.
        context.open(Chooser(Question(phrase.title("Here before?"), options)))
        return None
    if known and (is_back or not known.removed):
        # Capitals are a correction, but a name typed without any is only haste.
        return replace(known if name.islower() or known.is_guest else known.renamed(name), removed=False)
    stranger = Member.known_by_name(Player(name))
    return stranger if stranger.is_guest else replace(stranger, identity=context.new_identity())


def picked(context: Context, member: Member, purpose: Purpose) -> None:
    roster, guest = context.state.settings.roster, purpose.member
    if purpose.role is Role.LATECOMER:
        _ask_where(context, member)
    elif purpose.role is Role.GUEST_IN_GAME and guest:
        _name_guest_in_game(context, guest, member)
    else:
        place = roster.place_of(guest.identity) if guest else len(roster.seated)
        roster = roster.seating(member, instead_of=guest.identity if guest else None)
        context.seat(roster)
        context.return_to(SeatList(just_seated=True, cursor=roster.seated[place or 0].identity))


def unseat(context: Context, identities: tuple[str, ...]) -> None:
    roster = context.state.settings.roster
    leaver = roster.find(identities[0])
    context.seat(roster.unseating(*identities))
    if leaver and leaver.is_guest:
        # The next guest takes the number of this one, and must not be found under the cursor in their place.
        context.return_to(SeatList(cursor=Command.TAKE_AWAY))
    elif isinstance(context.screen, SeatList) and context.screen.cursor == identities[0]:
        context.swap(SeatList(just_left=roster.place_of(identities[0]), cursor=identities[0]))


def put_back(context: Context, member: Member, place: int) -> None:
    context.seat(context.state.settings.roster.seating(member).moving(member.identity, place))
    context.swap(SeatList(just_seated=True, cursor=member.identity))


def move_seat(context: Context, identity: str, place: int) -> None:
    roster = context.state.settings.roster.moving(identity, place)
    context.seat(roster)
    context.swap(SeatEditor(roster.seated[place].identity))  # A guest who moves gets another number.


def remove(context: Context, member: Member) -> None:
    context.seat(context.state.settings.roster.removing(member.identity))
    context.return_to(SeatList())


def join(context: Context, member: Member, place: int) -> None:
    before, roster = context.state, context.state.settings.roster
    context.store(before.match.joined(member, place))
    if _is_family_table(before):
        roster = roster.with_guest() if member.is_guest else roster.seating(_as_listed(roster, member))
        context.seat(roster.moving(roster.seated[-1].identity, place))
    prepare_computers(context)
    context.after_saving(before, intents.ShowGame(phrase.banner("{name} joins", name=member.name)))


def leave(context: Context, seat: int) -> None:
    before, roster = context.state, context.state.settings.roster
    match = before.match.play(moves.Leave(seat))
    is_same_turn = seat != before.game.seat and (match.game.keeps or before.marks.counted)
    context.store(replace(match, marks=before.marks) if is_same_turn else match)
    if _is_family_table(before):
        context.seat(roster.unseating(roster.seated[before.game.order.index(seat)].identity))
    context.after_saving(
        before, intents.ShowGame(phrase.banner("{name} has left", name=before.game.players[seat].name))
    )


def _is_family_table(state: State) -> bool:
    """Whether the game's players are those seated for the next game, which should then follow their changes.

    They are not in a game against the box, or in an old game that has been taken up again.
    """
    members = state.match.members
    playing = [members[seat] for seat in state.game.order]

    def who(member: Member) -> str:
        return "guest" if member.is_guest else member.identity

    return list(map(who, playing)) == list(map(who, state.settings.roster.seated))


def _ask_where(context: Context, member: Member) -> None:
    game = context.state.game
    context.seat(_listing(context.state.settings.roster, member))
    options = tuple(
        Option(after(game.players[seat].name), _joining(game, member, place))
        for place, seat in enumerate(game.order, start=1)
    )
    context.return_to(ComeAndGo())
    context.open(Chooser(Question(member.name, options, len(options) - 1)))


def _joining(game: Game, member: Member, place: int) -> intents.Intent:
    """A person gets real dice where everyone has them, and is asked where only some have."""
    real = [player.real_dice for player in game.table if not player.computer]
    if member.player.computer or not any(real):
        return intents.Join(member, place)
    on_the_box, with_real_dice = (intents.Join(member.with_real_dice(each), place) for each in (False, True))
    # Translators: Whose dice a player uses.
    options = (Option(phrase.row("The box's"), on_the_box), Option(phrase.row("Real dice"), with_real_dice))
    question = Question(phrase.title("Which dice?"), options, int(member.player.real_dice))
    return with_real_dice if all(real) else question


def _name_guest_in_game(context: Context, guest: Member, member: Member) -> None:
    state, roster = context.state, context.state.settings.roster
    seat = state.match.people.index(guest.identity)
    if _is_family_table(state):
        roster = roster.seating(member, instead_of=roster.seated[state.game.order.index(seat)].identity)
    context.seat(_listing(roster, member))
    _show_renamed(context, state, state.match.renamed(seat, member.name, member.identity), member.name)


def _rename(context: Context, member: Member, name: str) -> None:
    state = context.state
    renamed = member.renamed(name)
    context.seat(state.settings.roster.knowing([renamed]).renaming(member.identity, name))
    if state.current:
        seat = state.match.people.index(member.identity)
        _show_renamed(context, state, state.match.renamed(seat, name, member.identity), name)
    else:
        context.close()


def _show_renamed(context: Context, before: State, match: Match, name: str) -> None:
    if match.record.moves:
        context.store(match)
    else:
        context.state = replace(context.state, current=match)
    context.after_saving(before, intents.ShowGame(phrase.banner("Hello, {name}", name=name)))


def _as_listed(roster: Roster, member: Member) -> Member:
    """The dice that a latecomer has in this game do not change those of their seat in the next."""
    listed = roster.find(member.identity)
    return member.with_real_dice(listed is not None and listed.player.real_dice)


def _listing(roster: Roster, member: Member) -> Roster:
    """Put a member on the seat list, if they are new to it or had been removed."""
    known = roster.find(member.identity)
    return roster.changing(member) if known and known.removed else roster.knowing([member])
