"""Whole games: starting one, putting it aside, taking it up again and discarding it."""

from collections.abc import Sequence
from dataclasses import replace

from ...locale import phrase
from ...model.effects import (
    AskReview,
    DiscardGame,
    ListGames,
    LoadGame,
    PrepareComputer,
    ReadLastFinished,
)
from ...model.events import LastFinishedRead
from ...model.match import Match, Status
from ...model.roster import Member, names_today
from ...model.saving import GameUnplayable
from ...rules.record import Record
from ...rules.ruleset import Rules
from ..intents import Do
from ..screens.info.review import Review
from ..screens.play.game_over import GameOver
from ..screens.setup.first_screen import FirstScreen
from ..screens.setup.seating import head_start_under
from ..screens.system.saving import Saving
from . import past, turns
from .context import Context


def start(context: Context, members: Sequence[Member], rules: Rules) -> None:
    """Begin a game. Nothing is saved of it until its first move."""
    put_aside(context)
    seated = context.state.settings.roster.table_of(members)
    table = tuple(replace(each.player, head_start=head_start_under(each.player, rules)) for each in seated)
    people = (member.identity for member in seated)
    context.state = replace(
        context.state, current=Match.of(Record(rules, table), context.new_identity(), people)
    )
    play_on(context)


def play_on(context: Context) -> None:
    prepare_computers(context)
    turns.show_last_roll(context)


def prepare_computers(context: Context) -> None:
    game = context.state.game
    if context.state.settings.coach or any(player.computer for player in game.players):
        context.effects.append(PrepareComputer(game.rules))


def new_game(context: Context) -> None:
    if not _shows_unseen_winner(context):
        put_aside(context)
        context.show(FirstScreen())


def _shows_unseen_winner(context: Context) -> bool:
    """No game leaves the table before its winner has been seen."""
    match = context.state.current
    if is_unseen := match is not None and match.game.over and match.status is Status.PLAYING:
        turns.show(context, GameOver())
    return is_unseen


def put_aside(context: Context) -> None:
    """Clear the table. A game is kept for the menu if it is unfinished and a turn of it has begun."""
    match = context.state.current
    if match and match.record.moves and match.status is Status.PLAYING:
        context.store(replace(match, status=Status.ASIDE if match.has_begun else Status.CLOSED))
    past.add_game_on_table(context)
    context.state = replace(context.state, current=None, computer_may_start=False)
    context.banked_the_suggestion = False


def close(context: Context) -> None:
    """Make sure that power-on does not offer this game again."""
    context.store(replace(context.state.match, status=Status.CLOSED))


def resume(context: Context, identity: str) -> None:
    """Ask for a game that was put aside. Unless it comes, the wait ends by going back to the list."""
    before = context.state
    if not _shows_unseen_winner(context):
        context.await_answer(LoadGame(identity))
        context.open(Saving(context.screen, before, Do.BACK, phrase.line("READING")))


def game_loaded(context: Context, match: Match | None) -> None:
    if match is None:
        context.notices.append(GameUnplayable())
        return
    put_aside(context)
    context.past_is_outdated = True  # It holds this game, as far as it had been played.
    names = [member.name for member in match.members]
    match = match.with_names(names_today(names, map(context.state.settings.roster.find, match.people)))
    context.store(replace(match, status=Status.PLAYING))
    if isinstance(context.screen, Saving):
        context.show(replace(context.screen, then=Do.PLAY_ON))


def discard(context: Context, identity: str) -> None:
    context.await_answer(DiscardGame(identity))
    list_games(context, only_unfinished=True)
    context.say(phrase.banner("That game has ended"))


def find_last_finished(context: Context) -> None:
    """Find the game to review, which is the one on the table if it is over."""
    current = context.state.current
    if current and current.game.over:
        review(context, LastFinishedRead(current))
    else:
        context.state = replace(context.state, last_finished=None)
        context.effects.append(ReadLastFinished())


def review(context: Context, found: LastFinishedRead) -> None:
    context.state = replace(context.state, last_finished=found)
    if found.match and isinstance(context.screen, Review):
        context.effects.append(AskReview(found.match.record))


def list_games(context: Context, only_unfinished: bool) -> None:
    context.state = replace(context.state, listed=None)
    context.effects.append(ListGames(only_unfinished))
