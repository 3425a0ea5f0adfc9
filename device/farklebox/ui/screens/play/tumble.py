"""Dice in the air. Their result is shown only once it has been saved."""

from functools import partial

from PIL import Image

from ....locale import phrase
from ....rules.game import Game, Phase
from ....rules.moves import Roll, RollOff
from ....rules.scoring import Dice
from ...draw.canvas import Canvas
from ...draw.dice import die, draw_aside
from ...draw.header import Header
from ...draw.roll_off import Roller, draw_roll_off
from ...draw.stake import draw_stake
from ...intents import Do, Intent
from ...state import State
from ...widgets.pager import paginate
from ...widgets.screen import Actions, Screen
from ...widgets.turn import AND_ROLLING, ROLL_OFF_HEADER, skipping, turn_header

FRAMES_A_SECOND = 30
_ANGLES = (15, 35, 55, 75)
_HOPS = (0, 2, 3, 3, 2, 0, 1, 1)
_FIRST_LANDS = 0.6
"""The dice land one after another, from this share of the tumble on."""


class Tumble(Screen):
    """`game` is as it stood when the dice were picked up, at the time `began` and after `turn` turns."""

    game: Game
    began: float
    turn: int

    has_menu = True
    busy = True

    def header(self, state: State) -> Header:
        if self.game.phase is Phase.ROLL_OFF:
            return ROLL_OFF_HEADER
        return turn_header(self.game, self.game.turn.points)

    def draw(self, canvas: Canvas, state: State) -> None:
        game, turn = self.game, self.game.turn
        if game.phase is Phase.ROLL_OFF:
            rollers = [
                Roller(game.players[seat].name, partial(self._die, state, index))
                for index, seat in enumerate(game.tied)
            ]
            draw_roll_off(canvas, paginate(rollers, state.print.rollers, evenly=True)[0])
            return
        for index, (x, y, size) in enumerate(draw_aside(canvas, turn.aside, turn.dice)):
            hop = 0 if self._has_landed(state, index) else _HOPS[self._frame(state, index) % len(_HOPS)]
            canvas.stamp(self._die(state, index, size), x, y + hop)
        # Translators: The dice are rolled for these points of a piggyback.
        remark = phrase.remark("for {points}", points=turn.pending) if turn.pending else ""
        if game.phase is Phase.ROLL_OR_BANK and turn.dice == game.rules.dice:
            remark = AND_ROLLING
        draw_stake(canvas, turn.dice, turn.points, remarks=[remark])

    def actions(self, state: State) -> Actions:
        is_computers = self.game.phase is not Phase.ROLL_OFF and self.game.player.computer
        return skipping(self.turn) if is_computers else super().actions(state)

    def finished(self, state: State) -> Intent | None:
        return Do.SHOW_RESULT if self._result(state) and state.now >= self.began + state.pace.tumble else None

    def next_frame(self, state: State) -> float:
        next_frame = self.began + (self._frame(state) + 1) / FRAMES_A_SECOND
        return min(next_frame, self.began + state.pace.tumble) if self._result(state) else next_frame

    def landed_face(self, state: State, index: int) -> int:
        """Return the face of one of the dice, or 0 while it is still in the air."""
        return self._result(state)[index] if self._has_landed(state, index) else 0

    def _result(self, state: State) -> Dice:
        """Return the dice once they are on the disk, and nothing until then."""
        last = state.match.last
        return last.move.dice if last and not state.awaited and isinstance(last.move, Roll | RollOff) else ()

    def _has_landed(self, state: State, index: int) -> bool:
        count = len(self._result(state))
        share = _FIRST_LANDS + (1 - _FIRST_LANDS) * (index + 1) / max(count, 1)
        return count > 0 and state.now >= self.began + share * state.pace.tumble

    def _die(self, state: State, index: int, size: int) -> Image.Image:
        if self._has_landed(state, index):
            return die(self._result(state)[index], size)
        # The faces that flash by are a fixed pattern: they neither hint at the result nor use up dice.
        frame = self._frame(state, index)
        face = (frame // 2 * 5 + index * index + self.game.seat) % 6 + 1
        return die(face, size, angle=_ANGLES[(frame if index % 2 else -frame) % len(_ANGLES)])

    def _frame(self, state: State, index: int = 0) -> int:
        """Count the frames since the throw. Each die is five frames ahead of the one before it."""
        return int((state.now - self.began) * FRAMES_A_SECOND + 1e-6) + 5 * index
