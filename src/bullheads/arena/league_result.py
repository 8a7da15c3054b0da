"""How a league went."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field, fields, replace
from os import PathLike
from pathlib import Path
from typing import Any, Self

from bullheads.arena.intervals import margin, with_margin
from bullheads.arena.match_result import summary
from bullheads.arena.plot import Lead, plot_leads
from bullheads.arena.saving import saving
from bullheads.arena.standings import Figures
from bullheads.engine.variants import Variant
from bullheads.formats.spreadsheets import as_text, csv_bytes
from bullheads.output.plain import plain
from bullheads.output.report import Part, Report, Table
from bullheads.outside.errors import BotFailed
from bullheads.text import Plural, Text


@dataclass(frozen=True, slots=True, kw_only=True)
class Standing:
    """One that has forfeited, or has not played, has no figures."""

    rank: int | None = None
    name: str  # short, and no other's
    bot: str
    lead: float | None = None
    lead_error: float | None = None
    lead_margin: float | None = None  # half of the 95% interval
    bulls: float | None = None
    win_share: float | None = None
    deals: int = 0
    tables: int = 0
    ms_per_move: float | None = None
    forfeits: int = 0
    fault: BotFailed | None = field(default=None, compare=False)
    record: str | None = None  # of the deal in which it failed

    @classmethod
    def of(cls, bot: str, name: str, figures: Figures | None) -> Self:
        if not figures:
            return cls(name=name, bot=bot)
        reach = None if figures.lead_error is None else margin(figures.lead_error, figures.tables)
        return cls(name=name, bot=bot, lead_margin=reach, **asdict(figures))

    @classmethod
    def forfeited(cls, bot: str, name: str, fault: BotFailed, record: str | None) -> Self:
        return cls(name=name, bot=bot, forfeits=1, fault=fault, record=record)

    def as_data(self) -> dict[str, Any]:
        data = {each.name: getattr(self, each.name) for each in fields(self)}
        if fault := self.fault:
            position = json.loads(fault.position or "null")
            data["fault"] = {"cause": str(fault), "last_lines": list(fault.last_lines), "position": position}
        return data


def ranked(standings: Sequence[Standing]) -> list[Standing]:
    """The best first, and forfeits last. Equal leads share a rank."""
    order = sorted(standings, key=lambda each: (each.forfeits, each.lead is None, -(each.lead or 0)))
    ranks: dict[float, int] = {}
    return [
        each if each.lead is None else replace(each, rank=ranks.setdefault(each.lead, place))
        for place, each in enumerate(order, 1)
    ]


@dataclass(frozen=True, repr=False)
class LeagueResult(Report):
    deals: int
    tables: int
    players: int
    seconds: float
    seed: int
    interrupted: bool
    standings: list[Standing]
    left_out: list[str]
    _variant: Variant

    def as_data(self) -> dict[str, Any]:
        data = {name: value for name, value in vars(self).items() if not name.startswith("_")}
        return data | {"standings": [each.as_data() for each in self.standings]}

    def write_csv(self, path: str | PathLike[str]) -> None:
        """Save the standings for a spreadsheet, replacing any file at that path."""
        columns = [each.name for each in fields(Standing)]
        lines = ([_cell(getattr(each, column)) for column in columns] for each in self.standings)
        with saving(Path(path)):
            Path(path).write_bytes(csv_bytes(columns, lines))

    def plot(self, path: str | PathLike[str]) -> None:
        """Draw the leads, as .png, .svg or .pdf."""
        leads = [Lead(s.name, s.lead, s.lead_error, s.tables) for s in self.standings if s.lead is not None]
        plot_leads(Path(path), self._variant, self.deals, self.seed, leads)

    def _parts(self) -> Iterator[Part]:
        if self.deals:
            yield from self._standings()
        elif self.interrupted:
            yield Text("Stopped before any result.")
        elif remaining := [each.name for each in self.standings if not each.forfeits]:
            yield Text("Only %(name)s has not forfeited, so no deal counts.", name=plain(remaining[0]))
        else:
            yield Text("Every bot has forfeited.")
        if self.left_out:
            yield Text(
                "Left out, as only .py files play and helpers do not: %(files)s",
                files=plain(", ".join(self.left_out)),
            )
        for each in self.standings:
            if each.fault:
                yield from ("", *each.fault.lines())
            if each.record:
                yield Text("Its last deal is saved as %(path)s.", path=plain(each.record))

    def _standings(self) -> Iterator[Part]:
        theme = self._variant.theme
        figures = Text("Lead"), theme.heading, Text("Wins, %%"), Text("Deals"), Text("ms a move")
        yield Table([Text("Rank"), Text("Bot"), *figures], list(map(_row, self.standings)), names_at=1)
        if self.interrupted:
            yield Text("Stopped early.")
        played = Plural(
            "%(num)s deal at tables of %(players)s",
            "%(num)s deals at tables of %(players)s",
            self.deals,
            players=self.players,
        )
        intervals = any(each.lead_margin is not None for each in self.standings)
        yield summary(played, self.seconds, self.seed, intervals=intervals)
        yield Text(
            "The lead is by how many %(bulls)s a deal a bot does better than the others.", bulls=theme.plural
        )
        if intervals:
            yield Text("Where two intervals overlap, more deals may change the order.")
        if any(each.forfeits for each in self.standings):
            yield Text("The deals of a bot that has forfeited count for nobody.")


def _row(each: Standing) -> list[str]:
    if each.lead is None or each.win_share is None:
        return ["", plain(each.name), str(Text("forfeit")) if each.forfeits else "", "", "", "", ""]
    return [
        str(each.rank),
        plain(each.name),
        with_margin(each.lead, each.lead_error, each.tables),
        f"{each.bulls:z.2f}",
        f"{100 * each.win_share:.1f}",
        str(each.deals),
        f"{each.ms_per_move:.2f}",
    ]


def _cell(value: object) -> object:
    if isinstance(value, BotFailed):
        value = str(value.text)
    if isinstance(value, str):
        return as_text(plain(value))
    return round(value, 4) if isinstance(value, float) else value
