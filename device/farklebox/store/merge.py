"""Add one set of saves to another. Importing, repairing and migrating all come through here.

docs/saves.md has the four laws that a merge keeps.
"""

import sqlite3
from dataclasses import dataclass, field, replace
from itertools import count

from ..model.match import Status
from ..model.roster import Member
from ..model.settings import BOX_SETTINGS
from ..model.summary import Seat
from ..rules.players import Player
from . import database, games, people, settings, typed
from .games import Revision, SavedGame
from .people import People, Person

UNTRACKED = "untracked"
"""The one writer in the revision of a game that was saved before there were revisions."""


@dataclass
class Contents:
    """What a file holds. It `is_whole` if all of it could be read."""

    games: list[SavedGame] = field(default_factory=list)
    people: dict[str, Person] = field(default_factory=dict)
    settings: dict[str, str] = field(default_factory=dict)
    is_whole: bool = True


@dataclass
class Merged:
    """What a merge did. The lists of games hold numbers, and those of people pairs of before and after."""

    added: list[int] = field(default_factory=list)
    updated: list[int] = field(default_factory=list)
    forgotten: list[int] = field(default_factory=list)
    already_there: int = 0
    new_people: list[Member] = field(default_factory=list)
    matched: list[tuple[Member, Member]] = field(default_factory=list)
    changed_people: list[tuple[Member, Member]] = field(default_factory=list)
    settings: int = 0

    @property
    def brought_news(self) -> bool:
        return any(
            (self.added, self.updated, self.forgotten, self.new_people, self.changed_people, self.settings)
        )


def merge(connection: sqlite3.Connection, theirs: Contents, is_own: bool = False) -> Merged:
    """Merge within the caller's transaction.

    Contents that `is_own` are this box's, from before a repair or a migration. They keep their numbers, their
    order and the settings that do not travel.
    """
    merged = Merged()
    _merge_people(connection, theirs, merged, is_own)
    ours = settings.texts(connection)
    for name, text in theirs.settings.items():
        if name not in ours and (is_own or name not in BOX_SETTINGS or BOX_SETTINGS[name].travels):
            database.put(connection, "settings", name, text)
            merged.settings += 1

    (oldest,) = connection.execute("SELECT min(played) FROM games").fetchone()
    newest = max((game.played for game in theirs.games), default=0)
    matcher = typed.Matcher(connection)
    for game in theirs.games:
        if not is_own:
            game = matcher.as_copy(game)
        if not is_own and oldest is not None:
            # It comes before all that was played here, and leaves the table as it is.
            status = Status.ASIDE if game.status is Status.PLAYING and not game.over else game.status
            game = replace(game, number=0, played=game.played - newest + oldest - 1, status=status)
        add_copy(connection, game, merged, is_own)
    if not is_own:
        _list_those_known_by_name(connection, merged)
    return merged


# Games


def add_copy(connection: sqlite3.Connection, theirs: SavedGame, merged: Merged, is_own: bool) -> None:
    """Keep each copy of a game than which none is newer. There are several if it went on in several boxes."""
    ours = games.where(connection, "origin = ?", theirs.origin)
    copies = [*ours, theirs]
    kept = {game.number: _without_outdated_revisions(game, copies) for game in ours}
    theirs = _without_outdated_revisions(theirs, copies)
    outdated = [game for game in kept.values() if not game.revisions]
    same = [game for game in kept.values() if _content(game) == _content(theirs)]
    if not theirs.revisions:
        merged.already_there += bool(theirs.record)
    elif same:
        first, *others = sorted(same, key=lambda game: -game.played)
        for other in others:
            first = _as_one(first, other, is_own)
            kept[other.number] = replace(other, revisions=())
        kept[first.number] = _as_one(first, theirs, is_own)
        merged.already_there += bool(theirs.record)
    elif outdated:
        old = outdated[0]
        is_on_the_table = old.status is Status.PLAYING and theirs.status is not Status.CLOSED
        status = old.status if is_on_the_table else theirs.status
        kept[old.number] = replace(
            theirs, identity=old.identity, number=old.number, played=old.played, status=status
        )
        (merged.updated if theirs.record else merged.forgotten).append(old.number)
    else:
        new = _placed(connection, theirs)
        kept[new.number] = new
        merged.added += [new.number] if new.record else []
    for game in kept.values():
        if not game.revisions:
            connection.execute("DELETE FROM games WHERE number = ?", (game.number,))
        elif game not in ours:
            games.write(connection, game)


