"""What `expert` makes of a daily deal, in the player's seat and against the same opponents."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import date
from functools import partial
from typing import TypeAlias

from bullheads.engine.dealing import Dealt
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.storage import daily
from bullheads.storage.daily import DailyDeal
from bullheads.storage.store import Store
from bullheads.tables.solo.daily import new_game
from bullheads.tables.solo.opponents import LEVEL, seed_for, seeded_reply
from bullheads.tables.solo.setting_up import PLAYER
from bullheads.text import BullheadsError

ThinkFully: TypeAlias = Callable[[str, View, int], Awaitable[Move]]  # as `BotRunner.think_fully`


class Yardstick:
    """Each day's is played once, in the background, and stored."""

    def __init__(self, store: Store, think: ThinkFully) -> None:
        self._store, self._think = store, think
        self._underway: dict[date, asyncio.Task[None]] = {}

    async def totals(self, deal: DailyDeal, patience: float = 0) -> list[int] | None:
        """None if it is still playing after that many seconds."""
        if deal.expert:
            return deal.expert
        if deal.day not in self._underway:
            self._underway[deal.day] = asyncio.create_task(self._store_totals(deal))
            self._underway[deal.day].add_done_callback(lambda _: self._underway.pop(deal.day))
        await asyncio.wait([self._underway[deal.day]], timeout=patience)
        stored = await self._store.read(partial(daily.deal_of, day=deal.day))
        return stored.expert if stored else None

    def close(self) -> None:
        for task in self._underway.values():
            task.cancel()

    async def _store_totals(self, deal: DailyDeal) -> None:
        try:
            totals = await expert_totals(deal, self._think)
            await self._store.write(partial(daily.set_expert, day=deal.day, totals=totals))
        except BullheadsError as error:  # the next look at a result tries again
            logging.getLogger(__name__).warning("`expert` could not play the daily deal: %s", error)


async def expert_totals(deal: DailyDeal, think: ThinkFully) -> tuple[int, ...]:
    """Like everyone, it is shown only its own seat's view."""
    game = new_game().deal(Dealt(**deal.cards))
    while not game.finished:
        view = game.view(game.waiting_for[0])
        if view.seat == PLAYER:
            game = game.play(await think("expert", view, seed_for(deal.seed, view)))
        else:
            game = game.play(await seeded_reply(deal.seed, LEVEL, view))
    return game.totals
