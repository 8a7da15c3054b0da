"""`expert`'s search for a hint, with the further figures that say why one move is better than another."""

from random import Random

import numpy as np

from bullheads.bots.advice import Estimate
from bullheads.coach.hints import Details
from bullheads.games.rows.bots.expert.search import Search
from bullheads.games.rows.bots.expert.selfplay import bull_scale
from bullheads.games.rows.bots.expert.trials import BULLS, BULLS_NOW, LEAD, TAKES, WORTH
from bullheads.games.rows.coach.reasons import wins_race
from bullheads.games.rows.coach.settled import after_row
from bullheads.games.rows.rules.view import RowsView
from bullheads.games.rows.sim.state import Array

_FINALISTS, _FINAL_GUESSES = 8, 300  # of a draft, whose many cards get few guesses each


def weighed(view: RowsView, guesses: int, seed: int) -> list[tuple[Estimate, Details]]:
    """Every choice, best first."""
    search = Search(view, Random(seed), bull_scale=bull_scale(view.rules))
    results = list(search.compare(guesses).swapaxes(0, 1))  # by choice, guess and measure
    order = _ranking(search)
    if view.pool:
        search.open = np.array(order[:_FINALISTS])
        for choice, more in zip(order[:_FINALISTS], search.guess(_FINAL_GUESSES).swapaxes(0, 1), strict=True):
            results[choice] = np.concatenate([results[choice], more])
        order[:_FINALISTS] = _ranking(search)
    found = []
    for choice in order:
        move, own = view.choices[choice], results[choice]
        sums, squares = own.sum(axis=0), (own[:, BULLS] ** 2).sum()
        estimate = Estimate._of(move, len(own), sums[BULLS], squares, sums[LEAD], sums[TAKES])
        deal = after_row(view, int(move)) if view.decision == "row" else None
        details = Details(
            doubt=_error(results[order[0]][: len(own), LEAD] - own[:, LEAD]),
            worth=float(own[:, WORTH].mean()),
            now=None if view.pool else float(own[:, BULLS_NOW].mean()),
            by_seat=deal.scores if deal else (),
            wins_race=view.decision == "row" and _wins_race(view, int(move)),
        )
        found.append((estimate, details))
    return found


def _ranking(search: Search) -> list[int]:
    return [int(search.open[place]) for place in np.argsort(-search.standing()[0], kind="stable")]


def _error(samples: Array) -> float:
    return float(samples.std() / len(samples) ** 0.5)


def _wins_race(view: RowsView, row: int) -> bool:
    assert view.seat is not None
    return view.would_take(row) and wins_race(view, view.seat, view.rows[row])
