"""The figures behind the family's records."""

from collections.abc import Iterable
from dataclasses import replace

from ..rules.players import name_key
from .frozen import Frozen
from .roster import Roster

Faces = tuple[int, ...]
"""How often each of 1 to 6 came up."""

NO_FACES: Faces = (0,) * 6


class Figures(Frozen):
    """One player's figures, over one game or many. `chain` is the longest run of piggybacks they extended."""

    turns: int = 0
    farkles: int = 0
    best_turn: int = 0
    chain: int = 0
    faces: Faces = NO_FACES

    @property
    def farkle_rate(self) -> float:
        return self.farkles / self.turns if self.turns else 0.0


class Career(Frozen):
    """All the games of one person, or of one computer at one `level`, under the name that they have now.

    `games` counts finished games. Of those, `solo_games` were played alone and so are never among the `wins`.
    `fewest_turns` is the fewest in which a solo game rose by 10,000 or more, or else 0. `best_of_ten` is
    the best solo score under the `ten` preset, less any head start, or 0.
    """

    identity: str
    name: str
    level: str | None
    games: int
    wins: int
    figures: Figures
    solo_games: int = 0
    fewest_turns: int = 0
    best_of_ten: int = 0

    @property
    def computer(self) -> bool:
        return self.level is not None


class Statistics(Frozen):
    careers: tuple[Career, ...] = ()

    @staticmethod
    def ranked(careers: Iterable[Career]) -> "Statistics":
        """Put the most wins first."""

        def rank(career: Career) -> tuple[int, int, str, str]:
            return -career.wins, -career.games, name_key(career.name), career.level or ""

        return Statistics(tuple(sorted(careers, key=rank)))

    def listed(self, roster: Roster) -> list[Career]:
        """Give the careers the names of the seat list, and leave out whoever has been removed from it."""
        members = {member.identity: member for member in roster.members}
        return [
            replace(career, name=member.name) if member and member.name != career.name else career
            for career in self.careers
            if not ((member := members.get(career.identity)) and member.removed)
        ]

    def faces(self, computer: bool) -> Faces:
        counts = [career.figures.faces for career in self.careers if career.computer == computer]
        return tuple(map(sum, zip(NO_FACES, *counts, strict=True)))


class FamilyRecord(Frozen):
    title: str
    figure: int
    unit: str
    holders: tuple[str, ...]
