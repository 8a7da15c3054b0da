"""A table in memory, with bots in the other seats."""

import asyncio
from collections.abc import Iterable, Mapping
from random import Random
from typing import Literal

from bullheads.engine.rules import Rules
from bullheads.engine.variants import variant_name
from bullheads.formats.record_file import record_bytes
from bullheads.games.levels import quickest_level
from bullheads.language import offered
from bullheads.outside.names import check_bot
from bullheads.screens.advice import table_advice
from bullheads.screens.answers import done, refusal
from bullheads.screens.feed import Feed
from bullheads.screens.layout import view_to_advise
from bullheads.screens.messages import extended
from bullheads.screens.requests import Advice, LayOut, Request
from bullheads.tables.bots.thinking import BotRunner
from bullheads.tables.errors import Refused
from bullheads.tables.state import log
from bullheads.tables.state.command import Call, Command
from bullheads.tables.state.entries import Coached, Configured, Entry, Moved
from bullheads.tables.state.guests import JoinAsGuest
from bullheads.tables.state.lobby import AddBot, Join, Start
from bullheads.tables.state.news import News, scenes
from bullheads.tables.state.play import MakeMove
from bullheads.tables.state.table import Table
from bullheads.terminal.named_bots import NamedBots
from bullheads.terminal.recorder import Recorder
from bullheads.terminal.seat import Heard, delay
from bullheads.text import BullheadsError, Text

_KEY, _SEAT = "terminal", 0


class LocalSeat:
    hosted = False

    def __init__(
        self,
        recorder: Recorder,
        language: str,
        *,
        variant: str,
        players: int,
        options: Mapping[str, object],
        bots: NamedBots | None,
        seed: int,
        name: str | None = None,
    ) -> None:
        rules = Rules.new(variant_name(variant), players, options)
        self.inbox: asyncio.Queue[Heard] = asyncio.Queue()
        self.recorder = recorder
        self.seats: dict[int, int] = {}
        self._requests: asyncio.Queue[Request] = asyncio.Queue()
        self._say = offered()[language]
        self._feed = Feed(_KEY, self._say, scene=True)
        self._runner = BotRunner(explain=lambda why: self.inbox.put_nowait(delay(why)))
        self._advising: set[asyncio.Task[None]] = set()
        self._shuffles = Random(seed)  # not the bots' generator, or the cards would depend on how they play
        self._bots = bots or NamedBots(quickest_level(rules), seed)
        check_bot(self._bots.name, rules)
        self._present = {_KEY}
        self._table = Table("")
        self._apply(
            [Configured(rules.variant.name, rules.options, count_down=False, clock=0), Coached(on=True)]
        )
        self._apply(self._decide(Join(str(Text("Player")) if name is None else name)))
        for seat in range(1, players):
            self._seat_bot(f"bot {seat}")
        self._apply(self._decide(Start()))
        self._bots.start(_SEAT + 1)

    def send(self, request: Request) -> None:
        if isinstance(request, LayOut):  # it changes nothing, so it need not wait for the bots
            return self.inbox.put_nowait(self._lay_out(request))
        if not isinstance(request, Advice):
            return self._requests.put_nowait(request)
        task = asyncio.create_task(self._advise(request, self._table))
        self._advising.add(task)
        return task.add_done_callback(self._advising.discard)

    async def run(self) -> None:
        self._show(News(self._table, "table", (), self._present, None))
        try:
            while True:
                # The bots always move first, so that a seed gives the same record however quick you are.
                await self._let_bots_move()
                self._answer(await self._requests.get())
        finally:
            for task in self._advising:
                task.cancel()
            self._bots.close()
            self._runner.close()

    def finish(self) -> None:
        assert self._table.game
        self.seats[self._table.games] = _SEAT
        self.recorder.save(self._table.games, record_bytes(self._table.game))

    def _seat_bot(self, key: str) -> None:
        if level := self._bots.level:
            self._apply(self._decide(AddBot(level)))
        else:
            self._apply(JoinAsGuest(self._bots.title).decide(Call(self._table, key)))
            self._present.add(key)

    async def _let_bots_move(self) -> None:
        while (game := self._table.game) and (seats := [seat for seat in game.waiting_for if seat != _SEAT]):
            move = await self._bots.choose(seats[0], game.view(seats[0]), self._runner)
            # A guest's move "by a bot" would be its stand-in's.
            by: Literal["bot", "player"] = "bot" if self._bots.level else "player"
            self._commit([Moved(move.seat, move.kind, move.value, by, on=move.on)])

    def _answer(self, request: Request) -> None:
        try:
            if not isinstance(request, MakeMove | Start):
                raise Refused(Text("That is only for hosted tables."))
            self._commit(self._decide(request))
        except BullheadsError as error:
            return self.inbox.put_nowait(refusal(error, self._say, request))
        return self.inbox.put_nowait(done(request))

    def _lay_out(self, request: LayOut) -> Heard:
        try:
            return self._feed.layout(self._table, request.moves)
        except BullheadsError as error:
            return refusal(error, self._say, request)

    async def _advise(self, request: Advice, table: Table) -> None:
        assert table.game and table.moment
        try:
            view = view_to_advise(Call(table, _KEY), request.laid)
            hints = await self._runner.hints(view) if view.legal_moves else []
        except BullheadsError as error:
            return self.inbox.put_nowait(refusal(error, self._say, request))
        found = table_advice(table.moment, view, hints, self._say)
        return self.inbox.put_nowait(extended(done(request), found))

    def _decide(self, command: Command) -> Iterable[Entry]:
        return command.decide(Call(self._table, _KEY, self._present))

    def _apply(self, entries: Iterable[Entry]) -> list[log.Applied]:
        steps = log.advance(self._table, entries, 0.0, self._shuffles)
        self._table = steps[-1].table if steps else self._table
        return steps

    def _commit(self, entries: Iterable[Entry]) -> None:
        for step, scope in scenes(self._apply(entries)):
            self._show(News(step.table, scope, step.events, self._present, None))
        if not self._table.playing:
            self.finish()

    def _show(self, news: News) -> None:
        for message in self._feed.messages(news):
            if message["type"] != "talk":
                self.inbox.put_nowait(message)
