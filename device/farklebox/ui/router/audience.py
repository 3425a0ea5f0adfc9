"""How much of the interface the scoreboard may follow."""

from typing import NamedTuple

from ...locale.language import Language
from ...model.phone import Form
from ..screens.play.tumble import Tumble
from ..screens.setup.phone_names import NamesOffer
from ..state import State
from ..widgets.code import CodeScreen
from ..widgets.screen import Screen


class ForScoreboard(NamedTuple):
    """`screen` is the one under any menus, and `state` its state, as they last were with everything saved.

    The other fields are always up to date.
    """

    screen: Screen
    state: State
    unsaved: bool
    asks_for: Form | None
    shows_names: bool
    language: Language


def for_scoreboard(stack: list[Screen], state: State, before: ForScoreboard | None) -> ForScoreboard:
    """Move on from `before`, unless a save has failed or is still on its way.

    A tumble goes ahead during its save, because it keeps its own dice hidden until then.
    """
    is_settled = not (state.awaited or stack[0].busy)
    is_safe = not state.fault and (is_settled or isinstance(stack[0], Tumble))
    shown = (stack[0], state) if is_safe or before is None else (before.screen, before.state)
    asks_for = stack[-1].form if isinstance(stack[-1], CodeScreen) else None
    return ForScoreboard(
        *shown, state.fault is not None, asks_for, isinstance(stack[-1], NamesOffer), state.language
    )
