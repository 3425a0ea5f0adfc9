"""What the screens of a turn share: the header, the buttons, and standing back while a computer plays."""

from ...locale import phrase
from ...locale.figures import percentage
from ...model.need import Goal, Need, need
from ...rules import moves
from ...rules.endgame import best_rival
from ...rules.game import Game, Phase, Refusal
from ...rules.scoring import Dice, farkle_chance
from ..draw.canvas import BODY_TOP, CENTRE, FOOTER_TOP, RIGHT, WIDTH, Canvas
from ..draw.dice import draw_small
from ..draw.font import BODY, SMALL
from ..draw.header import Gap, Header
from ..draw.scores import draw_scores
from ..intents import Bank, Do, Open, Place, Roll, Skip
from ..state import State
from .common_words import BANK, NEXT
from .score_pad import FARKLE, last_turn, leaders, rivals, turn_title
from .screen import Action, Actions, Screen, Timer

LARGE_STEP = 250
"""With STEP beside it, this enters a usual turn of real dice in the fewest presses."""
_FARKLE_STRIP = 10
_SHORT_NAME = 5
"""A longer name needs the room in the header, to stay large."""

# Translators: The last turns, after someone has reached the target.
FINAL_ROUND = phrase.note("FINAL\nROUND")
# Translators: All the dice have scored, and all may be rolled again. Also called hot dice.
AND_ROLLING = phrase.remark("and rolling!")
# Translators: Everyone rolls one die, to see who starts.
ROLL_OFF_HEADER = Header(phrase.title("Roll-off"), note=phrase.note("highest\nstarts"))
SCORES = Action(phrase.button("SCORES"), Open(Place.SCORES))


def play_off_begins(game: Game) -> bool:
    return game.phase is Phase.TURN_START and bool(game.tied) and game.last_turns == game.tied[1:]


def last_round_begins(game: Game) -> bool:
    """Tell whether the first turn of the last of several rounds is about to be played."""
    is_last = game.round == game.rules.rounds > 1 and not game.tied
    return is_last and game.phase is Phase.TURN_START and game.seat == game.opener


def _round_note(game: Game) -> str:
    """Say which round it is, in a game of rounds."""
    rounds = game.rules.rounds
    if not rounds or game.tied:
        return ""
    is_last, stage = game.round == rounds, f"{game.round}/{rounds}"
    if len(game.player.name) <= _SHORT_NAME:
        return phrase.note("last\nround") if is_last else phrase.note("round\n{stage}", stage=stage)
    # Translators: "last round" and "round 3/10" beside a long name: 4 letters a line.
    return phrase.note("last\nrnd") if is_last else phrase.note("rnd\n{stage}", stage=stage)


def points_in_hand(state: State) -> tuple[int, bool]:
    """Return the points to set against what is needed, and whether they count on a piggyback.

    With real dice the box only learns afterwards whether the piggyback on offer was taken.
    """
    game, marks = state.game, state.marks
    if game.offer and (marks.piggyback or marks.points):
        together = marks.points + game.offer.points
        if game.refusal(together) is not Refusal.TOO_MANY:
            return together, True
    return (marks.points + game.turn.pending if marks.points else state.stake), False


def turn_header(game: Game, points: int, with_piggyback: bool = False) -> Header:
    """Give the player's name and score and, if it matters now, how far `points` leave them from their aim."""
    # Translators: A tag over "need": with the piggyback, or in the final round. 5 letters.
    tag = phrase.note("piggy") if with_piggyback else phrase.note("FINAL") if game.final_round else ""
    gap, is_leader = _gap(game, points, tag), game.seat in leaders(game)
    return Header(game.player.name, str(game.scores[game.seat]), _round_note(game), crown=is_leader, gap=gap)


def _gap(game: Game, points: int, tag: str) -> Gap | None:
    # Translators: Before the points that are still needed. 5 letters.
    needed = phrase.note("need")
    match need(game, points):
        case Need(0):
            return Gap("", 0, brief=phrase.note("ON\nTARGET"))
        case Need(left) if left < 0:
            # Translators: Before the points by which a target is passed. Its first line may stand alone.
            return Gap(phrase.note("over\nby"), -left)
        case Need(left, Goal.EXACT):
            # Translators: Under "need", before the points that must be hit exactly. 5 letters.
            return Gap(phrase.note("exact"), left, tag or needed)
        case Need(left):
            return Gap(needed, left, tag)
    if not game.final_round or (rival := best_rival(game, points)) is None:
        return None
    lead = game.scores[game.seat] + points - rival
    # Translators: Before the points by which a player leads. 5 letters.
    return Gap(phrase.note("up by"), lead, tag)


