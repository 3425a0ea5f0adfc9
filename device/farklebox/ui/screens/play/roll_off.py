"""One die each, to see who starts."""

from functools import partial

from ....locale import phrase
from ....rules.game import Phase
from ....rules.scoring import Dice
from ...draw.canvas import WIDTH
from ...draw.dice import BLANK, die
from ...draw.header import Header
from ...draw.roll_off import Roller, draw_roll_off
from ...intents import Do, Roll
from ...state import State
from ...widgets.common_words import MORE, ROLL
from ...widgets.pager import Page, Pager, paginate
from ...widgets.screen import BACK, Action, Actions, Timer
from ...widgets.turn import ROLL_OFF_HEADER, interlude_actions


class RollOffScreen(Pager):
    """Before the roll `dice` is empty. After it, it holds a die for each of `seats`."""

    seats: tuple[int, ...]
    dice: Dice = ()

    has_menu = True

    def pages(self, state: State) -> list[Page]:
        faces = self.dice or (BLANK,) * len(self.seats)
        rollers = [
            Roller(state.game.players[seat].name, partial(die, face, solid=face == max(faces) != BLANK), face)
            for seat, face in zip(self.seats, faces, strict=True)
        ]
        parts = paginate(rollers, state.print.rollers, evenly=True)
        return [Page(ROLL_OFF_HEADER.title, partial(draw_roll_off, rollers=part)) for part in parts]

    def opens_on(self, state: State) -> int:
        highest = self.dice.index(max(self.dice)) if self.dice else 0
        parts = paginate(range(len(self.seats)), state.print.rollers, evenly=True)
        return next(page for page, part in enumerate(parts) if highest in part)

    def header(self, state: State) -> Header | str:
        if state.game.phase is not Phase.ROLL_OFF:
            name = state.game.player.name
            starts = phrase.banner("{name} starts!", name=name)
            fits = state.print.row[0].width(state.language.say(starts)) < WIDTH - 4
            # Translators: After a long name.
            return starts if fits else Header(name, note=phrase.note("starts!"), alert=True)
        return phrase.banner("A tie! Roll again") if self.dice else ROLL_OFF_HEADER

    def actions(self, state: State) -> Actions:
        if state.game.phase is not Phase.ROLL_OFF:
            return interlude_actions(state)
        back = None if state.match.record.moves else BACK._replace(intent=Do.NEW_GAME)
        return (Action(ROLL, Roll()), self.turn(state, MORE), back)

    def timer(self, state: State) -> Timer | None:
        return None if state.game.phase is Phase.ROLL_OFF else Timer(state.pace.news, Do.PROCEED)
