"""Sending the pushes that are queued. One that fails is lost, as trying again might send it twice."""

import asyncio
import json
import logging
from contextlib import suppress
from functools import partial
from urllib.parse import urlsplit

from bullheads.storage import pushes
from bullheads.storage.errors import StorageUnavailable
from bullheads.storage.store import Store
from bullheads.tables.state.pace import DAY
from bullheads.web import push_services
from bullheads.web.push_key import private_key
from bullheads.web.site import Site

_AT_ONCE = 4
_LOOK_SECONDS = 30.0  # for what a stopped server has left
_PATIENCE_SECONDS = 10.0
_GONE = (404, 410)
log = logging.getLogger(__name__)


async def send_pushes(store: Store, site: Site) -> None:
    """For as long as the server runs."""
    queued = asyncio.Event()
    pushes.when_queued(store.engine, partial(asyncio.get_running_loop().call_soon_threadsafe, queued.set))
    while True:
        woken = queued.is_set()
        queued.clear()
        with suppress(StorageUnavailable):
            # A read would not yet see what woke us. The claim is a write, so it waits for that commit.
            if woken or await store.read(pushes.any_queued):
                await _send_queued(store, _contact(site))
        with suppress(TimeoutError):
            async with asyncio.timeout(_LOOK_SECONDS):
                await queued.wait()


def _contact(site: Site) -> str:
    """The services insist on one, and Apple's refuses `localhost`."""
    url = urlsplit(site.public_url or "")
    named = url.scheme == "https" and "." in (url.hostname or "") and url.netloc[-1].isalpha()
    return f"https://{url.hostname}" if named else "mailto:nobody@example.org"


async def _send_queued(store: Store, contact: str) -> None:
    key = await private_key(store)
    while batch := await store.write(partial(pushes.claim, limit=_AT_ONCE)):
        statuses = await asyncio.gather(*(asyncio.to_thread(_send, push, key, contact) for push in batch))
        for push, status in zip(batch, statuses, strict=True):
            if status in _GONE:
                await store.write(partial(pushes.forget_endpoint, endpoint=push.to.endpoint))


def _send(push: pushes.Push, key: str, contact: str) -> int | None:
    """The status with which the service has refused it, if any."""
    # Imported late: they take much memory, and most servers never send a push.
    import pywebpush
    import requests

    endpoint, p256dh, auth = push.to
    if not push_services.is_known(endpoint):  # it was accepted by a release with another list
        return None
    try:
        with requests.Session() as session:
            session.max_redirects = 0
            pywebpush.webpush(
                {"endpoint": endpoint, "keys": {"p256dh": p256dh, "auth": auth}},
                json.dumps(push.message, ensure_ascii=False),
                pywebpush.Vapid.from_pem(key.encode()),
                {"sub": contact},
                timeout=_PATIENCE_SECONDS,
                ttl=DAY,
                headers={"Urgency": "high"},
                requests_session=session,
            )
    except Exception as error:
        status: int | None = getattr(getattr(error, "response", None), "status_code", None)
        if status not in _GONE:
            # Not the error's text, which holds the subscription's secret address.
            log.warning(
                "A push to %s failed: %s", urlsplit(endpoint).hostname, status or type(error).__name__
            )
        return status
    return None
