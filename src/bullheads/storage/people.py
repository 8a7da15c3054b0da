"""Queries on people and their devices.

A person goes by the key of their first device. They need no row until they ask for a link to add another.
"""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from bullheads.storage import pushes
from bullheads.storage.peers import announce_device
from bullheads.storage.schema import avatars, devices, people

_IDENTITY = (
    select(devices.c.person, people.c.name)
    .outerjoin(people, people.c.key == devices.c.person)
    .where(devices.c.key == bindparam("device"))
)


class Identity(NamedTuple):
    key: str | None  # the person's, or None if the device was signed out
    name: str | None  # None where only their browser has it


class Device(NamedTuple):
    key: str
    label: str
    added_at: float | None  # None for a person's first


def identity(connection: Connection, device: str) -> Identity:
    row = connection.execute(_IDENTITY, {"device": device}).first()
    return Identity._make(row) if row else Identity(device, None)


def with_link(connection: Connection, link: str) -> tuple[str, str] | None:
    """The key and name of the person whose link has this hash."""
    query = select(people.c.key, people.c.name).where(people.c.link == link)
    row = connection.execute(query).first()
    return (row.key, row.name) if row else None


def has_link(connection: Connection, key: str) -> bool:
    return connection.scalar(select(people.c.link).where(people.c.key == key)) is not None


def set_link(connection: Connection, key: str, name: str, link: str) -> None:
    if not connection.execute(update(people).where(people.c.key == key).values(link=link)).rowcount:
        connection.execute(insert(people).values(key=key, name=name, link=link))


def end_link(connection: Connection, key: str) -> None:
    connection.execute(update(people).where(people.c.key == key).values(link=None))


def rename(connection: Connection, key: str, name: str) -> None:
    connection.execute(update(people).where(people.c.key == key).values(name=name))


def avatars_of(connection: Connection, keys: Collection[str]) -> dict[str, str]:
    """By key, for those of them who have chosen one."""
    return {row.key: row.avatar for row in connection.execute(select(avatars).where(avatars.c.key.in_(keys)))}


def set_avatar(connection: Connection, key: str, avatar: str | None) -> None:
    connection.execute(delete(avatars).where(avatars.c.key == key))
    if avatar:
        connection.execute(insert(avatars).values(key=key, avatar=avatar))


def devices_of(connection: Connection, key: str) -> list[Device]:
    query = select(devices.c.key, devices.c.label, devices.c.added_at).where(devices.c.person == key)
    return sorted(map(Device._make, connection.execute(query)), key=lambda device: device.added_at or 0)


def set_device(connection: Connection, device: Device, person: str | None) -> None:
    """With no person it is signed out. Its row stays, as its key may still be the name of its person."""
    connection.execute(delete(devices).where(devices.c.key == device.key))
    connection.execute(insert(devices).values(person=person, **device._asdict()))
    if person:
        pushes.move_device(connection, device.key, person)
    else:
        pushes.forget_device(connection, device.key)
    announce_device(connection, device.key)


def forget(connection: Connection, key: str) -> None:
    connection.execute(delete(people).where(people.c.key == key))
    set_avatar(connection, key, None)
