"""Plays the card that follows a row's end most closely. It overlooks that the row may be full."""


class SmallestGap:
    def choose(self, view):
        if view.decision == "row":
            return min(view.choices, key=lambda row: view.rules.deck.bulls(view.rows[row]))
        return min(view.hand, key=lambda card: self.gap(view, card))

    def gap(self, view, card):
        row = view.rules.row_for(view.rows, card)  # None if the card is too low for every row
        return 1000 if row is None else card - view.rows[row][-1]
