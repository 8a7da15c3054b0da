"""What the networks are told about a position.

Distances between cards are measured in the chance that an opponent's card falls between them, which
counts cards by itself. Nothing here reads another seat's hand beyond its size and its known cards.
"""

from bullheads.compiled.compiling import number, part
from bullheads.games.rows.bots.expert.survey import among
from bullheads.games.rows.sim import both_ends
from bullheads.games.rows.sim.engine import hand_bulls, row_for
from bullheads.games.rows.sim.state import CARDS, IN_HAND, UNSEEN, Array, Record

CARD_INPUTS, TABLE_INPUTS = 48, 63
_NONE = number(0)
# Some places among a card's inputs, from which training makes up careful players.
HEIGHT, TOO_LOW, BULLS_IF_LOWEST, GAP = 0, 3, 5, 6
NO_PLACE_FREE, ONE_PLACE_FREE, TWO_PLACES_FREE, BULLS_IF_SIXTH = 9, 10, 11, 17


@part
def describe_table(
    rules: Record, deal: Record, seat: int, held: int, hunch: Record, surveyed: Record, x: Array
) -> None:
    for index in range(TABLE_INPUTS):
        x[index] = 0
    size, others = number(deal["hand_size"][seat]), rules["players"] - 1
    x[0], x[1], x[2], x[3] = size / 5 - 1, size == 1, size == 2, 2 / size - 0.5
    x[4], x[5], x[6] = others / 4 - 1, 2 / others - 0.7, surveyed["unseen"] / 40 - 1
    x[7], x[8] = 2 * hunch["styles"][0], 2 * hunch["styles"][1]
    for style in range(2, 7):  # the last follows from the others
        x[34 + style] = 2 * hunch["styles"][style]
    x[41], x[42] = hunch["read"] * (2 * hunch["shrewd"] - 1), hunch["read"]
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
    _outlook_of_others(rules, deal, size, surveyed, x)
    if rules["own_rows"]:
        _race_to_go_out(rules, deal, seat, held, x)
    else:
        x[34] = (rules["row_length"][0] - 5) / 2
        x[35] = size * others / max(surveyed["count"][CARDS], 1) + surveyed["known"] - 0.4


@part
def _outlook_of_others(rules: Record, deal: Record, size: int, surveyed: Record, x: Array) -> None:
    """Where the opponents' cards would go, summed over rows with the same number of free places."""
    count, total, safe = surveyed["count"], number(surveyed["count"][CARDS]), 0.0
    for rank in range(rules["rows"]):
        row = surveyed["order"][rank]
        free, start = rules["row_length"][row] - deal["length"][row], number(count[deal["end"][row] + 1])
        stop = number(count[deal["end"][surveyed["order"][rank + 1]]]) if rank + 1 < rules["rows"] else total
        reach = surveyed["row_chance"][row] if rules["both_ends"] else among(surveyed, start, stop)
        close = among(surveyed, start, min(start + 2 * free + 2, stop))
        x[43 + min(free, 3)] += 2 * reach
        x[47 + min(free, 3)] += 6 * close
        if free < 2:
            x[51 + free] += reach * deal["row_bulls"][row] / 4
        safe += close * (free > 0)
    x[53] = 2 * (1 - safe) ** size
    for index, eighths in enumerate((1, 2, 4, 6, 7)):  # how their hands lean to low or high cards
        cards = total * eighths // 8
        x[54 + index] = 10 * (surveyed["lowest"][cards] - cards / max(total, 1))


