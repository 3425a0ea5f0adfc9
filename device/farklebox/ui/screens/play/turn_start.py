"""Whose turn it is, and how everyone stands."""

from ...draw.canvas import Canvas
from ...draw.header import Header
from ...state import State
from ...widgets.screen import Actions
from ...widgets.turn import SCORES, TurnScreen, draw_score_pad, opening_header, roll_action


class TurnStart(TurnScreen):
    def header(self, state: State) -> Header:
        return opening_header(state)

    def draw(self, canvas: Canvas, state: State) -> None:
        draw_score_pad(canvas, state)

    def choices(self, state: State) -> Actions:
        return (roll_action(state.rules.dice), None, SCORES)
