"""Seeded saves of a family that plays a lot, and a way to start a store on them as the daemon does."""

import random
import sqlite3
from contextlib import closing
from dataclasses import dataclass, field, replace

from farklebox.model.match import Match, Status
from farklebox.model.roster import Member, Roster
from farklebox.model.settings import Settings
from farklebox.rules import Bank, Keep, Player, Record, Roll, RollOff, Rules
from farklebox.rules.game import Game, Phase
from farklebox.store import database, files, games, people, reader
from farklebox.store.games import SavedGame
from farklebox.store.saves import Saves
from tests.store.disk import PAGE_SIZE
from tests.support.command import ROOT
from tests.support.games import table

SCHEMA_1, SCHEMA_2 = ROOT / "tests/release/fixtures", ROOT / "tests/release/schema-2"
NAMES = ("Ann", "Bob", "Zoë", "Opa", "Mum", "Dad")
SETTINGS = Settings(roster=Roster.of_names(NAMES), pace="quick", coach=True)


def match(*players, identity="game", people=(), status=Status.PLAYING, **options):
    return replace(Match.of(Record.parse(table(*players, **options)), identity, people), status=status)


def person(identity, name, **more):
    return Member(identity, Player(name), **more)


def played_out(players, dice, most_moves=None, target=5000, bank_at=350):
    """Return the record of a game of best keeps, in which everyone banks as soon as they have `bank_at`."""
    rules = Rules(target=target)
    game, moves = Game.start(players, rules), []
    while not game.over and len(moves) != most_moves:
        if game.phase is Phase.ROLL_OFF:
            move = RollOff(tuple(dice.randint(1, 6) for _ in game.tied))
        elif game.phase is Phase.MUST_KEEP:
            move = Keep(game.keeps[0].dice)
        elif game.can_bank and game.turn.points >= bank_at:
            move = Bank()
        else:
            move = Roll(tuple(dice.randint(1, 6) for _ in range(game.turn.dice)))
        game = game.play(move)
        moves.append(move)
    return Record(rules, tuple(players), tuple(moves))


def matches(count, seed=1):
    """Return finished games, and then one that is on the table."""
    dice, made = random.Random(seed), []
    for number in range(1, count + 1):
        players = [Player(name) for name in dice.sample(NAMES, dice.randint(2, 3))]
        is_last = number == count
        game = Match.of(played_out(players, dice, 40 if is_last else None), f"{seed}-{number}")
        made.append(game if is_last else replace(game, status=Status.CLOSED))
    return made


def save(directory, played, with_snapshot=False):
    """Save games and SETTINGS through the store. The snapshot is from before the last game began."""
    with closing(Saves(directory)) as saves:
        saves.save_settings(Settings(), SETTINGS)
        for game in played:
            if with_snapshot and game is played[-1]:
                files.refresh_snapshot(directory)
            assert not saves.save_match(game).fault


def save_copies(directory, game, count):
    """Fill the saves quickly with one game under many identities."""
    saved = SavedGame("", "").holding(game)
    files.make_ready(directory)
    with database.opened(directory / database.FILE) as connection, database.transaction(connection):
        for number in range(1, count + 1):
            games.write(
                connection,
                replace(saved, identity=str(number), origin=str(number), number=number, played=number),
            )


@dataclass
class Boot:
    """A store that has been loaded, with all that it has told the table so far."""

    saves: Saves
    loaded: object
    settings: Settings
    notices: list = field(default_factory=list)
    fault: object = None
    now: float = 0.0

    @staticmethod
    def of(directory, configured=Settings(), **options):  # noqa: B008
        saves = Saves(directory)
        loaded = saves.load(configured, **options)
        return Boot(saves, loaded, loaded.settings, [loaded.notice] if loaded.notice else [], loaded.fault)

    def wait(self, seconds=10):
        """Do the maintenance that falls due in this much pretend time."""
        end, wake = self.now + seconds, self.now
        while wake is not None and wake <= end:
            wake, news = self.saves.maintain(wake)
            if news:
                self.fault = news.fault
                if news.is_outdated:
                    self.loaded = self.saves.reload(Settings(), None) or self.loaded
                    self.settings = self.loaded.settings
                self.notices += [news.notice] if news.notice else []
        self.now = end
        return self

    def choose(self, **changes):
        before, self.settings = self.settings, replace(self.settings, **changes)
        return self.saves.save_settings(before, self.settings)

    def close(self):
        self.saves.close()


def save_on_box(directory, *played, **chosen):
    """Switch a box on, change these settings, and save these games."""
    with closing(Boot.of(directory)) as box:
        box.choose(**chosen)
        for game in played:
            box.saves.save_match(game)


def records_in(directory):
    """Return the record of each saved game, by its number."""
    with files.reading(directory) as connection:
        return {game.number: game.record for game in games.every(connection)}


def games_in(directory):
    """As `records_in`, but parsed, so that it does not matter which rules a release wrote out."""
    return {number: Record.parse(text) for number, text in records_in(directory).items()}


def records_of(played):
    return {number: str(game.record) for number, game in enumerate(played, start=1)}


def careers_in(directory):
    """Return each career's name, level, games and wins."""
    with files.reading(directory) as connection:
        statistics = reader.past(games.every(connection), people.read(connection)).statistics
    return sorted((each.name, each.level or "", each.games, each.wins) for each in statistics.careers)


def sql(directory, script):
    with closing(sqlite3.connect(directory / database.FILE)) as connection:
        connection.executescript(script)


def root_page(directory, name):
    with closing(sqlite3.connect(directory / database.FILE)) as connection:
        return connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (name,)).fetchone()[0]


def zeroed(contents, page):
    start = (page - 1) * PAGE_SIZE
    return contents[:start] + bytes(PAGE_SIZE) + contents[start + PAGE_SIZE :]


def flipped(contents, bit):
    return contents[: bit // 8] + bytes([contents[bit // 8] ^ 1 << bit % 8]) + contents[bit // 8 + 1 :]


def alter(path, change, *arguments):
    path.write_bytes(change(path.read_bytes(), *arguments))
