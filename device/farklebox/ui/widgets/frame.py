"""Put a screen, its header and its labels together into one picture."""

from typing import NamedTuple

from PIL import Image

from ...locale import phrase
from ...model.events import Button
from ...model.saving import SaveFault
from ..draw.canvas import FOOTER_TOP, Canvas
from ..draw.footer import Label, draw_hold_bar, draw_labels
from ..draw.header import Header, draw_banner, draw_header, draw_warning
from ..input.gestures import Bar
from ..state import State
from .save_words import fault_in_words
from .screen import Actions, Screen

# Translators: A press came too early, and did nothing.
_TOO_SOON = phrase.button("TOO SOON")
# Translators: One word: the game is not saved.
_UNSAVED = phrase.note("UNSAVED")
_NOT_SAVED = phrase.note("NOT\nSAVED")


class Rebuff(NamedTuple):
    """The answer to a press that did nothing. Without a `refusal`, the press came too soon."""

    button: Button
    until: float
    refusal: str = ""


def compose(
    screen: Screen, state: State, actions: Actions, bar: Bar | None, rebuff: Rebuff | None
) -> Image.Image:
    canvas = Canvas(state.print, state.language, state.names)
    screen.draw(canvas, state)
    if rebuff and not rebuff.refusal and any(each.baseline >= FOOTER_TOP for each in canvas.captions):
        rebuff = rebuff._replace(refusal=_TOO_SOON)  # The screen has drawn something in the labels' row.
    if warning := (bar and bar.warning) or (rebuff and rebuff.refusal):
        draw_warning(canvas, warning)
    elif isinstance(state.message, SaveFault):
        draw_header(canvas, Header(phrase.title("Not saved"), note=fault_in_words(state.message), alert=True))
    elif isinstance(header := state.message or screen.header(state), Header):
        draw_header(canvas, _marked_unsaved(header) if state.fault else header)
    elif header:
        draw_banner(canvas, header)

    labels = [Label(each.label, plain=bool(each.refusal)) if each else Label("") for each in actions]
    if rebuff and not rebuff.refusal:
        labels[rebuff.button] = Label(_TOO_SOON, plain=True)
    if bar and bar.warning:
        draw_hold_bar(canvas, bar.label, bar.progress)
        return canvas.image
    if bar:
        labels[bar.button] = Label(bar.label, plain=True, progress=bar.progress)
    draw_labels(canvas, labels)
    return canvas.image


def _marked_unsaved(header: Header) -> Header:
    """A figure that needs its note or its gap to be understood keeps it."""
    if header.gap:
        return header._replace(gap=header.gap._replace(tag=_UNSAVED, brief=_NOT_SAVED))
    is_explained = header.figure and header.note
    return header._replace(note=phrase.joined("\n", (_UNSAVED, header.note)) if is_explained else _NOT_SAVED)
