"""What can be told of a translation from its file alone: that it is whole, fits, and can be drawn."""

from string import Formatter

from babel.messages.pofile import read_po

from farklebox.locale.language import FOLDER, Language
from farklebox.rules.players import Player
from farklebox.ui.draw.canvas import wrap
from farklebox.ui.draw.font import BODY, BOLD, LARGE, NARROW, SMALL, TITLE
from farklebox.ui.screens.setup.name_editor import ALPHABETS
from farklebox.ui.screens.setup.who import family_names
from tools.slots import ROOMS

SAMPLES = {
    **dict.fromkeys(("name", "other", "names", "starts", "why", "preset"), "Lisa"),
    **dict.fromkeys(("points", "score", "target", "rival"), "8500"),
    "guest": "P10",
    "stage": "10/10",
    "place": "1/3",
    "roll": "6 x 1",
    "dice": "6",
    "face": "5",
}
"""Values of a usual width. Any other field is a figure of two digits. The scenes try the widest."""
LARGE_SLOTS = {"title", "banner", "row", "value", "line", "remark"}


def messages(code):
    with (FOLDER / f"{code}.po").open("rb") as file:
        return [message for message in read_po(file, abort_invalid=True) if message.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def faults_of(message):
    """`count` may go unsaid, as in "one die", and may be said where English has no need of it."""
    wanted = set().union(*map(fields, forms(message.id)))
    optional = {"count"} if message.pluralizable else set()
    if message.fuzzy or not all(forms(message.string)):
        yield "is not translated"
        return
    for text in forms(message.string):
        if fields(text) - optional != wanted - optional:
            yield f"has other fields: {text!r}"
        else:
            yield from faults_on_the_panel(message.context, text)


def faults_on_the_panel(slot, template):
    room = ROOMS[slot]
    if not room.pixels:
        return
    text = template.format_map({name: SAMPLES.get(name, "10") for name in fields(template)})
    fonts = (SMALL, BODY, BOLD, TITLE, LARGE, NARROW) if slot in LARGE_SLOTS else (SMALL, BODY)
    if lacking := {char for font in fonts for char in font.lacks(text.replace("\n", ""))}:
        yield f"has characters that the panel lacks: {''.join(sorted(lacking))!r}"
    lines = wrap(text, SMALL, room.pixels) if room.wraps else text.split("\n")
    if len(lines) > room.lines:
        yield f"takes {len(lines)} lines, and has {room.lines}: {text!r}"
    if slot == "note" and len(lines) == 2:
        first, second = map(SMALL.render, lines)
        if first.mask.height + second.rise >= 14:
            yield f"has no height for its accents and tails: {text!r}"
    if (widest := max(map(SMALL.width, lines))) > room.pixels:
        yield f"takes {widest} pixels, and has {room.pixels}: {text!r}"


def faults_in_the_customs(code):
    language = Language(code)
    if language.catalogue.pgettext("custom", "ABC") not in ALPHABETS:
        yield "the first alphabet is not one of the name editor's"
    for name in family_names(language):
        try:
            Player(name)
        except ValueError as error:
            yield f"among the ready-made names, {error}"


def proofread(code):
    found = [f"{each.context} {each.id!r} {fault}" for each in messages(code) for fault in faults_of(each)]
    return [*found, *faults_in_the_customs(code)]
