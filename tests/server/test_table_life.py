"""Pauses, stand-ins, hosts, links, watchers and talk. Exact timing is tested in `tests/tables`."""

import pytest
from support.client import play_on
from support.deals import position
from support.server import Server

ROWS = (12, 37, 43, 58)


@pytest.fixture(scope="module")
def fast_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("fast") / "games.db", speed=200) as server:
        yield server


@pytest.fixture
def fast(visit, fast_server):
    return visit(fast_server)


def test_the_clock_sends_stand_ins_who_finish_the_game(fast):
    red, _ = fast.game(2, clock=5, options={"deals": 1})
    red.until(lambda: red.game["result"])
    assert "Blue ran out of time. A bot is standing in." in red.notices


def test_the_host_leaves_and_stays_away(fast):
    host, guest = fast.lobby(2)
    host.disconnect()
    guest.until(lambda: guest.table["host"] == guest.id)
    guest.ask("start")
    assert host.connect().table["host"] == guest.id


def test_a_removed_player_loses_the_hand_and_a_stand_in_finishes(fast):
    host, guest = fast.game(2, options={"deals": 1})
    host.ask("remove", person=guest.id)
    assert guest.sync().you is None
    assert "The host removed Blue from the table." in guest.notices
    play_on([host])
    assert "two players" in host.refused("start").text
    host.ask("lobby")
    assert host.names == ["Red"]


def test_pages_are_told_when_the_clock_starts(venue):
    red, blue = venue.rigged(position(ROWS, [[44], [60]]), clock=600)
    red.move(44)
    blue.move(60)
    clock = blue.table["clock"]
    assert clock["ends_in"] - clock["starts_in"] == pytest.approx(600, abs=1)
    red.ask("pause", on=True)
    assert red.table["clock"] is None


def test_any_player_can_pause_and_resume(venue):
    red, blue = venue.game(2)
    blue.ask("pause", on=True)
    assert red.refused("move", **red.new_move(red.hand[0])).text == "The game is paused."
    red.ask("pause", on=False)
    red.move(red.hand[0])
    assert red.notices == ["Blue paused the game.", "Red resumed the game."]


def test_a_move_takes_the_seat_back_and_replaces_the_stand_ins_pick(venue):
    red, blue = venue.rigged(position(ROWS, [[44], [60]]))
    red.ask("stand_in", person=blue.id, on=True)
    chosen = blue.until(lambda: blue.play["pick"])
    own = next(card for card in blue.hand if card != chosen)
    blue.move(own)
    red.move(44)
    assert red.events("reveal")[0]["cards"] == [44, own]
    assert red.notices == ["A bot is standing in for Blue.", "Blue is back."]
    assert not red.table["players"][1]["stand_in"]


def test_the_host_hands_over(venue):
    host, guest = venue.lobby(2)
    host.ask("add_bot")
    assert "is a bot" in host.refused("hand_over", person=host.table["players"][2]["id"]).text
    host.ask("hand_over", person=guest.id)
    assert "Only the host" in host.refused("start").text
    guest.ask("start")
    assert guest.notices == ["Blue is now the host."]


def test_a_host_who_leaves_is_followed_by_someone_who_is_here(venue):
    host, absent, present = venue.lobby(3)
    absent.disconnect()
    host.until(lambda: not host.table["players"][1]["here"])
    host.ask("remove", person=host.id)
    assert (present.sync().table["host"], present.names) == (present.id, ["Blue", "Green"])


def test_a_lock_keeps_out_newcomers_only(venue):
    host, guest = venue.lobby(2)
    host.ask("lock", on=True)
    late = venue.client("Late")
    page = late.http.post(f"t/{host.code}", data={"name": "Late"})
    assert (page.status_code, "The host has locked this table." in page.text) == (400, True)
    assert guest.join(host.code).seat == 1
    host.ask("lock", on=False)
    assert late.join(host.code).seat == 2


def test_a_seat_link_moves_the_hand_once(venue):
    red, blue = venue.game(2)
    blue.move(blue.hand[0])
    you, link = blue.you, blue.ask("seat_link", person=blue.id)["link"]
    assert link.startswith(f"{blue.url}t/{blue.code}/seat#")
    tablet = venue.client()
    tablet.follow(link).raise_for_status()
    assert tablet.connect(red.code).you == you
    assert blue.sync().you is None
    assert blue.connect().you is None
    assert red.sync().notices == ["Blue moved to another device."]
    assert "has been used or replaced" in blue.follow(link).text
    tablet.move(tablet.hand[1])
    assert tablet.play["pick"] == tablet.hand[1]


