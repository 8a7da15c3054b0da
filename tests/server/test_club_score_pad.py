"""Counting a score pad into a club: its questions, corrections and limit."""

import secrets

import pytest
from support.clubs import Club, refusal
from support.markup import words

from bullheads.tables.clubs.score_pad import GAMES_A_DAY

EVERYTHING = ["correction", "twin", "newcomers"]


@pytest.fixture
def club(venue):
    return Club(venue.client("Red"), venue.server.database)


@pytest.fixture
def blue(club, venue):
    club.sit(blue := venue.client("Blue"))
    return blue


@pytest.fixture
def sheet():
    return secrets.token_hex(6)


def test_an_old_name_makes_no_member_before_the_sender_agrees(club, blue):
    club.do("rename", member=club.members()["Blue"], name="Navy")
    asked = club.count({"red": 3, "Blue": 70}, ask=EVERYTHING).json()
    assert asked["ask"] == "newcomers" and "no member called Blue." in asked["text"]
    assert (club.past_games(), set(club.members())) == ([], {"Red", "Navy"})
    assert club.count({"red": 3, "navy": 70}, ask=EVERYTHING).status_code == 204
    assert club.count({"Red": 4, "Gold": 70}).status_code == 204
    assert set(club.members()) == {"Red", "Navy", "Gold"}


def test_a_sheet_that_is_sent_again_with_another_name_is_a_correction(club, blue, sheet):
    club.count({"Red": 3, "Bleu": 70}, blue, sheet=sheet).raise_for_status()
    assert club.count({"Red": 3, "Bleu": 70}, blue, sheet=sheet, ask=EVERYTHING).status_code == 204
    assert "Corrected" not in words(club.page())
    asked = club.count({"Red": 3, "Blue": 70}, blue, sheet=sheet, ask=EVERYTHING).json()
    assert asked["ask"] == "correction" and "counted already: Red 3, Bleu 70." in asked["text"]
    assert club.past_games() == [["Winner Red 3", "Bleu 70"]]
    assert club.count({"Red": 3, "Blue": 70}, blue, sheet=sheet).status_code == 204
    assert club.past_games() == [["Winner Red 3", "Blue 70"]]
    assert set(club.standings()) == set(club.members()) == {"Red", "Blue"}


def test_a_correction_keeps_the_games_date_and_says_who_made_it(club, blue, venue, sheet):
    club.sit(green := venue.client("Green"))
    club.count({"Red": 3, "Blue": 70}, blue, sheet=sheet)
    club.count({"Red": 5, "Green": 66})
    dates = [time.get("datetime") for time in club.page().iter("time")]
    assert [words(club.page(each)).count("Correct the scores") for each in (club.host, blue, green)] == [
        2,
        1,
        0,
    ]
    assert "Only whoever entered it" in club.count({"Red": 70, "Green": 0}, green, sheet=sheet).text
    assert "Only whoever entered it" in refusal(green.http.get(f"{club.path}/score-pad?correct=pad-{sheet}"))

    club.count({"Red": 80, "Blue": 70, "Green": 9}, sheet=sheet, variant="bull-collector").raise_for_status()
    assert club.past_games()[1] == ["Winner Red 80", "Blue 70", "Green 9"]
    assert [time.get("datetime") for time in club.page().iter("time")] == dates
    assert "Entered by Blue. Corrected by Red." in words(club.page(green))
    assert club.points() == {"Red": (1, 24, 2), "Blue": (2, 6, 1), "Green": (3, 0, 2)}


def test_a_correction_neither_revives_a_void_game_nor_a_removed_one(club, blue, sheet):
    club.count({"Red": 3, "Blue": 70}, blue, sheet=sheet)
    club.do("void", game=f"pad-{sheet}")
    club.count({"Red": 70, "Blue": 3}, blue, sheet=sheet).raise_for_status()
    assert (club.past_games(), club.standings()) == ([["Blue 3", "Red 70"]], {})
    club.do("remove-game", game=f"pad-{sheet}")
    assert "no such game" in club.count({"Red": 70, "Blue": 4}, blue, sheet=sheet, counted=True).text
    assert club.past_games() == []


def test_the_second_to_send_a_game_is_warned(club, blue):
    club.count({"Red": 3, "Blue": 70})
    asked = club.count({"Blue": 70, "Rde": 3}, blue, ask=EVERYTHING).json()
    assert asked["ask"] == "twin" and "Red 3, Blue 70" in asked["text"]
    assert len(club.past_games()) == 1
    assert club.count({"Blue": 71, "Red": 3}, blue, ask=EVERYTHING).status_code == 204
    assert club.count({"Blue": 70, "Red": 3}, blue, ask=["newcomers"]).status_code == 204


def test_a_member_enters_only_so_many_games_in_a_day_but_can_still_correct_one(club, blue, sheet):
    club.count({"Red": 70, "Blue": 0}, blue, sheet=sheet)
    answers = [club.count({"Red": 70, "Blue": total}, blue) for total in range(GAMES_A_DAY)]
    assert [answer.status_code for answer in answers] == [204] * (GAMES_A_DAY - 1) + [429]
    assert f"{GAMES_A_DAY} games in 24 hours" in answers[-1].text
    assert club.count({"Red": 70, "Blue": 1}, blue, sheet=sheet).status_code == 204
    assert club.count({"Red": 1, "Blue": 70}).status_code == 204


def test_a_sheet_counts_in_one_club_only(club, venue, sheet):
    club.count({"Red": 3, "Blue": 70}, sheet=sheet)
    other = Club(club.host, venue.server.database)
    assert "in another club" in other.count({"Red": 70, "Blue": 3}, sheet=sheet).text
    assert (other.past_games(), club.past_games()) == ([], [["Winner Red 3", "Blue 70"]])


def test_a_banned_member_stays_in_a_corrected_game_by_their_latest_name(club, blue, sheet):
    club.count({"Red": 9, "Blue": 3, "Green": 70}, blue, sheet=sheet)
    member = club.members()["Blue"]
    club.do("rename", member=member, name="Navy")
    club.do("remove-member", member=member, ban=True)
    corrected = club.count({"Red": 8, "Navy": 3, "Green": 70}, sheet=sheet, ask=["newcomers"])
    assert corrected.status_code == 204
    assert club.past_games() == [["Winner Navy 3", "Red 8", "Green 70"]]
    assert club.points() == {"Red": (1, 6, 1), "Green": (2, 0, 1)}
    assert "Entered by Navy." in words(club.page())
    assert club.host.http.get(f"{club.path}/members/{member}").status_code == 404
