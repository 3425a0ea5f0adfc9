"""A made-up language: the English in Cyrillic letters, 40% longer, with Russian plurals and numbers."""

import re
import shutil
from contextlib import contextmanager
from functools import cache
from math import ceil
from string import ascii_letters

import pytest
from babel.messages.catalog import Catalog

from farklebox.locale import language
from farklebox.ui.router import table_view
from tools.catalogues import as_mo, template

PSEUDO = "ru_KZ"
_LETTERS = "абцдефгхийклмнопщрстувшжыз"
_CYRILLIC = str.maketrans(ascii_letters, _LETTERS + _LETTERS.upper())


def pseudo(english):
    """Each word repeats its end. Fields stay as they are."""

    def longer(found):
        word = found[0]
        return word if word[0] == "{" else (word + word[-ceil(0.4 * len(word)) :]).translate(_CYRILLIC)

    return re.sub(r"\{\w+\}|[A-Za-z]+", longer, english)


@cache
def _compiled():
    """A plural ends in the index of its form."""
    catalogue = Catalog(PSEUDO, fuzzy=False)
    for message in template():
        if message.pluralizable:
            forms = tuple(f"{pseudo(message.id[1])}#{index}" for index in range(catalogue.num_plurals))
            catalogue.add(message.id, forms, context=message.context)
        elif message.id:
            catalogue.add(message.id, pseudo(message.id), context=message.context)
    return as_mo(catalogue)


@contextmanager
def installed(folder):
    """Have the language beside the real ones, here and in any scoreboard that is started."""
    for path in language.FOLDER.glob("*.mo"):
        shutil.copy(path, folder)
    (folder / f"{PSEUDO}.mo").write_bytes(_compiled())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(language, "FOLDER", folder)
        patch.setattr(language, "CODES", (*language.CODES, PSEUDO))
        yield


def speak_on_the_scoreboard(patch, code, make_view=table_view.table_view):
    """Make views as if the box had that language. The panel stays English, so that a test can read it."""

    def in_language(shown):
        return make_view(shown._replace(language=language.language(code)))

    patch.setattr(table_view, "table_view", in_language)
