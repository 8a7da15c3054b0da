"""A table in memory, with bots in the other seats."""

import asyncio
from collections.abc import Iterable, Mapping
from random import Random

from bullheads.engine.rules import Rules
from bullheads.engine.variants import variant_name
from bullheads.formats.record_file import record_bytes
from bullheads.games.levels import level_of, quickest_level
from bullheads.language import offered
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
from bullheads.tables.state.lobby import AddBot, Join, Start
from bullheads.tables.state.news import News, scenes
from bullheads.tables.state.play import MakeMove
from bullheads.tables.state.table import Table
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
        bot: str | None,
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
        # Apart, so that the cards do not depend on how the game goes.
        self._shuffles, self._seeds = Random(seed), Random(f"bots {seed}")
        self._bot = quickest_level(rules) if bot is None else bot
        level_of(rules, self._bot)  # refuses a name, a budget or a level that will not do
        self._table = Table("")
        self._apply(
            [Configured(rules.variant.name, rules.options, count_down=False, clock=0), Coached(on=True)]
        )
        commands: tuple[Command, ...] = (
            Join(str(Text("Player")) if name is None else name),
            *[AddBot(self._bot.partition(":")[0])] * (players - 1),
        )
        for command in commands:
            self._apply(self._decide(command))
        self._apply(self._decide(Start()))

    def send(self, request: Request) -> None:
        if isinstance(request, LayOut):  # it changes nothing, so it need not wait for the bots
            return self.inbox.put_nowait(self._lay_out(request))
        if not isinstance(request, Advice):
            return self._requests.put_nowait(request)
        task = asyncio.create_task(self._advise(request, self._table))
        self._advising.add(task)
        return task.add_done_callback(self._advising.discard)

    async def run(self) -> None:
        self._show(News(self._table, "table", (), {_KEY}, None))
        try:
            while True:
                # The bots always move first, so that a seed gives the same record however quick you are.
                await self._let_bots_move()
                self._answer(await self._requests.get())
        finally:
            for task in self._advising:
                task.cancel()
            self._runner.close()

    def finish(self) -> None:
        assert self._table.game
        self.seats[self._table.games] = _SEAT
        self.recorder.save(self._table.games, record_bytes(self._table.game))

    async def _let_bots_move(self) -> None:
        while (game := self._table.game) and (seats := [seat for seat in game.waiting_for if seat != _SEAT]):
            move = await self._runner.think_fully(self._bot, game.view(seats[0]), self._seeds.getrandbits(32))
            self._commit([Moved(move.seat, move.kind, move.value, "bot", on=move.on)])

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
        return command.decide(Call(self._table, _KEY, {_KEY}))

    def _apply(self, entries: Iterable[Entry]) -> list[log.Applied]:
        steps = log.advance(self._table, entries, 0.0, self._shuffles)
        self._table = steps[-1].table if steps else self._table
        return steps

    def _commit(self, entries: Iterable[Entry]) -> None:
        for step, scope in scenes(self._apply(entries)):
            self._show(News(step.table, scope, step.events, {_KEY}, None))
        if not self._table.playing:
            self.finish()

    def _show(self, news: News) -> None:
        for message in self._feed.messages(news):
            if message["type"] != "talk":
                self.inbox.put_nowait(message)
