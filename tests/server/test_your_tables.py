"""The first page's list of tables, and what a home screen needs."""

import re
from urllib.parse import urljoin

from sqlalchemy import event
from support.deals import position
from support.server import Server

from bullheads.storage import seats
from bullheads.storage.database import open_database
from bullheads.tables.state.pace import DAY, HOUR


def listed(client):
    """Each table's code and status: those that show, and those that are folded away."""
    shown, _, folded = client.http.get("").text.partition("Earlier tables")
    return [re.findall(r'id="table-(\w+)".*?<strong>(.*?)</strong>', part, re.S) for part in (shown, folded)]


def against_a_bot(client, **settings):
    client.host().ask("configure", **settings)
    client.ask("add_bot")
    client.ask("start")
    return client.code


def test_tables_that_wait_for_you_come_first_and_the_most_urgent_of_them(venue):
    red, blue = venue.game(2, clock=DAY)
    red.move(red.hand[0])
    moved, soon, later = red.code, against_a_bot(red, clock=HOUR), against_a_bot(red, clock=3 * DAY)
    live, paused = against_a_bot(red, clock=0), against_a_bot(red, clock=DAY)
    red.ask("pause", on=True)
    lobby = red.host().code
    shown, folded = listed(red)
    assert ([code for code, _ in shown], folded) == ([live, soon, later, lobby, paused, moved], [])
    assert shown[2][1] == "Your move. Time left: 2 days 23 hours"
    assert [status for _, status in shown[3:]] == ["Lobby", "Paused", "Waiting for others"]
    assert listed(blue)[0][0][1].startswith("Your move. Time left: 23 hours")
    blue.ask("remove", person=blue.id)
    assert listed(blue) == [[], []]


def test_a_live_game_that_was_left_hours_ago_comes_after_those_with_a_deadline(venue):
    (red,) = venue.rigged(position([20, 40, 60, 80], [[21], [41]]), bots=[1], seconds_ago=3 * HOUR)
    left, slow = red.code, against_a_bot(red, clock=DAY)
    assert [(code, status[:9]) for code, status in listed(red)[0]] == [
        (slow, "Your move"),
        (left, "Your move"),
    ]


def test_an_abandoned_table_is_folded_away_until_it_changes(venue):
    cards = position([20, 40, 60, 80], [[21], [41]], deals=1)
    (red,) = venue.rigged(cards, bots=[1], seconds_ago=15 * DAY)
    assert listed(red) == [[], [(red.code, "Not finished")]]
    red.ask("stand_in", person=red.id, on=True)
    assert listed(red) == [[(red.code, "Not finished")], []]


def test_the_list_costs_the_same_after_thousands_of_games(tmp_path):
    engine, steps, costs = open_database(f"sqlite:///{tmp_path}/games.db"), [], []
    engine.dispose()
    event.listen(
        engine, "connect", lambda sqlite, _: sqlite.set_progress_handler(lambda: steps.append(1), 10)
    )
    with engine.begin() as connection:
        for codes in (range(100), range(100, 3000)):
            connection.exec_driver_sql("INSERT INTO tables (code) VALUES (?)", [(n,) for n in codes])
            rows = [(n, n) for n in codes]
            connection.exec_driver_sql("INSERT INTO seats VALUES (?, 'red', 'finished', ?)", rows)
            steps.clear()
            assert seats.tables_of(connection, "red")[0].code == str(codes[-1])
            costs.append(len(steps))
    engine.dispose()
    assert 0 < costs[1] < 1.5 * costs[0]


def test_the_manifest_and_its_icons_are_found_under_a_sub_path(visit, tmp_path):
    with Server(tmp_path / "games.db", public_url="https://example.org/cards/") as server:
        http = visit(server).client().http
        page = http.get("cards/how-to-play")
        address, touch = (
            urljoin(str(page.url), re.search(f'rel="{rel}" href="(.*?)"', page.text)[1])
            for rel in ("manifest", "apple-touch-icon")
        )
        manifest = http.get(address).json()
        assert {urljoin(address, manifest[field]) for field in ("start_url", "scope")} == {
            f"{server.url}cards/"
        }
        icons = {urljoin(address, icon["src"]): icon["sizes"] for icon in manifest["icons"]}
        for icon, size in {**icons, touch: "180x180"}.items():
            png = http.get(icon).content
            assert f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}" == size
        assert http.get("cards/service-worker.js").headers["content-type"].startswith("text/javascript")
