"""The dice that scored nothing, what that cost, and who is next."""

from ....locale import phrase
from ....rules.game import Game
from ....rules.scoring import Dice, Outcome
from ...draw.canvas import BODY_TOP, FOOTER_TOP, RIGHT, Canvas
from ...draw.dice import BIG_SIZE, MOST_BIG, draw_roll
from ...draw.font import BODY, SMALL
from ...draw.header import Header
from ...intents import Do
from ...state import State
from ...widgets.screen import Actions, Screen, Timer
from ...widgets.turn import interlude_actions

_UNDER_BIG_DICE = BODY_TOP + 1 + BIG_SIZE


class Farkle(Screen):
    """`before` is the game just before this `roll`."""

    before: Game
    roll: Dice

    has_menu = True

    def header(self, state: State) -> Header | str:
        turn, too_many = self.before.turn, self.before.outcome(self.roll) is Outcome.TOO_MANY
        # Translators: The first is for a roll that would pass an exact target.
        title = phrase.title("Too many!") if too_many else phrase.title("FARKLE!")
        if penalty := state.match.penalty:
            # Translators: The third Farkle in a row, before its penalty.
            return Header(title, f"-{penalty}", phrase.note("third\nin row"), alert=True)
        if too_many and self.before.room:
            return Header(title, str(self.before.room), phrase.note("needed"), alert=True)
        if points := turn.points or turn.pending:
            # Translators: Before points: those of the turn, or those of a piggyback that failed.
            note = phrase.note("lost") if turn.points else phrase.note("missed")
            return Header(title, str(points), note, alert=True)
        return title

    def draw(self, canvas: Canvas, state: State) -> None:
        game = state.game
        draw_roll(canvas, self.before.turn.aside, self.roll)
        is_tight = len(self.roll) <= MOST_BIG
        if game.over:
            canvas.text(0, 53 if is_tight else 50, phrase.line("That was the last turn"), (BODY, SMALL))
            return
        name, fonts = game.player.name, list(canvas.print.name)
        baseline = 51
        if is_tight:
            # Under large dice there are twelve rows for the name, with its accents and tails.
            fonts = [font for font in fonts if font.render(name).mask.height <= FOOTER_TOP - _UNDER_BIG_DICE]
            baseline = max(53, _UNDER_BIG_DICE + fonts[0].render(name).rise)
        # Translators: Before the name of the next player.
        left = canvas.text(0, baseline, phrase.remark("Next:"), SMALL) + 4
        canvas.text(left, baseline, name, fonts, room=RIGHT - left)

    def actions(self, state: State) -> Actions:
        return interlude_actions(state)

    def timer(self, state: State) -> Timer:
        return Timer(state.pace.news, Do.PROCEED)
