"""How often the box remarks on something, over a family's first games."""

import random
from collections import Counter

from farklebox.model.highlights import highlights
from farklebox.model.match import Match
from farklebox.model.past import Past
from farklebox.model.roster import Roster
from farklebox.rules import Bank, Keep, Piggyback, Player, Record, Roll, RollOff, Rules
from farklebox.rules.game import Phase
from farklebox.strategy import decide

NAMES = ("Grandma", "Dad", "Maria", "Oliver", "Zoe")


def next_moves(game, dice):
    """Everyone plays as the steady computer does."""
    if game.phase is Phase.ROLL_OFF:
        return [RollOff(tuple(dice.randint(1, 6) for _ in game.tied))]
    advice = decide(game, "steady")
    first = [Keep(advice.keep)] if advice.keep else [Piggyback()] if advice.action == "piggyback" else []
    if advice.action == "bank":
        return [*first, Bank()]
    return [*first, Roll(tuple(dice.randint(1, 6) for _ in range(game.play(*first).turn.dice)))]


def count_highlights(players, games, seed):
    """Play games on a new box. Return how many turns they had, and how often each feat came."""
    dice, past, turns, feats = random.Random(seed), Past(), 0, Counter()
    for _ in range(games):
        match = Match.of(Record(Rules(), tuple(map(Player, NAMES[:players]))), "game")
        while not match.game.over:
            match = match.play(*next_moves(match.game, dice))
            feats.update(each.feat for each in highlights(match, past, Roster()))
        past, turns = past.followed_by(match), turns + len(match.turns)
    return turns, feats
