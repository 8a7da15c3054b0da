"""What one member's games add up to. It reads them all, so it is work for a worker."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from statistics import fmean

from sqlalchemy import Connection

from bullheads.coach.skill import running_mean
from bullheads.storage import results
from bullheads.storage.clubs import Club
from bullheads.storage.results import ClubGame, Result
from bullheads.tables.clubs.standings import as_now_known

RECENT = 10  # reviewed games, whose mean is a member's skill at the time


@dataclass(slots=True)
class Totals:
    """Of one of the games on offer."""

    of_games: list[int] = field(default_factory=list)
    deals: int = 0  # these two are of games with a record, as a score pad sends no deals
    in_deals: int = 0

    @property
    def mean(self) -> float:
        return fmean(self.of_games)

    @property
    def a_deal(self) -> float | None:
        return self.in_deals / self.deals if self.deals else None


@dataclass(slots=True)
class HeadToHead:
    ahead: int = 0
    level: int = 0
    behind: int = 0

    @property
    def games(self) -> int:
        return self.ahead + self.level + self.behind

    @property
    def lead(self) -> int:
        return self.ahead - self.behind


@dataclass(slots=True)
class Career:
    games: list[ClubGame] = field(default_factory=list)  # oldest first, with those that are void
    totals: dict[str, Totals] = field(default_factory=lambda: defaultdict(Totals))  # by variant
    against: dict[int, HeadToHead] = field(default_factory=lambda: defaultdict(HeadToHead))  # by member
    reviewed: list[tuple[float, float]] = field(default_factory=list)  # when, and the decisions' figure

    @property
    def skill(self) -> list[float]:
        """After each reviewed game, the mean of the most recent."""
        return running_mean([decisions for _, decisions in self.reviewed], RECENT)

    def count(self, game: ClubGame, own: Result, deals: Mapping[tuple[str, int], int]) -> None:
        totals = self.totals[game.variant]
        totals.of_games.append(own.total)
        if played := deals.get((game.table_code, game.number)):
            totals.deals += played
            totals.in_deals += own.total
        if own.decisions is not None:
            self.reviewed.append((game.finished_at, own.decisions))
        for other in game.seats:
            if other.member is not None and other is not own:
                record = self.against[other.member]
                record.ahead += own.place < other.place
                record.level += own.place == other.place
                record.behind += own.place > other.place


def career_of(connection: Connection, club: Club, member: int) -> Career:
    entries = [member, *(merged for merged, into in club.merged.items() if into == member)]
    games = [as_now_known(club, game) for game in results.games_with(connection, club.id, entries)]
    career, deals = Career(games), results.deals_played(connection, club.id)
    for game in games:
        if not game.void:
            career.count(game, next(seat for seat in game.seats if seat.member == member), deals)
    return career
