"""Takes a row on purpose while one is cheap, to be rid of a low card that would cost more later."""

CHEAP = 2  # bulls. Try other values, and see which one a league prefers.


class Sacrifice:
    def choose(self, view):
        costs = [view.rules.deck.bulls(cards) for cards in view.rows]
        if view.decision == "row":
            return costs.index(min(costs))
        too_low = [card for card in view.hand if view.rules.row_for(view.rows, card) is None]
        if too_low and min(costs) <= CHEAP:
            return too_low[0]
        return max(view.hand)
