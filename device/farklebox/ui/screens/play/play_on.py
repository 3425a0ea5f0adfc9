"""Power-on with a game on the table."""

from ....locale import phrase
from ...intents import Do
from ...state import State
from ...widgets.common_words import MORE, NEW
from ...widgets.pager import Page, Pager
from ...widgets.score_pad import standings_pages
from ...widgets.screen import Action, Actions
from ...widgets.turn import FINAL_ROUND


class PlayOnPrompt(Pager):
    has_menu = True

    def pages(self, state: State) -> list[Page]:
        game = state.game
        title = phrase.title("Game over") if game.over else phrase.title("Play on?")
        pages = standings_pages(title, state.match, state.print, state.series.champions)
        is_final = game.final_round and not game.over
        return [page._replace(note=FINAL_ROUND) for page in pages] if is_final else pages

    def actions(self, state: State) -> Actions:
        if state.game.over:
            # Translators: Show who has won.
            return (Action(phrase.button("WINNER"), Do.PLAY_ON), self.turn(state, MORE), None)
        return (
            Action(phrase.button("PLAY ON"), Do.PLAY_ON),
            self.turn(state, MORE),
            Action(NEW, Do.NEW_GAME),
        )
