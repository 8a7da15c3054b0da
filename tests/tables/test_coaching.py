"""Taking turns at the coach, and reviews that fail."""

import asyncio
from contextlib import closing
from functools import partial

import pytest
from support.clubs import random_game
from support.rigging import rig

from bullheads import to_record
from bullheads.storage import games
from bullheads.tables.errors import OverLimit, Refused, WorkFailed
from bullheads.tables.runtime import reviewing, workers
from bullheads.tables.runtime.fair_share import Asker, FairShare

RED, BLUE, FAR = Asker("home", "red"), Asker("home", "blue"), Asker("away", "green")


async def served(share, askers):
    """Who is served in which order, when they all ask at once, and who is refused."""
    order = []

    async def ask(asker):
        async with share.turn(asker):
            await asyncio.sleep(0)
            order.append(asker)

    answers = await asyncio.gather(*map(ask, askers), return_exceptions=True)
    return order, [
        asker for asker, answer in zip(askers, answers, strict=True) if isinstance(answer, OverLimit)
    ]


async def test_whoever_asks_for_much_goes_behind_the_others():
    order, refused = await served(FairShare(1, 8, 20), [RED] * 10 + [BLUE, FAR])
    assert (order, refused) == ([RED, FAR, BLUE] + [RED] * 7, [RED] * 2)


async def test_new_cookies_win_a_network_no_more_turns():
    crowd = [Asker("home", str(number)) for number in range(22)]
    order, refused = await served(FairShare(1, 8, 20), [*crowd, FAR])
    assert (order.index(FAR), refused) == (1, crowd[20:])


async def test_a_failed_review_is_reported_for_a_while_and_then_tried_again(monkeypatch, stage):
    async def fail(*_):
        raise WorkFailed(None)

    code = rig(stage.database, to_record(random_game(2, deals=1))).code
    game = await stage.store.read(partial(games.at_table, code=code, number=1))
    monkeypatch.setattr(workers.Workers, "run", fail)
    later = []
    monkeypatch.setattr(
        asyncio.get_running_loop(), "call_later", lambda _, *call: later.append(partial(*call))
    )
    with closing(reviewing.Reviewer(stage.store)) as reviewer:
        first = await reviewer.underway(game, RED)
        await first.task
        for _ in range(2):
            with pytest.raises(Refused, match="failed"):
                await reviewer.underway(game, RED)
        later.pop()()
        assert await reviewer.underway(game, RED) is not first
