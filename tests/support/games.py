"""Records that set the scene for a test."""

from dataclasses import replace
from itertools import count

from farklebox.model.match import Match, Status
from farklebox.rules import Player, Record, Rules
from farklebox.store.saves import Saves

OPEN_500 = "roll 5 5 5 2 3 4\nkeep 5 5 5\nbank\n"
FARKLE = "roll 2 2 3 4 6 6\n"
_FINISHED = count()


def bank(points):
    """A turn that banks 1000 or 2000 in one roll."""
    ones = {1000: "1 1 1", 2000: "1 1 1 1"}[points]
    return f"roll {f'{ones} 2 3 4'[:11]}\nkeep {ones}\nbank\n"


def save_finished(state, *records, is_seen=True):
    """Save games as if they had been played on the box, in this order."""
    saves = Saves(state)
    for record in records:
        match = Match.of(Record.parse(record), f"finished-{next(_FINISHED)}")
        assert match.game.over
        assert not saves.save_match(replace(match, status=Status.CLOSED if is_seen else Status.PLAYING)).fault
    saves.close()


def table(*players, moves="", rules=None, **head_starts):
    """A game in which the first seat has won the roll-off. Keywords seat people with those scores."""
    seated = [Player(p) if isinstance(p, str) else p for p in players]
    seated += [Player(name, head_start=score) for name, score in head_starts.items()]
    roll_off = f"rolloff 6{' 1' * (len(seated) - 1)}\n" if len(seated) > 1 else ""
    return f"{Record(rules or Rules(), tuple(seated))}{roll_off}{moves}"


def game(*players, **options):
    return Record.parse(table(*players, **options)).replay()
