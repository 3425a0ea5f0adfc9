"""The screen for each place that another screen can open."""

from collections.abc import Callable
from dataclasses import replace

from ...model.admin import Request, Task
from ...model.effects import ExamineCard, ReadStatistics
from ..intents import Place
from ..screens.info.game_lists import Forgetting, Unfinished
from ..screens.info.hint import Hint
from ..screens.info.how_to_play import HowToPlay
from ..screens.info.record_book import RecordBook
from ..screens.info.review import Review
from ..screens.info.scores import LastGame, Scores
from ..screens.info.scoring_table import ScoringTable
from ..screens.play.come_and_go import ComeAndGo
from ..screens.play.game_over import GameOver
from ..screens.play.real_dice import WasItAFarkle, WasItAllAlike
from ..screens.setup.play_the_box import PlayTheBox
from ..screens.setup.rules_menu import PresetsMenu, RulesMenu
from ..screens.setup.seat_editor import EditWho
from ..screens.setup.seat_list import SeatList
from ..screens.system.about import About
from ..screens.system.goodbye import Goodbye
from ..screens.system.main_menu import HelpMenu, PastGamesMenu
from ..screens.system.scoreboard import ScoreboardMenu
from ..screens.system.self_test import PatternTest
from ..screens.system.settings_menu import LanguageMenu, SettingsMenu
from ..screens.system.wifi import KnownNetworks
from ..widgets.screen import Screen
from . import wifi
from .context import Context
from .games import find_last_finished, list_games
from .turns import mark, marks_for, screen_for

SCREENS: dict[Place, Callable[[], Screen]] = {
    Place.ABOUT: About,
    Place.ALL_ALIKE_QUESTION: WasItAllAlike,
    Place.COME_AND_GO: ComeAndGo,
    Place.EDIT_WHO: EditWho,
    Place.FARKLE_QUESTION: WasItAFarkle,
    Place.FORGETTING: Forgetting,
    Place.GOODBYE: Goodbye,
    Place.HINT: Hint,
    Place.HELP: HelpMenu,
    Place.HOW_TO_PLAY: HowToPlay,
    Place.KNOWN_NETWORKS: KnownNetworks,
    Place.LAST_GAME: LastGame,
    Place.PAST_GAMES: PastGamesMenu,
    Place.PLAY_THE_BOX: PlayTheBox,
    Place.PRESETS: PresetsMenu,
    Place.RECORDS: RecordBook,
    Place.REVIEW: Review,
    Place.RULES: RulesMenu,
    Place.SCOREBOARD_MENU: ScoreboardMenu,
    Place.SCORES: Scores,
    Place.SCORING_TABLE: ScoringTable,
    Place.SEAT_LIST: SeatList,
    Place.SELF_TEST: PatternTest,
    Place.SETTINGS: SettingsMenu,
    Place.LANGUAGE: LanguageMenu,
    Place.UNFINISHED: Unfinished,
}


def open_place(context: Context, place: Place) -> None:
    """Open a screen, and ask for whatever it has to show."""
    match place:
        case Place.ABOUT:
            context.state = replace(context.state, card=None)
            context.effects.append(ExamineCard())
            wifi.ask(context, Request(Task.LOOK))
        case Place.KNOWN_NETWORKS:
            wifi.ask(context, Request(Task.LOOK))
        case Place.RECORDS:
            context.state = replace(context.state, statistics=None)
            context.effects.append(ReadStatistics())
        case Place.UNFINISHED | Place.FORGETTING:
            list_games(context, only_unfinished=place is Place.UNFINISHED)
        case Place.REVIEW if isinstance(context.screen, GameOver):
            context.adjust(GameOver())  # The review follows the last page, so it leads back to the first.
        case Place.HINT:
            context.show(screen_for(context.state.game))
            context.ask_computer("expert")
            if advice := context.state.advice:
                mark(context, marks_for(advice))
    context.open(SCREENS[place]())
    if place in (Place.REVIEW, Place.LAST_GAME):
        find_last_finished(context)
