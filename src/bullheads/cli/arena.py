"""`bullheads arena`: play bots against each other."""

import json
import os
import secrets
import time
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bullheads.bots import make_bot
from bullheads.rules.errors import InvalidSetup
from bullheads.text import Plural, Text

if TYPE_CHECKING:
    from bullheads.arena.match import Match

USUAL_DEALS = 1000
MOST = 10**11
INTERRUPTED = 130


def arena(
    bots: Annotated[
        list[str], typer.Argument(metavar="BOT...", help="One seat each: random, casual, rollout:200.")
    ],
    variant: Annotated[str, typer.Option(metavar="V")] = "classic",
    option: Annotated[list[str] | None, typer.Option(metavar="K=V", help="Such as target=40.")] = None,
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
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play bots against each other on the same cards, with the seats rotated."""
    from bullheads.arena.match import Match

    options = dict(map(_option, option or []))
    if games and deals:
        raise InvalidSetup(Text("Give --deals or --games, not both."))
    if not games and (ending := options.keys() & {"deals", "target", "race"}):
        raise InvalidSetup(
            Text("The option “%(name)s” is about whole games, so it needs --games.", name=min(ending))
        )
    sets = -(-(games or deals or USUAL_DEALS) // len(bots))
    seed = secrets.randbelow(10**9) if seed is None else seed
    match = Match(tuple(bots), variant, options if games else {**options, "deals": 1}, sets, seed)
    match.new_game()
    for name in bots:
        make_bot(name)
    result = _run(match, workers or _cores())
    if as_json:
        print(json.dumps(result))
    else:
        _show(result)
    if result["interrupted"]:
        raise typer.Exit(INTERRUPTED)


def _option(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not equals or name in ("variant", "players"):
        raise InvalidSetup(Text("An option looks like target=40 or race=false, not %(text).40r.", text=text))
    with suppress(ValueError, RecursionError):
        return name, json.loads(value.lower())
    return name, value


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _run(match: "Match", workers: int) -> dict[str, Any]:
    from rich.console import Console
    from rich.progress import Progress

    from bullheads.arena.running import ready_to_play

    tally, seconds, console = None, 0.0, Console(stderr=True)
    with (
        suppress(KeyboardInterrupt),
        Progress(console=console, transient=True, disable=not console.is_terminal) as bar,
    ):
        task = bar.add_task(str(Text("Warming up")), total=None)
        with ready_to_play(match, workers) as batches:
            bar.update(task, description=str(Text("Playing")), total=match.sets)
            began = time.perf_counter()
            for batch in batches:
                tally, seconds = tally + batch if tally else batch, time.perf_counter() - began
                bar.advance(task, batch.sets)
    return {
        "deals": tally.deals if tally else 0,
        "games": tally.sets * len(match.bots) if tally else 0,
        "seconds": seconds,
        "seed": match.seed,
        "interrupted": not tally or tally.sets < match.sets,
        "seats": [{"bot": name, **tally.seat(bot)} for bot, name in enumerate(match.bots)] if tally else [],
    }


def _show(result: dict[str, Any]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    def interval(mean: float, error: float | None) -> str:
        return f"{mean:.2f}" if error is None else f"{mean:.2f} ± {1.96 * error:.2f}"

    table = Table(str(Text("Bot")), box=box.SIMPLE_HEAD)
    for heading in (Text("Bulls a deal"), Text("Lead"), Text("Wins"), Text("ms a move")):
        table.add_column(str(heading), justify="right")
    for seat in result["seats"]:
        bulls, lead = interval(seat["bulls"], seat["error"]), interval(seat["lead"], seat["lead_error"])
        table.add_row(seat["bot"], bulls, lead, f"{seat['win_share']:.1%}", f"{seat['ms_per_move']:.3f}")
    Console(markup=False, emoji=False).print(table)
    played = Plural("%(num)s deal", "%(num)s deals", result["deals"])
    facts = {"deals": played, "seconds": result["seconds"], "seed": result["seed"]}
    if result["interrupted"]:
        print(Text("Stopped early."))
    print(Text("%(deals)s in %(seconds).2f s, with --seed %(seed)s. Intervals are 95%%.", **facts))
