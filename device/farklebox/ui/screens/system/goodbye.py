"""The last screen. The panel goes dark when systemd stops the daemon."""

from ....locale import phrase
from ...draw.canvas import Canvas
from ...draw.header import Header
from ...draw.rows import draw_paragraphs
from ...intents import Do
from ...state import State
from ...widgets.screen import Screen, Timer

_READING_TIME = 4.0


class Goodbye(Screen):
    asked: bool = False

    def header(self, state: State) -> Header | str:
        goodbye = phrase.title("Goodbye!")
        return Header(goodbye, alert=True) if state.fault else goodbye

    def draw(self, canvas: Canvas, state: State) -> None:
        words = phrase.paragraph(
            "Once dark, count to 10 and switch off.\nTo play, switch on and wait about a minute."
        )
        draw_paragraphs(canvas, words)

    def timer(self, state: State) -> Timer | None:
        return None if self.asked else Timer(_READING_TIME, Do.SWITCH_OFF)
