"""The levels of Hornochsen!."""

from collections.abc import Sequence
from functools import partial
from random import Random

from bullheads.bots.budget import Budget
from bullheads.bots.levels import GENERIC_LEVELS, HARD, MEDIUM, Level, Levels
from bullheads.bots.search import Scores, SearchBot
from bullheads.coach.generic import Coach
from bullheads.engine.game import Game
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.games.hornochsen.bots.casual import CasualBot
from bullheads.games.hornochsen.bots.search import NarrowingBot, usual_guesses


def play_outs(
    view: View, moves: Sequence[Move], guesses: int, rng: Random, *, at_random: bool = False
) -> Sequence[Sequence[Scores]]:
    from bullheads.games.hornochsen.bots import playouts  # late, as Numba is slow to load

    return playouts.play_outs(view, moves, guesses, rng, at_random=at_random)


def _rollout(rng: Random, budget: Budget | None) -> SearchBot:
    return NarrowingBot(rng, budget, partial(play_outs, at_random=True), CasualBot)


def _expert(rng: Random, budget: Budget | None) -> SearchBot:
    return NarrowingBot(rng, budget, play_outs, CasualBot)


def _warm_up() -> None:
    view = Game.new("hornochsen").deal(Random(0)).view(0)
    play_outs(view, view.legal_moves, 1, Random(0))


class HornochsenCoach(Coach):
    chances_last = True
    share_gained = 0.3  # as a row that one player leaves is left by the next too. See benchmarks/reviews.py

    def hint_budget(self, view: View) -> Budget:
        """Every move gets more guesses than `expert` gives its last few."""
        return Budget(guesses=3 * usual_guesses(view))


COACH = HornochsenCoach(play_outs, effort=2400, quick=CasualBot)

LEVELS: Levels = {
    "random": GENERIC_LEVELS["random"],
    "casual": Level(MEDIUM, lambda rng, _: CasualBot(rng)),
    "rollout": Level(MEDIUM, _rollout, _warm_up),
    "expert": Level(HARD, _expert, _warm_up, least_seconds=0.03),
}
