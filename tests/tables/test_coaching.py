"""The coach when its process cannot answer."""

import asyncio
from contextlib import closing
from random import Random

import pytest
from support.clubs import random_game
from support.rigging import rig

from bullheads import Game, to_record
from bullheads.storage.database import open_database
from bullheads.storage.store import Store
from bullheads.tables import coaching, reviewing, thinking
from bullheads.tables.errors import OverLimit, Refused, WarmingUp


async def test_pages_wait_in_a_short_queue_and_then_hear_why(monkeypatch):
    monkeypatch.setattr(thinking.Thinkers, "_ready", lambda *_, **__: False)
    monkeypatch.setattr(coaching, "WARM_UP_SECONDS", 0.3)
    view = Game.new().deal(Random(1)).view(0)
    with closing(thinking.Thinkers()) as thinkers:
        coach = coaching.Coaching(None, thinkers)
        asked = [*(coach.page_hints(view) for _ in range(5)), coach.table_hints(view)]
        answers = await asyncio.gather(*asked, return_exceptions=True)
    assert list(map(type, answers)) == [WarmingUp] * 4 + [OverLimit, WarmingUp]


async def test_a_failed_review_is_reported_for_a_while_and_then_tried_again(monkeypatch, tmp_path):
    def fail(self, job):
        raise Refused(None)

    database = f"sqlite:///{tmp_path}/games.db"
    code, store = rig(database, to_record(random_game(2, deals=1))).code, Store(open_database(database))
    monkeypatch.setattr(thinking.Thinkers, "when_free", fail)
    monkeypatch.setattr(reviewing, "FAILURE_SECONDS", 0.2)
    with closing(thinking.Thinkers()) as thinkers, closing(reviewing.Reviewer(store, thinkers)) as reviewer:
        first = await reviewer.review(code, 1)
        await first.task
        for _ in range(2):
            with pytest.raises(Refused, match="failed"):
                await reviewer.review(code, 1)
        await asyncio.sleep(0.3)
        assert await reviewer.review(code, 1) is not first
    await store.close()
