"""The devices that have asked for Web Push, and the pushes that wait to be sent to them.

A push is stored with the change that it tells of, and deleted by the server that is about to send it.
So neither a restart nor a second server can send one twice.
"""

import secrets
from collections.abc import Callable, Collection
from typing import NamedTuple

from sqlalchemy import Connection, Engine, delete, insert, select, update

from bullheads.storage.schema import push_key, pushes, subscriptions
from bullheads.text import Text, first_offered, translations

_ON_QUEUED = "bullheads_on_queued"


class Subscription(NamedTuple):
    """Where a browser's push service takes its messages, and the keys to encrypt them with."""

    endpoint: str
    p256dh: str
    auth: str


class Subscriber(NamedTuple):
    device: str
    person: str
    language: str


class Push(NamedTuple):
    to: Subscription
    message: dict[str, str]


def is_subscribed(connection: Connection, who: Subscriber, to: Subscription) -> bool:
    query = select(subscriptions.c.device).filter_by(**who._asdict(), **to._asdict())
    return connection.scalar(query) is not None


def subscribe(connection: Connection, who: Subscriber, to: Subscription) -> None:
    device, own = who.device, {"person": who.person, "language": who.language, **to._asdict()}
    # A browser that has lost its cookie comes back as a new device with the same endpoint.
    connection.execute(
        delete(subscriptions).where(subscriptions.c.endpoint == to.endpoint, subscriptions.c.device != device)
    )
    changed = connection.execute(update(subscriptions).where(subscriptions.c.device == device).values(own))
    if not changed.rowcount:
        connection.execute(insert(subscriptions).values(device=device, **own))


def forget_device(connection: Connection, device: str) -> None:
    connection.execute(delete(subscriptions).where(subscriptions.c.device == device))


def forget_endpoint(connection: Connection, endpoint: str) -> None:
    connection.execute(delete(subscriptions).where(subscriptions.c.endpoint == endpoint))


def move_device(connection: Connection, device: str, person: str) -> None:
    """From now on, the device gets that person's pushes."""
    connection.execute(update(subscriptions).where(subscriptions.c.device == device).values(person=person))


def queue(connection: Connection, keys: Collection[str], title: str, text: Text, path: str) -> None:
    """Tell these people, on each device that has asked, once this transaction is committed.

    `path` is the page to open, below the first page, as in `t/BCDFGH`.
    """
    query = select(subscriptions.c.device, subscriptions.c.language).where(subscriptions.c.person.in_(keys))
    # The lock keeps another server from deleting a subscription before its push is stored.
    devices = connection.execute(query.with_for_update(read=True, key_share=True)).all()
    for device, language in devices:
        message = {"title": title, "text": text.render(translations(first_offered([language]))), "path": path}
        connection.execute(insert(pushes).values(id=secrets.token_hex(16), device=device, message=message))
    if devices and (wake := connection.get_execution_options().get(_ON_QUEUED)):
        wake()


def when_queued(engine: Engine, wake: Callable[[], object]) -> None:
    """Have `wake` called, on the writer's thread and before the commit, whenever a push is queued."""
    engine.update_execution_options(**{_ON_QUEUED: wake})


def any_queued(connection: Connection) -> bool:
    return connection.scalar(select(pushes.c.id).limit(1)) is not None


def claim(connection: Connection, limit: int) -> list[Push]:
    """Take some pushes out of the queue, for this server alone to send."""
    to = (subscriptions.c[name] for name in Subscription._fields)
    query = select(pushes.c.id, pushes.c.message, *to).join(subscriptions).limit(limit)
    rows = connection.execute(query.with_for_update(of=pushes, skip_locked=True)).all()
    connection.execute(delete(pushes).where(pushes.c.id.in_([row.id for row in rows])))
    return [Push(Subscription(*subscription), message) for _, message, *subscription in rows]


def signing_key(connection: Connection) -> str | None:
    pem: str | None = connection.scalar(select(push_key.c.pem))
    return pem


def save_signing_key(connection: Connection, pem: str) -> None:
    """This conflicts if there is one already."""
    connection.execute(insert(push_key).values(id=1, pem=pem))
