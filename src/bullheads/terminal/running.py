"""Running a view beside its seat, and saving the record however that ends."""

import asyncio
import signal
from contextlib import suppress

from bullheads.terminal.plain import Plain
from bullheads.terminal.seat import Seat


def run_table(seat: Seat, *, by_line: bool) -> bool:
    """True if it was interrupted."""
    try:
        asyncio.run(_run(seat, by_line))
    except (KeyboardInterrupt, asyncio.CancelledError):
        return True
    finally:
        seat.finish()
    return False


async def _run(seat: Seat, by_line: bool) -> None:
    view = asyncio.create_task(Plain(seat).run() if by_line else _full_screen(seat))
    tasks = (asyncio.create_task(seat.run()), view)
    for name in ("SIGTERM", "SIGHUP"):
        with suppress(AttributeError, NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(getattr(signal, name), view.cancel)
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
    for task in done:
        task.result()


async def _full_screen(seat: Seat) -> None:
    from bullheads.terminal.app import TableApp  # late, as Textual is slow to load

    app = TableApp(seat)
    await app.run_async()
    if app.return_code:
        raise SystemExit(app.return_code)
