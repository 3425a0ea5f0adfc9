"""What games add up to: the careers, each table's series, and the last result."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field
from operator import add

from .frozen import Frozen
from .match import Match
from .roster import Member
from .series import Series, Standing, Table
from .statistics import Career, Figures, Statistics
from .summary import Rival, Seat, Summary


class Past(Frozen):
    """`last_game` is None until a game has been finished."""

    statistics: Statistics = Statistics()
    series: Mapping[Table, Series] = field(default_factory=dict)
    last_game: Summary | None = None

    def plus(self, games: Iterable[Summary]) -> "Past":
        """Add games, in any order. One that a player finished alone is in no series."""
        careers = {(career.identity, career.level): career for career in self.statistics.careers}
        series, last = dict(self.series), self.last_game
        for game in games:
            for seat in game.seats:
                career = careers.get(seat.rival) or Career(seat.person, "", seat.level, 0, 0, Figures())
                careers[seat.rival] = _with_game(career, game, seat)
            if not game.over:
                continue
            if len(table := frozenset(seat.rival for seat in game.present)) > 1:
                series[table] = (series.get(table) or Series()).plus(game)
            last = last if last and last.played > game.played else game
        return Past(Statistics.ranked(careers.values()), series, last)

    def followed_by(self, match: Match) -> "Past":
        """Add a game as the latest."""
        return self.plus([Summary.of(match, self.last_game.played + 1 if self.last_game else 0)])

    def standing(self, members: Sequence[Member], present: Iterable[int]) -> Standing:
        """Say how the series stands between the `members` in the seats that are `present`."""
        rivals: list[Rival] = [(member.identity, member.player.computer) for member in members]
        return (self.series.get(frozenset(rivals[seat] for seat in present)) or Series()).by_seat(rivals)


def _with_game(career: Career, game: Summary, seat: Seat) -> Career:
    so_far, new = career.figures, seat.figures
    return Career(
        career.identity,
        seat.name,
        career.level,
        games=career.games + game.over,
        wins=career.wins + (seat.won and not game.is_solo),
        figures=Figures(
            turns=so_far.turns + new.turns,
            farkles=so_far.farkles + new.farkles,
            best_turn=max(so_far.best_turn, new.best_turn),
            chain=max(so_far.chain, new.chain),
            faces=tuple(map(add, so_far.faces, new.faces)),
        ),
        solo_games=career.solo_games + game.is_solo,
        fewest_turns=min(filter(None, (career.fewest_turns, game.solo_turns)), default=0),
        best_of_ten=max(career.best_of_ten, game.score_of_ten),
    )
