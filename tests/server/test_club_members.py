"""Who is who in a club: new devices, recovery, merging, renaming and deleting."""

import sqlite3
from contextlib import closing, nullcontext

import pytest
from support.client import play_on
from support.clubs import Club, random_game, refusal
from support.markup import parse, with_class, words
from support.server import Server
from websockets.exceptions import ConnectionClosed

from bullheads.storage.database import open_database
from bullheads.tables.clubs import membership
from bullheads.tables.tokens import key_of

# For tests that compare the whole database: the shared server is still storing other tests' reviews.
own_server = pytest.mark.parametrize("venue", ["own"], indirect=True)


@pytest.fixture
def venue(request, visit, shared_server, tmp_path):
    own = hasattr(request, "param")
    with Server(tmp_path / "games.db") if own else nullcontext(shared_server) as server:
        yield visit(server)


@pytest.fixture
def blue(venue):
    return venue.client("Blue")


@pytest.fixture
def club(venue, blue):
    """Red is its host, and is in the lobby with Blue."""
    club = Club(venue.client("Red"), venue.server.database)
    club.new_table(club.host, blue, options={"deals": 1})
    return club


def stored(venue):
    """Every row in the database, with its table's name."""
    with closing(sqlite3.connect(venue.server.database.removeprefix("sqlite:///"))) as database:
        names = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {(name, *row) for name in names for row in database.execute(f"SELECT * FROM {name}")}


def settled(venue):
    """The same without what a review stores, which comes in the background at any time."""
    rows = (row for row in stored(venue) if row[0] not in ("reviews", "puzzles"))
    return {row[:4] if row[0] == "played" else row for row in rows}


def ask(club, client, name):
    """Pick a name, and return the number that the page then shows."""
    asked = club.post(client, "claim", member=club.members()[name]).raise_for_status()
    return words(with_class(parse(asked), "claim-number")[0])


def is_host(club, client):
    return "Merge two entries" in words(club.page(client, "/manage"))


def test_a_confirmed_device_is_the_member_and_gets_their_seat(club, venue, blue):
    club.host.ask("start")
    hand, phone = blue.sync().hand, venue.client("Anyone")
    number = ask(club, phone, "Blue")
    assert (club.requests(), club.member(phone)) == ([number], None)
    club.press(club.host, "Yes, it is Blue").raise_for_status()
    assert (club.requests(), club.member(phone), club.member(blue)) == ([], "Blue", "Blue")
    club.host.ask("lock", on=True)
    club.sit(phone)
    assert (phone.hand, blue.sync().you) == (hand, None)


@pytest.mark.parametrize("label", ["No", "Cancel the request"])
def test_a_refused_or_withdrawn_request_gives_nothing(club, venue, label):
    phone = venue.client()
    ask(club, phone, "Blue")
    old_page = club.page()
    club.press(club.host if label == "No" else phone, label).raise_for_status()
    assert "answered or withdrawn" in refusal(club.press(club.host, "Yes, it is Blue", old_page))
    assert (club.requests(), club.member(phone)) == ([], None)


def test_a_yes_is_not_for_a_name_picked_after_the_host_looked(club, venue):
    phone = venue.client()
    ask(club, phone, "Blue")
    old_page = club.page()
    ask(club, phone, "Red")
    assert club.press(club.host, "Yes, it is Blue", old_page).status_code == 400
    assert not is_host(club, phone)


@pytest.mark.parametrize("name", ["Red", "blue"])
def test_a_name_alone_gives_neither_identity_nor_seat(club, venue, blue, name):
    club.host.ask("start")
    stranger = venue.client(name).join(club.code)
    club.sit(stranger)
    assert (club.member(stranger), stranger.play, is_host(club, stranger)) == (f"{name} 2", None, False)
    club.press(club.host, "No").raise_for_status()
    club.sit(stranger)
    assert (club.member(stranger), stranger.play) == (f"{name} 2", None)
    assert (club.host.sync().seat, blue.sync().seat) == (0, 1)


@pytest.mark.parametrize("playing", [True, False], ids=["in a game", "in the lobby"])
def test_someone_who_joined_before_the_yes_gets_their_own_seat_after_it(club, venue, playing):
    if playing:
        club.host.ask("start")
    phone = venue.client("Blue").join(club.code)
    club.press(club.host, "Yes, it is Blue").raise_for_status()
    club.press(phone, "Back to the table").raise_for_status()
    assert (phone.sync().seat, phone.names, phone.table["watchers"]) == (1, ["Red", "Blue"], [])
    assert list(club.members()) == ["Blue", "Red"]


