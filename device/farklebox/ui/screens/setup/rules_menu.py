"""Choose a preset, or change the rules one by one. They apply from the next game."""

from dataclasses import replace

from ....locale import phrase
from ....rules.ruleset import PRESETS, SETTINGS, Rules, Value
from ....rules.setting import ALIKE_LINE, MULTIPLES, Group
from ...intents import ChangeRule, EditRules, Open, Option, Place, Question, UsePreset
from ...state import State
from ...widgets.menu import Item, Menu, choice
from ...widgets.rule_words import (
    PRESET_NAMES,
    in_words,
    length_in_words,
    origin,
    rule_label,
    rules_in,
    rules_in_words,
)


class RulesMenu(Menu):
    title = phrase.title("Rules")

    def items(self, state: State) -> list[Item]:
        rules, changed = state.settings.rules, _changed_groups(state)
        return [
            Item(
                # Translators: Ready-made sets of rules.
                phrase.row("Presets"),
                Open(Place.PRESETS),
                rules_in_words(rules, state.settings.preset)[-1],
            ),
            *(
                Item(
                    phrase.row(group.value),
                    EditRules(group),
                    phrase.value("changed") if group in changed else "",
                )
                for group in Group
            ),
        ]


class PresetsMenu(Menu):
    title = phrase.title("Presets")

    def opens_on(self, state: State) -> str:
        return origin(state.settings.rules, state.settings.preset)

    def items(self, state: State) -> list[Item]:
        chosen = state.settings.rules
        return [
            Item(
                phrase.capitalised(PRESET_NAMES[name]),
                UsePreset(name),
                length_in_words(rules),
                tick="✓" * (rules == chosen),
                key=name,
            )
            for name, rules in PRESETS.items()
        ]


def _changed_groups(state: State) -> list[Group]:
    """List the groups in which the rules differ from the preset that they began from."""
    rules = state.settings.rules
    began = PRESETS[origin(rules, state.settings.preset)]
    return [
        group
        for group in Group
        if any(getattr(began, name) != getattr(rules, name) for name in rules_in(group))
    ]


class HouseRules(Menu):
    group: Group

    def heading(self, state: State) -> str:
        return phrase.row(self.group.value)

    def items(self, state: State) -> list[Item]:
        return [_item(name, state.settings.rules) for name in rules_in(self.group)]


def _item(name: str, rules: Rules) -> Item:
    setting, value = SETTINGS[name], getattr(rules, name)
    # The config file can set a value that the box does not offer.
    words = {each: in_words(name, each) for each in (*setting.offered, value)}
    item = choice(rule_label(name), words, value, lambda each: ChangeRule(name, each))
    if setting.kind is ALIKE_LINE and isinstance(question := item.intent, Question):
        item = item._replace(intent=replace(question, options=(*question.options, _multiples(name, value))))
    # Translators: The other rules leave this one no part.
    return item if setting.applies(rules) else item._replace(value=phrase.value("unused"))


def _multiples(name: str, value: Value) -> Option:
    """Make the last answer for a line of dice alike. It opens a list of every multiple."""
    words: dict[Value, str] = {each: in_words(name, each) for each in MULTIPLES}
    current = value if value in words else MULTIPLES[0]
    listed = choice(rule_label(name), words, current, lambda each: ChangeRule(name, each))
    return Option(phrase.row("Other multiples"), listed.intent)
