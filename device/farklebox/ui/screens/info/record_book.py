"""The family's records, the count of every face rolled, and each player's figures."""

from functools import partial

from ....locale import phrase
from ....locale.figures import percentage
from ....model.statistics import Career, FamilyRecord
from ...draw.canvas import CENTRE, WIDTH, Canvas, wrap
from ...draw.charts import draw_faces
from ...draw.font import BODY, FIGURE, SMALL
from ...state import State
from ...widgets.common_words import READING, SAVES_UNREADABLE
from ...widgets.pager import Page, Pager, row_pages, text_page
from .family_records import career_name, family_records

# Translators: The best figures that the family has reached.
_TITLE = phrase.title("Records")


class RecordBook(Pager):
    def pages(self, state: State) -> list[Page]:
        if state.statistics is None:
            return [text_page(_TITLE, READING)]
        if (statistics := state.statistics.statistics) is None:
            return [text_page(_TITLE, SAVES_UNREADABLE)]
        roster = state.settings.roster
        pages = [
            Page(record.title, partial(_draw_record, record=record))
            for record in family_records(statistics, roster)
        ]
        # Translators: How often each face has come up: for the people, and for the computers.
        for title, computer in ((phrase.title("Our dice"), False), (phrase.title("Box's dice"), True)):
            if any(faces := statistics.faces(computer)):
                pages.append(Page(title, partial(draw_faces, faces=faces)))
        for career in statistics.listed(roster):
            pages += row_pages(career_name(career), _figures(career), state.print)
        return pages or [text_page(_TITLE, phrase.paragraph("Play a game,\nand look again."))]


def _draw_record(canvas: Canvas, record: FamilyRecord) -> None:
    width = canvas.text(CENTRE, 31, str(record.figure), FIGURE, "centre")
    canvas.text(CENTRE + width // 2 + 4, 31, record.unit, SMALL)
    names = phrase.joined(", ", record.holders)
    if len(record.holders) == 1 or canvas.width(names, BODY) <= WIDTH:
        canvas.text(CENTRE, 49, names, canvas.print.strong, "centre")
        return
    lines = wrap(canvas.language.say(names), SMALL, WIDTH)
    if len(lines) > 2:
        lines = canvas.lines(
            phrase.paragraph(
                "{count} player\nshares it", "{count} players\nshare it", count=len(record.holders)
            )
        )
    for baseline, line in zip((43, 52), lines, strict=False):
        canvas.text(CENTRE, baseline, line, SMALL, "centre")


def _figures(career: Career) -> list[tuple[str, str]]:
    """A solo game cannot be won against anyone, so it is counted apart from the wins."""
    figures, against_others = career.figures, career.games - career.solo_games
    wins = phrase.value("{number} of {total}", number=career.wins, total=against_others)
    rows: list[tuple[str, str]] = [(phrase.row("Wins"), wins)] if against_others else []
    if career.solo_games:
        solo = {
            phrase.row("Solo games"): career.solo_games,
            phrase.row("Fewest turns"): career.fewest_turns,
            phrase.row("Best of ten"): career.best_of_ten,
        }
        rows += [(label, str(figure)) for label, figure in solo.items() if figure]
    return [
        *rows,
        (phrase.row("Best turn"), str(figures.best_turn)),
        (phrase.row("Piggyback chain"), str(figures.chain)),
        (phrase.row("Farkle rate"), percentage(figures.farkle_rate)),
    ]
