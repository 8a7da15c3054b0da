"""The operator's password for opening tables and clubs."""

import pytest
from support.clubs import Club
from support.markup import parse, words
from support.server import Server

from bullheads.web import limits

PASSWORD = "drei schöne Ochsen"
AS_JSON = {"Accept": "application/json"}
FORMS = {"host": {}, "play": {"variant": "eleven"}, "clubs": {"club": 'The "<Herd>"'}}


@pytest.fixture(scope="module")
def guarded_server(tmp_path_factory):
    database = tmp_path_factory.mktemp("password") / "games.db"
    with Server(database).setting(BULLHEADS_HOST_PASSWORD=PASSWORD) as server:
        yield server


@pytest.fixture
def venue(visit, guarded_server):
    return visit(guarded_server)


def opens(client, **fields):
    return client.http.post("host", data=fields, headers=AS_JSON, follow_redirects=False)


@pytest.mark.parametrize("form", FORMS)
def test_a_form_asks_once_and_keeps_what_was_typed(venue, form):
    red, typed = venue.client(), {"name": "Red", **FORMS[form]}
    asked = red.http.post(form, data=typed)
    assert (asked.status_code, parse(asked).find(".//*[@role='alert']")) == (403, None)

    wrong = red.http.post(form, data={**typed, "password": "drei Ochsen"})
    assert words(parse(wrong).find(".//*[@role='alert']")) == "That is not the password."
    kept = {field.get("name"): field.get("value") for field in parse(wrong).iter("input")}
    assert kept == {**typed, "password": None}

    opened = red.http.post(form, data={**kept, "password": " drei scho\u0308ne Ochsen "})
    assert (opened.status_code, opened.url.path[:3]) == (200, "/c/" if form == "clubs" else "/t/")
    assert opens(red).status_code == 303
    assert "Ochsen" not in str(red.cookies) + venue.server.log


def test_joining_and_a_clubs_tables_need_none(venue):
    red, blue = venue.client("Red"), venue.client("Blue")
    code = opens(red, password=PASSWORD).headers["location"].rpartition("/")[2]
    assert "Blue" in blue.join(code).names
    club = Club(red, venue.server.database)
    assert club.post(blue, "table", name="Blue").raise_for_status().url.path.startswith("/t/")
    assert opens(blue).json()["code"] == "password_needed"


def test_the_cookie_is_no_use_to_another_person_or_under_a_new_password(venue, visit, tmp_path):
    red, thief = venue.client(), venue.client()
    opens(red, password=PASSWORD)
    thief.cookies["bullheads_host"] = red.cookies["bullheads_host"]
    assert opens(thief).status_code == 403
    with Server(tmp_path / "games.db").setting(BULLHEADS_HOST_PASSWORD="another") as changed:
        again = visit(changed).client()
        again.cookies = dict(red.cookies)
        assert opens(again).status_code == 403
        assert opens(again, password="another").status_code == 303


@pytest.mark.parametrize("by_cookie", [False, True])
def test_wrong_guesses_are_limited_by_address(venue, visit, by_cookie):
    def guess(password):
        guesser = venue.client()
        if by_cookie:
            guesser.cookies["bullheads_host"] = password
        return opens(guesser, password="" if by_cookie else password).status_code

    allowed = limits.WRONG_PASSWORDS.burst
    assert {opens(venue.client()).status_code for _ in range(allowed + 1)} == {403}  # asking is no guess
    assert [guess(f"guess{n}") for n in range(allowed + 1)] == [403] * allowed + [429]
    assert opens(venue.client(), password=PASSWORD).status_code == 429
    assert opens(visit(venue.server).client(), password=PASSWORD).status_code == 303
