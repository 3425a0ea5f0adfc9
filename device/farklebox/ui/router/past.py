"""Keeps `State.past` true. The saves are read for it at the start, and again if their history changes."""

from dataclasses import replace

from ...model.effects import ReadPast
from ...model.events import PastRead
from .context import Context


def ask(context: Context) -> None:
    """Have the saves added up, if that is needed, once every change has reached them."""
    state = context.state
    if context.past_is_outdated and not (state.awaited or context.awaits_past):
        context.past_is_outdated, context.awaits_past = False, True
        context.effects.append(ReadPast(without=state.current.identity if state.current else None))


def heard(context: Context, read: PastRead) -> None:
    context.awaits_past = False
    if not context.past_is_outdated:
        context.state = replace(context.state, past=read.past)


def add_game_on_table(context: Context) -> None:
    """Call this as the table is cleared, for the next game or for none."""
    state = context.state
    context.past_is_outdated |= context.awaits_past  # The answer would leave out the wrong game.
    if state.past and state.current and state.current.record.moves:
        context.state = replace(state, past=state.past.followed_by(state.current))
