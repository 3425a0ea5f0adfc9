"""What the daemon tells the interface."""

from enum import IntEnum

from ..rules.game import Game
from ..rules.record import Record
from ..rules.scoring import Dice
from .admin import Report, Request
from .advice import Advice, Mistake
from .frozen import Frozen
from .match import Match
from .past import Past
from .phone import Wish
from .saving import ListedGame, Notice, SaveFault
from .settings import Settings
from .statistics import Statistics


class Button(IntEnum):
    """The buttons, from left to right."""

    ROLL = 0
    KEEP = 1
    BANK = 2


class Loaded(Frozen):
    """What the store holds at power-on. `match` is the game that was on the table, if there was one."""

    settings: Settings
    match: Match | None = None
    fault: SaveFault | None = None
    notice: Notice | None = None


class Edge(Frozen):
    """A button went down or came up. `at` is when its pin was read, however late the event arrives."""

    button: Button
    down: bool
    at: float


class StillDown(Frozen):
    """A button's pin was read at `at`, and had stayed down. Holds are timed by these alone."""

    button: Button
    at: float


class HeldAtStart(Frozen):
    """A button that was already down when the daemon began, so it gives no press."""

    button: Button


class Tick(Frozen):
    """The wake time has come."""


class Shown(Frozen):
    """A frame with this tag is on the panel."""

    tag: int


class PanelLost(Frozen):
    """The panel does not answer, or has gone dark. The next Shown means that it is back."""


class DiceRolled(Frozen):
    dice: Dice


class Saved(Frozen):
    """Each save gets this answer, in order. Without a `fault`, it is on the disk."""

    fault: SaveFault | None = None


class SavesChanged(Frozen):
    """The store has repaired the saves or caught up, unasked. This is no answer to a save.

    What the table was given `is_outdated` after an import or a repair, or if it could not be read at first.
    """

    fault: SaveFault | None = None
    notice: Notice | None = None
    is_outdated: bool = False


class Reloaded(Frozen):
    """`loaded` is None where the saves cannot be read."""

    loaded: Loaded | None


class Advised(Frozen):
    game: Game
    advice: Advice


class Reviewed(Frozen):
    record: Record
    mistakes: tuple[Mistake, ...]


class StatisticsRead(Frozen):
    """`statistics` is None where the saves cannot be read."""

    statistics: Statistics | None


class PastRead(Frozen):
    """`past` is None where the saves cannot be read."""

    past: Past | None


class GamesListed(Frozen):
    """`games` come with the last played first, or are None where the saves cannot be read."""

    games: tuple[ListedGame, ...] | None


class LastFinishedRead(Frozen):
    """`match` is None where no game has been finished, or it cannot be read or replayed."""

    match: Match | None


class GameLoaded(Frozen):
    """`match` is None where the game cannot be read or replayed."""

    match: Match | None


class ServerChanged(Frozen):
    """`address` is the scoreboard's. It is empty where there is no network, and None while no server runs."""

    address: str | None


class CodeMade(Frozen):
    code: str


class PhoneAsked(Frozen):
    """Each such event needs an AnswerPhone with its ticket."""

    ticket: int
    code: str
    wish: Wish


class BackupMade(Frozen):
    ticket: int
    has_worked: bool


class AdminAnswered(Frozen):
    request: Request
    report: Report


class CardExamined(Frozen):
    free_bytes: int | None
    saves_are_sound: bool


class PowerStaysOn(Frozen):
    """The system refused to power off."""


ButtonEvent = Edge | StillDown | HeldAtStart

Event = (
    ButtonEvent
    | Tick
    | Shown
    | PanelLost
    | DiceRolled
    | Saved
    | SavesChanged
    | Reloaded
    | Advised
    | Reviewed
    | StatisticsRead
    | PastRead
    | GamesListed
    | GameLoaded
    | LastFinishedRead
    | ServerChanged
    | CodeMade
    | PhoneAsked
    | BackupMade
    | AdminAnswered
    | CardExamined
    | PowerStaysOn
)
