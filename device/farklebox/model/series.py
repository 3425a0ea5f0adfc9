"""How one table stands over all the games that exactly its players have finished."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import NamedTuple

from .frozen import Frozen
from .summary import Rival, Summary

Table = frozenset[Rival]
"""Those who were present at a game's end, in any order."""


class Standing(NamedTuple):
    """A series by seat. The `champions` won its last game."""

    wins: tuple[int, ...]
    champions: tuple[int, ...]


class Series(Frozen):
    """A shared win counts for each of its winners. `played` is that of the game which the `champions` won."""

    wins: Mapping[Rival, int] = field(default_factory=dict)
    champions: frozenset[Rival] = frozenset()
    played: int = 0

    def plus(self, game: Summary) -> "Series":
        """Count one more game, which need not be the latest."""
        winners = frozenset(seat.rival for seat in game.seats if seat.won)
        wins = Counter(self.wins)
        wins.update(winners)
        if self.champions and game.played < self.played:
            return Series(wins, self.champions, self.played)
        return Series(wins, winners, game.played)

    def by_seat(self, rivals: Sequence[Rival]) -> Standing:
        return Standing(
            tuple(self.wins.get(rival, 0) for rival in rivals),
            tuple(seat for seat, rival in enumerate(rivals) if rival in self.champions),
        )
