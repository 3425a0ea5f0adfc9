"""Every screen, reached by the buttons. A scene yields a caption whenever the panel is worth a look."""

from unittest import mock

from farklebox.model.config import Config
from farklebox.model.phone import MOST_WRONG_CODES
from farklebox.model.roster import Roster
from farklebox.model.settings import Settings
from farklebox.rules import PRESETS, Player, Rules
from farklebox.store import database
from tests.support.games import FARKLE, OPEN_500, table
from tests.support.rig import BANK, KEEP, ROLL
from tests.support.spectator import ADDRESS, Spectator
from tests.support.spelling import spell

FAMILY = {"Ann": 4350, "Bob": 2900, "Grandma": 6100, "Zoë": 1500}
WIDEST = ("WWWWWWWWWWWW", "MMMMMMMMMMMM", "ЖЖЖЖЖЖЖЖЖЖЖЖ", "Åsa-Lena", "Дмитрий", "Łucja", "さくら", "李明")
HUGE = Rules(target=100_000, straight=100_000)


def a_first_game(rig):
    box = rig()
    yield "New game"
    box.press(ROLL)
    yield "Roll-off"
    box.roll("4 4")
    yield "A tie in the roll-off"
    box.roll("5 2")
    yield "Who starts"
    box.wait(3)
    yield "The first turn"
    box.dice.queue.extend([1, 3, 5, 4, 6, 3])
    box.tap(ROLL)
    box.wait(0.1)
    yield "The tumble"
    box.wait(0.6)
    yield "A suggested keep"
    box.press(KEEP)
    yield "Kept"
    box.press(BANK)
    yield "A refused bank"
    box.roll("4 4 2 4")
    yield "Dice set aside"
    box.press(BANK)
    yield "On the board"


def a_family_game(rig):
    box = rig(table(**FAMILY), on=False)
    box.switch_on()
    yield "Power-on, mid-game"
    box.down(BANK)
    box.wait(0.5)
    yield "Hold to confirm"
    box.up(BANK)
    box.press(ROLL)
    box.roll("6 5 6 2 6 3")
    box.press(KEEP)
    yield "In play"
    box.press(BANK)
    yield "Piggyback on offer"
    box.press(KEEP)
    yield "Piggyback marked"
    box.roll("1 3")
    yield "A piggyback scores"
    box.roll("6")
    yield "Single six"
    box.roll("2 2 3 3 4 4")
    box.wait(2)
    yield "And rolling"
    box.roll("1 1 2 3 5 6")
    box.roll("5 2 1")
    yield "The last three dice"
    box.roll("3")
    yield "Farkle with one die"
    box.roll("2 3 3 4 6 6")
    yield "Farkle"
    box.wait(3)
    yield "Turn start"


def the_menu(rig):
    moves = OPEN_500 + FARKLE + "roll 1 1 1 5 3 4\nkeep 1 1 1 5\nbank\n" + FARKLE
    box = rig(table(**FAMILY, moves=moves))
    box.wait(3)
    box.down(KEEP)
    box.wait(0.65)
    yield "Holding KEEP"
    box.wait(0.3)
    box.up(KEEP)
    yield "The menu"
    box.choose("Scores")
    yield "Scores"
    box.press(ROLL)
    yield "Turn by turn"
    box.press(BANK)
    box.choose("Players")
    yield "Players"
    box.choose("Someone joins")
    yield "Who joins"
    box.choose("A guest")
    yield "Where they sit"
    box.press(BANK)
    box.choose("Someone leaves")
    yield "Who leaves"
    box.press(BANK, BANK)
    box.choose("Scoring table")
    yield "Scoring table"
    box.press(ROLL)
    yield "The rules in force"
    box.press(BANK)
    box.choose("How to play")
    yield "How to play"
    box.press(BANK)
    yield "Help"
    box.press(BANK)
    box.choose("New game")
    box.menu("Unfinished")
    yield "A game put aside"
    box.press(ROLL)
    yield "Play on or discard"
    box.press(BANK, BANK)
    yield "Past games"
    box.choose("Forget a game")
    yield "Forget a game"
    box.press(ROLL)
    box.go_to("Forget it")
    yield "Forget it, or keep it"
    box.press(BANK, BANK)
    box.go_to("Start afresh")
    yield "Start afresh"
    box.press(BANK)
    box.choose("Settings")
    yield "Settings"
    box.choose("Brightness")
    yield "A chooser"
    box.press(BANK, BANK)
    box.choose("Power off")
    yield "Power off"


