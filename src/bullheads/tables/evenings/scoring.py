"""An evening's standings, worked out from the results of its finished rounds."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from sqlalchemy import Connection

from bullheads.engine.variants import VARIANTS
from bullheads.storage import results
from bullheads.storage.clubs import Club
from bullheads.storage.evenings import Evening, Terms
from bullheads.storage.results import ClubGame
from bullheads.tables.clubs.points import points_by_place
from bullheads.tables.clubs.standings import as_now_known


class Score(NamedTuple):
    points: float
    lead: float  # over the mean of the others at their table


@dataclass(slots=True)
class Entrant:
    member: int
    rounds: dict[int, Score] = field(default_factory=dict)
    rank: int = 0

    @property
    def points(self) -> float:
        return round(sum(score.points for score in self.rounds.values()), 6)

    @property
    def lead(self) -> float:
        return round(sum(score.lead for score in self.rounds.values()), 6)


def leads(totals: Sequence[float], most_wins: bool) -> list[float]:
    """How much better each total is than the mean of the others."""
    others = ([*totals[:index], *totals[index + 1 :]] or [total] for index, total in enumerate(totals))
    sign = 1 if most_wins else -1
    return [sign * (total - fmean(rest)) for total, rest in zip(totals, others, strict=True)]


def round_scores(games: Sequence[ClubGame], terms: Terms) -> dict[int, Score]:
    """By member. Those who made no move get nothing, but their stand-ins count as rivals, as bots do."""
    most_wins = VARIANTS[terms.variant].most_wins
    at_table = [leads([seat.total for seat in game.seats], most_wins) for game in games]
    points = [points_by_place([seat.place for seat in game.seats]) for game in games]
    if terms.duplicate:
        # Leads and not totals, as a hand is also played well by what it costs the others.
        by_hand = [leads(holders, most_wins=True) for holders in zip(*at_table, strict=True)]
        points = [list(table) for table in zip(*by_hand, strict=True)]
    return {
        seat.member: Score(*score)
        for game, *figures in zip(games, points, at_table, strict=True)
        for seat, *score in zip(game.seats, *figures, strict=True)
        if seat.member is not None
    }


def standings(connection: Connection, club: Club, evening: Evening) -> list[Entrant]:
    """Best first: by points, and among equals by lead."""
    codes = [code for each in evening.played for code in each.codes]
    games = {game.table_code: as_now_known(club, game) for game in results.at_tables(connection, codes)}
    entrants: dict[int, Entrant] = {}
    for played in evening.played:
        counted = [games[code] for code in played.codes if code in games and not games[code].void]
        for member, score in round_scores(counted, evening.terms).items():
            entrants.setdefault(member, Entrant(member)).rounds[played.number] = score
    order = sorted(entrants.values(), key=lambda each: (-each.points, -each.lead, club.members[each.member]))
    figures = [(each.points, each.lead) for each in order]
    for entrant, own in zip(order, figures, strict=True):
        entrant.rank = 1 + figures.index(own)
    return order
