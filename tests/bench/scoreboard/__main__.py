"""`make bench-scoreboard`: the figures in docs/performance.md. It needs Chromium and a quiet Linux."""

import argparse
import json
import os
import platform
import subprocess
import sys
import tempfile
import time
from dataclasses import asdict
from pathlib import Path
from statistics import median, quantiles

import aiohttp
import pytest

from farklebox.daemon import loop
from farklebox.daemon.scoreboard_feed import ScoreboardFeed
from farklebox.daemon.threads import ThreadClock
from tests.bench.report import HEADING, row
from tests.bench.speed.play import GAMES, Session, Setup
from tests.bench.speed.process import total
from tests.scoreboard.served import scoreboard
from tests.support.browser import PHONE, chromium
from tests.support.command import ROOT
from tests.support.rig import BANK, KEEP, ROLL

VIEWERS = 50

# The listener is added after the page's own, so it runs once the page has been brought up to date.
NOTE_VIEWS = """
window.notes = [];
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    this.onopen = () => this.addEventListener("message", ({ data }) => {
      document.body.getBoundingClientRect();
      notes.push([Date.now() / 1000, data]);
    });
  }
};
"""


def play(seconds):
    return Session(Setup(400_000), ThreadClock()).play(GAMES[-1], seconds)


def note_views(patch):
    """Return a list that gathers each view, with the time at which its frame was whole on the panel."""
    views, shown, publishing = [], {}, []
    show, publish, tell_all = ScoreboardFeed.show, ScoreboardFeed._publish, ScoreboardFeed._tell_all

    def noting_show(feed, public):
        shown.setdefault(id(public), (time.time(), public))
        show(feed, public)

    def noting_publish(feed, public):
        publishing[:] = [shown[id(public)][0]]
        publish(feed, public)

    def noting_tell_all(feed, topic, value):
        if topic == "view":
            views.append((publishing[0], value))
        tell_all(feed, topic, value)

    patch.setattr(ScoreboardFeed, "show", noting_show)
    patch.setattr(ScoreboardFeed, "_publish", noting_publish)
    patch.setattr(ScoreboardFeed, "_tell_all", noting_tell_all)
    return views


def delays(views, received):
    """For each view, give the milliseconds until the viewer had it, or a later one if it skipped that."""
    reached = 0
    for at, text in received:
        index = next((i for i in range(max(reached - 1, 0), len(views)) if views[i][1] == text), -1)
        yield from ((at - shown) * 1e3 for shown, _ in views[reached : index + 1])
        reached = max(reached, index + 1)
    assert reached == len(views), "a viewer never got the last view"


def watched_game(folder, seconds):
    """Play a game with viewers. Return it, their delays, Chromium's delays and the server's peak MB.

    The first view is no move, but what a page is first laid out from. Only Chromium's delays begin with it.
    """
    with (
        scoreboard(folder) as (server, address),
        chromium() as browser,
        pytest.MonkeyPatch.context() as patch,
    ):
        patch.setattr(loop, "runtime_directory", lambda state_dir: folder)
        os.setpriority(os.PRIO_PROCESS, server.pid, 10)  # Its unit does the same.
        views = note_views(patch)
        # Without a graphics card, drawing the tumble would take the cores that a real page leaves alone.
        page = browser.new_page(viewport=PHONE, reduced_motion="reduce")
        page.add_init_script(NOTE_VIEWS)
        page.goto(address)
        command = [sys.executable, "-m", "tests.bench.scoreboard.viewers", address, str(VIEWERS - 1)]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=ROOT) as crowd:
            crowd.stdout.readline()
            session = play(seconds)
            in_chromium = page.evaluate("notes")
            in_crowd = json.loads(crowd.communicate()[0])
        megabytes = total(server.pid, "VmHWM") * 1024 / 1e6
    views = [(at, json.dumps(asdict(view), separators=(",", ":"))) for at, view in views]
    crowd_delays = [delay for received in in_crowd for delay in list(delays(views, received))[1:]]
    return session, crowd_delays, list(delays(views, in_chromium)), megabytes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60, help="of each game")
    parser.add_argument("--pairs", type=int, default=2, help="of games, one watched and one not")
    args = parser.parse_args()
    alone, watched = [], []
    for _ in range(args.pairs):
        alone.append(play(args.seconds))
        with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
            watched.append(watched_game(Path(folder), args.seconds))
    sessions, in_crowd, in_chromium, megabytes = zip(*watched, strict=True)
    moves_in_chromium = [game[1:] for game in in_chromium]

    print(f"Python {platform.python_version()}, aiohttp {aiohttp.__version__}, {os.cpu_count()} cores")
    print(HEADING.replace("Farkle Box", "Watched").replace("Stock", "Not watched"))
    for who, games in ((f"{VIEWERS - 1} WebSocket clients", in_crowd), ("Chromium", moves_in_chromium)):
        times = [delay for game in games for delay in game]
        print(row(f"Panel to {who}, median of {len(times):,}", median(times), unit="ms", most=100))
        print(
            row(
                "The same, 99th percentile",
                quantiles(times, n=100, method="inclusive")[-1],
                unit="ms",
                most=100,
            )
        )
        print(row("The same, worst", max(times), unit="ms", most=100))
    print(row("Chromium's first view after loading, worst", max(game[0] for game in in_chromium), unit="ms"))
    for button in (KEEP, ROLL, BANK):
        with_viewers, without = (
            [
                seconds * 1e3
                for game in games
                for seconds, _ in game.answers(button, result=button is not ROLL)
            ]
            for games in (sessions, alone)
        )
        measure = (
            f"{button.name} to its {'first frame' if button is ROLL else 'result'}, median of {len(without)}"
        )
        print(row(measure, median(with_viewers), median(without), unit="ms", most=1.1, ratio=True))
    print(row("The server's peak resident memory", max(megabytes), unit="MB", most=60))


if __name__ == "__main__":
    main()
