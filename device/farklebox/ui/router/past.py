"""Keeps `State.past` true. The saves are read for it at the start, and again if their history changes."""

from dataclasses import replace

from ...model.effects import ReadPast
from ...model.events import PastRead
from .context import Context


def ask(context: Context) -> None:
    """Have the saves added up, if that is needed, once every change has reached them."""
    state = context.state
    knows_better = state.past is not None and state.fault is not None
    if context.past_is_outdated and not (state.awaited or context.awaits_past or knows_better):
        context.past_is_outdated, context.awaits_past = False, True
        context.effects.append(ReadPast(without=state.current.identity if state.current else None))


def heard(context: Context, read: PastRead) -> None:
    context.awaits_past = False
    if not context.past_is_outdated:
        context.state = replace(context.state, past=read.past)
        # Games may be waiting for the disk.
        context.past_is_outdated = read.past is not None and context.state.fault is not None


def add_game_on_table(context: Context) -> None:
    """Call this as the table is cleared. It is also the time to try again after a read that failed."""
    state = context.state
    # An answer that is on its way would leave out the wrong game.
    context.past_is_outdated |= context.awaits_past or state.past is None
    if state.past and state.current and state.current.record.moves:
        context.state = replace(state, past=state.past.followed_by(state.current))
