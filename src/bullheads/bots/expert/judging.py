"""The questions that a review puts to `expert`. Each is short, so that other work can come in between."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

import numpy as np

from bullheads.bots.advice import Belief, Verdict
from bullheads.bots.budget import Allowance, Budget
from bullheads.bots.expert.drafting import dislikes, draft_all
from bullheads.bots.expert.network import EXPERT, MIND, STYLE_COUNT, value, weights
from bullheads.bots.expert.opponents import styles_in
from bullheads.bots.expert.scales import bull_scale
from bullheads.bots.expert.search import Search
from bullheads.bots.expert.stakes import chance_on_course, stakes_of
from bullheads.bots.expert.trials import BULLS, LEAD, WORTH
from bullheads.rules.cards import Card
from bullheads.rules.game import Game
from bullheads.rules.setup import Rules
from bullheads.rules.view import ShownDeal, View
from bullheads.sim.chance import seeded
from bullheads.sim.compiling import kernel
from bullheads.sim.state import CARDS, Array, Record, from_view, ruleset

_CHOOSING, _CHOOSING_A_DRAFT, _SCORING = 400, 48, 600  # guesses
_DEALS_AVERAGED = 400
_DOUBTFUL = 0.02  # an opponent counts as an expert unless their cards make that less likely than this


def warm_up() -> None:
    game = Game.new(players=2).deal(Random(0))
    outlook([game.view(0), game.view(1)], 2 * [belief_about(game.rules, 0, ())])
    _fresh_deals(Game.new(players=2, draft=True).rules)


def verdict(view: View, made: Card, seed: int) -> Verdict:
    """A move beside the best. Compared on fresh guesses, as the best of many noisy scores is too high."""
    search, guesses = Search(view, Random(seed)), _CHOOSING_A_DRAFT if view.pool else _CHOOSING
    best, chosen = search.best(Allowance(Budget(guesses=guesses))), view.choices.index(made)
    if best == chosen:
        return Verdict(made, 0, 0, 0)
    search.open = np.array([best, chosen])

    def differences() -> Array:
        results = search.guess(1 if search.exact else _SCORING)
        return results[:, 0] - results[:, 1]

    for_the_game = losses = differences()
    if view.rules.race:  # where a win cuts the bulls short, which must not count against it
        search.ignore_race()
        losses = differences()
    # Worse only if it is so both for the deal and for the game: near the end, the two can disagree.
    loss = min(for_the_game[:, WORTH], losses[:, LEAD], key=np.mean)
    error = loss.std() / len(loss) ** 0.5
    return Verdict(view.choices[best], -float(losses[:, BULLS].mean()), float(loss.mean()), float(error))


def belief_about(rules: Rules, seat: int, deals: Sequence[ShownDeal]) -> Belief:
    """The shares of the styles among a seat's opponents, with hindsight."""
    styles = np.delete(styles_in(rules, seat, deals), seat, axis=0)
    styles[styles[:, EXPERT] >= _DOUBTFUL] = np.eye(STYLE_COUNT)[EXPERT]
    return tuple(styles.mean(axis=0).round(2).tolist())


@lru_cache(maxsize=256)
def usual_bulls(rules: Rules, belief: Belief) -> float:
    """What best play scores in a deal against such opponents, before any card is dealt."""
    return float(np.mean([_bulls_to_come(rules, deal, 0, belief) for deal in _fresh_deals(rules)]))


@lru_cache(maxsize=4)
def _fresh_deals(rules: Rules) -> list[Record]:
    game, rng = Game.new(rules.variant.name, rules.players, **rules.options), Random(0)
    if not rules.variant.draft:
        return [from_view(game.deal(rng).view(0))[0] for _ in range(_DEALS_AVERAGED)]
    deals, chance = from_view(game.deal().view(0)).repeat(_DEALS_AVERAGED), seeded(0)
    deals["actor"], dislike = np.arange(_DEALS_AVERAGED) % rules.players, dislikes(rules)
    for deal in deals:
        draft_all(ruleset(rules), deal, dislike, np.zeros(CARDS, np.int64), chance)
    return list(deals)


def outlook(views: Sequence[View], beliefs: Sequence[Belief]) -> tuple[list[float], list[float]]:
    """From every seat's view between turns: the bulls that each can still expect, and its chance to win."""
    rules, first = views[0].rules, views[0]
    to_come = [
        _bulls_to_come(rules, from_view(view)[0], seat, belief) if all(view.hand_sizes) else 0.0
        for seat, (view, belief) in enumerate(zip(views, beliefs, strict=True))
    ]
    stakes, chances = stakes_of(first), np.zeros(rules.players)
    sure = np.add(first.totals, first.scores)
    stakes["heading"][: rules.players] = sure + to_come
    rest = max(float(np.mean(to_come)), 0.5) / stakes["usual"]
    _win_chances(ruleset(rules), stakes, rest, bool(sure.max() >= stakes["target"]), chances)
    return to_come, (chances / chances.sum()).tolist()


def _bulls_to_come(rules: Rules, deal: Record, seat: int, belief: Belief) -> float:
    net, mind = weights(rules)[0], np.zeros(1, MIND)[0]
    return bull_scale(rules) * max(
        _own_value(ruleset(rules), deal, seat, np.array(belief, np.float32), net, mind), 0
    )


@kernel
def _own_value(rules: Record, deal: Record, seat: int, belief: Array, net: Array, mind: Record) -> float:
    return value(rules, deal, seat, belief, net, mind)[1]


@kernel
def _win_chances(rules: Record, stakes: Record, rest: float, reached: bool, chances: Array) -> None:
    for seat in range(rules["players"]):
        chances[seat] = chance_on_course(rules, stakes, seat, rest, reached)
