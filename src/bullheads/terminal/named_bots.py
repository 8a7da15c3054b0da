"""The bot that `play --bot` names, in as many seats as it has. It thinks off the event loop."""

import asyncio
from pathlib import PurePath
from random import Random

from bullheads.bots.levels import SEARCHING, read_bot
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.outside.making import MOVE_SECONDS
from bullheads.outside.names import outsider
from bullheads.outside.supervised import SupervisedBot
from bullheads.tables.bots.thinking import BotRunner
from bullheads.tables.state.user_text import MAX_NAME, tidy


class NamedBots:
    """A `quiet` class cannot print, as that would spoil a full screen."""

    def __init__(
        self, name: str, seed: int | None, move_seconds: float = MOVE_SECONDS, *, quiet: bool = False
    ) -> None:
        self.name, self._entrant = name, outsider(name)
        self.level = None if self._entrant else read_bot(name)[0]  # of a built-in one
        self._seeds = Random(None if seed is None else f"bots {seed}")
        self._move_seconds, self._quiet = move_seconds, quiet
        self._running: dict[int, SupervisedBot] = {}

    @property
    def searches(self) -> bool:
        return self.level in SEARCHING

    @property
    def title(self) -> str:
        """What to call it at a table, which is told none of this computer's folders."""
        if not (entrant := self._entrant):
            return self.name.lower()
        if entrant.place:
            title = entrant.place[1].rpartition(".")[2] or PurePath(entrant.place[0]).stem
        else:
            words = entrant.command.split() if isinstance(entrant.command, str) else entrant.command
            files = (word for word in words[1:] if PurePath(word).suffix[1:].isalpha() and "=" not in word)
            title = PurePath(next(files, words[0])).stem
        return tidy(title)[:MAX_NAME] or "?"

    def start(self, place: int) -> None:
        """Find out now whether a bot of your own can be loaded."""
        if self._entrant:
            self._own(place).start()

    async def choose(self, place: int, view: View, runner: BotRunner) -> Move:
        """Each place has a bot of its own, so that none sees two hands."""
        if self._entrant:
            return await asyncio.to_thread(self._own(place).choose, view)
        return await runner.think_fully(self.name, view, self._seeds.getrandbits(32))

    def close(self) -> None:
        while self._running:
            self._running.popitem()[1].close()

    def _own(self, place: int) -> SupervisedBot:
        assert self._entrant
        if place not in self._running:
            seed = self._seeds.getrandbits(32)
            self._running[place] = SupervisedBot(self._entrant, seed, self._move_seconds, self._quiet)
        return self._running[place]
