"""A turn that was rolled with real dice: count it up, and answer what the rules still need to know."""

from dataclasses import replace

from ....locale import phrase
from ....model.match import Marks
from ....rules.game import UNCOUNTED, Offer, Refusal
from ....rules.ruleset import OFF, STEP
from ...draw.canvas import BODY_TOP, CENTRE, FOOTER_TOP, RIGHT, WIDTH, Canvas
from ...draw.dice import BLANK, SIZE, die
from ...draw.font import BANNER, BODY, FIGURE, NARROW, SMALL
from ...draw.header import Header
from ...draw.rows import draw_paragraphs
from ...draw.scores import draw_scores
from ...intents import Do, EnterTurn, Mark, Open, Place
from ...state import State
from ...widgets.common_words import BANK, MORE, UNDO
from ...widgets.rule_words import all_alike, dice_in_words
from ...widgets.score_pad import rivals, score_rows, standings
from ...widgets.screen import BACK, Action, Actions, Adjust, Screen
from ...widgets.turn import (
    LARGE_STEP,
    TurnScreen,
    draw_score_pad,
    opening_header,
    points_in_hand,
    turn_header,
)

_HOW_TO_TAKE_BACK = phrase.line("hold BANK to take back")
# Translators: Hold this button down to answer yes.
_HOLD_FOR_YES = phrase.button("HOLD: YES")
_TAKE_BACK = Action(UNDO, Do.BACK)


