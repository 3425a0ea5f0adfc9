"""The one-page card of rules and controls, in each language.

Its points come from the code that plays the game, and its screens from the game's own pictures.
"""

from itertools import groupby
from pathlib import Path

from PIL import Image

from farklebox.locale import phrase
from farklebox.locale.language import CODES, ENGLISH, Language, language
from farklebox.rules import keeps
from hardware.generate.card_words import (
    CAPTIONS,
    CONTROLS,
    CONTROLS_BANNER,
    FOOTNOTES,
    PLAY,
    RULES,
    RULES_BANNER,
    SCORING,
    TIPS,
    TITLE,
)
from hardware.generate.palette import BUTTONS, CREAM, FAINT, INK, NAVY
from hardware.generate.svg import A4, Drawing, save_pdf
from hardware.generate.targets import CARD_SCREENS, card_file, card_screen
from hardware.generate.typesetting import LEADING, fitted

LEFT, WIDTH, TOP, HALF = 14, 182, 18.5, 130
BODY, SMALL = 3.7, 3.3
PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


class Card(Drawing):
    def __init__(self, language: Language) -> None:
        super().__init__(language.say(TITLE), A4, "mm")
        self.language = language

    def words(
        self,
        x: float,
        middle: float,
        text: str,
        size: float,
        room: tuple[float, float],
        anchor: str = "start",
        fill: str = INK,
    ) -> None:
        """Say a phrase within `room`, which is a width, and a height that is 0 for a single line."""
        lines, size = fitted(self.language.say(text), size, *room)
        for index, line in enumerate(lines):
            self.text(
                x, middle + size * (0.35 + LEADING * (index - (len(lines) - 1) / 2)), line, size, anchor, fill
            )


def _bold(text: str) -> str:
    return phrase.layout("*{text}*", text=text)


def points(dice: str) -> int:
    faces = tuple(map(int, dice))
    return next(keep.points for keep in keeps(faces, RULES) if keep.dice == faces)


def _die(page: Drawing, x: float, y: float, size: float, face: int) -> None:
    page.rect(x, y, size, size, rx=size / 5, fill="white", stroke=NAVY, stroke_width=0.35)
    for row, column in (divmod(int(pip), 3) for pip in PIPS[face]):
        page.circle(
            x + size * (0.26 + 0.24 * column), y + size * (0.26 + 0.24 * row), size * 0.095, fill=NAVY
        )


def _banner(page: Card, top: float, title: str, words: str) -> None:
    page.rect(LEFT + 4, top + 4, WIDTH - 8, 15, rx=4, fill=NAVY)
    page.words(LEFT + 10, top + 11.5, _bold(title), 8.2, (52, 0), fill=CREAM)
    page.words(LEFT + WIDTH - 10, top + 11.5, words, 4, (105, 10), "end", CREAM)


def _rules(page: Card) -> None:
    _banner(page, TOP, *RULES_BANNER)
    width, heights = 73, (10.4, 10.4, 10.4, 10.4, 14, 10.4)
    # The rules share one size, which is that of the tightest.
    size = min(
        fitted(page.language.say(rule), BODY, width, height)[1]
        for (_, rule), height in zip(PLAY, heights, strict=True)
    )
    y = TOP + 25.5
    for (title, rule), height in zip(PLAY, heights, strict=True):
        page.words(LEFT + 7, y, _bold(title), 4.2, (width, 0), fill=NAVY)
        page.words(LEFT + 7, y + 2.2 + height / 2, rule, size, (width, height))
        y += height + 6.6
    left, right = LEFT + 85, LEFT + WIDTH - 4
    for i, (dice, name) in enumerate(SCORING):
        y = TOP + 23 + 8.5 * i
        if i % 2 == 0:
            page.rect(left, y, right - left, 8.5, rx=2, fill="#f8f2e3")
        for j, face in enumerate(dice):
            _die(page, left + 2 + 6.9 * j, y + 1.25, 6, int(face))
        page.words(right - 17, y + 4.25, name, BODY, (right - left - 20 - 6.9 * len(dice), 8), "end")
        page.text(right - 2, y + 5.9, f"*{points(dice)}*", 4.8, "end", NAVY)
    for i, footnote in enumerate(FOOTNOTES):
        page.words(right - 2, TOP + 120 + 6 * i, footnote, SMALL, (right - left - 2, 6), "end", FAINT)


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


def _controls(page: Card, root: Path) -> None:
    top = TOP + HALF
    _banner(page, top, *CONTROLS_BANNER)
    for i, name in enumerate(CARD_SCREENS):
        x = A4[0] / 2 + 44 * (i - 1.5)
        _screen(page, x - 19.2, top + 23.2, 38.4, root / card_screen(page.language.code, name))
        page.words(x, top + 49.3, CAPTIONS[name], 3.1, (42, 10), "middle")
    for i, (button, (name, in_a_game, in_a_menu)) in enumerate(CONTROLS.items()):
        x, y = LEFT + 13.5 + 58.5 * i, top + 64.5
        page.circle(x, y, 8.5, fill=BUTTONS[button])
        page.circle(x, y, 7, fill="none", stroke="white", stroke_width=0.4)
        page.words(x, y, _bold(name), 3.9, (13.4, 0), "middle", INK if button == "KEEP" else "white")
        page.words(x + 10.5, y - 2.8, in_a_game, BODY, (38, 10.8))
        page.words(x + 10.5, y + 4.8, in_a_menu, SMALL, (38, 0), fill=FAINT)
    for i, (task, how) in enumerate(TIPS):
        y = top + 75.5 + 6.4 * i
        if i % 2 == 0:
            page.rect(LEFT + 4, y, WIDTH - 8, 6.4, rx=2, fill="#f8f2e3")
        page.words(LEFT + 7, y + 3.2, _bold(task), 4, (32.5, 6.4), fill=NAVY)
        page.words(LEFT + 41, y + 3.2, how, BODY, (WIDTH - 47, 6.4))


def drawing(root: Path, language: Language = ENGLISH) -> Drawing:
    page = Card(language)
    page.rect(LEFT, TOP, WIDTH, 2 * HALF, rx=6, fill="none", stroke=FAINT, stroke_width=0.25)
    fold = TOP + HALF
    page.line(LEFT, fold, LEFT + WIDTH, fold, stroke=FAINT, stroke_width=0.2, stroke_dasharray="1 2")
    _rules(page)
    _controls(page, root)
    return page


def make(root: Path) -> None:
    for code in CODES:
        page = drawing(root, language(code))
        page.save(root / card_file(code, "svg"))
        save_pdf([page], root / card_file(code, "pdf"))
