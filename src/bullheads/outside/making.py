"""Any bot, from its name."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from os import PathLike, fspath
from typing import Any, Protocol, TypeAlias, cast

from bullheads.bots.bot import ClosableBot, owed_moves
from bullheads.bots.errors import UnknownBot
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.games.levels import built_in_bot
from bullheads.outside.answers import move_returned, position_line
from bullheads.outside.causes import cause_of
from bullheads.outside.classes import find_class, instance_of
from bullheads.outside.errors import BotFailed, failure_of
from bullheads.outside.names import outsider
from bullheads.outside.supervised import SupervisedBot
from bullheads.text import Text

MOVE_SECONDS = 10


class Chooser(Protocol):
    def choose(self, view: View) -> Any: ...


Player: TypeAlias = str | Chooser | type[Chooser]  # a name, or from Python an object or its class


def as_player(given: Any) -> Player:
    if isinstance(given, PathLike):
        return str(fspath(given))
    if isinstance(given, str) or callable(getattr(given, "choose", None)):
        return cast(Player, given)
    raise UnknownBot(Text("A bot is a name, or has a method choose(view). %(bot).60r is neither.", bot=given))


def name_of(player: Player) -> str:
    if isinstance(player, str):
        return player
    own = getattr(player, "name", None)
    return own if isinstance(own, str) else (player if isinstance(player, type) else type(player)).__name__


def make_bot(
    name: Player | PathLike[str], seed: int | None = None, *, move_seconds: float = MOVE_SECONDS
) -> ClosableBot:
    """Such as `casual`, `expert:20ms`, `my_module:MyBot`, `my_bot.py` or `exec:./my_bot`, or a class itself.

    A class runs in this process. A program runs until the bot is closed, with `move_seconds` for a move.
    """
    player = as_player(name)
    if isinstance(player, ClosableBot):
        return player
    if isinstance(player, type):
        return ObjectBot(name_of(player), lambda: instance_of(player, _own_seed(seed)))
    if not isinstance(player, str):
        return ObjectBot(name_of(player), lambda: player)
    if not (entrant := outsider(player)):
        return built_in_bot(player, seed)
    if place := entrant.place:
        return ObjectBot(player, lambda: instance_of(find_class(*place), _own_seed(seed)))
    return SupervisedBot(entrant, _own_seed(seed), move_seconds)


def make_bot_apart(name: str, seed: int | None, move_seconds: float, *, quiet: bool = False) -> ClosableBot:
    """For a command, which a class must be unable to hang, end or print over."""
    if entrant := outsider(name):
        return SupervisedBot(entrant, _own_seed(seed), move_seconds, quiet)
    return built_in_bot(name, seed)


def _own_seed(seed: int | None) -> int:
    return secrets.randbits(32) if seed is None else int(seed) % 2**32  # NumPy takes no larger one


class ObjectBot(ClosableBot):
    """Someone's bot in this process."""

    def __init__(self, name: str, make: Callable[[], Any]) -> None:
        self.name = name
        with self._blamed(None):
            self._bot = make()

    def choose(self, view: View) -> Move:
        owed_moves(view)
        with self._blamed(view):
            return move_returned(self._bot.choose(view), view)

    @contextmanager
    def _blamed(self, view: View | None) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            fault = failure_of(self.name, cause_of(error))
            fault.position = position_line(view) if view else ""
            raise fault from (None if isinstance(error, BotFailed) else error)
