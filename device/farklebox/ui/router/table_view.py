"""The scoreboard's view of the game. It follows the panel's screen, so it tells nothing any sooner."""

from dataclasses import replace

from ...locale.language import Language
from ...model.match import FinishedTurn, Match
from ...model.need import Goal, Need, need
from ...model.roster import Roster, names_today
from ...model.settings import Settings
from ...model.statistics import FamilyRecord
from ...model.story import story
from ...model.summary import Summary
from ...model.table_view import (
    Die,
    DieLook,
    KnockedBack,
    Moment,
    PastTurn,
    PiggybackOnOffer,
    Result,
    Said,
    TableView,
)
from ...rules.game import Game, Phase
from ...rules.scoring import Dice, Outcome
from ..draw.dice import which_are_kept
from ..screens.info.family_records import family_records
from ..screens.play.announcement import Announcement, News
from ..screens.play.combination import combination
from ..screens.play.farkle import Farkle
from ..screens.play.game_over import GameOver
from ..screens.play.play_on import PlayOnPrompt
from ..screens.play.roll_off import RollOffScreen
from ..screens.play.tumble import Tumble
from ..screens.setup.seating import head_start_under
from ..state import State
from ..widgets.score_pad import winning_roll
from ..widgets.screen import Screen
from ..widgets.turn import points_in_hand
from .audience import ForScoreboard

TURNS_SHOWN = 6
_ANNOUNCED = {News.KNOCK_BACK: Moment.KNOCK_BACK, News.PLAY_OFF: Moment.PLAY_OFF}


def table_view(shown: ForScoreboard) -> TableView:
    state = shown.state
    view = _of_screen(shown.screen, state) if state.current else _between_games(state.settings)
    past, roster = state.past_with_this_game if view.over else state.past, state.settings.roster
    wins, champions = state.series_in(past)
    if past and (view.over or not state.current):
        last_game = _result(past.last_game, roster) if past.last_game else None
        view = replace(view, last_game=last_game, records=family_records(past.statistics, roster))
    return replace(
        view,
        series=wins,
        champions=champions,
        unsaved=shown.unsaved,
        asks_for=shown.asks_for,
        shows_names=shown.shows_names,
        language=shown.language.code,
        said=_said(view, shown.language),
    )


def _said(view: TableView, language: Language) -> Said:
    say = language.say
    records = tuple(
        FamilyRecord(say(record.title), record.figure, say(record.unit), tuple(map(say, record.holders)))
        for record in view.records
    )
    return Said(say(view.won_by), say(view.combination), records)


def _result(game: Summary, roster: Roster) -> Result:
    seats = game.present
    names = names_today([seat.name for seat in seats], (roster.find(seat.person) for seat in seats))
    winners = tuple(index for index, seat in enumerate(seats) if seat.won)
    return Result(tuple(names), tuple(seat.score for seat in seats), winners)


def _between_games(settings: Settings) -> TableView:
    table, rules = settings.roster.table, settings.rules
    scores = tuple(head_start_under(player, rules) for player in table)
    return TableView(
        Moment.BETWEEN_GAMES,
        players=tuple(player.name for player in table),
        scores=scores,
        order=tuple(range(len(table))),
        on_board=tuple(score > 0 or not rules.opening for score in scores),
        levels=tuple(player.computer for player in table),
        target=rules.target,
        rounds=rules.rounds,
        exact=rules.has_exact_target,
    )


def _of_screen(screen: Screen, state: State) -> TableView:
    match, game = state.match, state.game
    match screen:
        case Tumble():
            return _tumble(screen, state)
        case Farkle(before, roll):
            return _farkle(match, before, roll)
        case RollOffScreen(seats, dice):
            return _roll_off(match, seats, dice)
        case Announcement(news):
            return _standings(_ANNOUNCED.get(news, Moment.FINAL_ROUND), match, game)
        case PlayOnPrompt():
            return _standings(Moment.PAUSED, match, game)
        case GameOver():
            view = replace(_standings(Moment.WINNER, match, game), over=True, winners=game.winners)
            return replace(view, won_by=winning_roll(match), highlights=state.highlights, story=story(match))
    return _standings(Moment.ROLL_OFF, match, game) if game.phase is Phase.ROLL_OFF else _turn(state)


