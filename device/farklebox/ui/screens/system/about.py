"""How the box is, in words that can be read out over the phone, and the ways to test and reset it."""

from ....locale import phrase
from ....locale.figures import decimal
from ....model.version import VERSION
from ....model.wifi import Trouble
from ...intents import Do, Open, Place
from ...state import State
from ...widgets.common_words import NEXT
from ...widgets.pager import Page, Pager, text_page
from ...widgets.save_words import fault_on_one_line
from ...widgets.screen import BACK, Action, Actions
from ...widgets.wifi_words import quoted, trouble_in_words

# Translators: The box is finding out.
_LOOKING = phrase.paragraph("Looking")
_PRODUCT = "Farkle Box"
_MEGABYTE, _GIGABYTE = 10**6, 10**9
_POWER = {
    False: phrase.paragraph("The voltage has been good since the box was switched on."),
    True: phrase.paragraph("The voltage has been too low. Try another power supply or cable."),
    None: phrase.paragraph("This Pi cannot measure its voltage."),
}
_WITH_NO_WIFI = (
    Trouble.NO_ADMIN,
    Trouble.NO_MANAGER,
    Trouble.NO_RADIO,
    Trouble.NO_COUNTRY,
    Trouble.RADIO_OFF,
)


class About(Pager):
    def pages(self, state: State) -> list[Page]:
        return [
            text_page(phrase.title("About"), _PRODUCT, phrase.line("version {number}", number=VERSION)),
            text_page(phrase.title("Network"), *_network(state)),
            text_page(phrase.title("Saves"), *_saves(state)),
            text_page(phrase.title("Power"), _power(state)),
            text_page(
                phrase.title("Self-test"), phrase.paragraph("Test the panel, the buttons and the buzzer.")
            ),
            text_page(
                phrase.title("Reset"),
                phrase.paragraph(
                    "Put the settings back. Games, names, rules, language and known networks stay."
                ),
            ),
        ]

    def actions(self, state: State) -> Actions:
        """ROLL does not page back here, or habit would carry it on to the reset."""
        index, count = self.position(state)
        from_the_end = {
            1: Action(phrase.button("RESET"), Do.RESET_SETTINGS),
            2: Action(phrase.button("TEST"), Open(Place.SELF_TEST)),
        }
        return (from_the_end.get(count - index), self.turn(state, NEXT), BACK)


def _network(state: State) -> tuple[str, ...]:
    if (report := state.report) is None:
        return (_LOOKING,)
    address = phrase.paragraph("address {address}", address=report.address)
    if report.own:
        return (phrase.line("On its own Wi-Fi"), report.own.name, address)
    if report.network:
        # Translators: The network's name stands under these words.
        return (phrase.line("On the Wi-Fi"), quoted(report.network), address)
    if report.address:
        return (phrase.line("On a cable"), address)
    return (
        trouble_in_words(report.trouble) if report.trouble in _WITH_NO_WIFI else phrase.line("On no network"),
    )


def _saves(state: State) -> tuple[str, ...]:
    if state.card is None:
        return (_LOOKING,)
    health: tuple[str, ...] = (phrase.paragraph("The saves are healthy."),)
    if state.fault:
        # Translators: The reason stands under these words.
        health = (phrase.line("The box cannot save:"), fault_on_one_line(state.fault, state.language))
    elif not state.card.saves_are_sound:
        health = (phrase.paragraph("The saves cannot all be read."),)
    if (free := state.card.free_bytes) is None:
        return health
    if free >= _GIGABYTE:
        return (*health, phrase.line("{amount} GB of space is free.", amount=decimal(free / _GIGABYTE, 1)))
    return (*health, phrase.line("{amount} MB of space is free.", amount=free // _MEGABYTE))


def _power(state: State) -> str:
    if state.report and state.report.trouble is Trouble.NO_ADMIN:
        return phrase.paragraph("The voltage is not known.")
    return _POWER[state.report.low_voltage] if state.report else _LOOKING
