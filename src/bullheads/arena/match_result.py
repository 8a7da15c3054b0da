"""How a match went."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from bullheads.arena.intervals import with_margin
from bullheads.arena.plot import Lead, plot_leads
from bullheads.engine.variants import Variant
from bullheads.output.plain import plain
from bullheads.output.report import Part, Report, Table
from bullheads.text import Plural, Text, joined


@dataclass(frozen=True, slots=True)
class Seat:
    bot: str
    bulls: float
    error: float | None
    lead: float
    lead_error: float | None
    win_share: float
    win_error: float | None
    ms_per_move: float


@dataclass(frozen=True, repr=False)
class ArenaResult(Report):
    deals: int
    games: int
    sets: int
    seconds: float
    seed: int
    interrupted: bool
    seats: list[Seat]
    _variant: Variant

    def as_data(self) -> dict[str, Any]:
        data = {name: value for name, value in vars(self).items() if not name.startswith("_")}
        return data | {"seats": list(map(asdict, self.seats))}

    def plot(self, path: str | PathLike[str]) -> None:
        """Draw the leads, as .png, .svg or .pdf."""
        leads = [Lead(seat.bot, seat.lead, seat.lead_error, self.sets) for seat in self.seats]
        plot_leads(Path(path), self._variant, self.deals, self.seed, leads)

    def _parts(self) -> Iterator[Part]:
        if not self.seats:
            yield Text("Stopped before any result.")
            return
        bulls = Text("%(heading)s a deal", heading=self._variant.theme.heading)
        headings = Text("Bot"), bulls, Text("Lead"), Text("Wins, %%"), Text("ms a move")
        yield Table(headings, list(map(self._row, self.seats)))
        played: Text = Plural("%(num)s deal", "%(num)s deals", self.deals)
        if self.games != self.deals:
            played = Plural("%(num)s game (%(deals)s)", "%(num)s games (%(deals)s)", self.games, deals=played)
        if self.interrupted:
            yield Text("Stopped early.")
        yield summary(played, self.seconds, self.seed, intervals=self.sets > 1)

    def _row(self, seat: Seat) -> list[str]:
        return [
            plain(seat.bot),
            with_margin(seat.bulls, seat.error, self.sets),
            with_margin(seat.lead, seat.lead_error, self.sets),
            with_margin(100 * seat.win_share, seat.win_error and 100 * seat.win_error, self.sets, 1),
            f"{seat.ms_per_move:.3g}",
        ]


def summary(played: Text, seconds: float, seed: int, *, intervals: bool) -> Text:
    facts = Text(
        "%(played)s in %(seconds).2f s, with --seed %(seed)s.", played=played, seconds=seconds, seed=seed
    )
    return joined(facts, Text("Intervals are 95%%.")) if intervals else facts
