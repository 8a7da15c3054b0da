"""A person: one name, on any number of devices."""

from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from bullheads.storage import clubs, people, played, seats
from bullheads.storage.people import Device
from bullheads.tables.clubs import membership
from bullheads.tables.clubs.joining import follow_club
from bullheads.tables.errors import OverLimit, Refused
from bullheads.tables.runtime.hall import Hall
from bullheads.tables.solo import merging
from bullheads.tables.state import user_text
from bullheads.tables.state.command import Command
from bullheads.tables.state.identity import Become
from bullheads.tables.state.lobby import Rename
from bullheads.tables.tokens import key_of, new_token, read_token
from bullheads.text import Text

MAX_DEVICES = 50
_MOST_UNFINISHED = 500  # tables that follow a person, besides their latest few


async def rename(hall: Hall, key: str, name: str) -> None:
    """At all their tables and in all their clubs. Where someone else has the name, it gets a number."""

    def write(connection: Connection) -> list[str]:
        people.rename(connection, key, name)
        found = (membership.find(connection, id, lock=True) for id in clubs.knowing(connection, key))
        own = [club for club in found if key in club.keys]
        for club in own:
            others = (known for member, known in club.members.items() if member != club.keys[key])
            clubs.change_member(connection, club.keys[key], name=user_text.distinct(name, others))
        return [club.id for club in own]

    for club in await hall.store.write(write):
        await follow_club(hall, club)
    await _at_their_tables(hall, key, Rename(name), in_clubs=False)


def new_link(connection: Connection, key: str, name: str, device: Device) -> str:
    """The secret of the one link that adds a device to this person."""
    secret = new_token()
    people.set_link(connection, key, name, key_of(secret))
    if not people.devices_of(connection, key):
        people.set_device(connection, device, key)
    return secret


def owner_of(connection: Connection, link: str) -> tuple[str, str]:
    """The key and the name. Only the link's secret counts, so its address may be an old one."""
    if owner := people.with_link(connection, key_of(read_token(link))):
        return owner
    raise Refused(Text("This private link no longer works. Make a new one on a device that is still you."))


async def follow_link(hall: Hall, link: str, key: str, device: Device) -> None:
    """The person with this key becomes the link's owner, and brings their devices, clubs, seats and games."""

    def checked(connection: Connection) -> tuple[str, list[Device]]:
        owner, _ = owner_of(connection, link)
        coming = [] if owner == key else people.devices_of(connection, key) or [device]
        if len(people.devices_of(connection, owner)) + len(coming) > MAX_DEVICES:
            raise OverLimit(Text("You can have %(limit)s devices. Sign one out first.", limit=MAX_DEVICES))
        for club in (membership.find(connection, id) for id in clubs.knowing(connection, key)):
            both = {club.keys[each] for each in (owner, key) if each in club.keys}
            membership.check_not_both_playing(connection, club, both)
        return owner, coming

    def write(connection: Connection) -> list[str]:
        owner, coming = checked(connection)
        for each in coming:
            people.set_device(connection, each._replace(added_at=device.added_at), owner)
        chosen = people.avatars_of(connection, (owner, key))
        people.set_avatar(connection, owner, chosen.get(owner) or chosen.get(key))
        people.forget(connection, key)
        merging.bring_tries(connection, key, owner)
        played.hand_over(connection, key, owner)
        known = clubs.knowing(connection, key)
        for id in known:
            _bring_entry(connection, id, key, owner)
        return known

    owner, coming = await hall.store.read(checked)
    if owner == key:
        return
    # Seats go first. If the server stops in between, following the link again finishes the work.
    await _at_their_tables(hall, key, Become(owner), in_clubs=True)
    for second in await hall.store.read(partial(merging.second_tries, key=key, owner=owner)):
        with suppress(Refused):  # it has expired since
            await (await hall.find(second.table_code)).submit(merging.CountAsPractice())
    known = await hall.store.write(write)
    for each in coming:
        hall.disconnect(each.key)
    for club in known:
        await follow_club(hall, club, newest=owner)
    _, name = await hall.store.read(partial(owner_of, link=link))
    await rename(hall, owner, name)


def _bring_entry(connection: Connection, id: str, key: str, owner: str) -> None:
    """Two members become one. A ban on either holds for both, unless one of them is the club's host."""
    club = membership.find(connection, id, lock=True)
    entries = [{**club.keys, **club.outsider_keys}.get(each) for each in (owner, key)]
    members = [entry for entry in entries if entry in club.members and entry is not None]
    if len(set(members)) == 2:
        membership.join_entries(connection, club, members[1], members[0])
    kept = members[0] if members else next(filter(None, entries))
    is_banned = club.has_banned(owner) or club.has_banned(key)
    if is_banned and club.host not in members:
        clubs.change_member(connection, kept, out="banned", cohost=False)
        clubs.revise(connection, id, None)
    clubs.drop_key(connection, id, key)
    clubs.drop_claim(connection, id, key)
    clubs.set_key(connection, id, owner, kept, club.since.get(owner) or club.since[key])


async def sign_out(hall: Hall, key: str, asking: Device, named: str) -> None:
    """Sign out the device whose key so begins. The private link may be on it, so that ends too."""

    def write(connection: Connection) -> Device:
        own = people.devices_of(connection, key) or [asking]
        going = next((device for device in own if membership.short(device.key) == named), None)
        if going is None:
            raise Refused(Text("That device is signed out already."))
        if len(own) == 1:
            raise Refused(
                Text("This is your only device, so signing it out would lose your seats and clubs.")
            )
        people.set_device(connection, going, None)
        people.end_link(connection, key)
        return going

    hall.disconnect((await hall.store.write(write)).key)


async def _at_their_tables(hall: Hall, key: str, command: Command, in_clubs: bool) -> None:
    def codes(connection: Connection) -> set[str]:
        unfinished = seats.tables_of(connection, key, _MOST_UNFINISHED, ("lobby", *seats.IN_PLAY))
        return {listed.code for listed in (*unfinished, *seats.tables_of(connection, key))}

    for code in sorted(await hall.store.read(codes)):
        with suppress(Refused):  # it has been deleted or left since
            room = await hall.find(code)
            if in_clubs or not room.table.club:
                await room.submit(command, key)
