"""Lines of text in the body: four of them, or three in large print."""

from collections.abc import Sequence

from PIL import Image

from ...locale import phrase
from ...locale.phrase import Phrase
from .canvas import BODY_TOP, CENTRE, RIGHT, WIDTH, Canvas, at_most, wrap
from .font import BODY, SMALL, Font

_GLOBE = Image.frombytes("1", (9, 9), bytes.fromhex("3e00 5500 9480 ff80 9480 ff80 9480 5500 3e00"))


def row_baseline(row: int) -> int:
    """Return the baseline of one of the four rows of ordinary print."""
    return BODY_TOP + 7 + 10 * row


def draw_row(
    canvas: Canvas,
    row: int,
    label: str,
    value: str = "",
    tick: str | None = None,
    marked: bool = False,
    globe: bool = False,
) -> None:
    """Draw a label with its value. `tick` stands before it, and an empty `tick` is an empty box.

    A `globe` at the right shows the way to the languages, to someone who cannot read the label.
    """
    top, height, fonts = BODY_TOP + canvas.print.row_pitch * row, canvas.print.row_height, canvas.print.row
    baseline, lit = top + height - 2, not marked
    if marked:
        canvas.plate(0, top, WIDTH, height)
    if tick:
        canvas.text(9, baseline, tick, BODY, "centre", lit=lit)
    elif tick is not None:
        canvas.fill(6, baseline - 6, 7, 7, lit)
        canvas.fill(7, baseline - 5, 5, 5, not lit)
    x = 3 if tick is None else 18
    right = RIGHT - 3
    if globe:
        canvas.stamp(_GLOBE, right - 8, top + (height - 9) // 2, lit)
        right -= 12
    room = right + 1 - x
    font = fonts[0]
    if value:
        # The label keeps its size for as long as it can, and the value is then as large as there is room for.
        pairs = ((font, font), (font, BODY), (font, SMALL), (BODY, BODY))
        value_font = next(
            (
                second
                for first, second in pairs
                if canvas.width(label, first) + canvas.width(value, second) <= room - 4
            ),
            SMALL,
        )
        # Of the two, a name is the one that can be shortened.
        most = room - canvas.width(label, SMALL) - 4 if value in canvas.names else room
        room -= canvas.text(right, baseline, value, value_font, "right", room=most, lit=lit) + 4
    if font.capitals and not canvas.fits(label, font, room):
        baseline -= 1  # Small letters have tails.
    canvas.text(x, baseline, label, fonts, room=room, lit=lit)


def draw_rows(canvas: Canvas, rows: Sequence[tuple[str, str]]) -> None:
    for row, (label, value) in enumerate(rows):
        draw_row(canvas, row, label, value)


def draw_paragraphs(canvas: Canvas, *texts: str) -> None:
    """Fill the middle of the body with up to four lines, or five small ones."""
    font, lines = BODY, _wrapped(canvas, texts, BODY)
    if len(lines) > 4:
        font, lines = SMALL, at_most(5, _wrapped(canvas, texts, SMALL))
    top, pitch = (row_baseline(0) + 5 * (4 - len(lines)), 10) if len(lines) <= 4 else (BODY_TOP + 6, 8)
    for index, line in enumerate(lines):
        canvas.text(CENTRE, top + pitch * index, line, (font, SMALL), "centre")


def _wrapped(canvas: Canvas, texts: Sequence[str], font: Font) -> list[str]:
    """Only a paragraph is wrapped. Anything else, such as a network's name, stays on one line."""
    lines = []
    for text in texts:
        is_paragraph = isinstance(text, Phrase) and text.context == phrase.paragraph.name
        lines += wrap(canvas.language.say(text), font, WIDTH) if is_paragraph else [text]
    return lines