def test_a_reissued_link_is_announced_and_replaces_the_old_one(venue):
    red, blue, green = venue.game(3)
    old = blue.ask("seat_link", person=blue.id)["link"]
    new = red.ask("seat_link", person=blue.id)["link"]
    assert green.sync().notices == ["Red made a new link to Blue's seat."]
    assert new.partition("#")[2] not in str(green.received)
    spare = venue.client("Blue").join(red.code)
    assert spare.follow(old).status_code == 400
    assert "already Red" in red.follow(new).text
    assert "already Green" in green.follow(new).text
    spare.follow(new)
    assert (spare.sync().hand, spare.table["watchers"]) == (blue.hand, [])


def test_a_watcher_who_became_host_can_take_their_old_seat(venue):
    (phone,) = venue.game(1, bots=1)
    laptop = venue.client("Red").join(phone.code)
    phone.ask("hand_over", person=laptop.id)  # as happens by itself when the phone stays dead
    laptop.follow(laptop.ask("seat_link", person=phone.id)["link"]).raise_for_status()
    assert (laptop.sync().hand, laptop.table["host"]) == (phone.hand, phone.id)


def test_a_seat_link_that_is_opened_again_leads_to_the_seat(venue):
    _, blue = venue.game(2)
    link, tablet = blue.ask("seat_link", person=blue.id)["link"], venue.client()
    assert [tablet.follow(link).url.path for _ in range(2)] == [f"/t/{blue.code}"] * 2


def full_lobby(venue):
    host = venue.client("Red").host()
    return [host, *(venue.client(f"Guest {seat}").join(host.code) for seat in range(1, 10))]


def test_a_seat_that_is_freed_in_the_lobby_goes_to_a_watcher(venue):
    host, old, duplicate, *_ = full_lobby(venue)
    assert host.refused("add_bot").text == "All 10 seats are taken."
    first, second = (venue.client("Late").join(host.code) for _ in range(2))
    duplicate.follow(host.ask("seat_link", person=old.id)["link"])
    assert (duplicate.sync().seat, first.sync().seat, second.sync().seat) == (1, 9, None)
    host.ask("remove", person=duplicate.id)
    assert second.sync().seat == 9


@pytest.mark.parametrize(("options", "seats"), [({}, 10), ({"pass_hands": True}, 5)])
def test_a_friend_gets_a_bots_seat_in_a_full_lobby(venue, options, seats):
    (host,) = venue.lobby(1)
    host.ask("configure", options=options)
    for _ in range(seats - 1):
        host.ask("add_bot")
    friend = venue.client("Late").join(host.code)
    assert (friend.seat, friend.table["watchers"]) == (seats - 1, [])
    host.ask("start")
    assert (len(friend.sync().names), len(friend.hand)) == (seats, 10)


def test_a_watcher_who_missed_the_change_of_game_gets_a_bots_seat(venue):
    (host,) = venue.game(1, bots=9)
    late = venue.client("Late").join(host.code)
    late.disconnect()
    host.until(lambda: [watcher["here"] for watcher in host.table["watchers"]] == [False])
    host.ask("lobby")
    late.connect()
    host.ask("start")
    assert late.sync().seat == 9


def test_a_seat_is_promised_only_where_there_will_be_one(venue):
    host, *_ = venue.game(4, bots=1, options={"pass_hands": True})

    def join_page():
        return venue.client().http.get(f"t/{host.code}").text

    assert "you get a seat at the rematch" in join_page()
    host.ask("lock", on=True)
    assert ("get a seat" in join_page(), "The host has locked this table." in join_page()) == (False, True)
    host.ask("lock", on=False)
    fifth = venue.client("Fifth").join(host.code)
    assert ("get a seat" in join_page(), "Every seat is spoken for." in join_page()) == (False, True)
    sixth = venue.client("Sixth").join(host.code)
    assert fifth.sync().you["watching"] == "You are watching, and get a seat at the rematch."
    assert sixth.you["watching"] == "You are watching. Every seat is spoken for."
    host.ask("remove", person=fifth.id)
    assert sixth.sync().you["watching"] == "You are watching, and get a seat at the rematch."


