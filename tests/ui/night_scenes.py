"""The screens of a game night: the series, the champion, the highlights and the story."""

from farklebox.rules import Player, Rules
from tests.support.games import FARKLE, OPEN_500, bank, save_finished, table
from tests.support.rig import BANK, KEEP, ROLL

SHORT = Rules(target=1000, piggyback=False)
WIDEST = ("WWWWWWWWWWWW", "MMMMMMMMMMMM", "WWWWWWWWWWWM")


def _after_wins(rig, players, winners, **options):
    box = rig(table=players, on=False, **options)
    names = [player.name for player in players]
    moves = bank(1000) + FARKLE * (len(names) - 1)
    save_finished(
        box.state, *(table(*names[seat:], *names[:seat], rules=SHORT, moves=moves) for seat in winners)
    )
    box.switch_on()
    return box


def _the_end(box, winner, story):
    """Go from the last Farkle to the winner and then the story, and yield those captions."""
    box.press(ROLL)
    box.wait(3.2)
    yield winner
    while not (box.shows("The story") or box.shows("Worst Farkle")):
        box.press(KEEP)
    yield story


def a_series(rig):
    players = (
        Player("Ann", head_start=5500),
        Player("Grandma", head_start=6000),
        Player("Bob", head_start=1500),
    )
    box = _after_wins(rig, players, winners=(0, 1, 0, 1, 0))
    yield "The series"
    box.start("6 1 1")
    box.roll("6 6 6 2 3 4")
    box.press(BANK)
    yield "The lead changes"
    box.wait(2)
    yield "The champion's cup"
    box.roll("4 4 4 2 3 6")
    box.roll("2 3 4")
    box.roll("1 1 1 1 1 1")
    box.roll("1 1 1 2 3 4")
    box.press(BANK)
    yield "A record turn"
    box.wait(2)
    yield "The champion is up"
    for _ in range(2):
        box.roll("2 2 3 4 6 6")
    box.roll("1 1 1 5 5 5")
    box.roll("1 1 1 2 3 4")
    box.press(BANK)
    yield "A comeback"
    for _ in range(2):
        box.roll("2 2 3 4 6 6")
    box.roll("1 1 1 1 1 1")
    box.roll("1 1 1 2 3 4")
    box.press(BANK, ROLL)
    for _ in range(2):
        box.roll("2 2 3 4 6 6")
    yield from _the_end(box, "A first win", "The story")


def the_widest_series(rig):
    players = [Player(name, head_start=9500) for name in WIDEST]
    box = _after_wins(rig, players, winners=[1] * 10 + [0] * 12)
    yield "Widest: series"
    box.start("6 1 1")
    box.press(BANK)
    yield "Widest: scores"
    box.press(BANK)
    for _ in range(10):
        box.roll("1 1 1 1 1 1")
    box.press(BANK, ROLL)
    yield "Widest: record"
    box.wait(2)
    yield "Widest: cup"
    box.roll("1 1 1 1 1 1")
    box.roll("2 2 3 4 6 6")
    box.roll("2 2 3 4 6 6")
    yield from _the_end(box, "Widest: winner", "Widest: story")


def a_shared_first_win(rig):
    rig(table(**dict.fromkeys(WIDEST[:2], 9500), moves=OPEN_500 * 2))
    yield "A shared first win"


def a_record_that_loses(rig):
    box = _after_wins(rig, [Player(WIDEST[1], head_start=9500), Player(WIDEST[0])], winners=[0])
    box.start()
    box.roll("5 5 5 2 3 4")
    box.press(BANK, ROLL)
    box.roll("1 1 1 1 3 4")
    box.hold(BANK)
    yield "A record that loses"


NIGHT = (a_series, the_widest_series, a_shared_first_win, a_record_that_loses)