def counted_to(points: int) -> Marks:
    large, rest = divmod(points, LARGE_STEP)
    return Marks(counted=(LARGE_STEP,) * large + (STEP,) * (rest // STEP))


class Counting(TurnScreen):
    """The scores until something has been counted, and then the count."""

    def header(self, state: State) -> Header:
        return (
            turn_header(state.game, *points_in_hand(state)) if state.marks.points else opening_header(state)
        )

    def draw(self, canvas: Canvas, state: State) -> None:
        offer = state.game.offer
        if state.marks.points:
            canvas.text(CENTRE, 41, str(state.marks.points), (BANNER, FIGURE), "centre")
            canvas.text(CENTRE, 52, _under_the_count(state), SMALL, "centre")
        elif offer:
            top = FOOTER_TOP - 1 - max(canvas.print.row_height, 11)
            rows = rivals(state, canvas.print.scores_in(top - BODY_TOP))
            draw_scores(canvas, [row._replace(news=()) for row in rows], top - BODY_TOP)
            _draw_offer(canvas, offer, top)
        else:
            draw_score_pad(canvas, state)

    def choices(self, state: State) -> Actions:
        counted = state.marks.counted
        large, small = (
            Action(f"+{step}", Mark(Marks(counted=(*counted, step)))) for step in (LARGE_STEP, STEP)
        )
        bank = Action(phrase.button("FARKLE"), Open(Place.FARKLE_QUESTION))
        if counted:
            take_back = Action(UNDO, Mark(Marks(counted=counted[:-1])), repeats=True)
            enter = bank if _is_too_many(state) else Action(BANK, EnterTurn(sum(counted)))
            bank = enter._replace(held=take_back)
        return (large._replace(repeats=True), small, bank)


def _under_the_count(state: State) -> str:
    game = state.game
    if _is_too_many(state):
        return phrase.line("Too many: {points} to go", points=game.room)
    if game.turn.pending:
        return phrase.line("+{points} from the piggyback", points=game.turn.pending)
    return _HOW_TO_TAKE_BACK


def _is_too_many(state: State) -> bool:
    return state.game.refusal(state.marks.points + state.game.turn.pending) is Refusal.TOO_MANY


def _draw_offer(canvas: Canvas, offer: Offer, top: int) -> None:
    canvas.plate(0, top, WIDTH, FOOTER_TOP - 1 - top)
    points, fonts = f"+{offer.points}", canvas.print.row
    room = RIGHT - 8 - canvas.text(RIGHT - 2, FOOTER_TOP - 3, points, fonts, "right", room=70, lit=False)
    # Translators: "Piggy" is short for "Piggyback".
    wordings = [phrase.remark("Piggyback"), phrase.remark("Piggy")]
    if offer.dice != UNCOUNTED:
        wordings[:1] = (phrase.joined(" ", (each, dice_in_words(offer.dice))) for each in tuple(wordings))
    words = canvas.first_that_fits(wordings, BODY, room)
    canvas.text(3, FOOTER_TOP - 4, words, BODY, lit=False)


class WasItAFarkle(Screen):
    """BANK comes here by habit too, to bank again or to see the scores. So it shows them, and BANK leaves."""

    def header(self, state: State) -> Header:
        return Header(phrase.title("Farkle?"), note=state.game.player.name)

    def draw(self, canvas: Canvas, state: State) -> None:
        seats = standings(state.game)[: canvas.print.scores_in()]
        draw_scores(canvas, score_rows(state.match, seats, state.series.champions))

    def actions(self, state: State) -> Actions:
        rules = state.game.rules
        # Translators: All the dice showed one face.
        alike = Action(phrase.button("ALIKE"), Open(Place.ALL_ALIKE_QUESTION))
        return (Action(_HOLD_FOR_YES, EnterTurn(0)), None if rules.all_alike_wins == OFF else alike, BACK)


class WasItAllAlike(Screen):
    def header(self, state: State) -> Header:
        return Header(phrase.title("{roll}?", roll=phrase.capitalised(all_alike(state.rules))))

    def draw(self, canvas: Canvas, state: State) -> None:
        name = state.game.player.name
        draw_paragraphs(canvas, phrase.paragraph("In a single roll?\nThen {name} wins at once.", name=name))

    def actions(self, state: State) -> Actions:
        return (Action(_HOLD_FOR_YES, Do.ENTER_ALL_ALIKE), None, BACK)


class WasItAPiggyback(Screen):
    """Asked after the count, because a turn with real dice is entered once it is over."""

    entry: EnterTurn
    offer: Offer

    has_menu = True

    def header(self, state: State) -> Header:
        return Header(phrase.title("Piggyback?"))

    def draw(self, canvas: Canvas, state: State) -> None:
        points, fonts = self.entry.points, (FIGURE, NARROW, BODY)
        canvas.text(0, 35, str(points + self.offer.points), fonts, room=61)
        canvas.text(RIGHT, 35, str(points), fonts, "right", room=61)
        fits = state.game.refusal(points + self.offer.points) is not Refusal.TOO_MANY
        words = (
            phrase.remark("with +{points}", points=self.offer.points) if fits else phrase.remark("too many")
        )
        canvas.text(0, 46, words, (BODY, SMALL), room=66)
        canvas.text(RIGHT, 46, phrase.remark("fresh dice"), (BODY, SMALL), "right", room=60)

    def actions(self, state: State) -> Actions:
        taken, declined = (replace(self.entry, piggyback=answer) for answer in (True, False))
        return (
            Action(phrase.button("YES"), taken),
            BACK,
            Action(phrase.button("NO"), declined, held=_TAKE_BACK),
        )


class DiceLeft(Screen):
    """The next player could piggyback on the box's dice, so the box must know how many."""

    entry: EnterTurn
    dice: int = 2

    has_menu = True

    def header(self, state: State) -> Header:
        return Header(phrase.title("Dice left?"), str(self.dice))

    def draw(self, canvas: Canvas, state: State) -> None:
        for index in range(self.dice):
            canvas.stamp(die(BLANK), CENTRE + 1 + (2 * index - self.dice) * (SIZE + 2) // 2, 21)
        if not self.dice:
            canvas.text(CENTRE, 34, phrase.line("All of them scored"), (BODY, SMALL), "centre")
        canvas.text(CENTRE, 52, _HOW_TO_TAKE_BACK, SMALL, "centre")

    def actions(self, state: State) -> Actions:
        game = state.game
        inherited = game.offer.points if game.offer and self.entry.piggyback else game.turn.pending
        fewest = 1 if game.refusal(self.entry.points + inherited, game.rules.dice) else 0
        most = game.rules.dice - 1
        fewer = (
            # Translators: One die fewer.
            Action(phrase.button("FEWER"), Adjust(replace(self, dice=self.dice - 1)))
            if self.dice > fewest
            else None
        )
        more = Action(MORE, Adjust(replace(self, dice=self.dice + 1))) if self.dice < most else None
        bank = Action(BANK, replace(self.entry, dice=self.dice), held=_TAKE_BACK)
        return (fewer, more, bank)
