"""All that scores, and the other rules in force."""

from ....locale import phrase
from ....rules.ruleset import OFF, SETTINGS, Rules
from ....rules.scoring import FACES, MOST_DICE, alike_points, patterns
from ....rules.setting import SWITCH, Group
from ...state import State
from ...widgets.pager import Page, Pager, row_pages
from ...widgets.rule_words import all_alike, in_words, rule_label, rules_in

Row = tuple[str, str]


class ScoringTable(Pager):
    def pages(self, state: State) -> list[Page]:
        scoring = row_pages(phrase.title("Scoring"), scoring_rows(state.rules), state.print)
        return scoring + row_pages(phrase.title("Rules"), _other_rows(state.rules), state.print)


def scoring_rows(rules: Rules) -> list[Row]:
    """List every line that scores. Dice that count as another line get a row of their own, at its price."""
    values = rules.settings() | {"four_and_pair": _best_pattern((2, 2, 2, 2, 3, 3), rules)}
    rows: list[Row] = [(phrase.row("Each 1"), "100"), (phrase.row("Each 5"), "50")]
    for name in rules_in(Group.ALIKE, Group.PATTERNS):
        setting = SETTINGS[name]
        if name == ("six_alike" if rules.dice == MOST_DICE else "five_alike") and rules.all_alike_wins != OFF:
            rows.append((phrase.capitalised(all_alike(rules)), phrase.value("wins at once")))
            if rules.all_alike_wins == "any":
                continue
        if not setting.applies(rules) or setting.kind is SWITCH:
            continue
        if values[name]:
            rows.append((rule_label(name), in_words(name, values[name])))
        if name == "three_ones":
            rows.append((phrase.row("Three 2s to 6s"), "200-600"))
        elif name == "six_alike":
            least = _best_pattern((2,) * MOST_DICE, rules)
            if any(alike_points(face, MOST_DICE, rules) < least for face in FACES):
                rows.append((rule_label(name), phrase.value("at least {points}", points=least)))
    return rows


def _best_pattern(roll: tuple[int, ...], rules: Rules) -> int:
    return max((pattern.points for pattern in patterns(roll, rules) if pattern.dice == roll), default=0)


def _other_rows(rules: Rules) -> list[Row]:
    """List the rules that are on, and those that are off though the sheet has them."""
    values = rules.settings()
    return [
        (rule_label(name), in_words(name, values[name]))
        for name in rules_in(Group.WINNING, Group.ENDINGS, Group.TURNS)
        if {values[name], SETTINGS[name].default} - {0, OFF} and SETTINGS[name].applies(rules)
    ]
