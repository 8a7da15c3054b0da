"""Any bot, from its name."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from os import PathLike, fspath
from typing import Any

from bullheads.bots.bot import ClosableBot, owed_moves
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.games.levels import built_in_bot
from bullheads.outside.answers import move_returned, position_line
from bullheads.outside.classes import cause_of, find_class, instance_of
from bullheads.outside.errors import BotFailed, failure_of
from bullheads.outside.names import outsider
from bullheads.outside.supervised import SupervisedBot

MOVE_SECONDS = 10


def make_bot(
    name: str | PathLike[str], seed: int | None = None, *, move_seconds: float = MOVE_SECONDS
) -> ClosableBot:
    """Such as `casual`, `expert:20ms`, `my_module:MyBot`, `my_bot.py` or `exec:./my_bot`.

    A class runs in this process. A program runs until the bot is closed, with `move_seconds` for a move.
    """
    name = fspath(name) if isinstance(name, PathLike) else name
    if not (entrant := outsider(name)):
        return built_in_bot(name, seed)
    if place := entrant.place:
        return ObjectBot(name, lambda: instance_of(find_class(*place), _own_seed(seed)))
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
        self._name = name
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
            fault = failure_of(self._name, cause_of(error))
            fault.position = position_line(view) if view else ""
            raise fault from (None if isinstance(error, BotFailed) else error)
