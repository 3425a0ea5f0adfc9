"""All that a screen may know. It is frozen, and only the router makes a new one."""

from typing import NamedTuple

from ..locale.language import Language, language
from ..model.admin import Report, Request
from ..model.advice import Advice, Mistake
from ..model.events import (
    Advised,
    CardExamined,
    GamesListed,
    LastFinishedRead,
    Reviewed,
    StatisticsRead,
)
from ..model.frozen import Frozen
from ..model.hardware import Panel
from ..model.highlights import Highlight, highlights
from ..model.match import Marks, Match
from ..model.past import Past
from ..model.saving import SaveFault
from ..model.series import Standing
from ..model.settings import Settings
from ..rules.game import Game, Phase
from ..rules.ruleset import Rules
from ..rules.scoring import Scored
from .draw.print import LARGE_PRINT, ORDINARY, Print

MESSAGE_TIME = 1.8


class Pace(NamedTuple):
    """The seconds of a `tumble`, of each `step` of a computer's turn, and for which `news` stays up."""

    tumble: float
    step: float
    news: float


PACE = {"relaxed": Pace(0.4, 1.1, 2.5), "quick": Pace(0.2, 0.6, 1.8), "instant": Pace(0.0, 0.5, 1.5)}


class State(Frozen):
    now: float
    settings: Settings
    panel: Panel
    """How the panel is being driven, which the self-test may be trying out."""
    current: Match | None = None
    """The game on the table. The first screen has none."""
    computer_may_start: bool = False
    awaited: int = 0
    """How many saves, rolls and loads have been asked for and not yet answered."""
    fault: SaveFault | None = None
    message: str | SaveFault = ""
    message_until: float = 0.0
    advised: Advised | None = None
    last_finished: LastFinishedRead | None = None
    reviewed: Reviewed | None = None
    statistics: StatisticsRead | None = None
    listed: GamesListed | None = None
    past: Past | None = None
    """Every game but the one on the table. It is None unless the saves have been read."""
    scoreboard_address: str | None = None
    """Empty where there is no network, and None while the scoreboard's server is not running."""
    admin_asked: tuple[Request, ...] = ()
    """The requests that the root unit has yet to answer, in order."""
    report_heard: Report | None = None
    card: CardExamined | None = None

    @property
    def report(self) -> Report | None:
        """How the networks stand. It is None while that is not known, or may be changing."""
        return None if self.admin_asked else self.report_heard

    @property
    def match(self) -> Match:
        if self.current is None:
            raise LookupError("no game is on the table")
        return self.current

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def marks(self) -> Marks:
        return self.current.marks if self.current else Marks()

    @property
    def rules(self) -> Rules:
        """The rules of the game on the table, or else of the next game."""
        return self.current.game.rules if self.current else self.settings.rules

    @property
    def pace(self) -> Pace:
        return PACE[self.settings.pace]

    @property
    def language(self) -> Language:
        return language(self.settings.language)

    @property
    def names(self) -> set[str]:
        """Every name that could be on the panel. One that is shortened must not pass for another."""
        matches = (self.current, self.last_finished and self.last_finished.match)
        listed = self.listed and self.listed.games
        statistics = self.statistics and self.statistics.statistics
        return {
            *(career.name for career in (statistics.careers if statistics else ())),
            *(member.name for member in self.settings.roster.members),
            *(player.name for match in matches if match for player in match.game.players),
            *(name for game in listed or () for name in game.names),
        }

    @property
    def print(self) -> Print:
        return LARGE_PRINT if self.settings.large_print else ORDINARY

    @property
    def series(self) -> Standing:
        """How the table stood before the game that is on it, or else how those seated for the next stand."""
        return self.series_in(self.past)

    @property
    def past_with_this_game(self) -> Past | None:
        return self.past.followed_by(self.match) if self.past else None

    def series_in(self, past: Past | None) -> Standing:
        if self.current is None:
            seated = self.settings.roster.seated
            return (past or Past()).standing(seated, range(len(seated)))
        return (past or Past()).standing(self.match.members, self.game.order)

    @property
    def highlights(self) -> tuple[Highlight, ...]:
        return highlights(self.match, self.past, self.settings.roster)

    @property
    def advice(self) -> Advice | None:
        """The computer's move, or the coach's, once it has come for the game as it stands."""
        return self.advised.advice if self.advised and self.advised.game == self.game else None

    @property
    def mistakes(self) -> tuple[Mistake, ...] | None:
        """The coach's review, once it has come for the last finished game."""
        match = self.last_finished.match if self.last_finished else None
        return (
            self.reviewed.mistakes
            if match and self.reviewed and self.reviewed.record is match.record
            else None
        )

    @property
    def shown_keep(self) -> Scored | None:
        """The keep that is marked, or else the one suggested. A computer gets no suggestion."""
        keeps = self.game.keeps
        if self.marks.keep:
            return next(keep for keep in keeps if keep.dice == self.marks.keep)
        return keeps[0] if keeps and not self.game.player.computer else None

    @property
    def stake(self) -> int:
        """What BANK would bank: the turn's points, with those of the keep that is shown."""
        keep = self.shown_keep
        return self.game.turn.points + (keep.points if keep else 0)

    @property
    def keeps_every_die(self) -> bool:
        """The keep that is shown takes all the dice that were rolled, which is "and rolling"."""
        keep = self.shown_keep
        return keep is not None and len(keep.dice) == self.game.turn.dice

    @property
    def computer_waits(self) -> bool:
        """After a person's bank a computer waits for a press, so that the bank can still be undone."""
        is_computer = self.game.phase is Phase.TURN_START and self.game.player.computer is not None
        return is_computer and self.match.can_undo and not self.computer_may_start

    @property
    def computer_is_up(self) -> bool:
        """A computer is playing without waiting for anyone."""
        in_turn = self.game.phase not in (Phase.ROLL_OFF, Phase.OVER)
        return in_turn and self.game.player.computer is not None and not self.computer_waits
