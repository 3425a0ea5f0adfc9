"""What the table may see on the scoreboard. Its fields are the keys of `GET /game`."""

from enum import StrEnum, auto

from ..rules.scoring import Dice
from .frozen import Frozen
from .highlights import Highlight
from .need import Need
from .phone import Form
from .statistics import FamilyRecord
from .story import StoryTurn


class Moment(StrEnum):
    """What is happening at the table."""

    BETWEEN_GAMES = auto()
    PAUSED = auto()
    """The box has been switched on with a game unfinished, and asks whether to play on."""
    ROLL_OFF = auto()
    TURN_START = auto()
    TUMBLE = auto()
    ROLLED = auto()
    AND_ROLLING = auto()
    SINGLE_SIX = auto()
    FARKLE = auto()
    REAL_DICE = auto()
    KNOCK_BACK = auto()
    FINAL_ROUND = auto()
    PLAY_OFF = auto()
    WINNER = auto()


class DieLook(StrEnum):
    WAITING = auto()
    TUMBLING = auto()
    LOOSE = auto()
    SUGGESTED = auto()
    KEPT = auto()


class Die(Frozen):
    """`face` is 0 until the die has landed. In the roll-off, `seat` says whose die it is."""

    face: int
    look: DieLook
    seat: int | None = None


class PiggybackOnOffer(Frozen):
    """`dice` is 0 where real dice were left and nobody counted them."""

    points: int
    dice: int
    banker: int
    chosen: bool


class KnockedBack(Frozen):
    seat: int
    score: int


class PastTurn(Frozen):
    """`number` counts the game's turns from 1. `banked` is 0 for a Farkle."""

    number: int
    seat: int
    banked: int
    score: int
    penalty: int = 0
    knocks: tuple[KnockedBack, ...] = ()


class Result(Frozen):
    """How a game ended for those who were still at its table. `winners` holds indexes into `players`."""

    players: tuple[str, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]


class Said(Frozen):
    """The view's fields of the same names, which are English, in the box's language."""

    won_by: str = ""
    combination: str = ""
    records: tuple[FamilyRecord, ...] = ()


class TableView(Frozen):
    """A seat is an index into `players`. Between games, the players are those seated for the next one."""

    moment: Moment
    players: tuple[str, ...]
    scores: tuple[int, ...]
    order: tuple[int, ...]
    """The seats of those who are present, clockwise."""
    on_board: tuple[bool, ...]
    levels: tuple[str | None, ...]
    """Each computer's level, and None for each person."""
    target: int
    rounds: int
    """A game of this many rounds has no target. Any other game has 0 here."""
    exact: bool = False
    """The target must be hit exactly."""
    game: str = ""
    """Tells the game on the table from every other."""
    round: int = 0
    seat: int | None = None
    """The player who is up. After a Farkle, that is already the next player."""
    over: bool = False
    winners: tuple[int, ...] = ()
    won_by: str = ""
    """The roll that has won the game at once, as in "six 1s"."""
    final_round: bool = False
    """Also true in the last of a number of rounds, and in a play-off."""
    play_off: bool = False
    last_turns: tuple[int, ...] = ()
    """In the final round or a play-off, these seats play after the present one."""

    roller: int | None = None
    """The player whose dice are shown."""
    dice: tuple[Die, ...] = ()
    aside: Dice = ()
    combination: str = ""
    """The name of the keep that is shown, as in "Three 6s, one 5"."""
    stake: int = 0
    """The points that would be banked with that keep, have been counted for real dice, or were just lost."""
    pending: int = 0
    """The points of a piggyback that has been taken and has not scored yet."""
    penalty: int = 0
    too_many: bool = False
    """This Farkle had dice that score, but none that `need` left room for."""
    need: Need | None = None
    offer: PiggybackOnOffer | None = None
    turns: tuple[PastTurn, ...] = ()
    """The last few turns, the latest first."""

    series: tuple[int, ...] = ()
    """Each seat's wins over the finished games of exactly these players. A game counts once it is `over`."""
    champions: tuple[int, ...] = ()
    """The winners of the last of those games."""
    highlights: tuple[Highlight, ...] = ()
    story: tuple[StoryTurn, ...] = ()

    last_game: Result | None = None
    records: tuple[FamilyRecord, ...] = ()
    unsaved: bool = False
    """The box cannot save, so this view stays at the last move that it did save."""
    asks_for: Form | None = None
    """The form whose code is on the panel."""
    shows_names: bool = False
    """Names from a phone are on the panel, waiting to be taken."""

    language: str = "en"
    """The code of the box's language."""
    said: Said = Said()
