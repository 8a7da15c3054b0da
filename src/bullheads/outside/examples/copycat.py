"""Watches the others in `view.moves`, and plays as close as it can to the leader's last card."""


class Copycat:
    def choose(self, view):
        if view.decision == "row":
            return min(view.choices, key=lambda row: view.rules.deck.bulls(view.rows[row]))
        others = [seat for seat in range(view.rules.players) if seat != view.seat]
        leader = min(others, key=lambda seat: view.scores[seat])
        played = [move.value for move in view.moves if move.seat == leader and move.kind == "play"]
        if not played:
            return max(view.hand)
        return min(view.hand, key=lambda card: abs(card - played[-1]))
