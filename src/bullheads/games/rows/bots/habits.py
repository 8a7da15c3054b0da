"""The habits of a casual player. Each says how many bulls playing a card now would add, or save.

A player who collects bulls reads the same estimates the other way round.
"""

from collections.abc import Callable
from typing import TypeAlias

from bullheads.engine.cards import Card, Cards
from bullheads.games.rows.bots.outlook import Outlook
from bullheads.games.rows.rules.jokers import JOKERS, Joker, end_in_tenths
from bullheads.games.rows.rules.setup import RowsRules

Habit: TypeAlias = Callable[[Outlook, Card], float]

# In bulls, tuned in deals against `random`. The fourth powers below confine a habit to the deck's ends.
_UNSEEN_CARD = 1.6  # on an average card
_LOW_CARD_LATER = 2.5  # what the lowest card costs when it is left until there is no choice
_LOW_CARD_COLLECTING = 8.0  # the same for a player who will take the dearest row with it
_HIGH_CARD_LATER = 2.5  # the same for the highest card
_JOKER_LATER = 1.0  # what a joker will save when no other card is safe
_NEIGHBOUR = 0.3  # what a card saves by lying just above another of the same hand
_LEFT_IN_HAND = 0.5  # for each bull on a card that may never get played


def avoid_sixth_place(outlook: Outlook, card: Card) -> float:
    """A card takes its row if just enough others land between it and the row's end."""
    rules, rows = outlook.rules, outlook.view.rows
    row = rules.row_for(rows, card)
    if row is None:
        return 0.0
    end, length = max(end_in_tenths(rows[row]) // 10, 1), rules.variant.row_lengths[row]
    free = rules.free_places(row, rows[row])
    if rules.variant.placing.goes_first(rows[row], card):  # then no lower card can fill the row before it
        return 0.0 if free else outlook.row_costs[row]
    cost = outlook.chance_between(end, card, free) * (outlook.row_costs[row] + free * _UNSEEN_CARD)
    # At a big table the row can be taken and fill up again within one turn.
    for count in range(free + length, rules.players, length):
        cost += outlook.chance_between(end, card, count) * length * _UNSEEN_CARD
    return cost


def spend_low_card(outlook: Outlook, card: Card) -> float:
    """A low card will take a row sooner or later, so the time for it is while a row is cheap."""
    if isinstance(card, Joker):
        return 0.0
    if outlook.rules.variant.placing.both_ends:  # no card is too low, but one may fit no end
        return outlook.row_costs[outlook.best_row] * (outlook.rules.row_for(outlook.view.rows, card) is None)
    lowness = 1 - outlook.chance_below(card)
    later = _LOW_CARD_COLLECTING if outlook.rules.variant.most_wins else _LOW_CARD_LATER
    saved = later * lowness**4
    if outlook.rules.row_for(outlook.view.rows, card) is not None:
        return -saved
    # If someone plays lower still, they take the row and this card follows theirs.
    return outlook.chance_between(1, card, 0) * outlook.row_costs[outlook.best_row] - saved


def shed_high_cards(outlook: Outlook, card: Card) -> float:
    """High cards pile up on one row, so they are best played before it fills."""
    return -_HIGH_CARD_LATER * outlook.chance_below(card) ** 4


def shed_dear_cards(outlook: Outlook, card: Card) -> float:
    """Where the cards left in a hand are scored, those with many bulls should go first."""
    rules = outlook.rules
    return -_LEFT_IN_HAND * rules.variant.takings.hand_weight * rules.deck.bulls(card)


def save_joker(outlook: Outlook, card: Card) -> float:
    """A joker is safe while any row has room, so it is kept for a turn in which nothing else is."""
    if not isinstance(card, Joker):
        return 0.0
    return _JOKER_LATER + (
        min(outlook.row_costs) if outlook.rules.landing(outlook.view.rows, JOKERS["0.0"]).takes else 0.0
    )


HABITS: tuple[Habit, ...] = (avoid_sixth_place, spend_low_card, shed_high_cards, shed_dear_cards, save_joker)


def draft_cost(rules: RowsRules, hand: Cards, card: Card) -> float:
    """The bulls that a card brings to a hand: the deck's ends are dear, and runs are safe."""
    number = int(card)
    height = number / (rules.deck.size + 1)
    low = _LOW_CARD_COLLECTING if rules.variant.most_wins else _LOW_CARD_LATER
    neighbours = (number - 1 in hand) + (number + 1 in hand)
    return low * (1 - height) ** 4 + _HIGH_CARD_LATER / 4 * height**4 - _NEIGHBOUR * neighbours
