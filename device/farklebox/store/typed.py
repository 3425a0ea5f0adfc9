"""A game record carries no identity and no revision, so its game is known again by its moves."""

import sqlite3
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from ..model.match import Match, Status
from ..rules.record import Record
from . import games
from .database import checksum
from .games import SavedGame

_PREFIX = "record:"
_TELLING_ROLLS = 4
"""How many rolls of the box's dice tell a game from all others, whatever its players are called."""
_TELLING_MOVES = 8
"""With real dice it takes the same names, and this many moves in common."""


def game_of(record: Record) -> SavedGame:
    match = Match.of(record, "")
    origin = f"{_PREFIX}{checksum(str(record)):08x}"
    game = SavedGame(origin, origin).holding(
        replace(match, status=Status.CLOSED if match.game.over else Status.ASIDE)
    )
    # Nobody is known yet: a name may have passed to someone else.
    seats = tuple(seat if seat.is_guest else seat._replace(person="") for seat in game.seats)
    return replace(game, seats=seats, revisions=({game.fingerprint: 1},))


class Matcher:
    """Finds the saved game of which another is a copy, where one of the two once came as a record."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._from_records = games.where(connection, "origin GLOB ? AND record != ''", f"{_PREFIX}*")

    @cached_property
    def _every_game(self) -> list[SavedGame]:
        return list(games.every(self._connection))

    def as_copy(self, game: SavedGame) -> SavedGame:
        """Return the game with the origin of its twin, and a revision that says which of them is newer."""
        is_a_record = not game.number
        kin = games.where(self._connection, "origin = ?", game.origin)
        if kin and not is_a_record:
            return game
        candidates = self._every_game if game.origin.startswith(_PREFIX) else self._from_records
        twins = [each for each in candidates if _are_alike(game, each)]
        if not twins:
            # Whoever imports the record of a game that was forgotten wants it back.
            return game.after(kin[0], "imported") if kin else game
        twin = max(twins, key=lambda each: sum(map(str.__eq__, game.moves, each.moves)))
        if not _is_newer(game, twin):
            return twin
        known = (old if not old.is_guest else new for old, new in zip(twin.seats, game.seats, strict=False))
        seats = [new._replace(person=old.person) for old, new in zip(known, game.seats, strict=False)]
        game = replace(game, origin=twin.origin, seats=(*seats, *game.seats[len(seats) :]))
        return game.after(twin, game.fingerprint)


def _are_alike(one: SavedGame, other: SavedGame) -> bool:
    if not one.seats or not other.seats or one.seats[0].level != other.seats[0].level:
        return False
    pairs = list(zip(one.moves, other.moves, strict=False))
    rolls = list(
        zip(
            *([move for move in each.moves if move.startswith("roll ")] for each in (one, other)),
            strict=False,
        )
    )
    by_dice = len(rolls) >= _TELLING_ROLLS and all(ours == theirs for ours, theirs in rolls)
    same = sum(ours == theirs for ours, theirs in pairs)
    by_moves = one.moves == other.moves or same >= max(_TELLING_MOVES, len(pairs) - max(1, len(pairs) // 10))
    with suppress(ValueError):
        if by_dice or (by_moves and all(ours == theirs for ours, theirs in rolls)):
            ours, theirs = one.setup, other.setup
            return ours.rules == theirs.rules and (by_dice or ours.players == theirs.players)
    return False


def _is_newer(game: SavedGame, twin: SavedGame) -> bool:
    """Moves that the saves have never held are a correction, unless they cut short a game of the box."""
    was_held = any(game.fingerprint in revision for revision in twin.revisions)
    if was_held or twin.moves[: len(game.moves)] == game.moves:
        return False
    return twin.origin.startswith(_PREFIX) or game.over or len(game.moves) >= len(twin.moves)
