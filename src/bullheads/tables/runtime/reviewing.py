"""Reviewing a server's finished games in the background. Each review is stored, and so made once."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from sqlalchemy import Connection

from bullheads.games.coaching import review
from bullheads.processes import report
from bullheads.storage import games, played, results, reviews
from bullheads.storage.errors import Conflict
from bullheads.storage.games import FinishedGame
from bullheads.storage.store import Store
from bullheads.tables.clubs import standings
from bullheads.tables.errors import OverLimit, Refused
from bullheads.tables.runtime.fair_share import Asker
from bullheads.tables.runtime.finished import read_game
from bullheads.tables.runtime.workers import Job, Workers
from bullheads.text import BullheadsError, Text

PER_PERSON, PER_NETWORK = 5, 20  # reviews that may wait
FAILURE_SECONDS = 30.0  # for which a failed review is reported, and not begun again

# All backlogs count as one visitor, which leaves a worker free for someone who is waiting.
_BACKLOGS = Asker("backlogs", "")
_OWN_AT_ONCE = 10


@dataclass(slots=True)
class ReviewProgress:
    done: int = 0
    turns: int = 0
    failed: bool = False
    task: asyncio.Task[None] | None = None

    def advance(self, done: int, turns: int) -> None:
        self.done, self.turns = done, turns


class Reviewer:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._workers = Workers(store.engine.url, PER_PERSON, PER_NETWORK)
        self._underway: dict[str, ReviewProgress] = {}  # by the game's link
        self._backlogs: dict[str, asyncio.Task[None]] = {}  # by club or person
        self._backlogs_turn = asyncio.Lock()

    async def underway(self, game: FinishedGame, asker: Asker) -> ReviewProgress | None:
        """How far a game's review has come, or None once it is stored. The first call starts it."""
        if game.link not in self._underway:
            if await self._store.read(partial(reviews.exists, code=game.table_code, number=game.number)):
                return None
            self._start(game, asker)
        if self._underway[game.link].failed:
            raise Refused(Text("The review failed. Try again in a minute."))
        return self._underway[game.link]

    def catch_up(self, club: str) -> None:
        """Review a club's games one after another, in turn with other clubs."""
        self._begin_backlog(club, partial(results.unreviewed, club=club, most_deals=reviews.MOST_DEALS))

    def catch_up_with(self, person: str) -> None:
        """The same for someone's latest few that lack a review. Their page asks again while it is open."""
        self._begin_backlog(person, partial(played.unreviewed, key=person, count=_OWN_AT_ONCE))

    def close(self) -> None:
        for task in filter(
            None, (*self._backlogs.values(), *(each.task for each in self._underway.values()))
        ):
            task.cancel()
        self._workers.close()

    def _begin_backlog(self, owner: str, waiting: Job[list[tuple[str, int]]]) -> None:
        if owner not in self._backlogs:
            self._backlogs[owner] = asyncio.create_task(self._work_through(waiting))
            self._backlogs[owner].add_done_callback(lambda _: self._backlogs.pop(owner))

    async def _work_through(self, waiting: Job[list[tuple[str, int]]]) -> None:
        with suppress(BullheadsError):
            for code, number in await self._store.read(waiting):
                # A game is not begun before its turn, so that someone who asks for it meanwhile goes first.
                async with self._backlogs_turn:
                    with suppress(Refused):  # its page does without it, until that is next opened
                        await self._review_now(code, number)

    async def _review_now(self, code: str, number: int) -> None:
        game = await self._store.read(partial(games.at_table, code=code, number=number))
        if game and (underway := await self.underway(game, _BACKLOGS)) and underway.task:
            await underway.task

    def _start(self, game: FinishedGame, asker: Asker) -> None:
        if game.deals > reviews.MOST_DEALS:
            limit = reviews.MOST_DEALS
            raise Refused(
                Text("A server reviews at most %(limit)s deals. Use “bullheads review”.", limit=limit)
            )
        if game.link not in self._underway:  # or it was begun while the database was being asked
            self._workers.share.check(asker)
            self._underway[game.link] = ReviewProgress()
            self._underway[game.link].task = asyncio.create_task(self._make(game, asker))

    async def _make(self, game: FinishedGame, asker: Asker) -> None:
        underway = self._underway[game.link]
        try:
            made = await self._workers.run(asker, partial(_review, game=game), underway.advance)
            with suppress(Conflict):  # another server has stored it, or its club is gone
                await self._store.write(partial(_save, game=game, made=made), game.club or game.table_code)
        except OverLimit:  # several came at once, and the next look at this one says so
            del self._underway[game.link]
        except Exception as error:
            underway.failed = True
            asyncio.get_running_loop().call_later(FAILURE_SECONDS, self._underway.pop, game.link)
            if not isinstance(error, BullheadsError):
                logging.getLogger(__name__).exception("A review failed.")
        else:
            del self._underway[game.link]


def _review(connection: Connection, game: FinishedGame) -> dict[str, Any]:
    return review(read_game(connection, game.stored), report).as_data()


def _save(connection: Connection, game: FinishedGame, made: dict[str, Any]) -> None:
    reviews.save(connection, game.table_code, game.number, made)
    sign = 1 if made["most_wins"] else -1  # in what is stored, more is better
    own = ((seat, player["per_deal"]) for seat, player in enumerate(made["players"]))
    figures = {seat: (sign * each["luck"], sign * each["decisions"]) for seat, each in own if each}
    mistakes = [len(player["mistakes"]) for player in made["players"]]
    decisions = {seat: figure for seat, (_, figure) in figures.items()}
    played.add_review(connection, game.table_code, game.number, decisions, mistakes)
    if game.club:
        standings.add_review(connection, game.club, game.table_code, game.number, figures)
