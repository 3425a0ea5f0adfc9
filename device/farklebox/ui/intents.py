"""What a screen can ask for. A screen only returns these; the router carries them out.

`Intent`, at the end, lists them all, so that mypy notices one that the router does not handle.
"""

from enum import Enum, auto

from ..model.frozen import Frozen
from ..model.hardware import Panel
from ..model.match import Marks, Match
from ..model.phone import Form
from ..model.roster import Member
from ..model.saving import Notice
from ..model.wifi import Login
from ..rules.moves import Move
from ..rules.ruleset import Rules, Value
from ..rules.setting import Group


class Do(Enum):
    """The intents that need nothing more to be said."""

    NOTHING = auto()
    BACK = auto()
    """Close this screen."""
    OPEN_MENU = auto()
    UNDO = auto()
    """Take back the last bank, or the last turn that was entered."""
    SHOW_RESULT = auto()
    """Show the roll or the bank that has just been saved."""
    PROCEED = auto()
    """Go on from a Farkle, a roll-off or an announcement."""
    COMPUTER_STEP = auto()
    ENTER_ALL_ALIKE = auto()
    PLAY_ON = auto()
    """Show the game that is on the table, from its last roll."""
    WINNER_SEEN = auto()
    NEW_GAME = auto()
    """Go to the first screen, and put an unfinished game aside."""
    ADD_GUEST = auto()
    PHONE_HAS_JOINED = auto()
    """Go on from the code of the box's own Wi-Fi to that of the page."""
    RENEW_OWN_WIFI = auto()
    RESET_SETTINGS = auto()
    START_AFRESH = auto()
    TEST_BUZZER = auto()
    SWITCH_OFF = auto()


# Moving about


class Place(Enum):
    """The screens that another screen can open, other than those that have a subject."""

    ABOUT = auto()
    ALL_ALIKE_QUESTION = auto()
    COME_AND_GO = auto()
    EDIT_WHO = auto()
    FARKLE_QUESTION = auto()
    FORGETTING = auto()
    GOODBYE = auto()
    HELP = auto()
    HINT = auto()
    HOW_TO_PLAY = auto()
    KNOWN_NETWORKS = auto()
    LAST_GAME = auto()
    PAST_GAMES = auto()
    PLAY_THE_BOX = auto()
    PRESETS = auto()
    RECORDS = auto()
    REVIEW = auto()
    RULES = auto()
    SCOREBOARD_MENU = auto()
    SCORES = auto()
    SCORING_TABLE = auto()
    SEAT_LIST = auto()
    SELF_TEST = auto()
    SETTINGS = auto()
    LANGUAGE = auto()
    UNFINISHED = auto()


class Open(Frozen):
    place: Place


class Choose(Frozen):
    """Close this screen, and carry out the `intent` that was chosen on it."""

    intent: "Intent"


class Option(Frozen):
    label: str
    intent: "Intent"
    value: str = ""


class Question(Frozen):
    """Open a list of answers, on the one at index `current`."""

    title: str
    options: tuple[Option, ...]
    current: int = 0


class Acknowledge(Frozen):
    notice: Notice


class Refuse(Frozen):
    why: str


# A turn


class Mark(Frozen):
    marks: Marks


class Roll(Frozen):
    """Roll the dice. `first` holds the keep or the piggyback that the screen shows as chosen."""

    first: tuple[Move, ...] = ()


class Bank(Frozen):
    """Bank the turn. `first` holds the keep that the screen shows as chosen."""

    first: tuple[Move, ...] = ()


class Skip(Frozen):
    """Play out a computer's turn at once. `turn` is how many turns were finished before it."""

    turn: int


class StartWith(Frozen):
    """The table has held its own roll-off."""

    seat: int


class EnterTurn(Frozen):
    """Enter the points that were rolled with real dice, or 0 for a Farkle. What is not yet asked is None."""

    points: int
    piggyback: bool | None = None
    dice: int | None = None


# Whole games


class StartGame(Frozen):
    """Without `rules`, the game is played by those of the settings."""

    members: tuple[Member, ...]
    rules: Rules | None = None


