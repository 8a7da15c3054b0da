"""A compiled player whose habits are pieces of common advice, each with a switch."""

import numpy as np

from bullheads.compiled.chance import Chance, below, seeded, uniform
from bullheads.compiled.compiling import part
from bullheads.engine.variants import MAX_PLAYERS
from bullheads.games.rows.bots.expert.features import exactly
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.sim.engine import (
    best_row,
    deal_cards,
    decide,
    first_keepable,
    place_shown,
    row_for,
    show,
)
from bullheads.games.rows.sim.state import (
    CARDS,
    DEAL,
    IN_HAND,
    KEEP,
    OVER,
    ROW,
    UNSEEN,
    Array,
    Record,
    Records,
    ruleset,
)

KEEP_ANY, KEEP_LOWEST, KEEP_DEAR_LATE = range(3)
# The player whose habits are switched. `whim` is in bulls.
SENSIBLE = {
    "caution": 1,
    "counts": 1,
    "sheds_high": 1,
    "closes_rows": 0,
    "minds_low": 1,
    "spends_low": 0,
    "robs_leader": 0,
    "keeps": KEEP_LOWEST,
    "aims_second": 0,
    "whim": 1e-6,
}
HABITS = np.dtype([(name, "f8") for name in SENSIBLE])
LEAD, BULLS, NEXT_NUMBERS, NEXT_TAKES, SAFE_LOOKING, SAFE_TAKES = range(6)  # counted for each deal
AVERAGE_CARD = 1.6  # bulls


def opponents(count: int = 1000) -> Records:
    """All different, as copies of one player would rush for the same row together."""
    rng, people = np.random.default_rng(1), np.array([tuple(SENSIBLE.values())] * count, HABITS)
    people["caution"], people["counts"] = rng.uniform(0.7, 2, count), rng.integers(2, size=count)
    people["sheds_high"], people["minds_low"] = rng.uniform(0, 1.5, (2, count))
    people["whim"] = rng.uniform(0.5, 3, count)
    return people


def play(variant: str, players: int, deals: int, seed: int, **habits: float) -> Array:
    """Seat 0 has these habits. A seed gives the same cards and opponents whatever they are."""
    rules = RowsRules.new(variant, players, {"deals": 1})
    seats = np.array([tuple((SENSIBLE | habits).values())] * players, HABITS)
    counts, deck = np.zeros((deals, 6)), np.array(rules.deck.cards, np.int8)
    working = np.zeros(2, DEAL), np.zeros(CARDS + 1), np.zeros((3, MAX_PLAYERS), np.int64)
    _play(ruleset(rules), opponents(), seats, deck, seeded(seed), seeded(seed, 1), *working, counts)
    return counts


@part
def _play(
    rules: Record,
    people: Records,
    seats: Records,
    deck: Array,
    shuffler: Chance,
    chance: Chance,
    deals: Records,
    lower: Array,
    notes: Array,
    counts: Array,
) -> None:
    deal, players, picks, is_next, looks_safe = deals[0], rules["players"], notes[0], notes[1], notes[2]
    for count in counts:
        deal_cards(rules, deal, shuffler, deck)
        for seat in range(1, players):
            seats[seat] = people[below(shuffler, len(people))]
        while deal["decision"] != OVER:
            for seat in range(players):
                card = picks[seat] = _pick(rules, deal, seat, seats[seat], lower, chance)
                row = row_for(rules, deal, card)
                free = rules["row_length"][row] - deal["length"][row] if row >= 0 else 0
                is_next[seat], looks_safe[seat] = free > 0 and card == deal["end"][row] + 1, free > 1
            for seat in range(players):
                show(rules, deal, seat, picks[seat])
            place_shown(rules, deal)
            while deal["decision"] == ROW or deal["decision"] == KEEP:
                habits = seats[deal["actor"]]
                choosing_row = deal["decision"] == ROW
                decide(
                    rules,
                    deal,
                    _row(rules, deals, habits) if choosing_row else _keep(rules, deal, habits, chance),
                )
            for seat in range(players):
                count[NEXT_NUMBERS] += is_next[seat]
                count[NEXT_TAKES] += is_next[seat] * deal["takes"][seat]
                count[SAFE_LOOKING] += looks_safe[seat]
                count[SAFE_TAKES] += looks_safe[seat] * deal["takes"][seat]
        for seat in range(players):
            count[BULLS] += deal["score"][seat] / players
        count[LEAD] = (
            (count[BULLS] - deal["score"][0]) * players / (players - 1) * (-1 if rules["most_wins"] else 1)
        )


