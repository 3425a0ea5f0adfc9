"""Names with their scores, as large as their number allows."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from ...locale import phrase
from .canvas import BODY_TOP, FOOTER_TOP, RIGHT, Canvas
from .font import BODY, SMALL, Font

CROWN = Image.frombytes("1", (7, 6), bytes((0x92, 0x92, 0xBA, 0xFE, 0xFE, 0xFE)))
CUP = Image.frombytes("1", (7, 7), bytes((0xFE, 0xBA, 0x7C, 0x38, 0x10, 0x10, 0x7C)))
# Translators: Read after the name of a player who won the last game.
CHAMPION = phrase.spoken("champion")
# Translators: Read after the name of a player who has the highest score.
LEADS = phrase.spoken("leads")
MARK_WIDTH = 9
"""A crown or a cup, with the space before it."""
_NAME_LEFT = 9
_GAP = 3
_ROOM = RIGHT + 1 - _NAME_LEFT - _GAP


class ScoreRow(NamedTuple):
    """`news` holds wordings of the player's last turn, longest first.

    A `leader` has a crown before their name, and a `champion` a cup after it.
    """

    name: str
    score: int
    leader: bool = False
    news: tuple[str, ...] = ()
    champion: bool = False


def draw_scores(canvas: Canvas, rows: Sequence[ScoreRow], height: int = FOOTER_TOP - BODY_TOP) -> None:
    """Share the top `height` rows of the body between `rows`, all in the largest print in which they fit."""
    pitch, top = min(height // max(len(rows), 1), 20), BODY_TOP
    if len(rows) == 1 and height >= 2 * 19:
        canvas.text(RIGHT, BODY_TOP + 31, canvas.first_that_fits(rows[0].news, BODY, RIGHT), BODY, "right")
        rows, top = [rows[0]._replace(news=())], BODY_TOP + (2 if rows[0].news else 9)
    size = next(size for size in canvas.print.score_sizes if size.pitch <= pitch)
    baseline, sizes = top + size.baseline, [*size.fonts, (BODY, BODY), (SMALL, BODY)]

    def fits(fonts: tuple[Font, Font]) -> bool:
        return all(
            canvas.fits(row.name, fonts[0], _room(row) - fonts[1].width(str(row.score))) for row in rows
        )

    name_font, score_font = next(filter(fits, sizes), sizes[-1])
    for index, row in enumerate(rows):
        _draw_row(canvas, row, baseline + index * pitch, name_font, score_font, is_tight=pitch < 9)


def _room(row: ScoreRow) -> int:
    return _ROOM - MARK_WIDTH * row.champion


def _draw_row(
    canvas: Canvas, row: ScoreRow, baseline: int, name_font: Font, score_font: Font, is_tight: bool
) -> None:
    def is_too_tall(text: str, font: Font) -> bool:
        """With five rows, an accent would touch the line above."""
        return is_tight and font.render(canvas.language.say(text)).rise > 6

    name_font = SMALL if is_too_tall(row.name, name_font) else name_font
    score_width = canvas.text(RIGHT, baseline, str(row.score), score_font, "right")
    name_width = canvas.text(_NAME_LEFT, baseline, row.name, name_font, room=_room(row) - score_width)
    room = _room(row) - score_width - name_width
    if row.champion:
        canvas.stamp(CUP, _NAME_LEFT + name_width + 2, baseline - 6)
        canvas.describe(_NAME_LEFT + 1, baseline, CHAMPION)
    if row.leader:
        canvas.stamp(CROWN, 0, baseline - (5 if score_font is BODY else 7))
        canvas.describe(_NAME_LEFT + 1, baseline, LEADS)
    for font in (BODY, SMALL):
        if news := canvas.first_that_fits(row.news, font, room - 2 * _GAP):
            canvas.text(
                RIGHT - score_width - 2 * _GAP,
                baseline,
                news,
                SMALL if is_too_tall(news, font) else font,
                "right",
            )
            break
