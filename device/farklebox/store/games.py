"""A saved game is one row: its record, a summary of each seat, and its revisions."""

import json
import sqlite3
from collections.abc import Iterator
from dataclasses import asdict, replace

from ..model.frozen import Frozen
from ..model.match import Marks, Match, Status
from ..model.roster import MOST_SEATS
from ..model.statistics import Figures
from ..model.summary import Seat, Summary
from ..rules.notation import read_move
from ..rules.record import Record, read
from . import database
from .database import Row, checksum

Revision = dict[str, int]
"""How many changes each writer has made. A copy that has all the changes of another, and more, is newer."""

_SETUP = ("farkle ", "rule ", "player ", "realdice ", "computer ", "headstart ")


class SavedGame(Frozen):
    """`number` is the one that `history` shows. A forgotten game has no `record`, and keeps older copies out.

    A game has several `revisions` where separate boxes have come to the same moves.
    """

    identity: str
    origin: str
    record: str = ""
    seats: tuple[Seat, ...] = ()
    over: bool = False
    status: Status = Status.CLOSED
    marks: Marks = Marks()
    revisions: tuple[Revision, ...] = ({},)
    number: int = 0
    played: int = 0

    def holding(self, match: Match) -> "SavedGame":
        """Return this game with the record and the summary of `match`."""
        seats, record = Summary.of(match).seats, str(match.record)
        return replace(
            self, record=record, seats=seats, over=match.game.over, status=match.status, marks=match.marks
        )

    @property
    def setup(self) -> Record:
        """The rules and the first players. Raises ValueError."""
        return read("\n".join(line for line in self._lines if line.startswith(_SETUP)), MOST_SEATS)[0]

    @property
    def moves(self) -> tuple[str, ...]:
        """The lines of the moves, less the names of those who join, which can change."""
        lines = (line for line in self._lines if not line.startswith(_SETUP))
        return tuple(" ".join(line.split()[:3]) if line.startswith("join") else line for line in lines)

    @property
    def _lines(self) -> list[str]:
        return self.record.split("\n")[:-1]

    @property
    def stage(self) -> str:
        if not self.record:
            return "forgotten"
        return "over" if self.over else "discarded" if self.status is Status.CLOSED else "unfinished"

    @property
    def fingerprint(self) -> str:
        """A revision with this key has come after these very moves."""
        return f"was:{checksum(self.moves):08x}"

    def replay(self) -> Match:
        """Raises ValueError if the game breaks the rules."""
        moves = tuple(read_move(line) for line in self._lines if not line.startswith(_SETUP))
        if max(len(self.seats), sum(line.startswith("join") for line in self._lines)) > MOST_SEATS:
            raise ValueError("it has too many seats")
        match = Match.of(
            replace(self.setup, moves=moves), self.identity, (seat.person for seat in self.seats)
        )
        if len(match.people) != len(match.game.players):
            raise ValueError("its seats do not match its players")
        keep_is_legal = any(keep.dice == self.marks.keep for keep in match.game.keeps) or not self.marks.keep
        return replace(match, status=self.status, marks=self.marks if keep_is_legal else Marks())

    def after(self, earlier: "SavedGame", writer: str) -> "SavedGame":
        """Give this game a revision that is newer than every one of `earlier`."""
        revision: Revision = {}
        for key, count in (item for each in earlier.revisions for item in each.items()):
            revision[key] = max(count, revision.get(key, 0))
        revision[writer] = revision.get(writer, 0) + 1
        if self.moves[: len(earlier.moves)] != earlier.moves:
            revision.setdefault(earlier.fingerprint, 1)
        return replace(self, revisions=(revision,))


def of_row(row: Row) -> SavedGame:
    number, identity, origin, played, stage, summary, record = row
    status, revisions, (keep, piggyback, counted), seats = json.loads(summary)
    seats = tuple(
        Seat._make((*each, Figures(**(sums | {"faces": tuple(sums["faces"])})))) for *each, sums in seats
    )
    marks = Marks(tuple(keep), piggyback, tuple(counted))
    over = stage == "over"
    return SavedGame(
        identity, origin, record, seats, over, Status[status], marks, tuple(revisions), number, played
    )


def write(connection: sqlite3.Connection, game: SavedGame) -> None:
    parts = (game.status.name, game.revisions, game.marks, game.seats)
    summary = json.dumps(parts, default=asdict, ensure_ascii=False, separators=(",", ":"))
    row = (game.number, game.identity, game.origin, game.played, game.stage, summary, game.record)
    database.write(connection, "games", row)


def where(connection: sqlite3.Connection, condition: str, *values: object) -> list[SavedGame]:
    """Raises Damaged, as every read here does."""
    found = connection.execute(f"SELECT * FROM games WHERE {condition}", values).fetchall()
    return [of_row(database.checked(row)) for row in found]


def find(connection: sqlite3.Connection, identity: str) -> SavedGame | None:
    return next(iter(where(connection, "identity = ?", identity)), None)


def latest(connection: sqlite3.Connection, finished: bool = False) -> SavedGame | None:
    """Return the game that was played last, among all of them or only the `finished` ones."""
    condition = "stage = 'over'" if finished else "stage != 'forgotten'"
    return next(iter(where(connection, f"{condition} ORDER BY played DESC, number DESC LIMIT 1")), None)


def every(connection: sqlite3.Connection) -> Iterator[SavedGame]:
    """Yield the games by number, without those that were forgotten."""
    return (game for game in map(of_row, database.rows(connection, "games")) if game.record)


def forget(connection: sqlite3.Connection, game: SavedGame) -> None:
    nothing = SavedGame(game.identity, game.origin, number=game.number, played=game.played)
    write(connection, nothing.after(game, "forgotten"))
