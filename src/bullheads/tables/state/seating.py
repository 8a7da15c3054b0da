"""Who gets a seat. People come before bots, and watchers in the order in which they came."""

from collections.abc import Set

from bullheads.engine.variants import MAX_PLAYERS
from bullheads.tables.state.table import Person, Table


def bot_to_unseat(table: Table, seats: list[int]) -> int | None:
    """The bot that must make way if one more person is to sit."""
    if len(seats) < table.rules.most_players:
        return None
    return next((id for id in reversed(seats) if table.people[id].bot), None)


def next_seats(table: Table, present: Set[str], most: int) -> list[int]:
    """Watchers get the free seats, up to `most`. Those who are here also get the bots' seats."""
    seats = [id for id in table.seats if not table.people[id].gone]
    for watcher in sorted(table.watchers, key=lambda person: person.key not in present):
        if watcher.key in present and (bot := bot_to_unseat(table, seats)) is not None:
            seats.remove(bot)
        if len(seats) < most:
            seats.append(watcher.id)
    return seats


def has_room_for(table: Table, watcher: Person | None = None) -> bool:
    """Whether the next game has a seat for this watcher, or else for a newcomer, whoever else turns up."""
    ahead = table.humans.index(watcher) if watcher else len(table.humans)
    return ahead < (table.rules.most_players if table.game else MAX_PLAYERS)
