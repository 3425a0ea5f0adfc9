"""A turn: rolling, banking and undoing, playing for a computer, and which screen follows each."""

from dataclasses import replace

from ...locale import phrase
from ...model.advice import Advice
from ...model.effects import RollDice, SaveMarks, Sound
from ...model.match import Marks
from ...rules import moves
from ...rules.game import Game, Phase
from ...rules.scoring import Dice
from .. import intents
from ..intents import Do
from ..screens.play import announcement
from ..screens.play.announcement import Announcement, News
from ..screens.play.farkle import Farkle
from ..screens.play.game_over import GameOver
from ..screens.play.offer import PiggybackOffer
from ..screens.play.real_dice import Counting, counted_to
from ..screens.play.roll_off import RollOffScreen
from ..screens.play.rolled import Rolled
from ..screens.play.single_six import SingleSix
from ..screens.play.tumble import Tumble
from ..screens.play.turn_start import TurnStart
from ..screens.play.who_starts import WhoStarts
from ..screens.system.saving import Saving, Skipping
from ..widgets.night_words import highlight_in_words
from ..widgets.screen import Screen
from ..widgets.turn import TurnScreen, last_round_begins, play_off_begins
from . import sounds
from .context import Context


def mark(context: Context, marks: Marks) -> None:
    match = replace(context.state.match, marks=marks)
    context.state = replace(context.state, current=match)
    if match.record.moves and not match.game.player.computer:
        context.effects.append(SaveMarks(match))
    context.sound(Sound.KEEP)


def throw(context: Context, first: tuple[moves.Move, ...]) -> None:
    """Ask for dice. Nothing is played or saved until they come, and then `first` goes with them."""
    before = context.state
    game = before.game.play(*first)
    context.thrown_with = first
    context.await_answer(RollDice(len(game.tied) if game.phase is Phase.ROLL_OFF else game.turn.dice))
    if isinstance(context.screen, Skipping):
        return
    if before.pace.tumble:
        context.sound(Sound.RATTLE)
        context.show(Tumble(game, before.now, len(before.match.turns)))
    else:
        context.after_saving(before, Do.SHOW_RESULT)


def dice_rolled(context: Context, dice: Dice) -> None:
    is_roll_off = context.state.game.phase is Phase.ROLL_OFF
    play(context, *context.thrown_with, moves.RollOff(dice) if is_roll_off else moves.Roll(dice))


def bank(context: Context, first: tuple[moves.Move, ...]) -> None:
    before = context.state
    context.banked_the_suggestion = not before.marks.keep
    play(context, *first, moves.Bank())
    if not isinstance(context.screen, Skipping):
        context.after_saving(before, Do.SHOW_RESULT)


def undo(context: Context) -> None:
    before = context.state
    match, taken_back = before.match.undone()
    match taken_back:
        case moves.Tally(points) if before.match.turns[-1].seat == match.game.seat:
            match = replace(match, marks=counted_to(points))
        case moves.Keep(dice) if not context.banked_the_suggestion:
            match = replace(match, marks=Marks(keep=dice))
    context.store(match)
    context.after_saving(before, intents.ShowGame())


def play(context: Context, *played: moves.Move) -> None:
    context.store(context.state.match.play(*played))
    context.state = replace(context.state, computer_may_start=False)


def consult_computer(context: Context) -> None:
    """Ask for the move of a computer that is up, once the screen has come that needs it."""
    screen, state = context.stack[0], context.state
    is_skipping = isinstance(screen, Skipping) and not state.awaited
    if (is_skipping or isinstance(screen, TurnScreen)) and (level := state.game.player.computer):
        context.ask_computer(level)


def computer_step(context: Context) -> None:
    """Take one step that the table can follow: first mark the choice, and then commit it."""
    state = context.state = replace(context.state, computer_may_start=True)
    context.count_as_new()
    if (advice := state.advice) is None:
        return
    if state.marks != marks_for(advice) and not isinstance(context.screen, Skipping):
        mark(context, marks_for(advice))
        _call_and_rolling(context)
        return
    first: tuple[moves.Move, ...] = (moves.Keep(advice.keep),) if advice.keep else ()
    if advice.action == "bank":
        bank(context, first)
    else:
        throw(context, (moves.Piggyback(),) if advice.action == "piggyback" else first)


