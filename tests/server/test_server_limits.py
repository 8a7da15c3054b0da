"""Each limit refuses, and real use meets none. TokenBuckets refill, so tests give them room to run out."""

import socket
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest
from support.client import Refusal, play_on
from websockets.exceptions import ConnectionClosed

from bullheads.tables.runtime.room import MAX_VIEWERS
from bullheads.tables.state.lobby import MAX_PEOPLE
from bullheads.tables.state.user_text import MAX_CHAT, MAX_NAME
from bullheads.web import limits, server


def until_refused(request, rate):
    """The page that refuses an HTTP request, which must first be allowed a whole burst."""
    for done in range(rate.burst * 2):
        if (page := request()).status_code == 429:
            assert done >= rate.burst
            return page
    raise AssertionError("never refused")


def test_ten_friends_behind_one_router_meet_no_limit(venue):
    friends = venue.lobby(10)
    host = friends[0]
    host.ask("configure", options={"deals": 1})
    venue.client().connect(host.code, tv=True)
    for friend in friends:
        for typo in ("BBBBBB", "BBBBBC", "BBBBB"):
            assert friend.http.post("join", data={"code": typo}).status_code == 404
        venue.client(token=friend.token).host("play")
        friend.connect()
        for _ in range(5):
            friend.ask("react", emoji="👍")
    host.ask("start")
    play_on(friends)
    assert host.game["result"]
    assert venue.client("Late").join(host.code).you


def test_the_length_of_names_and_chat(venue):
    host = venue.client("n" * MAX_NAME).host()
    assert host.names == ["n" * MAX_NAME]
    assert len(venue.client("n" * MAX_NAME).join(host.code).names[1]) == MAX_NAME
    assert f"at most {MAX_NAME} characters" in host.refused("rename", name="n" * (MAX_NAME + 1)).text
    assert f"at most {MAX_NAME} characters" in host.http.post("host", data={"name": "n" * 99}).text
    host.ask("say", text="🐮" * MAX_CHAT)  # twelve bytes each, as Python spells them in JSON
    assert f"at most {MAX_CHAT} characters" in host.refused("say", text="m" * (MAX_CHAT + 1)).text


def test_the_size_of_a_message(venue):
    (host,) = venue.lobby(1)
    host.socket.send('{"type": "ping"}'.ljust(limits.MESSAGE_BYTES))
    assert host.answer()["of"] == "ping"
    host.socket.send('{"type": "ping"}'.ljust(limits.MESSAGE_BYTES + 1))
    with pytest.raises(Refusal, match=f"over_limit.* {limits.MESSAGE_BYTES} bytes"):
        host.answer()
    with pytest.raises(ConnectionClosed, match="1009"):
        host.socket.send(" " * (limits.FRAME_BYTES + 1))
        host.read()


def test_the_size_of_a_form(venue):
    http = venue.client().http
    page = http.post("host", data={"name": "n" * limits.FORM_BYTES})
    assert (page.status_code, str(limits.FORM_BYTES) in page.text) == (413, True)
    assert http.post("host", content=iter([b"name=Ada"])).status_code == 411


def test_a_flood_of_messages_is_refused_and_then_cut_off(venue):
    host, flooder = venue.lobby(2)
    start = len(flooder.received)
    with pytest.raises(ConnectionClosed, match="1013"):
        for _ in range(limits.MESSAGES.burst * 20):
            flooder.send("ping")
            flooder.read()
    answers = [message.get("code", "ok") for message in flooder.received[start:]]
    assert answers.index("over_limit") >= limits.MESSAGES.burst - 5  # it had sent a few before
    assert host.ask("start")


@pytest.mark.parametrize("kind", ["say", "react", "seat_link"])
def test_the_rate_of_talk(venue, kind):
    host, _ = venue.game(2)
    fields = {"say": {"text": "Moo"}, "react": {"emoji": "🐮"}, "seat_link": {"person": host.id}}[kind]
    for _ in range(limits.TALK.burst):
        host.ask(kind, **fields)
    with pytest.raises(Refusal, match="a lot of messages"):
        for _ in range(100):
            host.ask(kind, **fields)
    host.move(host.hand[0])
    assert host.play["pick"]


