"""A league's figures, from its tables. One sample is a table, as its deals share their opponents."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean

from bullheads.arena.schedule import LineUp


@dataclass(frozen=True, slots=True)
class TableScores:
    """The sequences are sums over its deals, in the order of `line_up`."""

    line_up: LineUp
    deals: int
    bulls: Sequence[int]
    wins: Sequence[float]
    seconds: Sequence[float]
    moves: Sequence[int]


@dataclass(frozen=True, slots=True)
class Figures:
    lead: float
    lead_error: float | None
    bulls: float
    win_share: float
    ms_per_move: float
    deals: int
    tables: int


def figures_of(tables: Sequence[TableScores], most_wins: bool) -> dict[int, Figures]:
    """For each bot that has played. Its lead is over all the others, as if it had met each equally often."""
    leads = [_leads_at(table, most_wins) for table in tables]
    field = _Field(tables, leads)
    samples = defaultdict[int, list[tuple[TableScores, float]]](list)
    for table, at_table in zip(tables, leads, strict=True):
        for bot, handicap in field.handicaps(table.deals, at_table).items():
            samples[bot].append((table, at_table[bot] + handicap))
    return {bot: _summed_up(bot, own) for bot, own in samples.items()}


def _leads_at(table: TableScores, most_wins: bool) -> dict[int, float]:
    """Each bot's, over the other bots there. One with several seats has their mean."""
    means = {bot: fmean(_own(bot, table, table.bulls)) / table.deals for bot in table.line_up}
    total, sign = sum(means.values()), -1 if most_wins else 1
    return {bot: sign * ((total - own) / (len(means) - 1) - own) for bot, own in means.items()}


class _Field:
    """How strong each bot is, in bulls a deal beside the average bot."""

    def __init__(self, tables: Iterable[TableScores], leads: Iterable[Mapping[int, float]]) -> None:
        self._sums, self._deals = defaultdict[int, float](float), defaultdict[int, int](int)
        for table, at_table in zip(tables, leads, strict=True):
            for bot, lead in at_table.items():
                self._sums[bot] += lead * table.deals
                self._deals[bot] += table.deals
        self._size = len(self._deals)
        self._total = sum(map(self._strength, self._deals))

    def handicaps(self, deals: int, leads: Mapping[int, float]) -> dict[int, float]:
        """By how much each bot's opponents at one table are stronger than all of its opponents.

        They are judged by their other tables, or a bot's own luck here would make them look weak.
        """
        here = {bot: self._strength(bot, lead * deals, deals) for bot, lead in leads.items()}
        present, absent = sum(here.values()), self._total - sum(map(self._strength, leads))
        return {
            bot: (present - own) / (len(here) - 1) - (present - own + absent) / (self._size - 1)
            for bot, own in here.items()
        }

    def _strength(self, bot: int, less_lead: float = 0, less_deals: int = 0) -> float:
        deals = self._deals[bot] - less_deals
        return (self._sums[bot] - less_lead) / deals * (1 - 1 / self._size) if deals else 0


def _summed_up(bot: int, samples: Sequence[tuple[TableScores, float]]) -> Figures:
    tables = [table for table, _ in samples]
    deals, count = sum(table.deals for table in tables), len(tables)
    lead = sum(table.deals * sample for table, sample in samples) / deals
    spread = sum((table.deals * (sample - lead)) ** 2 for table, sample in samples)
    hands = sum(table.deals * table.line_up.count(bot) for table in tables)
    bulls, wins, seconds, moves = (
        sum(sum(_own(bot, table, getattr(table, part))) for table in tables)
        for part in ("bulls", "wins", "seconds", "moves")
    )
    error = sqrt(spread * count / (count - 1)) / deals if count > 1 else None
    return Figures(lead, error, bulls / hands, wins / hands, 1000 * seconds / max(moves, 1), deals, count)


def _own(bot: int, table: TableScores, sums: Sequence[float]) -> list[float]:
    return [each for seated, each in zip(table.line_up, sums, strict=True) if seated == bot]
