"""Reading a finished game."""

from collections.abc import Callable
from typing import Generic, TypeVar

from sqlalchemy import Connection

from bullheads.engine.game import Game
from bullheads.engine.rules import Rules
from bullheads.formats.record import from_record
from bullheads.storage import games
from bullheads.storage.errors import unreadable
from bullheads.storage.games import FinishedGame, StoredGame
from bullheads.storage.played import Judged
from bullheads.tables.state.counting import count_from

T = TypeVar("T")


class RecentGames(Generic[T]):
    """What was made of the last few games, since every step through one is a request."""

    _KEPT = 4

    def __init__(self, make: Callable[[Game], T]) -> None:
        self._make = make
        self._by_link: dict[str, T] = {}

    def get(self, connection: Connection, game: FinishedGame) -> T:
        if game.link not in self._by_link:
            self._by_link[game.link] = self._make(read_game(connection, game.stored))
            if len(self._by_link) > self._KEPT:
                del self._by_link[next(iter(self._by_link))]
        return self._by_link[game.link]


def read_game(connection: Connection, game: StoredGame) -> Game:
    """It plays every move again, so a long game is a job for a worker."""
    deals = games.read_deals(connection, game.table_code, game.number, 1, game.deals)
    if len(deals) != game.deals:  # it is being deleted, or an upgrade could not store them yet
        raise unreadable()
    return from_record({**game.heading, "deals": deals})


def rules_of(game: FinishedGame | Judged) -> Rules:
    return Rules.new(game.heading["variant"], len(game.heading["players"]), game.heading["options"])


def counted_from(game: FinishedGame) -> int | None:
    """What its scores counted down from at the table, if they did."""
    return count_from(rules_of(game), game.count_down)
