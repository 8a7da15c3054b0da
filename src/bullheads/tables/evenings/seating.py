"""Splitting players into even tables, at which they meet as few of the same people again as can be."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from math import ceil
from random import Random

from bullheads.engine.variants import MIN_PLAYERS

Seating = list[list[int]]


def table_count(players: int, size: int, duplicate: bool) -> int:
    """Nobody sits alone, except with bots in a duplicate round, which needs a second table."""
    needed = ceil(players / size)
    return max(needed, 2) if duplicate else max(min(needed, players // MIN_PLAYERS), 1)


def seated(
    order: Sequence[int], tables: int, earlier: Iterable[Sequence[int]], by_standing: bool, rng: Random
) -> Seating:
    """`earlier` has the tables of past rounds. With `by_standing`, those near in `order` sit together."""
    met = Counter(frozenset(pair) for table in earlier for pair in combinations(table, 2))
    order = list(order) if by_standing else rng.sample(order, len(order))
    ends = [len(order) * table // tables for table in range(tables + 1)]
    seating = [order[ends[table] : ends[table + 1]] for table in range(tables)]
    due = {player: table for table, players in enumerate(seating) for player in players}

    def cost(player: int, table: int, without: int) -> tuple[int, int]:
        """Repeated meetings weigh before any distance from where one's standing belongs."""
        repeats = sum(met[frozenset((player, other))] ** 2 for other in seating[table] if other != without)
        return repeats, (table - due[player]) ** 2 * by_standing

    def gain(one: int, here: int, other: int, there: int) -> tuple[int, ...]:
        before = zip(cost(one, here, one), cost(other, there, other), strict=True)
        after = zip(cost(one, there, other), cost(other, here, one), strict=True)
        return tuple(sum(old) - sum(new) for old, new in zip(before, after, strict=True))

    while met:
        places = [(player, table) for table, players in enumerate(seating) for player in players]
        swaps = [(*one, *other) for one, other in combinations(places, 2) if one[1] != other[1]]
        best = max(swaps, key=lambda swap: gain(*swap), default=None)
        if best is None or gain(*best) <= (0, 0):
            break
        seating = swapped(seating, best[0], best[2])
    return [rng.sample(table, len(table)) for table in seating]


def swapped(seating: Iterable[Sequence[int]], one: int, other: int) -> Seating:
    change = {one: other, other: one}
    return [[change.get(player, player) for player in table] for table in seating]


def adjusted(seating: Iterable[Sequence[int]], players: Sequence[int]) -> Seating:
    """The same tables for these players, with as few moved as keeps them even."""
    tables = [[player for player in table if player in players] for table in seating]
    for player in players:
        if not any(player in table for table in tables):
            min(tables, key=len).append(player)
    while len(max(tables, key=len)) - len(smallest := min(tables, key=len)) > 1:
        smallest.append(max(tables, key=len).pop())
    return tables
