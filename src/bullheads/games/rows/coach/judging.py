"""The questions that a review puts to `expert`."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

import numpy as np

from bullheads.bots.budget import Budget, Rounds
from bullheads.coach.findings import Forecast, Verdict
from bullheads.coach.turns import Turn
from bullheads.compiled.chance import seeded
from bullheads.engine.game import Game
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.games.rows.bots.expert.search import Search
from bullheads.games.rows.bots.expert.selfplay import (
    STRICT,
    Looseness,
    assessed,
    bull_scale,
    expected_by_network,
    fresh_deals,
    lay_open,
    played_out,
)
from bullheads.games.rows.bots.expert.trials import BULLS, LEAD, WORTH
from bullheads.games.rows.coach import winning
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.rules.view import RowsView
from bullheads.games.rows.sim.state import PLAY, Array, Records, coded, from_view

_CHOOSING, _CHOOSING_A_DRAFT, _SCORING = 256, 48, 320  # guesses
_CARD_LOOSENESS, _ROW_LOOSENESS = (0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 20.0), (0.3, 1.5, 4.0, 20.0)  # up to random
_STRICT_STOCK, _STOCK = 1200, 400  # deals; an error in the mean of the first would count as luck
_TURNS_READ = 20  # to tell how loosely the table plays


class ExpertJudge:
    def __init__(self, turns: Sequence[Turn]) -> None:
        start, self._rules = turns[0].before, RowsRules.of(turns[0].before.rules)
        self._looseness = _looseness_of(turns[-_TURNS_READ:])
        means = _stock(self._rules, STRICT)[:, -1].mean(axis=1)
        self.usual, self.spread = float(means.mean()), float(means.std())
        # Where taken cards return to play, the spared bulls are overrated, and would show as bad luck.
        self.by_seat = not self._rules.variant.takings.own_rows
        self._stock = _stock(self._rules, self._looseness)
        self.usual_here = float(self._stock[:, -1].mean())
        if self._rules.variant.pass_hands:
            lay_open(self._rules, deal := _laid_open(start))
            self._stock = played_out(self._rules, deal, self._looseness, seeded(1), times=_STOCK)

    def verdict(self, view: View, made: Move, seed: int) -> Verdict:
        return verdict(RowsView.of(view), made, seed)

    def forecast(self, game: Game) -> Forecast:
        view = RowsView.of(game.view())
        chance = seeded(len(view.earlier), len(view.moves))
        return winning.forecast(view, _laid_open(game), self._stock, self._looseness, chance)

    def to_come(self, game: Game, forecast: Forecast) -> list[float]:
        """From what each seat knows itself."""
        deal = _laid_open(game)
        if all(game.view().hand_sizes):  # also where a race has cut the deal short
            deal["decision"] = PLAY
        scale = self.usual / expected_by_network(self._rules)
        to_come: list[float] = (scale * assessed(self._rules, deal)[0][0]).tolist()
        return to_come


def verdict(view: RowsView, made: Move, seed: int) -> Verdict:
    """A move beside the best. Compared on fresh guesses, as the best of many noisy scores is too high."""
    search = Search(view, Random(seed), bull_scale=bull_scale(view.rules))
    guesses = _CHOOSING_A_DRAFT if view.pool else _CHOOSING
    best, chosen = search.best(Rounds(Budget(guesses=guesses))), view.legal_moves.index(made)
    if best == chosen:
        return Verdict(made, 0, 0, 0, 0)
    search.open = np.array([best, chosen])

    def differences() -> Array:
        results = search.compare(_SCORING)
        return results[:, 0] - results[:, 1]

    for_the_game = losses = differences()
    if view.rules.race:  # where a win cuts the bulls short, which must not count against it
        search.ignore_race()
        losses = differences()
    bulls, lead = -float(losses[:, BULLS].mean()), float(losses[:, LEAD].mean())
    others = bulls + lead if view.rules.variant.most_wins else bulls - lead
    # Worse only if it is so both for the deal and for the game: near the end, the two can disagree.
    loss = min(for_the_game[:, WORTH], losses[:, LEAD], key=np.mean)
    error = loss.std() / len(loss) ** 0.5
    return Verdict(view.legal_moves[best], bulls, others, float(loss.mean()), float(error))


def _looseness_of(turns: Sequence[Turn]) -> Looseness:
    """The looseness under which the policy is likeliest to have made these turns' moves."""
    deals = np.concatenate([_laid_open(turn.before) for turn in turns])
    cards, rows = [], []
    for turn, merits in zip(turns, assessed(RowsRules.of(turns[0].before.rules), deals)[1], strict=True):
        for played in turn.moves:
            view = RowsView.of(played.before.view(played.move.seat))
            made = view.legal_moves.index(played.move)
            if view.decision == "play":
                cards.append((merits[view.seat], made))
            else:
                rows.append((Search(view, Random(0), read=False).guess(1)[0, :, LEAD], made))
    return Looseness(_likeliest(cards, _CARD_LOOSENESS), _likeliest(rows, _ROW_LOOSENESS))


def _likeliest(choices: Sequence[tuple[Array, int]], candidates: Sequence[float]) -> float:
    """Each choice has the merits of the moves, and the place of the one that was made."""
    fits, loosenesses = np.zeros(len(candidates)), np.array(candidates)
    for merits, made in choices:
        scaled = merits[:, None] / loosenesses
        fits += scaled[made] - np.logaddexp.reduce(scaled)
    return candidates[int(fits.argmax())]


@lru_cache(maxsize=256)
def _stock(rules: RowsRules, looseness: Looseness) -> Array:
    chance, turns = seeded(1), rules.variant.hand_size if rules.race else 1
    deals = fresh_deals(rules, _STRICT_STOCK if looseness == STRICT else _STOCK, chance)
    return played_out(rules, deals, looseness, chance, turns)


def _laid_open(game: Game) -> Records:
    """With every hand, as a review sees it afterwards."""
    view = RowsView.of(game.view())
    deal = from_view(view)
    for seat, size in enumerate(view.hand_sizes):
        deal["hand"][0, seat, :size] = coded(view.rules, game.view(seat).hand)
    return deal