def _content(game: SavedGame) -> tuple[str, ...] | None:
    return game.moves if game.record else None


def _without_outdated_revisions(game: SavedGame, copies: list[SavedGame]) -> SavedGame:
    def is_outdated(old: Revision) -> bool:
        return any(_is_older(game, old, copy, new) for copy in copies for new in copy.revisions)

    return replace(game, revisions=tuple(each for each in game.revisions if not is_outdated(each)))


def _is_older(game: SavedGame, old: Revision, other: SavedGame, new: Revision) -> bool:
    if old == new or any(changes > new.get(writer, 0) for writer, changes in old.items()):
        return False
    if list(old) != [UNTRACKED] or not other.record:
        return True
    # Only its length is known, so its dice must bear that out. A last tally may have been undone.
    kinds = ("roll", "tally") if list(new) == [UNTRACKED] else ("roll",)
    before, after = ([move for move in each.moves if move.startswith(kinds)] for each in (game, other))
    before = before[:-1] if before and before[-1].startswith("tally") else before
    return after[: len(before)] == before


def _as_one(ours: SavedGame, theirs: SavedGame, is_own: bool) -> SavedGame:
    """Join two copies with the same moves. A guest may have been named in one, or the game discarded."""
    named = min(ours, theirs, key=lambda game: sum(seat.is_guest for seat in game.seats))
    status = Status.CLOSED if theirs.stage == "discarded" and not is_own else ours.status
    revisions = (*ours.revisions, *(each for each in theirs.revisions if each not in ours.revisions))
    return replace(ours, record=named.record, seats=named.seats, status=status, revisions=revisions)


def _placed(connection: sqlite3.Connection, game: SavedGame) -> SavedGame:
    """Give a game an identity and a number that are free here: its own, if they are."""
    identities = (game.identity if n == 1 else f"{game.origin}+{n}" for n in count(1))
    identity = next(each for each in identities if not games.find(connection, each))
    is_free = game.number > 0 and not games.where(connection, "number = ?", game.number)
    return replace(
        game, identity=identity, number=game.number if is_free else database.next_number(connection, "games")
    )


# People


def _merge_people(connection: sqlite3.Connection, contents: Contents, merged: Merged, is_own: bool) -> None:
    ours, theirs = people.read(connection), People(contents.people)
    rows = dict(ours.rows)
    for person in (*ours.rows.values(), *theirs.rows.values()):
        identity = person.member.identity
        if not (is_own or person.member.removed):
            person = person._replace(listed_as=person.listed_as | {person.member.name})
        rows[identity] = rows.get(identity, person).with_facts_of(person)
    people.write(
        connection, (person for identity, person in rows.items() if person != ours.rows.get(identity))
    )

    both = People(rows)
    for member in ours.members:
        if (now := both.member(member.identity)) and (now.name, now.removed) != (member.name, member.removed):
            merged.changed_people.append((member, now))
    for member in theirs.members:
        here = ours.member(both.resolve(member.identity))
        if here is None:
            merged.new_people.append(member)
        elif not ours.identities(here.identity) & theirs.identities(member.identity):
            merged.matched.append((member, here))


def _list_those_known_by_name(connection: sqlite3.Connection, merged: Merged) -> None:
    """A record's players are whoever has their names on the seat list, and else they join it."""
    known = people.read(connection)

    def identified(seat: Seat) -> Seat:
        nonlocal known
        if seat.is_guest or known.member(seat.person):
            return seat
        player = Player(seat.name, seat.level)
        if member := known.called(player):
            if (pair := (Member(seat.person, player), member)) not in merged.matched and not player.computer:
                merged.matched.append(pair)
            return seat._replace(person=member.identity)
        first = Member.known_by_name(player).identity
        identity = next(
            each for n in count(1) if not known.member(each := first if n == 1 else f"{first}#{n}")
        )
        if not player.computer:
            others = frozenset(known.rows)
            people.write(connection, [Person(Member(identity, player), not_same_as=others)])
            merged.new_people.append(Member(identity, player))
            known = people.read(connection)
        return seat._replace(person=identity)

    for number in (*merged.added, *merged.updated):
        for game in games.where(connection, "number = ?", number):
            if (seats := tuple(map(identified, game.seats))) != game.seats:
                games.write(connection, replace(game, seats=seats))
