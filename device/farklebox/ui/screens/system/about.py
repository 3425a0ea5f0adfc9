"""How the box is, in words that can be read out over the phone."""

from ....model.version import VERSION
from ....model.wifi import Trouble
from ...intents import Do
from ...state import State
from ...widgets.pager import Page, Pager, text_page
from ...widgets.save_words import fault_in_words
from ...widgets.screen import BACK, Action, Actions
from ...widgets.wifi_words import quoted, trouble_in_words

_LOOKING = ("Looking",)
_MEGABYTE, _GIGABYTE = 10**6, 10**9
_POWER = {
    False: ("The voltage has been", "good since the box", "was switched on."),
    True: ("The voltage has been", "too low. Try another", "power supply or cable."),
    None: ("This Pi cannot measure", "its voltage."),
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
            text_page("About", "Farkle Box", f"version {VERSION}"),
            text_page("Network", *_network(state)),
            text_page("Saves", *_saves(state)),
            text_page("Power", *_power(state)),
            text_page("Reset", "Put the settings back.", "Games, names, rules and", "known networks stay."),
        ]

    def actions(self, state: State) -> Actions:
        """ROLL does not page back here, or habit would carry it on to the reset."""
        index, count = self.position(state)
        reset = Action("RESET", Do.RESET_SETTINGS) if index == count - 1 else None
        return (reset, self.turn(state, "NEXT"), BACK)


def _network(state: State) -> tuple[str, ...]:
    if (report := state.report) is None:
        return _LOOKING
    address = f"address {report.address}"
    if report.own:
        return ("On its own Wi-Fi", report.own.name, address)
    if report.network:
        return ("On the Wi-Fi", quoted(report.network), address)
    if report.address:
        return ("On a cable", address)
    return trouble_in_words(report.trouble) if report.trouble in _WITH_NO_WIFI else ("On no network",)


def _saves(state: State) -> tuple[str, ...]:
    if state.card is None:
        return _LOOKING
    health: tuple[str, ...] = ("The saves are healthy.",)
    if state.fault:
        health = ("The box cannot save:", " ".join(fault_in_words(state.fault)))
    elif not state.card.saves_are_sound:
        health = ("The saves cannot", "all be read.")
    if (free := state.card.free_bytes) is None:
        return health
    room = f"{free / _GIGABYTE:.1f} GB" if free >= _GIGABYTE else f"{free // _MEGABYTE} MB"
    return (*health, f"{room} of space is free.")


def _power(state: State) -> tuple[str, ...]:
    if state.report and state.report.trouble is Trouble.NO_ADMIN:
        return ("The voltage is", "not known.")
    return _POWER[state.report.low_voltage] if state.report else _LOOKING
