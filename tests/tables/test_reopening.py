"""A table that has left memory comes back the same, for the cost of its game in play, unless it expired."""

from dataclasses import asdict, fields, replace
from random import Random

import pytest
from support.clubs import log_game, random_game
from support.rigging import rig
from support.stored import connected, history

from bullheads import to_record
from bullheads.storage import games
from bullheads.tables.errors import NoSuchTable
from bullheads.tables.state import log
from bullheads.tables.state.hosting import FollowLink, IssueLink, Lock
from bullheads.tables.state.lobby import AddBot, BackToLobby, Configure, Join, Remove, Start
from bullheads.tables.state.play import StandIn
from bullheads.tables.state.talk import Say

DAY = 24 * 3600


def comparable(table):
    state = {field.name: getattr(table, field.name) for field in fields(table)}
    state["talk"] = [asdict(replace(line, text=str(line.text))) for line in table.talk]
    # A record also tells a stand-in's move from a player's.
    return state | {"record": table.game and to_record(table.game)}


async def entries_applied(stage, code, monkeypatch):
    applied, apply = [], log.apply
    with monkeypatch.context() as patch:
        patch.setattr(log, "apply", lambda *arguments: applied.append(1) or apply(*arguments))
        await stage.new_hall().find(code)
    return len(applied)


async def test_neither_earlier_games_nor_chat_are_replayed(stage, monkeypatch):
    record = to_record(random_game(4, deals=1))
    code = rig(stage.database, record).code
    for _ in range(12):
        log_game(stage.database, code, record)
    room = await stage.hall.find(code)
    for _ in range(300):
        await room.submit(Say("Moo"), room.table.sitting(0).key)
    assert room.table.length > 800
    assert await entries_applied(stage, code, monkeypatch) <= 100 + 1 + len(record["deals"][0]["moves"])
    await room.submit(Start(), room.table.sitting(0).key)
    assert await entries_applied(stage, code, monkeypatch) == 1  # the new deal


@pytest.mark.parametrize(
    ("variant", "options"),
    [
        ("jokers", {"deals": 2}),
        ("take-a-number", {"deals": 2}),
        ("classic", {"draft": True, "pass_hands": True, "hand_size": 3}),
        ("classic", {"even_odd": True, "deals": 1}),
        ("eleven", {"deals": 2}),
        pytest.param("hornochsen", {}, marks=pytest.mark.slow),
        pytest.param("tanz", {}, marks=pytest.mark.slow),
    ],
)
async def test_a_snapshot_at_any_moment_gives_the_table_that_the_log_does(
    stage, monkeypatch, variant, options
):
    monkeypatch.setattr("bullheads.tables.runtime.snapshots.EVERY", 1)
    monkeypatch.setattr(log, "SystemRandom", lambda: rng)
    rng, setup = Random(1), [Join("Red"), Configure(variant, options), AddBot()]
    room = stage.room = await stage.hall.find((await stage.hall.open("red", setup)).code)
    stage.watch("red")

    async def check():
        await stage.settle()
        reopened = await stage.new_hall().find(room.table.code)
        assert comparable(reopened.table) == comparable(room.table)

    for command, key in (
        (Join("Blue"), "blue"),
        (Say("Moo"), "blue"),
        (Start(), "red"),
        (Join("Green"), "green"),
        (Lock(True), "red"),
    ):
        await room.submit(command, key)
        await check()
    blue = room.table.person_with("blue")
    await room.submit(IssueLink(blue.id, "token"), "blue")
    await room.submit(FollowLink("token"), "phone")
    await room.submit(StandIn(blue.id, on=True), "phone")
    while room.table.playing:
        if 0 in room.table.game.waiting_for:
            move = rng.choice(room.table.game.legal_moves(0))
            await stage.move(0, move.value, move.kind, on=move.on)
        await check()
    assert any(move.get("stand_in") for move in to_record(room.table.game)["deals"][0]["moves"])
    for command in (Remove(blue.id), BackToLobby()):
        await room.submit(command, "red")
        await check()
    assert comparable(history(stage.database, room.table.code)[-1][2]) == comparable(room.table)


async def test_a_snapshot_from_other_code_is_replaced(stage, monkeypatch):
    code = rig(stage.database, to_record(random_game(4, deals=4))).code
    room = await stage.hall.find(code)
    for _ in range(150):
        await room.submit(Say("Moo"), room.table.sitting(0).key)
    whole = len(history(stage.database, code))
    with connected(stage.database) as connection:
        connection.exec_driver_sql("""UPDATE tables SET snapshot = '{"version": "other"}'""")
    assert await entries_applied(stage, code, monkeypatch) == whole
    assert await entries_applied(stage, code, monkeypatch) < whole - 100


async def test_a_short_game_in_play_from_before_snapshots_keeps_its_finished_deals(stage):
    record = to_record(random_game(2, deals=3))
    record["deals"][2]["moves"] = []
    code = rig(stage.database, record).code
    with connected(stage.database) as connection:
        connection.exec_driver_sql("UPDATE tables SET snapshot = NULL")
        connection.exec_driver_sql("DELETE FROM deals")
    assert (await stage.hall.find(code)).table.length < 100
    with connected(stage.database) as connection:
        assert games.read_deals(connection, code, 1, 1, 3) == record["deals"][:2]


async def test_a_table_that_nobody_played_at_expires(stage):
    async def swept():
        """The codes that a new server still finds."""
        hall, found = stage.new_hall(), []
        await hall.tidy()
        for code in (unused, talked_at, played_at):
            try:
                found.append((await hall.find(code)).table.code)
            except NoSuchTable:
                assert history(stage.database, code) == []
        return found

    game = [Join("Red"), AddBot(), Start()]
    unused, talked_at, played_at = [(await stage.hall.open("red", game)).code for _ in range(3)]
    stage.room = await stage.hall.find(played_at)
    await stage.move(0, stage.table.game.choices(0)[0])
    await stage.settle()
    stage.clock.time += 29 * DAY
    assert await swept() == [unused, talked_at, played_at]
    await (await stage.hall.find(talked_at)).submit(Say("Moo"), "red")
    stage.clock.time += 2 * DAY
    assert await swept() == [talked_at, played_at]
    stage.clock.time += 1000 * DAY
    assert await swept() == [played_at]
    with connected(stage.database) as connection:
        assert connection.exec_driver_sql("SELECT DISTINCT table_code FROM entries").all() == [(played_at,)]
