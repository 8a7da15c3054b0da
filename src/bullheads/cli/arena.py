"""`bullheads arena`: play bots against each other."""

import json
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bullheads.arena.errors import MatchStopped
from bullheads.cli.arena_result import draw, report_fault, show
from bullheads.cli.options import VARIANT_HELP, MoveSeconds, OptionFlags, options_from
from bullheads.cli.terminal import INTERRUPTED
from bullheads.engine.errors import InvalidSetup
from bullheads.engine.game import Game
from bullheads.engine.options import OPTIONS
from bullheads.outside.errors import BotFailed
from bullheads.outside.making import MOVE_SECONDS
from bullheads.outside.names import check_bot
from bullheads.text import BullheadsError, Text

if TYPE_CHECKING:
    from bullheads.arena.match import Match
    from bullheads.arena.tally import Tally

    Batches = AbstractContextManager[Iterator[Tally]]

USUAL_DEALS = 1000
MOST = 10**11
FAILED = 2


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
    deals: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=MOST, help=f"Single deals. [default: {USUAL_DEALS}]")
    ] = None,
    games: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=MOST, help="Whole games instead.")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="S", help="[default: a new one]")] = None,
    workers: Annotated[
        int | None, typer.Option(metavar="W", min=1, max=256, help="[default: all cores]")
    ] = None,
    cluster: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Play on a Dask cluster, such as tcp://10.0.0.5:8786."),
    ] = None,
    move_seconds: MoveSeconds = MOVE_SECONDS,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", readable=False, help="Draw the leads: .png, .svg or .pdf.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play bots against each other, with the seats rotated."""
    from bullheads.arena.match import Match
    from bullheads.arena.plot import check_plot

    options = options_from(option)
    if games and deals:
        raise InvalidSetup(Text("Give --deals or --games, not both."))
    if cluster is not None and workers:
        raise InvalidSetup(Text("Give --cluster or --workers, not both."))
    if cluster is not None and not cluster.strip():  # Dask would start a cluster of its own
        raise InvalidSetup(Text("--cluster needs an address."))
    game = Game.new(variant, len(bots), **options)
    for name in () if games else sorted(options):
        if OPTIONS[name].excludes or not OPTIONS[name].changes:
            raise InvalidSetup(
                Text("The option “%(name)s” is about whole games, so it needs --games.", name=name)
            )
    sets = -(-(games or deals or USUAL_DEALS) // len(bots))
    seed = secrets.randbelow(10**9) if seed is None else seed
    game = game if games else Game.new(variant, len(bots), **options, deals=1)
    match = Match(tuple(bots), game, sets, seed, move_seconds)
    for name in bots:
        check_bot(name, game.rules)
    if plot:
        check_plot(plot)
    result, fault = _run(match, _made_ready(match, cluster, workers))
    if result["seats"] or not fault:
        if as_json:
            print(json.dumps(result))
        else:
            show(result, game.rules.variant.theme)
    if fault:
        report_fault(fault)
    if plot and result["seats"]:
        draw(plot, match, result)
    if fault:
        raise typer.Exit(FAILED)
    if result["interrupted"]:
        raise typer.Exit(INTERRUPTED)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _made_ready(match: "Match", cluster: str | None, workers: int | None) -> "Batches":
    if cluster:
        from bullheads.arena.cluster import ready_on_cluster

        return ready_on_cluster(match, cluster)
    from bullheads.arena.running import ready_to_play

    return ready_to_play(match, workers or _cores())


def _run(match: "Match", ready: "Batches") -> tuple[dict[str, Any], BullheadsError | None]:
    from rich.console import Console
    from rich.progress import Progress

    tally, fault, seconds, console = None, None, 0.0, Console(stderr=True)
    with (
        suppress(KeyboardInterrupt),
        Progress(console=console, transient=True, disable=not console.is_terminal) as bar,
    ):
        task = bar.add_task(str(Text("Warming up")), total=None)
        try:
            with ready as batches:
                bar.update(task, description=str(Text("Playing")), total=match.sets)
                began = time.perf_counter()
                for batch in batches:
                    tally, seconds = tally + batch if tally else batch, time.perf_counter() - began
                    bar.advance(task, batch.sets)
        except (MatchStopped, BotFailed) as error:
            fault = error
    return {
        "deals": tally.deals if tally else 0,
        "games": tally.sets * len(match.bots) if tally else 0,
        "sets": tally.sets if tally else 0,
        "seconds": seconds,
        "seed": match.seed,
        "interrupted": not tally or tally.sets < match.sets,
        "seats": [{"bot": name, **tally.seat(bot)} for bot, name in enumerate(match.bots)] if tally else [],
    }, fault
