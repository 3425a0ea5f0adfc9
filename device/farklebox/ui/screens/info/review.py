"""The coach's review of the last finished game."""

from functools import partial

from ....locale import phrase
from ....model.advice import Mistake, can_be_reviewed
from ....rules.game import Game
from ...draw.print import Print
from ...draw.review import BEST, CHOSE, cost_figure, draw_choice, draw_mistake
from ...draw.rows import draw_rows
from ...state import State
from ...widgets.common_words import NO_FINISHED_GAME, READING, THINKING
from ...widgets.pager import Page, Pager, text_page
from ...widgets.rule_words import all_alike

# Translators: The coach's look back at the game.
_TITLE = phrase.title("Review")


class Review(Pager):
    def pages(self, state: State) -> list[Page]:
        if state.last_finished is None:
            return [text_page(_TITLE, READING)]
        if (match := state.last_finished.match) is None:
            return [text_page(_TITLE, NO_FINISHED_GAME)]
        result = _result(match.game)
        if not can_be_reviewed(match.game):
            return [text_page(_TITLE, result, phrase.paragraph("No person played on the box's dice."))]
        if (mistakes := state.mistakes) is None:
            return [text_page(_TITLE, result, THINKING)]
        if not mistakes:
            return [text_page(_TITLE, result, phrase.paragraph("Nothing to improve.\nWell played!"))]
        # Translators: Three lines at most.
        what = phrase.paragraph(
            "The one choice that cost most, beside what the coach would do.",
            "The {count} choices that cost most, beside what the coach would do.",
            count=len(mistakes),
        )
        pages = [text_page(_TITLE, result, what)]
        for number, mistake in enumerate(mistakes, start=1):
            title = phrase.layout(
                "{number}. {name}", number=number, name=match.game.players[mistake.seat].name
            )
            pages += _mistake_pages(title, mistake, state.print)
        return pages


def _result(game: Game) -> str:
    """Say which game this was."""
    name, score = game.players[game.winners[0]].name, game.scores[game.winners[0]]
    if game.won_by_all_alike:
        return phrase.paragraph("{name} rolled {roll}.", name=name, roll=all_alike(game.rules))
    if len(game.winners) > 1:
        return phrase.paragraph("A tie on {score}.", score=score)
    if len(game.order) > 1:
        return phrase.paragraph("{name} won with {score}.", name=name, score=score)
    return phrase.paragraph("{name} scored {score}.", name=name, score=score)


def _mistake_pages(title: str, mistake: Mistake, size: Print) -> list[Page]:
    when = phrase.note("round {number}", number=mistake.round)
    if size.rows > 3:
        # Translators: The player's score then: alone, or against the best rival's.
        scores = phrase.remark("had {score}", score=mistake.score)
        if mistake.rival is not None:
            scores = phrase.remark("{score} to {rival}", score=mistake.score, rival=mistake.rival)
        return [Page(title, partial(draw_mistake, mistake=mistake), phrase.joined("\n", (when, scores)))]
    figure = cost_figure(mistake)
    cost = (
        phrase.title("Cost {cost}", cost=figure)
        if mistake.exact
        else phrase.title("About {cost}", cost=figure)
    )
    lost = phrase.note("points\nlost") if mistake.unit == "points" else phrase.note("chance\nlost")
    rival = [] if mistake.rival is None else [(phrase.row("Best rival"), str(mistake.rival))]
    # Translators: The points of the turn so far, or those of a piggyback.
    stake = (phrase.row("In hand") if mistake.roll else phrase.row("On offer"), str(mistake.turn))
    rows = [(phrase.row("Score"), str(mistake.score)), *rival, stake]
    return [
        Page(title, partial(draw_rows, rows=rows), when),
        Page(title, partial(draw_choice, mistake=mistake, label=CHOSE, advice=mistake.played), when),
        Page(cost, partial(draw_choice, mistake=mistake, label=BEST, advice=mistake.best), lost),
    ]
