"""Founding a club, and getting its members to one table."""

import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.clubs import Club, random_game, refusal
from support.markup import parse, with_class, words


@pytest.fixture
def club(venue):
    return Club(venue.client("Red"), venue.server.database)


def code_of(response):
    return response.raise_for_status().url.path.rpartition("/")[2]


def leave(club, *clients):
    for client in clients:
        client.disconnect()
    deadline = time.monotonic() + 10
    while club.page().find(".//button[@name='replace']") is None:
        assert time.monotonic() < deadline


def test_the_founder_is_host_and_finds_the_club_on_the_first_page(club, venue):
    assert (club.member(club.host), club.standings(), club.past_games()) == ("Red", {}, [])
    link = f".//a[@href='./{club.path}']"
    assert words(parse(club.host.http.get("")).find(link)).startswith("Tuesday Bulls ")
    assert parse(venue.client().http.get("")).find(link) is None


@pytest.mark.parametrize(
    ("fields", "status", "cause"),
    [
        ({"club": " ", "name": "Red"}, 400, "Type a name first."),
        ({"club": "Bulls", "name": ""}, 400, "Type a name first."),
        ({"club": "x" * 41, "name": "Red"}, 429, "A name can have at most 40 characters."),
        ({"club": "Bulls", "name": "x" * 25}, 429, "A name can have at most 24 characters."),
    ],
)
def test_bad_names_found_nothing(venue, fields, status, cause):
    client = venue.client()
    assert refusal(client.http.post("clubs", data=fields), status) == cause
    assert 'href="./c/' not in client.http.get("").text


@pytest.mark.parametrize("form", ["host", "play", "learn", "join", "clubs", "me/name"])
def test_a_name_that_is_too_long_stays_in_its_field(venue, form):
    name = "Κωνσταντίνος Παπαδόπουλος"
    answer = venue.client().http.post(form, data={"name": name})
    assert refusal(answer, 429) == "A name can have at most 24 characters."
    assert parse(answer).find(".//input[@name='name']").get("value") == name
    assert f'data-initial="{name[0]}"' not in answer.text


def test_new_clubs_count_against_the_limit_on_new_tables(venue):
    client = venue.client()
    answers = [client.http.post("clubs", data={"name": "Red"}) for _ in range(110)]
    assert answers[99].status_code == 400
    assert "Too many new tables" in refusal(answers[-1], 429)


@pytest.mark.parametrize("path", ["c/nothing", "c/%00", "c/nothing/results.csv", "c/nothing/manage"])
def test_an_unknown_club_is_not_found(venue, path):
    assert "no club at this link" in refusal(venue.client().http.get(path), 404)


def test_the_link_leads_to_the_current_table_week_after_week(club, venue):
    red, blue = club.host, venue.client("Blue")
    club.new_table(red, blue, variant="take-a-number", clock=30)
    first = club.code
    assert "Red and Blue are there now." in words(club.page(venue.client()))
    leave(club, red, blue)
    second = code_of(club.press(blue, "Open a new table"))
    assert code_of(club.press(red, "Join the table")) == second != first
    settings = red.connect(second).table["settings"]
    assert (red.names, settings["variant"], settings["clock"]) == (["Blue", "Red"], "take-a-number", 30)


@pytest.mark.parametrize("together", [True, False], ids=["at once", "from stale pages"])
@pytest.mark.parametrize("label", ["Open a table", "Open a new table"])
def test_members_who_all_open_a_table_get_the_same_one(club, venue, label, together):
    if label == "Open a new table":
        club.press(club.host, "Open a table")
    clients = [club.host, *(venue.client(name) for name in ("Blue", "Green", "Gold"))]
    pages = [club.page(client) for client in clients]
    with ThreadPoolExecutor(len(clients) if together else 1) as pool:
        (code,) = set(pool.map(lambda client, page: code_of(club.press(client, label, page)), clients, pages))
    assert sorted(club.host.connect(code).names) == ["Blue", "Gold", "Green", "Red"]


def test_a_table_with_people_at_it_is_not_replaced(club, venue):
    club.sit(club.host)
    assert code_of(club.post(venue.client(), "table", name="Blue", replace=club.code)) == club.code


@pytest.mark.parametrize(("hours", "offered"), [(0.5, "Back to the table"), (24, "Open a new table")])
def test_a_break_leads_back_to_the_table_and_another_day_to_a_new_one(club, venue, hours, offered):
    blue = venue.client("Blue")
    club.new_table(club.host, blue, options={"deals": 1})
    leave(club, club.host, blue)
    club.play(random_game(2, deals=1), at=time.time() - hours * 3600)
    assert [words(button) for button in with_class(club.page(), "primary")] == [offered]


def test_the_table_code_or_its_qr_link_makes_a_member(club, venue):
    club.sit(club.host)
    scanner, typist = venue.client("Blue").join(club.code), venue.client()
    typist.http.post("join", data={"code": club.code.lower(), "name": "Green"}).raise_for_status()
    assert (club.member(scanner), club.member(typist)) == ("Blue", "Green")
    assert club.path in typist.http.get("").text


def test_someone_whom_the_table_refuses_is_no_member(club, venue):
    club.sit(club.host)
    club.host.ask("lock", on=True)
    refused = club.press(venue.client("Blue"), "Join the table")
    assert refusal(refused) == "The host has locked this table."
    assert parse(refused).find(".//*[@id='now']") is not None  # still on the club's page
    assert venue.client().http.post(f"t/{club.code}", data={"name": "Green"}).status_code == 400
    assert list(club.members()) == ["Red"]


def test_names_stay_text_on_every_page(venue):
    host, guest = venue.client('<u x="1">&amp;%(a)s'), venue.client("</svg><u>{{7*7}}")
    club = Club(host, venue.server.database, name="<u>Club</u>")
    club.new_table(host, guest, options={"deals": 1})
    club.play(random_game(2, deals=1))
    club.page(guest)
    club.do("evening", size=2, duplicate="true")
    asker = venue.client()
    club.post(asker, "claim", member=club.members()[guest.name])
    assert set(club.standings()) == {host.name, guest.name}
    paths = [
        club.path + end
        for end in ("", f"/manage?member={club.members()[guest.name]}", "/recovery", "/evening", "/news")
    ]
    for path in ("", "me", *paths, f"t/{club.code}/games/1?turn=10"):
        for client in (host, asker):
            assert not re.search(r"<u\b", client.http.get(path).raise_for_status().text)
