"""The winner, the standings, the story and the race. With the coach on, the review follows."""

from functools import partial

from ....locale import phrase
from ....model.advice import can_be_reviewed
from ....model.match import Match, Status
from ...draw.canvas import CENTRE, RIGHT, WIDTH, Canvas
from ...draw.charts import draw_race
from ...draw.dice import die, draw_small
from ...draw.font import BODY, FIGURE, SMALL
from ...draw.header import Header
from ...draw.short_names import short_name
from ...intents import Do, Open, Place, StartGame
from ...state import State
from ...widgets.common_words import MORE, NEW
from ...widgets.night_words import BESIDE_THE_WINNER, series_in_words
from ...widgets.pager import Page, Pager
from ...widgets.score_pad import SCORES_TITLE, standings, standings_pages, story_pages, winning_roll
from ...widgets.screen import Action, Actions, Timer

_ADMIRED = 3.0
"""The buttons do nothing until the winner has been on the panel for this long."""
_LETTERS_IN_A_NOTE = 7


class GameOver(Pager):
    has_menu = True

    def pages(self, state: State) -> list[Page]:
        match, game = state.match, state.game
        return [
            Page("", partial(_draw_all_alike if game.won_by_all_alike else _draw_winner, state=state)),
            *standings_pages(SCORES_TITLE, match, state.print),
            *story_pages(match, state.print),
            # Translators: A chart of the scores, turn by turn.
            Page(phrase.title("The race"), partial(draw_race, match=match, standings=standings(game))),
        ]

    def header(self, state: State) -> Header | str:
        if self.page:
            return super().header(state)
        game = state.game
        # Translators: Of any player. 9 letters are large beside a note.
        title = phrase.title("WINNER!") if len(game.winners) == 1 else phrase.title("A shared win!")
        title = phrase.title("FINAL SCORE") if game.for_a_high_score and not game.won_by_all_alike else title
        if not (highlights := state.highlights):
            return title
        seat = highlights[0].seat  # A last bank can set a record, and still lose.
        note = BESIDE_THE_WINNER[highlights[0].feat]
        if seat not in game.winners:
            name = short_name(game.players[seat].name, _LETTERS_IN_A_NOTE, state.names)
            note = phrase.note("record for\n{name}", name=name)
        return Header(title, note=note, alert=True)

    def actions(self, state: State) -> Actions:
        if state.match.status is not Status.CLOSED:
            return (None, None, None)
        members = state.match.members
        rematch = StartGame(tuple(members[seat] for seat in state.game.order), state.game.rules)
        index, count = self.position(state)
        has_review = state.settings.coach and index == count - 1 and can_be_reviewed(state.game)
        # Translators: The coach's look back at the game.
        more = Action(phrase.button("REVIEW"), Open(Place.REVIEW)) if has_review else self.turn(state, MORE)
        return (Action(phrase.button("REMATCH"), rematch), more, Action(NEW, Do.NEW_GAME))

    def timer(self, state: State) -> Timer | None:
        return None if state.match.status is Status.CLOSED else Timer(_ADMIRED, Do.WINNER_SEEN)


def _draw_all_alike(canvas: Canvas, state: State) -> None:
    """The score played no part in this win, so the roll stands in its place."""
    match, last_line = state.match, canvas.first_that_fits(_series(state), SMALL, WIDTH)
    canvas.text(CENTRE, 29, match.game.player.name, canvas.print.strong, "centre")
    if dice := match.winning_dice:
        cheer = phrase.remark("{roll}!", roll=winning_roll(match))
        words = canvas.first_that_fits((cheer,), BODY, WIDTH - 10 * len(dice) - 3)
        left = (WIDTH - 10 * len(dice) - canvas.width(words, BODY) - 3) // 2
        draw_small(canvas, left, 34, dice)
        canvas.text(left + 10 * len(dice) + 3, 41, words, BODY)
    else:
        # Translators: Under the winner's name.
        words = phrase.line("rolled {roll}!", roll=winning_roll(match))
        canvas.text(CENTRE, 41, words, (BODY, SMALL), "centre")
    canvas.text(CENTRE, 53, last_line, (BODY, SMALL), "centre")


def _draw_winner(canvas: Canvas, state: State) -> None:
    game = state.game
    names, score = [game.players[seat].name for seat in game.winners], str(game.scores[game.winners[0]])
    who = phrase.joined(" & ", names)
    if len(names) > 2:
        who = phrase.line("{count} player", "{count} players", count=len(names))
    last_line = canvas.first_that_fits(
        _series(state) if len(game.players) > 1 else _length(state.match), SMALL, WIDTH
    )
    if len(names) == 2 and canvas.width(who, canvas.print.name[0]) > WIDTH:
        for baseline, name in zip((27, 41), names, strict=True):
            canvas.text(CENTRE, baseline, name, canvas.print.name, "centre")
        canvas.text(CENTRE, 53, last_line or score, (BODY, SMALL), "centre")
        return
    widths = (
        canvas.text(CENTRE, 28, who, canvas.print.strong, "centre"),
        canvas.text(CENTRE, 44, score, FIGURE, "centre"),
    )
    canvas.text(CENTRE, 53, last_line, (BODY, SMALL), "centre")
    if max(widths) < 80:
        canvas.stamp(die(1, solid=True, angle=20), 3, 23)
        canvas.stamp(die(5, solid=True, angle=70), RIGHT - 21, 23)


def _series(state: State) -> tuple[str, ...]:
    game, wins = state.game, state.series_in(state.past_with_this_game).wins
    return series_in_words([player.name for player in game.table], [wins[seat] for seat in game.order])


def _length(match: Match) -> tuple[str, ...]:
    turns = len(match.turns)
    if match.game.rules.rounds:
        return (phrase.line("in {count} round", "in {count} rounds", count=turns),)
    return (phrase.line("in {count} turn", "in {count} turns", count=turns),)
