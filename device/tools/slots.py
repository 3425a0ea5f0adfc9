"""What a translator is told about each slot of farklebox/locale/phrase.py, and the room that it has."""

from typing import NamedTuple


class Room(NamedTuple):
    """`pixels` is the most that a line may take in the smallest font. It is 0 where nothing is drawn."""

    advice: str
    pixels: int = 0
    lines: int = 1
    wraps: bool = False


ROOMS = {
    "button": Room("The label over a button, in capitals: 8 letters.", 40),
    "title": Room("A screen's heading: up to 12 letters are large, and 20 still fit.", 104),
    "note": Room("Tiny print in the header: 8 letters a line, and no more lines than English.", 46, 2),
    "banner": Room("A message in place of the header: up to 21 letters are large, 45 fit.", 124, 2, True),
    "row": Room("A row of a list: 20 letters, shared with any value at its right.", 122),
    "value": Room("The value at the right of a row, or an answer in a list: about 10 letters.", 80),
    "line": Room("A whole line of the panel: up to 21 letters are large, and 26 still fit.", 128),
    "remark": Room("Shares its line with other things: stay as short as the English.", 128),
    "paragraph": Room("Wrapped on the panel: 4 lines of 21 letters, or 5 tiny ones of 26.", 128, 5, True),
    "spoken": Room("Only read out by a screen reader. Any length will do."),
    "custom": Room("Not a translation: give what is the custom in your language."),
    "page": Room("On a web page. It may be half as long again as the English."),
    "call": Room("Spoken aloud by the scoreboard, while the table waits. Keep it short."),
    "card": Room("On the printed card, which has little room to spare."),
}
