"""What the simulator's page says besides the panel's words. Most of it is only for a screen reader."""

from ..locale import phrase
from ..locale.language import Language

_BUTTONS = (
    # Translators: The name of the left button.
    phrase.spoken("Roll"),
    # Translators: The name of the middle button.
    phrase.spoken("Keep"),
    # Translators: The name of the right button.
    phrase.spoken("Bank"),
)
_HOLDS = tuple(phrase.spoken("Hold {button}", button=button) for button in _BUTTONS)
_OTHERS = {
    "screen": phrase.spoken("The box's screen"),
    "dark": phrase.page("The screen is dark. Press any button."),
    "stopped": phrase.page(
        "The simulator has stopped. Start it as you did before, for example with “make play”."
    ),
    "scoreboard": phrase.page("Open the scoreboard"),
}


def page_words(language: Language, labels: tuple[str, ...]) -> dict[str, object]:
    """`labels` are what the panel has over the three buttons, and are translated already."""
    labelled = (
        # Translators: A button's name, and what the panel says that it does now.
        phrase.spoken("{button}: {label}", button=button, label=label) if label else button
        for button, label in zip(_BUTTONS, labels, strict=True)
    )
    lists = {"buttons": _BUTTONS, "labelled": labelled, "holds": _HOLDS}
    return {
        **{name: list(map(language.say, phrases)) for name, phrases in lists.items()},
        **{name: language.say(text) for name, text in _OTHERS.items()},
    }
