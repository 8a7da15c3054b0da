"""Clocks, absences and idle tables, to the second, on a clock that moves only when told."""

import asyncio
from random import Random

import pytest
from support.deals import position
from support.situations import drafting

from bullheads import Game, Revealed, to_record
from bullheads.tables.errors import OverLimit
from bullheads.tables.runtime.hall import IDLE_SECONDS
from bullheads.tables.state import pace
from bullheads.tables.state.lobby import Configure, Join
from bullheads.tables.state.play import Pause, StandIn
from bullheads.tables.state.table import TALK_KEPT
from bullheads.tables.state.talk import Say

TWO = position((12, 37, 43, 58), [[44, 45], [60, 61]])
CLOCK, MOMENT = 30, 0.01


def animation(*news):
    return sum(event.seconds for one in news for event in one.events)


async def after_a_turn(stage, **options):
    """Both players' screens and the length of the animation, just as the first turn is revealed."""
    red, blue = await stage.set(TWO, **options)
    await stage.move(0, 44)
    await stage.move(1, 60)
    return red, blue, animation(red.news[-1])


async def test_the_clock_starts_after_the_animation_and_sends_a_stand_in(stage):
    red, _, shown = await after_a_turn(stage, clock=CLOCK)
    assert shown > 1
    assert red.news[-1].clock == pytest.approx((shown, shown + CLOCK))
    await stage.move(0, 45)
    await stage.wait(shown + CLOCK - MOMENT)
    assert stage.stand_ins == []
    await stage.wait(2 * MOMENT)
    assert (stage.stand_ins, stage.table.game.turn) == (["Blue"], 3)


def before_a_last_card():
    """A game, and a move by seat 0 that leaves it one card while seat 1 holds more."""
    rng = Random(1)
    while True:
        game = Game.new("take-a-number", 2).deal(rng)
        while game.decision:
            before, move = game, rng.choice(game.legal_moves(game.waiting_for[-1]))
            game = before.play(move)
            own, other = game.view().hand_sizes
            if (move.seat, move.kind, game.decision) == (0, "play", "play") and own == 1 < other:
                return before, move


async def test_the_clock_waits_for_both_turns_when_a_last_card_plays_itself(stage):
    game, move = before_a_last_card()
    (red,) = await stage.set(to_record(game), bots=[1], clock=CLOCK)
    await stage.move(0, move.value)
    await stage.settle()
    assert sum(isinstance(event, Revealed) for news in red.news for event in news.events) == 2
    assert red.news[-1].clock[0] == pytest.approx(animation(*red.news))


async def test_a_stand_in_leaves_a_moment_to_take_the_seat_back(stage):
    _, blue, shown = await after_a_turn(stage)
    await stage.room.submit(StandIn(stage.table.seats[1], True), blue.key)
    await stage.wait(shown + pace.STAND_IN - MOMENT)
    assert stage.table.game.waiting_for == (0, 1)
    await stage.wait(2 * MOMENT)
    assert stage.table.game.waiting_for == (0,)


async def test_a_pause_stops_the_clock_and_resuming_restarts_it(stage):
    red, _, _ = await after_a_turn(stage, clock=CLOCK)
    await stage.room.submit(Pause(True), red.key)
    await stage.wait(3600)
    await stage.room.submit(Pause(False), red.key)
    await stage.wait(CLOCK - MOMENT)
    assert stage.stand_ins == []
    await stage.wait(2 * MOMENT)
    assert stage.stand_ins == ["Red", "Blue"]


async def test_settings_that_change_nothing_do_not_restart_the_clock(stage):
    red, _, shown = await after_a_turn(stage, clock=CLOCK)
    await stage.wait(shown + CLOCK - MOMENT)
    await stage.room.submit(Configure(clock=CLOCK), red.key)
    await stage.wait(2 * MOMENT)
    assert stage.stand_ins == ["Red", "Blue"]


async def test_without_a_clock_those_who_are_here_may_think_for_ever(stage):
    await after_a_turn(stage)
    await stage.wait(86_400)
    assert (stage.stand_ins, stage.table.game.waiting_for) == ([], (0, 1))


async def test_the_host_leaves(stage):
    red, blue = await stage.set(TWO)
    host = stage.table.host
    stage.room.leave(red)
    await stage.wait(pace.AWAY - MOMENT)
    red = stage.watch(red.key)
    await stage.wait(pace.AWAY)
    stage.room.leave(red)
    await stage.wait(pace.AWAY - MOMENT)
    assert (stage.table.host, stage.stand_ins) == (host, [])
    await stage.wait(2 * MOMENT)
    assert (stage.table.people[stage.table.host].key, stage.stand_ins) == (blue.key, ["Red"])


