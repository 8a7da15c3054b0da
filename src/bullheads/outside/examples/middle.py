"""Plays from the middle of the deck outwards, and is left with the extremes. It never looks at the rows."""


class Middle:
    def choose(self, view):
        if view.decision == "row":
            return min(view.choices, key=lambda row: view.rules.deck.bulls(view.rows[row]))
        middle = max(view.rules.deck.cards) / 2
        return min(view.hand, key=lambda card: abs(card - middle))
