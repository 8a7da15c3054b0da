"""What the hosts of a club, and of a table, can do about people."""

import pytest
from support.client import play_on
from support.clubs import Club, refusal
from support.markup import parse, words
from support.server import Server
from websockets.exceptions import ConnectionClosed

from bullheads.tables.tokens import key_of


@pytest.fixture
def blue(venue):
    return venue.client("Blue")


@pytest.fixture
def club(venue, blue):
    club = Club(venue.client("Red"), venue.server.database)
    club.new_table(club.host, blue, options={"deals": 1})
    return club


def said(client):
    return [line["text"] for line in client.connect().talk if line["kind"] == "chat"]


def test_someone_on_a_new_phone_is_one_player_at_the_rematch(club, venue, blue):
    club.host.ask("start")
    play_on([club.host, blue])
    blue.disconnect()
    phone = venue.client("Blue").join(club.code)
    club.press(club.host, "Yes, it is Blue").raise_for_status()
    assert phone.sync().seat == 1
    club.host.ask("start")
    assert [(p["name"], p["stand_in"]) for p in phone.sync().table["players"]] == [
        ("Red", False),
        ("Blue", False),
    ]


def test_a_yes_after_both_were_seated_leaves_the_seat_in_use(club, venue, blue):
    blue.disconnect()
    phone = venue.client("Blue").join(club.code)
    club.host.ask("start")
    hand = phone.sync().hand
    club.press(club.host, "Yes, it is Blue").raise_for_status()
    assert phone.sync().hand == hand
    play_on([club.host, phone])
    club.host.ask("start")
    assert (phone.sync().names, club.standings()["Blue"][2]) == (["Red", "Blue"], 1)


def test_a_member_keeps_their_name_and_a_refused_stranger_is_told_and_out(club, venue, blue):
    blue.ask("remove", person=blue.id)
    stranger = venue.client("Blue").join(club.code)
    assert blue.join(club.code).names == ["Red", "Blue 2", "Blue"]
    number = club.requests()[0]
    assert all(number in each.http.get(f"{club.path}/news").text for each in (club.host, stranger))
    assert number not in blue.http.get(f"{club.path}/news").text
    club.press(club.host, "No").raise_for_status()
    assert (stranger.sync().you, stranger.names, list(club.members())) == (
        None,
        ["Red", "Blue"],
        ["Blue", "Red"],
    )
    told = words(parse(stranger.http.get(f"t/{club.code}")))
    assert "A host has said that you are not Blue. You are not a member of this club." in told


def test_a_namesake_may_stay(club, venue):
    other = venue.client("Blue").join(club.code)
    club.press(club.host, "It is another Blue, who may stay").raise_for_status()
    assert (club.member(other), club.requests(), other.sync().seat) == ("Blue 2", [], 2)


def test_a_lost_phone_is_signed_out_of_the_club(club, venue):
    lost, phone = club.host, venue.client()
    club.post(phone, "recovery", token=club.secret).raise_for_status()
    named = {"member": club.members()["Red"], "device": key_of(lost.token)[:12]}
    assert named["device"] in phone.http.get("me").text
    club.post(phone, "sign-out", **named).raise_for_status()
    assert (club.member(lost), lost.sync().you, phone.connect(club.code).seat) == (None, None, 0)
    assert club.post(lost, "delete", club=club.name).status_code == 400


def test_the_recovery_link_asks_a_member_first(club, blue, venue):
    def asks(client):
        return club.page(client, "/recovery").find(".//input[@type='checkbox'][@required]") is not None

    assert (asks(blue), asks(venue.client())) == (True, False)


def test_a_form_sent_twice_starts_one_club(venue):
    client = venue.client()
    once = parse(client.http.get("clubs")).find(".//input[@name='once']").get("value")
    form = {"club": "Bulls", "name": "Red", "once": once}
    first, second = (client.http.post("clubs", data=form).raise_for_status().url for _ in range(2))
    assert first == second != venue.client().http.post("clubs", data=form).url
    assert client.http.get("").text.count("Bulls<") == 1


