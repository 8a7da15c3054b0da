"""Plays any legal move, in any game. A constructor that names `seed` is given one, so a league repeats."""

from random import Random


class Dice:
    def __init__(self, seed):
        self.rng = Random(seed)

    def choose(self, view):
        return self.rng.choice(view.legal_moves)
