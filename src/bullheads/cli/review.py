"""`bullheads review`: split each player's result into luck and decisions."""

import json
from typing import Annotated

import typer

from bullheads import reviewing
from bullheads.cli.records import read_game
from bullheads.coach.verdict import beside_best_play, verdict
from bullheads.engine.game import Game


def review(
    file: Annotated[str, typer.Argument(help="A game record, or - for standard input.")],
    you: Annotated[str | None, typer.Option(metavar="NAME", help="The player to speak to as you.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print it all, turn by turn, as JSON.")] = False,
) -> None:
    """Split each player's result into luck and decisions, and find the mistakes."""
    found = reviewing.review(read_game(file), you=you)
    print(json.dumps(found.as_data()) if as_json else found)


def show_verdict(game: Game, seat: int) -> None:
    """For someone who has just played it."""
    player = reviewing.review(game).as_data()["players"][seat]
    print(verdict(player, game.rules.variant), beside_best_play(player, game.rules.variant), sep="\n")
