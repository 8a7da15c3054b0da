"""Who gets a seat: people, then guest bots, then built-in ones, and watchers in the order that they came."""

from collections.abc import Set

from bullheads.engine.variants import MAX_PLAYERS
from bullheads.tables.state.table import Person, Table


def bot_to_unseat(table: Table, seats: list[int], *, for_guest: bool = False) -> int | None:
    """The bot that must make way if one more person, or guest bot, is to sit."""
    if len(seats) < table.rules.most_players:
        return None
    latest_first = [table.people[id] for id in reversed(seats)]
    built_in, guests = [p.id for p in latest_first if p.bot], [p.id for p in latest_first if p.guest]
    return next(iter(built_in if for_guest else built_in + guests), None)


def next_seats(table: Table, present: Set[str], most: int) -> list[int]:
    """Watchers get the free seats, up to `most`. Those who are here also get the bots' seats."""
    seats = [id for id in table.seats if not table.people[id].gone]
    for watcher in sorted(table.watchers, key=lambda person: (person.guest, person.key not in present)):
        if watcher.key in present:
            if (bot := bot_to_unseat(table, seats, for_guest=watcher.guest)) is not None:
                seats.remove(bot)
        elif watcher.guest:
            continue
        if len(seats) < most:
            seats.append(watcher.id)
    return seats


def has_room_for(table: Table, watcher: Person | None = None) -> bool:
    """Whether the next game has a seat for this watcher, or else for a newcomer, whoever else turns up."""
    ahead = [*table.humans, *table.guests].index(watcher) if watcher else len(table.humans)
    return ahead < (table.rules.most_players if table.game else MAX_PLAYERS)


def has_room_for_guest(table: Table) -> bool:
    """Unlike a person, it may not crowd a lobby so that the chosen game cannot start."""
    return len(table.humans) + len(table.guests) < table.rules.most_players