@part
def _pick(rules: Record, deal: Record, seat: int, habits: Record, lower: Array, chance: Chance) -> int:
    _count_lower(rules, deal, seat, habits, lower)
    best, least = 0, 1e9
    for card in deal["hand"][seat, : deal["hand_size"][seat]]:
        cost = _cost(rules, deal, seat, card, habits, lower) * (-1 if rules["most_wins"] else 1)
        cost += habits["whim"] * uniform(chance)
        if cost < least:
            best, least = card, cost
    return best


@part
def _count_lower(rules: Record, deal: Record, seat: int, habits: Record, lower: Array) -> None:
    """For each number, the share of the cards that this player thinks may be out which lie below it."""
    for card in range(1, CARDS):
        place = deal["place"][card]
        out = place == UNSEEN or place >= IN_HAND or (not habits["counts"] and card <= rules["deck"])
        lower[card + 1] = out
    for card in deal["hand"][seat, : deal["hand_size"][seat]]:
        lower[card + 1] = 0
    for row in range(rules["rows"]):
        for card in deal["row"][row, : deal["length"][row]]:
            lower[card + 1] = 0
    for card in range(2, CARDS + 1):
        lower[card] += lower[card - 1]
    for card in range(CARDS + 1):
        lower[card] /= lower[CARDS]


@part
def _row_cost(rules: Record, deal: Record, seat: int, row: int) -> float:
    breaks = deal["end"][row] < deal["own_end"][seat]
    return deal["row_bulls"][row] + breaks * rules["pile_weight"] * float(deal["own_bulls"][seat])


@part
def _cost(rules: Record, deal: Record, seat: int, card: int, habits: Record, lower: Array) -> float:
    """The bulls that playing a card now adds, or saves later."""
    others, height, row = rules["players"] - 1, lower[card], row_for(rules, deal, card)
    best, saved, lying = best_row(rules, deal), 2.5 * habits["sheds_high"] * height**4, 0
    saved += (8 if rules["most_wins"] else 2.5) * habits["minds_low"] * (1 - height) ** 4
    saved += 0.5 * rules["hand_weight"] * rules["bulls"][card]
    for other in range(rules["rows"]):
        lying += deal["row_bulls"][other] * (other != best)
    if row < 0:
        now = exactly(0, others, height) * _row_cost(rules, deal, seat, best)
        saved += (
            3 * habits["spends_low"] * (deal["row_bulls"][best] <= 2 and lying >= 5 * (rules["rows"] - 1))
        )
        return habits["caution"] * now - saved
    gap, length = height - lower[deal["end"][row]], rules["row_length"][row]
    free = length - deal["length"][row]
    now = exactly(free, others, gap) * (_row_cost(rules, deal, seat, row) + free * AVERAGE_CARD)
    for count in range(free + length, others + 1, length):
        now += exactly(count, others, gap) * length * AVERAGE_CARD
    saved += 5 * habits["closes_rows"] * gap * (height > 0.85)
    return habits["caution"] * now * (0.5 if habits["aims_second"] and row == best else 1) - saved


@part
def _row(rules: Record, deals: Records, habits: Record) -> int:
    deal, seat = deals[0], deals[0]["actor"]
    best, leader = best_row(rules, deal), int(seat == 0)
    for row in range(rules["rows"] if rules["own_rows"] else 0):
        best = row if _row_cost(rules, deal, seat, row) < _row_cost(rules, deal, seat, best) else best
    if not habits["robs_leader"]:
        return best
    for other in range(rules["players"]):
        leader = other if other != seat and deal["score"][other] < deal["score"][leader] else leader
    chosen, most = best, -1e9
    for row in range(rules["rows"]):
        deals[1] = deal
        decide(rules, deals[1], row)
        dearer = deal["row_bulls"][row] - deal["row_bulls"][best]
        harm = deals[1]["score"][leader] - dearer + 0.5 * (row == best)
        if dearer <= 2 and harm > most:
            chosen, most = row, harm
    return chosen


@part
def _keep(rules: Record, deal: Record, habits: Record, chance: Chance) -> int:
    first, count, shortest = first_keepable(deal), deal["taken_count"], CARDS
    if habits["keeps"] == KEEP_ANY:
        return deal["taken"][first + below(chance, count - first)]
    for seat in range(rules["players"]):
        shortest = min(shortest, deal["hand_size"][seat])
    kept = deal["taken"][first]
    for card in deal["taken"][
        first : count if habits["keeps"] == KEEP_DEAR_LATE and shortest <= 2 else first
    ]:
        kept = card if rules["bulls"][card] > rules["bulls"][kept] else kept
    return kept
