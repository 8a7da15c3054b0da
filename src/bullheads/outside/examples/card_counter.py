"""Remembers the cards that are gone. Only those that it has not seen can slip in before its own."""


class CardCounter:
    def choose(self, view):
        if view.decision == "row":
            return min(view.choices, key=lambda row: view.rules.deck.bulls(view.rows[row]))
        unseen = view.unseen
        return min(view.hand, key=lambda card: self.crowding(view, card, unseen))

    def crowding(self, view, card, unseen):
        """The unseen cards in the gap, for each free place in the row."""
        row = view.rules.row_for(view.rows, card)
        if row is None:
            return 10
        between = sum(view.rows[row][-1] < other < card for other in unseen)
        free = view.rules.free_places(row, view.rows[row])
        return between / free if free else 100 - between  # at a full row, it hopes that another goes first
