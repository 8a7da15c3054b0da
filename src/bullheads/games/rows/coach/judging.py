"""The questions that a review puts to `expert`."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

import numpy as np

from bullheads.bots.budget import Budget, Rounds
from bullheads.coach.findings import Forecast, Verdict
from bullheads.compiled.chance import seeded
from bullheads.engine.cards import Card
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
from bullheads.games.rows.coach.turns import OpenTable, Turn, laid_open
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.rules.view import RowsView
from bullheads.games.rows.sim.state import PLAY, Array, Records, coded, from_view

_CHOOSING, _CHOOSING_A_DRAFT, _SCORING = 400, 48, 400  # guesses
_CARD_LOOSENESS, _ROW_LOOSENESS = (0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 20.0), (0.3, 1.5, 4.0, 20.0)  # up to random
_STRICT_STOCK, _STOCK = 1200, 400  # deals; an error in the mean of the first would count as luck


def verdict(view: RowsView, made: Card, seed: int) -> Verdict:
    """A move beside the best. Compared on fresh guesses, as the best of many noisy scores is too high."""
    search = Search(view, Random(seed), bull_scale=bull_scale(view.rules))
    guesses = _CHOOSING_A_DRAFT if view.pool else _CHOOSING
    best, chosen = search.best(Rounds(Budget(guesses=guesses))), view.choices.index(made)
    if best == chosen:
        return Verdict(made, 0, 0, 0, 0)
    search.open = np.array([best, chosen])

    def differences() -> Array:
        results = search.guess(1 if search.exact else _SCORING)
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
    return Verdict(view.choices[best], bulls, others, float(loss.mean()), float(error))


def looseness_of(turns: Sequence[Turn]) -> Looseness:
    """The looseness under which the policy is likeliest to have made these turns' moves."""
    tables = [laid_open(turn.before) for turn in turns]
    merits = assessed(turns[0].before.rules, np.concatenate([_deal(table) for table in tables]))[1]
    cards = [
        (own, hand.index(pick))
        for table, turn, by_seat in zip(tables, turns, merits, strict=True)
        for hand, pick, own in zip(table.hands, turn.picks, by_seat, strict=True)
    ]
    rows = [
        (
            Search(view := before.view(move.seat), Random(0), read=False).guess(1)[0, :, LEAD],
            view.choices.index(move.value),
        )
        for turn in turns
        for before, move in turn.moves
        if move.kind != "play"
    ]
    return Looseness(_likeliest(cards, _CARD_LOOSENESS), _likeliest(rows, _ROW_LOOSENESS))


def _likeliest(choices: Sequence[tuple[Array, int]], candidates: Sequence[float]) -> float:
    """Each choice has the merits of the moves, and the place of the one that was made."""
    fits, loosenesses = np.zeros(len(candidates)), np.array(candidates)
    for merits, made in choices:
        scaled = merits[:, None] / loosenesses
        fits += scaled[made] - np.logaddexp.reduce(scaled)
    return candidates[int(fits.argmax())]


def usual_bulls(rules: RowsRules, looseness: Looseness = STRICT) -> tuple[float, float]:
    """What the seats of such a table score in a deal on average, and how much that varies by deal."""
    means = _stock(rules, looseness)[:, -1].mean(axis=1)
    return float(means.mean()), float(means.std())


def bulls_to_come(table: OpenTable) -> list[float]:
    """What each seat can still expect in the deal, from what it knows itself."""
    rules, deal = table.view.rules, _deal(table)
    if all(table.hands):  # also where a race has cut the deal short
        deal["decision"] = PLAY
    scale = usual_bulls(rules)[0] / expected_by_network(rules)
    to_come: list[float] = (scale * assessed(rules, deal)[0][0]).tolist()
    return to_come


def forecast(table: OpenTable, opening: OpenTable, looseness: Looseness) -> Forecast:
    """Among equal players of that looseness. `opening` is the game before its first pick."""
    view, rules = table.view, table.view.rules
    stock = _passed_on(opening, looseness) if rules.variant.pass_hands else _stock(rules, looseness)
    return winning.forecast(view, _deal(table), stock, looseness, seeded(len(view.earlier), len(view.moves)))


@lru_cache(maxsize=256)
def _stock(rules: RowsRules, looseness: Looseness) -> Array:
    chance, turns = seeded(1), rules.variant.hand_size if rules.race else 1
    deals = fresh_deals(rules, _STRICT_STOCK if looseness == STRICT else _STOCK, chance)
    return played_out(rules, deals, looseness, chance, turns)


@lru_cache(maxsize=4)
def _passed_on(opening: OpenTable, looseness: Looseness) -> Array:
    rules, deals = opening.view.rules, _deal(opening).repeat(_STOCK)
    lay_open(rules, deals)
    return played_out(rules, deals, looseness, seeded(1))


def _deal(table: OpenTable) -> Records:
    deal = from_view(table.view)
    for seat, hand in enumerate(table.hands):
        deal["hand"][0, seat, : len(hand)] = coded(table.view.rules, hand)
    return deal
