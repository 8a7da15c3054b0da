"""`bullheads replay`: check a game record and show it."""

import json
import os
import sys
from typing import Annotated

import typer

from bullheads.cli.narration import narration
from bullheads.cli.records import read_game
from bullheads.engine.cards import Card
from bullheads.engine.game import Game

_COLOURS = {"blue": "blue", "green": "green", "red": "red", "yellow": "yellow", "purple": "magenta"}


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

    def ink(card: Card, text: str) -> str:
        return typer.style(text, fg=_COLOURS.get(game.rules.deck.colour(card)))

    coloured = sys.stdout and sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    for line in narration(game, ink) if coloured else narration(game):
        print(line)


def _summary(game: Game) -> dict[str, object]:
    return {
        "finished": game.finished,
        "winners": game.winners,
        "totals": game.totals,
        "deal_scores": game.deal_scores,
        **({"rows": game.rows} if game.rules.variant.family == "rows" else {}),
        "waiting_for": game.waiting_for,
    }
