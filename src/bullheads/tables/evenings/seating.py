"""Splitting players into even tables, at which they meet as few of the same people again as can be."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, permutations
from math import ceil
from operator import itemgetter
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
    met = Counter(pair for table in earlier for pair in permutations(table, 2))
    repeat = 2 * tables**2
    order = list(order) if by_standing else rng.sample(order, len(order))
    ends = [len(order) * table // tables for table in range(tables + 1)]
    seating = [order[ends[table] : ends[table + 1]] for table in range(tables)]
    due = {player: table for table, players in enumerate(seating) for player in players}

    def cost(player: int, table: int) -> int:
        """One repeated meeting weighs more than any distance from where one's standing belongs."""
        repeats = sum(met[player, other] ** 2 for other in seating[table])
        return repeats * repeat + (table - due[player]) ** 2 * by_standing

    while met:
        costs = {(player, table): cost(player, table) for player in order for table in range(tables)}
        places = [(player, table) for table, players in enumerate(seating) for player in players]
        gains = (
            (
                costs[one, here]
                + costs[other, there]
                - costs[one, there]
                - costs[other, here]
                + 2 * repeat * met[one, other] ** 2,  # these two are not going to meet
                one,
                other,
            )
            for (one, here), (other, there) in combinations(places, 2)
            if here != there
        )
        gain, one, other = max(gains, key=itemgetter(0), default=(0, 0, 0))
        if gain <= 0:
            break
        seating = swapped(seating, one, other)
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
