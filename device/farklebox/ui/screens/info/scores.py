"""The standings, the game turn by turn, and its story if it is over."""

from ....locale import phrase
from ....model.match import Match
from ...intents import PickTurn
from ...state import State
from ...widgets.common_words import NO_FINISHED_GAME, READING
from ...widgets.pager import Page, Pager, text_page
from ...widgets.score_pad import SCORES_TITLE, standings_pages, story_pages, turn_pages
from ...widgets.screen import Action, Actions


class Scores(Pager):
    def match(self, state: State) -> Match | None:
        return state.current

    def pages(self, state: State) -> list[Page]:
        if match := self.match(state):
            champions = state.series.champions if match is state.current else ()
            scores = standings_pages(SCORES_TITLE, match, state.print, champions)
            return scores + turn_pages(match, state.print) + story_pages(match, state.print)
        return [text_page(phrase.title("Last game"), NO_FINISHED_GAME if state.last_finished else READING)]

    def actions(self, state: State) -> Actions:
        """On the pages of turns, ROLL leads to mending those that were entered with real dice."""
        roll, keep, bank = super().actions(state)
        if match := self.match(state):
            page = self.position(state)[0] - len(standings_pages("", match, state.print))
            top = len(match.turns) - 1 - page * state.print.rows
            shows_turns = 0 <= top < len(match.turns)
            if shows_turns and any(match.game.players[turn.seat].real_dice for turn in match.turns):
                # Translators: Put right a turn that was entered wrongly.
                roll = Action(phrase.button("MEND"), PickTurn(match, top))
        return (roll, keep, bank)


class LastGame(Scores):
    def match(self, state: State) -> Match | None:
        return state.last_finished.match if state.last_finished else None
