"""Random presses never crash the box, strand its players or break a rule of the game or of presses."""

import random
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from farklebox.locale.language import CODES
from farklebox.model.config import Config
from farklebox.model.roster import Roster
from farklebox.model.settings import Settings
from farklebox.rules import PRESETS, Player, Rules
from farklebox.store import database
from farklebox.store.saves import Saves
from farklebox.ui import app
from farklebox.ui.input import gate, gestures, safeguards
from farklebox.ui.router import Router
from farklebox.ui.screens.system.goodbye import Goodbye
from farklebox.ui.screens.system.notice import NoticeScreen
from farklebox.ui.widgets.code import CodeScreen
from tests.support.layout import every_screen
from tests.support.rig import BANK, KEEP, ROLL, Rig
from tests.support.spectator import Spectator
from tests.ui.referee import Referee

TABLES = (
    (Player("Ann"),),
    (Player("WWWWWWWWWWWW", head_start=500), Player("MMMMMMMMMMMM", head_start=500)),
    (Player("Ann"), Player("Chip", "expert", 500), Player("Dot", "easy"), Player("Юля"), Player("P5")),
    (
        Player("Ann", None, 500, real_dice=True),
        Player("Bob", None, 500, real_dice=True),
        Player("Cy", None, 500),
    ),
)
RULES = (
    Rules(target=1500),
    Rules(target=1000, opening=0, ties="playoff", all_alike_wins="ones"),
    PRESETS["zilch"].changed({"target": 1500, "all_alike_wins": "any"}),
    Rules(rounds=2, dice=5, must_roll_on=True, opening=0, low_straight=500, triple_and_pair=250),
    Rules(target=1000, opening=0, exact_finish=True, must_roll_on=True, knock_back="last_bank"),
    Rules(target=1500, equal_turns=True, all_alike_wins="any", knock_back="zero", dice=5),
)


def restart(box, holding=None):
    for button in (ROLL, KEEP, BANK):
        box.up(button)
    box.referee.forget()
    box.pull_the_plug(holding)


def act(box, kind, button):
    match kind:
        case "press":
            box.press(button)
        case "hold":
            box.hold(button)
        case "mash":
            box.tap(button, 0.03)
        case "down":
            box.down(button)
            box.wait(0.05)
        case "overlap":
            box.wait(1)
            box.down(KEEP)
            box.wait(0.1)
            box.down(button)
            box.wait(0.02)
            box.up(KEEP)
            box.wait(0.06)
            box.up(button)
            box.wait(0.04)
        case "beat":
            for _ in range(6):
                box.tap(button)
                box.wait(0.57)
        case "flicker":
            for _ in range(8):
                box.tap(button)
                box.wait(0.22)
            box.tap(ROLL)
        case "double":
            box.wait(0.8)
            box.tap(button)
            box.wait(0.3)
            box.tap(button)
        case "slow tap":
            box.wait(0.8)
            box.tap(button, 0.6)
        case "stall":
            box.clock.stalled.add("panel")
            box.tap(button, 0.15)
            box.wait(1)
            box.tap(KEEP, 0.03)
            box.clock.stalled.clear()
            box.wait(0.05)
        case "slow disk":
            box.clock.stalled.add("store")
            box.press(button)
            box.wait(1)
            box.tap(ROLL)
            box.clock.stalled.clear()
            box.wait(0.05)
        case "brown-out":
            box.bus.panel.reset()
            box.tap(button)
        case "wait":
            box.wait(2.5)
        case "plug":
            restart(box)
        case "wire":
            box.bus.plugged = False
            box.tap(button)
            box.bus.plugged = True


WISHES = {
    "names": {"names": ["Ann", "Chip", "P2", "WWWWWWWWWWWW", "Eve"]},
    "wifi": {"network": "Home", "password": "six dice"},
    "backup": "backup",
}


def answer_by_phone(box):
    """No press brings names or a network, so a phone sends some whenever the box asks."""
    screen = box.screen
    if isinstance(screen, CodeScreen) and box.inside.settings.scoreboard:
        Spectator(box).ask(screen.code, WISHES[screen.form])


def put_the_picture_right(box):
    """Random presses can approve a wrong picture in the self-test. The buttons alone lead back."""
    fitted = box.config.panel

    def is_wrong(panel):
        return (panel.driver, panel.rotation) != (fitted.driver, fitted.rotation)

    if is_wrong(box.inside.settings.panel(fitted)):
        restart(box, holding=KEEP)
        box.up(KEEP)
        box.wait(0.5)
        while is_wrong(box.inside.panel):
            box.press(KEEP if box.inside.panel.driver != fitted.driver else BANK)
        box.press(ROLL)


def check(box):
    """What is saved is what is on the table, it replays under the rules, and no die has gone missing."""
    box.wait(0.01)
    match = box.inside.current
    if match and match.record.moves:
        assert box.saved() == match.record
        assert match.record.replay() == match.game
    with closing(Saves(box.state)) as saves:
        records = saves.statistics()
    if not box.referee.dice_are_uncounted:
        assert sum(records.faces(True) + records.faces(False)) == box.dice.rolled


