"""A club's results by member, and the ratings that follow from them.

Ratings are worked out from all the games each time, so a merge corrects the past as well.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import lcm
from statistics import fmean

from openskill.models import PlackettLuce, PlackettLuceRating
from sqlalchemy import Connection

from bullheads.storage.clubs import Club
from bullheads.storage.results import ClubGame, games_of


@dataclass(slots=True)
class Standing:
    member: int
    name: str
    rank: int = 0
    rating: float = 0.0
    wins: int = 0
    places: list[int] = field(default_factory=list)
    history: list[tuple[int, float]] = field(default_factory=list)  # (games of the club so far, rating)
    reviewed: list[tuple[float, float]] = field(default_factory=list)  # each game's luck and decisions

    @property
    def luck(self) -> float:
        return fmean(luck for luck, _ in self.reviewed)

    @property
    def decisions(self) -> float:
        return fmean(decisions for _, decisions in self.reviewed)


def past_games(connection: Connection, club: Club) -> list[ClubGame]:
    """The club's games, oldest first, with its members as they are now known."""
    games = games_of(connection, club.id)
    for game in games:
        seated: set[int] = set()
        # Merged entries may both have had a seat in one game. The one that was kept counts.
        for seat, result in sorted(enumerate(game.seats), key=lambda pair: pair[1].member in club.merged):
            member = club.merged.get(result.member or 0, result.member)
            if member in club.members and member not in seated:
                seated.add(member)
                game.seats[seat] = result._replace(member=member, name=club.members[member])
            else:
                game.seats[seat] = result._replace(member=None)
    return games


def standings(club: Club, games: Sequence[ClubGame]) -> list[Standing]:
    """Members who have played, best first. Bots count for places and wins, but not for ratings."""
    model = PlackettLuce()
    skills = {member: model.rating() for member in club.members}
    table = {member: Standing(member, name) for member, name in club.members.items()}
    for number, game in enumerate(games, 1):
        places = {result.member: result.place for result in game.seats if result.member is not None}
        if len(places) > 1:
            skills |= _rated(model, skills, places)
        for member, place in places.items():
            standing = table[member]
            standing.rating = round(skills[member].ordinal(), 1)
            standing.wins += place == 1
            standing.places.append(place)
            standing.history.append((number, standing.rating))
        for result in game.seats:
            if result.member is not None and result.luck is not None and result.decisions is not None:
                table[result.member].reviewed.append((result.luck, result.decisions))
    played = sorted((s for s in table.values() if s.places), key=lambda s: (-s.rating, -s.wins, s.name))
    for standing in played:
        standing.rank = 1 + sum(other.rating > standing.rating for other in played)
    return played


def _rated(
    model: PlackettLuce, skills: dict[int, PlackettLuceRating], places: dict[int, int]
) -> dict[int, PlackettLuceRating]:
    """Those who tie take turns in front. The model's own ties can rate two winners below the third."""
    ties = [
        [member for member in places if places[member] == place] for place in sorted(set(places.values()))
    ]
    outcomes: dict[int, list[PlackettLuceRating]] = {member: [] for member in places}
    for turn in range(lcm(*map(len, ties))):
        order = [tie[(turn + index) % len(tie)] for tie in ties for index in range(len(tie))]
        teams = [[model.rating(skills[member].mu, skills[member].sigma)] for member in order]
        for member, (rating,) in zip(order, model.rate(teams), strict=True):
            outcomes[member].append(rating)
    return {
        member: model.rating(fmean(each.mu for each in ratings), fmean(each.sigma for each in ratings))
        for member, ratings in outcomes.items()
    }
