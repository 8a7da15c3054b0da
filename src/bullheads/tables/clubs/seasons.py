"""Adding, changing and deleting a club's seasons. Each function is the work of one transaction."""

from datetime import date, datetime, time, timedelta

from sqlalchemy import Connection

from bullheads.storage import clubs, seasons
from bullheads.storage.seasons import Season
from bullheads.tables.clubs import membership
from bullheads.tables.errors import OverLimit, Refused
from bullheads.tables.state import user_text
from bullheads.tables.state.pace import time_zone
from bullheads.text import Text

MAX_SEASONS = 100
MAX_NAME = 40
EARLIEST, LATEST = date(2000, 1, 1), date(2099, 12, 31)


def read_season(name: str, first_day: str, last_day: str, zone: str) -> Season:
    """From a form's fields."""
    first, last = _day(first_day), _day(last_day)
    if last < first:
        raise Refused(Text("A season's last day cannot come before its first."))
    place = time_zone(zone)
    starts_at, ends_at = (
        datetime.combine(day, time(), place).timestamp() for day in (first, last + timedelta(1))
    )
    return Season(user_text.name(name, MAX_NAME), first, last, zone, starts_at, ends_at)


def save(connection: Connection, id: str, key: str, number: int | None, season: Season) -> None:
    """Without a `number`, it is a new one."""
    club = membership.hosted(connection, id, key)
    others = seasons.of_club(connection, club.id)
    if number is None and season in others.values():
        return  # the form was sent twice
    before = None if number is None else others.pop(number, None)
    if number is not None and before is None:
        raise Refused(Text("That season has been deleted."))
    if any(user_text.same(season.name, other.name) for other in others.values()):
        raise Refused(Text("The club already has a season called %(name)s.", name=season.name))
    if len(others) >= MAX_SEASONS:
        raise OverLimit(Text("A club can have at most %(limit)s seasons.", limit=MAX_SEASONS))
    if number is None:
        seasons.add(connection, club.id, season)
    elif before and (before.first_day, before.last_day) == (season.first_day, season.last_day):
        # A new name from a host in another time zone moves no game.
        seasons.change(connection, number, before._replace(name=season.name))
        return
    else:
        seasons.change(connection, number, season)
    clubs.revise(connection, club.id, None)


def delete(connection: Connection, id: str, key: str, number: int) -> None:
    club = membership.hosted(connection, id, key)
    if number in seasons.of_club(connection, club.id):
        seasons.remove(connection, number)
        clubs.revise(connection, club.id, None)


def _day(text: str) -> date:
    try:
        if EARLIEST <= (day := date.fromisoformat(text.strip())) <= LATEST:
            return day
    except ValueError:
        pass
    raise Refused(
        Text(
            "Give a first and a last day in the years %(low)s to %(high)s.",
            low=EARLIEST.year,
            high=LATEST.year,
        )
    )
