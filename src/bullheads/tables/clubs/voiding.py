"""Taking a game out of a club's figures, and putting it back."""

from sqlalchemy import Connection

from bullheads.storage import clubs, results
from bullheads.tables.clubs import membership
from bullheads.tables.errors import Refused
from bullheads.text import Text


def set_void(connection: Connection, id: str, key: str, code: str, number: int, void: bool) -> None:
    club = membership.hosted(connection, id, key)
    game = results.one_game(connection, club.id, code, number)
    if game is None:
        raise Refused(Text("The club has no such game. It may have been removed."))
    if game.void != void:
        results.set_void(connection, code, number, void)
        clubs.revise(connection, club.id, None)
