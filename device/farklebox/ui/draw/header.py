"""Rows 0 to 15: a screen's header, or a banner in its place."""

from typing import NamedTuple

from .canvas import BODY_TOP, CENTRE, FOOTER_TOP, RIGHT, WIDTH, Canvas, wrap
from .font import BODY, BOLD, SMALL, Font
from .scores import CROWN, CUP, MARK_WIDTH

_BANNER_ROOM = WIDTH - 4
_LEAST_FIGURE = 16
"""A gap stands well clear of a short score, or "need 500" and "0" would read as 5000."""


class Gap(NamedTuple):
    """How far a player is from something, as in "need 450". It has up to two `words`.

    The two lines of `brief` stand in for it where it has no words, or a long name leaves no room.
    """

    words: tuple[str, ...]
    points: int
    brief: tuple[str, str]


class _Chip(NamedTuple):
    """A gap as it is drawn: small `lines`, and beside them a `figure` in a larger `font`."""

    lines: tuple[str, ...]
    figure: str = ""
    font: Font = SMALL

    @property
    def width(self) -> int:
        return _width(self.lines) + (self.font.width(self.figure) + 2 if self.figure else 0)


class Header(NamedTuple):
    """A title at the left, a large figure at the right, and before it two short lines of `note` or a `gap`.

    An `alert` is drawn dark on a lit plate. A `pointer` before the title says that it is this player's turn,
    a `cup` after it that they won the last game, and a `crown` that they lead.
    """

    title: str
    figure: str = ""
    note: tuple[str, ...] = ()
    alert: bool = False
    pointer: bool = False
    crown: bool = False
    gap: Gap | None = None
    cup: bool = False


def draw_header(canvas: Canvas, header: Header) -> None:
    lit, left, right = (False, 2, RIGHT - 2) if header.alert else (True, 0, RIGHT)
    baseline, fonts = canvas.print.header_baseline, canvas.print.heading
    if header.alert:
        _clear_plate(canvas)
    else:
        canvas.underline_header()
    if header.pointer:
        for column in range(5):
            canvas.fill(column, baseline - 9 + column, 1, 9 - 2 * column)
        left += 7
    chips, note = (_chips(header.gap, canvas.print.name[0]), ()) if header.gap else ([], header.note)
    between = chips[-1].width + 2 if chips else _width(note)
    spare = right - left + 1 - between - MARK_WIDTH * (header.crown + header.cup)
    font = next((each for each in fonts if each.width(header.title + header.figure) + 5 <= spare), fonts[-1])
    if header.figure:
        room = spare - SMALL.width(header.title) - 3
        taken = canvas.text(right, baseline, header.figure, (font, BOLD, BODY), "right", room=room, lit=lit)
        taken = max(taken, _LEAST_FIGURE * bool(chips)) + 3
        right, spare = right - taken, spare - taken
    if chips:
        # At the start of a turn the name matters most. After that the gap does.
        most = spare + between - 2 - (fonts[-1] if header.pointer else BODY).width(header.title)
        chip = next((each for each in chips if each.width <= most), chips[-1])
        spare += between - 2 - chip.width
        _draw_chip(canvas, chip, right)
    _draw_lines(canvas, note, right, lit)
    left += canvas.text(
        left, baseline, header.title, (font, *fonts[1:], BOLD, BODY, SMALL), room=spare, lit=lit
    )
    if header.cup:
        canvas.picture(CUP, left + 2, baseline - 7, "champion")
        left += MARK_WIDTH
    if header.crown:
        canvas.picture(CROWN, left + 2, baseline - 7, "leads")


def _width(lines: tuple[str, ...]) -> int:
    return max((SMALL.width(line) + 3 for line in lines), default=0)


def _draw_lines(canvas: Canvas, lines: tuple[str, ...], right: int, lit: bool) -> None:
    for baseline, line in zip((6, 13) if len(lines) == 2 else (10,), lines, strict=False):
        canvas.text(right, baseline, line, SMALL, "right", lit=lit)


def _chips(gap: Gap, font: Font) -> list[_Chip]:
    """List the ways to draw a gap, widest first."""
    if not gap.words:
        return [_Chip(gap.brief)]
    first, *rest = gap.words
    points = str(gap.points)
    small = _Chip((first, " ".join((*rest, points))))
    return [_Chip(gap.words, points, font), _Chip(gap.words, points, BODY), small, _Chip(gap.brief)]


def _draw_chip(canvas: Canvas, chip: _Chip, right: int) -> None:
    """A gap stands on a lit plate, so that nobody takes it for the score."""
    canvas.plate(right + 1 - chip.width, 0, chip.width, BODY_TOP)
    right -= 1
    if chip.figure:
        right -= canvas.text(right, _middle(chip.font), chip.figure, chip.font, "right", lit=False) + 2
    _draw_lines(canvas, chip.lines, right, lit=False)


def _middle(font: Font) -> int:
    """Return the baseline that puts a line in the middle of the header. Small letters need room for tails."""
    return 13 if font.capitals else 11


def draw_banner(canvas: Canvas, text: str) -> None:
    """Draw a message in place of the header, as large as it can be."""
    _clear_plate(canvas)
    if font := next((each for each in canvas.print.banner if each.width(text) <= _BANNER_ROOM), None):
        canvas.text(CENTRE, _middle(font), text, font, "centre", lit=False)
        return
    first, *rest = wrap(text, SMALL, _BANNER_ROOM)
    for baseline, line in ((6, first), (14, " ".join(rest))) if rest else ((10, first),):
        canvas.text(CENTRE, baseline, line, SMALL, "centre", room=_BANNER_ROOM, lit=False)


def draw_warning(canvas: Canvas, text: str) -> None:
    """Draw a banner that must be read. Where its print needs more lines, it takes the body too."""
    font, pitch = canvas.print.row[0], canvas.print.row_pitch
    lines = wrap(text, font, _BANNER_ROOM)
    if len(lines) == 1 or pitch * len(lines) + 3 > canvas.print.warning_height:
        draw_banner(canvas, text)
        return
    canvas.clear_top(FOOTER_TOP)
    canvas.plate(0, 0, WIDTH, pitch * len(lines) + 3)
    for row, line in enumerate(lines, start=1):
        canvas.text(CENTRE, pitch * row, line, font, "centre", room=_BANNER_ROOM, lit=False)


def _clear_plate(canvas: Canvas) -> None:
    canvas.clear_top(BODY_TOP)
    canvas.plate(0, 0, WIDTH, BODY_TOP)
