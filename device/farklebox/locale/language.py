"""The languages that the box speaks: English, and one more for each compiled catalogue in this folder."""

import gettext
from collections.abc import Callable
from functools import cache
from pathlib import Path

from . import phrase
from .phrase import Phrase, with_capital

FOLDER = Path(__file__).parent
CODES = ("en", *sorted(path.stem for path in FOLDER.iterdir() if path.suffix == ".mo"))
# Translators: The name of your language, in that language.
_OWN_NAME = phrase.custom("English")


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        self.catalogue = gettext.NullTranslations()
        if code != "en":
            with (FOLDER / f"{code}.mo").open("rb") as file:
                self.catalogue = gettext.GNUTranslations(file)

    def say(self, text: str, spell: Callable[[str], str] = str) -> str:
        """Translate a phrase. Other text, such as a name in one of its fields, goes through `spell`."""
        if not isinstance(text, Phrase):
            return spell(text)
        fields = {
            name: self.say(field, spell) if isinstance(field, str) else field
            for name, field in text.fields.items()
        }
        said = self._template(text).format_map(fields)
        return with_capital(said) if text.is_capitalised else said

    def _template(self, text: Phrase) -> str:
        if text.plural and isinstance(count := text.fields["count"], int):
            return self.catalogue.npgettext(text.context, text.template, text.plural, count)
        return self.catalogue.pgettext(text.context, text.template) if text.context else text.template


@cache
def language(code: str) -> Language:
    return Language(code)


@cache
def own_name(code: str) -> str:
    """Name a language in its own tongue, without keeping its catalogue in memory."""
    return Language(code).say(_OWN_NAME)


ENGLISH = language("en")