async def test_a_second_tab_that_closes_is_no_absence(stage):
    red, _ = await stage.set(TWO)
    stage.room.leave(stage.watch(red.key))
    await stage.wait(10 * pace.AWAY)
    assert (stage.table.host, stage.stand_ins) == (stage.table.seats[0], [])


async def test_a_deserted_table_waits_and_gives_time_when_it_wakes(stage):
    red, blue, _ = await after_a_turn(stage, clock=CLOCK)
    length = stage.table.length
    stage.watch()  # a TV is nobody
    stage.room.leave(red)
    stage.room.leave(blue)
    await stage.wait(86_400)
    stage.watch(blue.key)
    await stage.wait(pace.GRACE - MOMENT)
    assert stage.table.length == length
    await stage.wait(2 * MOMENT)
    assert (stage.stand_ins, stage.table.host) == (["Red", "Blue"], stage.table.seats[0])


async def test_idle_tables_leave_memory_and_come_back(stage, monkeypatch):
    red, blue, _ = await after_a_turn(stage)
    idle, start = stage.room, stage.clock.now()
    idle.leave(red)
    idle.leave(blue)
    await stage.set(TWO)

    def skip_to(moment):
        stage.clock.time = moment
        return 0

    with monkeypatch.context() as patch:
        patch.setattr(stage.clock, "until", skip_to)
        sweeping = asyncio.create_task(stage.hall.sweep())
        while len(stage.hall.rooms) == 2:  # noqa: ASYNC110 (each round is one sweep)
            await asyncio.sleep(0)
        sweeping.cancel()
    assert IDLE_SECONDS <= stage.clock.now() - start <= 2 * IDLE_SECONDS
    assert list(stage.hall.rooms.values()) == [stage.room]
    assert (await stage.hall.find(idle.table.code)).table.game == idle.table.game


async def test_the_limit_on_open_tables_counts_only_those_in_use(stage):
    stage.hall = stage.new_hall(max_open=2)
    await stage.set(TWO)
    screens = await stage.set(TWO)
    with pytest.raises(OverLimit, match="2 tables open"):
        await stage.hall.open("key", [Join("Ada")])
    for screen in screens:
        stage.room.leave(screen)
    table = await stage.hall.open("key", [Join("Ada")])
    assert (await stage.hall.find(table.code)).table.humans[0].name == "Ada"


async def test_a_room_that_is_let_go_while_it_is_being_found_is_opened_again(stage, monkeypatch):
    code = (await stage.hall.open("key", [Join("Ada")])).code
    old = await stage.hall.find(code)

    async def let_go():
        stage.hall.close()

    monkeypatch.setattr(old, "catch_up", let_go)
    assert await stage.hall.find(code) is stage.hall.rooms[code] is not old


async def test_only_the_latest_talk_is_kept(stage):
    red, _ = await stage.set(TWO)
    for number in range(TALK_KEPT + 2):
        await stage.room.submit(Say(str(number)), red.key)
    assert [line.text for line in stage.table.talk] == [str(n) for n in range(2, TALK_KEPT + 2)]


async def test_each_pick_of_a_draft_has_its_own_clock(stage):
    ann, _ = await stage.set(drafting(), clock=CLOCK)
    await stage.move(0, 12)
    await stage.wait(CLOCK - MOMENT)
    await stage.move(1, 13)
    shown = animation(ann.news[-1])
    await stage.wait(shown + CLOCK - MOMENT)
    assert stage.stand_ins == []
    await stage.wait(2 * MOMENT)
    assert (stage.stand_ins, stage.table.game.view().hand_sizes) == (["Ann"], (2, 1))


async def test_a_late_stand_in_does_not_draft_in_the_next_round(stage):
    await stage.set(drafting())
    ann = stage.table.sitting(0)
    stage.bots.shut()
    await stage.room.submit(StandIn(ann.id, True), ann.key)
    await stage.bots.reached.wait()
    await stage.move(0, 12)
    await stage.move(1, 13)
    await stage.room.submit(StandIn(ann.id, True), ann.key)
    late, _ = stage.room._running
    assert not late.owed.still(stage.table)
    stage.bots.open()
    await stage.settle()
    assert stage.table.game.view().hand_sizes == (2, 1)
