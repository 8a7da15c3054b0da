"""A bot in a seat at a hosted table. Its owner is told, line by line, how it fares."""

import asyncio
import time
from contextlib import suppress
from dataclasses import replace
from typing import cast

from bullheads.engine.moves import Move
from bullheads.engine.view import ShownDeal, View
from bullheads.formats.view_reading import read_shown_deal, read_view
from bullheads.games import definition_of
from bullheads.screens.messages import Ok, TableMessage, ViewAnswer
from bullheads.screens.requests import Request, WholeView, type_of
from bullheads.tables.bots.thinking import BotRunner
from bullheads.tables.errors import Refused
from bullheads.tables.state import pace
from bullheads.tables.state.lobby import Remove
from bullheads.tables.state.play import MakeMove, StandIn
from bullheads.terminal import wording
from bullheads.terminal.hosted import HostedSeat, other_version
from bullheads.terminal.lines import Narrator, say
from bullheads.terminal.named_bots import NamedBots
from bullheads.terminal.seat import Heard
from bullheads.terminal.state import State
from bullheads.text import BullheadsError, Text

_RETRY_SECONDS = 0.5  # after a refusal, which may be for sending too much
_GOODBYE_SECONDS = 3.0


class Guest:
    def __init__(self, seat: HostedSeat, bots: NamedBots) -> None:
        self._seat, self._bots, self._state, self._narrator = seat, bots, State(), Narrator()
        self._runner = BotRunner(explain=lambda why: say([why]))
        self._earlier: tuple[int, tuple[ShownDeal, ...]] = 0, ()  # a game's number, and its deals so far
        self._keeps_up = True

    async def run(self) -> None:
        """Until it is cancelled, the bot fails, or its place at the table is lost."""
        state = self._state
        if self._bots.searches:
            self._runner.warm_up()
        try:
            while True:
                may_act = self._seat.inbox.empty() and state.playing and not state.table["paused"]
                if may_act and state.stood_in and self._keeps_up:
                    await self._ask(StandIn(state.person, on=False))
                elif may_act and state.seat in state.game["waiting_for"]:
                    await self._move()
                else:
                    self._hear(await self._seat.inbox.get())
        finally:
            try:
                with suppress(TimeoutError, BullheadsError):
                    await asyncio.wait_for(self._say_goodbye(), _GOODBYE_SECONDS)
            finally:
                self._bots.close()
                self._runner.close()

    async def _move(self) -> None:
        known_game, known = self._earlier
        if not (answer := cast(ViewAnswer | None, await self._ask(WholeView(len(known))))):
            return
        if answer["game"] != known_game and known:
            self._earlier = answer["game"], ()
            return
        view = _read(answer, known)
        self._earlier = answer["game"], view.earlier
        if view.deal_number == answer["deal"] and view.legal_moves:
            move = await self._chosen(view)
            moment = answer["game"], answer["deal"], answer["turn"]
            assert self._state.you
            counter = self._state.you["counter"] + 1
            await self._ask(MakeMove(move.seat, *moment, move.kind, counter, move.value, move.on))

    async def _chosen(self, view: View) -> Move:
        """One that is too slow for the table leaves its seat to the stand-in, or all would wait each turn."""
        began = time.monotonic()
        move = await self._bots.choose(0, view, self._runner)
        self._keeps_up = time.monotonic() - began < pace.GUEST
        return move

    async def _say_goodbye(self) -> None:
        """So that nobody waits for it. In a game it keeps its seat, for when its fault is mended."""
        state = self._state
        if not (self._seat.connected and state.you):
            return
        if not state.playing or state.seat is None:
            await self._ask(Remove(state.person), leaving=True)
        elif await self._ask(StandIn(state.person, on=True), leaving=True):
            say([Text("A stand-in plays its seat now. The same command brings it back.")])

    async def _ask(self, request: Request, *, leaving: bool = False) -> Ok | None:
        """None if it is refused. What to do next then follows from the table as it is by now."""
        self._seat.send(request)
        while True:
            message = await self._seat.inbox.get()
            if not leaving:
                self._hear(message)
            if message["type"] == "ok" and message["of"] == type_of(request):
                return message
            if message["type"] == "error" and message.get("of") in (None, type_of(request)):
                await asyncio.sleep(0 if message["code"] == "late_move" else _RETRY_SECONDS)
                return None

    def _hear(self, message: Heard) -> None:
        state = self._state
        if message["type"] == "talk":
            say(map(wording.said, state.unheard(message)))
        elif message["type"] == "delay" and message["text"] != state.delay:
            say([message["text"] or Text("Ready.")])
        elif message["type"] == "error" and message["code"] == "late_move":
            say([Text("The bot's move came too late, as the table had moved on.")])
        elif message["type"] == "error" and self._seat.connected:
            self._narrator.tell("refusal", [message["text"]])
        state.hear(message)
        if message["type"] == "table":
            self._tell_of(message)

    def _tell_of(self, message: TableMessage) -> None:
        state = self._state
        if not state.you:
            raise Refused(
                Text("The bot is no longer at the table. The host removed it, or a person needed its seat.")
            )
        self._narrator.tell_setup(state)
        self._narrator.tell_scores(state, message)
        standing = Text("The bot is playing.") if state.playing and not state.table["paused"] else ""
        if state.seat is None:
            standing = Text("The bot has no seat in this game, and waits for one in the next.")
        self._narrator.tell("standing", [standing or wording.standing(state)])


def _read(answer: ViewAnswer, known: tuple[ShownDeal, ...]) -> View:
    try:
        view = read_view(answer["view"])
        view = definition_of(view.rules).completed(view, answer["view"])
        return replace(view, earlier=(*known, *(read_shown_deal(d, view.rules) for d in answer["earlier"])))
    except (LookupError, TypeError, ValueError, AttributeError, BullheadsError) as error:
        raise other_version() from error
