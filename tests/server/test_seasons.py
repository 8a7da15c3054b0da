"""Seasons, and the points table."""

from datetime import UTC, date, datetime, timedelta

import pytest
from support.clubs import Club, random_game, refusal
from support.markup import parse, words

from bullheads.tables.clubs.seasons import MAX_SEASONS

WINTER = {"name": "Winter", "first_day": "2020-12-01", "last_day": "2020-12-28"}


@pytest.fixture
def club(venue):
    return Club(venue.client("Red"), venue.server.database)


def seasons(club):
    """Their ids by name."""
    options = club.page().findall(".//select[@name='season']/option")
    return {words(option): int(option.get("value")) for option in options[:-1]}


def heading(club, query=""):
    return words(club.page(path=query).find(".//*[@id='points']"))


def around_today(name, first, last):
    days = (date.today() + timedelta(first), date.today() + timedelta(last))
    return {"name": name, "first_day": str(days[0]), "last_day": str(days[1])}


def test_without_a_season_points_are_over_all_time(club):
    club.count({"Red": 3, "Blue": 3, "Green": 70})
    club.count({"Red": 70, "Blue": 9, "Green": 5, "Gold": 1}, variant="category-5")
    assert heading(club) == "Points over all time"
    assert club.points() == {"Blue": (1, 13, 2), "Gold": (2, 12, 1), "Red": (3, 9, 2), "Green": (4, 8, 2)}
    assert club.points("?variant=classic") == {"Blue": (1, 9, 1), "Red": (1, 9, 1), "Green": (3, 0, 1)}


def test_beating_bots_earns_no_points(club):
    club.new_table(club.host, options={"deals": 1})
    club.host.ask("add_bot")
    club.play(random_game(2, deals=1))
    assert club.standings()["Red"][2] == 1 and club.points() == {}


def test_a_seasons_days_are_those_of_the_hosts_time_zone(club, venue):
    club.new_table(club.host, venue.client("Blue"), options={"deals": 1})
    # In Los Angeles: just before the first day, the start of it, the last evening, and midnight after it.
    for moment in ("12-01 07:59", "12-01 08:00", "12-29 07:59", "12-29 08:00"):
        at = datetime.fromisoformat(f"2020-{moment}").replace(tzinfo=UTC)
        club.play(random_game(2, deals=1), at.timestamp())
    club.do("seasons", **WINTER, zone="America/Los_Angeles")
    (winter,) = seasons(club).values()
    assert heading(club) == "Points in Winter"
    assert [row[2] for row in club.points().values()] == [2, 2]
    assert [row[2] for row in club.points("?season=0").values()] == [4, 4]

    club.do("seasons", **WINTER | {"name": "Frost"}, zone="Asia/Calcutta", season=winter)
    assert "America/Los_Angeles" in words(club.page(path="/seasons")) and heading(club) == "Points in Frost"
    club.do("seasons", **WINTER | {"last_day": "2020-12-29"}, zone="America/Los_Angeles", season=winter)
    assert [row[2] for row in club.points().values()] == [3, 3]


def test_the_current_season_is_shown_and_gains_each_new_game(club):
    for season in (WINTER, around_today("Now", -3, 3), around_today("Later", 10, 20)):
        for _ in range(2):  # a double tap
            club.do("seasons", **season)
    ids = seasons(club)
    assert list(ids) == ["Later", "Now", "Winter"]
    assert (heading(club), club.points()) == ("Points in Now", {})
    club.count({"Red": 3, "Blue": 70})
    assert club.points() == {"Red": (1, 12, 1), "Blue": (2, 0, 1)}
    assert club.points(f"?season={ids['Winter']}") == {}
    assert heading(club, "?season=nonsense") == "Points in Now"

    club.do("delete-season", season=ids["Now"])
    assert heading(club) == "Points in Winter" and len(club.past_games()) == 1
    assert "deleted" in refusal(club.post(club.host, "seasons", **WINTER, season=ids["Now"]))


@pytest.mark.parametrize(
    ("change", "cause", "status"),
    [
        ({"name": "WINTER"}, "already has a season", 400),
        ({"name": " "}, "Type a name", 400),
        ({"name": "x" * 41}, "40 characters", 429),
        ({"last_day": "2020-11-30"}, "cannot come before", 400),
        ({"last_day": "2021-02-30"}, "2000 to 2099", 400),
        ({"last_day": "9999-12-31"}, "2000 to 2099", 400),
        ({"zone": "Mars/Olympus"}, "time zone", 400),
        ({"zone": "../Europe"}, "time zone", 400),
        ({"zone": "Europe"}, "time zone", 400),
    ],
)
def test_a_bad_season_is_refused_and_stays_in_its_form(club, change, cause, status):
    club.do("seasons", **WINTER)
    typed = WINTER | {"name": "Spring"} | change
    answer = club.post(club.host, "seasons", **typed)
    assert cause in refusal(answer, status) and list(seasons(club)) == ["Winter"]
    kept = {field.get("name"): field.get("value") for field in parse(answer).find(".//form").iter("input")}
    assert all(kept[field] == typed[field] for field in WINTER)


def test_only_this_clubs_hosts_set_its_seasons(club, venue):
    club.do("seasons", **WINTER)
    winter = seasons(club)["Winter"]
    club.sit(blue := venue.client("Blue"))
    assert "hosts" in refusal(club.post(blue, "seasons", **around_today("Mine", 0, 1)))
    assert "host" in refusal(club.post(blue, "delete-season", season=winter))
    other = Club(blue, venue.server.database)
    other.do("delete-season", season=winter)
    assert "deleted" in refusal(other.post(blue, "seasons", **around_today("Mine", 0, 1), season=winter))
    assert seasons(club) == {"Winter": winter}


@pytest.mark.slow
def test_a_club_has_only_so_many_seasons(club):
    for number in range(MAX_SEASONS):
        club.host.http.post(f"{club.path}/seasons", data=WINTER | {"name": number}, follow_redirects=False)
    assert f"at most {MAX_SEASONS} seasons" in refusal(club.post(club.host, "seasons", **WINTER), 429)
    club.do("seasons", **WINTER, season=seasons(club)["7"])
