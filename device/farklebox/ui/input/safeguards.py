"""Which intents are refused, and which must be held.

Both are decided here from the intent and the state, never by a screen, so they hold by whichever route an
intent is reached, and they are true of the dice that the intent carries.
"""

from ...locale import phrase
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

_FULL = phrase.banner("{players} is a full table", players=MOST_PLAYERS)
_ANOTHER_KEEP = {"win": phrase.banner("Another keep can win!"), "tie": phrase.banner("Another keep can tie!")}
_BANKING_LOSES = {
    "win": phrase.banner("This loses. Another keep can win!"),
    "tie": phrase.banner("This loses. Another keep can tie!"),
    "": phrase.banner("Banking now loses."),
}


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
                return phrase.banner("Score first, to take the piggyback")
            if after.refusal(after.turn.points, after.turn.dice) is Refusal.MUST_ROLL_ON:
                fewer = any(state.game.play(moves.Keep(keep.dice)).can_bank for keep in state.game.keeps)
                return (
                    phrase.banner("Roll on, or keep fewer dice")
                    if fewer
                    else phrase.banner("You must roll on")
                )
            return "" if after.can_bank else _least_bank(after)
        case intents.Mark(marks) if marks.points > MOST_POINTS:
            return phrase.banner("A turn is at most {points}", points=MOST_POINTS)
        case intents.EnterTurn(points, piggyback) if points:
            return _tally_refusal(state.game, points, piggyback)
        case Do.UNDO if not state.match.can_undo:
            return phrase.banner("There is no bank to undo")
        case intents.StartGame(members) if not roster.table_of(members):
            return phrase.banner("Seat someone first")
        case Do.ADD_GUEST | intents.Picked(_, Purpose(Role.NEW_SEAT)) if roster.is_full:
            return _FULL
        case intents.AskWho(Purpose(Role.NEW_SEAT)) if roster.is_full:
            return _FULL
        case intents.AskWho(Purpose(Role.LATECOMER)):
            if not state.game.can_join and state.game.tied:
                return phrase.banner("Nobody joins in the play-off")
            if not state.game.can_join:
                return phrase.banner("Nobody joins in the final round")
            return _FULL if len(state.game.order) >= MOST_PLAYERS else ""
        case intents.Leave() if len(state.game.order) == 1:
            return phrase.banner("The last player cannot leave")
        case intents.Open(Place.COME_AND_GO) if state.game.over:
            return phrase.banner("The game is over")
        case intents.Open(Place.HINT) if state.game.player.real_dice:
            return phrase.banner("The coach cannot see real dice")
        case intents.Open(Place.HINT) if not _has_a_choice(state.game):
            return phrase.banner("There is nothing to decide")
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
            return phrase.banner("The game will reopen.")
        case Do.UNDO if state.marks.points:
            return phrase.banner(
                "{name}'s {points} will go.", name=state.game.player.name, points=state.marks.points
            )
        case Do.NEW_GAME | intents.Resume() | intents.StartGame() if _game_under_way(state):
            return (
                phrase.banner("This game will be put aside.")
                if state.match.has_begun
                else phrase.banner("The roll-off will go.")
            )
        case intents.EnterTurn(0):
            return phrase.banner("A Farkle for {name}.", name=state.game.player.name)
        case Do.ENTER_ALL_ALIKE:
            return phrase.banner("{name} wins the game.", name=state.game.player.name)
        case intents.Discard():
            return phrase.banner("That game will end.")
        case intents.Forget():
            return phrase.banner("That game will go for good.")
        case Do.START_AFRESH:
            return phrase.banner("All games and names will go!")
        case Do.RESET_SETTINGS:
            return phrase.banner("The settings will go back.")
        case Do.RENEW_OWN_WIFI:
            return phrase.banner("Phones must join again.")
        case intents.ForgetNetwork():
            return phrase.banner("Its password will go.")
        case intents.Mend():
            return phrase.banner("The scores will change.")
        case intents.Leave(seat):
            return phrase.banner("{name} cannot come back.", name=state.game.players[seat].name)
        case intents.Remove(member):
            return phrase.banner("{name} leaves the list.", name=member.name)
        case intents.Unseat(identities):
            return _unseat_warning(identities, state)
        case intents.TakeNames(names):
            keys, beyond_the_names = set(map(name_key, names)), state.settings.roster.seated[len(names) :]
            leaving = (each.identity for each in beyond_the_names if each.player.key not in keys)
            return next(filter(None, (_unseat_warning((identity,), state) for identity in leaving)), "")
        case intents.UsePreset(name) if state.settings.rules not in (PRESETS[name], chosen_preset):
            return phrase.banner("House rules will go.")
        case intents.Open(Place.GOODBYE):
            return (
                phrase.banner("What is not saved will be lost!")
                if state.fault
                else phrase.banner("The box will switch off.")
            )
    return ""


def _tally_refusal(game: Game, points: int, piggyback: bool | None) -> str:
    """Until a piggyback on offer has been asked about, a tally will do if either answer would."""
    totals = [points + game.turn.pending] * (not piggyback)
    if game.offer and piggyback is not False:
        totals.append(points + game.offer.points)
    refusals = [game.refusal(total) for total in totals]
    if not all(refusals):
        return ""
    if refusals[0] is Refusal.TOO_MANY:
        return phrase.banner("Too many: {points} to go", points=game.exact_bank)
    return _least_bank(game)


def _least_bank(game: Game) -> str:
    points = game.least_bank
    if points == game.exact_bank:
        return phrase.banner("{points} exactly to finish", points=points)
    if points == game.rules.least_bank:
        return phrase.banner("{points} is the least bank", points=points)
    # Translators: A player's first bank must be at least this.
    return phrase.banner("{points} to get on the board", points=points)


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
        return (
            phrase.banner("You can bank and win!")
            if result == "win"
            else phrase.banner("You can bank and tie!")
        )
    if after.room == 0:
        return phrase.banner("You are on the target!")
    return _ANOTHER_KEEP.get(_result_of_best_keep(game), "")


def _bank_warning(game: Game, first: tuple[moves.Move, ...]) -> str:
    after, best = game.play(*first), _result_of_best_keep(game)
    if sure_loss(after):
        return _BANKING_LOSES[best]
    return _ANOTHER_KEEP[best] if best == "win" and _result_of_banking(after) != "win" else ""


def _unseat_warning(identities: tuple[str, ...], state: State) -> str:
    if len(identities) > 1:
        return phrase.banner("The seats will be cleared.")
    member = state.settings.roster.find(identities[0]) if identities else None
    return (
        phrase.banner("{name}'s head start will go.", name=member.name)
        if member and member.is_guest and member.player.head_start
        else ""
    )
