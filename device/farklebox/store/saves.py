"""Saving that never stops a game. Whatever could not be written goes with the next save that succeeds."""

import logging
import os
import shutil
import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from ..model.events import CardExamined, Loaded, Saved, SavesChanged
from ..model.match import Match, Status
from ..model.past import Past
from ..model.saving import GameUnplayable, GameWaiting, ListedGame, SaveFault
from ..model.settings import Settings
from ..model.statistics import Statistics
from . import backup, database, files, games, people, reader, settings
from .database import FAULTS, FILE, SNAPSHOT
from .games import SavedGame
from .merge import Merged, add_copy

MOST_FAILED_STARTS = 30
"""Nobody cuts the power this often in a row, but a daemon that dies at each start gets here in minutes."""
MOST_WAITING_GAMES = 50
LOOK_EVERY, RETRY_EVERY = 2.0, 30.0
"""How often the box looks for an import and saves what is marked, and how often it tries a faulty disk."""
PATIENCE = 60.0
"""A part of the file that the disk has refused for this long counts as lost."""

Change = Callable[[sqlite3.Connection], None]
_T = TypeVar("_T")

log = logging.getLogger(__name__)


class Saves:
    """No method raises for a fault of the disk or the file. Each waits for the disk.

    `maintain` does the slow work, and belongs on a worker of its own, which `wake_maintenance` wakes.
    """

    def __init__(self, directory: Path, wake_maintenance: Callable[[], None] = lambda: None) -> None:
        self._directory, self._wake_maintenance = directory, wake_maintenance
        self._lock, self._writer = threading.RLock(), os.urandom(4).hex()
        self._changes: list[Change] = []
        self._matches: dict[str, Match] = {}
        """With `_changes`, what has not been written yet."""
        self._on_table: SavedGame | None = None
        """The game as the table last had it from here, or gave it."""
        self._fault: SaveFault | None = None
        self._is_ready = self._is_repairing = self._is_outdated = self._keeps_dying = self._has_news = False
        self._wants_check = self._wants_snapshot = self._has_sound_snapshot = True
        self._retry_at, self._faulty_since = 0.0, float("inf")
        self._stamp: tuple[int, int] | None = None

    # Reading

    def load(self, configured: Settings, failed_starts: int = 0) -> Loaded:
        """Read the settings, and replay the game that was on the table."""
        self._keeps_dying = failed_starts >= MOST_FAILED_STARTS
        self._write(may_migrate=True)
        loaded = self.reload(configured, None) or Loaded(configured, None)
        return replace(loaded, fault=self._fault)

    def reload(self, configured: Settings, on_table: str | None) -> Loaded | None:
        """Read the settings again, with the game of that identity or else the one that was played last."""

        def read(saves: sqlite3.Connection) -> tuple[Settings, SavedGame | None]:
            game = games.find(saves, on_table) if on_table else games.latest(saves)
            return settings.read(saves, configured), game and reader.as_known_today(game, people.read(saves))

        if (found := self._query(read)) is None:
            self._is_outdated = True
            return None
        chosen, game = found
        if not (game and game.record and (on_table or game.status is Status.PLAYING)):
            return Loaded(chosen, None)
        if self._keeps_dying and not on_table:
            return Loaded(chosen, None, notice=GameWaiting())
        if match := self._taken_up(game):
            return Loaded(chosen, match)
        self.discard(game.identity)
        return Loaded(chosen, None, notice=GameUnplayable())

    def statistics(self) -> Statistics | None:
        past = self.past()
        return past.statistics if past else None

    def past(self, without: str | None = None) -> Past | None:
        """Add up every game but one. Any thread may call this, and no save waits for it."""

        def add_up(saves: sqlite3.Connection) -> Past:
            others = (game for game in games.every(saves) if game.identity != without)
            return reader.past(others, people.read(saves))

        return self._query(add_up)

    def listed(self, only_unfinished: bool) -> tuple[ListedGame, ...] | None:
        """List games as `reader.listed` does, those that wait for the disk included."""
        with self._lock:
            waiting = {
                key: SavedGame(key, key).holding(match) for key, match in reversed(self._matches.items())
            }
        saved = self._query(lambda saves: reader.listed(saves, only_unfinished))
        if saved is None and not waiting:
            return None
        found = (*waiting.values(), *(game for game in saved or () if game.identity not in waiting))
        return tuple(
            reader.as_listed(game) for game in found if game.stage == "unfinished" or not only_unfinished
        )

    def game(self, identity: str) -> Match | None:
        """Replay a game that was put aside."""
        game = self._query(lambda saves: reader.today(saves, games.find(saves, identity)))
        return self._matches.get(identity) or (self._taken_up(game) if game else None)

    def last_finished(self) -> Match | None:
        """Replay the game that was finished last, even if it still waits for the disk."""
        with self._lock:
            if waiting := [match for match in self._matches.values() if match.game.over]:
                return waiting[-1]
        game = self._query(lambda saves: reader.today(saves, games.latest(saves, finished=True)))
        return reader.replayed(game) if game else None

    def examine(self) -> CardExamined:
        """Check every page of the saves, and measure the room beside them. Any thread may call this."""

        def is_sound(saves: sqlite3.Connection) -> bool:
            database.check(saves)
            return True

        free = None
        with suppress(OSError):
            free = shutil.disk_usage(self._directory).free
        return CardExamined(free, bool(self._query(is_sound)))

    def back_up(self, path: Path) -> bool:
        """Write a backup, and return whether that worked. A full `path` is no fault of the saves."""
        try:
            with files.reading(self._directory) as saves:
                backup.write(saves, path)
        except FAULTS as error:
            log.warning("cannot back up to %s: %s", path, error)
            return False
        return True

    def _taken_up(self, game: SavedGame) -> Match | None:
        self._on_table = game
        return reader.replayed(game)

    def _query(self, query: Callable[[sqlite3.Connection], _T]) -> _T | None:
        """Return the answer, or None if the saves cannot be read."""
        if self._is_repairing:
            return None
        try:
            view = (
                database.opened(self._directory / FILE) if self._is_ready else files.reading(self._directory)
            )
            with view as connection:
                return query(connection)
        except FAULTS as error:
            self._failed(error)
            return None

    # Writing

    def save_match(self, match: Match) -> Saved:
        self.save_marks(match)
        return self._write(then_snapshot=match.game.over or match.status is not Status.PLAYING)

    def save_marks(self, match: Match) -> None:
        """Have a game written with the next save, or within LOOK_EVERY."""
        with self._lock:
            self._matches.pop(match.identity, None)
            self._matches[match.identity] = match
            if len(self._matches) > MOST_WAITING_GAMES:
                del self._matches[next(iter(self._matches))]

    def save_settings(self, before: Settings, after: Settings) -> Saved:
        return self._change(partial(settings.save, before=before, after=after))

    def discard(self, identity: str) -> Saved:
        """Close a game that was put aside. It stays in the history."""

        def close(saves: sqlite3.Connection) -> None:
            if game := games.find(saves, identity):
                games.write(saves, replace(game, status=Status.CLOSED))

        with self._lock:
            if identity in self._matches:
                self._matches[identity] = replace(self._matches[identity], status=Status.CLOSED)
            self._on_table = None
            return self._change(close)

    def forget(self, identity: str) -> Saved:
        def forget(saves: sqlite3.Connection) -> None:
            if game := games.find(saves, identity):
                games.forget(saves, game)

        with self._lock:
            self._matches.pop(identity, None)
            self._on_table = None
            return self._change(forget)

    def start_afresh(self) -> Saved:
        """Clear the games and the people. No trace stays, so a backup can bring them all back."""

        def clear(saves: sqlite3.Connection) -> None:
            (self._directory / SNAPSHOT).unlink(missing_ok=True)
            saves.execute("DELETE FROM games")
            saves.execute("DELETE FROM people")
            saves.execute("DELETE FROM settings WHERE key = ?", (settings.SEATING,))

        with self._lock:
            self._matches, self._on_table = {}, None
            return self._change(clear)

    def close(self) -> None:
        if self._matches or self._changes:
            self._write(may_migrate=True)

    def _change(self, change: Change) -> Saved:
        with self._lock:
            self._changes.append(change)
            return self._write(then_snapshot=True)

    def _write(self, then_snapshot: bool = False, may_migrate: bool = False) -> Saved:
        with self._lock:
            self._wants_snapshot |= then_snapshot
            if self._fault and (self._is_repairing or not (self._is_ready or may_migrate)):
                return Saved(self._fault)  # No move waits for such slow work.
            try:
                self._notice_other_writers()
                if not self._is_ready:
                    files.make_ready(self._directory)
                    self._is_ready = True
                with database.opened(self._directory / FILE) as saves, database.transaction(saves):
                    saves.execute("DELETE FROM settings WHERE 0")  # This fails on a file that is read-only.
                    for change in self._changes:
                        change(saves)
                    written = [self._write_match(saves, match) for match in self._matches.values()]
            except FAULTS as error:
                self._failed(error)
            else:
                self._on_table = written[-1] if written else self._on_table
                self._has_news |= self._fault is not None
                self._changes, self._matches, self._fault, self._stamp = [], {}, None, self._file_stamp()
                if self._wants_snapshot:
                    self._wake_maintenance()
            return Saved(self._fault)

    def _write_match(self, saves: sqlite3.Connection, match: Match) -> SavedGame:
        saved, latest = games.find(saves, match.identity), games.latest(saves)
        is_on_table = self._on_table is not None and self._on_table.identity == match.identity
        earlier = (self._on_table if is_on_table else saved) or SavedGame(match.identity, match.identity)
        stays = saved == latest or match.status is not Status.PLAYING
        number = saved.number if saved else database.next_number(saves, "games")
        played = saved.played if saved and stays else latest.played + 1 if latest else 1
        match = _with_people_of(saved, match, saves) if saved else match
        game = replace(earlier.holding(match), number=number, played=played)
        guests = (sum(seat.is_guest for seat in each.seats) for each in (game, earlier))
        if game.moves != earlier.moves or len(set(guests)) > 1:
            game = game.after(earlier, f"{self._writer}.{number}")
        games.write(saves, game)
        if saved and saved.revisions != earlier.revisions:
            # An import came between, and its copy must not be lost.
            add_copy(saves, replace(saved, played=played - 1), Merged(), is_own=True)
        return game

    def _failed(self, error: Exception) -> None:
        if not self._fault:
            log.warning("cannot use the saves in %s: %s", self._directory, error)
            self._retry_at = 0.0
            self._wake_maintenance()
        fault = database.fault_of(error, self._directory)
        self._has_news, self._fault = self._has_news or fault is not self._fault, fault
        self._wants_check |= fault is SaveFault.DISK_FAULT or database.looks_like_damage(error)

    def _file_stamp(self) -> tuple[int, int] | None:
        with suppress(OSError):
            status = (self._directory / FILE).stat()
            return status.st_ino, status.st_mtime_ns
        return None

    def _notice_other_writers(self) -> None:
        if self._stamp and (stamp := self._file_stamp()) != self._stamp:
            self._stamp, self._is_outdated, self._wants_snapshot = stamp, True, True

    # Maintenance

    def maintain(self, now: float) -> tuple[float, SavesChanged | None]:
        """Do the slow work that is due. Return when to come back, and any news for the table."""
        if now >= self._retry_at:
            by_force = now >= self._faulty_since + PATIENCE
            if self._wants_check and not self._keeps_dying:
                self._check(by_force)
            with self._lock:
                self._notice_other_writers()
                if self._fault or self._matches:
                    self._write(may_migrate=True)
                if self._wants_snapshot and not (self._fault or self._keeps_dying):
                    self._refresh_snapshot(by_force)
            if self._fault or self._wants_check or self._wants_snapshot:
                self._faulty_since = min(self._faulty_since, now)
                self._retry_at = now + min(max(LOOK_EVERY, now - self._faulty_since), RETRY_EVERY)
            else:
                self._faulty_since = float("inf")
        with self._lock:
            notice = None if self._fault else files.take_notice(self._directory)
            news = SavesChanged(self._fault, notice, self._is_outdated and not self._fault)
            is_news = notice or news.is_outdated or self._has_news
            self._has_news, self._is_outdated = False, self._is_outdated and not news.is_outdated
        return now + LOOK_EVERY, news if is_news else None

    def _check(self, by_force: bool) -> None:
        """Check every row. Damage is confirmed and repaired while saves wait in memory."""
        self._wants_check, self._has_sound_snapshot = False, files.has_sound_snapshot(self._directory)
        self._query(database.check)
        if not self._wants_check:
            return
        with self._lock:
            self._is_repairing, self._fault = True, self._fault or SaveFault.DAMAGED
        try:
            files.repair(self._directory, by_force)
        except FAULTS as error:
            self._failed(error)
        else:
            self._wants_check, self._is_outdated, self._stamp = False, True, None
            if self._on_table and (match := reader.replayed(self._on_table)):
                with self._lock:
                    self._matches = {match.identity: match} | self._matches
        finally:
            self._is_repairing = False

    def _refresh_snapshot(self, by_force: bool) -> None:
        try:
            self._is_outdated |= files.refresh_snapshot(self._directory, by_force, self._has_sound_snapshot)
            self._wants_snapshot, self._has_sound_snapshot, self._stamp = False, True, self._file_stamp()
        except FAULTS as error:
            log.warning("cannot bring the snapshot up to date: %s", error)
            self._wants_check |= database.looks_like_damage(error)


def _with_people_of(saved: SavedGame, match: Match, saves: sqlite3.Connection) -> Match:
    """A seat keeps the identity that it was first saved with, so that all copies of a game agree."""
    first = tuple(seat.person for seat in saved.seats)
    if match.people[: len(first)] == first:
        return match
    known = people.read(saves)
    as_saved = {known.resolve(person): person for person in first}
    return replace(match, people=tuple(as_saved.get(known.resolve(each), each) for each in match.people))
