"""`make words`: bring each language's .po file up to date with the source, and compile it.

With a language's code as its argument, it does that language alone, and starts its file if there is none.
"""

import ast
import sys
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_python
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from farklebox.locale.language import FOLDER
from farklebox.rules.ruleset import SETTINGS
from farklebox.rules.setting import Group
from tools.found import PROJECT, TAG, Found
from tools.page_phrases import page_phrases
from tools.slots import ROOMS

_SOURCES = ("device/farklebox", "hardware")
_HEADER = "# The words of Farkle Box. docs/languages.md says how to work on this file."


def python_phrases() -> Iterator[Found]:
    """Find each call of a slot. The first line of its module's docstring says where the words are seen."""
    slots = {f"phrase_{slot}": slot for slot in ROOMS}
    for path in sorted(path for folder in _SOURCES for path in (PROJECT / folder).rglob("*.py")):
        source = path.read_bytes()
        if b"phrase." not in source:
            continue
        about = (ast.get_docstring(ast.parse(source)) or "").partition("\n")[0]
        # Babel knows a function by its last name alone, and `row` or `line` is also many a variable.
        marked = BytesIO(source.replace(b"phrase.", b"phrase_"))
        calls: Iterable[Any] = extract_python(marked, dict.fromkeys(slots), [TAG], {})
        for _, function, arguments, comments in calls:
            template, *others = arguments if isinstance(arguments, tuple) else (arguments,)
            if template:
                plural = others[0] if others and others[0] else ""
                yield Found(slots[function], template, plural, path, about, " ".join(comments))


def rule_phrases() -> Iterator[Found]:
    """The rules know no language, so their labels are taken from their table."""
    path = PROJECT / "device/farklebox/rules/ruleset.py"
    for group in Group:
        yield Found("row", group.value, "", path, "A group of house rules. It is also its list's heading.")
    for setting in SETTINGS.values():
        yield Found("row", setting.label, "", path, f"A house rule, beside its value: {setting.meaning}.")


def template() -> Catalog:
    """Gather every phrase, with its notes. Line numbers are left out, or each edit would make it stale."""
    catalogue = Catalog()
    for found in (*python_phrases(), *rule_phrases(), *page_phrases()):
        notes = (ROOMS[found.slot].advice, found.about, found.comment.removeprefix(TAG).strip())
        catalogue.add(
            (found.template, found.plural) if found.plural else found.template,
            context=found.slot,
            locations=[(found.path.relative_to(PROJECT).as_posix(), 0)],
            auto_comments=list(filter(None, notes)),
        )
    for message in catalogue:
        # Babel takes "{percent}% to" for a printf format.
        message.flags.discard("python-format")
    return catalogue


def updated(path: Path, phrases: Catalog) -> Catalog:
    """Return the translations in `path`, if it exists, of exactly these phrases."""
    if path.exists():
        catalogue = read_po(BytesIO(path.read_bytes()), abort_invalid=True)
    else:
        catalogue = Catalog(path.stem, header_comment=_HEADER, project="Farkle Box", version="1", fuzzy=False)
        catalogue.msgid_bugs_address = catalogue.language_team = catalogue.last_translator = "none"
        catalogue.revision_date = catalogue.creation_date
    catalogue.update(phrases, update_creation_date=False)
    for message in catalogue:
        message.flags.discard("python-format")
    return catalogue


def as_po(catalogue: Catalog) -> bytes:
    write_po(file := BytesIO(), catalogue, width=110, ignore_obsolete=True, include_lineno=False)
    return file.getvalue()


def as_mo(catalogue: Catalog) -> bytes:
    write_mo(file := BytesIO(), catalogue)
    return file.getvalue()


def main(codes: list[str]) -> None:
    phrases = template()
    for path in [FOLDER / f"{code}.po" for code in codes] or sorted(FOLDER.glob("*.po")):
        catalogue = updated(path, phrases)
        path.write_bytes(as_po(catalogue))
        path.with_suffix(".mo").write_bytes(as_mo(catalogue))
        print(f"{path.name}: {len(catalogue)} phrases")


if __name__ == "__main__":
    main(sys.argv[1:])
