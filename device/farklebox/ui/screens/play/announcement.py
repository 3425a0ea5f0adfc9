"""The news that the whole table must hear: a knock back, the final round, the last round and a play-off."""

from enum import Enum

from ....locale import phrase
from ....model.match import FinishedTurn
from ....rules.game import Game
from ...draw.canvas import CENTRE, WIDTH, Canvas
from ...draw.font import BODY, FIGURE, SMALL
from ...intents import Do
from ...state import State
from ...widgets.screen import Actions, Screen, Timer
from ...widgets.turn import PROCEED, skipping


class News(Enum):
    KNOCK_BACK = phrase.banner("Knocked back!")
    # Translators: Someone has reached the target, and the others have one turn left.
    FINAL_ROUND = phrase.banner("Final round!")
    # Translators: In a game of so many rounds.
    LAST_ROUND = phrase.banner("Last round!")
    # Translators: Those who are tied play on.
    PLAY_OFF = phrase.banner("Play-off!")


_ONE_MORE_EACH = phrase.line("One more turn each")


class Announcement(Screen):
    """`lines` holds wordings of the last line, from the longest to the shortest."""

    news: News
    who: str
    score: int
    lines: tuple[str, ...]

    has_menu = True

    def header(self, state: State) -> str:
        return self.news.value

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.text(CENTRE, 28, self.who, canvas.print.strong, "centre")
        canvas.text(CENTRE, 44, str(self.score), FIGURE, "centre")
        canvas.text(CENTRE, 53, canvas.first_that_fits(self.lines, SMALL, WIDTH), (BODY, SMALL), "centre")

    def actions(self, state: State) -> Actions:
        return skipping(len(state.match.turns)) if state.computer_is_up else PROCEED

    def timer(self, state: State) -> Timer:
        return Timer(state.pace.news, Do.PROCEED)


def knock_back(game: Game, turn: FinishedTurn) -> Announcement:
    """Say who fell and why. Of several who fell to different scores, the next screen has the rest."""
    first = turn.knocks[0]
    alike = sum(knock.score == first.score for knock in turn.knocks)
    # Translators: Their score stands under these words.
    who = phrase.line("{name} falls to", name=game.players[first.seat].name)
    if alike > 1:
        # Translators: So many players. Their score stands under these words.
        who = phrase.line("{count} falls to", "{count} fall to", count=alike)
    line = phrase.line("{name} landed on {score}", name=game.players[turn.seat].name, score=turn.score)
    if others := len(turn.knocks) - alike:
        line = phrase.line(
            "{count} more fell from {score}", "{count} more fell from {score}", count=others, score=turn.score
        )
    return Announcement(News.KNOCK_BACK, who, first.score, (line,))


def final_round(game: Game, banker: int) -> Announcement:
    lines: tuple[str, ...] = (phrase.line("One turn each to beat it"),)
    if game.rules.exact_finish:
        lines = (phrase.line("One turn each to match it"),)
    to_play = [game.players[seat].name for seat in (game.seat, *(game.last_turns or ()))]
    if len(to_play) < len(game.order) - 1:
        names = phrase.joined(", ", to_play)
        lines = (
            phrase.line("Still to play: {names}", names=names),
            phrase.line("To play: {names}", names=names),
            phrase.line("{count} is still to play", "{count} are still to play", count=len(to_play)),
        )
    return Announcement(News.FINAL_ROUND, _has(game.players[banker].name), game.scores[banker], lines)


def last_round(game: Game) -> Announcement:
    best = max(game.scores[seat] for seat in game.order)
    leader, *level = (game.players[seat].name for seat in game.order if game.scores[seat] == best)
    line = _ONE_MORE_EACH if len(game.order) > 1 else phrase.line("One more turn")
    return Announcement(News.LAST_ROUND, _tied(len(level) + 1) if level else _has(leader), best, (line,))


def play_off(game: Game) -> Announcement:
    return Announcement(News.PLAY_OFF, _tied(len(game.tied)), game.scores[game.seat], (_ONE_MORE_EACH,))


def _has(name: str) -> str:
    # Translators: Their score stands under these words.
    return phrase.line("{name} has", name=name)


def _tied(count: int) -> str:
    # Translators: So many players. Their score stands under these words.
    return phrase.line("{count} is tied on", "{count} are tied on", count=count)
