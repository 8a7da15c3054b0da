"""What the networks are told about a position.

Distances between cards are measured in the chance that an opponent's card falls between them, which
counts cards by itself. Nothing here reads another seat's hand beyond its size and its known cards.
"""

import numpy as np

from bullheads.compiled.compiling import part
from bullheads.engine.variants import MAX_PLAYERS
from bullheads.games.rows.sim import both_ends
from bullheads.games.rows.sim.engine import best_row, end_worth, hand_bulls, row_for
from bullheads.games.rows.sim.state import CARDS, IN_HAND, MAX_ROWS, SHOWN, UNSEEN, Array, Record

CARD_INPUTS, TABLE_INPUTS = 40, 37

SURVEY = np.dtype(
    [
        ("below", "f4", CARDS + 1),  # the chance that one opponent's random pick is below this number
        ("count", "i2", CARDS + 1),  # how many cards below this number an opponent may hold
        # With both ends: the same two for the lower cards that would go to the same row as this one.
        ("ahead", "f4", CARDS),
        ("count_ahead", "i2", CARDS),
        ("row_chance", "f4", MAX_ROWS),
        ("row_count", "i2", MAX_ROWS),
        ("known", "f4"),  # the share of the other hands that everyone knows
        ("weight", "f4", IN_HAND + MAX_PLAYERS),  # the chance of one card, by its place
        ("order", "i8", MAX_ROWS),  # the rows by their ends
        ("best", "i8"),
        ("unseen", "i8"),
    ],
    align=True,
)


@part
def survey(rules: Record, deal: Record, seat: int, held: int, surveyed: Record) -> None:
    """Work out what a seat's cards have in common. `held` is its hand's size, or 0 for a watcher."""
    place, hand, weight, below = deal["place"], deal["hand"][seat], surveyed["weight"], surveyed["below"]
    unseen, hidden = 0, np.float32(0)
    for index in range(len(weight)):
        weight[index] = 0
    for card in range(CARDS):
        unseen += place[card] == UNSEEN
    for index in range(held):
        unseen -= place[hand[index]] == UNSEEN
    share = np.float32(1 / (rules["players"] - 1))
    for other in range(rules["players"]):
        if other != seat and deal["hand_size"][other]:
            weight[IN_HAND + other] = share / np.float32(deal["hand_size"][other])
            hidden += share
    surveyed["known"] = 0
    if rules["known_cards"]:
        for card in range(CARDS):
            surveyed["known"] += weight[place[card]]
        hidden -= surveyed["known"]
    weight[UNSEEN] = max(hidden, np.float32(0)) / np.float32(max(unseen, 1))
    for card in range(CARDS):
        below[card + 1] = weight[place[card]]
    for index in range(held):
        below[hand[index] + 1] = 0
    total = below[0] = np.float32(0)
    count = 0
    for card in range(1, CARDS + 1):
        total, count = total + below[card], count + (below[card] > 0)
        below[card], surveyed["count"][card] = total, count
    for row in range(rules["rows"]):
        rank = 0
        for other in range(rules["rows"]):
            rank += end_worth(deal, other) - (other > row) < end_worth(deal, row)
        surveyed["order"][rank] = row
    surveyed["best"], surveyed["unseen"] = best_row(rules, deal), unseen
    if rules["both_ends"]:
        _survey_both_ends(rules, deal, surveyed)


@part
def _survey_both_ends(rules: Record, deal: Record, surveyed: Record) -> None:
    chances, counts = surveyed["row_chance"], surveyed["row_count"]
    for row in range(rules["rows"]):
        chances[row] = counts[row] = 0
    for card in range(1, rules["deck"] + 1):
        row = row_for(rules, deal, card) if deal["place"][card] != SHOWN else -1
        if row >= 0:
            surveyed["ahead"][card], surveyed["count_ahead"][card] = chances[row], counts[row]
            chances[row] += surveyed["below"][card + 1] - surveyed["below"][card]
            counts[row] += surveyed["count"][card + 1] - surveyed["count"][card]


