"""A club's standings. They are stored, and each new game or review is added to them.

After any other change, such as a merge, a void game or a new season, they are worked out again.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection

from bullheads.storage import clubs, results, reviews, seasons
from bullheads.storage.clubs import Club
from bullheads.storage.results import ClubGame
from bullheads.storage.seasons import Season
from bullheads.tables.clubs.points import points_by_place
from bullheads.tables.clubs.ratings import Skill, rated

MOST_POINTS = 60  # of a member's course, which is all that a plot on a phone can show
ALL_TIME = 0  # in place of a season's id


@dataclass(slots=True)
class Standing:
    member: int
    course: list[float]  # the rating before the club's first game, and after every `stride` games
    skill: Skill = field(default_factory=Skill)
    games: int = 0
    wins: int = 0
    places: int = 0  # added up, as are the next two
    all_luck: float = 0.0
    all_decisions: float = 0.0
    reviewed: int = 0

    @property
    def rating(self) -> float:
        return self.skill.rating

    @property
    def luck(self) -> float:
        return self.all_luck / self.reviewed

    @property
    def decisions(self) -> float:
        return self.all_decisions / self.reviewed


@dataclass(slots=True)
class Tally:
    games: int = 0
    points: float = 0.0


@dataclass(slots=True)
class Standings:
    """Bots count for places and wins, but not for ratings or points."""

    members: dict[int, Standing] = field(default_factory=dict)  # those who have played
    games: int = 0
    stride: int = 1
    first_at: float = 0.0
    last_at: float = 0.0
    tallies: dict[int, dict[int, Tally]] = field(default_factory=dict)  # by season, and then by member

    def ranked(self, club: Club) -> list[tuple[int, Standing]]:
        """Best first, each with its rank."""
        # A merge may have come between reading these and reading the club.
        known = (standing for standing in self.members.values() if standing.member in club.members)
        order = sorted(known, key=lambda s: (-s.rating, -s.wins, club.members[s.member]))
        ratings = [standing.rating for standing in order]
        return [
            (1 + ratings.index(rating), standing) for rating, standing in zip(ratings, order, strict=True)
        ]

    def points_table(self, club: Club, season: int) -> list[tuple[int, int, Tally]]:
        """Best first: each rank with its member and their tally."""
        known = (pair for pair in self.tallies.get(season, {}).items() if pair[0] in club.members)
        # As they are shown, or sums of sevenths and ninths would break a tie by their rounding errors.
        order = sorted(known, key=lambda pair: (-round(pair[1].points, 1), club.members[pair[0]]))
        points = [round(tally.points, 1) for _, tally in order]
        return [(1 + points.index(own), *pair) for own, pair in zip(points, order, strict=True)]

    def add_game(self, game: ClubGame, in_seasons: Sequence[int]) -> None:
        places = {result.member: result.place for result in game.seats if result.member is not None}
        for member, place in places.items():
            standing = self.members.setdefault(
                member, Standing(member, [0.0] * (self.games // self.stride + 1))
            )
            standing.games += 1
            standing.wins += place == 1
            standing.places += place
        if len(places) > 1:
            for member, skill in rated({m: self.members[m].skill for m in places}, places).items():
                self.members[member].skill = skill
        self.first_at, self.last_at = self.first_at if self.games else game.finished_at, game.finished_at
        self.games += 1
        self._extend_courses()
        self.add_luck(game)
        for member, points in points_won(game).items():
            for season in (ALL_TIME, *in_seasons):
                tally = self.tallies.setdefault(season, {}).setdefault(member, Tally())
                tally.games += 1
                tally.points += points

    def add_luck(self, game: ClubGame) -> None:
        for result in game.seats:
            if result.member is not None and result.luck is not None and result.decisions is not None:
                standing = self.members[result.member]
                standing.all_luck += result.luck
                standing.all_decisions += result.decisions
                standing.reviewed += 1

    def _extend_courses(self) -> None:
        if self.games % self.stride:
            return
        thin = self.games // self.stride == MOST_POINTS
        self.stride *= 2 if thin else 1
        for standing in self.members.values():
            standing.course = [*standing.course, standing.rating][:: 2 if thin else 1]


@dataclass(slots=True)
class ClubStandings:
    overall: Standings = field(default_factory=Standings)
    by_variant: dict[str, Standings] = field(default_factory=dict)
    unreviewed: int = 0
    listed: int = 0  # games, with those that are void

    def add_game(self, game: ClubGame, calendar: Mapping[int, Season]) -> None:
        self.listed += 1
        if not game.void:
            in_seasons = [id for id, season in calendar.items() if season.covers(game.finished_at)]
            self.overall.add_game(game, in_seasons)
            self.by_variant.setdefault(game.variant, Standings()).add_game(game, in_seasons)

    def add_luck(self, game: ClubGame) -> None:
        self.overall.add_luck(game)
        self.by_variant[game.variant].add_luck(game)


def points_won(game: ClubGame) -> dict[int, float]:
    """By member. Beating bots earns none, while someone who has left the club still takes up their place."""
    people = [result for result in game.seats if not result.bot]
    won = zip(people, points_by_place([result.place for result in people]), strict=True)
    return {result.member: points for result, points in won if result.member and len(people) > 1}


_DATA = TypeAdapter(ClubStandings)


def as_data(standings: ClubStandings) -> dict[str, Any]:
    data: dict[str, Any] = _DATA.dump_python(standings, mode="json")
    return data


def stored(connection: Connection, club: str) -> ClubStandings | None:
    _, data = clubs.standings(connection, club)
    return _DATA.validate_python(data) if data else None


def worked_out(connection: Connection, id: str) -> tuple[int, ClubStandings]:
    """From all the games, so in a worker. The number is the revision that they are at least as new as."""
    (revision, _), standings = clubs.standings(connection, id), ClubStandings()
    if club := clubs.load(connection, id):
        calendar = seasons.of_club(connection, id)
        for game in results.games_of(connection, id):
            standings.add_game(as_now_known(club, game), calendar)
        standings.unreviewed = len(results.unreviewed(connection, id, reviews.MOST_DEALS))
    return revision, standings


def add_game(connection: Connection, id: str, game: ClubGame, *, reviewable: bool) -> None:
    club, standings = clubs.load(connection, id, lock=True), stored(connection, id)
    results.add_results(connection, id, game)
    # Ratings depend on the order of the games, and another server's clock may be a little ahead.
    if club and standings and game.finished_at > standings.overall.last_at:
        standings.add_game(as_now_known(club, game), seasons.of_club(connection, id))
        standings.unreviewed += reviewable
        clubs.revise(connection, id, as_data(standings))
    else:
        clubs.revise(connection, id, None)


def add_review(
    connection: Connection, id: str, code: str, number: int, figures: Mapping[int, tuple[float, float]]
) -> None:
    """The figures are the luck and the decisions, by seat."""
    club, standings = clubs.load(connection, id, lock=True), stored(connection, id)
    for seat, (luck, decisions) in figures.items():
        results.add_luck(connection, code, number, seat, luck, decisions)
    if club and standings and (game := results.one_game(connection, id, code, number)) and not game.void:
        standings.add_luck(as_now_known(club, game))
        standings.unreviewed -= 1
    clubs.revise(connection, id, as_data(standings) if standings else None)


def as_now_known(club: Club, game: ClubGame) -> ClubGame:
    """A game with the members and names that the club has today."""
    seats, seated = list(game.seats), set[int]()
    # Merged entries may both have had a seat in one game. The one that was kept counts.
    for seat, result in sorted(enumerate(game.seats), key=lambda pair: pair[1].member in club.merged):
        member = club.now(result.member)
        if member in club.members and member not in seated:
            seated.add(member)
            seats[seat] = result._replace(member=member, name=club.members[member])
        elif member in club.outsiders:
            seats[seat] = result._replace(member=None, name=club.name_of(member))
        else:
            seats[seat] = result._replace(member=None)
    entered_by, corrected_by = club.now(game.entered_by), club.now(game.corrected_by)
    return game._replace(seats=seats, entered_by=entered_by, corrected_by=corrected_by)
