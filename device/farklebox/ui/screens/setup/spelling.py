"""Which letter is likely to come next in a name, learnt from names.txt and from the names on the box."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path

END = "\n"
"""Stands for the end of a name, and also comes before its first letter."""

_LONGEST_CONTEXT = 3
_DOUBT = 2.0
"""A context that has been seen this often counts for as much as the shorter one that it ends with."""


@cache
def common_names() -> tuple[str, ...]:
    lines = Path(__file__).with_name("names.txt").read_text(encoding="utf-8").splitlines()
    return tuple(name for line in lines if not line.startswith("#") for name in line.split())


def next_letters(typed: str, known: Iterable[str]) -> Callable[[str], float]:
    """Return a function that gives the chance of a letter, or of END, after what has been `typed`.

    Each estimate from the last few letters is blended with the estimate from one letter fewer.
    """
    names = END + END.join((*common_names(), *known)).upper() + END
    before = END + typed.upper().replace("-", " ").rpartition(" ")[2]
    contexts = [before[-length:] for length in range(1, min(len(before), _LONGEST_CONTEXT) + 1)]
    seen = [names.count(context) for context in contexts]

    def chance(letter: str) -> float:
        estimate = (names.count(letter) + 1) / len(names)
        for context, times in zip(contexts, seen, strict=True):
            estimate = (names.count(context + letter) + _DOUBT * estimate) / (times + _DOUBT)
        return estimate

    return chance


def best_start(weights: Sequence[float], among: int) -> int:
    """Choose, among a ring's first keys, the one that is on average fewest steps from the wanted key."""

    def mean_steps(start: int) -> float:
        steps = (abs(index - start) for index in range(len(weights)))
        return sum(
            weight * min(step, len(weights) - step) for weight, step in zip(weights, steps, strict=True)
        )

    return min(range(among), key=mean_steps)
