"""A game as the box holds it: its record, where that has led, and who the players are."""

from collections.abc import Iterable
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from ..rules.game import Game, Phase
from ..rules.knock_back import Knock, knocks
from ..rules.moves import (
    Bank,
    IllegalMove,
    Join,
    Keep,
    Leave,
    Move,
    Piggyback,
    Roll,
    RollOff,
    Tally,
    TallyAlike,
)
from ..rules.record import Record
from ..rules.scoring import FACES, Dice
from .frozen import Frozen
from .roster import Member
from .statistics import Figures

_BETWEEN_TURNS = (Phase.TURN_START, Phase.OVER)
_CAN_BE_UNDONE = (Bank, Tally, TallyAlike)


class Status(Enum):
    PLAYING = auto()
    """The game is on the table, and power-on offers it."""
    ASIDE = auto()
    """The game is unfinished, and waits in the menu to be taken up again."""
    CLOSED = auto()
    """The game was discarded, or its winner has been seen."""


class IllegalTurn(IllegalMove):
    """A correction would make the turn with this index break the rules."""

    def __init__(self, turn: int) -> None:
        super().__init__(f"turn {turn + 1} would break the rules")
        self.turn = turn


class LastMove(Frozen):
    """The latest roll, bank or tally, with the game as it was just before."""

    before: Game
    move: RollOff | Roll | Bank | Tally | TallyAlike

    @property
    def farkle(self) -> bool:
        if isinstance(self.move, Tally):
            return not self.move.points
        return isinstance(self.move, Roll) and self.before.outcome(self.move.dice).is_farkle

    @property
    def knocks(self) -> tuple[Knock, ...]:
        return knocks(self.before, self.banked)

    @property
    def banked(self) -> int:
        """The points that the move has added to a score, if it has."""
        turn = self.before.turn
        if isinstance(self.move, Tally) and self.move.points:
            return self.move.points + turn.pending
        return turn.points if isinstance(self.move, Bank) else 0


class FinishedTurn(NamedTuple):
    """A line of the score pad. `banked` is 0 for a Farkle, and `scores` are everyone's afterwards.

    `lost` is what a Farkle took off the table, and `chain` the run of piggybacks that the turn extended.
    """

    seat: int
    banked: int
    scores: tuple[int, ...]
    chain: int
    knocks: tuple[Knock, ...] = ()
    lost: int = 0
    penalty: int = 0

    @property
    def score(self) -> int:
        return self.scores[self.seat]


class Marks(NamedTuple):
    """What the player has chosen and not yet committed. `keep` is empty until KEEP has been tapped.

    With real dice, `counted` holds the steps by which the turn's points have been counted up.
    """

    keep: Dice = ()
    piggyback: bool = False
    counted: tuple[int, ...] = ()

    @property
    def points(self) -> int:
        return sum(self.counted)