def test_whoever_is_removed_from_a_table_stays_out_until_let_back_in(venue):
    host = venue.client("Red").host()
    spammer = venue.client("Spam").join(host.code)
    spammer.ask("say", text="Buy gold")
    host.ask("say", text="No")
    assert "Only the host" in spammer.refused("delete_messages", person=host.id).text
    host.ask("remove", person=(id := spammer.id))
    host.ask("delete_messages", person=id)
    assert (host.talk[-1]["deletes"], said(host)) == (id, ["No"])
    assert "Buy gold" not in str(venue.log(host.code))
    assert "You were removed" in refusal(spammer.http.post(f"t/{host.code}", data={"name": "Ham"}))
    assert host.you["barred"] == [{"id": id, "name": "Spam"}]
    host.ask("readmit", person=id)
    assert spammer.join(host.code).seat == 1


def test_a_ban_takes_the_seat_the_messages_and_the_way_back(club, venue, blue):
    club.host.ask("start")
    blue.ask("say", text="Buy gold")
    id = club.members()["Blue"]
    club.do("remove-member", member=id, ban="true", messages="true", approval="true")
    assert (said(club.host), club.host.table["players"][1]["gone"]) == ([], True)
    with pytest.raises(ConnectionClosed):
        blue.until(lambda: False)
    assert "banned" in blue.open_socket().read()["text"]
    for answer in (
        blue.http.get(club.path),
        blue.http.get(f"t/{club.code}/tv"),
        blue.http.get(f"{club.path}/results.csv"),
        club.post(blue, "claim", member=club.members()["Red"]),
        blue.http.post(f"t/{club.code}", data={"name": "Blue"}),
    ):
        assert refusal(answer) == "A host has banned you from this club."
    disguised = venue.client("Cyan").join(club.code)
    assert (disguised.you, list(club.members())) == (None, ["Red"])
    club.do("restore-member", member=id)
    assert club.member(blue) == "Blue"


def test_someone_only_removed_can_come_back_to_their_games(club, blue):
    club.host.ask("start")
    play_on([club.host, blue])
    before = club.standings()
    club.do("remove-member", member=club.members()["Blue"])
    assert (list(club.standings()), club.member(blue)) == (["Red"], None)
    club.sit(blue)
    assert club.standings() == before


def test_with_approval_a_newcomer_waits_for_a_host(club, venue):
    club.do("settings", approval="true", club="Friday Bulls")
    green, gold = (venue.client(name).join(club.code) for name in ("Green", "Gold"))
    assert "Waiting for Red to let you into the club" in words(club.page(green))
    assert (green.you, club.host.sync().names, club.member(green)) == (None, ["Red", "Blue"], None)
    club.press(club.host, "Let them in").raise_for_status()
    club.press(club.host, "No").raise_for_status()
    assert (green.join(club.code).seat, list(club.members())) == (2, ["Blue", "Green", "Red"])
    assert "said no to your request" in words(club.page(gold))
    assert "Friday Bulls" in club.host.http.get(club.path).text


def test_a_replaced_link_and_the_old_codes_work_only_for_members(club, venue, blue):
    blue.ask("remove", person=blue.id)
    club.do("new-link")
    link, stranger = club.page().find(".//button[@data-copy]").get("data-copy"), venue.client("Green")
    for path in ("", "/results.csv", "/score-pad", "/evening/qr.svg", "?invite=" + "0" * 16):
        assert "has a new link" in refusal(stranger.http.get(club.path + path), 404)
    assert "club's members" in refusal(stranger.http.post(f"t/{club.code}", data={"name": "Green"}))
    assert blue.join(club.code).seat == 1
    stranger.http.get(f"{link}.").raise_for_status()
    assert club.sit(stranger)[0].seat == 2


