"""The views of an evening that has every moment in it, with the widest names."""

import json

from farklebox.rules import PRESETS, Player, Rules
from farklebox.rules.players import LONGEST_NAME
from tests.support.counting import count, enter
from tests.support.games import FARKLE, OPEN_500, bank, save_finished, table
from tests.support.rig import BANK, KEEP, ROLL
from tests.support.spectator import Spectator

_PLAYED = 8
"""The box plays with this many last letters of each name, so that its panel is not on trial too."""
NAMES = [letter.rjust(LONGEST_NAME, "W") for letter in "WMABCDEFGHIJKLNOPQRS"]
NOTHING = "2 2 3 4 6 6"


def views(rig, players):
    """Return each view under a caption. `rig` makes a box with saves of its own."""
    names = [name[-_PLAYED:] for name in NAMES[:players]]
    played = dict(
        [*_a_game(rig, names), *_endings(rig, names), *_house_endings(rig, names), *_real_dice(rig, names)]
    )
    text = json.dumps(played)
    for short, whole in zip(names, NAMES, strict=False):
        text = text.replace(f'"{short}"', f'"{whole}"')
    return json.loads(text)


def _with_six_records(box, names):
    """These leave every record held, and most of them shared."""
    first, second, *_ = names
    rest = FARKLE * (len(names) - 2)
    piggyback = "piggyback\nroll 1 3 4\nkeep 1\nbank\n"
    save_finished(
        box.state,
        table(first, moves=bank(2000) * 5),
        table(second, moves=bank(2000) * 5),
        table(first, rules=PRESETS["ten"], moves=bank(1000) * 10),
        *[table(**dict.fromkeys(names, 9500), moves=OPEN_500 + piggyback + rest)] * 12,
    )


def _a_game(rig, names):
    box = rig(
        table=[Player(name, head_start=9000 if seat else 5500) for seat, name in enumerate(names)], on=False
    )
    _with_six_records(box, names)
    box.switch_on()
    page = Spectator(box)
    yield "six records", page.view
    box.press(BANK)
    box.choose("Names by phone")
    yield "six records and the names button", page.view
    box.press(BANK, BANK, ROLL)
    yield "before the roll-off", page.view
    box.roll("6" + " 1" * (len(names) - 1))
    yield "the roll-off", page.view
    box.roll("1 1 1 1 1 1")
    yield "and rolling", page.view
    box.roll("1 1 1 5 5 5")
    box.roll("1 1 1 2 3 4")
    yield "a keep", page.view
    yield "unsaved", page.view | {"unsaved": True}
    box.press(BANK)
    yield "the final round", page.view
    box.press(ROLL, KEEP)
    yield "two highlights and a piggyback", page.view
    box.roll("1 5 2")
    box.dice.queue.append(6)
    box.hold(ROLL)
    box.wait(1)
    yield "a single six", page.view
    box.dice.queue.extend(map(int, NOTHING.split()))
    box.wait(1)
    box.down(ROLL)
    while page.view["moment"] != "tumble":  # With a win in hand, ROLL must be held.
        box.wait(0.05)
    box.up(ROLL)
    yield "a tumble", page.view
    box.wait(1)
    yield "a Farkle in the final round", page.view
    for _ in names[2:]:
        box.roll(NOTHING)
    yield "the last Farkle", page.view
    box.press(ROLL)
    yield "a first win and a comeback", page.view


def _endings(rig, names):
    level = dict.fromkeys(names, 9500)
    box = rig(table(**level, moves=OPEN_500 * (len(names) - 1), rules=Rules(ties="playoff")))
    box.roll("5 5 5 2 3 4")
    box.hold(BANK)
    yield "a play-off", Spectator(box).view
    box = rig(on=False)
    _with_six_records(box, names)
    save_finished(box.state, table(**level, moves=OPEN_500 * len(names)), is_seen=False)
    box.switch_on()
    page = Spectator(box)
    yield "paused", page.view
    box.press(ROLL)
    yield "a shared win with six records", page.view


def _house_endings(rig, names):
    rules = Rules(exact_finish=True, all_alike_wins="any", knock_back="zero", piggyback=False)
    box = rig(table(**dict.fromkeys(names[:1], 9400), **dict.fromkeys(names[1:], 9900), rules=rules))
    page = Spectator(box)
    box.roll("5 5 5 2 3 4")
    box.press(BANK)
    yield "a knock back", page.view
    box.press(ROLL)
    yield "after a knock back", page.view
    for _ in names[1:]:
        box.roll(NOTHING)
    box.roll("4 4 4 2 3 6")
    yield "too many", page.view
    box.roll("3 3 3 3 3 3")
    yield "all alike", page.view


def _real_dice(rig, names):
    players = [Player(name, real_dice=True, head_start=1000) for name in names]
    box = rig(table(*players, rules=Rules(farkle_penalty=1000), moves="tally 0\n" * 2 * len(names)))
    page = Spectator(box)
    enter(box, 0)
    yield "a third Farkle with real dice", page.view
    count(box, 550)
    yield "counting", page.view
