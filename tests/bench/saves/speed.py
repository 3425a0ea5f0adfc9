"""How the store's cost grows with the length of a game and the number of games. All times are CPU time."""

import io
import random
import subprocess
import sys
import time
from contextlib import closing, redirect_stdout
from statistics import median

from farklebox.cli import main
from farklebox.model.match import Match
from farklebox.rules import Player
from farklebox.store import database
from tests.store import family
from tests.store.family import Boot

PLAYERS = (Player("Ann"), Player("Bob"))
MOST_GROWTH_FOR_TEN_TIMES_THE_MOVES = 12
START_UP_NOISE = 1.25


def report(folder):
    moves = {count: folder / f"{count}-moves" for count in (400, 4000, 40_000)}
    for count, directory in moves.items():
        family.save(directory, [_game_of(count)])
    resuming = _median_load_times(moves, rounds=9)
    for count, seconds in resuming.items():
        print(f"Resuming {count:,} moves: {1000 * seconds:.1f} ms")
    growth = resuming[40_000] / resuming[4000]
    print(f"40,000 moves take {growth:.1f} times as long as 4,000")

    saves = {count: folder / f"{count}-games" for count in (1, 1000, 100_000)}
    for count, directory in saves.items():
        family.save_copies(directory, _game_of(200), count)
    starting = _median_load_times(saves, rounds=15)
    for count, seconds in starting.items():
        size = (saves[count] / database.FILE).stat().st_size
        print(f"Start-up, {count:,} saved of 200 moves ({size / 10**6:.1f} MB): {1000 * seconds:.1f} ms")

    for count in (1000, 100_000):
        with closing(Boot.of(saves[count])) as box:
            start = time.process_time()
            assert box.saves.past()
            print(f"Adding up {count:,} games for the series: {time.process_time() - start:.2f} s")

    backup, new = str(folder / "backup"), str(folder / "new")
    for command in (
        ["backup", backup, "--state-dir", str(saves[1000])],
        ["import", backup, "--state-dir", new],
    ):
        start = time.process_time()
        with redirect_stdout(io.StringIO()):
            assert main(command) == 0
        print(f"`{command[0]}` of 1,000 games: {time.process_time() - start:.2f} s")
    _report_maintenance(saves[1000], "Check and snapshot")
    family.alter(saves[1000] / database.FILE, family.zeroed, 100)
    _report_maintenance(saves[1000], "Repair")
    if growth > MOST_GROWTH_FOR_TEN_TIMES_THE_MOVES or starting[100_000] > START_UP_NOISE * starting[1]:
        sys.exit("A target was missed.")


def _game_of(moves):
    """Two people who hardly ever bank keep a game going for long enough."""
    record = family.played_out(PLAYERS, random.Random(1), moves, target=100_000, bank_at=6000)
    assert len(record.moves) == moves
    return Match.of(record, "game")


def _median_load_times(directories, rounds):
    """The directories take turns, so that a busy spell of the machine falls on all alike."""
    times = {key: [] for key in directories}
    for _ in range(rounds):
        for key, directory in directories.items():
            command = (sys.executable, "-m", "tests.bench.saves.load", directory)
            times[key].append(float(subprocess.check_output(command)))
    return {key: median(each) for key, each in times.items()}


def _report_maintenance(directory, what):
    start = time.process_time()
    with closing(Boot.of(directory)) as box:
        loaded = time.process_time()
        lock = box.saves._lock = _TimedLock()
        assert not box.wait(100).fault and box.loaded.match
    after = time.process_time() - loaded
    print(
        f"{what} of 1,000 games: {loaded - start:.3f} s before the first frame and {after:.2f} s after, "
        f"keeping a save waiting for at most {1000 * lock.longest:.0f} ms"
    )


class _TimedLock:
    """Stands in for the lock that a save must wait for, and notes the longest time that it was held."""

    def __init__(self):
        self.taken_at, self.longest = [], 0.0

    def __enter__(self):
        self.taken_at.append(time.process_time())

    def __exit__(self, *_):
        self.longest = max(self.longest, time.process_time() - self.taken_at.pop())
