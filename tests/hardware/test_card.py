"""A player who does what the card and the guide say gets what they promise."""

import re

from hardware.generate.card_words import TIPS
from tests.support.games import OPEN_500, table
from tests.support.rig import BANK, KEEP, ROLL


def tip(task, pattern):
    """The names that a tip gives, where `pattern` has its groups."""
    return re.fullmatch(pattern, dict(TIPS)[task].replace("*", "")).groups()


def buttons(names):
    return [{"ROLL": ROLL, "KEEP": KEEP, "BANK": BANK}[name] for name in names]


def test_the_bench_test_of_the_leads(rig):
    box = rig()
    box.press(ROLL)
    box.sees("Roll-off")
    box.press(BANK)
    box.sees("START")
    box.hold(KEEP)
    box.sees("Menu")


def test_starting_a_game(rig):
    start, seats = buttons(tip("Start a game", r"(\w+) starts. To add or name players, tap (\w+) first."))
    box = rig()
    box.press(seats)
    box.sees("P2", "Add a player")
    box.press(BANK, start)
    box.sees("Roll-off")


def test_roll_and_bank_take_the_solid_dice_and_keep_changes_them(rig):
    box = rig(table(Ann=500, Bob=0))
    box.roll("1 5 2 3 3 6")
    box.sees("150", "ROLL 4")
    box.press(KEEP)
    box.sees("150", "ROLL 4")
    box.press(KEEP)
    box.sees("100", "ROLL 5")
    box.roll("5 2 3 3 6")
    box.sees("150")
    box.press(BANK)
    assert box.saved().replay().scores == (650, 0)


def test_after_a_farkle_roll_rolls_for_the_next_player(rig):
    box = rig(table(Ann=500, Bob=0))
    box.roll("2 3 3 4 6 6")
    box.sees("FARKLE!", "Bob")
    box.roll("1 2 3 3 4 6")
    box.sees_turn("Bob")
    box.sees("100")


def test_taking_a_piggyback(rig):
    mark, take = buttons(tip("Piggyback", r"When it is offered, (\w+) marks it and (\w+) takes it."))
    box = rig(table(Ann=500, Bob=500) + OPEN_500)
    box.press(mark)
    box.dice.queue.extend([1, 2, 3])
    box.press(take)
    box.sees("Piggyback! +500")


def test_the_menu_has_what_the_card_lists(rig):
    items = tip("Open the menu", r"Hold KEEP. In a game it has (.+), (.+), (.+) and (.+)\.")
    box = rig(table(Ann=500, Bob=0))
    box.hold(KEEP)
    for item in items:
        box.go_to(item)
        box.sees("Menu", item)


def test_turning_on_large_print(rig):
    box = rig()
    box.menu(*tip("Hard to read?", r"In the menu, choose (.+), then (.+), then (.+)\."))
    assert box.inside.settings.large_print


def test_switching_off_and_on_again_in_the_goodbye_screens_words(rig):
    button, item, count = tip("Switch off", r"In the menu, hold (\w+) on (.+)\. (.+) and switch off.")
    (wait,) = tip("Switch on", r"Use the switch on the lead. The screen lights after (.+)")
    box = rig(table(Ann=500, Bob=0) + OPEN_500)
    box.hold(KEEP)
    box.go_to(item)
    box.hold(*buttons([button]))
    box.sees("Goodbye!", count, wait)
    box.wait(5)
    assert box.power_offs == 1
    box.pull_the_plug()
    box.sees("Play on?", "Ann", "1000")
