"""Spell a name: pick a group of letters, and then a letter.

The keys never move. What learns is the cursor, which starts where the letters that most often come next in
names are nearest.
"""

from dataclasses import replace
from typing import NamedTuple

from ....locale import phrase
from ....model.roster import Member
from ....rules.players import LONGEST_NAME, Player, name_key
from ...draw.canvas import BODY_TOP, CENTRE, RIGHT, Canvas
from ...draw.font import BODY, BOLD, SMALL, TITLE
from ...intents import Do, Named, Purpose, Role
from ...state import State
from ...widgets.common_words import HOLD, NEXT, PREV
from ...widgets.screen import Action, Actions, Adjust, Request, Screen
from .seating import taken_names
from .spelling import END, best_start, next_letters

ALPHABETS = {
    "ABC": ("ABCDE", "FGHIJ", "KLMNO", "PQRST", "UVWXYZ"),
    "ÄÉÑ": ("ÀÁÂÃÄÅÆ", "ÇÈÉÊËÌÍ", "ÎÏÑÒÓÔÕ", "ÖØŒßÙÚÛ", "ÜÝŸÐÞĞŞ"),
    "ČŁŽ": ("ĀĂĄĆČĎ", "ĐĒĖĘĚĪ", "ĮŁĽŃŇŐ", "ŘŚŠȘȚŤ", "ŪŮŰŹŻŽ"),
    "АБВ": ("АБВГДЕЁ", "ЖЗИЙКЛМ", "НОПРСТУ", "ФХЦЧШЩ", "ЪЫЬЭЮЯ"),
    "123": ("01234", "56789", " -'.", "ЄІЇҐЎ", "ЂЈЉЊЋЏ"),
}
# Translators: The alphabet that the name editor opens with. Give one of: ABC ÄÉÑ ČŁŽ АБВ
_FIRST_ALPHABET = phrase.custom("ABC")
# Translators: Take the letter or the key that is marked.
_PICK = phrase.button("PICK")
_FULL = phrase.banner("{count} letter at most", "{count} letters at most", count=LONGEST_NAME)
_CELLS = (
    *((43 * column, BODY_TOP + 1 + 13 * row, 42) for row in range(2) for column in range(3)),
    *((x, BODY_TOP + 27, width) for x, width in ((0, 28), (29, 25), (55, 38), (94, 34))),
)
"""The left edge, the top and the width of each key, while the groups are shown."""


class Key(NamedTuple):
    """`letters` are those that the key leads to, by which the cursor's start is chosen."""

    label: str
    intent: Request
    letters: str = ""
    refusal: str = ""
    warning: str = ""
    repeats: bool = False


class NameEditor(Screen):
    """`typed` is None until a key has changed the name. `group` holds the letters that are open, if any."""

    purpose: Purpose
    typed: str | None = None
    alphabet: int = 0
    group: str = ""
    other_case: bool = False
    cursor: int | None = None

    def draw(self, canvas: Canvas, state: State) -> None:
        width = canvas.text(0, 11, self._name, (TITLE, BOLD, BODY), room=94) if self._name else -2
        canvas.fill(width + 2, 12, 7, 2)
        # Translators: Beside the name that is being spelt. 5 letters.
        canvas.text(RIGHT, 11, phrase.note("name"), SMALL, "right")
        canvas.underline_header()
        keys = self.keys(state)
        cursor = self.position(state)
        for index, key in enumerate(keys):
            if self.group:
                plate = (CENTRE + 16 * index - 8 * len(keys) + 1, 26, 15, 19)
                baseline, fonts = 40, [TITLE]
            else:
                plate = (*_CELLS[index], 12)
                baseline, fonts = plate[1] + 9, [BODY, SMALL]
            if index == cursor:
                canvas.plate(*plate)
            label, centre = canvas.language.say(key.label).replace(" ", "_"), plate[0] + plate[2] // 2
            canvas.text(centre, baseline, label, fonts, "centre", room=plate[2] - 2, lit=index != cursor)

    def actions(self, state: State) -> Actions:
        keys, cursor = self.keys(state), self.position(state)
        key = keys[cursor]
        return (
            Action(HOLD if key.warning else _PICK, key.intent, key.refusal, key.warning, key.repeats),
            Action(NEXT, Adjust(replace(self, cursor=(cursor + 1) % len(keys))), repeats=True),
            Action(PREV, Adjust(replace(self, cursor=(cursor - 1) % len(keys))), repeats=True),
        )

    def keys(self, state: State) -> list[Key]:
        if self.group:
            letters = [Key(self._cased(letter), self._typing(letter), letter) for letter in self.group]
            return [*letters, Key("<", Adjust(replace(self, group="", cursor=None)))]
        name, first = self._name.strip(), state.language.say(_FIRST_ALPHABET)
        titles = sorted(ALPHABETS, key=lambda title: title != first)
        full = _FULL if len(self._name) >= LONGEST_NAME else ""
        following = (self.alphabet + 1) % len(titles)
        return [
            *(
                Key(
                    group,
                    Adjust(replace(self, group=group, cursor=None)),
                    "" if full else group,
                    refusal=full,
                )
                for group in ALPHABETS[titles[self.alphabet]]
            ),
            # Translators: A key: 5 letters.
            Key(phrase.remark("Done"), Named(name, self.purpose), END, refusal=self._problem(name, state)),
            Key(f"{titles[following]}..", Adjust(replace(self, alphabet=following, cursor=6))),
            Key(
                first.lower() if self._capital else first,
                Adjust(replace(self, other_case=not self.other_case, cursor=None)),
            ),
            Key(
                # Translators: A key: 7 letters.
                phrase.remark("Cancel"),
                Do.BACK,
                warning=phrase.banner("The spelling will go.") if self.typed else "",
            ),
            # Translators: A key: 6 letters.
            Key(phrase.remark("Erase"), Adjust(replace(self, typed=self._name[:-1], cursor=9)), repeats=True),
        ]

    def position(self, state: State) -> int:
        """Return the index of the key under the cursor. It starts on letters, so a second tap is safe."""
        if self.cursor is not None:
            return self.cursor
        known = [member.name for member in state.settings.roster.members if not member.is_guest]
        chances, keys = next_letters(self._name, known), self.keys(state)
        weights = [sum(chances(letter) for letter in key.letters) for key in keys]
        return best_start(weights, len(self.group) or len(ALPHABETS["ABC"]))

    @property
    def _name(self) -> str:
        renamed = self.purpose.member if self.purpose.role is Role.NEW_NAME else None
        return self.typed if self.typed is not None else renamed.name if renamed else ""

    @property
    def _capital(self) -> bool:
        """A word begins with a capital, unless the case key has been picked for this letter."""
        return (self._name[-1:] in ("", " ", "-", ".")) != self.other_case

    def _cased(self, letter: str) -> str:
        return letter if self._capital else letter.lower()

    def _typing(self, letter: str) -> Adjust:
        typed = (self._name + self._cased(letter)).lstrip().replace("  ", " ")
        return Adjust(replace(self, typed=typed, group="", other_case=False, cursor=None))

    def _problem(self, name: str, state: State) -> str:
        if not name:
            return phrase.banner("Pick some letters")
        if Member.known_by_name(Player(name.upper()[:LONGEST_NAME])).is_guest:
            return phrase.banner("{name} is for guests", name=name)
        own = self.purpose.member.player.key if self.purpose.member else None
        return (
            phrase.banner("{name} is taken", name=name)
            if name_key(name) in taken_names(state) - {own}
            else ""
        )
