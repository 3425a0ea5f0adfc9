"""`farklebox replay` checks game records and prints the standings."""

import argparse
import json
import sys
from pathlib import Path

from ..config.text import TextError, read_record
from ..model.errors import UserError
from ..rules.game import Game, Phase
from ._input import standard_input


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a game record, or - for standard input")


def run(args: argparse.Namespace) -> int:
    status = 0
    for name in args.files:
        try:
            _, game = read_record(standard_input().buffer if name == "-" else Path(name))
        except UserError as error:
            status, line = 1, error.line if isinstance(error, TextError) else None
            if args.json:
                print(json.dumps({"file": name, "error": str(error), "line": line}))
            else:
                print(f"farklebox: {name}{f', line {line}' if line else ''}: {error}", file=sys.stderr)
        else:
            print(json.dumps(_result(name, game)) if args.json else _standings(name, game))
    return status


def _result(name: str, game: Game) -> dict[str, object]:
    players = [player.name for player in game.players]
    return {
        "file": name,
        "players": players,
        "scores": game.scores,
        "over": game.over,
        "winners": game.winners,
    }


def _stage(game: Game) -> str:
    if game.tied:
        return " in a play-off"
    if game.rules.rounds:
        return f" in round {game.round} of {game.rules.rounds}"
    return " in the final round" if game.final_round else ""


def _standings(name: str, game: Game) -> str:
    if game.over:
        state = "won by " + " and ".join(game.players[seat].name for seat in game.winners)
        state += ", with all the dice alike" * game.won_by_all_alike
    elif game.phase is Phase.ROLL_OFF:
        state = "in the roll-off"
    else:
        state = f"{game.player.name} to play{_stage(game)}"
    lines, present = [f"{name}: {state}"], set(game.order)
    width = max(8, *(len(player.name) for player in game.players))
    for seat in sorted(range(len(game.players)), key=lambda seat: -game.scores[seat]):
        player = game.players[seat]
        notes = "  real dice" * player.real_dice + "  left" * (seat not in present)
        lines.append(f"  {player.name:{width}} {game.scores[seat]:7}{notes}")
    return "\n".join(lines)
