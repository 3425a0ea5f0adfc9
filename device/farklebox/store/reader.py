"""What the screens and the commands ask of the saves. Nothing here writes, and a bad row raises Damaged."""

import logging
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ..model.config import Config
from ..model.hardware import Panel
from ..model.match import Match
from ..model.past import Past
from ..model.saving import ListedGame
from ..model.settings import Settings
from ..model.summary import Seat, Summary
from ..rules.players import name_key
from ..rules.record import Record
from ..rules.ruleset import SHEET
from . import files, games, people, settings
from .database import FAULTS
from .games import SavedGame
from .people import People

MOST_LISTED = 50

log = logging.getLogger(__name__)


def saved_settings(directory: Path, configured: Settings) -> Settings:
    """Return the settings that the box would start with, or `configured` where the saves cannot be read."""
    with suppress(*FAULTS), files.reading(directory) as connection:
        return settings.read(connection, configured)
    return configured


def chosen_panel(directory: Path, config: Config) -> Panel:
    """Return the panel as the daemon would drive it, with the type and rotation chosen on the box."""
    return saved_settings(directory, config.settings).panel(config.panel)


def as_known_today(game: SavedGame, known: People) -> SavedGame:
    return replace(game, seats=_seats_today(game, known))


def _seats_today(game: SavedGame, known: People) -> tuple[Seat, ...]:
    """Give each seat its player's present name, and the identity under which their records count."""

    def today(seat: Seat) -> Seat:
        member = known.member(seat.person)
        return seat._replace(person=member.identity, name=member.name) if member else seat

    return tuple(map(today, game.seats))


def today(connection: sqlite3.Connection, game: SavedGame | None) -> SavedGame | None:
    return as_known_today(game, people.read(connection)) if game and game.record else None


def replayed(game: SavedGame) -> Match | None:
    """Replay a game under the names of its seats, or return None if it breaks the rules."""
    try:
        match, names = game.replay(), [seat.name for seat in game.seats]
        # Someone may since have taken the name of a player who was removed.
        return match.with_names(names) if len(set(map(name_key, names))) == len(names) else match
    except ValueError as error:
        log.warning("cannot replay game %d: %s", game.number, error)
        return None


def listed(connection: sqlite3.Connection, only_unfinished: bool) -> list[SavedGame]:
    """List the games that can be taken up again, or else the latest of all. The last played comes first."""
    stage, most = ("= 'unfinished'", -1) if only_unfinished else ("!= 'forgotten'", MOST_LISTED)
    found = games.where(connection, f"stage {stage} ORDER BY played DESC, number DESC LIMIT ?", most)
    known = people.read(connection)
    return [
        replace(game, seats=tuple(seat._replace(person=known.resolve(seat.person)) for seat in game.seats))
        for game in found
    ]


def as_listed(game: SavedGame) -> ListedGame:
    present = sorted(
        (seat for seat in game.seats if seat.place is not None), key=lambda seat: seat.place or 0
    )
    return ListedGame(
        game.identity,
        people=tuple(seat.person for seat in present),
        names=tuple(seat.name for seat in present),
        scores=tuple(seat.score for seat in present),
        rules=setup.rules if (setup := _setup(game)) else SHEET,
        number=game.number,
    )


def past(every_game: Iterable[SavedGame], known: People) -> Past:
    """Add up a career for each person and each level of each computer, and a series for each table."""

    def summary(game: SavedGame) -> Summary:
        setup = _setup(game) if game.over and len(game.seats) == 1 else None
        return Summary(_seats_today(game, known), game.over, game.played, setup)

    return Past().plus(map(summary, every_game))


def _setup(game: SavedGame) -> Record | None:
    """Return a game's rules and first players, or None if this version cannot read them."""
    try:
        return game.setup
    except ValueError:
        return None
