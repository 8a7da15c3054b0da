"""Making the bot for a seat. Outside bots' processes are kept between batches, as they are slow to start."""

import threading
from collections.abc import Collection, Hashable, Iterable
from os import PathLike, fspath
from typing import Any, Protocol, TypeAlias

from bullheads.bots.bot import Bot
from bullheads.bots.errors import UnknownBot
from bullheads.engine.view import View
from bullheads.games.levels import built_in_bot
from bullheads.outside.classes import instance_of
from bullheads.outside.making import ObjectBot
from bullheads.outside.names import outsider
from bullheads.outside.process_bot import OutsideBot
from bullheads.text import Text


class Chooser(Protocol):
    def choose(self, view: View) -> Any: ...


Player: TypeAlias = str | Chooser | type[Chooser]  # a name, or from Python an object or its class


class _Kept(threading.local):
    def __init__(self) -> None:
        self.bots: dict[Hashable, OutsideBot] = {}


_kept = _Kept()


def as_players(given: Any) -> tuple[Player, ...]:
    """From a caller's list of names, paths, objects and classes, or from just one of them."""
    many = isinstance(given, Iterable) and not isinstance(given, str) and not hasattr(given, "choose")
    players = tuple(
        fspath(each) if isinstance(each, PathLike) else each for each in (given if many else [given])
    )
    for each in players:
        if not isinstance(each, str) and not callable(getattr(each, "choose", None)):
            raise UnknownBot(
                Text("A bot is a name, or has a method choose(view). %(bot).60r is neither.", bot=each)
            )
    return players


def name_of(player: Player) -> str:
    if isinstance(player, str):
        return player
    own = getattr(player, "name", None)
    return own if isinstance(own, str) else (player if isinstance(player, type) else type(player)).__name__


def is_built_in(player: Player) -> bool:
    return isinstance(player, str) and not outsider(player)


def seated(player: Player, place: Hashable, seed: int, move_seconds: float, *, quiet: bool) -> Bot:
    """For one batch. No two seats of a game have the same `place`, so none shares its process."""
    if not isinstance(player, str):
        is_class = isinstance(player, type)
        return ObjectBot(name_of(player), lambda: instance_of(player, seed % 2**32) if is_class else player)
    if not (entrant := outsider(player)):
        return built_in_bot(player, seed)
    if place not in _kept.bots:
        _kept.bots[place] = OutsideBot(entrant, move_seconds, quiet=quiet)
    _kept.bots[place].begin_batch(seed)
    return _kept.bots[place]


def make_room(places: Collection[Hashable], most: int) -> None:
    """End other processes until at most `most` run with those of these places, and no other that is large.

    The earliest stay. As bots come round in turn, the one that has waited longest is the next to be needed.
    """
    others = [bot for place, bot in _kept.bots.items() if bot.running and place not in places]
    staying = [bot for bot in others if not bot.is_large][: max(most - len(places), 0)]
    for bot in others:
        if bot not in staying:
            bot.close()


def end_bots() -> None:
    while _kept.bots:
        _kept.bots.popitem()[1].close()
