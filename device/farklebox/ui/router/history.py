"""Changes to what has been played: mending a turn, forgetting games, and catching up with the saves."""

from dataclasses import replace

from ...locale import phrase
from ...model.effects import ClearSaves, ForgetGame, Reload, SaveMatch, SwitchScoreboard
from ...model.events import LastFinishedRead, Loaded
from ...model.match import IllegalTurn, Match, Status
from ...model.roster import Roster
from ..intents import AskToMend, Do, Mend, Option, Question, Refuse, ShowGame
from ..screens.info.scores import LastGame
from ..screens.play.play_on import PlayOnPrompt
from ..screens.setup.first_screen import FirstScreen
from ..screens.system.chooser import Chooser
from ..widgets.score_pad import turn_title
from . import games, system
from .context import Context


def ask_to_mend(context: Context, asked: AskToMend) -> None:
    match, turn, points = asked.match, asked.turn, asked.points

    def option(label: str, piggyback: bool) -> Option:
        try:
            return Option(label, Mend(match.mended(turn, points, piggyback)))
        except IllegalTurn as error:
            name = match.game.players[
                match.turns[error.turn].seat if error.turn < len(match.turns) else match.game.seat
            ].name
            why = phrase.banner(
                "{name}'s turn {number} would break the rules", name=name, number=error.turn + 1
            )
            return Option(label, Refuse(why))

    options = [
        Option(phrase.row("Leave it"), Do.BACK),
        option(str(points) if points else phrase.row("A Farkle"), piggyback=False),
    ]
    if points and match.before_turn(turn)[0].offer:
        options.append(option(phrase.row("{points} + piggyback", points=points), piggyback=True))
    context.open(Chooser(Question(turn_title(turn + 1), tuple(options))))


def mend(context: Context, match: Match) -> None:
    before = context.state
    if before.current and before.current.identity == match.identity:
        context.store(match)
        context.after_saving(before, ShowGame(phrase.banner("The turn is mended")))
    else:
        context.await_answer(
            SaveMatch(replace(match, status=Status.CLOSED if match.game.over else Status.ASIDE))
        )
        context.state = replace(context.state, last_finished=LastFinishedRead(match))
        context.return_to(LastGame())
        context.say(
            phrase.banner("The turn is mended")
            if match.game.over
            else phrase.banner("That game is now unfinished"),
            3,
        )
    context.past_is_outdated = True


def forget(context: Context, identity: str) -> None:
    context.await_answer(ForgetGame(identity))
    if context.state.current and context.state.current.identity == identity:
        _clear_table(context)
    else:
        games.list_games(context, only_unfinished=False)
    context.say(phrase.banner("That game is forgotten"))
    context.past_is_outdated = True


def start_afresh(context: Context) -> None:
    context.await_answer(ClearSaves())
    context.state = replace(context.state, settings=replace(context.state.settings, roster=Roster()))
    context.is_outdated = True  # The config file's names come back.
    _clear_table(context)
    context.say(phrase.banner("A fresh start"))
    context.past_is_outdated = True


def _clear_table(context: Context) -> None:
    context.state = replace(context.state, current=None, computer_may_start=False)
    context.show(FirstScreen())


def _is_at_rest(context: Context) -> bool:
    return len(context.stack) == 1 and not (
        context.screen.busy or context.state.awaited or context.state.fault
    )


def ask_to_reload(context: Context) -> None:
    """Catch up with saves that have changed, at a moment when no menu is open and nothing is being saved."""
    if context.is_outdated and context.reloading is None and _is_at_rest(context):
        context.is_outdated, context.reloading, match = False, context.state, context.state.current
        context.effects.append(Reload(match.identity if match else None))


def reloaded(context: Context, loaded: Loaded | None) -> None:
    asked, state, context.reloading = context.reloading, context.state, None
    if loaded is None:
        return
    if not (
        asked and asked.settings is state.settings and asked.current is state.current and _is_at_rest(context)
    ):
        context.is_outdated = True  # Someone has pressed a button since.
        return
    context.state = replace(state, settings=loaded.settings)
    context.notices += [loaded.notice] if loaded.notice else []
    system.drive_panel(context, loaded.settings.panel(context.config.panel))
    if loaded.settings.scoreboard != state.settings.scoreboard:
        context.effects.append(SwitchScoreboard(loaded.settings.scoreboard))
    context.past_is_outdated = True

    ours, saved = state.current, loaded.match
    if (
        saved
        and ours
        and saved.game.scores == ours.game.scores
        and len(saved.record.moves) == len(ours.record.moves)
    ):
        context.state = replace(context.state, current=replace(saved, status=ours.status, marks=ours.marks))
    elif saved:
        context.state = replace(context.state, current=replace(saved, status=Status.PLAYING))
        context.show(PlayOnPrompt())
    elif ours is None or ours.record.moves:
        _clear_table(context)
