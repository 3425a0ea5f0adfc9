"""The screens that the endings bring, reached by the buttons."""

from farklebox.rules import PRESETS, Player, Rules
from tests.support.counting import count
from tests.support.games import FARKLE, OPEN_500, table
from tests.support.rig import BANK, KEEP, ROLL

EXACT = Rules(exact_finish=True)


def an_exact_finish(rig):
    box = rig(table(Grandma=9650, Bob=9900, rules=EXACT))
    yield "Exactly 350 to go"
    box.roll("1 2 3 3 4 6")
    yield "Exactly 250 more"
    box.roll("1 1 1 5 3")
    yield "On the target"
    box.press(ROLL)
    yield "Rolling on the target"
    box.press(BANK)
    yield "One turn to match it"
    box.press(ROLL)
    yield "Matching it"
    box.roll("4 4 4 2 3 6")
    yield "Too many"


def exactly_with_real_dice(rig):
    people = (Player("Ann", None, 500, real_dice=True), Player("Grandma", None, 9500, real_dice=True))
    box = rig(table(*people, rules=EXACT, moves="tally 300\n"))
    count(box, 250)
    yield "Real dice: exactly"
    box.press(BANK)
    yield "Too many to piggyback"
    box.press(KEEP)
    count(box, 500)
    yield "Real dice: too many"


def equal_turns(rig):
    rules = Rules(equal_turns=True, piggyback=False)
    box = rig(table(Ann=7000, Bob=9500, Grandma=8200, Oliver=6400, rules=rules, moves=FARKLE))
    box.roll("5 5 5 2 3 4")
    box.press(BANK)
    yield "Still to play"
    box.press(ROLL)
    yield "Finishing the round"


def a_knock_back(rig):
    rules = Rules(knock_back="last_bank", piggyback=False, target=2000, final_round=False)
    box = rig(table(Grandma=800, Ann=700, Bob=500, rules=rules, moves=OPEN_500))
    box.roll("6 6 6 2 3 4")
    box.press(BANK)
    yield "Knocked back"
    box.press(ROLL)
    box.wait(2)
    yield "After a knock back"
    box.menu("Scores")
    box.press(KEEP)
    yield "A knock among the turns"


def all_alike(rig):
    box = rig(table(Grandma=0, Bob=9000, rules=PRESETS["french"]))
    box.roll("1 1 1 1 1 1")
    box.wait(3.1)
    yield "Six 1s win"
    box.press(KEEP)
    yield "Whatever the scores"
    box = rig(table(Player("Grandma", real_dice=True), "Bob", rules=PRESETS["spanish"]))
    box.press(BANK)
    yield "A Farkle, or five alike"
    box.press(KEEP)
    yield "Was it five alike"
    box.hold(ROLL)
    box.wait(3.1)
    yield "Five alike win"


def choosing_and_learning_them(rig):
    box = rig(rules=PRESETS["french"].changed({"knock_back": "last_bank"}))
    box.menu("Rules", "Endings")
    yield "The endings"
    box.press(BANK, BANK)
    box.choose("Scoring table")
    while not box.shows("Six 1s"):
        box.press(KEEP)
    yield "Six 1s in the table"
    box.press(BANK)
    box.choose("How to play")
    for title in ("Knock back", "All alike", "Exactly", "Winning"):
        while not box.shows(title):
            box.press(KEEP)
        yield f"How to play: {title.lower()}"


ENDINGS = (
    an_exact_finish,
    exactly_with_real_dice,
    equal_turns,
    a_knock_back,
    all_alike,
    choosing_and_learning_them,
)