def opening_header(state: State) -> Header:
    """Give the header of a turn's first screen, which has a gap only near the end of the game."""
    game, (points, with_piggyback) = state.game, points_in_hand(state)
    header, needed = turn_header(game, points, with_piggyback)._replace(pointer=True), need(game, points)
    if needed and needed.goal is Goal.EXACT:
        return header
    gap = header.gap._replace(brief=FINAL_ROUND) if header.gap and game.final_round else None
    return header._replace(gap=gap, cup=game.seat in state.series.champions and not gap)


def draw_score_pad(canvas: Canvas, state: State) -> None:
    """Draw the others' scores or, for someone alone, how far the game has come.

    The dice of a Farkle stay under them until the next roll.
    """
    match, game, last = state.match, state.game, state.match.last
    height = FOOTER_TOP - BODY_TOP
    if last and last.farkle and isinstance(last.move, moves.Roll):
        height -= _FARKLE_STRIP
        _draw_farkle(canvas, last.before.player.name, last.move.dice)
    if len(game.order) > 1:
        draw_scores(canvas, rivals(state, canvas.print.scores_in(height)), height)
        return
    rounds, middle = game.rules.rounds, BODY_TOP + height // 2
    stage = turn_title(match.figures[game.seat].turns + 1)
    if rounds:
        stage = phrase.line("Round {number} of {rounds}", number=game.round, rounds=rounds)
    canvas.text(CENTRE, middle - 2, stage, canvas.print.strong, "centre")
    if news := last_turn(match):
        name = game.players[match.turns[-1].seat].name
        words = canvas.first_that_fits([phrase.joined(" ", (name, each)) for each in news], SMALL, WIDTH)
        canvas.text(CENTRE, middle + 10, words, (BODY, SMALL), "centre")


def _draw_farkle(canvas: Canvas, name: str, dice: Dice) -> None:
    top = FOOTER_TOP - _FARKLE_STRIP
    draw_small(canvas, 0, top, dice)
    words = canvas.first_that_fits(
        (phrase.remark("{name}'s Farkle", name=name), FARKLE), SMALL, RIGHT - 10 * len(dice) - 2
    )
    canvas.text(10 * len(dice) + 2, top + 7, words, SMALL)


def risk(state: State, dice: int) -> str:
    """Give the chance of a Farkle with that many dice, if the coach is on and a person is up."""
    game = state.game
    if not state.settings.coach or game.player.computer:
        return ""
    inherited = game.offer.points if game.offer else game.turn.pending
    room = None if game.exact_bank is None else game.exact_bank - state.stake - inherited
    return phrase.remark("risk {percentage}", percentage=percentage(farkle_chance(dice, game.rules, room)))


def and_rolling(state: State) -> tuple[str, ...]:
    """Give wordings for a turn that has all its dice back, with the coach's risk."""
    chance = risk(state, state.rules.dice)
    return (phrase.joined(" ", (AND_ROLLING, chance)), chance) if chance else (AND_ROLLING,)


def roll_action(dice: int, *first: moves.Move) -> Action:
    return Action(phrase.button("ROLL {dice}", dice=dice), Roll(first))


def roll_and_bank(state: State, *first: moves.Move) -> tuple[Action, Action]:
    """Make the actions of ROLL and BANK, each of which takes the moves in `first` with it."""
    return roll_action(state.game.play(*first).turn.dice, *first), Action(BANK, Bank(first))


def skipping(turn: int) -> Actions:
    """Only KEEP hurries a computer, so that a tap which comes too late commits nothing."""
    # Translators: Skip to the end of a computer's turn.
    return (None, Action(phrase.button("SKIP"), Skip(turn)), None)


class TurnScreen(Screen):
    """A screen on which the player who is up decides. A computer does so after a pause."""

    has_menu = True

    def choices(self, state: State) -> Actions:
        """Give the actions for a person."""
        raise NotImplementedError

    def actions(self, state: State) -> Actions:
        if not state.game.player.computer:
            return self.choices(state)
        skip = skipping(len(state.match.turns))
        return (
            # Translators: Let the computer start.
            (Action(phrase.button("GO"), Do.COMPUTER_STEP), skip[1], SCORES) if state.computer_waits else skip
        )

    def timer(self, state: State) -> Timer | None:
        return Timer(state.pace.step, Do.COMPUTER_STEP) if state.computer_is_up and state.advice else None


PROCEED: Actions = (Action(NEXT, Do.PROCEED), None, Action(NEXT, Do.PROCEED))


def interlude_actions(state: State) -> Actions:
    """Give the actions of a Farkle or a roll-off that has been decided.

    The next player has nothing to choose then, so ROLL rolls for them, as it will on their own screen.
    """
    game = state.game
    if game.phase is not Phase.TURN_START or play_off_begins(game) or last_round_begins(game):
        return PROCEED
    if state.computer_is_up:
        return skipping(len(state.match.turns))
    return PROCEED if game.player.real_dice else (roll_action(state.rules.dice), None, SCORES)
