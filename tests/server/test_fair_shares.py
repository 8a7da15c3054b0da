"""One visitor, table or club cannot take the server from the others."""

import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from support.client import Refusal
from support.clubs import Club, log_game, random_game
from support.programs import eventually
from support.server import Server

from bullheads import to_record
from bullheads.web import limits

ADVICE = {"players": 4, "hand": "3 17 55 60 61 62 70 71 80 90", "row": ["12", "37", "43", "58"]}


def lines_accepted(client):
    for count in range(100):
        try:
            client.ask("say", text="Moo")
        except Refusal:
            return count
    raise AssertionError("never refused")


def test_the_limit_on_talk_counts_by_person(venue):
    host, talker = venue.lobby(2)
    link = talker.ask("seat_link", person=talker.id)["link"]
    assert lines_accepted(talker) >= limits.TALK.burst - 1
    fresh = limits.TALK.burst / 2  # more than comes back while this test runs
    assert lines_accepted(talker.connect()) < fresh
    (phone := venue.client("Phone")).follow(link)
    assert lines_accepted(phone.connect(host.code)) < fresh
    assert lines_accepted(host) >= limits.TALK.burst


def test_leaving_and_joining_again_starts_no_new_allowance(venue):
    host, talker = venue.lobby(2)
    lines_accepted(talker)
    talker.ask("remove", person=talker.id)
    assert lines_accepted(talker.join(host.code)) < limits.TALK.burst / 2


def test_connections_that_send_no_whole_request_time_out(visit, tmp_path):
    halves = [
        b"",
        b"GET / HTTP/1.1\r\nHost: cards",
        b"POST /host HTTP/1.1\r\nHost: cards\r\nContent-Length: 90\r\n"
        b"Content-Type: application/x-www-form-urlencoded\r\n\r\nname=",
        b"GET /healthz HTTP/1.1\r\nHost: cards\r\n\r\nGET /",
    ]
    with Server(tmp_path / "games.db", request_seconds=1) as server, ExitStack() as stack:
        (host,) = visit(server).lobby(1)
        stalled = [
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 20)) for _ in halves
        ]
        for connection, half in zip(stalled, halves, strict=True):
            connection.sendall(half)
        for connection in stalled:
            while connection.recv(4096):
                pass
        assert host.ask("add_bot")  # its socket is older than any of them


@pytest.mark.slow
def test_a_visitor_who_asks_for_much_advice_gets_nobody_refused(venue):
    greedy, other = venue.client(), venue.client(address="192.0.2.9")
    eventually(lambda: greedy.http.get("advice", params=ADVICE).is_success)
    with ThreadPoolExecutor(9) as pool:
        answers = pool.map(lambda client: client.http.get("advice", params=ADVICE), [greedy] * 8 + [other])
    assert [answer.status_code for answer in answers] == [200] * 9


@pytest.mark.slow
def test_neither_many_reviews_nor_a_backlog_keep_others_from_theirs(visit, tmp_path):
    long, short = random_game(2, deals=20), random_game(2, deals=1, hand_size=3)
    with Server(tmp_path / "games.db") as server:
        venue = visit(server)
        big, small = (Club(venue.client("Red", address=f"192.0.2.{n}"), server.database) for n in (1, 2))
        for club, game, count in ((big, long, 8), (small, short, 1)):
            club.new_table(club.host, venue.client("Blue"), options=game.rules.options)
            for _ in range(count):
                club.play(game)
        assert "still to review 8 games" in big.host.http.get(big.path).text
        eventually(lambda: "Without the luck" in small.host.http.get(small.path).text)
        assert "still to review" in big.host.http.get(big.path).text

        greedy, _ = venue.rigged(to_record(short))
        other, _ = visit(server).rigged(to_record(short))
        for _ in range(54):
            log_game(server.database, greedy.code, to_record(short))
        asked = [greedy.http.get(f"t/{greedy.code}/games/{n}/review.json").status_code for n in range(1, 56)]
        assert set(asked) == {202, 429}
        assert other.http.get(f"t/{other.code}/games/1/review.json").status_code == 202
        eventually(lambda: other.http.get(f"t/{other.code}/games/1/review.json").status_code == 200)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_long_record_is_not_made_where_the_tables_are_played(visit, tmp_path):
    record = to_record(random_game(10, deals=40))
    with Server(tmp_path / "games.db") as server:
        venue = visit(server)
        red, *_ = venue.rigged(record)
        log_game(server.database, red.code, record)
        before = server.cpu_seconds()
        assert red.record(game=1)["deals"] == record["deals"]
        assert red.http.get(f"t/{red.code}/games/1?deal=40").is_success
        spent = server.cpu_seconds() - before
        server.kill()
        server.start()
        started = server.cpu_seconds()
        red.connect()
        # Counted against the server's own replay of the same moves, so that the machine's speed cancels out.
        assert spent < (server.cpu_seconds() - started) / 4


@pytest.mark.slow
def test_a_clubs_page_does_not_grow_with_its_games(venue):
    club, sizes = Club(venue.client("Red", address=None), venue.server.database), []
    for number in range(1, 401):
        sheet = {"sheet": f"{number:012x}", "variant": "classic", "name": ["Red", "Blue", "Green"]}
        club.post(club.host, "score-pad", **sheet, total=[number % 7, number % 5, 70]).raise_for_status()
        if number in (50, 400):
            sizes.append(len(club.host.http.get(club.path).content))
    assert sizes[1] < 1.1 * sizes[0]
    kept, plot = club.standings(), [line.get("points") for line in club.page().iter("polyline")]
    assert [games for _, _, games, *_ in kept.values()] == [400] * 3 and len(plot) == 3
    # A merge has them worked out again from all the games, which must give the same.
    club.sit(venue.client("Spare"))
    club.do("merge", merged=club.members()["Spare"], into=club.members()["Blue"])
    assert (club.standings(), [line.get("points") for line in club.page().iter("polyline")]) == (kept, plot)
    assert len(club.past_games("?older=26")) == 10