def the_end(rig):
    turn = "roll 1 1 1 {} 3 4\nkeep 1 1 1{}\nbank\n"
    small, large = turn.format(2, ""), turn.format(1, " 1")
    moves = small + FARKLE + FARKLE + large + large + OPEN_500 + OPEN_500 + large + large + FARKLE
    box = rig(table("Ann", "Bob", moves=moves + large + large + FARKLE + large), coach=True)
    box.roll("1 1 1 1 2 3")
    yield "The coach"
    box.menu("Hint")
    yield "A hint"
    box.press(ROLL, BANK)
    box.roll("1 1 1 1 2 3")
    box.press(BANK)
    yield "Final round"
    box.press(ROLL)
    yield "The last turn"
    box.roll("1 5 2 3 4 4")
    yield "What is needed"
    box.hold(BANK)
    box.wait(3.1)
    yield "The winner"
    while not box.shows("The race"):
        box.press(KEEP)
    yield "The race"
    box.press(KEEP)
    yield "The review"
    box.press(BANK)
    box.menu("Records")
    yield "Records"
    box.press(KEEP)
    yield "A shared record"
    box.press(KEEP, KEEP)
    yield "Faces rolled"
    box.press(KEEP)
    yield "One player's records"


def setting_up(rig):
    box = rig(config=Config(settings=Settings(roster=Roster.of_names(("Ann", "Bob", "Дмитрий")))))
    box.press(BANK)
    yield "Two guests"
    box.press(ROLL)
    yield "Naming a guest"
    box.choose("Ann", "P1", "Spell a name")
    yield "Spelling a name"
    spell(box, "Mi")
    box.press(ROLL)
    yield "Picking a letter"
    box.choose("<", "ÄÉÑ..", "ČŁŽ..", "АБВ..")
    yield "Cyrillic letters"
    box.choose("Done", "Bob")
    yield "The seat list"
    box.choose("Add a player", "A computer")
    yield "A computer's level"
    box.choose("Steady", "Order and edit")
    yield "Edit who"
    box.choose("Ann", "Head start", "1000")
    yield "One player's seat"
    box.press(BANK, BANK, BANK)
    box.hold(KEEP)
    yield "The menu before a game"
    box.choose("Play the box")
    yield "Play the box"
    box.press(BANK)
    box.choose("Rules")
    yield "The rules menu"
    box.choose("Patterns")
    yield "House scoring"
    box.press(BANK)
    box.choose("Winning", "Play to", "15000")
    yield "House rules"
    box.press(BANK, BANK, BANK)
    yield "A table, house rules"


def a_computer(rig):
    box = rig(table("Ann", Player("Chip", "expert"), moves=OPEN_500))
    yield "A computer waits"
    box.roll("1 1 1 3 4 6")
    box.wait(1.3)
    yield "A computer keeps"


def house_rules(rig):
    rig(table("Ann", "Bob", rules=PRESETS["zilch"], moves=("roll 1 2 3 4 4 6\nkeep 1\nroll 2 3 4 4 6\n") * 5))
    yield "Third Farkle"


def a_play_off(rig):
    box = rig(table(Ann=9500, Bob=9500, rules=Rules(ties="playoff"), moves=OPEN_500))
    box.roll("5 5 5 2 3 4")
    box.press(BANK)
    yield "Play-off"


def a_shared_win(rig):
    box = rig(table(WWWWWWWWWWWW=9500, MMMMMMMMMMMM=9500, moves=OPEN_500))
    box.roll("5 5 5 2 3 4")
    box.press(BANK)
    yield "A shared win"


def long_names(rig):
    names = ("Christopher", "Christine", "Großmutter", "Elizabeth")
    box = rig(table=tuple(map(Player, names)))
    yield "Long names at first"
    box.press(ROLL)
    box.roll("6 1 2 3")
    yield "Long names roll off"
    box = rig(table(**dict.fromkeys(names, 9450), moves=OPEN_500))
    yield "Long names on offer"
    box.roll("1 1 1 2 3 4")
    yield "Long names rolled"
    box.press(BANK)
    box.wait(3)
    yield "Long names final round"
    box.menu("Scores")
    yield "Long names scores"


def the_languages(rig):
    box = rig()
    box.menu("Settings", "Language")
    yield "Languages"


def the_self_test(rig):
    box = rig(on=False)
    box.switch_on(holding=KEEP)
    box.up(KEEP)
    box.wait(0.1)
    yield "Test pattern"
    box.press(ROLL, ROLL)
    yield "Button test"
    box.press(KEEP, BANK)
    box.wait(1)
    yield "Buzzer test"