def test_a_cohost_runs_the_club_but_cannot_take_it_over(club, venue, blue):
    club.sit(green := venue.client("Green"))
    ids = club.members()
    club.do("cohost", member=ids["Blue"], on="true")
    club.post(blue, "remove-member", member=ids["Green"]).raise_for_status()
    assert green.sync().you is None
    club.post(venue.client(), "claim", member=ids["Red"])
    for form, fields in {
        "answer": {"number": club.requests()[0], "yes": "true"},
        "merge": {"merged": ids["Red"], "into": ids["Blue"]},
        "cohost": {"member": ids["Blue"], "on": "false"},
        "sign-out": {"member": ids["Red"], "device": key_of(club.host.token)[:12]},
        "new-recovery": {},
        "delete": {"club": club.name},
    }.items():
        assert refusal(club.post(blue, form, **fields)) == "Only Red can do that, not a co-host."
    assert "cannot be removed" in refusal(club.post(blue, "remove-member", member=ids["Red"]))


def test_a_member_cannot_moderate(club, blue):
    own = {"member": club.members()["Red"]}
    forms = (
        "remove-member",
        "restore-member",
        "delete-messages",
        "settings",
        "new-link",
        "sign-out",
        "cohost",
    )
    for form in forms:
        assert refusal(club.post(blue, form, on="true", **own)) == "Only the club's host can do that."


def test_a_club_has_several_tables_at_once(club, venue):
    green, gold = venue.client("Green"), venue.client("Gold")
    codes = {club.post(green, "table", name="Green", another="true").url.path[-6:] for _ in range(2)}
    (second,) = codes - {club.code}
    assert second in words(club.page(gold))
    assert gold.join(second).names == ["Green", "Gold"]
    assert "Only the host" in refusal(club.post(gold, "close-table", code=second))
    club.post(green, "close-table", code=second).raise_for_status()
    assert "has been closed" in refusal(club.post(club.host, "table", code=second))


def test_a_sign_out_and_a_ban_reach_a_game_that_has_left_the_page_and_memory(visit, tmp_path):
    with Server(tmp_path / "games.db") as server:
        venue = visit(server)
        club = Club(red := venue.client("Red"), server.database)
        club.new_table(red, lost := venue.client("Blue"), green := venue.client("Green"))
        red.ask("start")
        server.kill()
        server.start()
        ids, phone = club.members(), venue.client()
        club.do("table", replace=club.code)
        club.post(phone, "claim", member=ids["Blue"])
        server.kill()
        server.start()
        club.press(red, "Yes, it is Blue")
        club.post(phone, "sign-out", member=ids["Blue"], device=key_of(lost.token)[:12]).raise_for_status()
        club.do("remove-member", member=ids["Green"], ban="true")
        assert (lost.connect().you, phone.connect(club.code).seat) == (None, 1)
        assert phone.table["players"][2]["gone"] and green.open_socket().read()["type"] == "error"


def test_a_request_does_not_get_anyone_past_a_replaced_link(club, venue):
    refused = venue.client("Blue").join(club.code)
    club.press(club.host, "No")
    club.do("settings", approval="true")
    waiting = venue.client("Green").join(club.code)
    club.do("new-link")
    assert "said no" in refusal(club.post(refused, "join", name="Navy"))
    assert club.requests()[0] in refusal(waiting.http.get(f"{club.path}/results.csv"))


def test_a_cohost_cannot_hand_another_cohost_to_a_stranger(club, venue, blue):
    club.sit(venue.client("Green"))
    ids = club.members()
    for name in ("Blue", "Green"):
        club.do("cohost", member=ids[name], on="true")
    club.post(venue.client(), "claim", member=ids["Green"])
    assert "not a co-host" in refusal(club.post(blue, "answer", number=club.requests()[0], yes="true"))


def test_a_merge_ends_a_newcomers_request_whose_no_would_remove_the_member(club, venue):
    venue.client("Red").join(club.code)
    ids = club.members()
    club.do("merge", merged=ids["Red 2"], into=ids["Blue"])
    assert club.requests() == []
