"""The levels of Bullenparty."""

from collections.abc import Sequence
from functools import partial
from random import Random

from bullheads.bots.budget import Budget
from bullheads.bots.levels import GENERIC_LEVELS, HARD, MEDIUM, Level, Levels
from bullheads.bots.search import Scores, SearchBot
from bullheads.engine.game import Game
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.games.bullenparty.bots.casual import CasualBot


def play_outs(
    view: View,
    moves: Sequence[Move],
    guesses: int,
    rng: Random,
    *,
    to_the_end: bool = False,
    foresight: bool = True,
) -> Sequence[Sequence[Scores]]:
    from bullheads.games.bullenparty.bots import playouts  # late, as Numba is slow to load

    return playouts.play_outs(view, moves, guesses, rng, to_the_end=to_the_end, foresight=foresight)


class ExpertBot:
    """It searches to the end of the round. No hidden card bears on a stacking, so that needs one guess."""

    def __init__(self, rng: Random, budget: Budget | None) -> None:
        self._bidder = SearchBot(rng, budget or Budget(guesses=200), play_outs, CasualBot)
        self._stacker = self._bidder if budget == Budget() else SearchBot(rng, Budget(guesses=1), play_outs)

    def choose(self, view: View) -> Move:
        return (self._stacker if view.decision == "stack" else self._bidder).choose(view)


def _rollout(rng: Random, budget: Budget | None) -> SearchBot:
    return SearchBot(
        rng, budget or Budget(guesses=30), partial(play_outs, to_the_end=True, foresight=False), CasualBot
    )


def _warm_up() -> None:
    view = Game.new("bullenparty").deal(Random(0)).view(0)
    play_outs(view, view.legal_moves, 1, Random(0))


LEVELS: Levels = {
    "random": GENERIC_LEVELS["random"],
    "casual": Level(MEDIUM, lambda rng, _: CasualBot(rng)),
    "rollout": Level(MEDIUM, _rollout, _warm_up),
    "expert": Level(HARD, ExpertBot, _warm_up),
}
