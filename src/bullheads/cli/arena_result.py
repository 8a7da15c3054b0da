"""Showing how a match went."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bullheads.arena.intervals import with_margin
from bullheads.cli.terminal import plain
from bullheads.engine.themes import Theme
from bullheads.outside.errors import BotFailed
from bullheads.text import BullheadsError, Plural, Text

if TYPE_CHECKING:
    from bullheads.arena.match import Match

_NARROWEST = 76  # columns; in a narrower terminal the lines wrap, and lose nothing


def show(result: dict[str, Any], theme: Theme) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    if not result["seats"]:
        print(Text("Stopped before any result."))
        return
    table, sets = Table(box=box.SIMPLE_HEAD), result["sets"]
    table.add_column(str(Text("Bot")), overflow="fold")
    for heading in (
        Text("%(heading)s a deal", heading=theme.heading),
        Text("Lead"),
        Text("Wins, %%"),
        Text("ms a move"),
    ):
        table.add_column(str(heading), justify="right", no_wrap=True)
    for seat in result["seats"]:
        bulls = with_margin(seat["bulls"], seat["error"], sets)
        lead = with_margin(seat["lead"], seat["lead_error"], sets)
        wins = with_margin(100 * seat["win_share"], seat["win_error"] and 100 * seat["win_error"], sets, 1)
        table.add_row(plain(seat["bot"]), bulls, lead, wins, f"{seat['ms_per_move']:.3g}")
    Console(markup=False, emoji=False, width=max(Console().width, _NARROWEST)).print(table)
    played: Text = Plural("%(num)s deal", "%(num)s deals", result["deals"])
    if result["games"] != result["deals"]:
        played = Plural(
            "%(num)s game (%(deals)s)", "%(num)s games (%(deals)s)", result["games"], deals=played
        )
    if result["interrupted"]:
        print(Text("Stopped early."))
    facts = {"played": played, "seconds": result["seconds"], "seed": result["seed"]}
    intervals = [Text("Intervals are 95%%.")] if sets > 1 else []
    print(Text("%(played)s in %(seconds).2f s, with --seed %(seed)s.", **facts), *intervals)


def report_fault(fault: BullheadsError) -> None:
    lines = [plain(str(fault.text))]
    if isinstance(fault, BotFailed):
        if fault.last_lines:
            lines += [
                str(Text("Its standard error ended with:")),
                *(f"  {plain(line)}" for line in fault.last_lines),
            ]
        if fault.position:
            lines += [str(Text("The position was:")), fault.position]  # whole, so that it can be fed back
    sys.stdout.flush()
    print(*lines, sep="\n", file=sys.stderr)


def draw(path: Path, match: "Match", result: dict[str, Any]) -> None:
    from bullheads.arena.plot import plot_leads

    title = Text(
        "%(game)s: %(deals)s, seed %(seed)s",
        game=match.game.rules.variant.title,
        deals=Plural("%(num)s deal", "%(num)s deals", result["deals"]),
        seed=match.seed,
    )
    plot_leads(
        path, str(title), [{**seat, "bot": plain(seat["bot"])} for seat in result["seats"]], result["sets"]
    )
