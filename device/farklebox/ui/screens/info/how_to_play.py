"""The game in a few pages, for the rules in force."""

from collections.abc import Iterator

from ....locale import phrase
from ....rules.ruleset import OFF, Rules
from ...state import State
from ...widgets.pager import Page, Pager, text_page
from ...widgets.rule_words import all_alike


class HowToPlay(Pager):
    def pages(self, state: State) -> list[Page]:
        table = state.game.table if state.current else state.settings.roster.table
        real_dice = _real_dice(state.rules) if any(player.real_dice for player in table) else ()
        return [*real_dice, *_turns(state.rules), *_winning(state.rules)]


def _real_dice(rules: Rules) -> Iterator[Page]:
    yield text_page(
        phrase.title("Real dice"),
        phrase.paragraph(
            "Roll, count the points up in 250s and 50s, and BANK. Or press FARKLE and hold YES."
        ),
    )
    yield text_page(
        phrase.title("A mistake"),
        phrase.paragraph("Hold BANK to take back a press, or the last turn that was entered."),
    )
    if rules.all_alike_wins != OFF:
        yield text_page(
            phrase.capitalised(all_alike(rules)),
            phrase.paragraph("That wins at once. Count nothing: press FARKLE, then ALIKE."),
        )


def _turns(rules: Rules) -> Iterator[Page]:
    dice = rules.dice
    yield text_page(
        phrase.title("Roll"),
        # Translators: On these pages, {dice} is always 5 or 6.
        phrase.paragraph(
            "ROLL {dice} dice. 1s, 5s and three alike score. The box marks the most points.", dice=dice
        ),
    )
    yield text_page(
        phrase.title("Keep"),
        phrase.paragraph("KEEP takes the marked dice. Press it again to keep other ones."),
    )
    yield text_page(
        phrase.title("Bank"),
        phrase.paragraph(
            "BANK the points, or ROLL the rest for more. Keep all {dice}, and you must roll them again.",
            dice=dice,
        )
        if rules.must_roll_on
        else phrase.paragraph(
            "BANK the points, or ROLL the rest for more. Keep all {dice}, and you roll {dice} again.",
            dice=dice,
        ),
    )
    yield text_page(
        phrase.title("Farkle"),
        phrase.paragraph("A roll that scores nothing is a Farkle. The points of that turn are lost."),
    )
    if points := rules.farkle_penalty:
        yield text_page(
            phrase.title("Penalty"),
            phrase.paragraph("Three Farkles in a row cost {points}. A score can fall below 0.", points=points)
            if rules.negative_scores
            else phrase.paragraph("Three Farkles in a row cost {points}. A score stops at 0.", points=points),
        )
    if rules.single_six:
        yield text_page(
            phrase.title("Single six"),
            phrase.paragraph("A 6 on your last die is no Farkle. You get all {dice} dice back.", dice=dice),
        )
    if points := rules.opening:
        yield text_page(
            phrase.title("Opening"),
            phrase.paragraph(
                "Your first bank must be {points} or more. Then you are on the board.", points=points
            ),
        )
    if points := rules.least_bank:
        yield text_page(
            phrase.title("Least bank"),
            phrase.paragraph("Every bank must be {points} or more.", points=points),
        )
    if rules.piggyback:
        yield text_page(
            phrase.title("Piggyback"),
            phrase.paragraph("You may roll the dice left by a bank. If they score, you get that bank too."),
        )
    if rules.knock_back != OFF:
        yield text_page(
            phrase.title("Knock back"),
            phrase.paragraph("Land exactly on another player's score, and they go back to 0.")
            if rules.knock_back == "zero"
            else phrase.paragraph("Land exactly on another player's score, and they lose their last bank."),
        )


def _winning(rules: Rules) -> Iterator[Page]:
    if rules.all_alike_wins != OFF:
        yield text_page(
            phrase.title("All alike"),
            phrase.paragraph("A roll of {roll} wins at once, whatever the scores.", roll=all_alike(rules)),
        )
    if rules.exact_finish and not rules.rounds:
        yield text_page(
            phrase.title("Exactly"),
            phrase.paragraph(
                "You may not pass {target}. If all that scores is too many, it is a Farkle.",
                target=rules.target,
            ),
        )
    yield text_page(phrase.title("Winning"), _the_end(rules))


def _the_end(rules: Rules) -> str:
    target = rules.target
    if rules.rounds:
        return phrase.paragraph(
            "The game lasts {count} round, of one turn each. The highest score wins.",
            "The game lasts {count} rounds, of one turn each. The highest score wins.",
            count=rules.rounds,
        )
    if not rules.final_round:
        return phrase.paragraph("The first to {target} wins.", target=target)
    if rules.equal_turns:
        return phrase.paragraph(
            "The first to {target} ends the game with that round. The highest wins.", target=target
        )
    return phrase.paragraph(
        "The first to {target} gives the others one last turn. The highest wins.", target=target
    )
