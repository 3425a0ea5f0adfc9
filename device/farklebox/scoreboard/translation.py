"""The pages in each language: their HTML, and the catalogues from which their scripts speak."""

import json
import re
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from ..locale.language import CODES, Language
from ..locale.phrase import Phrase
from ..model.phone import Form
from ..rules.players import LONGEST_NAME

PAGE = Path(__file__).with_name("page")
MARKED = re.compile(r"data-phrase>(?P<english>[^<]+)")
"""The text of an element whose last attribute is `data-phrase` is a phrase of the slot `page`."""
BOARD = "index"

SLOTS = ("page", "call")
_COUNTS = range(200)
"""The page gives any higher count the plural form of 100 plus its last two digits."""


class Translations:
    """All are made at once, so that an upgrade cannot mix versions, and no whole catalogue stays loaded."""

    def __init__(self) -> None:
        sources = {BOARD: _read(BOARD)} | {form.value: _form(form) for form in Form}
        self.html: dict[tuple[str, str], bytes] = {}
        """Each page, by its name and the code of its language."""
        catalogues = {}
        for language in map(Language, CODES):
            catalogues[_tag(language)] = _catalogue(language)
            for name, source in sources.items():
                self.html[name, language.code] = _translated(source, language).encode()
        self.script = f"export default {json.dumps(catalogues, ensure_ascii=False)};\n".encode()
        """A page has every language from the start, so that it changes with the view that says so."""


def for_script(text: Phrase) -> list[object]:
    """Return the arguments with which a script's `page` says the phrase, in any language."""
    return [text.template, text.plural, text.fields] if text.plural else [text.template, text.fields]


def _read(name: str) -> str:
    return (PAGE / f"{name}.html").read_text("utf-8")


def _form(form: Form) -> str:
    return Template(_read("form")).safe_substitute(form=form, content=_read(form))


def _tag(language: Language) -> str:
    return language.code.replace("_", "-")


def _translated(source: str, language: Language) -> str:
    """Each element keeps its English in `data-phrase`, from which a script can translate it again."""

    def element(marked: re.Match[str]) -> str:
        english = marked["english"]
        return f'data-phrase="{escape(english)}">{escape(language.catalogue.pgettext("page", english))}'

    filled = Template(source).substitute(language=_tag(language), longest_name=LONGEST_NAME)
    return MARKED.sub(element, filled)


def _catalogue(language: Language) -> dict[str, Any]:
    """Give each phrase's forms by slot and English, and as `plurals` the index of each count's form."""
    # gettext has no public way to list its messages.
    loaded = vars(language.catalogue)
    slots: dict[str, dict[str, list[str]]] = {slot: {} for slot in SLOTS}
    for key, text in loaded.get("_catalog", {}).items():
        slot, _, english = (key[0] if isinstance(key, tuple) else key).partition("\x04")
        if slot in slots:
            slots[slot].setdefault(english, []).append(text)
    return slots | {"plurals": list(map(loaded["plural"], _COUNTS)) if "plural" in loaded else []}
