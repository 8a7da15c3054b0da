"""Tables that give hours or days for a move, and live ones without stand-ins."""

from random import Random

import pytest
from support.deals import position

from bullheads import Game, to_record
from bullheads.engine.variants import VARIANTS
from bullheads.storage.errors import StorageUnavailable
from bullheads.tables.errors import Refused
from bullheads.tables.runtime.deadlines import pass_deadlines
from bullheads.tables.state.lobby import Configure, Remove, Start
from bullheads.tables.state.pace import AWAY, DAY, HOUR, in_words
from bullheads.tables.state.play import Pause, StandIn
from bullheads.text import Text

ROWS = [20, 40, 60, 80]
LATE = DAY + HOUR


async def slow(stage, record=None, **options):
    record = record or position(ROWS, [[21, 22], [41, 42]])
    return await stage.set(record, **{"clock": DAY, "seconds_ago": 0, **options})


async def unattended(stage, seconds):
    """Start a server that much later, with nobody connected. Returns the table as that leaves it."""
    code = stage.table.code
    stage.hall.close()
    stage.clock.time += seconds
    stage.hall = stage.new_hall()
    await pass_deadlines(stage.hall)
    assert not stage.hall.rooms
    stage.room = await stage.hall.find(code)
    return stage.table


def notices(table):
    return [str(line.text) for line in table.talk]


async def test_being_away_brings_no_stand_in_and_no_new_host(stage):
    red, blue = await slow(stage)
    stage.room.leave(red)
    await stage.move(1, 41)
    await stage.wait(DAY - HOUR)
    assert (stage.table.game.waiting_for, notices(stage.table)) == ((0,), [])
    assert blue.news[-1].clock[1] == pytest.approx(DAY, abs=60)


async def test_a_deadline_passes_with_nobody_connected_and_costs_one_turn(stage):
    await slow(stage)
    await stage.move(1, 41)
    assert (await unattended(stage, DAY - HOUR)).game.turn == 1
    table = await unattended(stage, 5 * DAY)
    assert (table.game.turn, table.game.waiting_for, stage.stand_ins) == (2, (0, 1), [])
    assert notices(table) == ["Red ran out of time, so a bot plays this one turn."]
    assert [move.stand_in for move in table.game.history[0].moves[:2]] == [True, False]
    assert (await unattended(stage, DAY - HOUR)).length == table.length
    assert (await unattended(stage, 2 * HOUR)).game.turn == 3


async def test_the_bot_also_takes_the_row_for_its_card(stage):
    await slow(stage, position([101, 102, 103, 104], [range(1, 11), range(11, 21)]))
    await stage.move(1, 20)
    table = await unattended(stage, LATE)
    assert (table.game.turn, len(notices(table))) == (2, 1)


@pytest.mark.parametrize(
    ("variant", "options"), [*((name, {}) for name in VARIANTS), ("classic", {"draft": True})]
)
async def test_in_every_game_a_deadline_moves_on_by_one_turn(stage, variant, options):
    await slow(stage, to_record(Game.new(variant, ["Red", "Blue", "Green"], **options).deal(Random(1))))
    for _ in range(4):
        before = stage.table
        table = await unattended(stage, LATE)
        late = notices(table)[len(before.talk) :]
        assert len(set(late)) == len(late) == len(before.awaited)
        assert len(table.awaited) == len(table.game.waiting_for) > 0
        assert table.game.turn - before.game.turn in (0, 1)
        assert table.game.history != before.game.history


async def test_a_pause_stops_the_deadline_and_resuming_gives_the_full_time(stage):
    red, _ = await slow(stage)
    await stage.room.submit(Pause(True), red.key)
    assert (await unattended(stage, 9 * DAY)).game.turn == 1
    await stage.room.submit(Pause(False), red.key)
    assert (await unattended(stage, DAY - HOUR)).game.turn == 1
    assert (await unattended(stage, 2 * HOUR)).game.turn == 2


async def test_a_bot_that_a_restart_interrupted_moves_at_the_start(stage):
    stage.bots.shut()
    await slow(stage, bots=[1])
    stage.hall.close()
    stage.bots.open()
    assert (await unattended(stage, 5)).game.waiting_for == (0,)


