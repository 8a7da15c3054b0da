"""Heads for the row with the most free places. Tuples compare from the left, so the rest breaks ties."""


class RoomyRow:
    def choose(self, view):
        if view.decision == "row":
            return min(view.choices, key=lambda row: view.rules.deck.bulls(view.rows[row]))
        return max(view.hand, key=lambda card: self.comfort(view, card))

    def comfort(self, view, card):
        row = view.rules.row_for(view.rows, card)
        if row is None:
            return 0.5, 0, card  # better than a full row, as it may choose which one to take
        cards = view.rows[row]
        return view.rules.free_places(row, cards), -view.rules.deck.bulls(cards), -card
