"""What a game with compiled rules gives the arena and the vector environment."""

from collections.abc import Sequence
from typing import Protocol

from bullheads.games.encoding import Array

NO_ACTION = -1  # leaves a game as it is


class Tables(Protocol):
    """Games that each stop whenever their learner owes a move. The arrays are by game."""

    finished: Array  # such a game begins again with its next action; set it to cut one short
    masks: Array
    totals: Array  # with the deal in play, clockwise from the learner

    def seed(self, seed: int) -> None: ...

    def play(self, actions: Array) -> Array:
        """The observations at the learners' next decisions. A masked action becomes a random one."""


class Simulator(Protocol):
    def random_deals(self, sets: int, *seed: int) -> tuple[Array, int]:
        """The scores of shuffled deals among `random` bots, by rotation, seat and set, and a seat's picks."""

    def tables(self, count: int, random: Sequence[bool]) -> Tables:
        """Each opponent, clockwise from the learner, is `random` or else `expert` with no search."""
