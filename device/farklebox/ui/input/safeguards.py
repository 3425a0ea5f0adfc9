"""Which intents are refused, and which must be held.

Both are decided here from the intent and the state, never by a screen, so they hold by whichever route an
intent is reached, and they are true of the dice that the intent carries.
"""

from ...model.roster import MOST_PLAYERS
from ...rules import moves
from ...rules.endgame import already_won, sure_loss, sure_win
from ...rules.game import Game, Phase, Refusal
from ...rules.players import name_key
from ...rules.ruleset import PRESETS
from ...rules.setting import MOST_POINTS
from .. import intents
from ..intents import Do, Place, Purpose, Role
from ..state import State
from ..widgets.screen import Request

_FULL = f"{MOST_PLAYERS} is a full table"


def refusal(intent: Request, state: State) -> str:
    """Return why `intent` cannot be carried out now, or nothing if it can."""
    roster = state.settings.roster
    match intent:
        case intents.Choose(chosen):
            return refusal(chosen, state)
        case intents.Refuse(why):
            return why
        case intents.Bank(first):
            after = state.game.play(*first)
            if after.turn.pending:
                return "Score first, to take the piggyback"
            if after.refusal(after.turn.points, after.turn.dice) is Refusal.MUST_ROLL_ON:
                fewer = any(state.game.play(moves.Keep(keep.dice)).can_bank for keep in state.game.keeps)
                return "Roll on, or keep fewer dice" if fewer else "You must roll on"
            return "" if after.can_bank else after.least_bank_in_words
        case intents.Mark(marks) if marks.points > MOST_POINTS:
            return f"A turn is at most {MOST_POINTS}"
        case intents.EnterTurn(points, piggyback) if points:
            return _tally_refusal(state.game, points, piggyback)
        case Do.UNDO if not state.match.can_undo:
            return "There is no bank to undo"
        case intents.StartGame(members) if not roster.table_of(members):
            return "Seat someone first"
        case Do.ADD_GUEST | intents.Picked(_, Purpose(Role.NEW_SEAT)) if roster.is_full:
            return _FULL
        case intents.AskWho(Purpose(Role.NEW_SEAT)) if roster.is_full:
            return _FULL
        case intents.AskWho(Purpose(Role.LATECOMER)):
            if not state.game.can_join:
                return f"Nobody joins in the {'play-off' if state.game.tied else 'final round'}"
            return _FULL if len(state.game.order) >= MOST_PLAYERS else ""
        case intents.Leave() if len(state.game.order) == 1:
            return "The last player cannot leave"
        case intents.Open(Place.COME_AND_GO) if state.game.over:
            return "The game is over"
        case intents.Open(Place.HINT) if state.game.player.real_dice:
            return "The coach cannot see real dice"
        case intents.Open(Place.HINT) if not _has_a_choice(state.game):
            return "There is nothing to decide"
    return ""


def warning(intent: Request, state: State) -> str:
    """Return what `intent` would throw away, for which its button must be held, or nothing."""
    chosen_preset = PRESETS[state.settings.preset or "sheet"]
    match intent:
        case intents.Choose(chosen):
            return warning(chosen, state)
        case intents.Roll(first):
            return _roll_warning(state.game, first)
        case intents.Bank(first):
            return _bank_warning(state.game, first)
        case Do.UNDO if state.game.over:
            return "The game will reopen."
        case Do.UNDO if state.marks.points:
            return f"{state.game.player.name}'s {state.marks.points} will go."
        case Do.NEW_GAME | intents.Resume() | intents.StartGame() if _game_under_way(state):
            return "This game will be put aside." if state.match.has_begun else "The roll-off will go."
        case intents.EnterTurn(0):
            return f"A Farkle for {state.game.player.name}."
        case Do.ENTER_ALL_ALIKE:
            return f"{state.game.player.name} wins the game."
        case intents.Discard():
            return "That game will end."
        case intents.Forget():
            return "That game will go for good."
        case Do.START_AFRESH:
            return "All games and names will go!"
        case Do.RESET_SETTINGS:
            return "The settings will go back."
        case Do.RENEW_OWN_WIFI:
            return "Phones must join again."
        case intents.ForgetNetwork():
            return "Its password will go."
        case intents.Mend():
            return "The scores will change."
        case intents.Leave(seat):
            return f"{state.game.players[seat].name} cannot come back."
        case intents.Remove(member):
            return f"{member.name} leaves the list."
        case intents.Unseat(identities):
            return _unseat_warning(identities, state)
        case intents.TakeNames(names):
            keys, beyond_the_names = set(map(name_key, names)), state.settings.roster.seated[len(names) :]
            leaving = (each.identity for each in beyond_the_names if each.player.key not in keys)
            return next(filter(None, (_unseat_warning((identity,), state) for identity in leaving)), "")
        case intents.UsePreset(name) if state.settings.rules not in (PRESETS[name], chosen_preset):
            return "House rules will go."
        case intents.Open(Place.GOODBYE):
            return "What is not saved will be lost!" if state.fault else "The box will switch off."
    return ""


def _tally_refusal(game: Game, points: int, piggyback: bool | None) -> str:
    """Until a piggyback on offer has been asked about, a tally will do if either answer would."""
    totals = [points + game.turn.pending] * (not piggyback)
    if game.offer and piggyback is not False:
        totals.append(points + game.offer.points)
    refusals = [game.refusal(total) for total in totals]
    if not all(refusals):
        return ""
    return (
        f"Too many: {game.exact_bank} to go" if refusals[0] is Refusal.TOO_MANY else game.least_bank_in_words
    )


def _has_a_choice(game: Game) -> bool:
    in_mid_turn = game.phase not in (Phase.ROLL_OFF, Phase.TURN_START, Phase.OVER)
    return (in_mid_turn or game.offer is not None) and not game.player.computer


def _game_under_way(state: State) -> bool:
    return state.current is not None and bool(state.match.record.moves) and not state.game.over


def _result_of_banking(game: Game) -> str:
    """Return "win" or "tie" if a bank would now end the game that way for the player."""
    if not sure_win(game):
        return ""
    return "win" if len(game.play(moves.Bank()).winners) == 1 else "tie"


def _result_of_best_keep(game: Game) -> str:
    """Return the result of banking the highest keep that can be banked."""
    turn = game.turn
    keeps = [
        keep
        for keep in game.keeps
        if not game.refusal(turn.points + keep.points, turn.dice - len(keep.dice) or game.rules.dice)
    ]
    best = max(keeps, key=lambda keep: keep.points, default=None)
    return _result_of_banking(game.play(moves.Keep(best.dice))) if best else ""


def _roll_warning(game: Game, first: tuple[moves.Move, ...]) -> str:
    if already_won(game):
        return ""
    after = game.play(*first)
    if result := _result_of_banking(after):
        return f"You can bank and {result}!"
    if after.room == 0:
        return "You are on the target!"
    result = _result_of_best_keep(game)
    return f"Another keep can {result}!" if result else ""


def _bank_warning(game: Game, first: tuple[moves.Move, ...]) -> str:
    after, best = game.play(*first), _result_of_best_keep(game)
    if sure_loss(after):
        return f"This loses. Another keep can {best}!" if best else "Banking now loses."
    return "Another keep can win!" if best == "win" and _result_of_banking(after) != "win" else ""


def _unseat_warning(identities: tuple[str, ...], state: State) -> str:
    if len(identities) > 1:
        return "The seats will be cleared."
    member = state.settings.roster.find(identities[0]) if identities else None
    return (
        f"{member.name}'s head start will go."
        if member and member.is_guest and member.player.head_start
        else ""
    )
