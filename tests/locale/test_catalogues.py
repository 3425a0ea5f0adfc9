"""Each catalogue is up to date, whole and compiled, and no English goes round them."""

import ast
import gettext
import re
from functools import cache
from io import BytesIO

import pytest
from babel.messages.catalog import Message
from babel.messages.pofile import read_po

from farklebox.locale.language import CODES, FOLDER, Language
from farklebox.rules.players import LEVELS
from farklebox.rules.ruleset import PRESETS
from farklebox.ui.screens.setup.name_editor import ALPHABETS
from farklebox.ui.widgets.rule_words import LEVEL_NAMES, PRESET_NAMES
from tests.locale.proofreading import faults_of, faults_on_the_panel, forms, proofread
from tools import catalogues
from tools.slots import ROOMS

template = cache(catalogues.template)
UI = FOLDER.parent / "ui"
NOT_WORDS = {
    "Farkle Box",
    "WIFI:T:WPA;S:",
    "no game is on the table",
    "Screen",
    "Intent",
    "Action | None",
    "SeatList",
}


def without_header(po):
    """Read as values, because an editor or a newer Babel may lay the same file out otherwise."""
    found = (each for each in read_po(BytesIO(po)) if each.id)
    return {(each.context, each.id): (each.string, " ".join(each.auto_comments).split()) for each in found}


def test_the_box_speaks_five_languages_and_each_has_its_source():
    assert {"en", "de", "es", "fr", "ru"} <= set(CODES)
    assert sorted(path.stem for path in FOLDER.glob("*.po")) == list(CODES[1:])


@pytest.mark.parametrize("code", CODES[1:])
def test_a_catalogue_is_up_to_date_and_compiled(code):
    path = FOLDER / f"{code}.po"
    catalogue = catalogues.updated(path, template())
    assert without_header(catalogues.as_po(catalogue)) == without_header(path.read_bytes()), (
        "run `make words`"
    )
    compiled = gettext.GNUTranslations(BytesIO(catalogues.as_mo(catalogue)))._catalog
    assert compiled | {"": ""} == Language(code).catalogue._catalog | {"": ""}, "run `make words`"


@pytest.mark.parametrize("code", CODES[1:])
def test_every_phrase_is_translated_and_fits_its_room(code):
    assert proofread(code) == []


def test_the_english_fits_its_room_too():
    texts = [(each.context, text) for each in template() if each.id for text in forms(each.id)]
    assert [fault for slot, text in texts for fault in faults_on_the_panel(slot, text)] == []


@pytest.mark.parametrize(
    ("message", "fault"),
    [
        (Message("BACK", "", context="button"), "not translated"),
        (Message("BACK", "ZURÜCK", flags=["fuzzy"], context="button"), "not translated"),
        (Message(("{count} die", "{count} dice"), ("{count} dé", ""), context="remark"), "not translated"),
        (Message("ROLL {dice}", "WURF {die}", context="button"), "other fields"),
        (Message("BACK", "ZURÜCKGEHEN", context="button"), "pixels"),
        (Message("first\nwin", "der\nerste\nSieg", context="note"), "3 lines"),
        (Message("Who is it?", "Qui c’est ?", context="title"), "lacks"),
    ],
)
def test_proofreading_finds(message, fault):
    assert fault in " ".join(faults_of(message))


def test_every_preset_and_level_has_a_name():
    assert (list(PRESET_NAMES), tuple(LEVEL_NAMES)) == (list(PRESETS), LEVELS)


def slot_calls(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and ast.unparse(node.func).removeprefix("phrase.") in ROOMS:
            yield from [node] if isinstance(node.func, ast.Attribute) else []


def test_babel_reads_each_call_as_python_does():
    """Babel misreads a phrase inside another, and a string among a phrase's fields."""
    written = {
        (call.func.attr, tuple(argument.value for argument in call.args))
        for path in FOLDER.parent.rglob("*.py")
        if "phrase." in (source := path.read_text(encoding="utf-8"))
        for call in slot_calls(ast.parse(source))
        if isinstance(call.args[0], ast.Constant)
    }
    assert len(written) > 500
    assert written - {(each.context, tuple(forms(each.id))) for each in template()} == set()


def test_every_note_for_translators_reaches_the_catalogue():
    """Babel drops a note that is not on the line just before its phrase, as after reformatting."""
    extracted = " ".join(note for each in template() for note in each.auto_comments)
    sources = (path.read_text(encoding="utf-8") for path in FOLDER.parent.rglob("*.py"))
    written = [note for source in sources for note in re.findall("# Translators: (.*)", source)]
    assert written and [note for note in written if note not in extracted] == []


def unmarked_words(source):
    """Strings that read as words for people: a word beside a space, or one that starts with a capital."""
    tree = ast.parse(source)
    known = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    known |= {argument for call in slot_calls(tree) for argument in call.args}
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in known:
            text = re.sub(r"{\w+}", "", node.value)
            if re.search(r"\b[a-z]{2,} | [a-z]{2,}\b|^[A-Z][A-Za-z]", text) and text not in NOT_WORDS:
                yield text


def test_no_words_in_the_screens_bypass_the_catalogue():
    keyboard = {text for title, groups in ALPHABETS.items() for text in (title, *groups)}
    found = {text for path in UI.rglob("*.py") for text in unmarked_words(path.read_text(encoding="utf-8"))}
    assert found - keyboard == set()


@pytest.mark.parametrize("source", ['say("Well done")', 'Action("UNDO", back)', 'x = f"{name} wins"'])
def test_a_bypass_is_found(source):
    assert list(unmarked_words(source))
