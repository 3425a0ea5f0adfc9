"""Find the phrases in the pages' scripts and HTML."""

from collections.abc import Iterator

from tools.found import Found


def page_phrases() -> Iterator[Found]:
    yield from ()