def mending_a_turn(rig):
    players = (Player(name, real_dice=True) for name in ("Ann", "Bob"))
    box = rig(table(*players, moves="tally 5500\ntally 600\ntally 100\n"))
    box.menu("Scores")
    box.press(KEEP)
    yield "Turns that can be mended"
    box.press(ROLL)
    yield "Which turn to mend"
    box.choose("1 Ann")
    box.press(ROLL, ROLL, KEEP)
    yield "Counting a turn again"
    box.press(BANK)
    yield "Mend it, or leave it"
    box.choose("550")
    yield "Mended"
    box = rig(table(Ann=9500, Bob=0, moves=OPEN_500 + FARKLE))
    box.press(ROLL)
    box.wait(4)
    box.press(BANK)
    box.menu("Last game")
    yield "The last game"


def damaged_saves(rig):
    box = rig(on=False)
    box.state.mkdir()
    (box.state / database.FILE).write_text("not a database, but long enough to be taken for one")
    box.switch_on()
    box.wait(1)
    yield "Damaged saves"


def no_disk(rig):
    box = rig(on=False)
    box.state.write_text("a file where the directory should be")
    box.switch_on()
    box.press(ROLL)
    box.roll("6 1")
    box.roll("1 5 2 3 4 4")
    yield "Not saved"


def a_slow_disk(rig):
    box = rig(table(**FAMILY))
    box.roll("1 5 2 3 4 4")
    box.clock.stalled.add("store")
    box.press(BANK)
    box.wait(1)
    yield "A slow SD card"
    box = rig(table(Player("Chip", "steady"), "Ann"))
    box.clock.stalled.add("store")
    box.press(KEEP)
    box.wait(1)
    yield "Skipping, on a slow card"


def the_scoreboard(rig):
    box = rig()
    box.press(BANK)
    box.choose("Names by phone")
    yield "The scoreboard is off"
    box.press(ROLL, BANK, BANK)
    box.menu("Settings", "Scoreboard", "Show address")
    yield "Its server starts"
    phone = Spectator(box, address=None)
    yield "No network"
    phone.send({"address": ADDRESS})
    box.wait(0.2)
    yield "The scoreboard"
    box.press(BANK, BANK, BANK, BANK)
    with mock.patch("farklebox.daemon.loop.make_code", return_value="271828"):
        box.choose("Names by phone")
    yield "Names by phone"
    phone.send_names("271828", "Ann", "Bob", "Grandma", "Zoë")
    yield "The names have come"
    box.press(BANK)
    for _ in range(MOST_WRONG_CODES):
        phone.send_names("000000", "Eve")
    yield "Wrong codes"


def a_table_of(count):
    """Ordinary names and scores for 5 and 6 players, and otherwise the widest that there can be."""
    if count in (5, 6):
        names, rules, start = ("Grandma", "Dad", "Maria", "Oliver", "Zoe", "Émilie"), Rules(), 8500
    else:
        names, rules, start = [*WIDEST, *(f"WWWWWW{number}" for number in range(9, 100))], HUGE, 99_950
    players = tuple(
        Player(name, head_start=start - 950 * (seat % 7)) for seat, name in enumerate(names[:count])
    )

    def scene(rig):
        box = rig(table=players, rules=rules, coach=rules is HUGE)
        yield f"{count}: new game"
        box.press(ROLL)
        if count > 1:
            box.roll("6" + " 2" * (count - 1))
            yield f"{count}: roll-off"
            box.wait(3)
        yield f"{count}: turn start"
        box.roll("1 2 3 4 5 6")
        box.wait(2)
        yield f"{count}: dice"
        box.press(BANK)
        if count > 1:
            yield f"{count}: final round"
            box.press(ROLL)
            yield f"{count}: last turn"
            box.roll("1 2 3 3 4 6")
            box.hold(BANK)
            if count > 2:
                yield f"{count}: offer"
            done = "roll 1 2 3 4 5 6\nkeep 1 2 3 4 5 6\nbank\n" + FARKLE * (count - 1)
            box = rig(table(*players, rules=rules, moves=done))
            box.press(ROLL)
        box.wait(3.1)
        yield f"{count}: winner"
        box.press(KEEP)
        yield f"{count}: standings"
        while not box.shows("The race"):
            box.press(KEEP)
        yield f"{count}: race"

    scene.__name__ = f"table_of_{count}"
    return scene


PLAY = (a_first_game, a_family_game, the_end, a_computer, house_rules, a_play_off, a_shared_win)
MORE = (
    the_menu,
    setting_up,
    the_scoreboard,
    the_languages,
    the_self_test,
    mending_a_turn,
    damaged_saves,
    no_disk,
    a_slow_disk,
)
TABLES = (*map(a_table_of, (1, 2, 5, 6, 8, 99)), long_names)
