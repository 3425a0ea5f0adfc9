"""How a game stands or ended, without its moves. The records and the series are added up from this."""

from typing import NamedTuple

from ..rules.players import Player
from ..rules.record import Record
from ..rules.ruleset import PRESETS
from .match import Match
from .roster import Member
from .statistics import Figures

Rival = tuple[str, str | None]
"""An identity, with a computer's level. In the records and the series, another level is another player."""


class Seat(NamedTuple):
    """How one player did. `place` counts clockwise among those still present, and is None if they left."""

    person: str
    name: str
    level: str | None
    place: int | None
    score: int
    won: bool
    figures: Figures

    @property
    def rival(self) -> Rival:
        return self.person, self.level

    @property
    def is_guest(self) -> bool:
        return Member(self.person, Player("A")).is_guest


class Summary(NamedTuple):
    """`played` is higher for a later game. `setup` has a finished solo game's rules and head start."""

    seats: tuple[Seat, ...]
    over: bool
    played: int = 0
    setup: Record | None = None

    @staticmethod
    def of(match: Match, played: int = 0) -> "Summary":
        game, places = match.game, {seat: place for place, seat in enumerate(match.game.order)}
        seats = tuple(
            Seat(person, each.name, each.computer, places.get(seat), score, seat in game.winners, figures)
            for seat, (person, each, score, figures) in enumerate(
                zip(match.people, game.players, game.scores, match.figures, strict=True)
            )
        )
        return Summary(seats, game.over, played, match.record)

    @property
    def present(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.place is not None]

    @property
    def is_solo(self) -> bool:
        return self.over and len(self.seats) == 1

    @property
    def solo_turns(self) -> int:
        """What this game offers for a career's `fewest_turns`, or 0."""
        if not (self.is_solo and self.setup):
            return 0
        rules, seat = self.setup.rules, self.seats[0]
        is_long_enough = rules.target - self.setup.players[0].head_start >= PRESETS["sheet"].target
        return seat.figures.turns if is_long_enough and not rules.rounds and seat.score >= rules.target else 0

    @property
    def score_of_ten(self) -> int:
        """What this game offers for a career's `best_of_ten`, or 0."""
        if not (self.is_solo and self.setup and self.setup.rules == PRESETS["ten"]):
            return 0
        return self.seats[0].score - self.setup.players[0].head_start