@part
def describe_table(
    rules: Record, deal: Record, seat: int, held: int, belief: Array, surveyed: Record, x: Array
) -> None:
    """`belief` holds the shares of the opponents who are thought to play in each style."""
    for index in range(TABLE_INPUTS):
        x[index] = 0
    size, others = deal["hand_size"][seat], rules["players"] - 1
    x[0], x[1], x[2], x[3] = size / 5 - 1, size == 1, size == 2, 2 / size - 0.5
    x[4], x[5], x[6] = others / 4 - 1, 2 / others - 0.7, surveyed["unseen"] / 40 - 1
    x[7], x[8], x[36] = 2 * belief[0], 2 * belief[1], 2 * belief[2]
    x[9] = deal["row_bulls"][surveyed["best"]] / 4 - 1
    for rank in range(rules["rows"]):
        row = surveyed["order"][rank]
        free = rules["row_length"][row] - deal["length"][row]
        x[10 + 4 * rank] = 3 * surveyed["below"][deal["end"][row]] - 1.5
        x[11 + 4 * rank], x[12 + 4 * rank], x[13 + 4 * rank] = (
            free / 2 - 1,
            deal["row_bulls"][row] / 5 - 1,
            free == 0,
        )
    if not rules["own_rows"]:
        x[34] = (rules["row_length"][0] - 5) / 2
        x[35] = size * others / max(surveyed["count"][CARDS], 1) + surveyed["known"] - 0.4
        return
    shortest = 99
    for other in range(rules["players"]):
        if other != seat:
            shortest = min(shortest, deal["hand_size"][other])
            x[26] += deal["hand_size"][other] / others / 5
            x[27] += deal["own_bulls"][other] / others / 4
            x[28] += deal["own_end"][other] / others / 40
            x[29] += deal["hand_size"][other] == 1
    x[30], x[31], x[32] = shortest / 4 - 1, shortest <= 2, shortest < size
    x[33], x[34] = deal["own_end"][seat] / 40, deal["own_bulls"][seat] / 4
    x[35] = hand_bulls(rules, deal, seat) / 10 if held else 0


@part
def describe_card(rules: Record, deal: Record, seat: int, card: int, surveyed: Record, x: Array) -> None:
    for index in range(CARD_INPUTS):
        x[index] = 0
    x[0], x[1] = 3 * surveyed["below"][card] - 1.5, rules["bulls"][card] / 2 - 1
    x[2], row = deal["place"][card] != UNSEEN, row_for(rules, deal, card)
    if card <= rules["jokers"]:
        x[3] = -1
    elif rules["both_ends"]:
        _between_two_ends(rules, deal, card, row, surveyed, x)
    else:
        _between_rows(rules, deal, card, row, surveyed, x)
    if rules["own_rows"]:
        breaks = deal["end"][surveyed["best"] if row < 0 else row] < deal["own_end"][seat]
        x[26] = breaks * deal["own_bulls"][seat] / 3
    else:
        x[26] = card / 35 - 1.5


@part
def _in_row(rules: Record, deal: Record, row: int, gap: float, between: int, x: Array) -> None:
    """`between` cards can get there first, and `gap` is the chance that one opponent plays one of them."""
    others, bulls = rules["players"] - 1, deal["row_bulls"][row]
    free = rules["row_length"][row] - deal["length"][row]
    sixth, fewer = exactly(free, others, gap), 0.0
    for count in range(free):
        fewer += exactly(count, others, gap)
    x[6], x[7], x[8] = 4 * gap, gap < 1e-6, 1 / (1 + 30 * gap)
    x[9 + min(free, 4)], x[14] = 1, bulls / 5
    x[15], x[16], x[17] = 3 * sixth, 2 * (1 - fewer - sixth), sixth * (bulls + 1.7 * free) / 4
    x[37], x[38], x[39] = min(between, 8) / 4, between < free, between == free


