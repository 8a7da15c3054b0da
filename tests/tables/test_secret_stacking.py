"""A table at which each seat makes several secret moves at once, shown with Bullenparty."""

import asyncio
from dataclasses import replace

import pytest
from support.bullenparty import STACKING, after, until

from bullheads import IllegalMove, from_record, to_record
from bullheads.coach.tracker import whereabouts
from bullheads.tables.errors import LateMove
from bullheads.tables.state import log
from bullheads.tables.state.entries import Moved
from bullheads.tables.state.play import MakeMove, NextMove

CLOCK = 30


def stack(stage, first, second):
    return stage.move(0, first, then=[NextMove("stack", second, first)])


def stacks(stage):
    return stage.table.game.view().stacks


async def test_a_new_stacking_replaces_the_old_and_a_resend_does_not(stage):
    await stage.set(after(*STACKING))
    first = MakeMove(0, *stage.table.moment, "stack", 1, 7, then=[NextMove("stack", 10, 7)])
    await stage.room.submit(first, key := stage.table.sitting(0).key)
    await stack(stage, 12, 33)
    await stage.room.submit(first, key)
    with pytest.raises(IllegalMove):
        await stack(stage, 43, 41)
    await stage.move(1, 15)
    assert stacks(stage) == (((12, 33),), ((15,),))
    assert stage.table.game.view(0).hand == (7, 10, 20, 41, 43)


async def test_stackings_at_the_same_moment_both_stand_and_a_later_change_is_refused(stage):
    await stage.set(after(*STACKING))
    late = MakeMove(0, *stage.table.moment, "stack", 2, 20)
    await asyncio.gather(stage.move(1, 15), stack(stage, 7, 10))
    with pytest.raises(LateMove):
        await stage.room.submit(late, stage.table.sitting(0).key)
    assert stacks(stage) == (((7, 10),), ((15,),))


async def test_a_stand_in_finishes_a_stacking_that_was_begun(stage):
    await stage.set(after(*STACKING), bots=[1], clock=CLOCK, seconds_ago=0)
    await stage.move(0, 7)
    await stage.wait(stage.table.ready_at + CLOCK + 0.01 - stage.clock.now())
    made = [move for move in to_record(stage.table.game)["deals"][0]["moves"] if "stack" in move]
    assert made[:2] == [
        {"seat": 0, "stack": 7, "on": None},
        {"seat": 0, "stack": 10, "on": 7, "stand_in": True},
    ]


async def test_a_begun_stacking_outlasts_a_snapshot(stage, monkeypatch):
    monkeypatch.setattr("bullheads.tables.runtime.snapshots.EVERY", 1)
    await stage.set(after(*STACKING))
    await stack(stage, 12, 33)
    await stage.move(0, 7)
    reopened = (await stage.new_hall().find(stage.table.code)).table.game
    assert reopened == stage.table.game and reopened.view(0).stacks_of(0) == ((7,),)


async def test_bots_that_bid_on_by_themselves_do_not_start_the_clock_before_pages_have_caught_up(stage):
    await stage.set(after(), bots=[1], clock=CLOCK, seconds_ago=0)
    table, at = stage.table, stage.clock.now()
    made = [(0, "bid", 10), (1, "bid", 0), (0, "take", 12), (1, "bid", 0), (1, "bid", 5)]
    table = replace(table, game=from_record(after()))
    entries = [Moved(seat, kind, value, "bot" if seat else "player") for seat, kind, value in made]
    shown = 0
    for entry in entries:
        steps = log.advance(table, [entry], at)
        table, shown = steps[-1].table, shown + sum(event.seconds for step in steps for event in step.events)
    assert table.game.decision == "stack"
    assert table.ready_at == pytest.approx(at + shown)


def test_the_tracker_knows_that_reshuffled_discards_can_be_drawn():
    view = from_record(until(lambda view: view.reshuffled, 4)).view(0)
    assert {whereabouts(view)[card] for card in view.reshuffled} == {"draw"}
