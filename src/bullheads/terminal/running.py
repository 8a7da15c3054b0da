"""Running a view beside its seat, and saving the record however that ends."""

import asyncio
import signal
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import TypeAlias

from bullheads.terminal.seat import Seat

Front: TypeAlias = Callable[[], Coroutine[None, None, None]]  # shows the table, and makes the seat's moves


def run_table(seat: Seat, front: Front) -> bool:
    """True if it was interrupted."""
    try:
        asyncio.run(_run(seat, front))
    except (KeyboardInterrupt, asyncio.CancelledError):
        return True
    finally:
        seat.finish()
    return False


async def _run(seat: Seat, front: Front) -> None:
    view = asyncio.create_task(front())
    tasks = (asyncio.create_task(seat.run()), view)
    for name in ("SIGTERM", "SIGHUP"):
        with suppress(AttributeError, NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(getattr(signal, name), view.cancel)
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in reversed(tasks):  # the view first, as it may have a last word for the table
            task.cancel()
            await asyncio.wait([task])
    for task in done:
        task.result()


async def full_screen(seat: Seat) -> None:
    from bullheads.terminal.app import TableApp  # late, as Textual is slow to load

    app = TableApp(seat)
    await app.run_async()
    if app.return_code:
        raise SystemExit(app.return_code)
