"""How choices differed on the same guesses, which is all that matters of their results."""

import numpy as np

from bullheads.games.rows.sim.state import Array

_SURPRISE = 40.0  # the square of a rare loss that the guesses may not have met yet


class Differences:
    """Sums over guesses. Choices may be dropped on the way, and `open_` has those that are left."""

    def __init__(self, choices: int) -> None:
        self.count, self._sums, self._products = 0, np.zeros(choices), np.zeros((choices, choices))

    def add(self, open_: Array, worths: Array) -> None:
        worths = worths - worths.mean(axis=1, keepdims=True)
        self._sums[open_] += worths.sum(axis=0)
        self._products[open_[:, None], open_] += worths.T @ worths
        self.count += len(worths)

    def means(self, open_: Array) -> Array:
        """Each one's mean above that of them all."""
        sums = self._sums[open_]
        means: Array = (sums - sums.sum() / len(sums)) / self.count
        return means

    def corrected(self, open_: Array, belief: Array, doubt: float) -> tuple[Array, Array]:
        """A belief about the means, good to within `doubt`, put right by them, and its error's square."""
        if not self.count:
            return belief, np.full(len(open_), doubt**2)
        means, products = self.means(open_), self._products[open_[:, None], open_] / self.count
        with_all = products.sum(axis=1) / len(open_)
        spread = products.diagonal() - 2 * with_all + with_all.sum() / len(open_) - means**2
        noise = (np.maximum(spread, 0) + _SURPRISE / self.count) / self.count
        # Now and then a belief is far off, so a clear disagreement is itself a reason to doubt it.
        square = doubt**2 + np.maximum((means - belief) ** 2 - 4 * noise, 0)
        trust = square / (square + noise)
        return belief + trust * (means - belief), trust * noise
