"""Measure the saves: `make bench-saves`, or with ARGS=speed or ARGS=sweep one half.

docs/performance.md has the figures.
"""

import argparse
import logging
import tempfile
from collections import Counter
from pathlib import Path

from farklebox.store import database
from tests.bench.saves import speed
from tests.store import family
from tests.store.sweep import Sweep

SWEPT_GAMES = 100


def sweep(folder):
    """Print a table of counts. A trial that breaks a promise ends the run with an AssertionError."""
    family.save(folder / "healthy", family.matches(SWEPT_GAMES), with_snapshot=True)
    columns = ("trials", "repaired", "with_loss")
    print(f"| File | Fault | {' | '.join(columns)} |")
    for file in (database.FILE, database.SNAPSHOT):
        saves = Sweep(folder / "healthy", folder / "state", file)
        faults = {
            "Each page zeroed": (saves.zeroed_pages,),
            "A bit flipped": (saves.flipped_bits, 500),
            "Cut short": (saves.truncations, 20),
            "A page unreadable for good": (saves.unreadable_pages, 20),
            "A passing read error": (saves.passing_read_errors, 40),
            "Boots cut in a row": (saves.cut_boots, 20),
        }
        for fault, (trials, *count) in faults.items():
            total = sum(trials(*count), Counter())
            print(f"| {file} | {fault} | {' | '.join(str(total[name]) for name in columns)} |", flush=True)


def main():
    parts = {"speed": speed.report, "sweep": sweep}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts)
    chosen = parser.parse_args().part
    logging.disable(logging.WARNING)
    for name in [chosen] if chosen else parts:
        with tempfile.TemporaryDirectory() as folder:
            parts[name](Path(folder))


if __name__ == "__main__":
    main()
