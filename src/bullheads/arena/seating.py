"""Making the bot for a seat. Outside bots' processes are kept between batches, as they are slow to start."""

import threading
from collections.abc import Collection, Hashable, Iterable
from typing import Any

from bullheads.bots.bot import Bot
from bullheads.games.levels import built_in_bot
from bullheads.outside.making import Player, as_player, make_bot
from bullheads.outside.names import outsider
from bullheads.outside.process_bot import OutsideBot


class _Kept(threading.local):
    def __init__(self) -> None:
        self.bots: dict[Hashable, OutsideBot] = {}


_kept = _Kept()


def as_players(given: Any) -> tuple[Player, ...]:
    """From a caller's list of names, paths, objects and classes, or from just one of them."""
    many = isinstance(given, Iterable) and not isinstance(given, str) and not hasattr(given, "choose")
    return tuple(map(as_player, given if many else [given]))


def is_built_in(player: Player) -> bool:
    return isinstance(player, str) and not outsider(player)


def seated(player: Player, place: Hashable, seed: int, move_seconds: float, *, quiet: bool) -> Bot:
    """For one batch. No two seats of a game have the same `place`, so none shares its process."""
    if not isinstance(player, str):
        return make_bot(player, seed)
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
