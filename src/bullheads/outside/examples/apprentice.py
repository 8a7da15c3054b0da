"""Builds on a built-in bot. It has one idea of its own, for the first turn, and asks `casual` otherwise."""

from bullheads import make_bot


class Apprentice:
    def __init__(self, seed):
        self.master = make_bot("casual", seed)

    def choose(self, view):
        if view.decision == "play" and view.turn == 1:
            return min(view.hand)  # the rows will never be cheaper
        return self.master.choose(view)
