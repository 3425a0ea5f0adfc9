"""The family's records, which the panel and the scoreboard both show."""

from collections.abc import Callable

from ....model.roster import Roster
from ....model.statistics import Career, FamilyRecord, Statistics

_RECORDS: dict[str, Callable[[Career], int]] = {
    "Most wins": lambda career: career.wins,
    "Most games": lambda career: career.games,
    "Best turn": lambda career: career.figures.best_turn,
    "Most piggybacks": lambda career: career.figures.chain,
    "Fastest solo": lambda career: -career.fewest_turns,
    "Best of ten": lambda career: career.best_of_ten,
}
"""The best figure is the highest, and 0 means that the player has none."""

_UNITS = {"Most piggybacks": "in a row", "Fastest solo": "turns", "Best of ten": "solo"}


def career_name(career: Career) -> str:
    return f"{career.name} ({career.level})" if career.level else career.name


def family_records(statistics: Statistics, roster: Roster) -> tuple[FamilyRecord, ...]:
    careers, records = statistics.listed(roster), []
    for title, figure in _RECORDS.items():
        if best := max(filter(None, map(figure, careers)), default=0):
            holders = tuple(career_name(career) for career in careers if figure(career) == best)
            records.append(FamilyRecord(title, abs(best), _UNITS.get(title, ""), holders))
    return tuple(records)
