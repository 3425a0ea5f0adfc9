"""What the expert would do. Going back leaves that choice marked."""

from ....locale import phrase
from ....locale.figures import percentage
from ....model.advice import rounded
from ...draw.canvas import CENTRE, Canvas
from ...draw.dice import draw_roll
from ...draw.font import BODY, BOLD, SMALL, TITLE
from ...draw.header import Header
from ...draw.rows import draw_paragraphs
from ...intents import Do
from ...state import State
from ...widgets.common_words import OK, THINKING
from ...widgets.screen import Action, Actions, Screen


class Hint(Screen):
    def header(self, state: State) -> Header:
        chance = state.advice.chance if state.advice else None
        if chance is None:
            return Header(phrase.title("Hint"))
        return Header(phrase.title("Hint"), percentage(rounded(chance, 2)), phrase.note("chance\nto win"))

    def draw(self, canvas: Canvas, state: State) -> None:
        advice, turn = state.advice, state.game.turn
        if advice is None:
            draw_paragraphs(canvas, THINKING)
        elif advice.keep:
            draw_roll(canvas, turn.aside, turn.roll, advice.keep)
            words = phrase.line("Keep and roll") if advice.action == "roll" else phrase.line("Keep and bank")
            canvas.text(CENTRE, 53, words, (BODY, SMALL), "centre")
        else:
            words = {
                "roll": phrase.line("Roll {count} die", "Roll {count} dice", count=state.rules.dice),
                # Translators: The coach's advice.
                "bank": phrase.line("Bank"),
                "piggyback": phrase.line("Piggyback"),
            }[advice.action]
            canvas.text(CENTRE, 40, words, (TITLE, BOLD, BODY), "centre")

    def actions(self, state: State) -> Actions:
        return (Action(OK, Do.BACK), None, Action(OK, Do.BACK))
