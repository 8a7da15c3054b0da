"""`bullheads arena`: play bots against each other."""

from typing import Annotated

import typer

from bullheads.cli.options import (
    VARIANT_HELP,
    Cluster,
    MoveSeconds,
    OptionFlags,
    Plot,
    Seed,
    Workers,
    options_from,
)
from bullheads.cli.results import play_and_print
from bullheads.outside.making import MOVE_SECONDS


def arena(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT...",
            help="One seat each: random, casual, expert:20ms, my_bot.py, my_module:MyBot or 'exec:COMMAND'.",
        ),
    ],
    variant: Annotated[str, typer.Option(metavar="V", help=VARIANT_HELP)] = "classic",
    option: OptionFlags = None,
    deals: Annotated[int | None, typer.Option(metavar="N", help="Single deals. [default: 1000]")] = None,
    games: Annotated[int | None, typer.Option(metavar="N", help="Whole games instead.")] = None,
    seed: Seed = None,
    workers: Workers = None,
    cluster: Cluster = None,
    move_seconds: MoveSeconds = MOVE_SECONDS,
    plot: Plot = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play bots against each other, with the seats rotated."""
    from bullheads import run_arena

    play_and_print(
        lambda: run_arena(
            bots,
            variant=variant,
            options=options_from(option),
            deals=deals,
            games=games,
            seed=seed,
            workers=workers,
            cluster=cluster,
            move_seconds=move_seconds,
        ),
        as_json,
        plot,
    )
