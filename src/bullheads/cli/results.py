"""The end of `arena` and `league`: printing what was played, also if it was stopped."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import typer

from bullheads.arena.errors import MatchStopped
from bullheads.cli.terminal import INTERRUPTED
from bullheads.outside.errors import BotFailed

if TYPE_CHECKING:
    from bullheads import ArenaResult, LeagueResult

Result = TypeVar("Result", "ArenaResult", "LeagueResult")


def play_and_print(
    play: Callable[[], Result],
    as_json: bool,
    plot: Path | None,
    save: Callable[[Result], None] = lambda _: None,
) -> None:
    from bullheads.arena.plot import check_plot

    def conclude(result: Result) -> None:
        try:
            print(json.dumps(result.as_data()) if as_json else result, flush=True)
        finally:  # also if whoever reads the output has had enough
            if result.deals or not result.interrupted:
                save(result)
            if plot and result.deals:
                result.plot(plot)

    if plot:
        check_plot(plot)
    try:
        result = play()
    except KeyboardInterrupt as stop:
        if "result" in vars(stop):
            conclude(vars(stop)["result"])
        raise typer.Exit(INTERRUPTED) from None
    except (MatchStopped, BotFailed) as stop:
        if vars(stop)["result"].deals:
            conclude(vars(stop)["result"])
        raise
    conclude(result)
