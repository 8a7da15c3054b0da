"""Guest bots, which run on a visitor's computer and move through a socket, as people do.

The server is told only what to call one. It never learns what the bot is, and so cannot load it.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from bullheads.tables.errors import Refused
from bullheads.tables.state.command import Call
from bullheads.tables.state.entries import Entry, Joined, Left
from bullheads.tables.state.lobby import free_name, refusal_of
from bullheads.tables.state.seating import bot_to_unseat, has_room_for_guest
from bullheads.text import Text


@dataclass(frozen=True)
class JoinAsGuest:
    """Take a seat in the lobby, if need be a built-in bot's, or else wait for one at the rematch."""

    name: str

    def decide(self, call: Call) -> Sequence[Entry]:
        table = call.table
        if known := table.person_with(call.key):
            if known.guest and known.key not in call.present:
                return []
            raise Refused(
                Text("%(name)s is at this table already. A second bot needs another --name.", name=known.name)
            )
        if refusal := refusal_of(table, call.key):
            raise refusal
        if not has_room_for_guest(table):
            raise Refused(
                Text("This table is full: the game has %(limit)s seats.", limit=table.rules.most_players)
            )
        bot = None if table.game else bot_to_unseat(table, list(table.seats), for_guest=True)
        name = free_name(table, self.name, guest=True)
        joined = Joined(name, seated=table.game is None, key=call.key, guest=True)
        return [joined] if bot is None else [Left(bot), joined]
