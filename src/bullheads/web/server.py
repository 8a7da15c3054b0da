"""Running the application under uvicorn."""

import os
import socket
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial

import uvicorn

from bullheads.storage.database import database_to_serve
from bullheads.storage.store import Store
from bullheads.tables.bots.coaching import Coaching
from bullheads.tables.bots.thinking import BotRunner
from bullheads.tables.runtime.hall import Hall
from bullheads.tables.state.pace import Clock
from bullheads.web import limits, network
from bullheads.web.app import create_app
from bullheads.web.outbox import DirectSocket
from bullheads.web.site import Site, checked_public_url
from bullheads.web.timeouts import TimedConnection, timing_requests

# The last is how a server that listens on `::` sees a proxy at 127.0.0.1.
_THIS_MACHINE = "127.0.0.1,::1,::ffff:127.0.0.1"


class Server(uvicorn.Server):
    def __init__(self, hall: Hall, coaching: Coaching, site: Site, on_ready: Callable[[Site], None]) -> None:
        config = uvicorn.Config(
            timing_requests(create_app(hall, coaching, site)),
            http=TimedConnection,
            log_level="warning",
            access_log=False,
            server_header=False,
            forwarded_allow_ips=os.environ.get("FORWARDED_ALLOW_IPS", f"{_THIS_MACHINE},{site.host}"),
            ws=DirectSocket,
            ws_max_size=limits.FRAME_BYTES,
            ws_per_message_deflate=False,  # its buffers would be most of a player's memory
            ws_ping_interval=15,
            ws_ping_timeout=15,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self._ready = partial(on_ready, site)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            try:
                self._ready()
            except OSError:  # such as output to a full disk
                await self.shutdown(sockets)
                raise


def run(
    host: str,
    port: int | None,
    database: str | None,
    public_url: str | None,
    on_ready: Callable[[Site], None],
    clock: Clock | None = None,
    runner: BotRunner | None = None,
) -> None:
    """Serve until interrupted."""
    public_url = checked_public_url(public_url) if public_url else None
    with (
        database_to_serve(database) as (engine, tell_address),
        network.listen(host, port) as listener,
        closing(runner or BotRunner()) as bots,
    ):
        site = Site(host, listener.getsockname()[1], public_url)
        tell_address(site.public_url or site.local_url)
        bots.warm_up()
        server = Server(Hall(Store(engine), clock or Clock(), bots.think), Coaching(bots), site, on_ready)
        _allow_many_sockets()
        sys.setswitchinterval(0.001)  # or a commit would wait 5 ms for the busy tables at each of its steps
        with suppress(KeyboardInterrupt):
            server.run([listener])


def _allow_many_sockets() -> None:
    """The usual soft limit on open files, 256 or 1,024, is far below what one process can serve."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (65_536, 10_240, hard):
            with suppress(ValueError, OSError):
                return resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    return None
