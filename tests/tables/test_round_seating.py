"""Splitting an evening's players into tables, and scoring a round."""

from itertools import combinations
from random import Random

import pytest

from bullheads.storage.evenings import Terms
from bullheads.storage.results import ClubGame, Result
from bullheads.tables.evenings.scoring import round_scores
from bullheads.tables.evenings.seating import adjusted, seated, table_count


def pairs(seating):
    return {frozenset(pair) for table in seating for pair in combinations(table, 2)}


@pytest.mark.parametrize("size", range(2, 11))
def test_any_number_sits_at_even_tables_and_nobody_alone(size):
    for count in range(2, 41):
        seating = seated(range(count), table_count(count, size, False), [], False, Random(count))
        lengths = sorted(map(len, seating))
        assert sorted(player for table in seating for player in table) == list(range(count))
        assert lengths[0] >= 2 and lengths[-1] <= min(lengths[0] + 1, max(size, 3))


def test_a_tournament_seats_by_standing_but_avoids_repeat_meetings():
    order = list(range(16))
    first = seated(order, 4, [], True, Random(1))
    assert list(map(sorted, first)) == [order[start : start + 4] for start in range(0, 16, 4)]
    assert not pairs(first) & pairs(seated(order, 4, first, True, Random(1)))
    assert sorted(map(sorted, seated(range(6), 3, [[0, 1]], True, Random(1))))[-1] == [4, 5]


def test_one_who_leaves_or_comes_moves_at_most_one_other():
    assert adjusted([[1, 2, 3], [4, 5]], [1, 2, 3, 4]) == [[1, 2], [4, 3]]
    assert adjusted([[1, 2, 3], [4, 5]], [1, 2, 3, 4, 5, 6]) == [[1, 2, 3], [4, 5, 6]]


@pytest.mark.parametrize(("variant", "sign"), [("classic", 1), ("hornochsen", -1)])
def test_a_duplicate_score_is_against_those_who_held_the_hand(variant, sign):
    totals = [{1: 30, 2: 0}, {3: 40, 4: 2}, {5: 50, None: 1}]
    games = [
        ClubGame(
            "", 1, 0, variant, [Result("", member, None, sign * total, 1) for member, total in table.items()]
        )
        for table in totals
    ]
    scores = round_scores(games, Terms(variant, 1, 2, 1, True, 0))
    assert scores == {1: (13.5, -30), 2: (-13.5, 30), 3: (1.5, -38), 4: (-1.5, 38), 5: (-15, -49)}
