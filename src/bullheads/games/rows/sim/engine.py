"""The moves of every variant on one `DEAL` record. They trust that a move is legal."""

from bullheads.compiled.chance import Chance, below
from bullheads.compiled.compiling import number, part
from bullheads.games.rows.sim import both_ends, jokers
from bullheads.games.rows.sim.state import (
    DRAFT,
    IN_HAND,
    KEEP,
    NO_RACE,
    ON_OFFER,
    OVER,
    PLAY,
    ROW,
    SHOWN,
    UNSEEN,
    Array,
    Record,
)

_NO_ROW = number(-1)


@part
def clear(rules: Record, deal: Record) -> None:
    for seat in range(rules["players"]):
        deal["score"][seat] = deal["own_bulls"][seat] = deal["own_end"][seat] = deal["takes"][seat] = 0
        deal["shown"][seat] = deal["hand_size"][seat] = 0
        deal["goal"][seat], deal["joker_due"][seat] = NO_RACE, rules["jokers"] > 0
    for card in range(len(deal["place"])):
        deal["place"][card] = UNSEEN if 0 < card <= rules["deck"] else SHOWN
    deal["taken_count"], deal["turn"], deal["decision"] = 0, 1, PLAY


@part
def deal_cards(rules: Record, deal: Record, chance: Chance, deck: Array) -> None:
    """Start a fresh deal. `deck` holds every card, in any order, and is left shuffled."""
    clear(rules, deal)
    if rules["draft"]:
        for card in range(1, rules["deck"] + 1):
            deal["place"][card] = ON_OFFER
        deal["decision"], deal["actor"], deal["turn"] = DRAFT, 0, 0
        return
    rows, players = rules["rows"], rules["players"]
    given = players if rules["jokers"] else 0  # a joker each, before the other cards
    for index in range(rows + players * rules["hand_size"]):
        card = draw(deck, index, rules["deck"], chance)
        while index < rows + given and (card <= rules["jokers"]) == (index < rows):
            card = draw(deck, index, rules["deck"], chance)
        if index < rows:
            deal["place"][card] = SHOWN
            restart(rules, deal, index, card)
        elif index < rows + given:
            pick_up(deal, index - rows, card)
        else:
            pick_up(deal, (index - rows - given) // (rules["hand_size"] - given // players), card)


@part
def draw(cards: Array, drawn: int, count: int, chance: Chance) -> int:
    """One step of a Fisher-Yates shuffle of the first `count` cards."""
    other = drawn + below(chance, count - drawn)
    card: int = cards[other]
    cards[other], cards[drawn] = cards[drawn], card
    return card


@part
def pick_up(deal: Record, seat: int, card: int) -> None:
    hand, place = deal["hand"][seat], int(deal["hand_size"][seat])
    while place and hand[place - 1] > card:
        hand[place] = hand[place - 1]
        place -= 1
    hand[place] = card
    deal["hand_size"][seat] += 1


@part
def show(rules: Record, deal: Record, seat: int, card: int) -> None:
    """Turn up a seat's card. If the hand is not known to hold it, it is one of the unknown cards."""
    hand, size = deal["hand"][seat], int(deal["hand_size"][seat]) - 1
    place = size
    while place and hand[place] != card:
        place -= 1
    for index in range(place, size):
        hand[index] = hand[index + 1]
    deal["hand_size"][seat], deal["shown"][seat], deal["takes"][seat] = size, card, 0
    deal["place"][card] = SHOWN
    deal["joker_due"][seat] &= card > rules["jokers"]


@part
def restart(rules: Record, deal: Record, row: int, card: int) -> None:
    deal["length"][row] = deal["row_bulls"][row] = deal["tenths"][row] = 0
    deal["end"][row] = rules["jokers"]  # which stands for the number 0
    _join(rules, deal, row, card)


@part
def _join(rules: Record, deal: Record, row: int, card: int) -> None:
    deal["row"][row, deal["length"][row]] = card
    if card <= rules["jokers"]:
        jokers.add_to_end(rules, deal, row, card)
    elif card < deal["end"][row]:
        both_ends.put_first(deal, row, card)
    else:
        deal["end"][row], deal["tenths"][row] = card, 0
    deal["length"][row] += 1
    deal["row_bulls"][row] += rules["bulls"][card]


@part
def row_for(rules: Record, deal: Record, card: int) -> int:
    """The row that gets the card, or -1 if its player chooses."""
    if rules["both_ends"]:
        return both_ends.nearest_row(rules, deal, card, _NO_ROW)
    best, best_end = -1, 0
    for row in range(rules["rows"]):
        if best_end < end_worth(deal, row) < 10 * int(card):
            best, best_end = row, end_worth(deal, row)
    return best


@part
def end_worth(deal: Record, row: int) -> int:
    return 10 * int(deal["end"][row]) + int(deal["tenths"][row])


@part
def best_row(rules: Record, deal: Record) -> int:
    """The row with the fewest bulls, or the most where they are wanted. Of equals, the upper."""
    sign, best = -1 if rules["most_wins"] else 1, 0
    for row in range(1, rules["rows"]):
        if sign * deal["row_bulls"][row] < sign * deal["row_bulls"][best]:
            best = row
    return best


@part
def usual_row(rules: Record, deal: Record) -> int:
    """What `random` chooses: the best row, but for a joker the best of those with room."""
    best, least = best_row(rules, deal), 999
    for row in range(rules["rows"] if deal["shown"][deal["actor"]] <= rules["jokers"] else 0):
        if deal["length"][row] < rules["row_length"][row] and deal["row_bulls"][row] < least:
            best, least = row, deal["row_bulls"][row]
    return best


@part
def place_shown(rules: Record, deal: Record) -> None:
    """Place cards until someone must decide or the turn is over."""
    while deal["decision"] == PLAY:
        seat, card = -1, 255
        for other in range(rules["players"]):
            if 0 < deal["shown"][other] < card:
                seat, card = other, deal["shown"][other]
        if seat < 0:
            _end_turn(rules, deal)
            return
        row = row_for(rules, deal, card)
        deal["actor"] = seat
        if row < 0:
            deal["decision"] = ROW
        else:
            _join_or_take(rules, deal, row)


@part
def _join_or_take(rules: Record, deal: Record, row: int) -> None:
    if deal["length"][row] == rules["row_length"][row]:
        _take(rules, deal, row)
    else:
        _join(rules, deal, row, int(deal["shown"][deal["actor"]]))
        deal["shown"][deal["actor"]], deal["decision"] = 0, PLAY


@part
def decide(rules: Record, deal: Record, choice: int) -> None:
    """Make the choice of a row, or of a card to keep, that is owed, and go on placing."""
    if deal["decision"] == KEEP:
        _keep(rules, deal, choice)
    elif deal["shown"][deal["actor"]] <= rules["jokers"]:
        _join_or_take(rules, deal, choice)
    else:
        _take(rules, deal, choice)
    place_shown(rules, deal)


@part
def first_keepable(deal: Record) -> int:
    """The taken cards rise, so those that may be kept are the ones from this index on."""
    for index in range(deal["taken_count"]):
        if deal["taken"][index] > deal["own_end"][deal["actor"]]:
            return index
    return 0


@part
def _take(rules: Record, deal: Record, row: int) -> None:
    seat, count = deal["actor"], int(deal["length"][row])
    bulls = deal["row_bulls"][row]
    for index in range(count):
        deal["taken"][index] = deal["row"][row, index]
    restart(rules, deal, row, deal["shown"][seat])
    deal["shown"][seat], deal["takes"][seat] = 0, 1
    if not rules["own_rows"]:
        deal["score"][seat] += rules["pile_weight"] * bulls
        deal["decision"] = OVER if deal["score"][seat] >= deal["goal"][seat] else PLAY
        return
    deal["taken_count"], deal["decision"] = count, KEEP
    if first_keepable(deal) == count - 1:
        _keep(rules, deal, deal["taken"][count - 1])


@part
def _keep(rules: Record, deal: Record, kept: int) -> None:
    seat = int(deal["actor"])
    if kept < deal["own_end"][seat]:
        deal["score"][seat] += rules["pile_weight"] * deal["own_bulls"][seat]
        deal["own_bulls"][seat] = 0
    deal["own_end"][seat] = kept
    deal["own_bulls"][seat] += rules["bulls"][kept]
    for index in range(deal["taken_count"]):
        card = deal["taken"][index]
        if card != kept:
            pick_up(deal, seat, card)
            deal["place"][card] = IN_HAND + seat
    deal["taken_count"], deal["decision"] = 0, PLAY


@part
def _end_turn(rules: Record, deal: Record) -> None:
    for seat in range(rules["players"]):
        if deal["hand_size"][seat] == 0:
            deal["decision"] = OVER
    if deal["decision"] != OVER:
        deal["turn"] += 1
    elif rules["hand_weight"]:
        for seat in range(rules["players"]):
            deal["score"][seat] += rules["hand_weight"] * hand_bulls(rules, deal, seat)


@part
def hand_bulls(rules: Record, deal: Record, seat: int) -> int:
    total = 0
    for index in range(deal["hand_size"][seat]):
        total += int(rules["bulls"][deal["hand"][seat, index]])
    return total
