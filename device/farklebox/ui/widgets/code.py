"""A screen that lets a phone use one form."""

from typing import ClassVar

from ...locale import phrase
from ...model.phone import MOST_WRONG_CODES, Form
from ..state import State
from .address import AddressScreen, Obstacle


class CodeScreen(AddressScreen):
    """The code lives in this screen alone, and so lapses with it. It is empty until it has been made."""

    code: str = ""
    wrong_guesses: int = 0

    form: ClassVar[Form]

    @property
    def is_locked(self) -> bool:
        return self.wrong_guesses >= MOST_WRONG_CODES

    def link(self, address: str) -> str:
        return f"{address}{self.form}/{self.code}"

    def more_lines(self) -> tuple[str, ...]:
        # Translators: Before six digits, beside a QR code: 5 letters.
        return (phrase.remark("code {digits}", digits=self.code),)

    def obstacle(self, state: State) -> Obstacle | None:
        locked = Obstacle(phrase.paragraph("Too many wrong codes.\nGo back and in again for a new one."))
        return locked if self.is_locked else super().obstacle(state)

    def keeps_last_frame(self, state: State) -> bool:
        return not self.code
