"""`bullheads replay`: check a game record and show it."""

import json
import sys
from typing import Annotated

import typer

from bullheads.rules.errors import InvalidRecord
from bullheads.rules.game import Game
from bullheads.rules.record_file import read_record
from bullheads.text import Text


def replay(
    file: Annotated[str, typer.Argument(help="A game record, or - for standard input.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print only where the game stands, as JSON.")
    ] = False,
) -> None:
    """Check a game record and show it turn by turn."""
    game = _read(file)
    if as_json:
        print(json.dumps(_summary(game)))
        return
    from bullheads.cli.narration import narrate

    narrate(game)


def _read(file: str) -> Game:
    try:
        if file == "-":
            return read_record(sys.stdin.buffer if sys.stdin else b"")
        return read_record(file)
    except InvalidRecord as error:
        source = Text("standard input") if file == "-" else file
        raise InvalidRecord(Text("%(file)s: %(cause)s", file=source, cause=error.text)) from error


def _summary(game: Game) -> dict[str, object]:
    return {
        "finished": game.finished,
        "winners": game.winners,
        "totals": game.totals,
        "deal_scores": game.deal_scores,
        "rows": game.rows,
        "waiting_for": game.waiting_for,
    }
