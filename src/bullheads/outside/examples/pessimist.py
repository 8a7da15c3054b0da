"""Expects the worst, however unlikely, and plays the card whose worst case is the mildest."""


class Pessimist:
    def choose(self, view):
        if view.decision == "row":
            return min(view.choices, key=lambda row: view.rules.deck.bulls(view.rows[row]))
        unseen = view.unseen
        return min(view.hand, key=lambda card: self.worst_case(view, card, unseen))

    def worst_case(self, view, card, unseen):
        rules, bulls = view.rules, view.rules.deck.bulls
        row = rules.row_for(view.rows, card)
        if row is None:
            return min(map(bulls, view.rows))
        cards = view.rows[row]
        between = sorted((other for other in unseen if cards[-1] < other < card), key=bulls, reverse=True)
        free = rules.free_places(row, cards)
        if free > min(len(between), rules.players - 1):
            return 0  # the others cannot fill the row in this turn
        return bulls(cards) + bulls(between[:free])
