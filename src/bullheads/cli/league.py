"""`bullheads league`: rank any number of bots at mixed tables."""

from pathlib import Path
from typing import Annotated

import typer

from bullheads.arena.saving import check_writable
from bullheads.arena.schedule import DEALS_EACH, MOVE_SECONDS
from bullheads.cli import options
from bullheads.cli.results import play_and_print


def league(
    bots: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="BOT_OR_FOLDER...",
            help="Bots as in the arena, such as casual or my_bot.py, and folders of such files.",
        ),
    ] = None,
    examples: Annotated[
        bool, typer.Option("--examples", help="Add the 20 example bots, of which one is broken.")
    ] = False,
    players: Annotated[int, typer.Option(metavar="N", help="Seats at each table.")] = 4,
    variant: Annotated[str, typer.Option(metavar="V", help=options.VARIANT_HELP)] = "classic",
    option: options.OptionFlags = None,
    deals: Annotated[
        int | None, typer.Option(metavar="N", help=f"At all tables together. [default: {DEALS_EACH} a bot]")
    ] = None,
    seed: options.Seed = None,
    workers: options.Workers = None,
    cluster: options.Cluster = None,
    move_seconds: options.MoveSeconds = MOVE_SECONDS,
    csv: Annotated[
        Path | None,
        typer.Option(metavar="FILE", readable=False, help="Save the standings for a spreadsheet."),
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Save each deal, for replay and review.")
    ] = None,
    plot: options.Plot = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the standings as JSON.")] = False,
) -> None:
    """Rank any number of bots at mixed tables. One that fails forfeits, and the rest play on."""
    from bullheads import run_league

    if csv:
        check_writable(csv)
    play_and_print(
        lambda: run_league(
            bots or (),
            examples=examples,
            players=players,
            variant=variant,
            options=options.options_from(option),
            deals=deals,
            seed=seed,
            workers=workers,
            cluster=cluster,
            move_seconds=move_seconds,
            records=records,
        ),
        as_json,
        plot,
        lambda result: result.write_csv(csv) if csv else None,
    )
