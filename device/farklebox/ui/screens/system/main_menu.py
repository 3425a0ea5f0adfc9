"""The menus behind a held KEEP. Their items keep their places, and the first of each is harmless."""

from ....locale import phrase
from ...intents import Do, Open, Place, StartGame
from ...state import State
from ...widgets.common_words import REAL_DICE
from ...widgets.menu import Item, Menu
from ...widgets.rule_words import rules_in_words

_HELP = Item(phrase.row("Help"), Open(Place.HELP))
_LAST = (
    Item(phrase.row("Past games"), Open(Place.PAST_GAMES)),
    Item(phrase.row("Settings"), Open(Place.SETTINGS), globe=True),
    Item(phrase.row("Power off"), Open(Place.GOODBYE)),
)


class FirstMenu(Menu):
    title = phrase.title("Menu")

    def items(self, state: State) -> list[Item]:
        rules = state.settings.rules
        in_use = rules_in_words(rules, state.settings.preset)[0]
        with_real_dice = tuple(member.with_real_dice() for member in state.settings.roster.seated)
        return [
            # Translators: Play against the computer.
            Item(phrase.row("Play the box"), Open(Place.PLAY_THE_BOX)),
            # Translators: The box keeps score for real dice.
            Item(phrase.row("Keep score"), StartGame(with_real_dice), REAL_DICE),
            Item(phrase.row("Rules"), Open(Place.RULES), in_use),
            _HELP,
            *_LAST,
        ]


class GameMenu(Menu):
    title = phrase.title("Menu")

    def items(self, state: State) -> list[Item]:
        match = state.match
        banker = match.last.before.player.name if match.last and match.can_undo else ""
        entered = (match.last.before if match.last else match.game).player.real_dice
        return [
            Item(phrase.row("Scores"), Open(Place.SCORES)),
            Item(phrase.row("Undo turn") if entered else phrase.row("Undo bank"), Do.UNDO, banker),
            _HELP,
            Item(phrase.row("Players"), Open(Place.COME_AND_GO)),
            Item(phrase.row("New game"), Do.NEW_GAME),
            *_LAST,
        ]


class HelpMenu(Menu):
    title = phrase.title("Help")

    def items(self, state: State) -> list[Item]:
        table = state.game.table if state.current and state.settings.coach else ()
        is_coached = any(not (player.computer or player.real_dice) for player in table)
        return [
            *([Item(phrase.row("Hint"), Open(Place.HINT))] if is_coached else []),
            Item(phrase.row("Scoring table"), Open(Place.SCORING_TABLE)),
            Item(phrase.row("How to play"), Open(Place.HOW_TO_PLAY)),
        ]


class PastGamesMenu(Menu):
    title = phrase.title("Past games")

    def items(self, state: State) -> list[Item]:
        return [
            # Translators: The best figures that the family has reached.
            Item(phrase.row("Records"), Open(Place.RECORDS)),
            # Translators: The coach's look back at a game.
            Item(phrase.row("Review"), Open(Place.REVIEW), phrase.value("last game")),
            Item(phrase.row("Unfinished"), Open(Place.UNFINISHED)),
            Item(phrase.row("Last game"), Open(Place.LAST_GAME), phrase.value("its turns")),
            Item(phrase.row("Forget a game"), Open(Place.FORGETTING)),
            # Translators: Delete all games and names.
            Item(phrase.row("Start afresh"), Do.START_AFRESH),
        ]
