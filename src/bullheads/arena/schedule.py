"""Who meets whom in a league, and for how long."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations
from math import isqrt
from random import Random

LineUp = tuple[int, ...]  # the bots at a table, by their numbers in the league

MOVE_SECONDS = 5  # less than in the arena, as a whole class waits for each bot that hangs
DEALS_EACH = 500  # for each bot, unless their number is given

_LONGEST_TABLE = 100  # deals


def table_length(deals: int, bots: int, seats: int) -> int:
    """In deals. A bot gets about as many tables as deals at each.

    Short tables mix the bots better and give more samples, but each may have to start its bots' processes.
    """
    length = min(isqrt(deals * min(seats, bots) // bots), _LONGEST_TABLE)
    return seats * round(length / seats) if length >= seats else max(length, 1)


def line_ups(bots: Sequence[int], seats: int, earlier: Iterable[LineUp], rng: Random) -> Iterator[LineUp]:
    """Without end. Each evens out how often the bots have played, and then how often they have met.

    A bot has two seats at a table only if every other bot is there too.
    """
    played, met = Counter[int](), Counter[tuple[int, ...]]()

    def note(line_up: LineUp) -> LineUp:
        played.update(line_up)
        met.update(permutations(line_up, 2))
        return line_up

    for line_up in earlier:
        note(line_up)
    while True:
        order, chosen = rng.sample(bots, len(bots)), list[int]()  # chance decides between equals
        seated, known = Counter[int](), Counter[int]()
        for _ in range(seats):
            chosen.append(new := min(order, key=lambda bot: (seated[bot], played[bot], known[bot])))
            seated[new] += 1
            for bot in bots:
                known[bot] += met[new, bot] ** 2  # so that one old acquaintance outweighs two slight ones
        yield note(tuple(rng.sample(chosen, seats)))