def _standings(moment: Moment, match: Match, game: Game) -> TableView:
    """Give the view without dice or winners. `game` may lag behind `match` while dice are in the air."""
    turns = match.turns
    if match.last and match.last.farkle and match.last.before == game:
        turns = turns[:-1]
    numbers = range(len(turns), 0, -1)[:TURNS_SHOWN]
    return TableView(
        moment,
        players=tuple(player.name for player in game.players),
        scores=game.scores,
        order=game.order,
        on_board=game.on_board,
        levels=tuple(player.computer for player in game.players),
        target=game.rules.target,
        rounds=game.rules.rounds,
        exact=game.rules.has_exact_target,
        game=match.identity,
        round=game.round,
        seat=None if game.phase in (Phase.ROLL_OFF, Phase.OVER) else game.seat,
        final_round=game.final_round,
        play_off=game.final_round and bool(game.tied),
        last_turns=game.last_turns or (),
        turns=tuple(_past_turn(number, turns[number - 1]) for number in numbers),
    )


def _past_turn(number: int, turn: FinishedTurn) -> PastTurn:
    knocks = tuple(KnockedBack(*knock) for knock in turn.knocks)
    return PastTurn(number, turn.seat, turn.banked, turn.score, turn.penalty, knocks)


def _roll_off(match: Match, seats: tuple[int, ...], faces: Dice) -> TableView:
    def look(face: int) -> DieLook:
        return DieLook.WAITING if not face else DieLook.KEPT if face == max(faces) else DieLook.LOOSE

    dice = (Die(face, look(face), seat) for seat, face in zip(seats, faces or (0,) * len(seats), strict=True))
    return replace(_standings(Moment.ROLL_OFF, match, match.game), dice=tuple(dice))


def _tumble(screen: Tumble, state: State) -> TableView:
    game, turn = screen.game, screen.game.turn
    view = _standings(Moment.TUMBLE, state.match, game)
    seats = game.tied if game.phase is Phase.ROLL_OFF else (None,) * turn.dice
    faces = (screen.landed_face(state, index) for index in range(len(seats)))
    dice = tuple(
        Die(face, DieLook.LOOSE if face else DieLook.TUMBLING, seat)
        for seat, face in zip(seats, faces, strict=True)
    )
    if game.phase is Phase.ROLL_OFF:
        return replace(view, dice=dice)
    return replace(_at_stake(view, game, turn.points), dice=dice, aside=turn.aside)


def _farkle(match: Match, before: Game, roll: Dice) -> TableView:
    turn, too_many = before.turn, before.outcome(roll) is Outcome.TOO_MANY
    view = _standings(Moment.FARKLE, match, match.game)
    if match.game.over:  # The final round lasts until the panel names the winner.
        view = replace(view, final_round=before.final_round, play_off=bool(before.tied))
    return replace(
        view,
        roller=before.seat,
        dice=tuple(Die(face, DieLook.LOOSE) for face in roll),
        aside=turn.aside,
        stake=turn.points,
        pending=turn.pending,
        penalty=match.penalty,
        too_many=too_many,
        need=Need(before.room or 0, Goal.EXACT) if too_many else None,
    )


def _turn(state: State) -> TableView:
    game, turn = state.game, state.game.turn
    counted = state.marks.points and state.marks.points + turn.pending
    view = _at_stake(_standings(Moment.TURN_START, state.match, game), game, counted or turn.points)
    view = replace(view, need=need(game, points_in_hand(state)[0]), highlights=state.highlights)
    if offer := game.offer:
        view = replace(
            view, offer=PiggybackOnOffer(offer.points, offer.dice, offer.banker, state.marks.piggyback)
        )
    if game.player.real_dice:
        return replace(view, moment=Moment.REAL_DICE)
    if game.phase is Phase.TURN_START:
        count = offer.dice if offer and state.marks.piggyback else turn.dice
        return replace(view, dice=(Die(0, DieLook.WAITING),) * count)
    if game.phase is Phase.MUST_KEEP:
        return _rolled(view, state)
    return replace(view, moment=Moment.SINGLE_SIX, dice=(Die(6, DieLook.KEPT),))


def _rolled(view: TableView, state: State) -> TableView:
    game, turn, keep = state.game, state.game.turn, state.shown_keep
    chosen = DieLook.KEPT if state.marks.keep else DieLook.SUGGESTED
    kept = zip(turn.roll, which_are_kept(turn.roll, keep.dice if keep else ()), strict=True)
    return replace(
        _at_stake(view, game, state.stake),
        moment=Moment.AND_ROLLING if state.keeps_every_die else Moment.ROLLED,
        dice=tuple(Die(face, chosen if is_kept else DieLook.LOOSE) for face, is_kept in kept),
        aside=turn.aside,
        combination=combination(keep, game.rules)[0] if keep else "",
    )


def _at_stake(view: TableView, game: Game, points: int) -> TableView:
    return replace(view, roller=game.seat, stake=points, pending=game.turn.pending, need=need(game, points))
