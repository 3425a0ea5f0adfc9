"""`farklebox history` lists the saved games by number, and the family's records."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator

from ..model.statistics import Statistics
from ..model.summary import Seat
from ..store import people, reader
from ..store.games import SavedGame, every
from ..store.people import People
from ._saved import saved_games


def run(args: argparse.Namespace) -> int:
    with saved_games(args) as connection:
        known = people.read(connection)
        games = [reader.as_known_today(game, known) for game in every(connection)]
    statistics = reader.past(games, known).statistics
    if args.json:
        print(json.dumps(_as_json(games, statistics, known)))
    else:
        print("\n".join(_as_text(games, statistics, known)))
    return 0


def _as_json(games: list[SavedGame], statistics: Statistics, known: People) -> dict[str, object]:
    return {
        "games": [
            {
                "number": game.number,
                "players": [seat.name for seat in game.seats],
                "scores": [seat.score for seat in game.seats],
                "over": game.over,
                "winners": [index for index, seat in enumerate(game.seats) if seat.won],
                "left": [index for index, seat in enumerate(game.seats) if seat.place is None],
                "discarded": game.stage == "discarded",
            }
            for game in games
        ],
        "records": [
            {
                "name": career.name,
                "computer": career.computer,
                "level": career.level,
                "removed": _was_removed(career.identity, known),
                "games": career.games,
                "wins": career.wins,
                "best_turn": career.figures.best_turn,
                "longest_chain": career.figures.chain,
                "best_of_ten": career.best_of_ten,
                "turns": career.figures.turns,
                "farkles": career.figures.farkles,
                "farkle_rate": career.figures.farkle_rate,
            }
            for career in statistics.careers
        ],
        "faces": {"people": statistics.faces(computer=False), "computers": statistics.faces(computer=True)},
    }


def _as_text(games: list[SavedGame], statistics: Statistics, known: People) -> Iterator[str]:
    if not games:
        yield "No game has been saved yet."
        return
    yield "Game  Scores"
    for game in games:
        seats = [(_label(seat, game, known), seat) for seat in game.seats]
        scores = ", ".join(f"{name} {seat.score}{' (left)' * (seat.place is None)}" for name, seat in seats)
        winners = " and ".join(name for name, seat in seats if seat.won)
        yield f"{game.number:4}  {scores} ({f'won by {winners}' if game.over else game.stage})"
    width = max([8, *(len(career.name) for career in statistics.careers)])
    yield f"\n{'Name':{width}}  Games  Wins  Best turn  Longest chain  Farkle rate"
    namesakes = Counter((career.name, career.level) for career in statistics.careers)
    for career in statistics.careers:
        figures = career.figures
        note = f"  (computer, {career.level})" if career.computer else ""
        if namesakes[career.name, career.level] > 1 and _was_removed(career.identity, known):
            note += "  (removed)"
        yield (
            f"{career.name:{width}} {career.games:6} {career.wins:5} {figures.best_turn:10} "
            f"{figures.chain:14} {figures.farkle_rate:12.0%}{note}"
        )
    if best := [career for career in statistics.careers if career.best_of_ten]:
        best.sort(key=lambda career: -career.best_of_ten)
        yield "\nBest of ten rounds, solo: " + ", ".join(f"{each.name} {each.best_of_ten}" for each in best)
    yield "\nFaces    " + "".join(f"{face:8}" for face in range(1, 7))
    for label, computer in (("People", False), ("Computers", True)):
        yield f"{label:9}" + "".join(f"{count:8}" for count in statistics.faces(computer))


def _label(seat: Seat, game: SavedGame, known: People) -> str:
    """Tell a removed player from whoever has their name now."""
    has_namesake = sum(each.name == seat.name for each in game.seats) > 1
    return f"{seat.name} (removed)" if has_namesake and _was_removed(seat.person, known) else seat.name


def _was_removed(identity: str, known: People) -> bool:
    member = known.member(identity)
    return member is not None and member.removed
