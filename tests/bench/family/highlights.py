"""How often the box remarks on something, over a family's first games."""

import random
from collections import Counter

from farklebox.model.highlights import highlights
from farklebox.model.match import Match
from farklebox.model.past import Past
from farklebox.model.roster import Roster
from farklebox.rules import Player, Record, RollOff, Rules
from farklebox.strategy import decide
from tests.strategy.play import moves

NAMES = ("Grandma", "Dad", "Maria", "Oliver", "Zoe")


def count_highlights(players, games, seed):
    """Play steady games on a new box. Return how many turns they had, and how often each feat came."""
    dice, past, turns, feats = random.Random(seed), Past(), 0, Counter()
    for _ in range(games):
        first = dice.randrange(players)
        roll_off = RollOff(tuple(1 + (seat == first) for seat in range(players)))
        match = Match.of(Record(Rules(), tuple(map(Player, NAMES[:players])), (roll_off,)), "game")
        while not match.game.over:
            match = match.play(*moves(match.game, decide(match.game, "steady"), dice))
            feats.update(each.feat for each in highlights(match, past, Roster()))
        past, turns = past.followed_by(match), turns + len(match.turns)
    return turns, feats
