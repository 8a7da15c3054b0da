"""Lets three simple opinions vote. Each ranks the hand, and the card with the best ranks in all is played."""


class Committee:
    def choose(self, view):
        if view.decision == "row":
            return min(view.choices, key=lambda row: view.rules.deck.bulls(view.rows[row]))
        faults = {card: self.faults(view, card) for card in view.hand}

        def ranks(card):
            """How often another card is thought better."""
            return sum(a < b for other in view.hand for a, b in zip(faults[other], faults[card], strict=True))

        return min(view.hand, key=ranks)

    def faults(self, view, card):
        """The gap, the length of the row, and its bulls."""
        row = view.rules.row_for(view.rows, card)
        if row is None:
            return 100, 5, min(map(view.rules.deck.bulls, view.rows))
        cards = view.rows[row]
        return card - cards[-1], len(cards), view.rules.deck.bulls(cards)
