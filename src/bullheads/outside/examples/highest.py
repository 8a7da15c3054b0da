"""Plays from the top down. A bot is also asked which row to take, and this one takes the cheapest."""


class Highest:
    def choose(self, view):
        if view.decision == "row":
            return min(view.choices, key=lambda row: view.rules.deck.bulls(view.rows[row]))
        return max(view.hand)
