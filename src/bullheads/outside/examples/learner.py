"""Knows nothing at first, and notes what each kind of play has cost it. It starts afresh at each table."""

from collections import Counter


class Learner:
    def __init__(self):
        self.tries, self.bulls = Counter(), Counter()
        self.last_kind, self.last_score = None, 0

    def choose(self, view):
        if view.decision == "row":
            return min(view.choices, key=lambda row: view.rules.deck.bulls(view.rows[row]))
        if view.turn > 1:
            self.tries[self.last_kind] += 1
            self.bulls[self.last_kind] += view.scores[view.seat] - self.last_score
        kinds = {card: self.kind(view, card) for card in view.hand}
        # What it has never tried looks free, so everything gets tried.
        best = min(view.hand, key=lambda card: self.bulls[kinds[card]] / (self.tries[kinds[card]] + 1))
        self.last_kind, self.last_score = kinds[best], view.scores[view.seat]
        return best

    def kind(self, view, card):
        row = view.rules.row_for(view.rows, card)
        return "too low" if row is None else (len(view.rows[row]), card - view.rows[row][-1] > 8)
