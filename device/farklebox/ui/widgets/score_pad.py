"""Which scores to show, in what order, and with what news."""

from collections.abc import Sequence
from functools import partial

from ...locale import phrase
from ...model.match import FinishedTurn, Match
from ...model.story import Part, story
from ...rules.game import Game
from ..draw.print import Print
from ..draw.scores import ScoreRow, draw_scores
from ..draw.story import StoryRow, draw_story, draw_story_turn
from ..state import State
from .pager import Page, paginate
from .rule_words import all_alike

_PARTS = {
    # Translators: Of each turn in a game's story, a long wording and a short one. The shortest has 6 letters.
    Part.BEST_TURN: (phrase.title("Best turn"), phrase.note("Best")),
    Part.WORST_FARKLE: (phrase.title("Worst Farkle"), phrase.note("Farkle")),
    Part.DECIDING_TURN: (phrase.title("Deciding turn"), phrase.note("Decider"), phrase.note("Key")),
}
# Translators: In place of points: all the dice were alike. 6 letters.
_ALIKE = phrase.remark("alike")
SCORES_TITLE = phrase.title("Scores")
FARKLE = phrase.remark("Farkle")


def standings(game: Game) -> list[int]:
    """List the seats of those present, with the winners first and then by score."""
    return sorted(game.order, key=lambda seat: (seat not in game.winners, -game.scores[seat]))


def leaders(game: Game) -> Sequence[int]:
    """List the seats that wear a crown. Nobody does while all are level."""
    scores = [game.scores[seat] for seat in game.contenders]
    return game.winners or [
        seat for seat in game.contenders if game.scores[seat] == max(scores) > min(scores)
    ]


def score_rows(match: Match, seats: Sequence[int], champions: Sequence[int]) -> list[ScoreRow]:
    """Make a row for each seat. The `champions` of the game before are marked until this one is over."""
    game, ahead = match.game, leaders(match.game)

    def row(seat: int) -> ScoreRow:
        is_champion = seat in champions and not game.over
        return ScoreRow(
            game.players[seat].name, game.scores[seat], seat in ahead, _news(match, seat), is_champion
        )

    return [row(seat) for seat in seats]


def _news(match: Match, seat: int) -> tuple[str, ...]:
    """Say what the last turn did to a player, or else whether an uneven final round has a turn for them."""
    game = match.game
    if game.over:
        return (winning_roll(match),) if game.won_by_all_alike and seat in game.winners else ()
    if match.turns and seat == match.turns[-1].seat:
        return last_turn(match)
    if match.turns and seat in dict(match.turns[-1].knocks):
        # Translators: Between a name and its score. The second is for where the first does not fit.
        return (phrase.remark("knocked back"), phrase.remark("back to"), phrase.remark("fell to"))
    if game.rules.equal_turns and seat in (game.last_turns or ()):
        return (phrase.remark("still to play"), phrase.remark("to play"))
    return ()


def winning_roll(match: Match) -> str:
    """Name the roll that has won the game at once, if one has."""
    return all_alike(match.game.rules, *match.winning_dice[:1]) if match.game.won_by_all_alike else ""


def last_turn(match: Match) -> tuple[str, ...]:
    """Say how the last turn ended, in wordings from the longest to the shortest."""
    if not match.turns:
        return ()
    banked, last = match.turns[-1].banked, match.last
    if not banked:
        return _farkle_in_words(match.turns[-1])
    if last and last.banked and not last.before.on_board[last.before.seat]:
        # Translators: After a name: their first bank was high enough, and their score now counts.
        return (phrase.remark("is on the board!"), phrase.remark("on board!"), f"+{banked}")
    # Translators: Beside a name.
    return (phrase.remark("banked {points}", points=banked), f"+{banked}")


def _farkle_in_words(turn: FinishedTurn) -> tuple[str, ...]:
    if turn.penalty:
        return (phrase.remark("Farkled: -{points}", points=turn.penalty), f"-{turn.penalty}")
    # Translators: Beside a name.
    return (phrase.remark("Farkled"), FARKLE, "+0")


def rivals(state: State, most: int) -> list[ScoreRow]:
    """Make rows for up to `most` of the other players, always with the leader and the last to play."""
    match, game = state.match, state.game
    others = [seat for seat in standings(game) if seat != game.seat]
    last = match.turns[-1].seat if match.turns else None
    if most > 1 and last in others[most:]:
        others[most - 1] = last
    return score_rows(match, others[:most], state.series.champions)


def standings_pages(title: str, match: Match, size: Print, champions: Sequence[int] = ()) -> list[Page]:
    rows = score_rows(match, standings(match.game), champions)
    return [
        Page(title, partial(draw_scores, rows=part)) for part in paginate(rows, size.scores_in(), evenly=True)
    ]


def story_pages(match: Match, size: Print) -> list[Page]:
    """Make the page of a game's story once it is over, or a page for each of its turns."""
    rows = [
        StoryRow(
            _PARTS[turn.part],
            match.game.players[turn.seat].name,
            f"{turn.points:+}" if turn.points else _ALIKE,
        )
        for turn in (story(match) if match.game.over else ())
    ]
    if not 1 < len(rows) <= size.story_turns:
        return [Page(row.labels[0], partial(draw_story_turn, row=row)) for row in rows]
    return [Page(phrase.title("The story"), partial(draw_story, rows=rows))]


def turn_title(number: int) -> str:
    return phrase.title("Turn {number}", number=number)


def turn_pages(match: Match, size: Print) -> list[Page]:
    """Make the pages of the game turn by turn, the latest first."""

    def page(numbers: Sequence[int]) -> Page:
        first, last = numbers[-1] + 1, numbers[0] + 1
        title = (
            phrase.title("Turns {first}-{last}", first=first, last=last) if last > first else turn_title(last)
        )
        return Page(
            title, lambda canvas: draw_scores(canvas, [row(match.turns[number]) for number in numbers])
        )

    def row(turn: FinishedTurn) -> ScoreRow:
        news = (f"+{turn.banked}",) if turn.banked else _farkle_in_words(turn)
        if turn.knocks:
            hit = phrase.joined(", ", (match.game.players[knock.seat].name for knock in turn.knocks))
            news = (
                # Translators: A bank that knocked these players back.
                phrase.remark("+{points} hits {names}", points=turn.banked, names=hit),
                phrase.remark("+{points} knock", points=turn.banked),
                phrase.remark("knock"),
                *news,
            )
        return ScoreRow(match.game.players[turn.seat].name, turn.score, news=news)

    latest_first = range(len(match.turns) - 1, -1, -1)
    return [page(numbers) for numbers in paginate(latest_first, size.rows) if numbers]
