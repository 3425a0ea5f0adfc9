"""Which sound fits a turn's end, and which a screen."""

from bisect import bisect

from ...model.effects import Sound
from ...model.match import FinishedTurn, Match
from ..screens.play.announcement import Announcement
from ..screens.play.farkle import Farkle
from ..screens.play.game_over import GameOver
from ..screens.play.single_six import SingleSix
from ..widgets.screen import Screen

_BANKS = (Sound.BANK, Sound.GOOD_BANK, Sound.BIG_BANK, Sound.HUGE_BANK)
_BANK_STEPS = (500, 1000, 2500)
_FARKLES = (Sound.FARKLE, Sound.COSTLY_FARKLE, Sound.RUINOUS_FARKLE)
_FARKLE_STEPS = (300, 1000)


def of_turn(turn: FinishedTurn) -> Sound:
    if turn.banked:
        return _BANKS[bisect(_BANK_STEPS, turn.banked)]
    return _FARKLES[bisect(_FARKLE_STEPS, turn.lost + turn.penalty)]


def of_screen(screen: Screen, match: Match) -> Sound | None:
    match screen:
        case Announcement():
            return Sound.FINAL_ROUND
        case Farkle():
            return of_turn(match.turns[-1])
        case GameOver():
            winners = (match.game.players[seat] for seat in match.game.winners)
            return Sound.COMPUTER_WINS if all(player.computer for player in winners) else Sound.WIN
        case SingleSix():
            return Sound.AND_ROLLING
    return None
