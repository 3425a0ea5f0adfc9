"""`make bench-family`: how many presses a family's evening takes, by the pins and in pretend time."""

import tempfile
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from statistics import mean

import pytest

from farklebox.rules import Player
from farklebox.ui.screens.setup.spelling import common_names
from tests.bench.family.highlights import count_highlights
from tests.bench.family.player import SensiblePlayer
from tests.bench.report import HEADING, row
from tests.support.hands import HANDS, Table
from tests.support.rig import BANK, Rig

FAMILY = ("Grandma", "Dad", "Maria", "Oliver", "Zoe")
STRANGERS = (
    ("Bronwen", "Tariq", "Odile", "Kwame", "Suki"),
    ("Fergus", "Imogen", "Yusuf", "Petra", "Lars"),
    ("Wanjiru", "Cosmo", "Birgit", "Ravi", "Thea"),
    ("Maeve", "Dashiel", "Xiomara", "Bodhi", "Gus"),
)
GAMES = 10


@contextmanager
def a_new_box(**chosen):
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        box = Rig(Path(folder), patch, seed=1, **chosen)
        yield SensiblePlayer(box)
        box.close()


def presses_to_seat(names):
    with a_new_box() as player:
        player.seat(names)
        return player.presses.total()


def measure():
    yield row(f"Presses to seat {', '.join(FAMILY)}", presses_to_seat(FAMILY), most=90)
    unknown = [[name for name in names if name not in common_names()] for names in STRANGERS]
    letters = sum(len(name) for names in unknown for name in names)
    presses, count = sum(map(presses_to_seat, unknown)), sum(map(len, unknown))
    yield row(f"Presses for five of {count} names that the editor has not learnt", 5 * presses / count)
    yield row("The same for each letter, menus included", presses / letters)

    with a_new_box() as player:
        player.seat(FAMILY)
        player.presses.clear()
        games = [player.play_a_game() for _ in range(GAMES)]
        turns = sum(len(game.turns) for game in games)
        yield row("Turns a game", turns / GAMES)
        yield row("Presses a game", player.presses.total() / GAMES, most=295)
        yield row("Presses a turn", player.presses.total() / turns, most=4.2)
        yield row("Presses a game that only say NEXT", player.presses["NEXT"] / GAMES, most=11)
        yield row("Forced waiting a game", player.waited / GAMES, unit="s", most=90)
        yield row("Forced waiting a turn", player.waited / turns, unit="s")

        player.box.press(BANK)
        each = []
        for game in games:
            player.enter_a_game(game.record)
            each += [player.presses.total() / len(game.turns)] * len(game.turns)
            player.box.wait(3.2)
            player.box.press(BANK)
        yield row("Presses to enter a turn of real dice", mean(each), most=4.5)


def measure_hands(name, rival, skips=False):
    with a_new_box(table=(Player("Ann"), rival)) as player:
        table, began = Table(player.box, HANDS[name], skips), player.box.clock.time
        for _ in range(GAMES):
            table.play_a_game()
        against = ("a computer, skipping" if skips else "a computer") if rival.computer else "a person"
        who = f"{name.capitalize()} hands against {against}"
        yield row(
            f"{who}: dropped, of {table.presses} presses",
            100 * table.dropped / table.presses,
            unit="%",
            most=2,
        )
        wrong = table.unmeant + table.dropped_twice + table.dropped_in_silence
        yield row(f"{who}: unmeant, dropped twice in a row or dropped in silence", wrong, most=0)
        if rival.computer:
            share = 100 * table.computers_seconds / (player.box.clock.time - began)
            yield row(f"{who}: the computer's share of the time", share, unit="%")


def measure_highlights(players, families=10, games=30):
    counts = [count_highlights(players, games, seed) for seed in range(families)]
    turns, feats = sum(turns for turns, _ in counts), sum((feats for _, feats in counts), Counter())
    played = families * games
    yield row(f"Moments a game, for {players} players and {turns / played:.0f} turns", feats.total() / played)
    for feat, count in feats.most_common():
        yield row(f"Of those, {feat.replace('_', ' ')}", count / played)


def measure_all():
    yield from measure()
    for players in (2, 5):
        yield from measure_highlights(players)
    chip = Player("Chip", "steady")
    for name in HANDS:
        yield from measure_hands(name, Player("Bob"))
        yield from measure_hands(name, chip)
    yield from measure_hands("quick", chip, skips=True)


print(HEADING)
for line in measure_all():
    print(line, flush=True)
