"""The series and the highlights in words. Of several wordings, the longest comes first."""

from collections.abc import Sequence

from ...model.highlights import Feat, Highlight

_AFTER_A_BANK = {
    Feat.BEST_TURN: "{name}: record turn, {figure}!",
    Feat.MOST_PIGGYBACKS: "{name}: a record {figure} piggybacks in a row!",
    Feat.COMEBACK: "{name} leads, from {figure} behind!",
    Feat.LEAD: "{name} takes the lead",
}

BESIDE_THE_WINNER = {
    Feat.FIRST_WIN: ("first", "win"),
    Feat.FASTEST_SOLO: ("record", "time"),
    Feat.BEST_OF_TEN: ("record", "score"),
    Feat.BEST_TURN: ("record", "turn"),
    Feat.MOST_PIGGYBACKS: ("record", "chain"),
    Feat.COMEBACK: ("from", "behind"),
}
"""The two lines of a note in the header."""


def highlight_in_words(highlight: Highlight, name: str) -> str:
    return _AFTER_A_BANK[highlight.feat].format(name=name, figure=highlight.figure)


def series_in_words(names: Sequence[str], wins: Sequence[int]) -> tuple[str, ...]:
    """Set the leader against the runner-up. There are no words before a table's first win."""
    if not any(wins):
        return ()
    most, next_most = sorted(wins, reverse=True)[:2]
    first, *level = (name for name, count in zip(names, wins, strict=True) if count == most)
    if not level:
        return (f"{first} leads {most} to {next_most}", f"{first} {most}-{next_most}")
    if len(level) == len(names) - 1:
        return (f"Series tied {most} to {most}",)
    pair = (f"{first} and {level[0]} tie {most} to {most}",) if len(level) == 1 else ()
    return (*pair, f"Lead shared, {most} to {most}")
