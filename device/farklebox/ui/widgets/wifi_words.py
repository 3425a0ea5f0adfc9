"""What the panel says about Wi-Fi."""

import re

from ...locale import phrase
from ...model.wifi import Login, Trouble
from ..draw.canvas import WIDTH
from ..draw.font import SMALL

_TROUBLES = {
    Trouble.NO_ADMIN: phrase.paragraph("The Wi-Fi service does not answer. Switch the box off and on."),
    Trouble.NO_MANAGER: phrase.paragraph("NetworkManager is not running on this Pi, and Wi-Fi needs it."),
    Trouble.NO_RADIO: phrase.paragraph("This Pi has no\nWi-Fi radio."),
    Trouble.NO_COUNTRY: phrase.paragraph(
        "No Wi-Fi country is set, so the radio is blocked. Set it in raspi-config."
    ),
    Trouble.RADIO_OFF: phrase.paragraph("The Wi-Fi radio is off. To switch it on, run\nnmcli radio wifi on"),
    Trouble.CANNOT_WRITE: phrase.paragraph("The card is full,\nor cannot be written."),
    Trouble.WRONG_PASSWORD: phrase.paragraph("The password is wrong."),
    # Translators: Of a network. Two lines at most.
    Trouble.NOT_FOUND: phrase.paragraph("It was not found. It may be too far, or 5 GHz."),
    Trouble.FAILED: phrase.paragraph("The Wi-Fi did not come up."),
}


def trouble_in_words(trouble: Trouble) -> str:
    return _TROUBLES[trouble]


def shown(name: str, room: int) -> str:
    """A network's name may hold anything. A long one keeps its end, which often tells it from its twin."""
    text = whole = re.sub("[\x00-\x1f\x7f\ud800-\udfff]", "?", name)
    kept = len(whole) // 2
    while SMALL.width(text) > room:
        kept -= 1
        text = f"{whole[:kept]}..{whole[-kept:]}"
    return text


def quoted(name: str) -> str:
    return f'"{shown(name, WIDTH - 8)}"'


def join_link(own: Login) -> str:
    """What a phone joins by. The box's own name and password hold only letters and digits."""
    return f"WIFI:T:WPA;S:{own.name};P:{own.password};;"
