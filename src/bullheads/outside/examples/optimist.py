"""Broken on purpose. It plays well for a while, but counts on always holding a card that fits a row."""


class Optimist:
    def choose(self, view):
        if view.decision == "row":
            return min(view.choices, key=lambda row: view.rules.deck.bulls(view.rows[row]))
        lowest_end = min(cards[-1] for cards in view.rows)
        fitting = [card for card in view.hand if card > lowest_end]
        return fitting[0]
