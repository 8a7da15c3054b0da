"""Guesses the others' cards, plays the turn out, and does so again. Every card meets the same guesses."""

import random  # a league seeds it

GUESSES = 12


class MonteCarlo:
    def choose(self, view):
        if view.decision == "row":
            return min(view.choices, key=lambda row: view.rules.deck.bulls(view.rows[row]))
        unseen = view.unseen
        guesses = [sorted(random.sample(unseen, view.rules.players - 1)) for _ in range(GUESSES)]
        return min(view.hand, key=lambda card: sum(self.cost(view, card, guess) for guess in guesses))

    def cost(self, view, own, guess):
        rules, rows = view.rules, list(view.rows)
        for card in [*(other for other in guess if other < own), own]:
            row = rules.row_for(rows, card)
            takes = row is None or not rules.free_places(row, rows[row])
            if row is None:
                row = rows.index(min(rows, key=rules.deck.bulls))
            taken = rules.deck.bulls(rows[row]) if takes else 0
            rows[row] = (card,) if takes else (*rows[row], card)
        return taken  # by the last card, which is its own
