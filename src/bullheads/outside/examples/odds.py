"""Works out the bulls to expect from each card, if the others play unseen cards at random."""

from math import comb


class Odds:
    def choose(self, view):
        if view.decision == "row":
            return min(view.choices, key=lambda row: view.rules.deck.bulls(view.rows[row]))
        unseen = view.unseen
        return min(view.hand, key=lambda card: self.expected_bulls(view, card, unseen))

    def expected_bulls(self, view, card, unseen):
        rules, others = view.rules, view.rules.players - 1
        row = rules.row_for(view.rows, card)
        if row is None:
            return min(map(rules.deck.bulls, view.rows))
        cards = view.rows[row]
        between, free = sum(cards[-1] < other < card for other in unseen), rules.free_places(row, cards)
        if free > others:
            return 0
        # It takes the row if the others play exactly as many cards into the gap as there are free places.
        ways = comb(between, free) * comb(len(unseen) - between, others - free)
        return ways / comb(len(unseen), others) * (rules.deck.bulls(cards) + 1.5 * free)
