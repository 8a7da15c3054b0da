"""Playing deals out as the `random` bot does, one `DEAL` record at a time, for any variant."""

from bullheads.sim.chance import Chance, below
from bullheads.sim.compiling import part
from bullheads.sim.engine import decide, draw, first_keepable, pick_up, place_shown, show
from bullheads.sim.state import OVER, PLAY, ROW, UNSEEN, Array, Record


@part
def best_row(rules: Record, deal: Record) -> int:
    """The row with the fewest bulls, or the most where they are wanted. Of equals, the upper."""
    sign, best = -1 if rules["most_wins"] else 1, 0
    for row in range(1, rules["rows"]):
        if sign * deal["row_bulls"][row] < sign * deal["row_bulls"][best]:
            best = row
    return best


@part
def random_choice(rules: Record, deal: Record, chance: Chance) -> int:
    if deal["decision"] == ROW:
        return best_row(rules, deal)
    first = first_keepable(deal)
    return int(deal["taken"][first + below(chance, deal["taken_count"] - first)])


@part
def finish_turn(rules: Record, deal: Record, chance: Chance) -> None:
    while deal["decision"] != PLAY and deal["decision"] != OVER:
        decide(rules, deal, random_choice(rules, deal, chance))


@part
def random_turn(rules: Record, deal: Record, chance: Chance, seat: int, card: int) -> None:
    """One turn. `seat`, if it is not -1, plays `card`."""
    for other in range(rules["players"]):
        picked = deal["hand"][other, below(chance, deal["hand_size"][other])]
        show(deal, other, card if other == seat else picked)
    place_shown(rules, deal)
    finish_turn(rules, deal, chance)


@part
def play_out(rules: Record, deal: Record, chance: Chance) -> None:
    while deal["decision"] != OVER:
        random_turn(rules, deal, chance, -1, 0)


@part
def list_unseen(deal: Record, seat: int, unseen: Array) -> int:
    """Write down the cards that a seat has not seen, and return their number."""
    hand, held, count = deal["hand"][seat], 0, 0
    for card in range(1, len(deal["place"])):
        if held < deal["hand_size"][seat] and hand[held] == card:
            held += 1
        elif deal["place"][card] == UNSEEN:
            unseen[count] = card
            count += 1
    return count


@part
def guess_hands(rules: Record, deal: Record, seat: int, unseen: Array, count: int, chance: Chance) -> None:
    """Replace what a seat cannot know of the other hands by cards drawn from those it has not seen."""
    drawn = 0
    for other in range(rules["players"]):
        if other == seat:
            continue
        hand, size, known = deal["hand"][other], int(deal["hand_size"][other]), 0
        for index in range(size):
            if hand[index] and deal["place"][hand[index]] != UNSEEN:
                hand[known] = hand[index]
                known += 1
        deal["hand_size"][other] = known
        for _ in range(size - known):
            pick_up(deal, other, draw(unseen, drawn, count, chance))
            drawn += 1