def test_after_a_change_of_address_everyone_plays_at_once_and_is_sorted_out_later(club, venue):
    club.play(random_game(2, deals=1))
    saved = f"http://192.0.2.7:6066/{club.path}/recovery#{club.secret}"  # only ever pasted into a form
    red, blue = venue.client("Red"), venue.client("Blue")  # cookies do not follow to another address
    landed = red.http.post("join", data={"code": saved}).url
    assert (landed.path, landed.fragment) == (f"/{club.path}/recovery", club.secret)
    club.sit(red, blue)
    club.post(red, "recovery", token=f" {saved}\n").raise_for_status()
    club.host = red
    club.press(red, "Yes, it is Blue").raise_for_status()
    assert (club.member(red), club.member(blue), list(club.members())) == ("Red", "Blue", ["Blue", "Red"])


def test_a_new_recovery_link_replaces_the_old(club, venue):
    fresh, laptop = club.do("new-recovery").url.fragment, venue.client()
    other = Club(venue.client("Gold"), venue.server.database)
    for wrong in (club.secret, other.secret, "", "#", key_of(fresh), "ß\0"):
        assert "not this club's recovery link" in refusal(club.post(laptop, "recovery", token=wrong))
    assert not is_host(club, laptop)
    club.post(laptop, "recovery", token=fresh).raise_for_status()
    assert (is_host(club, laptop), is_host(club, club.host)) == (True, True)


def test_only_a_link_just_made_is_offered_for_saving(club):
    assert "Save this recovery link" in club.do("new-recovery").text
    assert "Save this recovery link" not in words(club.page(path=f"/recovery#{club.secret}"))


def test_secrets_are_stored_hashed_and_not_logged(club, venue, blue):
    phone = venue.client()
    ask(club, phone, "Blue")
    rows, page = str(stored(venue)), club.host.http.get(club.path).text
    for secret in (club.secret, club.host.token, blue.token, phone.token):
        assert key_of(secret) in rows
        assert secret not in rows + page + venue.server.log
        assert key_of(secret) not in page


@own_server
def test_only_the_host_does_the_hosts_things(club, venue, blue):
    club.host.ask("hand_over", person=blue.id)  # the table's host is not the club's
    phone, other = venue.client(), Club(venue.client("Gold"), venue.server.database)
    ids, number = club.members(), ask(club, phone, "Red")
    forms = {
        "answer": {"number": number, "yes": "true"},
        "merge": {"merged": ids["Blue"], "into": ids["Red"]},
        "rename": {"member": ids["Blue"], "name": "Navy"},
        "new-recovery": {},
        "delete": {"club": club.name},
    }
    club.page(blue)  # which notes that Blue is here
    before = stored(venue)
    for client in (blue, phone, other.host):
        assert not is_host(club, client)
        assert club.page(client).find(".//input[@name='number']") is None
        for form, fields in forms.items():
            assert refusal(club.post(client, form, **fields)) == "Only the club's host can do that."
    assert stored(venue) == before


@own_server
def test_a_host_cannot_reach_into_another_club(club, venue):
    other = Club(venue.client("Gold"), venue.server.database)
    own, foreign, before = club.members()["Red"], other.members()["Gold"], stored(venue)
    for answer in (
        club.post(club.host, "merge", merged=foreign, into=own),
        club.post(club.host, "merge", merged=own, into=foreign),
        club.post(club.host, "rename", member=foreign, name="Lead"),
        club.post(venue.client(), "claim", member=foreign),
    ):
        assert refusal(answer) == "That member is not in this club."
    assert refusal(club.post(club.host, "merge", merged=own, into=own)).startswith("Choose two different")
    assert stored(venue) == before


def test_a_merge_gives_the_standings_of_one_person(club, venue, blue):
    games = [random_game(2, seed=seed, deals=1) for seed in range(3)]
    twin = Club(venue.client("Red"), venue.server.database)
    twin.new_table(twin.host, venue.client("Blue"), options={"deals": 1})
    devices = [blue, venue.client("Navy"), venue.client("Sky")]
    for game, device in zip(games, devices, strict=True):
        club.sit(device)
        club.play(game)
        twin.play(game)
        club.sit(club.host)
        club.host.ask("remove", person=device.id)
        club.host.ask("lobby")
    ids = club.members()
    club.do("merge", merged=ids["Sky"], into=ids["Navy"])
    club.do("merge", merged=ids["Navy"], into=ids["Blue"])
    assert (club.standings(), club.past_games()) == (twin.standings(), twin.past_games())
    assert club.standings()["Blue"][2] == 3
    assert [club.member(device) for device in devices] == ["Blue"] * 3