class Match(Frozen):
    """`identity` tells this game from every other. `people`, `figures` and `arrivals` have an entry a seat.

    `people` holds each player's identity, and `arrivals` how many turns had been played when they sat down.
    """

    identity: str
    record: Record
    game: Game
    people: tuple[str, ...]
    figures: tuple[Figures, ...]
    arrivals: tuple[int, ...]
    turns: tuple[FinishedTurn, ...] = ()
    last: LastMove | None = None
    status: Status = Status.PLAYING
    marks: Marks = Marks()

    @staticmethod
    def of(record: Record, identity: str, people: Iterable[str] = ()) -> "Match":
        """Replay a record. Without `people`, the players are known by their names. Raises ValueError."""
        game, seats = Game.start(record.players, record.rules), len(record.players)
        by_name = tuple(Member.known_by_name(player).identity for player in record.players)
        start = Match(identity, replace(record, moves=()), game, by_name, (Figures(),) * seats, (0,) * seats)
        match = start.play(*record.moves)
        return replace(match, people=tuple(people) or match.people)

    @property
    def members(self) -> tuple[Member, ...]:
        """Each seat's player, with their identity."""
        return tuple(map(Member, self.people, self.game.players))

    def play(self, *moves: Move) -> "Match":
        """Return the match after `moves`, with nothing marked. Raises IllegalMove."""
        game, last = self.game, self.last
        people, figures, arrivals, turns = [*self.people], [*self.figures], [*self.arrivals], [*self.turns]
        for move in moves:
            before, game, seat = game, game.play(move), game.seat
            match move:
                case RollOff(dice):
                    for roller, die in zip(before.tied, dice, strict=True):
                        if not before.players[roller].real_dice:
                            figures[roller] = _count_faces(figures[roller], (die,))
                case Roll(dice):
                    figures[seat] = _count_faces(figures[seat], dice)
                    if game.phase is Phase.MUST_KEEP and game.turn.chain > figures[seat].chain:
                        figures[seat] = replace(figures[seat], chain=game.turn.chain)
                case Tally(points) if points and before.turn.chain > figures[seat].chain:
                    figures[seat] = replace(figures[seat], chain=before.turn.chain)
                case Join(player):
                    people.append(Member.known_by_name(player).identity)
                    figures.append(Figures())
                    arrivals.append(len(turns))
            if isinstance(move, RollOff | Roll | Bank | Tally | TallyAlike):
                last = LastMove(before, move)
                if isinstance(move, Bank | Tally) or last.farkle:
                    figures[seat] = _count_turn(figures[seat], last.banked, last.farkle)
                    turns.append(_finished_turn(last, game.scores))
        record = replace(self.record, moves=(*self.record.moves, *moves))
        seats = tuple(people), tuple(figures), tuple(arrivals)
        return Match(self.identity, record, game, *seats, tuple(turns), last)

    def joined(self, member: Member, place: int) -> "Match":
        """Seat a latecomer, who starts with no points."""
        match = self.play(Join(replace(member.player, head_start=0), place))
        return replace(match, people=(*self.people, member.identity), marks=self.marks)

    def renamed(self, seat: int, name: str, identity: str) -> "Match":
        """Give a seat another name and identity, as if it had had them from the start."""
        names, people = [player.name for player in self.game.players], list(self.people)
        names[seat], people[seat] = name, identity
        return replace(self.with_names(names), people=tuple(people))

    def with_names(self, names: Iterable[str]) -> "Match":
        """Give every seat its name from `names` at once, so that two players can swap theirs."""
        seats = [replace(player, name=name) for player, name in zip(self.game.players, names, strict=True)]
        if tuple(seats) == self.game.players:
            return self
        founders = len(self.record.players)
        latecomers = iter(seats[founders:])
        moves = (
            Join(next(latecomers), move.place) if isinstance(move, Join) else move
            for move in self.record.moves
        )
        record = Record(self.record.rules, tuple(seats[:founders]), tuple(moves))
        return replace(Match.of(record, self.identity, self.people), status=self.status, marks=self.marks)

    @property
    def penalty(self) -> int:
        """The points that the last move has cost its player, as their third Farkle in a row."""
        return self.turns[-1].penalty if self.last and self.last.farkle else 0

    @property
    def has_just_banked(self) -> bool:
        """Whether the last move of all has added to a score."""
        return bool(self.last and self.last.banked) and isinstance(self.record.moves[-1], Bank | Tally)

    @property
    def winning_dice(self) -> Dice:
        """The box's dice, if they have won the game at once by being all alike."""
        move = self.last and self.last.move
        return move.dice if self.game.won_by_all_alike and isinstance(move, Roll) else ()

    @property
    def has_begun(self) -> bool:
        """Whether a turn has begun. A game that has only had its roll-off is not worth keeping."""
        return self.last is not None and not isinstance(self.last.move, RollOff)

    @property
    def can_undo(self) -> bool:
        """A person's bank or tally can be taken back if nobody has played since, and the game can go on."""
        last, moves = self.last, self.record.moves
        end = self._last_play(len(moves))
        if last is None or last.before.player.computer or not isinstance(moves[end], _CAN_BE_UNDONE):
            return False
        if isinstance(last.move, Bank) and last.before.seat not in self.game.order:
            return False
        try:
            return not last.before.play(*moves[end + 1 :]).over
        except IllegalMove:
            return False

    def undone(self) -> tuple["Match", Keep | Tally | None]:
        """Return the match without its last bank or tally, and the keep or tally that had been chosen."""
        moves = list(self.record.moves)
        end = self._last_play(len(moves))
        ending = moves.pop(end)
        chosen: Keep | Tally | None = ending if isinstance(ending, Tally) else None
        before = self._last_play(end)
        if before >= 0 and isinstance(move := moves[before], Keep | Piggyback):
            del moves[before]
            chosen = move if isinstance(move, Keep) else chosen
        return Match.of(replace(self.record, moves=tuple(moves)), self.identity, self.people), chosen

    def before_turn(self, turn: int) -> tuple[Game, range]:
        """Return the game as a turn of `turns` began, and the indexes of the moves from there to its end."""
        game = began = Game.start(self.record.players, self.record.rules)
        first = finished = 0
        for index, move in enumerate(self.record.moves):
            if game.phase is Phase.TURN_START:
                began, first = game, index
            game = game.play(move)
            if isinstance(move, Bank | Tally) or (isinstance(move, Roll) and game.phase in _BETWEEN_TURNS):
                if finished == turn:
                    return began, range(first, index + 1)
                finished += 1
        raise IndexError(turn)

    def mended(self, turn: int, points: int, piggyback: bool) -> "Match":
        """Enter a turn of real dice again, and keep all that followed. Raises IllegalTurn."""
        moves, span = self.record.moves, self.before_turn(turn)[1]
        old = moves[span[-1]]
        tally = Tally(points, old.dice if points and isinstance(old, Tally) else None)
        arrivals = (move for move in moves[span.start : span.stop] if isinstance(move, Join | Leave))
        match = Match.of(replace(self.record, moves=moves[: span.start]), self.identity)
        for move in (*[Piggyback()] * piggyback, *arrivals, tally, *moves[span.stop :]):
            try:
                match = match.play(move)
            except IllegalMove:
                raise IllegalTurn(len(match.turns)) from None
        marks = self.marks if self.game.keeps == match.game.keeps and not match.game.over else Marks()
        return replace(match, people=self.people, marks=marks._replace(piggyback=False))

    def _last_play(self, end: int) -> int:
        """Find the last move before index `end` that is not someone's coming or going, or else -1."""
        moves = self.record.moves
        return next((i for i in reversed(range(end)) if not isinstance(moves[i], Join | Leave)), -1)


def _finished_turn(last: LastMove, scores: tuple[int, ...]) -> FinishedTurn:
    seat, turn = last.before.seat, last.before.turn
    if not last.farkle:
        return FinishedTurn(seat, last.banked, scores, turn.chain, last.knocks)
    chain, penalty = 0 if turn.pending else turn.chain, last.before.scores[seat] - scores[seat]
    return FinishedTurn(seat, 0, scores, chain, lost=turn.points, penalty=penalty)


def _count_faces(figures: Figures, dice: Dice) -> Figures:
    return replace(figures, faces=tuple(figures.faces[face - 1] + dice.count(face) for face in FACES))


def _count_turn(figures: Figures, banked: int, farkle: bool) -> Figures:
    best = max(figures.best_turn, banked)
    return replace(figures, turns=figures.turns + 1, farkles=figures.farkles + farkle, best_turn=best)
