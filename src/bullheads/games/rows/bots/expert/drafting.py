"""How `expert` takes a draft to go on. It has no network for that, so it starts from `casual`'s habit."""

import numpy as np

from bullheads.games.rows.bots.habits import draft_cost
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.rules.view import RowsView
from bullheads.games.rows.sim.state import CARDS, Array

_NOISE = 0.3  # bulls by which drafters differ in what they think of a card


def draft_policy(view: RowsView) -> Array:
    """What each card on offer seems to be worth."""
    sign = 1 if view.rules.variant.most_wins else -1
    return np.array([sign * draft_cost(view.rules, view.hand, card) for card in view.pool])


def dislikes(rules: RowsRules) -> Array:
    """By card, for `order_pool`. With a random rest of the draft, no good card would seem urgent."""
    costs, sign = np.zeros(CARDS), -1 if rules.variant.most_wins else 1
    costs[1 : rules.deck.size + 1] = [
        sign * draft_cost(rules, (), card) / _NOISE for card in rules.deck.cards
    ]
    shifted: Array = costs - costs.min()
    return shifted


def carefulness(view: RowsView) -> float:
    """From 1, if the others have always drafted the card they should like best, to 0 if any card."""
    dislike, offered = dislikes(view.rules), np.zeros(CARDS, bool)
    offered[1 : view.rules.deck.size + 1] = True
    passed_over = [0.0, 0.0]  # the share of better cards, by pick; a careful start, until there is evidence
    for move in view.moves:
        if move.seat != view.seat:
            passed_over.append(float(np.mean(dislike[offered] < dislike[int(move.value)])))
        offered[int(move.value)] = False
    return max(1 - 2 * float(np.mean(passed_over)), 0) ** 3
