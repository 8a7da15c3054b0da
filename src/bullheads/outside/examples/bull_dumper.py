"""Plays to hurt: of the cards that fit a row with room, it lays the one with the most bulls."""


class BullDumper:
    def choose(self, view):
        if view.decision == "row":
            return min(view.choices, key=lambda row: view.rules.deck.bulls(view.rows[row]))
        fitting = [card for card in view.hand if self.fits(view, card)]
        return max(fitting, key=view.rules.deck.bulls, default=max(view.hand))

    def fits(self, view, card):
        row = view.rules.row_for(view.rows, card)
        return row is not None and view.rules.free_places(row, view.rows[row]) > 0
