"""Void games, and seats that a stand-in played."""

import pytest
from support.client import play_on
from support.clubs import Club, random_game, refusal
from support.markup import with_class, words
from support.programs import eventually


@pytest.fixture
def club(venue):
    return Club(venue.client("Red"), venue.server.database)


@pytest.mark.slow
def test_a_void_game_stays_listed_and_counts_for_nothing_until_it_is_counted_again(club, venue):
    club.new_table(club.host, blue := venue.client("Blue"), options={"deals": 1})
    club.do("score-pad", sheet="a1" * 6, variant="classic", name=["Red", "Blue"], total=[3, 70])
    without = club.standings()
    club.play(random_game(2, deals=1))
    eventually(lambda: "Without the luck" in words(club.page()))
    counted, lines = club.standings(), club.csv()

    assert "void" not in words(club.page(blue))
    assert "host" in refusal(club.post(blue, "void", game=club.code))
    for _ in range(2):
        club.do("void", game=club.code, number=1)
    assert (club.standings(), club.csv()) == (without, lines[:3])
    page = club.page(blue)
    assert len(club.past_games()) == 2 and "Without the luck" not in words(page)
    assert ["Void" in words(game) for game in with_class(page, "games")[0].findall("li")] == [True, False]

    club.press(club.host, "Yes, count it").raise_for_status()
    assert (club.standings(), club.csv()) == (counted, lines)
    assert "Without the luck" in words(club.page())


@pytest.mark.slow
def test_a_game_that_is_reviewed_while_void_adds_no_luck(club, venue):
    club.new_table(club.host, venue.client("Blue"), options={"deals": 1})
    club.play(random_game(2, deals=1))
    assert "still to review" not in club.do("void", game=club.code).text
    eventually(lambda: club.host.http.get(f"t/{club.code}/games/1/review.json").status_code == 200)
    assert club.standings() == {} and len(club.past_games()) == 1
    assert "Without the luck" in club.do("count-again", game=club.code).text


def test_a_host_cannot_void_another_clubs_game(club, venue):
    club.do("score-pad", sheet="a2" * 6, variant="classic", name=["Red", "Blue"], total=[3, 70])
    other = Club(venue.client("Gold"), venue.server.database)
    assert "no such game" in refusal(other.post(other.host, "void", game="pad-" + "a2" * 6))
    assert "not valid" in refusal(club.post(club.host, "void", game="\0"))
    assert len(club.csv()) == 3


def test_a_seat_that_a_stand_in_played_throughout_is_a_bots(club, venue):
    club.new_table(club.host, blue := venue.client("Blue"), options={"deals": 1, "hand_size": 3})
    club.host.ask("start")
    club.host.ask("stand_in", person=blue.id, on=True)
    play_on([club.host])
    assert {row[4]: row[5] for row in club.csv()[1:]} == {"Red": "", "Blue": "casual"}
    assert [("Bot" in seat) == ("Blue" in seat) for seat in club.past_games()[0]] == [True, True]
    assert list(club.standings()) == ["Red"]