def test_a_merge_in_mid_game_keeps_the_seat_and_counts_the_game(club, venue, blue):
    club.host.ask("start")
    navy = venue.client("Navy").join(club.code)
    navy.ask("remove", person=navy.id)
    ids = club.members()
    club.do("merge", merged=ids["Blue"], into=ids["Navy"])
    club.sit(navy)
    assert (navy.seat, navy.table["watchers"]) == (1, [])
    play_on([club.host, navy])
    assert {name: row[2] for name, row in club.standings().items()} == {"Red": 1, "Navy": 1}


@pytest.mark.parametrize(("merged", "into"), [("Blue", "Green"), ("Green", "Blue")])
def test_of_two_entries_in_one_game_the_kept_one_counts(club, venue, merged, into):
    club.sit(venue.client("Green"))
    club.play(random_game(3, deals=1))
    ids, before, listed = club.members(), club.standings(), club.past_games()
    assert before["Blue"][4] != before["Green"][4]
    club.do("merge", merged=ids[merged], into=ids[into])
    after = club.standings()
    assert (set(after), after[into][2:], club.past_games()) == ({"Red", into}, before[into][2:], listed)


def test_the_host_stays_host_when_merged_into_another(club, blue):
    ids = club.members()
    club.do("merge", merged=ids["Red"], into=ids["Blue"])
    assert (club.member(club.host), is_host(club, club.host), is_host(club, blue)) == ("Blue", True, True)


def test_a_new_name_shows_in_past_results(club):
    club.play(random_game(2, deals=1))
    member, before = club.members()["Blue"], club.standings()
    assert "already has a member" in refusal(club.post(club.host, "rename", member=member, name="RED"))
    assert "at most 24" in refusal(club.post(club.host, "rename", member=member, name="x" * 25), 429)
    club.do("rename", member=member, name="Navy")
    assert club.standings() == {"Red": before["Red"], "Navy": before["Blue"]}
    assert {row[4] for row in club.csv()[1:]} == {"Red", "Navy"}


@own_server
def test_deleting_takes_all_of_one_club_and_closes_its_table(club, venue, blue):
    club.play(random_game(2, deals=1))
    ask(club, venue.client(), "Blue")
    others = settled(venue)
    doomed, red = Club(club.host, venue.server.database, "Doomed"), club.host
    first = doomed.press(red, "Open a table")
    doomed.code = first.url.path.rpartition("/")[2]
    doomed.new_table(red, blue, venue.client("Green"), options={"deals": 1})
    red.ask("say", text="Moo")
    doomed.play(random_game(3, deals=1))
    ids = doomed.members()
    doomed.do("merge", merged=ids["Green"], into=ids["Blue"])
    ask(doomed, venue.client(), "Blue")
    filled = {row[0] for row in settled(venue) - others}
    assert filled >= {
        "clubs",
        "club_tables",
        "members",
        "member_keys",
        "claims",
        "entries",
        "games",
        "results",
    }
    assert "Nothing was deleted" in refusal(doomed.post(red, "delete", club=club.name))

    assert "The club is deleted" in doomed.do("delete", club=" doomed ").text
    with pytest.raises(ConnectionClosed):
        blue.until(lambda: False)
    assert blue.open_socket().read()["code"] == "no_such_table"
    assert settled(venue) == others and doomed.code not in str(stored(venue))
    for path in (doomed.path, first.url.path, f"t/{doomed.code}/games/1", f"t/{doomed.code}/record.json"):
        assert red.http.get(path).status_code == 404
    assert len(club.past_games()) == 1


def test_a_full_club_refuses_newcomers_until_a_merge(club, venue, blue):
    engine = open_database(venue.server.database)
    with engine.begin() as connection:
        for number in range(298):
            membership.enrol(connection, club.id, f"key {number}", f"Member {number}", 0)
    engine.dispose()
    late = venue.client("Late")
    assert refusal(club.press(late, "Join the table"), 429) == "A club can have at most 300 members."
    club.sit(blue)
    ids = club.members()
    club.do("merge", merged=ids["Member 0"], into=ids["Member 1"])
    assert club.sit(late)[0].seat == 2


def test_the_oldest_of_too_many_requests_gives_way(club, venue):
    client, member, numbers = venue.client(), club.members()["Blue"], []
    for _ in range(51):
        client.cookies.clear()
        numbers.append(words(with_class(parse(club.post(client, "claim", member=member)), "claim-number")[0]))
    assert club.requests() == numbers[1:]
