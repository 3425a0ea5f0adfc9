"""The one-page card of rules and controls.

Its points come from the code that plays the game, and its screens from the game's golden pictures.
"""

from itertools import groupby
from pathlib import Path

from PIL import Image

from farklebox.rules import PRESETS, keeps
from hardware.generate.palette import BUTTONS, CREAM, FAINT, INK, NAVY
from hardware.generate.svg import A4, Drawing, save_pdf
from hardware.generate.targets import CARD_SCREENS, golden

RULES = PRESETS["sheet"]
LEFT, WIDTH, TOP, HALF = 14, 182, 18.5, 130
BODY, SMALL = 3.7, 3.3
PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}

SCORING = (
    ("1", "Each 1"),
    ("5", "Each 5"),
    ("111", "Three 1s"),
    ("222", "Three 2s"),
    ("333", "Three 3s"),
    ("444", "Three 4s"),
    ("555", "Three 5s"),
    ("666", "Three 6s"),
    ("4444", "Four alike: double"),
    ("223366", "Three pairs"),
    ("123456", "Straight"),
)
PLAY = (
    ("Roll six dice.", "Keep at least one that scores. Then bank", "your points, or roll the rest for more."),
    ("Farkle!", "A roll with nothing to keep loses the", "turn's points. The next player is up."),
    ("And rolling.", "All six kept? Roll all six again, or bank.", "A 6 on one last die does the same."),
    ("On the board.", f"Your first bank must be {RULES.opening} or more,", "made in one turn."),
    (
        "Piggyback.",
        "Once on the board, you may start with the",
        "dice that the last player left. If they score,",
        "you add all that player just banked.",
    ),
    (
        f"Reach {RULES.target:,}.",
        "Everyone else gets one more turn.",
        "The highest score wins.",
    ),
)
CAPTIONS = {
    "piggyback-on-offer": ("*Your turn.* Your name is on", "top. The leader has a crown."),
    "a-suggested-keep": ("*Suggested dice* are solid,", "with a mark under them."),
    "in-play": ("*Kept:* no mark. The big figure", "is what BANK would bank."),
    "farkle": ("*Farkle!* Pass the box. ROLL", "rolls for the next player."),
}
CONTROLS = {
    "ROLL": ("Keeps the solid dice", "and rolls the rest.", "In a menu: *choose*"),
    "KEEP": ("Keeps the suggestion.", "Tap again for another.", "In a menu: *next*"),
    "BANK": ("Keeps the solid dice", "and banks the turn.", "In a menu: *back*"),
}
TIPS = (
    ("Switch on", "Use the switch on the lead. The screen lights after about a minute."),
    ("Start a game", "*ROLL* starts. To add or name players, tap *BANK* first."),
    ("Piggyback", "When it is offered, *KEEP* marks it and *ROLL* takes it."),
    ("Open the menu", "Hold *KEEP*. In a game it has Scores, Undo bank, Players and New game."),
    ("Hard to read?", "In the menu, choose Settings, then Large print, then On."),
    ("Scoreboard", 'Settings, Scoreboard, On. Scan the code. "No network"? *ROLL* makes one.'),
    ("Switch off", "In the menu, hold *ROLL* on Power off. Once dark, count to 10 and switch off."),
    ("Dark screen?", "Tap a button. Still dark after a minute? Switch off and on. Your game is kept."),
)


def points(dice: str) -> int:
    faces = tuple(map(int, dice))
    return next(keep.points for keep in keeps(faces, RULES) if keep.dice == faces)


def _die(page: Drawing, x: float, y: float, size: float, face: int) -> None:
    page.rect(x, y, size, size, rx=size / 5, fill="white", stroke=NAVY, stroke_width=0.35)
    for row, column in (divmod(int(pip), 3) for pip in PIPS[face]):
        page.circle(
            x + size * (0.26 + 0.24 * column), y + size * (0.26 + 0.24 * row), size * 0.095, fill=NAVY
        )


def _banner(page: Drawing, top: float, title: str, words: str) -> None:
    page.rect(LEFT + 4, top + 4, WIDTH - 8, 15, rx=4, fill=NAVY)
    page.text(LEFT + 10, top + 14.4, f"*{title}*", 8.2, fill=CREAM)
    page.text(LEFT + WIDTH - 10, top + 13, words, 4, "end", CREAM)


