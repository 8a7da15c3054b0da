"""Keeping the records of a hosted table's games up to date on this computer."""

import asyncio
from contextlib import suppress
from itertools import count

from bullheads.formats.record_file import read_record
from bullheads.screens.messages import TableMessage
from bullheads.tables.errors import NoSuchTable
from bullheads.terminal.recorder import Recorder
from bullheads.terminal.server import Server
from bullheads.text import BullheadsError


class Downloads:
    """It fetches after every deal, since the server keeps no record of a game that the host abandons."""

    def __init__(self, server: Server, recorder: Recorder) -> None:
        self._server, self._recorder = server, recorder
        self._due: dict[int, int] = {}  # by game, a stamp that changes if it falls due again while fetched
        self._stamps, self._woken = count(), asyncio.Event()
        self._unfinished: int | None = None  # the first game that has not been seen to end

    def follow(self, message: TableMessage, *, after_a_gap: bool) -> None:
        if game := message["table"]["game"]:
            # While the connection was lost, games may have ended and others begun.
            for number in range(self._unfinished or game["number"], game["number"]):
                self._fall_due(number)
            if message.get("sheet"):
                self._fall_due(game["number"])
            self._unfinished = game["number"] + bool(game["result"])
        elif self._unfinished and after_a_gap:
            self._fall_due(self._unfinished)

    def give_up(self) -> None:
        self._due.clear()

    async def run(self) -> None:
        while await self._woken.wait():
            self._woken.clear()
            for game, stamp in sorted(self._due.items()):
                with suppress(BullheadsError):  # `finish` tries again, and reports it
                    self._save(game, await asyncio.to_thread(self._fetch, game))
                    if self._due.get(game) == stamp:
                        del self._due[game]

    def finish(self) -> None:
        for game in sorted(self._due):
            self._save(game, self._fetch(game))

    def _fall_due(self, game: int) -> None:
        self._due[game] = next(self._stamps)
        self._woken.set()

    def _fetch(self, game: int) -> bytes | None:
        """None for a game that was abandoned, or that has no finished deal."""
        try:
            record = self._server.record(game)
        except NoSuchTable:
            return None
        return record if read_record(record).deal_scores else None

    def _save(self, game: int, record: bytes | None) -> None:
        if record:
            self._recorder.save(game, record)
