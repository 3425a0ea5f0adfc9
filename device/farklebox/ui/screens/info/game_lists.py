"""Lists of games, a page each: those put aside, and those that can be forgotten."""

from functools import partial
from typing import ClassVar

from ....locale import phrase
from ....model.roster import names_today
from ....model.saving import ListedGame
from ...draw.canvas import Canvas
from ...draw.scores import ScoreRow, draw_scores
from ...intents import Discard, Do, Forget, Option, Question, Resume
from ...state import State
from ...widgets.common_words import CHOOSE, NEXT, READING, SAVES_UNREADABLE
from ...widgets.pager import Page, Pager, text_page
from ...widgets.rule_words import PRESET_NAMES, length_in_words
from ...widgets.screen import BACK, Action, Actions


class Unfinished(Pager):
    # Translators: Games that were put aside.
    title: ClassVar[str] = phrase.title("Unfinished")
    if_empty: ClassVar[str] = phrase.paragraph("No game has\nbeen put aside.")

    def games(self, state: State) -> list[ListedGame]:
        games = state.listed.games if state.listed else None
        return [
            game for game in games or () if not (state.current and game.identity == state.current.identity)
        ]

    def options(self, identity: str) -> tuple[Option, ...]:
        return (
            Option(phrase.row("Play on"), Resume(identity)),
            Option(phrase.row("Discard"), Discard(identity)),
        )

    def pages(self, state: State) -> list[Page]:
        if state.listed is None:
            return [text_page(self.title, READING)]
        if state.listed.games is None:
            return [text_page(self.title, SAVES_UNREADABLE)]
        games = self.games(state)
        pages = [
            Page(
                phrase.capitalised(length_in_words(game.rules)),
                partial(_draw, game=game, state=state),
                _note(game, f"{number}/{len(games)}"),
            )
            for number, game in enumerate(games, start=1)
        ]
        return pages or [text_page(self.title, self.if_empty)]

    def actions(self, state: State) -> Actions:
        if not (games := self.games(state)):
            return (None, None, BACK)
        question = Question(phrase.title("That game"), self.options(games[self.position(state)[0]].identity))
        return (Action(CHOOSE, question), self.turn(state, NEXT), BACK)


class Forgetting(Unfinished):
    title = phrase.title("Forget a game")
    if_empty = phrase.paragraph("No game has\nbeen saved.")

    def games(self, state: State) -> list[ListedGame]:
        return list(state.listed.games or ()) if state.listed else []

    def options(self, identity: str) -> tuple[Option, ...]:
        return (Option(phrase.row("Keep it"), Do.NOTHING), Option(phrase.row("Forget it"), Forget(identity)))


def _note(game: ListedGame, place: str) -> str:
    # Translators: Which game of how many, and how many players it has: "1/3, 4 play". 12 letters.
    players = phrase.remark(
        "{place}, {count} plays", "{place}, {count} play", place=place, count=len(game.names)
    )
    rules = PRESET_NAMES[game.rules.preset] if game.rules.preset else phrase.remark("house rules")
    return phrase.joined("\n", (players, rules))


def _draw(canvas: Canvas, game: ListedGame, state: State) -> None:
    """Draw the highest scores, under the names that their players have now."""
    names = names_today(game.names, map(state.settings.roster.find, game.people))
    rows = map(ScoreRow, names, game.scores)
    draw_scores(canvas, sorted(rows, key=lambda row: -row.score)[: state.print.scores_in()])
