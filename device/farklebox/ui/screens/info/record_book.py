"""The family's records, the count of every face rolled, and each player's figures."""

from functools import partial

from ....model.statistics import Career, FamilyRecord
from ...draw.canvas import CENTRE, WIDTH, Canvas, wrap
from ...draw.charts import draw_faces
from ...draw.font import BODY, FIGURE, SMALL
from ...state import State
from ...widgets.pager import Page, Pager, row_pages, text_page
from .family_records import career_name, family_records


class RecordBook(Pager):
    def pages(self, state: State) -> list[Page]:
        if state.statistics is None:
            return [text_page("Records", "Reading")]
        if (statistics := state.statistics.statistics) is None:
            return [text_page("Records", "The saves", "cannot be read.")]
        roster = state.settings.roster
        pages = [
            Page(record.title, partial(_draw_record, record=record))
            for record in family_records(statistics, roster)
        ]
        for title, computer in (("Our dice", False), ("Box's dice", True)):
            if any(faces := statistics.faces(computer)):
                pages.append(Page(title, partial(draw_faces, faces=faces)))
        for career in statistics.listed(roster):
            pages += row_pages(career_name(career), _figures(career), state.print)
        return pages or [text_page("Records", "Play a game,", "and look again.")]


def _draw_record(canvas: Canvas, record: FamilyRecord) -> None:
    width = canvas.text(CENTRE, 31, str(record.figure), FIGURE, "centre")
    canvas.text(CENTRE + width // 2 + 4, 31, record.unit, SMALL)
    names = ", ".join(record.holders)
    if BODY.width(names) <= WIDTH:
        canvas.text(CENTRE, 49, names, canvas.print.strong, "centre")
        return
    lines = wrap(names, SMALL, WIDTH)
    if len(lines) > 2:
        lines = [f"{len(record.holders)} players", "share it"]
    for baseline, line in zip((43, 52), lines, strict=False):
        canvas.text(CENTRE, baseline, line, SMALL, "centre")


def _figures(career: Career) -> list[tuple[str, str]]:
    """A solo game cannot be won against anyone, so it is counted apart from the wins."""
    figures, against_others = career.figures, career.games - career.solo_games
    rows = [("Wins", f"{career.wins} of {against_others}")] if against_others else []
    if career.solo_games:
        solo = {
            "Solo games": career.solo_games,
            "Fewest turns": career.fewest_turns,
            "Best of ten": career.best_of_ten,
        }
        rows += [(label, str(figure)) for label, figure in solo.items() if figure]
    return [
        *rows,
        ("Best turn", str(figures.best_turn)),
        ("Piggyback chain", str(figures.chain)),
        ("Farkle rate", f"{figures.farkle_rate:.0%}"),
    ]
