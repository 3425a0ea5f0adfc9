"""The name of what a keep scores, so that a child learns why it does."""

from collections import Counter

from ....locale import phrase
from ....rules.ruleset import Rules
from ....rules.scoring import Scored, alike_only, patterns
from ...widgets.rule_words import dice_alike, rule_label


def combination(keep: Scored, rules: Rules) -> tuple[str, ...]:
    """Name a keep, in wordings from the longest to the shortest."""
    if alike_only(keep.dice, rules).get(keep.dice) == keep.points:
        return _dice_alike(keep)
    for pattern in patterns(keep.dice, rules):
        spare = tuple((Counter(keep.dice) - Counter(pattern.dice)).elements())
        if alike_only(spare, rules).get(spare) == keep.points - pattern.points:
            label = rule_label(pattern.rule)
            return (phrase.joined(" + ", (label, str(spare[0]))), _and_so_on(label)) if spare else (label,)
    return (rule_label("six_with_nothing"),)


def _dice_alike(keep: Scored) -> tuple[str, ...]:
    groups = sorted(Counter(keep.dice).items(), key=lambda group: (-group[1], group[0]))
    words = [dice_alike(count, face) for face, count in groups]
    short = [
        word if count > 2 else "+".join([str(face)] * count)
        for word, (face, count) in zip(words, groups, strict=True)
    ]
    lists = (phrase.joined(", ", words), phrase.joined(" + ", short), phrase.joined("+", short))
    return tuple(map(phrase.capitalised, (*lists, _and_so_on(words[0]))))


def _and_so_on(words: str) -> str:
    return phrase.layout("{words}..", words=words)