def test_guesses_at_codes(venue):
    (host,) = venue.lobby(1)
    guesser = venue.client()
    page = until_refused(lambda: guesser.http.get("t/BBBBBB"), limits.WRONG_CODES)
    assert "Too many wrong codes" in page.text
    # A right guess is refused too, from anywhere in that network. One guess may have come back meanwhile.
    neighbour = venue.client(address=venue.address + "5")
    tries = [neighbour.http.get(f"t/{code}").status_code for code in (host.code, "BBBBBB", host.code)]
    assert 429 in tries[::2]
    assert host.connect().you
    assert venue.client(address="192.0.2.1").http.get(f"t/{host.code}").status_code == 200


def test_new_tables(venue):
    http = venue.client().http
    page = until_refused(lambda: http.post("host", follow_redirects=False), limits.NEW_TABLES)
    assert "Too many new tables" in page.text
    assert venue.client(address="192.0.2.2").host().you


def test_newcomers_from_an_address(venue):
    (host,) = venue.lobby(1)
    host.ask("lock", on=True)  # so that the table never fills
    http = venue.client().http
    page = until_refused(lambda: http.post(f"t/{host.code}", data={"name": "Late"}), limits.JOINS)
    assert "Too many people have joined tables" in page.text


def fill(venue, host):
    """Join a table up to its limit, with names that make its messages long."""
    code = host.code
    for number in range(MAX_PEOPLE - len(host.sync().names)):
        name = f"{number}{'🐮' * (MAX_NAME - 2)}"
        assert venue.client().http.post(f"t/{code}", data={"name": name}, follow_redirects=False).is_redirect


def test_people_at_a_table(venue):
    (host,) = venue.lobby(1)
    fill(venue, host)
    page = venue.client().http.post(f"t/{host.code}", data={"name": "Late"})
    assert (page.status_code, f"holds {MAX_PEOPLE} players and watchers" in page.text) == (429, True)


def test_screens_at_a_table_and_sockets_from_an_address(venue):
    server._allow_many_sockets()  # in this process too: macOS starts it with 256
    tables = [venue.client(address="192.0.2.3").host() for _ in range(3)]
    for host in tables:
        host.disconnect()
    codes = [host.code for host in tables for _ in range(MAX_VIEWERS)][: limits.SOCKETS_PER_ADDRESS]
    screens = [venue.client().connect(code, tv=True) for code in codes]

    with pytest.raises(Refusal, match="Too many pages are open from your network"):
        venue.client().connect(tables[2].code)
    extra = venue.client(address="192.0.2.3")
    with pytest.raises(Refusal, match=f"open on {MAX_VIEWERS} screens"):
        extra.connect(tables[0].code)
    with pytest.raises(ConnectionClosed, match="1013"):
        extra.read()
    assert tables[0].connect().you  # a player still gets in

    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda screen: screen.disconnect(), screens))
    assert venue.client().connect(tables[2].code).table


def test_a_client_that_stops_reading_is_dropped_and_holds_nobody_up(venue):
    (host,) = venue.lobby(1)
    stalled = venue.client("Stalled").join(host.code)
    restless = venue.client("Restless").join(host.code)
    fill(venue, host)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", venue.server.port))
    stalled.open_socket(sock=narrow, max_queue=1, close_timeout=0)
    stalled.read()
    host.sync()

    for sent in count():
        if not host.table["players"][1]["here"]:
            break
        assert sent < 5000
        # Coming and going are news for everyone, and use up nobody's allowance of messages.
        restless.disconnect() if restless.socket else restless.open_socket()
        host.read()
    assert sent > 50
    with pytest.raises(ConnectionClosed):
        while True:
            stalled.read()
    assert stalled.connect().table["settings"] == host.table["settings"]
