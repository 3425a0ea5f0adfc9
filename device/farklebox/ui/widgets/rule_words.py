"""Put the house rules into the panel's words. Their labels are in the table of rules itself."""

from ...locale import phrase
from ...rules.ruleset import OFF, PRESETS, SETTINGS, Rules, Value
from ...rules.scoring import MOST_DICE
from ...rules.setting import Group
from .common_words import NONE

_WORDS: dict[Value, str] = {
    # Translators: What a tie is.
    "shared": phrase.value("shared"),
    # Translators: What a tie is.
    "playoff": phrase.value("played off"),
    OFF: phrase.value("no"),
    # Translators: Which dice win at once, if all show the same.
    "ones": phrase.value("1s only"),
    "any": phrase.value("any face"),
    # Translators: How far a player is knocked back: they lose their last bank.
    "last_bank": phrase.value("by a bank"),
    "zero": phrase.value("to 0"),
}
PRESET_NAMES = {
    # Translators: The names of sets of rules, each of 8 letters. This one is the box's standard.
    "sheet": phrase.value("sheet"),
    "quick": phrase.value("quick"),
    # Translators: The rules of the game that shops sell.
    "retail": phrase.value("retail"),
    "online": phrase.value("online"),
    "zilch": phrase.value("zilch"),
    # Translators: The rules for ten rounds.
    "ten": phrase.value("ten"),
    "german": phrase.value("german"),
    "french": phrase.value("french"),
    "spanish": phrase.value("spanish"),
}
LEVEL_NAMES = {
    # Translators: How well a computer plays.
    "easy": phrase.value("easy"),
    "steady": phrase.value("steady"),
    "expert": phrase.value("expert"),
}


def rule_label(name: str) -> str:
    return phrase.row(SETTINGS[name].label)


def rules_in(*groups: Group) -> list[str]:
    """List the names of the rules in these groups."""
    return [name for group in groups for name, setting in SETTINGS.items() if setting.group is group]


def in_words(name: str, value: Value) -> str:
    """Say what it means for the rule called `name` to have this value."""
    if isinstance(value, bool):
        return phrase.value("yes") if value else _WORDS[OFF]
    if value in _WORDS:
        return _WORDS[value]
    if isinstance(value, str) and value.endswith("x"):
        # Translators: So many times the points of three alike.
        return phrase.value("{times}x triple", times=value[:-1])
    if isinstance(value, str):
        # Translators: The points of three alike, and this many more.
        return phrase.value("triple+{points}", points=value[1:])
    return f"{SETTINGS[name].sign}{value}" if value else NONE


def dice_alike(count: int, face: int) -> str:
    """Name some dice of one face, as in "three 4s"."""
    return (
        # Translators: Dice of one face, which is a digit. Digits and a times sign will do for all six.
        phrase.remark("one {face}", face=face),
        phrase.remark("two {face}s", face=face),
        phrase.remark("three {face}s", face=face),
        phrase.remark("four {face}s", face=face),
        phrase.remark("five {face}s", face=face),
        phrase.remark("six {face}s", face=face),
    )[count - 1]


def all_alike(rules: Rules, face: int = 0) -> str:
    """Name a roll that wins at once, as in "six 1s". Nobody tells the box the face of real dice."""
    if face := face or int(rules.all_alike_wins == "ones"):
        return dice_alike(rules.dice, face)
    # Translators: These, or "six {face}s" and "five {face}s", fill the field {roll} of other phrases.
    return phrase.remark("six alike") if rules.dice == MOST_DICE else phrase.remark("five alike")


def dice_in_words(count: int) -> str:
    return phrase.remark("{count} die", "{count} dice", count=count)


def length_in_words(rules: Rules) -> str:
    """Say how long a game is, as in "to 5000" or "10 rounds"."""
    if rules.rounds:
        return phrase.value("{count} round", "{count} rounds", count=rules.rounds)
    return phrase.value("to {target}", target=rules.target)


def rules_in_words(rules: Rules, chosen: str | None) -> tuple[str, ...]:
    """Name a preset, or the one that house rules began from, in wordings from the longest to the shortest."""
    preset = PRESET_NAMES[origin(rules, chosen)]
    if rules.preset:
        return (preset,)
    # Translators: A set of rules, changed by house rules.
    return (phrase.value("{preset} + house", preset=preset), phrase.layout("{preset}+", preset=preset))


def origin(rules: Rules, chosen: str | None) -> str:
    """Name the preset that these rules are or began from: the one last `chosen`, or else the nearest."""

    def differences(preset: str) -> int:
        return len(rules.settings().items() - PRESETS[preset].settings().items())

    return rules.preset or (chosen if chosen in PRESETS else None) or min(PRESETS, key=differences)
