"""Likes to lay a row's last card, so that whoever comes next must take it."""


class Trapper:
    def choose(self, view):
        if view.decision == "row":
            return min(view.choices, key=lambda row: view.rules.deck.bulls(view.rows[row]))
        traps = [card for card in view.hand if self.sets_trap(view, card)]
        return min(traps) if traps else max(view.hand)

    def sets_trap(self, view, card):
        for row, cards in enumerate(view.rows):
            # From further away, it could fall into somebody else's trap.
            if view.rules.free_places(row, cards) == 1 and 0 < card - cards[-1] <= 4:
                return view.rules.row_for(view.rows, card) == row
        return False