def _rules(page: Drawing) -> None:
    _banner(page, TOP, "FARKLE", "Roll for more, or bank what you have?")
    y = TOP + 27.5
    for title, *lines in PLAY:
        page.text(LEFT + 7, y, f"*{title}*", 4.2, fill=NAVY)
        for line in lines:
            y += 4.4
            page.text(LEFT + 7, y, line, BODY)
        y += 7.6
    left, right = LEFT + 85, LEFT + WIDTH - 4
    for i, (dice, name) in enumerate(SCORING):
        y = TOP + 23 + 8.5 * i
        if i % 2 == 0:
            page.rect(left, y, right - left, 8.5, rx=2, fill="#f8f2e3")
        for j, face in enumerate(dice):
            _die(page, left + 2 + 6.9 * j, y + 1.25, 6, int(face))
        page.text(right - 17, y + 5.5, name, BODY, "end")
        page.text(right - 2, y + 5.9, f"*{points(dice)}*", 4.8, "end", NAVY)
    page.text(
        right - 2, TOP + 122, "Dice count together only when they fall in one roll.", SMALL, "end", FAINT
    )
    page.text(
        right - 2, TOP + 126, "House rules change these: see the menu's scoring table.", SMALL, "end", FAINT
    )


def _screen(page: Drawing, x: float, y: float, width: float, picture: Path) -> None:
    """A screen, as one shape made of the runs of lit pixels in each row."""
    with Image.open(picture) as image:
        (columns, rows), pixels = image.size, image.convert("L").tobytes()
    runs = []
    for row in range(rows):
        column = 0
        for lit, run in groupby(pixels[row * columns : (row + 1) * columns]):
            length = len(list(run))
            if lit:
                runs.append(f"M{column} {row}h{length}v1h-{length}z")
            column += length
    scale = width / columns
    page.rect(x - 1.2, y - 1.2, width + 2.4, rows * scale + 2.4, rx=1.2, fill="black")
    page.path("".join(runs), fill="white", transform=f"translate({x:g} {y:g}) scale({scale:g})")


def _controls(page: Drawing, root: Path) -> None:
    top = TOP + HALF
    _banner(page, top, "BUTTONS", "The screen's bottom row says what each does now.")
    for i, name in enumerate(CARD_SCREENS):
        x = A4[0] / 2 + 44 * (i - 1.5)
        _screen(page, x - 19.2, top + 23.2, 38.4, root / golden(name))
        for j, line in enumerate(CAPTIONS[name]):
            page.text(x, top + 47.8 + 3.9 * j, line, 3.1, "middle")
    for i, (name, (first, second, menu)) in enumerate(CONTROLS.items()):
        x, y = LEFT + 13.5 + 58.5 * i, top + 64.5
        page.circle(x, y, 8.5, fill=BUTTONS[name])
        page.circle(x, y, 7, fill="none", stroke="white", stroke_width=0.4)
        page.text(x, y + 1.4, f"*{name}*", 3.9, "middle", INK if name == "KEEP" else "white")
        page.text(x + 10.5, y - 3.4, first, BODY)
        page.text(x + 10.5, y + 1.1, second, BODY)
        page.text(x + 10.5, y + 5.8, menu, SMALL, fill=FAINT)
    for i, (task, how) in enumerate(TIPS):
        y = top + 75.5 + 6.4 * i
        if i % 2 == 0:
            page.rect(LEFT + 4, y, WIDTH - 8, 6.4, rx=2, fill="#f8f2e3")
        page.text(LEFT + 7, y + 4.5, f"*{task}*", 4, fill=NAVY)
        page.text(LEFT + 41, y + 4.5, how, BODY)


def drawing(root: Path) -> Drawing:
    page = Drawing("Farkle Box: rules and controls", A4, "mm")
    page.rect(LEFT, TOP, WIDTH, 2 * HALF, rx=6, fill="none", stroke=FAINT, stroke_width=0.25)
    fold = TOP + HALF
    page.line(LEFT, fold, LEFT + WIDTH, fold, stroke=FAINT, stroke_width=0.2, stroke_dasharray="1 2")
    _rules(page)
    _controls(page, root)
    return page


def make(root: Path) -> None:
    page = drawing(root)
    page.save(root / "print" / "card.svg")
    save_pdf([page], root / "print" / "card.pdf")
