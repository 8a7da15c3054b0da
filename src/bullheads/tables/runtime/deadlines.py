"""Opening the slow games that are due, and only those."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from bullheads.storage import deadlines
from bullheads.storage.errors import StorageUnavailable
from bullheads.tables.errors import NoSuchTable, OverLimit
from bullheads.tables.runtime.hall import Hall

LOOK_SECONDS = 30.0
_AT_ONCE = 10
_PATIENCE_SECONDS = 10.0  # so that one table whose bots are stuck cannot hold up the rest


async def keep_deadlines(hall: Hall) -> None:
    """From the start, and for as long as the server runs."""
    while True:
        await pass_deadlines(hall)
        await asyncio.sleep(hall.clock.until(hall.clock.now() + LOOK_SECONDS))


async def pass_deadlines(hall: Hall) -> None:
    """What fails stays due, and is tried the next time."""
    due = partial(deadlines.due, now=hall.clock.now(), limit=_AT_ONCE)
    last = (0.0, "")
    with suppress(StorageUnavailable):
        while batch := await hall.store.read(partial(due, after=last)):
            await asyncio.gather(*(_attend(hall, code) for _, code in batch))
            last = batch[-1]


async def _attend(hall: Hall, code: str) -> None:
    was_open = code in hall.rooms
    try:
        room = await hall.find(code)
        await room.do_duties(_PATIENCE_SECONDS)
    except (NoSuchTable, OverLimit, StorageUnavailable):
        return
    except Exception:
        logging.getLogger(__name__).exception("A slow game could not be opened.")
        return
    if not was_open:
        hall.let_go(room)
