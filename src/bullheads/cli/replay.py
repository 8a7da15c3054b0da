"""`bullheads replay`: check a game record and show it."""

import json
from typing import Annotated

import typer

from bullheads.cli.records import read_game
from bullheads.engine.game import Game


def replay(
    file: Annotated[str, typer.Argument(help="A game record, or - for standard input.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print only where the game stands, as JSON.")
    ] = False,
) -> None:
    """Check a game record and show it turn by turn."""
    game = read_game(file)
    if as_json:
        print(json.dumps(_summary(game)))
        return
    from bullheads.cli.narration import narrate

    narrate(game)


def _summary(game: Game) -> dict[str, object]:
    return {
        "finished": game.finished,
        "winners": game.winners,
        "totals": game.totals,
        "deal_scores": game.deal_scores,
        "rows": game.rows,
        "waiting_for": game.waiting_for,
    }
