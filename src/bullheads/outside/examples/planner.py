"""Thinks of later turns: it spends a card that has a close neighbour, so that its hand stays spread out."""


class Planner:
    def choose(self, view):
        if view.decision == "row":
            return min(view.choices, key=lambda row: view.rules.deck.bulls(view.rows[row]))
        return min(view.hand, key=lambda card: (self.is_risky(view, card), self.loneliness(view, card)))

    def is_risky(self, view, card):
        row = view.rules.row_for(view.rows, card)
        return row is None or view.rules.free_places(row, view.rows[row]) < 2

    def loneliness(self, view, card):
        return min((abs(card - other) for other in view.hand if other != card), default=0)