@part
def _race_to_go_out(rules: Record, deal: Record, seat: int, held: int, x: Array) -> None:
    size, others, shortest = deal["hand_size"][seat], rules["players"] - 1, 99
    for other in range(rules["players"]):
        if other != seat:
            shortest = min(shortest, deal["hand_size"][other])
            x[26] += deal["hand_size"][other] / others / 5
            x[27] += deal["own_bulls"][other] / others / 4
            x[28] += deal["own_end"][other] / others / 40
            x[29] += deal["hand_size"][other] == 1
            x[62] += deal["own_bulls"][other] / others * deal["own_end"][other] / 200
    above_one = 0  # the bulls of their known cards, beyond one a card
    for card in range(CARDS):
        theirs = (deal["place"][card] >= IN_HAND) & (deal["place"][card] != IN_HAND + seat)
        above_one += theirs * (rules["bulls"][card] - 1)
    x[59], x[60], x[61] = above_one / others / 3, min(size - shortest, 10) / 4, shortest == 1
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
        _if_it_takes(deal, seat, card, surveyed["best"] if row < 0 else row, x)
    else:
        x[26] = card / 35 - 1.5
    rank, after = number(surveyed["count"][card]), number(surveyed["count"][card + 1])
    x[40] = 8 * (surveyed["below"][card] - rank / max(surveyed["count"][CARDS], 1))
    x[42], x[44] = 8 * among(surveyed, after, after + 4), 8 * among(surveyed, rank - 4, rank)


@part
def _if_it_takes(deal: Record, seat: int, card: int, row: int, x: Array) -> None:
    """What taking that row would do to the seat's #-row, in place of inputs that matter little here."""
    own_end, kept = deal["own_end"][seat], deal["row"][row, 0]
    for index in range(deal["length"][row] - 1, -1, -1):
        kept = deal["row"][row, index] if deal["row"][row, index] > own_end else kept
    x[26] = (deal["end"][row] < own_end) * deal["own_bulls"][seat] / 3
    x[45], x[46], x[13] = deal["length"][row] / 3, (kept - own_end) / 40, (card - own_end) / 50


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
    # Good players crowd into a short gap more than chance would have it, and shun one behind a full row.
    crowded = 2.2 * gap / (1 + 1.2 * gap) if free else 0.4 * gap
    x[47] = exactly(free, others, crowded) * (bulls + 1.7 * free) / 4
    x[45], x[46] = (free == 0) * (1 - sixth) * bulls / 5, 1 / (1 + between)


@part
def _between_rows(rules: Record, deal: Record, card: int, row: int, surveyed: Record, x: Array) -> None:
    below, count, others, best = surveyed["below"], surveyed["count"], rules["players"] - 1, surveyed["best"]
    here, first_number = below[card], rules["jokers"] + 1
    rank = -1  # of its row, by the rows' ends
    if row < 0:
        first = exactly(_NONE, others, here - below[first_number])
        x[3], x[4], x[5] = 1, 2 * first, first * deal["row_bulls"][best] / 3
        x[36] = min(count[card] - count[first_number], 8) / 4
    else:
        for other in range(rules["rows"]):
            rank += deal["end"][other] < card
        above = deal["end"][row] + 1
        _in_row(rules, deal, row, here - below[above], count[card] - count[above], x)
        x[41] = 4 * (count[card] - count[above]) / max(count[CARDS], 1)
        too_low = below[deal["end"][surveyed["order"][0]] + 1] - below[first_number]
        x[18], x[19] = row == best, (row == best) * 2 * (1 - exactly(_NONE, others, too_low))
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
    if row >= 0 and rules["row_length"][row] - deal["length"][row] == 1:  # it sets a trap for those above
        x[43] = x[24] * (deal["row_bulls"][row] + rules["bulls"][card]) / 8


@part
def _between_two_ends(rules: Record, deal: Record, card: int, row: int, surveyed: Record, x: Array) -> None:
    if row < 0:
        x[3], x[5] = 1, deal["row_bulls"][surveyed["best"]] / 3
        return
    gap, second = both_ends.gap(deal, row, card), both_ends.nearest_row(rules, deal, card, row)
    _in_row(rules, deal, row, surveyed["ahead"][card], number(surveyed["count_ahead"][card]), x)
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
