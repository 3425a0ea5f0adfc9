"""Power-on with a game on the table."""

from ...intents import Do
from ...state import State
from ...widgets.pager import Page, Pager
from ...widgets.score_pad import standings_pages
from ...widgets.screen import Action, Actions


class PlayOnPrompt(Pager):
    has_menu = True

    def pages(self, state: State) -> list[Page]:
        game = state.game
        title = "Game over" if game.over else "Play on?"
        pages = standings_pages(title, state.match, state.print, state.series.champions)
        is_final = game.final_round and not game.over
        return [page._replace(note=("FINAL", "ROUND")) for page in pages] if is_final else pages

    def actions(self, state: State) -> Actions:
        if state.game.over:
            return (Action("WINNER", Do.PLAY_ON), self.turn(state, "MORE"), None)
        return (Action("PLAY ON", Do.PLAY_ON), self.turn(state, "MORE"), Action("NEW", Do.NEW_GAME))
