"""A small bot for the row games: bullheads arena examples/close_fit.py:CloseFit random random random"""

from bullheads import View


class CloseFit:
    def choose(self, view: View):
        return min(view.choices, key=lambda choice: self.risk(view, choice))

    def risk(self, view: View, choice) -> float:
        rules, rows = view.rules, view.rows
        if view.decision == "row":
            return rules.deck.bulls(rows[choice])
        row = rules.row_for(rows, choice)
        if row is None:  # too low, so it takes the cheapest row; a draft has no rows yet
            return min(map(rules.deck.bulls, rows), default=0)
        # Cards that could get in first, against the places that are free for them.
        between = sum(rows[row][-1] < card < choice for card in view.unseen)
        free = rules.free_places(row, rows[row])
        return rules.deck.bulls(rows[row]) * (min(between / (10 * free), 0.5) if free else 1)
