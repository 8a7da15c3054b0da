"""Several servers on one real PostgreSQL."""

import signal
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

import pytest
from support.client import Client, Refusal, play_on
from support.clubs import Club
from support.deals import NAMES, position
from support.evenings import Evening
from support.markup import words
from support.programs import eventually
from support.server import Server
from support.stored import bodies, history
from websockets.exceptions import ConnectionClosed

from bullheads.tables.state.entries import Moved, StoodIn
from bullheads.tables.tokens import key_of, new_token

pytestmark = pytest.mark.slow

ROWS = (12, 37, 43, 58)


def at_once(*jobs):
    with ThreadPoolExecutor(len(jobs)) as threads:
        return [job.result() for job in [threads.submit(job) for job in jobs]]


def here(client):
    return [person["here"] for person in client.table["players"]]


@pytest.fixture(scope="module")
def pair(cluster):
    database = cluster.start().new_database()
    with Server(database) as one, Server(database) as other:
        yield one, other


def test_players_on_two_servers_see_each_others_presence_chat_and_moves(scene, pair):
    red, blue = scene.rigged(pair, position(ROWS, [[44], [60]], deals=1))
    for player in (red, blue):
        player.until(lambda player=player: here(player) == [True, True])
    red.ask("say", text="Grüße 🐮")
    assert blue.until(lambda: blue.talk)[-1]["text"] == "Grüße 🐮"
    blue.move(60)
    red.until(lambda: red.game["waiting_for"] == [0])
    red.move(44)
    assert blue.until(lambda: blue.events("reveal"))[0]["cards"] == [44, 60]
    play_on([red, blue])
    assert red.until(lambda: red.game["result"]) == blue.until(lambda: blue.game["result"])
    assert red.events("reveal") == blue.events("reveal")
    blue.disconnect()
    red.until(lambda: here(red) == [True, False])


def test_simultaneous_picks_on_two_servers_all_stand(scene, pair):
    hands = [range(59 + seat, 99, 4) for seat in range(4)]  # no card is ever too low
    players = scene.rigged(pair * 2, position((1, 2, 3, 4), hands, deals=1))
    for turn in range(1, 10):
        for player in players:
            player.until(lambda player=player, turn=turn: player.game["turn"] == turn)
        at_once(*(lambda player=player: player.move(player.hand[0]) for player in players))
    for player in players:
        player.until(lambda player=player: player.game["result"])
        assert [tuple(e["cards"]) for e in player.events("reveal")] == list(zip(*hands, strict=True))


def test_the_tenth_seat_asked_for_on_two_servers(scene, pair):
    for _ in range(3):
        host = scene.client(pair[0], "Host").host()
        for _ in range(8):
            scene.client(pair[0]).http.post(f"t/{host.code}", data={"name": "Guest"}, follow_redirects=False)
        guests = [scene.client(server, "Ada") for server in pair]
        at_once(*(lambda guest=guest, code=host.code: guest.join(code) for guest in guests))
        assert {guest.seat for guest in guests} == {9, None}
        (watcher,) = host.until(lambda host=host: host.table["watchers"])
        assert (host.names[9:], watcher["name"]) == (["Ada"], "Ada 2")


def test_a_server_that_has_not_heard_yet_judges_by_the_log(scene, pair, postgres):
    (red,) = scene.rigged(pair[:1], position(ROWS, [[44], [60]]), bots=[1])
    red.until(lambda: red.game["waiting_for"] == [0])

    def pause_unannounced():
        entry = f'{{"is": "paused", "person": {red.id}, "paused": true}}'
        postgres.run(
            f"INSERT INTO entries SELECT table_code, max(number) + 1, max(at), '{entry}' "
            f"FROM entries WHERE table_code = '{red.code}' GROUP BY table_code",
            pair[0].database,
        )

    pause_unannounced()
    red.ask("pause", on=False)
    assert bodies(pair[0].database, red.code)[-1]["paused"] is False
    pause_unannounced()
    assert "paused" in red.refused("move", **{**red.new_move(44), "value": 1}).text


def found_club(host):
    page = host.http.post("clubs", data={"club": "Tuesdays", "name": host.name}).raise_for_status()
    return "/".join(page.url.path.split("/")[1:3])


def sit_at_club(client, club, **fields):
    page = client.http.post(f"{club}/table", data={"name": client.name, **fields}).raise_for_status()
    return client.connect(page.url.path.rpartition("/")[2])


def test_a_deleted_club_closes_its_table_on_both_servers(scene, pair):
    host, guest = (scene.client(server, name) for server, name in zip(pair, NAMES, strict=False))
    club = found_club(host)
    assert sit_at_club(host, club).code == sit_at_club(guest, club).code
    host.http.post(f"{club}/delete", data={"club": "Tuesdays"}).raise_for_status()
    for client in (host, guest):
        with pytest.raises(ConnectionClosed):
            client.until(lambda: False)
        with pytest.raises(Refusal, match="no_such_table"):
            client.connect()
    assert bodies(pair[0].database, host.code) == []


def test_a_club_is_not_split_by_a_server_that_had_not_opened_its_table(scene, pair):
    host, guest = scene.client(pair[0], "Red"), scene.client(pair[1], "Blue")
    club = found_club(host)
    sit_at_club(host, club)
    # Presence travels all together, so the second server knows of the host once it knows of this later one.
    _, witness = scene.rigged(pair, position(ROWS, [[44], [60]]))
    witness.until(lambda: here(witness) == [True, True])
    assert sit_at_club(guest, club, replace=host.code).code == host.code


