"""The moves of every variant on one `DEAL` record. They trust that a move is legal."""

from bullheads.sim.chance import Chance, below
from bullheads.sim.compiling import part
from bullheads.sim.state import IN_HAND, KEEP, NO_RACE, OVER, PLAY, ROW, SHOWN, UNSEEN, Array, Record


@part
def clear(rules: Record, deal: Record) -> None:
    for seat in range(rules["players"]):
        deal["score"][seat] = deal["own_bulls"][seat] = deal["own_end"][seat] = deal["takes"][seat] = 0
        deal["shown"][seat] = deal["hand_size"][seat] = 0
        deal["goal"][seat] = NO_RACE
    for card in range(len(deal["place"])):
        deal["place"][card] = UNSEEN if 0 < card <= rules["deck"] else SHOWN
    deal["taken_count"], deal["turn"], deal["decision"] = 0, 1, PLAY


@part
def deal_cards(rules: Record, deal: Record, chance: Chance, deck: Array) -> None:
    """Start a fresh deal. `deck` holds every card, in any order, and is left shuffled."""
    clear(rules, deal)
    for index in range(rules["rows"] + rules["players"] * rules["hand_size"]):
        card = draw(deck, index, rules["deck"], chance)
        if index < rules["rows"]:
            deal["place"][card] = SHOWN
            restart(rules, deal, index, card)
        else:
            pick_up(deal, (index - rules["rows"]) // rules["hand_size"], card)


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
def show(deal: Record, seat: int, card: int) -> None:
    """Turn up a seat's card. If the hand is not known to hold it, it is one of the unknown cards."""
    hand, size = deal["hand"][seat], int(deal["hand_size"][seat]) - 1
    place = size
    while place and hand[place] != card:
        place -= 1
    for index in range(place, size):
        hand[index] = hand[index + 1]
    deal["hand_size"][seat], deal["shown"][seat], deal["takes"][seat] = size, card, 0
    deal["place"][card] = SHOWN


@part
def restart(rules: Record, deal: Record, row: int, card: int) -> None:
    deal["row"][row, 0] = deal["end"][row] = card
    deal["length"][row], deal["row_bulls"][row] = 1, rules["bulls"][card]


@part
def row_for(rules: Record, deal: Record, card: int) -> int:
    """The row with the highest end below the card, or -1."""
    best, best_end = -1, 0
    for row in range(rules["rows"]):
        if best_end < deal["end"][row] < card:
            best, best_end = row, deal["end"][row]
    return best


@part
def best_row(rules: Record, deal: Record) -> int:
    """The row with the fewest bulls, or the most where they are wanted. Of equals, the upper."""
    sign, best = -1 if rules["most_wins"] else 1, 0
    for row in range(1, rules["rows"]):
        if sign * deal["row_bulls"][row] < sign * deal["row_bulls"][best]:
            best = row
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
        elif deal["length"][row] == rules["row_length"][row]:
            _take(rules, deal, row)
        else:
            deal["row"][row, deal["length"][row]] = deal["end"][row] = card
            deal["length"][row] += 1
            deal["row_bulls"][row] += rules["bulls"][card]
            deal["shown"][seat] = 0


@part
def decide(rules: Record, deal: Record, choice: int) -> None:
    """Make the choice of a row, or of a card to keep, that is owed, and go on placing."""
    if deal["decision"] == ROW:
        _take(rules, deal, choice)
    else:
        _keep(rules, deal, choice)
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
