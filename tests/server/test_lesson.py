"""The guided deal: its sentences are true, and nothing but its own moves gets through."""

import re
from itertools import chain

import pytest
from support.client import Refusal
from support.server import Server
from support.solo import ANSWERS, advance, seconds_for_lesson

from bullheads.tables.state.pace import DAY, HOUR


@pytest.fixture
def learner(venue):
    return venue.client("Ann").host("learn")


def said(client):
    return " ".join(remark["text"] for remark in client.table["lesson"]["remarks"])


def test_each_step_says_what_has_happened_and_what_lies_there(learner):
    def bulls():
        return [row["bulls"] for row in learner.game["rows"]]

    assert "Bulls are bad" in said(learner) and learner.table["title"] == "Learn to play"
    assert learner.received[0]["faces"]["55"]["bulls"] == 7
    advance(learner)
    assert "your 34, then Angus's 36. Nobody took" in said(learner)
    assert (learner.rows[1], learner.rows[2], learner.totals) == ([31, 34, 36], [52], [0, 0, 0])
    advance(learner)
    assert "filled row 2" in said(learner)
    assert (len(learner.rows[1]), learner.rows[2]) == (5, [52, 55])
    advance(learner)
    assert "its 5 bulls are yours" in said(learner)
    assert (learner.rows[1], learner.totals) == ([42], [5, 0, 0])
    assert [row[-1] for row in learner.rows] == learner.table["lesson"]["remarks"][-1]["cards"][1:]
    advance(learner)
    assert (learner.game["decision"], bulls()) == ("row", [3, 1, 8, 7])
    advance(learner)
    assert "only 1 bull" in said(learner) and "row 4 is full, with 12 bulls" in said(learner)
    assert (learner.rows[1], len(learner.rows[3]), bulls()[3], learner.totals) == ([3], 5, 12, [6, 0, 0])
    advance(learner)
    assert "Angus's 99 was the sixth card, so Angus took the 12 bulls" in said(learner)
    assert (learner.rows[3], learner.totals) == ([99], [6, 12, 0])
    assert learner.table["lesson"]["answer"] is None
    assert "lesson is over" in learner.refused("move", **learner.new_move(91)).text


def test_every_wrong_move_is_turned_back_and_every_card_pointed_at_is_in_view(learner):
    reasons = {}
    for step, answer in enumerate(ANSWERS, 1):
        in_view = {*learner.hand, *chain(*learner.rows), *(each["card"] for each in learner.game["shown"])}
        assert all(in_view >= set(remark["cards"]) for remark in learner.table["lesson"]["remarks"])
        for wrong in set(learner.play["choices"]) - {answer}:
            refusal = learner.refused("move", **learner.new_move(wrong))
            assert refusal.code == "turned_back"
            reasons[step, wrong] = refusal.text
        assert learner.table["lesson"]["step"] == step and learner.play["pick"] is None
        advance(learner)
    assert len(reasons) == 6 + 5 + 4 + 3 + 3 + 2
    assert reasons[1, 55] == "Not the 55. Would follow 52 in row 3. This time, play the 34."
    assert reasons[5, 2] == "Row 3 has 8 bulls. Another row costs less."
    assert reasons[6, 97] == "Not the 97. Would take row 4: 12 bulls. Find a card below 88."


def test_a_learner_called_angus_is_told_about_another_bot(venue):
    learner = venue.client("Angus").host("learn")
    advance(learner)
    assert f"{learner.names[1]}'s 36" in said(learner) and learner.names[1] != "Angus"


def test_it_takes_under_three_minutes_even_with_a_wrong_move_at_each_choice(learner):
    assert 60 < seconds_for_lesson(learner) < 180


def test_it_goes_on_from_a_second_device_and_starts_anew_once_it_is_over(venue, learner):
    advance(learner)
    link = learner.http.post("me/new-link", follow_redirects=False).headers["location"]
    phone = venue.client()
    phone.http.post("me/link", data={"token": link}).raise_for_status()
    phone.name = ""
    assert phone.host("learn").code == learner.code and phone.table["lesson"]["step"] == 2
    while phone.table["lesson"]["answer"] is not None:
        advance(phone)
    assert phone.host("learn").code != learner.code and phone.table["lesson"]["step"] == 1


def test_it_is_listed_nowhere_and_is_nobody_elses(venue, learner):
    for _ in ANSWERS:
        advance(learner)
    assert learner.code not in learner.http.get("").text
    assert learner.http.get(f"t/{learner.code}/games/1").status_code == 404
    stranger = venue.client("Ben")
    for path in ("", "/tv", "/record.json", "/qr.svg"):
        assert "for one player only" in stranger.http.get(f"t/{learner.code}{path}").text
    assert stranger.http.post(f"t/{learner.code}", data={"name": "Ben"}).status_code == 400
    with pytest.raises(Refusal, match="for one player only"):
        stranger.connect(learner.code)


def test_no_stand_in_plays_it_and_an_old_one_is_neither_resumed_nor_kept(visit, tmp_path):
    with Server(tmp_path / "lesson.db") as server:
        learner = visit(server).client("Ann").host("learn")
        advance(learner)
        code = learner.code
        for ahead, status in ((2 * HOUR, 200), (31 * DAY, 404)):
            server.kill()
            server.ahead = ahead
            server.start()
            assert learner.http.get(f"t/{code}").status_code == status
            if status == 200:
                assert learner.connect(code).table["lesson"]["step"] == 2
                assert not re.search("standing in|ran out", " ".join(learner.notices))
                assert learner.host("learn").code != code
