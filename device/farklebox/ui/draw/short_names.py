"""Shorten a name so that it can still be told from the others."""

import re
from collections.abc import Collection, Iterator

FEWEST_LETTERS = 3


def short_name(name: str, letters: int, names: Collection[str]) -> str:
    """Keep that many `letters` of one of `names`, with a full stop wherever some are left out.

    Any other text comes back whole. Beside Christine, five letters make Christopher "Chr.er".
    """
    if name not in names or len(name) <= letters + 1:
        return name
    others = [other for other in names if other.casefold() != name.casefold()]
    for parts in _cuts(name, letters):
        pattern = re.compile(".*".join(map(re.escape, parts)), re.IGNORECASE)
        if not any(map(pattern.fullmatch, others)):
            return ".".join(part.strip() for part in parts)
    return f"{name[: letters - 1]}.{sorted(names).index(name) + 1}"


def _cuts(name: str, letters: int) -> Iterator[tuple[str, ...]]:
    """Give the parts that could stay, the easiest to read first: the start, both ends, or some middle."""
    yield name[:letters], ""
    for tail in (*range(2, letters), 1):
        yield name[: letters - tail], name[-tail:]
    for head in range(letters - 2, 0, -1):
        middle = letters - head
        for start in range(head + 1, len(name) - middle):
            yield name[:head], name[start : start + middle], ""
