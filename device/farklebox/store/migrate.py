"""What the rows of schemas 1 and 2 mean today. No other file knows an older schema.

Both had a row for each move and each seat. Schema 1 had no checksums, and knew a person only by name.
"""

import json
import sqlite3
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from ..model.match import Match, Status
from ..model.roster import Member, Roster
from ..model.statistics import Figures
from ..model.summary import Seat
from ..rules.moves import Join, Leave
from ..rules.notation import read_move
from ..rules.players import Player, name_key
from ..rules.record import Record
from . import people, settings
from .database import Damaged, Row, checksum
from .games import SavedGame
from .merge import UNTRACKED, Contents
from .people import Person

Reader = Callable[[str, Callable[[Row], None]], None]
"""Hands each row of a table that can be read to a function, and notes any that it cannot read or take."""

_NAME_LISTS = ("table", "people", "removed")
_LONG_AGO = -(10**9)


def read(connection: sqlite3.Connection, each_row: Reader, contents: Contents, is_live: bool) -> None:
    """Fill `contents`. The names in a file that `is_live` are newer than those in any copy made of it."""
    lists: dict[str, list[Member]] = {}
    rows: list[Row] = []

    def take_setting(row: Row) -> None:
        name, text, *written = row
        if written and written[0] != checksum(name, text):
            raise Damaged("a setting is garbled")
        if name in _NAME_LISTS:
            players = (
                people.player_of(each if name == "table" else {"name": each}) for each in json.loads(text)
            )
            lists[name] = [replace(Member.known_by_name(each), removed=name == "removed") for each in players]
        else:
            if not written:
                settings.decode(name, text)
            contents.settings[name] = text

    def take_person(row: Row) -> None:
        if checksum(*row[:-1]) != row[-1]:
            raise Damaged("a name is garbled")
        rows.append(row)

    each_row("games", lambda row: contents.games.append(_game(connection, row)))
    each_row("settings", take_setting)
    if connection.execute("PRAGMA user_version").fetchone()[0] != 1:
        each_row("people", take_person)

    members = [(Member(row[0], _player(row[1]), bool(row[2])), row[3]) for row in rows]
    if lists:
        seated = Roster(tuple(lists["table"])) if "table" in lists else Roster()
        roster = seated.knowing((*lists.get("people", ()), *lists.get("removed", ())))
        contents.settings[settings.SEATING] = settings.encode_seating(roster)
        members = [(member, None) for member in roster.members if not member.is_guest]
    revision = 0 if is_live else _LONG_AGO + sum(game.record.count("\n") for game in contents.games)
    distinct = frozenset(member.identity for member, same_as in members if not same_as)
    for member, same_as in sorted(members, key=lambda pair: bool(pair[1])):
        person = Person(member, revision, not_same_as=distinct - {member.identity})
        contents.people[member.identity] = (
            Person(member, 2 * _LONG_AGO, frozenset([same_as])) if same_as else person
        )


def _player(text: str) -> Player:
    values = json.loads(text)
    return people.player_of(values | {"name": _visible(values["name"]).strip() or "_"})


def _visible(text: str, stand_in: str = "") -> str:
    """Names could then hold invisible characters."""
    return "".join(stand_in if unicodedata.category(char) == "Cf" else char for char in text)


def _game(connection: sqlite3.Connection, row: Row) -> SavedGame:
    number, setup, over, closed = row[:4]
    identity, _, aside, played, _, written, seats_written = row[5:] or [None] * 7
    moves = [
        move
        for (move,) in connection.execute("SELECT move FROM moves WHERE game = ? ORDER BY number", (number,))
    ]
    seat_rows = []
    with suppress(sqlite3.DatabaseError):
        seat_rows = connection.execute(
            "SELECT * FROM seats WHERE game = ? ORDER BY seat", (number,)
        ).fetchall()
    if written is not None and (written, seats_written) != (checksum(row[:10], moves), checksum(seat_rows)):
        raise Damaged(f"game {number} does not match its checksum")
    record = setup + "".join(f"{move}\n" for move in moves)
    names = {name_key(_visible(seat[2])) for seat in seat_rows} - {""}
    record = record if len(names) == len(seat_rows) else _visible(record, "_")

    identity = identity or f"schema-1:{number}:{checksum(setup):08x}"
    # Two boxes of schema 1 both have a game 1 of P1 and P2, which only the first dice tell apart.
    first_dice = [move for move in moves if move.startswith("roll")][:2]
    origin = f"{identity}:{checksum(first_dice):08x}" if identity.startswith("schema-1:") else identity
    length = len(moves) + 10**6 * sum(move.startswith(("roll", "tally")) for move in moves)
    status = Status.CLOSED if closed else Status.ASIDE if aside else Status.PLAYING
    game = SavedGame(
        identity,
        origin,
        record,
        (),
        bool(over),
        status,
        revisions=({UNTRACKED: length},),
        number=number,
        played=played or 0,
    )
    if not seat_rows:  # Schema 1 had no snapshot to make up for a lost page.
        return game.holding(replace(Match.of(Record.parse(record), identity), status=status))
    if written is None:
        seat_rows = list(_completed(game, moves, seat_rows))
    return replace(game, seats=tuple(map(_seat, seat_rows)))


def _seat(row: Row) -> Seat:
    _, _, name, _, _, score, won, turns, farkles, best_turn, chain, *faces, person, level, place = row
    figures = Figures(turns=turns, farkles=farkles, best_turn=best_turn, chain=chain, faces=tuple(faces))
    return Seat(person, _visible(name).strip() or "_", level, place, score, bool(won), figures)


def _completed(game: SavedGame, moves: Iterable[str], seat_rows: list[Row]) -> Iterator[Row]:
    """Give the seats of schema 1 their person, level and place. A seat's name followed renames."""
    players = list(game.setup.players)
    order = list(range(len(players)))
    for move in map(read_move, moves):
        if isinstance(move, Join):
            order.insert(move.place, len(players))
            players.append(move.player)
        elif isinstance(move, Leave):
            order.remove(move.seat)
    for seat, (player, row) in enumerate(zip(players, seat_rows, strict=True)):
        if name_key(row[2]) != row[3] or any(type(figure) is not int for figure in row[4:17]):
            raise Damaged("a seat is garbled")
        person = Member.known_by_name(replace(player, name=_visible(row[2]).strip() or "_")).identity
        yield (*row[:17], person, player.computer, order.index(seat) if seat in order else None)
