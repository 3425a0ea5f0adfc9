"""The series and the highlights in words. Of several wordings, the longest comes first."""

from collections.abc import Sequence

from ...locale import phrase
from ...model.highlights import Feat, Highlight

BESIDE_THE_WINNER = {
    Feat.FIRST_WIN: phrase.note("first\nwin"),
    # Translators: The fewest turns that a game alone has taken.
    Feat.FASTEST_SOLO: phrase.note("record\ntime"),
    Feat.BEST_OF_TEN: phrase.note("record\nscore"),
    Feat.BEST_TURN: phrase.note("record\nturn"),
    # Translators: The most piggybacks in a row.
    Feat.MOST_PIGGYBACKS: phrase.note("record\nchain"),
    # Translators: The winner was far behind.
    Feat.COMEBACK: phrase.note("from\nbehind"),
}


def highlight_in_words(highlight: Highlight, name: str) -> str:
    """Say what a bank has achieved."""
    figure = highlight.figure
    match highlight.feat:
        case Feat.BEST_TURN:
            return phrase.banner("{name}: record turn, {points}!", name=name, points=figure)
        case Feat.MOST_PIGGYBACKS:
            return phrase.banner(
                "{name}: a record {count} piggyback in a row!",
                "{name}: a record {count} piggybacks in a row!",
                name=name,
                count=figure,
            )
        case Feat.COMEBACK:
            return phrase.banner("{name} leads, from {points} behind!", name=name, points=figure)
    return phrase.banner("{name} takes the lead", name=name)


def series_in_words(names: Sequence[str], wins: Sequence[int]) -> tuple[str, ...]:
    """Set the leader against the runner-up. There are no words before a table's first win."""
    if not any(wins):
        return ()
    most, next_most = sorted(wins, reverse=True)[:2]
    first, *level = (name for name, count in zip(names, wins, strict=True) if count == most)
    if not level:
        # Translators: Games won by the same players, as in "Ann leads 3 to 1".
        leads = phrase.line("{name} leads {wins} to {others}", name=first, wins=most, others=next_most)
        return (leads, phrase.layout("{name} {wins}-{others}", name=first, wins=most, others=next_most))
    if len(level) == len(names) - 1:
        return (phrase.line("Series tied {wins} to {wins}", wins=most),)
    pair = phrase.line("{name} and {other} tie {wins} to {wins}", name=first, other=level[0], wins=most)
    shared = phrase.line("Lead shared, {wins} to {wins}", wins=most)
    return (pair, shared) if len(level) == 1 else (shared,)
