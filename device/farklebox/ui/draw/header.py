"""Rows 0 to 15: a screen's header, or a banner in its place."""

from collections.abc import Sequence
from typing import NamedTuple

from ...locale import phrase
from .canvas import BODY_TOP, CENTRE, FOOTER_TOP, RIGHT, WIDTH, Canvas, at_most, wrap
from .font import BODY, BOLD, SMALL, Font
from .scores import CHAMPION, CROWN, CUP, LEADS, MARK_WIDTH

_BANNER_ROOM = WIDTH - 4
_LEAST_TITLE = 47
_LONG_NAME = "W" * 8
"""A name that is wider than this gives way to the gap."""
_LEAST_FIGURE = 16
"""A gap stands well clear of a short score, or "need 500" and "0" would read as 5000."""


class Gap(NamedTuple):
    """How far a player is from something: a `label` such as "need", the `points`, and a `tag` over them.

    `brief` stands in where there is no label, or a long name leaves no room.
    """

    label: str
    points: int
    tag: str = ""
    brief: str = ""


class _Chip(NamedTuple):
    """A gap as it is drawn: small `lines`, and beside them a `figure` in a larger `font`."""

    lines: Sequence[str]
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
    note: str = ""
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
    chips, note = (_chips(canvas, header.gap), []) if header.gap else ([], canvas.lines(header.note))
    note = _two_at_most(note)
    between = chips[-1].width + 2 if chips else _width(note)
    spare = right - left + 1 - between - MARK_WIDTH * (header.crown + header.cup)
    both = phrase.joined("", (header.title, header.figure))
    font = next((each for each in fonts if canvas.width(both, each) + 5 <= spare), fonts[-1])
    if header.figure:
        room = spare - min(canvas.width(header.title, SMALL), _LEAST_TITLE) - 3
        taken = canvas.text(right, baseline, header.figure, (font, BOLD, BODY), "right", room=room, lit=lit)
        taken = max(taken, _LEAST_FIGURE * bool(chips)) + 3
        right, spare = right - taken, spare - taken
    if chips:
        # At the start of a turn the name matters most. After that the gap does.
        name_font = fonts[-1] if header.pointer else BODY
        most = spare + between - 2 - min(canvas.width(header.title, name_font), name_font.width(_LONG_NAME))
        chip = next((each for each in chips if each.width <= most), chips[-1])
        spare += between - 2 - chip.width
        _draw_chip(canvas, chip, right)
    _draw_lines(canvas, note, right, lit)
    left += canvas.text(
        left, baseline, header.title, (font, *fonts[1:], BOLD, BODY, SMALL), room=spare, lit=lit
    )
    if header.cup:
        canvas.picture(CUP, left + 2, baseline - 7, CHAMPION)
        left += MARK_WIDTH
    if header.crown:
        canvas.picture(CROWN, left + 2, baseline - 7, LEADS)


def _width(lines: Sequence[str]) -> int:
    return max((SMALL.width(line) + 3 for line in lines), default=0)


def _draw_lines(canvas: Canvas, lines: Sequence[str], right: int, lit: bool) -> None:
    baselines: tuple[int, ...] = (10,)
    if len(lines) == 2:
        # A tail in the first line makes way for an accent in the second.
        first, second = map(SMALL.render, lines)
        baselines = (6 - (first.mask.height > first.rise + 1 and second.rise > 5), 13)
    for baseline, line in zip(baselines, lines, strict=False):
        canvas.text(right, baseline, line, SMALL, "right", lit=lit)


def _chips(canvas: Canvas, gap: Gap) -> list[_Chip]:
    """List the ways to draw a gap, widest first."""
    label, points = canvas.lines(gap.label), str(gap.points)
    brief = _Chip(canvas.lines(gap.brief) or (*label[:1], points))
    if not label:
        return [brief]
    first, *rest = words = _two_at_most(canvas.lines(gap.tag) + label)
    small = _Chip((first, " ".join((*rest, points))))
    return [_Chip(words, points, canvas.print.name[0]), _Chip(words, points, BODY), small, brief]


def _two_at_most(lines: list[str]) -> list[str]:
    """A tag such as "UNSAVED" takes the place of a first line."""
    return lines[:1] + lines[1:][-1:]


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
    if font := next((each for each in canvas.print.banner if canvas.width(text, each) <= _BANNER_ROOM), None):
        canvas.text(CENTRE, _middle(font), text, font, "centre", lit=False)
        return
    for spelt in canvas.spellings(text):
        if len(lines := wrap(spelt, SMALL, _BANNER_ROOM)) <= 2:
            break
    for baseline, line in zip((6, 14) if len(lines) > 1 else (10,), at_most(2, lines), strict=True):
        canvas.text(CENTRE, baseline, line, SMALL, "centre", room=_BANNER_ROOM, lit=False)


def draw_warning(canvas: Canvas, text: str) -> None:
    """Draw a banner that must be read. In large print, or if it is long, it takes the body too."""
    said, size = canvas.language.say(text), canvas.print
    if size.warns_over_the_body or len(wrap(said, SMALL, _BANNER_ROOM)) > 2:
        for font, pitch in ((size.row[0], size.row_pitch), (BODY, 10)):
            lines = wrap(said, font, _BANNER_ROOM)
            height = pitch * len(lines) + 3
            if len(lines) > 1 and height < FOOTER_TOP and max(map(font.width, lines)) <= _BANNER_ROOM:
                canvas.clear_top(FOOTER_TOP)
                canvas.plate(0, 0, WIDTH, height)
                for row, line in enumerate(lines, start=1):
                    canvas.text(CENTRE, pitch * row, line, font, "centre", lit=False)
                return
    draw_banner(canvas, text)


def _clear_plate(canvas: Canvas) -> None:
    canvas.clear_top(BODY_TOP)
    canvas.plate(0, 0, WIDTH, BODY_TOP)
