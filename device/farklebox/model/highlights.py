"""The moments of a game that the box remarks on."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from itertools import chain, takewhile

from .frozen import Frozen
from .match import Match
from .past import Past
from .roster import Roster
from .statistics import Career
from .summary import Summary

_USUAL_TURN = 500
"""A game of rounds has no target, so its length is reckoned at this many points a round."""
_UNDER_WAY = 0.5
"""The lead goes to and fro at first. It is news once the new leader has this share of the game's length."""
_FAR_BEHIND, _LEAST_COMEBACK = 1 / 3, 2000
"""A comeback starts from this share of the game's length behind the leader, and from this many points."""


class Feat(StrEnum):
    """From the rarest to the commonest."""

    FIRST_WIN = auto()
    FASTEST_SOLO = auto()
    BEST_OF_TEN = auto()
    BEST_TURN = auto()
    MOST_PIGGYBACKS = auto()
    COMEBACK = auto()
    LEAD = auto()


class Highlight(Frozen):
    """`figure` is the new record, or how many points behind a comeback began."""

    feat: Feat
    seat: int
    figure: int = 0


def highlights(match: Match, past: Past | None, roster: Roster) -> tuple[Highlight, ...]:
    """List what the last move has achieved, the rarest first. `past` holds the other games, if known."""
    game, has_banked = match.game, match.has_just_banked
    found: list[Highlight] = []
    if past and game.over:
        found += _first_wins(match, past)
    if past and past.last_game and (game.over or has_banked):
        found += _records(match, past.statistics.listed(roster))
    if game.over and not game.won_by_all_alike:
        found += _comebacks(match)
    elif has_banked:
        found += _new_leader(match)
    return tuple(sorted(found, key=lambda each: list(Feat).index(each.feat)))


def _first_wins(match: Match, past: Past) -> Iterator[Highlight]:
    have_won = {career.identity for career in past.statistics.careers if career.wins}
    for seat in match.game.winners if len(match.game.order) > 1 else ():
        member = match.members[seat]
        if not (member.is_guest or member.player.computer or member.identity in have_won):
            yield Highlight(Feat.FIRST_WIN, seat)


def _records(match: Match, careers: Sequence[Career]) -> Iterator[Highlight]:
    """A record falls only if somebody held it, and only to a better figure than this game has had."""
    if match.has_just_banked:
        *before, turn = match.turns
        best = max((career.figures.best_turn for career in careers), default=0)
        if best and turn.banked > max([best, *(each.banked for each in before)]):
            yield Highlight(Feat.BEST_TURN, turn.seat, turn.banked)
        longest = max((career.figures.chain for career in careers), default=0)
        if longest and turn.chain > max([longest, *(each.chain for each in before)]):
            yield Highlight(Feat.MOST_PIGGYBACKS, turn.seat, turn.chain)
    if match.game.over:
        game = Summary.of(match)
        if 0 < game.solo_turns < min(filter(None, (career.fewest_turns for career in careers)), default=0):
            yield Highlight(Feat.FASTEST_SOLO, 0, game.solo_turns)
        if 0 < max((career.best_of_ten for career in careers), default=0) < game.score_of_ten:
            yield Highlight(Feat.BEST_OF_TEN, 0, game.score_of_ten)


def _new_leader(match: Match) -> Iterator[Highlight]:
    seat = match.turns[-1].seat
    leads = _leads(match, seat)
    if next(leads, 0) <= 0:
        return
    # Drawing level and then going ahead again takes the lead from nobody.
    if (behind := -min(takewhile(lambda lead: lead <= 0, leads), default=0)) == 0:
        return
    # The news of the final round says who leads.
    is_announced = match.last is not None and match.game.final_round > match.last.before.final_round
    if _is_far(behind, match):
        yield Highlight(Feat.COMEBACK, seat, behind)
    elif match.turns[-1].score >= _UNDER_WAY * _length(match) and not is_announced:
        yield Highlight(Feat.LEAD, seat)


def _comebacks(match: Match) -> Iterator[Highlight]:
    for seat in match.game.winners:
        if _is_far(behind := -min(_leads(match, seat), default=0), match):
            yield Highlight(Feat.COMEBACK, seat, behind)


def _leads(match: Match, seat: int) -> Iterator[int]:
    """Yield a seat's lead over the best of the others, going back from the latest turn to the start.

    Whoever has left, or had yet to come, does not count.
    """
    start = tuple(player.head_start for player in match.record.players)
    for scores in chain((turn.scores for turn in reversed(match.turns)), [start]):
        others = [scores[other] for other in match.game.order if other != seat and other < len(scores)]
        if others and seat < len(scores):
            yield scores[seat] - max(others)


def _is_far(behind: int, match: Match) -> bool:
    return behind >= max(_FAR_BEHIND * _length(match), _LEAST_COMEBACK)


def _length(match: Match) -> int:
    rules = match.game.rules
    return _USUAL_TURN * rules.rounds or rules.target
