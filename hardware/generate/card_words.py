"""The card of rules and controls. Words between asterisks are bold. Name menus as the panel does."""

from farklebox.locale import phrase
from farklebox.rules import PRESETS

RULES = PRESETS["sheet"]

TITLE = phrase.card("Farkle Box: rules and controls")
RULES_BANNER = (phrase.card("FARKLE"), phrase.card("Roll for more, or bank what you have?"))
CONTROLS_BANNER = (phrase.card("BUTTONS"), phrase.card("The screen's bottom row says what each does now."))

SCORING = (
    # Translators: A row of the scoring table, beside a picture of the die.
    *((str(face), phrase.card("Each {face}", face=face)) for face in (1, 5)),
    # Translators: Three dice that show {face}.
    *((str(face) * 3, phrase.card("Three {face}s", face=face)) for face in range(1, 7)),
    # Translators: They score twice as much as three alike.
    ("4444", phrase.card("Four alike: double")),
    ("223366", phrase.card("Three pairs")),
    ("123456", phrase.card("Straight")),
)
FOOTNOTES = (
    phrase.card("Dice count together only when they fall in one roll."),
    phrase.card("House rules change these: see the menu's scoring table."),
)

_THOUSANDS, _REST = f"{RULES.target:,}".split(",")
# Translators: What stands between the thousands and the rest of a number, as in 10,000.
_TARGET = phrase.custom("{thousands},{rest}", thousands=_THOUSANDS, rest=_REST)
PLAY = (
    (
        phrase.card("Roll six dice."),
        phrase.card("Keep at least one that scores. Then bank your points, or roll the rest for more."),
    ),
    (
        phrase.card("Farkle!"),
        phrase.card("A roll with nothing to keep loses the turn's points. The next player is up."),
    ),
    (
        phrase.card("And rolling."),
        phrase.card("All six kept? Roll all six again, or bank. A 6 on one last die does the same."),
    ),
    (
        phrase.card("On the board."),
        phrase.card("Your first bank must be {points} or more, made in one turn.", points=RULES.opening),
    ),
    (
        phrase.card("Piggyback."),
        phrase.card(
            "Once on the board, you may start with the dice that the last player left. "
            "If they score, you add all that player just banked."
        ),
    ),
    (
        phrase.card("Reach {points}.", points=_TARGET),
        phrase.card("Everyone else gets one more turn. The highest score wins."),
    ),
)
CAPTIONS = {
    # Translators: Under a picture of the panel. Up to 70 letters.
    "piggyback-on-offer": phrase.card("*Your turn.* Your name is on top. The leader has a crown."),
    # Translators: Under a picture of the panel. Up to 70 letters.
    "a-suggested-keep": phrase.card("*Suggested dice* are solid, with a mark under them."),
    # Translators: Under a picture of the panel. Up to 70 letters.
    "in-play": phrase.card("*Kept:* no mark. The big figure is what BANK would bank."),
    # Translators: Under a picture of the panel. Up to 70 letters.
    "farkle": phrase.card("*Farkle!* Pass the box. ROLL rolls for the next player."),
}
CONTROLS = {
    "ROLL": (
        # Translators: On a picture of the left button. The printed case has it in English.
        phrase.card("ROLL"),
        phrase.card("Keeps the solid dice and rolls the rest."),
        phrase.card("In a menu: *choose*"),
    ),
    "KEEP": (
        # Translators: On a picture of the middle button. The printed case has it in English.
        phrase.card("KEEP"),
        phrase.card("Keeps the suggestion. Tap again for another."),
        phrase.card("In a menu: *next*"),
    ),
    "BANK": (
        # Translators: On a picture of the right button. The printed case has it in English.
        phrase.card("BANK"),
        phrase.card("Keeps the solid dice and banks the turn."),
        phrase.card("In a menu: *back*"),
    ),
}
TIPS = (
    (
        phrase.card("Switch on"),
        # Translators: The lead is the power cable.
        phrase.card("Use the switch on the lead. The screen lights after about a minute."),
    ),
    (phrase.card("Start a game"), phrase.card("*ROLL* starts. To add or name players, tap *BANK* first.")),
    (phrase.card("Piggyback"), phrase.card("When it is offered, *KEEP* marks it and *ROLL* takes it.")),
    (
        phrase.card("Open the menu"),
        phrase.card("Hold *KEEP*. In a game it has Scores, Undo bank, Players and New game."),
    ),
    (phrase.card("Hard to read?"), phrase.card("In the menu, choose Settings, then Large print, then On.")),
    (
        phrase.card("Scoreboard"),
        phrase.card('Settings, Scoreboard, On. Scan the code. "No network"? *ROLL* makes one.'),
    ),
    (
        phrase.card("Switch off"),
        phrase.card("In the menu, hold *ROLL* on Power off. Once dark, count to 10 and switch off."),
    ),
    (
        phrase.card("Dark screen?"),
        phrase.card("Tap a button. Still dark after a minute? Switch off and on. Your game is kept."),
    ),
)
