"""Where a club's members meet the table's seats and limits."""

import pytest
from support.client import play_on
from support.clubs import Club, refusal
from support.server import Server

from bullheads.web import limits


@pytest.fixture
def club(venue):
    return Club(venue.client("Red"), venue.server.database)


def test_a_lost_phone_cannot_take_its_seat_back_through_the_club(club, venue):
    red, lost, spare = club.host, venue.client("Blue"), venue.client()
    club.new_table(red, lost)
    spare.follow(red.ask("seat_link", person=lost.sync().id)["link"])
    assert "moved to another device" in refusal(club.post(lost, "table"))
    assert spare.connect(club.code).sync().seat == 1
    club.press(red, "Yes, it is Blue").raise_for_status()
    assert club.member(spare) == "Blue"


def test_a_game_played_wholly_by_a_stand_in_does_not_count(visit, tmp_path):
    with Server(tmp_path / "games.db", speed=200) as server:
        venue = visit(server)
        club = Club(red := venue.client("Red"), server.database)
        club.new_table(red, blue := venue.client("Blue"), options={"deals": 1})
        red.ask("start")
        blue.ask("stand_in", person=blue.sync().id, on=True)
        play_on([red.sync()])
        standings = str(club.standings())
    assert ("Red" in standings, "Blue" in standings) == (True, False)


def test_one_address_cannot_fill_a_club(club, venue):
    club.new_table(club.host)
    answers = [club.post(club.host, "table", name="Green") for _ in range(limits.NEW_MEMBERS.burst + 1)]
    assert {answer.status_code for answer in answers} == {200}  # a member is not counted again
    for number in range(limits.NEW_MEMBERS.burst + 1):
        answer = club.post(venue.client(), "table", name=f"Guest {number}")
    assert "Too many people have joined" in refusal(answer, 429)
