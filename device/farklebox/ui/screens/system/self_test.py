"""Test the panel, each button and the buzzer. Steps end by themselves, so a dead button traps nobody."""

from dataclasses import replace

from ....locale import phrase
from ....model.events import Button
from ....model.hardware import DRIVERS
from ...draw.canvas import CENTRE, HEIGHT, RIGHT, WIDTH, Canvas
from ...draw.font import BODY, BOLD, SMALL
from ...draw.header import Header
from ...draw.rows import draw_paragraphs
from ...intents import Do, TestButtons, TryPanel
from ...state import State
from ...widgets.common_words import DONE, OK
from ...widgets.screen import Action, Actions, Adjust, Screen, Timer

_PATIENCE = 15.0
_STEPS_A_SECOND = 10


class PatternTest(Screen):
    """KEEP tries the next type of panel and BANK turns the picture over, which both work on a panel of noise.

    What is being tried is saved only by ROLL, so a wrong guess that is left alone goes back by itself.
    A whole frame can land well on the wrong type, so the band slides: it is sent in parts, as a game is.
    """

    def draw(self, canvas: Canvas, state: State) -> None:
        # A wrong driver shifts or breaks the border.
        canvas.fill(0, 0, WIDTH, HEIGHT)
        canvas.fill(1, 1, WIDTH - 2, HEIGHT - 2, lit=False)
        for column in range(8, WIDTH - 8):
            if (column - _step(state)) % 8 < 4:
                canvas.fill(column, 4, 1, 11)
        canvas.text(4, 27, phrase.title("Self-test"), (BOLD, BODY), room=80)
        canvas.text(RIGHT - 4, 27, state.panel.driver.upper(), SMALL, "right")
        canvas.text(CENTRE, 39, phrase.line("Is the picture clean?"), (BODY, SMALL), "centre", room=WIDTH - 4)
        # Translators: Three answers: it is clean, try the next type of panel, and turn the picture over.
        answers = (phrase.note("yes"), phrase.note("next type"), phrase.note("turn it"))
        for button, centre, answer in zip(Button, (20, CENTRE - 2, 106), answers, strict=True):
            canvas.text(centre, 51, f"{button.name}:", SMALL, "centre")
            canvas.text(centre, 59, answer, SMALL, "centre")

    def actions(self, state: State) -> Actions:
        panel = state.panel
        following = DRIVERS[(DRIVERS.index(panel.driver) + 1) % len(DRIVERS)]
        return (
            Action("", TestButtons(panel)),
            Action("", TryPanel(replace(panel, driver=following))),
            Action("", TryPanel(replace(panel, rotation=180 - panel.rotation))),
        )

    def timer(self, state: State) -> Timer:
        return Timer(_PATIENCE, TestButtons(None))

    def next_frame(self, state: State) -> float:
        return (_step(state) + 1) / _STEPS_A_SECOND


def _step(state: State) -> int:
    return int(state.now * _STEPS_A_SECOND + 1e-6)


class ButtonTest(Screen):
    working: frozenset[Button] = frozenset()

    def header(self, state: State) -> Header:
        return Header(phrase.title("Buttons"), note=phrase.note("self-test"))

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.text(CENTRE, 26, phrase.line("Press each button"), (BODY, SMALL), "centre")
        for button in Button:
            x, works = 44 * button, button in self.working
            (canvas.plate if works else canvas.outline)(x, 34, 40, 30)
            canvas.text(x + 20, 48, OK if works else "?", BOLD, "centre", lit=not works)
            canvas.text(x + 20, 59, button.name, SMALL, "centre", lit=not works)

    def actions(self, state: State) -> Actions:
        roll, keep, bank = (Action("", Adjust(ButtonTest(self.working | {button}))) for button in Button)
        return (roll, keep, bank)

    def timer(self, state: State) -> Timer:
        return Timer(0 if len(self.working) == len(Button) else _PATIENCE, Do.TEST_BUZZER)


class BuzzerTest(Screen):
    working: frozenset[Button]

    def header(self, state: State) -> Header:
        return Header(phrase.title("Buzzer"), note=phrase.note("self-test"))

    def draw(self, canvas: Canvas, state: State) -> None:
        silent = " ".join(button.name for button in Button if button not in self.working)
        verdict = phrase.paragraph("Buttons are fine.")
        if silent:
            # Translators: The buttons that did not answer, by their names in the wiring: ROLL, KEEP, BANK.
            verdict = phrase.paragraph("No {buttons}!", buttons=silent)
        draw_paragraphs(canvas, verdict, phrase.paragraph("A tune is playing,\nif a piezo is fitted."))

    def actions(self, state: State) -> Actions:
        return (Action(phrase.button("AGAIN"), Do.TEST_BUZZER), Action(DONE, Do.BACK), Action(DONE, Do.BACK))

    def timer(self, state: State) -> Timer:
        return Timer(_PATIENCE, Do.BACK)
