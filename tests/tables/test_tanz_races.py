"""Tanz der Hornochsen at a table, where some buy while others pick."""

import asyncio

import pytest
from support.tanz import DOUBLE_TURN, KEEPING, after, table, until

from bullheads import IllegalMove
from bullheads.tables.state import log
from bullheads.tables.state.entries import Moved
from bullheads.tables.state.play import MakeMove, NextMove, StandIn
from bullheads.tables.state.table import Person, Table


def short_pile(view):
    return view.draw_size == 2 == view.may_buy and view.waiting_for[:2] == (0, 1) and view.hand_sizes[1] < 8


def pair(stage, seat, first, second):
    return stage.move(seat, first, then=[NextMove("play", second)])


async def test_two_people_buy_the_last_tiles_at_once(stage):
    await stage.set(until(short_pile, 8))
    before = stage.table.game.view()
    stage.store.gate.shut()
    both = asyncio.gather(stage.move(0, 2, "buy"), stage.move(1, 2, "buy"), return_exceptions=True)
    await stage.store.gate.reached.wait()
    stage.store.gate.open()
    served, refused = await both
    assert (served, str(refused)) == (None, "The draw pile holds 0 tiles, so P2 cannot buy 2.")
    assert stage.table.game.view().scores == (before.scores[0] + 2, *before.scores[1:])


async def test_a_bot_whose_buy_is_ruled_out_while_it_thinks_thinks_again(stage):
    def bot_would_buy(view):
        return short_pile(view) and not view.this_turn.order

    record, wanted = until(bot_would_buy, 8), []
    think = stage.hall._think

    async def greedy(level, view):
        move = await think(level, view)
        wanted.append(view.legal_moves[-1] if view.may_buy else move)
        return wanted[-1]

    stage.hall._think = greedy
    stage.bots.shut()
    await stage.set(record, bots=[1])
    await stage.bots.reached.wait()
    await stage.move(0, 2, "buy")
    stage.bots.open()
    await stage.settle()
    assert [move.kind for move in wanted[:2]] == ["buy", "play"]
    assert 1 not in stage.table.game.waiting_for and stage.table.game.view().this_turn.bought[:2] == (2, 0)


async def test_a_pick_is_not_late_because_another_bought_and_a_resent_buy_is_made_once(stage):
    ann, ben = await stage.set(after())
    moment = stage.table.moment
    for _ in range(2):
        await stage.room.submit(MakeMove(1, *moment, "buy", 1, 2), ben.key)
    await stage.room.submit(MakeMove(0, *moment, "play", 1, 11), ann.key)
    assert (stage.table.game.view(0).pick, stage.table.game.view().hand_sizes) == (11, (6, 8))


async def test_a_new_pair_replaces_the_old_and_a_resend_does_not_bring_that_back(stage):
    ann, _ = await stage.set(after(*DOUBLE_TURN))
    first = MakeMove(0, *stage.table.moment, "play", 1, 11, then=[NextMove("play", 15)])
    await stage.room.submit(first, ann.key)
    await pair(stage, 0, 33, 11)
    await stage.room.submit(first, ann.key)
    with pytest.raises(IllegalMove, match="does not hold tile 90"):
        await pair(stage, 0, 52, 90)
    await pair(stage, 1, 31, 51)
    assert stage.table.game.view(0).hand == (15, 52, 72)


@pytest.mark.parametrize("snapshot_every", [1, 1000])
async def test_a_withdrawn_pick_still_ends_buying_after_reopening(stage, monkeypatch, snapshot_every):
    monkeypatch.setattr("bullheads.tables.runtime.snapshots.EVERY", snapshot_every)
    await stage.set(after(*DOUBLE_TURN))
    await pair(stage, 0, 11, 15)
    await stage.move(1, 3, "buy")
    await stage.move(0, 33)
    before, stage.room = stage.table, await stage.new_hall().find(stage.table.code)
    assert (stage.table.game, stage.table.last_turn) == (before.game, before.last_turn)
    with pytest.raises(IllegalMove, match="has picked in this turn, so cannot buy"):
        await stage.move(0, 1, "buy")


@pytest.mark.parametrize(("moves", "begun"), [(DOUBLE_TURN, 33), (KEEPING, 11)], ids=["pair", "keeping"])
async def test_a_stand_in_finishes_what_was_begun(stage, moves, begun):
    ann, _ = await stage.set(after(*moves))
    kind = stage.table.game.decision
    await stage.move(0, begun)
    await stage.room.submit(StandIn(stage.table.sitting(0).id, on=True), ann.key)
    await stage.wait(20)
    own, finished = stage.table.game.history[-1].moves[len(moves) :][:2]
    assert (own.value, own.stand_in) == (begun, False)
    assert (finished.seat, finished.kind, finished.stand_in) == (0, kind, True)


def test_a_second_row_to_keep_from_has_a_clock_of_its_own():
    game = table({1: [10, 11, 12], 7: [30, 31, 32], 5: [50], 6: [70]}, [[13, 33, 95], [51, 71, 96]])
    people = {id: Person(id, name, key=name) for id, name in enumerate(game.players)}
    picks = [Moved(seat, "play", tile, "player") for seat, tile in ((0, 13), (0, 33), (1, 51), (1, 71))]
    first = log.advance(Table("BCDFGH", people=people, seats=(0, 1), game=game), picks, 0)[-1].table
    keeps = [Moved(0, "keep", tile, "player") for tile in (10, 11)]
    second = log.advance(first, keeps, 100)[-1].table
    assert second.game.view().this_turn.cleared == (30, 31, 32)
    assert second.ready_at > 100
