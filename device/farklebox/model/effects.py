"""What the interface asks the daemon to do."""

from enum import Enum, auto

from ..rules.game import Game
from ..rules.record import Record
from ..rules.ruleset import Rules
from .admin import Request
from .frozen import Frozen
from .hardware import Panel
from .match import Match
from .phone import Answer
from .settings import Settings
from .wifi import Nearby, Trouble


class Light(Enum):
    ON = auto()
    DIM = auto()
    OFF = auto()


class Sound(Enum):
    READY = auto()
    RATTLE = auto()
    KEEP = auto()
    BANK = auto()
    GOOD_BANK = auto()
    BIG_BANK = auto()
    HUGE_BANK = auto()
    AND_ROLLING = auto()
    FARKLE = auto()
    COSTLY_FARKLE = auto()
    RUINOUS_FARKLE = auto()
    FINAL_ROUND = auto()
    WIN = auto()
    COMPUTER_WINS = auto()


class RollDice(Frozen):
    """Roll this many dice. The answer is DiceRolled."""

    dice: int


class SaveMatch(Frozen):
    """Save a game under its identity. The answer is Saved."""

    match: Match


class SaveMarks(Frozen):
    """Save what is marked in a game, within a few seconds. There is no answer."""

    match: Match


class SaveSettings(Frozen):
    """Save what has changed, while the rest follows the config file. The answer is Saved."""

    before: Settings
    after: Settings


class Reload(Frozen):
    """Read the settings again, and the game with the identity `on_table`. The answer is Reloaded."""

    on_table: str | None


class ForgetGame(Frozen):
    """Delete a game for good. The answer is Saved."""

    identity: str


class ClearSaves(Frozen):
    """Delete all games and people. The answer is Saved."""


class DiscardGame(Frozen):
    """Close a game that was put aside. The answer is Saved."""

    identity: str


class LoadGame(Frozen):
    """Replay a game that was put aside. The answer is GameLoaded."""

    identity: str


class ListGames(Frozen):
    """List the games that were put aside, or the latest of all. The answer is GamesListed."""

    only_unfinished: bool


class ReadLastFinished(Frozen):
    """Replay the game that was finished last. The answer is LastFinishedRead."""


class ReadStatistics(Frozen):
    """Add up the family's records. The answer is StatisticsRead."""


class ReadPast(Frozen):
    """Add up every game but the one with this identity. The answer is PastRead."""

    without: str | None


class AskComputer(Frozen):
    """Ask a computer of this level for its move. The answer is Advised."""

    game: Game
    level: str


class PrepareComputer(Frozen):
    """Work out ahead of time what a computer needs to play under these rules."""

    rules: Rules


class AskReview(Frozen):
    """Find the costliest decisions of a finished game. The answer is Reviewed."""

    record: Record


class ConfigurePanel(Frozen):
    """Drive the panel with this driver, rotation and brightness from now on."""

    panel: Panel


class SwitchScoreboard(Frozen):
    """Have the scoreboard's server started or stopped. ServerChanged follows once it has."""

    on: bool


class MakeCode(Frozen):
    """Make a random code that lets a phone in. The answer is CodeMade."""


class AnswerPhone(Frozen):
    """Answer the PhoneAsked that had this ticket. The last two fields answer WantsNetworks."""

    ticket: int
    answer: Answer
    nearby: tuple[Nearby, ...] = ()
    trouble: Trouble | None = None


class MakeBackup(Frozen):
    """Put a backup where the scoreboard's server can fetch it. The answer is BackupMade."""

    ticket: int


class AskAdmin(Frozen):
    """The answer is AdminAnswered."""

    request: Request


class ExamineCard(Frozen):
    """The answer is CardExamined."""


class PowerOff(Frozen):
    """Shut the system down, once all saves are done. If it refuses, the answer is PowerStaysOn."""


Effect = (
    Sound
    | RollDice
    | SaveMatch
    | SaveMarks
    | SaveSettings
    | Reload
    | ForgetGame
    | ClearSaves
    | DiscardGame
    | LoadGame
    | ListGames
    | ReadLastFinished
    | ReadStatistics
    | ReadPast
    | AskComputer
    | PrepareComputer
    | AskReview
    | ConfigurePanel
    | SwitchScoreboard
    | MakeCode
    | AnswerPhone
    | MakeBackup
    | AskAdmin
    | ExamineCard
    | PowerOff
)
