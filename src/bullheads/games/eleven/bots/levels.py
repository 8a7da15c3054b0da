"""The levels of 11 nimmt!."""

from collections.abc import Sequence
from functools import partial
from random import Random

from bullheads.bots.budget import Budget
from bullheads.bots.levels import GENERIC_LEVELS, HARD, MEDIUM, Level, Levels
from bullheads.bots.search import Scores, SearchBot
from bullheads.engine.game import Game
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.games.eleven.bots.casual import CasualBot


def play_outs(
    view: View, moves: Sequence[Move], guesses: int, rng: Random, *, at_random: bool = False
) -> Sequence[Sequence[Scores]]:
    from bullheads.games.eleven.bots import playouts  # late, as Numba is slow to load

    return playouts.play_outs(view, moves, guesses, rng, at_random=at_random)


def _rollout(rng: Random, budget: Budget | None) -> SearchBot:
    return SearchBot(rng, budget or Budget(guesses=100), partial(play_outs, at_random=True), CasualBot)


def _expert(rng: Random, budget: Budget | None) -> SearchBot:
    return SearchBot(rng, budget or Budget(guesses=300), play_outs, CasualBot)


def _warm_up() -> None:
    view = Game.new("eleven").deal(Random(0)).view(0)
    play_outs(view, view.legal_moves, 1, Random(0))


LEVELS: Levels = {
    "random": GENERIC_LEVELS["random"],
    "rollout": Level(MEDIUM, _rollout, _warm_up),
    "casual": Level(MEDIUM, lambda rng, _: CasualBot(rng)),
    "expert": Level(HARD, _expert, _warm_up),
}