def skip(context: Context, turn: int) -> None:
    screen = context.screen
    under, before = (screen.under, screen.before) if isinstance(screen, Saving) else (screen, context.state)
    context.show(Skipping(under, before, Do.SHOW_RESULT, turn=turn))


def marks_for(advice: Advice) -> Marks:
    return Marks(advice.keep, piggyback=advice.action == "piggyback")


def show_result(context: Context) -> None:
    """Show what the last roll or bank has brought about."""
    game, last = context.state.game, context.state.match.last
    was_skipped = isinstance(context.screen, Skipping)
    if last is None or not isinstance(last.move, moves.Bank | moves.Tally):
        show_last_roll(context)
    elif last.farkle:
        context.sound(sounds.of_turn(context.state.match.turns[-1]))
        name, penalty = last.before.player.name, context.state.match.penalty
        third = phrase.banner("{name}: third Farkle, -{points}", name=name, points=penalty)
        proceed(context, third if penalty else phrase.banner("{name}: FARKLE!", name=name))
    elif game.final_round and not last.before.final_round and not game.rules.rounds:
        show(context, announcement.final_round(game, last.before.seat))
    elif last.knocks:
        context.show(announcement.knock_back(game, context.state.match.turns[-1]))
        context.sound(Sound.COSTLY_FARKLE)
    else:
        context.sound(sounds.of_turn(context.state.match.turns[-1]))
        banked = phrase.banner("{name} banked {points}", name=last.before.player.name, points=last.banked)
        proceed(context, banked if was_skipped else "")


def proceed(context: Context, news: str = "") -> None:
    """Go on from the end of a turn. The next turn's screen has its highlight as a banner, or else `news`."""
    show(context, next_screen(context))
    if not isinstance(context.screen, TurnScreen):
        return
    if highlights := context.state.highlights:
        news = highlight_in_words(highlights[0], context.state.game.players[highlights[0].seat].name)
    if news:
        context.say(news)


def show_last_roll(context: Context) -> None:
    """Show the last move if it was a roll, even one that ended the turn, or else the game as it stands."""
    match = context.state.match
    last, move = match.last, match.record.moves[-1] if match.record.moves else None
    if last and isinstance(move, moves.RollOff):
        show(context, RollOffScreen(last.before.tied, move.dice))
    elif last and isinstance(move, moves.Roll) and last.farkle:
        show(context, Farkle(last.before, move.dice))
    else:
        show(context, screen_for(match.game))
        _call_and_rolling(context)
        if last and isinstance(move, moves.Roll) and last.before.turn.pending > match.game.turn.pending:
            context.say(phrase.banner("Piggyback! +{points}", points=last.before.turn.pending))


def next_screen(context: Context) -> Screen:
    """Return the screen that follows the end of a turn, or an announcement that has been seen."""
    game = context.state.game
    seen = context.screen.news if isinstance(context.screen, Announcement) else None
    if play_off_begins(game) and seen is not News.PLAY_OFF:
        return announcement.play_off(game)
    if last_round_begins(game) and seen is not News.LAST_ROUND:
        return announcement.last_round(game)
    return screen_for(game)


def screen_for(game: Game) -> Screen:
    match game.phase:
        case Phase.ROLL_OFF:
            return WhoStarts() if any(player.real_dice for player in game.table) else RollOffScreen(game.tied)
        case Phase.TURN_START | Phase.MUST_ROLL if game.player.real_dice:
            return Counting()
        case Phase.TURN_START:
            return PiggybackOffer(game.offer) if game.offer else TurnStart()
        case Phase.MUST_KEEP:
            return Rolled()
        case Phase.MUST_ROLL | Phase.ROLL_OR_BANK:
            return SingleSix()
        case Phase.OVER:
            return GameOver()


def show(context: Context, screen: Screen) -> None:
    """Show a screen of the game, with its sound."""
    context.show(screen)
    if sound := sounds.of_screen(screen, context.state.match):
        context.sound(sound)


def _call_and_rolling(context: Context) -> None:
    if context.state.keeps_every_die:
        context.say(phrase.banner("{points} and rolling!", points=context.state.stake))
        context.sound(Sound.AND_ROLLING)
