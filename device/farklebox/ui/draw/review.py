"""The pages about one mistake in the coach's review."""

from ...locale import phrase
from ...locale.figures import percentage
from ...model.advice import Advice, Mistake, rounded
from ...rules.scoring import spell
from .canvas import BODY_TOP, CENTRE, RIGHT, Canvas
from .dice import BLANK, SIZE, die, draw_small, roll_in_words, which_are_kept
from .font import BODY, NARROW, SMALL
from .rows import row_baseline

# Translators: Before the choice that a player made. 6 letters.
CHOSE = phrase.remark("Chose")
# Translators: Before the choice that the coach would have made. 6 letters.
BEST = phrase.remark("Best")
# Translators: Before what a mistake cost. 6 letters.
_COST = phrase.remark("Cost")


def draw_mistake(canvas: Canvas, mistake: Mistake) -> None:
    """Draw the dice, what was chosen, what was best and what that cost, all on one page."""
    left = max(canvas.width(label, SMALL) for label in (CHOSE, BEST, _COST)) + 5
    top, room = row_baseline(0) + 1, RIGHT + 1 - left
    draw_small(canvas, 0, top - 7, _dice(mistake))
    canvas.text(RIGHT, top, _at_stake(mistake), SMALL, "right")
    for row, label, advice in ((1, CHOSE, mistake.played), (2, BEST, mistake.best)):
        canvas.text(0, row_baseline(row) + 1, label, SMALL)
        wordings = _in_words(advice, mistake)
        words = canvas.first_that_fits(wordings, BODY, room) or wordings[-1]
        canvas.text(left, row_baseline(row) + 1, words, (BODY, SMALL), room=room)
    canvas.text(0, row_baseline(3), _COST, SMALL)
    canvas.text(left, row_baseline(3), _cost_in_words(mistake), SMALL, room=room)


def draw_choice(canvas: Canvas, mistake: Mistake, label: str, advice: Advice) -> None:
    """Draw one choice in large print, with the dice that it keeps solid."""
    faces = _dice(mistake)
    if mistake.roll:
        canvas.describe(0, BODY_TOP, roll_in_words(faces, advice.keep))
    for index, (face, is_kept) in enumerate(zip(faces, which_are_kept(faces, advice.keep), strict=True)):
        x = CENTRE + 1 + (SIZE + 2) * (2 * index - len(faces)) // 2
        canvas.stamp(die(face, solid=is_kept), x, BODY_TOP + 1)
    words = phrase.joined(": ", (label, _action(advice, mistake)))
    canvas.text(CENTRE, 52, words, (NARROW, BODY, SMALL), "centre")


def cost_figure(mistake: Mistake) -> str:
    """Give the amount that was lost. Only a figure from the solved table has a decimal."""
    if mistake.unit == "points":
        return f"{round(mistake.cost, -1):.0f}"
    places = int(mistake.exact)
    least = 0.001 if mistake.exact else 0.01
    if mistake.cost < least:
        return phrase.layout("<{share}", share=percentage(least, places))
    return percentage(rounded(mistake.cost, 2 + places), places)


def _cost_in_words(mistake: Mistake) -> str:
    figure = cost_figure(mistake)
    if mistake.exact:
        return phrase.remark("{percentage} chance to win", percentage=figure)
    if mistake.unit == "points":
        # Translators: Always a multiple of 10.
        return phrase.remark("about {points} points", points=figure)
    # Translators: Of the chance to win.
    return phrase.remark("about {percentage} to win", percentage=figure)


def _dice(mistake: Mistake) -> tuple[int, ...]:
    return mistake.roll or (BLANK,) * mistake.offered_dice


def _at_stake(mistake: Mistake) -> str:
    if mistake.roll:
        # Translators: The points of the turn so far. 13 letters with the figure.
        return phrase.remark("{points} in hand", points=mistake.turn)
    # Translators: The points of a piggyback. 13 letters with the figure.
    return phrase.remark("{points} on offer", points=mistake.turn)


def _action(advice: Advice, mistake: Mistake) -> str:
    if advice.action == "roll":
        # Translators: What a player does next.
        return phrase.remark("roll") if mistake.roll else phrase.remark("fresh dice")
    # Translators: What a player does next.
    return phrase.remark("bank") if advice.action == "bank" else phrase.remark("piggyback")


def _in_words(advice: Advice, mistake: Mistake) -> tuple[str, ...]:
    """Give wordings of a press, from the longest to the shortest."""
    action, kept = _action(advice, mistake), spell(advice.keep)
    if not advice.keep:
        return (action,)
    if advice.action == "roll":
        return phrase.remark("keep {dice}, roll", dice=kept), phrase.joined(", ", (kept, action))
    return phrase.remark("keep {dice}, bank", dice=kept), phrase.joined(", ", (kept, action))
