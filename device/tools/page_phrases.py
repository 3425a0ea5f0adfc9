"""Find the phrases in the pages' scripts and HTML. The first comment in a file says what it is for."""

import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages.extract import extract_javascript

from farklebox.scoreboard.translation import MARKED, PAGE, SLOTS
from tools.found import TAG, Found

_CALL = re.compile(rf"\b(?:{'|'.join(SLOTS)})\(\s*[\"'`]")
_COMMENT = re.compile(r"<!-- (.*?) -->")
_NOTED = re.compile(rf"(?:<!-- (?P<comment>{TAG}.*?) -->\n.*?)?{MARKED.pattern}")


def page_phrases() -> Iterator[Found]:
    for path in sorted(PAGE.glob("*.html")):
        yield from html_phrases(path)
    for path in sorted(PAGE.glob("*.js")):
        yield from script_phrases(path)


def html_phrases(path: Path) -> Iterator[Found]:
    source = path.read_text("utf-8")
    about = _COMMENT.findall(source)[0]
    for marked in _NOTED.finditer(source):
        yield Found("page", marked["english"], "", path, about, marked["comment"] or "")


def script_phrases(path: Path) -> list[Found]:
    source = path.read_text("utf-8")
    about = source.partition("\n")[0].removeprefix("// ")
    options: Any = {"jsx": False}
    calls: Any = extract_javascript(BytesIO(source.encode()), dict.fromkeys(SLOTS), [TAG], options)
    found = []
    for _, slot, arguments, comments in calls:
        template, plural, *_ = (*arguments, None) if isinstance(arguments, tuple) else (arguments, None)
        if template:
            found.append(Found(slot, template, plural or "", path, about, " ".join(comments)))
    if len(found) != len(_CALL.findall(source)):
        raise ValueError(f"{path.name} has a phrase within another, or within a template string; move it out")
    return found