class ShowGame(Frozen):
    """Show the game as it stands, with `news` over the header."""

    news: str = ""


class Resume(Frozen):
    identity: str


class Discard(Frozen):
    identity: str


class Forget(Frozen):
    identity: str


class PickTurn(Frozen):
    """List the turns of a game that can be mended, beginning near the one with index `turn`."""

    match: Match
    turn: int


class Recount(Frozen):
    match: Match
    turn: int


class AskToMend(Frozen):
    match: Match
    turn: int
    points: int


class Mend(Frozen):
    mended: Match


# People


class Role(Enum):
    """What a person is being picked or named for."""

    NEW_SEAT = auto()
    GUEST_SEAT = auto()
    LATECOMER = auto()
    GUEST_IN_GAME = auto()
    NEW_NAME = auto()


class Purpose(Frozen):
    """`member` is the guest who is being named, or whoever is getting a new name."""

    role: Role
    member: Member | None = None


class AskWho(Frozen):
    purpose: Purpose


class SpellName(Frozen):
    purpose: Purpose


def naming(member: Member, guest_role: Role) -> AskWho | SpellName:
    """Ask for a member's new name. A guest may turn out to be someone whom the box already knows."""
    if member.is_guest:
        return AskWho(Purpose(guest_role, member))
    return SpellName(Purpose(Role.NEW_NAME, member))


class Named(Frozen):
    """A name has been spelt or picked. `is_back` says whether it is the removed person who had it."""

    name: str
    purpose: Purpose
    is_back: bool | None = None


class Picked(Frozen):
    member: Member
    purpose: Purpose


class EditSeat(Frozen):
    identity: str


class Unseat(Frozen):
    identities: tuple[str, ...]


class PutBack(Frozen):
    """Seat a member again in the place that they have just left."""

    member: Member
    place: int


class MoveSeat(Frozen):
    identity: str
    place: int


class ChangeMember(Frozen):
    """Give a member the level, dice and head start of `member`."""

    member: Member


class Remove(Frozen):
    member: Member


class Join(Frozen):
    member: Member
    place: int


class Leave(Frozen):
    seat: int


class TakeNames(Frozen):
    """Seat these names, in this order, in place of whoever is seated.

    `are_back` says, for each removed person's name that was asked about, whether it is the same person.
    """

    names: tuple[str, ...]
    are_back: tuple[tuple[str, bool], ...] = ()


# Settings and the box itself


class UsePreset(Frozen):
    name: str


class EditRules(Frozen):
    group: Group


class ChangeRule(Frozen):
    name: str
    value: Value


class ChangeSetting(Frozen):
    name: str
    value: Value


class TryPanel(Frozen):
    """Drive the panel another way for now, without saving that."""

    panel: Panel


class TestButtons(Frozen):
    """Go on from the test pattern. `approved` is the panel whose pattern looked right, if any did."""

    approved: Panel | None


# The scoreboard, phones and Wi-Fi


class UseScoreboard(Frozen):
    on: bool


class UseOwnWifi(Frozen):
    on: bool


class AskPhone(Frozen):
    """Show a new code, with which a phone can use this form."""

    form: Form


class SendBackup(Frozen):
    ticket: int


class JoinNetwork(Frozen):
    login: Login


class ForgetNetwork(Frozen):
    name: str


_Moving = Do | Open | Choose | Question | Acknowledge | Refuse
_Turns = Mark | Roll | Bank | Skip | StartWith | EnterTurn
_Games = StartGame | ShowGame | Resume | Discard | Forget | PickTurn | Recount | AskToMend | Mend
_Names = AskWho | SpellName | Named | Picked | TakeNames
_Seats = EditSeat | Unseat | PutBack | MoveSeat | ChangeMember | Remove | Join | Leave
_Settings = UsePreset | EditRules | ChangeRule | ChangeSetting | TryPanel | TestButtons
_Networks = UseScoreboard | UseOwnWifi | AskPhone | SendBackup | JoinNetwork | ForgetNetwork
Intent = _Moving | _Turns | _Games | _Names | _Seats | _Settings | _Networks
