"""Tables whose players are not all there."""

import asyncio
from random import Random

import pytest

from bullheads import Game, to_record
from bullheads.tables.errors import Refused
from bullheads.tables.runtime import hall
from bullheads.tables.state import pace
from bullheads.tables.state.hosting import HandOver
from bullheads.tables.state.lobby import Join, Remove, Start
from bullheads.tables.state.play import StandIn


def dealt(finished=False):
    game = Game.new("classic", ["Red", "Blue"], deals=1).deal(Random(1))
    while finished and not game.finished:
        game = game.play(game.legal_moves(game.waiting_for[0])[0])
    return to_record(game)


async def test_a_watcher_alone_does_not_make_the_game_play_itself(stage):
    for screen in await stage.set(dealt(), clock=10):
        stage.room.leave(screen)
    await stage.room.submit(Join("Green"), "green")
    stage.watch("green")
    await stage.wait(10 * pace.AWAY)
    assert (stage.stand_ins, stage.table.game.waiting_for) == ([], (0, 1))
    assert stage.table.people[stage.table.host].name == "Green"


async def test_a_rematch_does_not_wait_for_a_watcher_who_has_gone(stage):
    red, _ = await stage.set(dealt(finished=True))
    await stage.room.submit(Join("Green"), "green")
    await stage.room.submit(Start(), red.key)
    assert stage.stand_ins == ["Green"]


async def test_someone_absent_cannot_be_made_host(stage):
    red, blue = await stage.set(dealt())
    stage.room.leave(blue)
    with pytest.raises(Refused, match="Blue is not connected"):
        await stage.room.submit(HandOver(stage.table.seats[1]), red.key)


async def test_someone_who_left_a_game_comes_back_under_their_name(stage):
    _, blue = await stage.set(dealt())
    await stage.room.submit(Remove(stage.table.seats[1]), blue.key)
    await stage.room.submit(Join("Blue"), blue.key)
    assert [person.name for person in stage.table.watchers] == ["Blue"]


async def test_pages_that_return_together_share_one_replay_of_the_log(stage, monkeypatch):
    await stage.set(dealt())
    replays, replay, restarted = [], hall.reopen, stage.new_hall()
    monkeypatch.setattr(hall, "reopen", lambda *asked: replays.append(asked) or replay(*asked))
    rooms = await asyncio.gather(*(restarted.find(stage.table.code) for _ in range(10)))
    assert (len(set(rooms)), len(replays)) == (1, 1)


async def test_a_stand_in_moves_as_soon_as_the_others_have(stage):
    _, blue = await stage.set(dealt())
    await stage.move(0, stage.table.game.choices(0)[0])
    await stage.room.submit(StandIn(stage.table.seats[1], on=True), blue.key)
    for _ in range(5):  # the clock stands still, so no animation ever ends
        await stage.settle()
        assert stage.table.game.waiting_for in ((0,), (0, 1))
        await stage.move(0, stage.table.game.choices(0)[0])
    assert stage.table.game.turn > 2
