"""Requests that meet while the disk or a bot is slow."""

import asyncio

import pytest
from sqlalchemy import text
from support.deals import position

from bullheads.storage import logs
from bullheads.storage.errors import Conflict, StorageUnavailable
from bullheads.tables.errors import LateMove
from bullheads.tables.state.lobby import BackToLobby, Join, Start
from bullheads.tables.state.play import MakeMove, Pause, StandIn
from bullheads.text import Text

ROWS = (12, 37, 43, 58)
TWO, THREE = position(ROWS, [[17, 44], [60]]), position(ROWS, [[44], [60], []])


async def stored(stage):
    """The table as a server that starts now would find it."""
    return (await stage.new_hall().find(stage.table.code)).table


async def test_nobody_hears_of_a_move_before_it_is_committed(stage):
    red, blue = await stage.set(TWO)
    await stage.move(0, 44)
    heard = len(red.news), len(blue.news)
    stage.store.gate.shut()
    last = stage.move(1, 60)
    await stage.store.gate.reached.wait()
    newcomer = stage.watch()
    assert not last.done()
    assert (len(red.news), len(blue.news)) == heard
    assert newcomer.news[-1].table.game.turn == (await stored(stage)).game.turn == 1
    stage.store.gate.open()
    await last
    assert [screen.news[-1].table.game.turn for screen in (red, blue, newcomer)] == [2, 2, 2]
    assert (await stored(stage)).game == stage.table.game


async def test_a_move_that_cannot_be_stored_did_not_happen(stage):
    red, _ = await stage.set(TWO)
    before, heard = stage.table, len(red.news)
    stage.store.failure = StorageUnavailable(Text("The disk is away."))
    with pytest.raises(StorageUnavailable):
        await stage.move(0, 44)
    assert (stage.table, len(red.news)) == (before, heard)
    stage.store.failure = None
    await stage.move(0, 44)
    assert (await stored(stage)).game.view(0).pick == 44


async def test_a_clock_that_would_have_run_out_during_an_outage_starts_again(stage):
    await stage.set(TWO, clock=10)
    stage.store.failure = StorageUnavailable(Text("The disk is away."))
    with pytest.raises(StorageUnavailable):
        await stage.move(0, 44)
    stage.clock.time += 60
    stage.store.failure = None
    await stage.wait(0)
    await stage.wait(9)
    assert stage.stand_ins == []
    await stage.wait(1)
    assert stage.stand_ins == ["Red", "Blue"]


async def test_a_player_who_hangs_up_in_mid_commit_does_not_keep_the_news_from_the_others(stage):
    _, blue = await stage.set(TWO)
    stage.store.gate.shut()
    move = stage.move(0, 44)
    await stage.store.gate.reached.wait()
    move.cancel()
    stage.store.gate.open()
    await stage.move(1, 60)
    assert blue.news[-1].table.game.rows[2:] == ((43, 44), (58, 60))


async def test_one_pick_erases_another(stage):
    stage.bots.shut()
    await stage.set(THREE, bots=[2])
    await stage.bots.reached.wait()
    stage.store.gate.shut()
    picks = asyncio.gather(stage.move(0, 44), stage.move(1, 60))
    await stage.store.gate.reached.wait()
    stage.store.gate.open()
    await picks
    assert stage.table.game.waiting_for == (2,)
    stage.bots.open()
    await stage.settle()
    red, blue, bot = (await stored(stage)).last_turn.events[0].cards
    assert (red, blue, bot in THREE["deals"][0]["hands"][2]) == (44, 60, True)


async def test_an_eleventh_player(stage):
    stage.room = await stage.hall.find((await stage.hall.open("host", [Join("Host")])).code)
    for number in range(8):
        await stage.room.submit(Join("Guest"), f"guest {number}")
    stage.store.gate.shut()
    joins = asyncio.gather(*(stage.room.submit(Join("Ada"), key) for key in ("first", "second")))
    await stage.store.gate.reached.wait()
    stage.store.gate.open()
    await joins
    table = await stored(stage)
    assert [(person.name, table.seat_of(person)) for person in table.humans[9:]] == [
        ("Ada", 9),
        ("Ada 2", None),
    ]


async def test_a_change_of_mind_that_meets_the_reveal_is_late(stage):
    await stage.set(TWO)
    await stage.move(0, 44)
    last, change = stage.move(1, 60), stage.move(0, 17)
    await last
    with pytest.raises(LateMove):
        await change
    assert (stage.table.game.view(0).pick, stage.table.game.waiting_for) == (None, (0, 1))


async def test_a_slow_stand_in_does_not_move_for_a_player_who_is_back(stage):
    _, blue = await stage.set(TWO)
    person = stage.table.seats[1]
    stage.bots.shut()
    await stage.room.submit(StandIn(person, True), blue.key)
    await stage.bots.reached.wait()
    await stage.room.submit(StandIn(person, False), blue.key)
    stage.bots.open()
    await stage.settle()
    assert stage.table.game.waiting_for == (0, 1)


async def test_a_slow_bot_does_not_move_in_a_pause(stage):
    stage.bots.shut()
    red, _ = await stage.set(THREE, bots=[2])
    await stage.bots.reached.wait()
    await stage.room.submit(Pause(True), red.key)
    stage.bots.open()
    await stage.settle()
    assert stage.table.game.waiting_for == (0, 1, 2)
    await stage.room.submit(Pause(False), red.key)
    await stage.settle()
    assert stage.table.game.waiting_for == (0, 1)


async def test_a_slow_bot_does_not_move_in_the_next_game(stage, caplog):
    stage.bots.shut()
    red, _ = await stage.set(THREE, bots=[2])
    await stage.bots.reached.wait()
    await stage.room.submit(BackToLobby(), red.key)
    await stage.room.submit(Start(), red.key)
    started = stage.table.length
    stage.bots.open()
    await stage.settle()
    assert (stage.table.length, stage.table.game.waiting_for, caplog.text) == (started + 1, (0, 1), "")


async def test_two_who_ask_for_a_table_at_once_get_the_same_room(stage):
    code = (await stage.hall.open("host", [Join("Host")])).code
    first, second = await asyncio.gather(stage.hall.find(code), stage.hall.find(code))
    assert first is second


async def test_a_room_that_is_behind_the_log_catches_up_and_loses_nothing(stage):
    _, blue = await stage.set(TWO)
    elsewhere = await stage.new_hall().find(stage.table.code)
    await elsewhere.submit(MakeMove(1, 1, 1, 1, "play", counter=1, value=60), blue.key)
    await stage.move(0, 44)
    assert stage.table.last_turn.events[0].cards == (44, 60)


async def test_a_write_that_fails_does_not_spoil_those_that_share_its_commit(stage):
    def append(code):
        return stage.store.write(lambda connection: logs.append(connection, code, 0, 0.0, [{}]), code)

    results = await asyncio.gather(*map(append, "ABBC"), return_exceptions=True)
    assert [isinstance(result, Conflict) for result in results] == [False, False, True, False]
    codes = await stage.store.read(lambda c: c.scalars(text("SELECT table_code FROM entries")).all())
    assert sorted(codes) == ["A", "B", "C"]