def get_rolling(box):
    """From wherever the box is, BANK backs out of the menus and ROLL gets a die rolled or a count begun."""
    for button in (ROLL, KEEP, BANK):
        box.up(button)
    rolled = box.dice.rolled
    for _ in range(40):
        if box.dice.rolled > rolled or box.shows("+250"):
            return
        put_the_picture_right(box)
        if isinstance(box.screen, Goodbye):
            restart(box)
        elif box.shows("PICK"):
            box.choose("Cancel") if box.shows("Cancel") else box.press(ROLL)
        elif box.shows("START") and not box.inside.settings.roster.seated:
            box.press(KEEP)
        else:
            box.wait(1)
            box.hold(
                BANK
                if (box.shows("BACK") and not (box.shows("Roll-off") or box.shows("Who starts?")))
                or box.shows("DONE")
                or box.shows("Dice left?")
                else ROLL
            )
            box.wait(1)
    raise AssertionError(f"stranded on {box.screen}")


def play(steps, seed, table, rules, begin=lambda box: None, languages=()):
    """Returns the box, once it has been closed."""
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        settings = Settings(
            rules, Roster.of_table(table), coach=True, pace="quick", large_print=seed % 4 == 3
        )
        if seed % 10 == 9:
            Path(folder, database.FILE).write_text("damaged" * 100)
        box = Rig(
            Path(folder), patch, config=Config(settings=settings), seed=seed, on=False, languages=languages
        )
        box.referee = Referee(box, patch)
        box.audit.stays_english = True
        box.switch_on()
        begin(box)
        for kind, button in steps:
            act(box, kind, button)
            answer_by_phone(box)
            put_the_picture_right(box)
            assert not box.referee.fouls, box.referee.fouls[0]
            if box.power_offs:
                box.power_offs = 0
                restart(box)
        check(box)
        get_rolling(box)
        check(box)
        box.close()
    return box


KINDS = ["press"] * 12 + ["hold"] * 3 + ["mash", "mash", "down", "wait", "wire"]
KINDS += ["overlap", "overlap", "beat", "flicker", "double", "slow tap", "stall", "slow disk", "brown-out"]
STEPS = st.lists(
    st.tuples(st.sampled_from([*KINDS, "plug"]), st.sampled_from([ROLL, KEEP, BANK])),
    min_size=40,
    max_size=150,
)


@pytest.mark.parametrize("examples", [3, pytest.param(30, marks=pytest.mark.slow)])
def test_any_presses(examples):
    walks = given(STEPS, st.integers(0, 99), st.sampled_from(TABLES), st.sampled_from(RULES))
    settings(max_examples=examples, phases=[Phase.generate])(walks(play_and_forget))()


def play_and_forget(steps, seed, table, rules):
    play(steps, seed, table, rules)


def wander(seed, count):
    """Random presses, in bursts that are likely to get deep into a menu or a game."""
    whim = random.Random(seed)
    for _ in range(count):
        yield from whim.choice(
            [
                [("hold", KEEP)],
                [("press", KEEP)] * whim.randrange(8) + [(whim.choice(["press", "press", "hold"]), ROLL)],
                [("press", whim.choice([ROLL, ROLL, BANK])) for _ in range(whim.randrange(6))],
                [(whim.choice([*KINDS, "plug"]), whim.choice([ROLL, KEEP, BANK]))],
                # Only a slow disk shows a skipped turn, and only a wait lets a timer run out.
                [whim.choice([("slow disk", KEEP), ("wait", ROLL), ("wait", KEEP), ("wait", BANK)])],
            ]
        )


def walk_among_the_networks(seed, languages=()):
    """The screens under the scoreboard's menu lie too deep for chance alone."""

    def begin(box):
        box.pi.has_radio = seed // 6 % 2 == 0
        while isinstance(box.screen, NoticeScreen):
            box.press(ROLL)
        box.menu("Settings", "Scoreboard")

    into_an_item = [*[("press", KEEP)] * (seed % 6), *[("press", ROLL)] * 2]
    return play([*into_an_item, *wander(seed, 25)], seed, TABLES[0], RULES[0], begin, languages)


def walk(seed, languages=()):
    table, rules = TABLES[seed % len(TABLES)], RULES[seed // len(TABLES) % len(RULES)]
    return play(wander(seed, 120), seed, table, rules, languages=languages)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(24))
def test_what_random_presses_bring_up_fits_in_every_language(seed):
    for box in (walk(seed, CODES[1:]), walk_among_the_networks(seed, CODES[1:])):
        assert not box.audit.faults


@pytest.mark.slow
def test_random_presses_reach_every_screen_and_try_every_rule():
    seen, judged = set(), set()
    for seed in range(200):
        for box in (walk(seed), walk_among_the_networks(seed)):
            seen, judged = seen | box.audit.screens, judged | box.referee.judged
        if seed >= 20 and seen >= every_screen():
            break
    assert (every_screen() - seen, judged) == (set(), {1, 2, 3, 4, 5, 6})


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rule", "owner", "name", "broken"),
    [
        (1, Router, "timer", lambda router: router.screen.timer(router.state)),
        (2, gestures, "HOLD", 0.5),
        (3, gate, "TO_SEE", 0),
        (3, gate, "TO_SEE", 1),
        (3, gate, "DOUBLE_TAP", 0),
        (3, app, "TOO_SOON_TIME", 0),
        (5, safeguards, "warning", lambda intent, state: ""),
        (6, safeguards, "sure_loss", lambda game: True),
    ],
)
def test_the_referee_catches_a_broken_rule(monkeypatch, rule, owner, name, broken):
    monkeypatch.setattr(owner, name, broken)
    with pytest.raises(AssertionError, match=f"rule {rule}:"):
        for seed in range(40):
            walk(seed)
