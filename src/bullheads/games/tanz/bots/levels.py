"""The levels of Tanz der Hornochsen, and its coach.

They look a few turns ahead. The rest of a deal is long, and adds far more luck than it tells of one move.
"""

from collections.abc import Sequence
from functools import partial
from random import Random

from bullheads.bots.budget import Budget
from bullheads.bots.levels import EASY, GENERIC_LEVELS, HARD, MEDIUM, Level, Levels
from bullheads.bots.search import Scores, SearchBot
from bullheads.coach.generic import Coach
from bullheads.engine.game import Game
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.games.tanz.bots.casual import CasualBot
from bullheads.text import Text

_EXPERT = Budget(guesses=600)


def look_ahead(
    view: View, moves: Sequence[Move], guesses: int, rng: Random, *, at_random: bool = False
) -> Sequence[Sequence[Scores]]:
    from bullheads.games.tanz.bots.playouts import scores_after  # late, as Numba is slow to load

    scores = scores_after(_turns(view), view, moves, guesses, rng.getrandbits(64), at_random=at_random)
    return scores.tolist()  # type: ignore[no-any-return]


def play_outs(view: View, moves: Sequence[Move], guesses: int, rng: Random) -> Sequence[Sequence[Scores]]:
    """The first move is played out to the end. The others differ from it by what a look ahead finds."""
    from bullheads.games.tanz.bots.playouts import TO_THE_END, scores_after

    seed = rng.getrandbits(64)
    scores = scores_after(TO_THE_END, view, moves[:1], guesses, seed)
    if len(moves) > 1:
        ahead = scores_after(_turns(view), view, moves, guesses, seed)
        scores = scores + (ahead - ahead[0])
    return scores.tolist()  # type: ignore[no-any-return]


def _turns(view: View) -> int:
    """The fewer play, the longer a move is felt."""
    return 5 if view.rules.players < 4 else 4


class TanzCoach(Coach):
    caveat = Text("The coach compares moves by playing a few turns on, and estimates the rest of the deal.")

    def hint_budget(self, view: View) -> Budget:
        return _EXPERT


COACH = TanzCoach(play_outs, effort=3000, quick=CasualBot)


def _rollout(rng: Random, budget: Budget | None) -> SearchBot:
    return SearchBot(rng, budget or Budget(guesses=100), partial(look_ahead, at_random=True), CasualBot)


def _expert(rng: Random, budget: Budget | None) -> SearchBot:
    return SearchBot(rng, budget or _EXPERT, look_ahead, CasualBot)


def _warm_up() -> None:
    view = Game.new("tanz").deal(Random(0)).view(0)
    look_ahead(view, view.legal_moves, 1, Random(0))


LEVELS: Levels = {
    "random": GENERIC_LEVELS["random"],
    "casual": Level(EASY, lambda rng, _: CasualBot(rng)),
    "rollout": Level(MEDIUM, _rollout, _warm_up),
    "expert": Level(HARD, _expert, _warm_up),
}
