"""What the screens and the router both need to know about seats and names."""

from ....locale import phrase
from ....model.roster import Member
from ....rules.players import LEVELS, Player
from ....rules.ruleset import STEP, Rules
from ...intents import Intent, Option, Purpose, Question, Role
from ...state import State
from ...widgets.rule_words import LEVEL_NAMES

_LEVELS = {
    # Translators: How each of the computer's three levels plays.
    "easy": phrase.value("for a child"),
    "steady": phrase.value("sensible"),
    "expert": phrase.value("near perfect"),
}


def head_start_under(player: Player, rules: Rules) -> int:
    """Return the player's head start, or half the target if it was set for a longer game than these rules."""
    fits = rules.rounds or player.head_start < rules.target
    return player.head_start if fits else rules.target // (2 * STEP) * STEP


def after(name: str) -> str:
    # Translators: A place in the order of play.
    return phrase.row("After {name}", name=name)


def present(purpose: Purpose, state: State) -> tuple[Member, ...]:
    """Return those who already have a seat at the table that `purpose` is about."""
    in_game = purpose.role in (Role.LATECOMER, Role.GUEST_IN_GAME)
    return state.match.members if in_game else state.settings.roster.seated


def taken_names(state: State) -> set[str]:
    """Return the keys of the names that nobody else can be given now."""
    members = (*state.settings.roster.listed, *(state.match.members if state.current else ()))
    return {member.player.key for member in members}


def level_question(title: str, intents: dict[str, Intent], current: str | None) -> Question:
    """Ask how well a computer should play. `intents` holds what each level leads to."""
    options = tuple(
        Option(phrase.capitalised(LEVEL_NAMES[level]), intents[level], _LEVELS[level]) for level in LEVELS
    )
    return Question(title, options, LEVELS.index(current) if current else 0)
