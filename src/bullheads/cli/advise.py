"""`bullheads advise`: rank the moves in a position."""

import json
import sys
from dataclasses import asdict
from functools import cache
from typing import Annotated

import typer

from bullheads.bots import advise as estimate_moves
from bullheads.bots import make_bot, warm_up
from bullheads.bots.advice import Estimate
from bullheads.cli.waiting import explained_if_slow
from bullheads.rules.errors import InvalidPosition
from bullheads.rules.position_file import read_positions
from bullheads.rules.view import View
from bullheads.text import Text


def advise(
    file: Annotated[str, typer.Argument(help="A position, or - to answer one a line from standard input.")],
    bot: Annotated[str, typer.Option(metavar="NAME", help="Such as expert:200ms or rollout.")] = "expert",
    seed: Annotated[int | None, typer.Option(metavar="S", help="[default: a new one]")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each position.")] = False,
) -> None:
    """Rank the moves in a position, best first."""
    make_bot(bot)
    try:
        for view in read_positions(sys.stdin.buffer if file == "-" else file):
            _get_ready(bot)
            estimates = estimate_moves(view, bot, seed)
            if as_json:
                print(json.dumps(_answer(view, estimates)), flush=True)
            else:
                _show(view, bot, estimates)
    except InvalidPosition as error:
        source = Text("standard input") if file == "-" else file
        raise InvalidPosition(Text("%(file)s: %(cause)s", file=source, cause=error.text)) from error


@cache
def _get_ready(bot: str) -> None:
    with explained_if_slow():
        warm_up(bot if bot.startswith("expert") else "rollout")


def _answer(view: View, estimates: list[Estimate]) -> dict[str, object]:
    moves = [{name: round(number, 4) for name, number in asdict(each).items()} for each in estimates]
    return {"decision": view.decision, "best": estimates[0].move, "moves": moves}


def _show(view: View, bot: str, estimates: list[Estimate]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    picking, table = view.decision == "play", Table(str(Text("Move")), box=box.SIMPLE_HEAD)
    for heading in (Text("Lead to come"), Text("Bulls to come"), *[Text("Takes a row")] * picking):
        table.add_column(str(heading), justify="right")
    for each in estimates:
        # Without guesses there is no interval, though the figure is still an estimate.
        bulls = f"{each.bulls:.1f}" + (f" ± {1.96 * each.error:.1f}" if each.error >= 0.025 else "")
        chance = [f"{each.take_chance:.0%}"] * picking
        table.add_row(str(_named(view, each.move)), f"{each.lead:+z.1f}", bulls, *chance)
    Console(markup=False, emoji=False).print(table)
    print(Text("%(bot)s chooses: %(move)s.", bot=bot, move=_named(view, estimates[0].move)), flush=True)


def _named(view: View, move: int) -> Text:
    if view.decision == "row":
        return Text("Take row %(row)s", row=view.rules.variant.row_labels[move])
    return Text("Keep %(card)s", card=move) if view.decision == "keep" else Text("Play %(card)s", card=move)