def test_a_killed_server_leaves_each_bot_move_and_time_out_made_once(scene, postgres):
    database = postgres.new_database()
    doomed, survivor = (scene.server(database, speed=50, seed=seed) for seed in (1, 2))
    record = position(ROWS, [[], [], [], [], []], deals=2)
    # Nobody moves, so both servers race for every bot move and every time-out.
    red, blue = scene.rigged([doomed, survivor], record, bots=[2, 3, 4], clock=5)

    taken_back = set()

    def idle_until(condition):
        """Blue takes the seat back once a turn, only to run out of time again."""
        while not condition():
            blue.read()
            turn = blue.game["deal"], blue.game["turn"]
            if blue.table["players"][1]["stand_in"] and turn not in taken_back:
                taken_back.add(turn)
                try:
                    blue.ask("stand_in", person=blue.id, on=False)
                except Refusal:
                    assert blue.game["result"]

    idle_until(lambda: blue.game["turn"] >= 6)
    assert red.connect().game["turn"] >= 6
    doomed.kill()
    blue.ask("pause", on=True)
    blue.until(lambda: here(blue)[:2] == [False, True])
    red = scene.client(survivor, token=red.token).connect(red.code)
    red.ask("stand_in", person=red.id, on=False)
    red.ask("pause", on=False)
    idle_until(lambda: blue.game["result"])
    assert red.sync().totals == blue.totals

    steps = history(database, red.code)
    moves = Counter((was.moment, e.seat, e.kind) for was, e, _ in steps if isinstance(e, Moved))
    assert set(moves.values()) == {1}
    assert sum(kind == "play" for _, _, kind in moves) == 2 * 10 * 5
    time_outs = [(was, entry) for was, entry, _ in steps if isinstance(entry, StoodIn)]
    for was, entry in time_outs:
        person = was.people[entry.person]
        assert not person.stand_in
        assert was.seat_of(person) in was.game.waiting_for
    assert sum(entry.person == red.id for _, entry in time_outs) == 2
    assert len(time_outs) == sum("ran out of time" in line["text"] for line in heard(blue)) > 3


def heard(client):
    return [line for message in client.received for line in message.get("lines", ())]


def test_servers_find_each_other_again_after_postgresql_restarts(scene, postgres, pair):
    red, blue = scene.rigged(pair, position(ROWS, [[44], [60]]))
    postgres.stop(crash=True)
    postgres.start()
    red.move(44)
    blue.until(lambda: blue.game["waiting_for"] == [1] and here(blue) == [True, True])
    red.disconnect()
    blue.until(lambda: here(blue) == [False, True])
    eventually(lambda: postgres.run("SELECT count(*) FROM servers", pair[0].database) == [(2,)])


def test_the_players_of_a_frozen_server_count_as_away(scene, pair):
    frozen = scene.server(pair[0].database)
    _, blue = scene.rigged([frozen, pair[1]], position(ROWS, [[44], [60]]))
    blue.until(lambda: here(blue) == [True, True])
    frozen.process.send_signal(signal.SIGSTOP)
    try:
        blue.until(lambda: here(blue) == [False, True])
    finally:
        frozen.process.send_signal(signal.SIGCONT)
    blue.until(lambda: here(blue) == [True, True])


def test_a_database_made_without_a_locale(scene, postgres):
    server = scene.server(postgres.new_database("ENCODING 'SQL_ASCII' TEMPLATE template0"))
    host = scene.client(server, "Zoë 🐮")
    club = found_club(host)
    assert sit_at_club(host, club).names == ["Zoë 🐮"]


def test_a_missing_driver_names_the_install_command(tmp_path):
    without = "import sys; sys.modules['psycopg'] = None; from bullheads.cli import main; main()"
    flags = ["serve", "--port", "0", "--database", f"postgresql:///games?host={tmp_path}"]
    done = subprocess.run([sys.executable, "-c", without, *flags], capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert 'pip install "psycopg[binary]' in done.stderr


def test_a_duplicate_round_a_sign_out_and_a_ban_on_two_servers(pair):
    with ExitStack() as stack:
        red, *others = (
            stack.enter_context(Client(server.url, f"P{number}"))
            for number, server in enumerate((pair * 3)[:5])
        )
        club = Club(red, pair[0].database)
        evening = Evening(club, others, size=3, duplicate="true", rounds=1)
        tables, (lost, _, spammer, _) = evening.start(1), others

        laptop = stack.enter_context(Client(pair[0].url))
        link = lost.http.post("me/new-link").url.fragment
        laptop.http.post("me/link", data={"token": link}).raise_for_status()
        laptop.http.post("me/sign-out", data={"device": key_of(lost.token)[:12]}).raise_for_status()
        with pytest.raises(ConnectionClosed):
            lost.until(lambda: False)
        assert evening.go(laptop).hand == lost.hand

        spammer.ask("say", text="Buy gold")
        club.do("remove-member", member=evening.ids[spammer.name], ban="true", messages="true")
        assert "Buy gold" not in str(bodies(pair[0].database, spammer.code))

        playing = [
            [laptop if each is lost else each for each in table if each is not spammer] for table in tables
        ]
        at_once(*(partial(play_on, table) for table in playing))
        assert sorted(evening.standings(laptop)) == ["P0", "P1", "P2", "P4"]
        assert "It ended after 1 round." in words(evening.page(others[-1]))


def test_two_servers_draw_one_daily_deal_and_give_a_person_one_try_with_the_same_replies(scene, pair):
    token = new_token()
    laptop, phone = (scene.client(server, "Ann", token=token) for server in pair)
    friend = scene.client(pair[1], "Ben")
    at_once(*(partial(client.host, "daily") for client in (laptop, phone, friend)))
    assert laptop.code == phone.code != friend.code and laptop.hand == friend.hand
    for player in (laptop, friend):
        play_on([player])
    assert laptop.events("reveal") == friend.events("reveal")
    assert "Your streak: 1 day" in phone.http.get("daily").text
