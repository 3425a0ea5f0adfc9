"""Words that are marked for translation, as in `phrase.button("ROLL {dice}", dice=6)`.

A phrase is put into a language only when it is drawn. So a screen knows no language, and a new language
reaches every screen at once, even one that lies under the menu.
"""

from collections.abc import Iterable
from typing import NamedTuple


class Phrase(str):
    """Reads as its English, and remembers what a `Language` needs to say it in another.

    Any operation on strings loses that, so build on a phrase with the functions of this module alone.
    """

    __slots__ = ("context", "fields", "is_capitalised", "plural", "template")
    context: str
    """The name of its slot, which is gettext's context. It is empty if the template is not translated."""
    template: str
    plural: str
    fields: dict[str, object]
    is_capitalised: bool


def _make(
    context: str, template: str, plural: str, fields: dict[str, object], is_capitalised: bool = False
) -> Phrase:
    english = (plural if plural and fields["count"] != 1 else template).format_map(fields)
    made = Phrase(with_capital(english) if is_capitalised else english)
    made.context, made.template, made.plural, made.fields = context, template, plural, fields
    made.is_capitalised = is_capitalised
    return made


def with_capital(text: str) -> str:
    """Unlike str.capitalize, leave the other letters alone: German needs its capitals."""
    return text[:1].upper() + text[1:]


class Slot(NamedTuple):
    """A kind of place in which words stand. device/tools/slots.py tells translators the room in each."""

    name: str

    def __call__(self, template: str, plural: str = "", /, **fields: object) -> Phrase:
        """Mark `template`. With a `plural`, the field `count` chooses the form. A field may be a phrase."""
        return _make(self.name, template, plural, fields)


button = Slot("button")
title = Slot("title")
note = Slot("note")
banner = Slot("banner")
row = Slot("row")
value = Slot("value")
line = Slot("line")
remark = Slot("remark")
paragraph = Slot("paragraph")
spoken = Slot("spoken")
custom = Slot("custom")
page = Slot("page")
card = Slot("card")


def layout(template: str, /, **fields: object) -> Phrase:
    """Set phrases, names and figures side by side, by a template that has no words of its own."""
    return _make("", template, "", fields)


def joined(separator: str, parts: Iterable[str]) -> Phrase:
    """Make a list of phrases or names."""
    fields: dict[str, object] = {f"part{index}": part for index, part in enumerate(parts)}
    return _make("", separator.join(f"{{{name}}}" for name in fields), "", fields)


def capitalised(text: str) -> Phrase:
    return _make("", "{text}", "", {"text": text}, is_capitalised=True)