def test_watchers_of_a_deserted_game_are_told_who_can_end_it(fast):
    (red,) = fast.game(1, bots=1)
    first, second = (fast.client(name).join(red.code) for name in ("First", "Second"))
    red.disconnect()
    first.until(lambda: first.table["host"] == first.id)
    assert [message["you"]["watching"] for message in first.received if message.get("you")][-2:] == [
        "No player is here. If none is back within 60 seconds, a watcher can end the game.",
        "No player is here, so the game waits. You can end it.",
    ]
    assert second.sync().you["watching"] == "No player is here, so the game waits. First can end it."
    first.ask("lobby")
    assert second.sync().notices[-1] == "First ended the game, with no winner."


@pytest.mark.parametrize(
    "game", [{"variant": "take-a-number"}, {"variant": "bull-collector"}, {"options": {"deals": 2}}]
)
def test_scores_count_down_only_towards_a_target_that_loses(venue, game):
    red, _ = venue.game(2, count_down=True, **game)
    assert red.totals == [seat["deal"] for seat in red.game["seats"]]
    assert (red.table["settings"]["count_down"], red.table["settings"]["count_from"]) == (False, None)


def test_the_hosts_name_stays_text_on_the_page_for_joining(venue):
    host = venue.client("<i>100%s</i>").host()
    assert "hosted by <bdi>&lt;i&gt;100%s&lt;/i&gt;</bdi>" in venue.client().http.get(f"t/{host.code}").text


def test_names_and_chat_keep_what_shows(venue):
    scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
    name = f"Alasdair MacLeod {scotland}"
    host = venue.client(name).host()
    assert venue.client(name).join(host.code).names == [name, "Alasdair MacLeod 2"]
    for text in ("C++\u200e שלום", "\u0600\u0661\u0662"):
        host.ask("say", text=f"{text}\U000e0067\u202e")
        assert host.talk[-1]["text"] == text


@pytest.mark.parametrize(("bots", "seats"), [(1, 3), (9, 10)])
def test_watchers_are_seated_at_the_rematch(venue, bots, seats):
    (host,) = venue.game(1, bots, options={"deals": 1})
    late = venue.client("Late").join(host.code)
    assert (late.seat, late.play) == (None, None)
    play_on([host])
    host.ask("start")
    assert (late.sync().seat, len(late.names), len(late.hand)) == (seats - 1, seats, 10)


def test_talk_is_for_those_who_joined(venue):
    red, blue = venue.lobby(2)
    tv = venue.client().connect(red.code, tv=True)
    red.ask("say", text=" <i>Hello</i>\nall ")
    blue.ask("react", emoji="🐮")

    def heard(client):
        return [(line["kind"], line["name"], line["text"]) for line in client.sync().talk]

    assert heard(blue) == [("chat", "Red", "<i>Hello</i> all"), ("reaction", "Blue", "🐮")]
    assert heard(blue.connect()) == heard(red)
    assert heard(tv) == []
    blue.ask("remove", person=blue.id)
    assert heard(tv) == [("notice", "", "Blue left the table.")]
    assert heard(tv.connect(tv=True)) == heard(venue.client().connect(red.code)) == []


def test_the_last_turn_is_shown_privately(venue):
    red, blue = venue.rigged(position(ROWS, [[3], [60]]))
    assert red.ask("last_turn")["turn"] is None
    blue.move(60)
    red.move(3)
    red.move(1)
    heard = len(blue.sync().received)
    turn = red.connect().ask("last_turn")["turn"]
    assert [row["cards"] for row in turn["rows"]] == [[12], [37], [43], [58]]
    assert [event["kind"] for event in turn["events"]] == ["reveal", "take", "place"]
    assert turn["events"][-1]["text"].endswith(" went to row 4.")
    # Nor does a reload play the turn again.
    assert not any(message.get("events") for message in blue.sync().received[heard:])
    assert len(red.events("reveal")) == 1


def test_each_turn_has_one_spoken_summary(venue):
    red, blue = venue.rigged(position(ROWS, [[3], [60]]))
    blue.move(60)
    red.move(3)
    red.move(1)
    ends = "The rows end in 12, 3, 43, 60."
    assert [[m["summary"] for m in player.sync().received if m.get("summary")] for player in (red, blue)] == [
        [f"Your 3 was too low for every row, so you take row 2: 1 bull. {ends}"],
        [f"Red's 3 was too low for every row, so they take row 2: 1 bull. Your 60 went to row 4. {ends}"],
    ]