@part
def _between_rows(rules: Record, deal: Record, card: int, row: int, surveyed: Record, x: Array) -> None:
    below, count, others, best = surveyed["below"], surveyed["count"], rules["players"] - 1, surveyed["best"]
    here, first_number = below[card], rules["jokers"] + 1
    rank = -1  # of its row, by the rows' ends
    if row < 0:
        first = exactly(0, others, here - below[first_number])
        x[3], x[4], x[5] = 1, 2 * first, first * deal["row_bulls"][best] / 3
        x[36] = min(count[card] - count[first_number], 8) / 4
    else:
        for other in range(rules["rows"]):
            rank += deal["end"][other] < card
        above = deal["end"][row] + 1
        _in_row(rules, deal, row, here - below[above], count[card] - count[above], x)
        too_low = below[deal["end"][surveyed["order"][0]] + 1] - below[first_number]
        x[18], x[19] = row == best, (row == best) * 2 * (1 - exactly(0, others, too_low))
        if rank:
            under = surveyed["order"][rank - 1]
            x[20] = (rules["row_length"][under] - deal["length"][under]) / 2
            x[21], x[22] = deal["row_bulls"][under] / 5, 3 * (here - below[deal["end"][under]])
        else:
            x[23] = 1
    if rank + 1 < rules["rows"]:
        x[24] = 4 * (below[deal["end"][surveyed["order"][rank + 1]]] - here)
    else:
        x[24], x[25] = 4 * (1 - here), 1


@part
def _between_two_ends(rules: Record, deal: Record, card: int, row: int, surveyed: Record, x: Array) -> None:
    if row < 0:
        x[3], x[5] = 1, deal["row_bulls"][surveyed["best"]] / 3
        return
    gap, second = both_ends.gap(deal, row, card), both_ends.nearest_row(rules, deal, card, row)
    _in_row(rules, deal, row, surveyed["ahead"][card], surveyed["count_ahead"][card], x)
    x[18], x[19], x[25] = row == surveyed["best"], 2 * (gap % 2), min(gap, 60) / 20
    if second < 0:
        x[23] = 1
        return
    # Where it goes if a lower card takes this end first.
    other_gap, free = both_ends.gap(deal, second, card), rules["row_length"][second] - deal["length"][second]
    x[20], x[21], x[22] = free / 2, deal["row_bulls"][second] / 5, other_gap % 2
    x[24], x[36], x[4] = min(other_gap - gap, 60) / 20, 2 * (free == 0), 2 * surveyed["row_chance"][second]


@part
def describe_neighbours(
    rules: Record, deal: Record, seat: int, index: int, surveyed: Record, x: Array
) -> None:
    """Add how a card stands to the rest of its hand."""
    hand, size, below = deal["hand"][seat], deal["hand_size"][seat], surveyed["below"]
    card = hand[index]
    floor, ceiling = 0, CARDS  # the row ends on either side
    for row in range(rules["rows"]):
        end = deal["end"][row]
        floor, ceiling = (max(floor, end), ceiling) if end < card else (floor, min(ceiling, end))
    down = below[card] - below[hand[index - 1] if index else 0]
    up = below[hand[index + 1] if index + 1 < size else CARDS] - below[card]
    x[27], x[28], x[29], x[30] = 4 * down, 4 * up, 1 / (1 + 30 * down), 1 / (1 + 30 * up)
    x[31], x[32], x[33] = index == 0, index + 1 == size, (2 * index + 1) / size - 1
    for other in range(size):
        x[34] += 0.5 * (floor < hand[other] < card)
        x[35] += 0.5 * (card < hand[other] < ceiling)


@part
def exactly(count: int, others: int, chance: float) -> float:
    """The chance that this many of the others do what each does with that chance."""
    if count > others:
        return 0.0
    result = 1.0
    for index in range(count):
        result *= chance * (others - index) / (index + 1)
    for _ in range(others - count):
        result *= 1 - chance
    return result
