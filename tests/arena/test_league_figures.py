"""A league's schedule and intervals, on made-up scores whose truth is known."""

from collections import Counter
from itertools import combinations, islice
from random import Random
from statistics import fmean

import pytest

from bullheads.arena.intervals import margin
from bullheads.arena.schedule import line_ups, table_length
from bullheads.arena.standings import TableScores, figures_of


def schedule(bots, seats, count, earlier=(), seed=1):
    return list(islice(line_ups(range(bots), seats, earlier, Random(seed)), count))


def scores(line_up, deals, bulls):
    nothing = [0] * len(line_up)
    return TableScores(line_up, deals, bulls, nothing, nothing, nothing)


def spread(counts):
    return max(counts) - min(counts)


@pytest.mark.parametrize(("bots", "seats"), [(20, 4), (7, 3), (31, 10), (9, 2), (100, 4), (3, 4), (2, 7)])
def test_all_play_and_meet_about_equally_often(bots, seats):
    tables = schedule(bots, seats, 150)
    played = Counter(bot for table in tables for bot in table)
    met = Counter(pair for table in tables for pair in combinations(sorted(set(table)), 2))
    assert {(len(table), len(set(table))) for table in tables} == {(seats, min(bots, seats))}
    assert spread([played[bot] for bot in range(bots)]) <= 1
    assert spread([met[pair] for pair in combinations(range(bots), 2)]) <= 5
    assert tables == schedule(bots, seats, 150) != schedule(bots, seats, 150, seed=2)


def test_the_gaps_that_a_forfeit_leaves_are_filled_first():
    kept = [table for table in schedule(12, 4, 45) if 11 not in table]
    before = Counter(bot for table in kept[:-7] for bot in table)
    after = before + Counter(bot for table in schedule(11, 4, 15, kept[:-7]) for bot in table)
    assert spread(before.values()) > 1 >= spread(after.values())


@pytest.mark.parametrize(
    ("deals", "bots", "seats", "length"),
    [(10, 20, 4, 1), (2500, 20, 4, 24), (500, 2, 3, 21), (10**7, 9, 4, 100)],
)
def test_a_table_plays_whole_sets_unless_there_are_too_few_deals(deals, bots, seats, length):
    assert table_length(deals, bots, seats) == length


@pytest.mark.parametrize(("bots", "seats", "deals"), [(20, 4, 1000), (20, 4, 40), (3, 4, 200), (10, 2, 300)])
def test_the_intervals_hold_the_true_lead_19_times_in_20(bots, seats, deals):
    rng, length, hits = Random(1), table_length(deals, bots, seats), []
    for seed in range(900 // bots):
        skill = [rng.gauss(0, 3) for _ in range(bots)]
        tables = [
            scores(table, length, [rng.gauss(length * (12 - skill[bot]), 8 * length**0.5) for bot in table])
            for table in schedule(bots, seats, deals // length, seed=seed)
        ]
        for bot, found in figures_of(tables, most_wins=False).items():
            truth = skill[bot] - fmean(skill[:bot] + skill[bot + 1 :])
            hits.append(abs(found.lead - truth) < margin(found.lead_error, found.tables))
    assert 0.925 < fmean(hits) < 0.975


def test_a_bot_is_not_flattered_by_weak_opponents():
    bulls = [
        10,
        10,
        4,
        16,
        10,
        10,
    ]  # the first meets the weakest again and again, and the second the strongest
    pairs = [*combinations(range(6), 2)] * 4 + [(0, 3), (1, 2)] * 4
    tables = [scores(pair, 1, [bulls[bot] for bot in pair]) for pair in pairs]
    unadjusted = fmean(bulls[sum(pair)] - bulls[0] for pair in pairs if 0 in pair)
    found = figures_of(tables, most_wins=False)
    assert unadjusted == 1 and abs(found[0].lead) < 0.1 and abs(found[1].lead) < 0.1
    assert found[2].lead == pytest.approx(7.2, abs=0.3)


@pytest.mark.parametrize(("most_wins", "lead"), [(False, 5), (True, -5)])
def test_a_bot_with_two_seats_is_measured_against_the_other_bots(most_wins, lead):
    found = figures_of([scores((0, 1, 0), 2, [8, 20, 12])], most_wins)[0]
    assert (found.lead, found.lead_error, found.bulls, found.deals) == (lead, None, 5, 2)
