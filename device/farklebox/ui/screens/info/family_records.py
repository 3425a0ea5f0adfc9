"""The family's records, which the panel and the scoreboard both show."""

from collections.abc import Callable
from typing import NamedTuple

from ....locale import phrase
from ....model.roster import Roster
from ....model.statistics import Career, FamilyRecord, Statistics
from ...widgets.rule_words import LEVEL_NAMES


class _Record(NamedTuple):
    """The best `figure` is the highest, and 0 means that the player has none."""

    title: str
    figure: Callable[[Career], int]
    unit: Callable[[int], str] = lambda figure: ""


_RECORDS = (
    _Record(phrase.title("Most wins"), lambda career: career.wins),
    _Record(phrase.title("Most games"), lambda career: career.games),
    _Record(phrase.title("Best turn"), lambda career: career.figures.best_turn),
    _Record(
        phrase.title("Most piggybacks"),
        lambda career: career.figures.chain,
        # Translators: Each unit stands after a large figure: 9 letters.
        lambda _: phrase.note("in a row"),
    ),
    _Record(
        # Translators: The fewest turns in a game alone.
        phrase.title("Fastest solo"),
        lambda career: -career.fewest_turns,
        lambda figure: phrase.note("turn", "turns", count=figure),
    ),
    # Translators: The best score in ten rounds, played alone.
    _Record(phrase.title("Best of ten"), lambda career: career.best_of_ten, lambda _: phrase.note("solo")),
)


def career_name(career: Career) -> str:
    if not career.level:
        return career.name
    return phrase.layout("{name} ({level})", name=career.name, level=LEVEL_NAMES[career.level])


def family_records(statistics: Statistics, roster: Roster) -> tuple[FamilyRecord, ...]:
    careers, records = statistics.listed(roster), []
    for title, figure, unit in _RECORDS:
        if best := max(filter(None, map(figure, careers)), default=0):
            holders = tuple(career_name(career) for career in careers if figure(career) == best)
            records.append(FamilyRecord(title, abs(best), unit(abs(best)), holders))
    return tuple(records)