async def test_a_stand_in_that_was_asked_for_moves_with_nobody_connected(stage):
    red, blue = await slow(stage)
    await stage.move(0, 21)
    stage.bots.shut()
    await stage.room.submit(StandIn(stage.table.seats[1], True), blue.key)
    stage.hall.close()
    stage.bots.open()
    table = await unattended(stage, 5)
    assert (table.game.turn, [person.key for person in table.awaited]) == (2, [red.key])


async def test_a_game_that_everyone_has_left_is_not_played_on(stage):
    stage.bots.shut()
    for seat, screen in enumerate(await slow(stage)):
        await stage.room.submit(Remove(stage.table.seats[seat]), screen.key)
    stage.hall.close()
    stage.bots.open()
    assert (await unattended(stage, LATE)).game.waiting_for == (0, 1)


async def test_a_failed_write_does_not_move_the_deadline(stage):
    await slow(stage)
    await stage.wait(DAY - HOUR)
    stage.store.failure = StorageUnavailable(Text("The disk is full."))
    with pytest.raises(StorageUnavailable):
        await stage.move(0, 21)
    stage.store.failure = None
    await stage.wait(0)
    await stage.wait(2 * HOUR)
    assert stage.table.game.turn == 2


async def test_only_tables_that_are_due_are_opened_and_a_few_at_a_time(stage, monkeypatch):
    codes = []
    for clock in [HOUR, DAY] * 25:
        await slow(stage, clock=clock)
        codes.append(stage.table.code)
    stage.hall.close()
    stage.clock.time += 2 * HOUR
    hall, asked = stage.new_hall(max_open=10), set()
    find = hall.find
    monkeypatch.setattr(hall, "find", lambda code: asked.add(code) or find(code))
    await pass_deadlines(hall)
    assert (asked, hall.rooms) == (set(codes[::2]), {})
    assert [(await hall.find(code)).table.game.turn for code in codes] == [2, 1] * 25


async def test_a_host_is_replaced_only_after_two_weeks_of_standstill(stage):
    red, blue = await slow(stage)
    await stage.room.submit(Pause(True), blue.key)
    stage.room.leave(red)
    await stage.wait(13 * DAY)
    assert stage.table.host == stage.table.seats[0]
    await stage.wait(2 * DAY)
    assert stage.table.host == stage.table.seats[1]


async def test_making_a_game_slow_gives_an_absent_player_their_seat_back(stage):
    red, blue = await slow(stage, clock=0)
    stage.room.leave(blue)
    await stage.wait(2 * AWAY)
    assert stage.stand_ins == ["Blue"]
    await stage.room.submit(Configure(clock=DAY), red.key)
    assert stage.stand_ins == []


@pytest.mark.parametrize("clock", [601, HOUR - 1, 14 * DAY + 1])
async def test_a_clock_between_or_beyond_the_two_kinds_is_refused(stage, clock):
    red, _ = await slow(stage)
    with pytest.raises(Refused, match="or 1 hour to 14 days"):
        await stage.room.submit(Configure(clock=clock), red.key)


async def test_without_stand_ins_a_live_table_waits_and_its_clock_costs_one_turn(stage):
    red, blue = await slow(stage, clock=0)
    await stage.room.submit(Configure(stand_ins=False), red.key)
    stage.room.leave(blue)
    await stage.move(0, 21)
    await stage.wait(10 * AWAY)
    assert stage.table.game.waiting_for == (1,)
    await stage.room.submit(Configure(clock=30), red.key)
    await stage.wait(31)
    assert (stage.table.game.turn, stage.table.game.waiting_for, stage.stand_ins) == (2, (0, 1), [])


async def test_a_slow_rematch_gives_an_absent_player_no_stand_in(stage):
    red, blue = await slow(stage, position(ROWS, [[21], [41]], deals=1))
    await stage.room.submit(StandIn(stage.table.seats[1], True), blue.key)
    while stage.table.playing:
        await unattended(stage, LATE)
    await stage.room.submit(Start(), red.key)
    assert (stage.table.games, stage.stand_ins) == (2, [])


def test_a_time_is_never_overstated():
    times = (DAY, DAY - 1, 3 * DAY - 1, HOUR, 119)
    words = ["1 day", "23 hours 59 minutes", "2 days 23 hours", "1 hour", "1 minute"]
    assert [str(in_words(time)) for time in times] == words
