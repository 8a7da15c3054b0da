"""The trained policy playing every seat, to show how deals go under any rules."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from bullheads.compiled.chance import Chance, seeded
from bullheads.compiled.compiling import kernel, number, part, spliced
from bullheads.games.rows.bots.expert.drafting import dislikes
from bullheads.games.rows.bots.expert.network import value, weights
from bullheads.games.rows.bots.expert.styles import AMONG_EXPERTS
from bullheads.games.rows.bots.expert.trials import LEAD, blank_trial, try_choice
from bullheads.games.rows.bots.expert.turns import gumbel, show_picks
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.sim.draft import finish_draft, order_pool
from bullheads.games.rows.sim.engine import deal_cards, decide, first_keepable
from bullheads.games.rows.sim.state import (
    CARDS,
    DEAL,
    IN_HAND,
    KEEP,
    OVER,
    ROW,
    Array,
    Record,
    Records,
    ruleset,
)


class Looseness(NamedTuple):
    """In bulls: a move that is worse than another by that much is made 1/e times as often."""

    cards: float
    rows: float  # and cards to keep


STRICT = Looseness(0.0, 0.0)
_DEALS_FOR_THE_SCALE = 300


def fresh_deals(rules: RowsRules, count: int, chance: Chance) -> Records:
    """Deals before their first pick. Seat 0 begins a draft, and the seats follow `casual`'s taste in it."""
    deals, deck = np.zeros(count, DEAL), np.arange(1, len(rules.deck.cards) + 1, dtype=np.int8)
    dislike = dislikes(rules) if rules.variant.draft else np.zeros(CARDS)
    _deal_all(ruleset(rules), deals, deck, dislike, np.zeros(CARDS, np.int64), chance)
    if rules.variant.pass_hands:  # which everyone knows in all of a game's deals but the first
        lay_open(rules, deals[count // rules.players :])
    return deals


def lay_open(rules: RowsRules, deals: Records) -> None:
    """Let everyone know the hands, before the first pick."""
    for seat in range(rules.players):
        np.put_along_axis(
            deals["place"], deals["hand"][:, seat, : rules.variant.hand_size], IN_HAND + seat, 1
        )


def played_out(
    rules: RowsRules, deals: Records, looseness: Looseness, chance: Chance, turns: int = 1, times: int = 1
) -> Array:
    """The scores by play-out, turn and seat. The last of the `turns` stands for the deal's end.

    Each deal is played out that many `times`.
    """
    openings, deals = assessed(rules, deals)[1].repeat(times, axis=0), deals.repeat(times)
    scores = deals["score"][:, None, : rules.players].repeat(turns, axis=1)
    working = (*blank_trial(AMONG_EXPERTS), np.zeros(rules.players, np.int64), chance)
    _play_on(
        ruleset(rules), deals, openings.astype(np.float32), weights(rules)[0], looseness, *working, scores
    )
    return scores


def assessed(rules: RowsRules, deals: Records) -> tuple[Array, Array]:
    """By deal and seat, from what that seat knows: the network's bulls to come, and each card's merit."""
    seats = (len(deals), rules.players)
    bulls, card_merits = np.zeros(seats), np.full((*seats, max(deals["hand_size"].max(), 1)), -np.inf)
    _assess(ruleset(rules), deals, weights(rules)[0], blank_trial(AMONG_EXPERTS)[0], bulls, card_merits)
    return bulls, card_merits


@lru_cache(maxsize=256)
def expected_by_network(rules: RowsRules) -> float:
    """A seat's bulls in a deal, on the network's own scale. That is off for rules that it seldom met."""
    return max(float(assessed(rules, fresh_deals(rules, _DEALS_FOR_THE_SCALE, seeded(0)))[0].mean()), 0.01)


@lru_cache(maxsize=256)
def bull_scale(rules: RowsRules) -> float:
    """The bulls that the policy really scores under these rules, for each that its network expects."""
    deals = fresh_deals(rules, _DEALS_FOR_THE_SCALE, chance := seeded(0))
    return float(played_out(rules, deals, STRICT, chance).mean()) / expected_by_network(rules)


@kernel
def _deal_all(
    rules: Record, deals: Records, deck: Array, dislike: Array, order: Array, chance: Chance
) -> None:
    for index in range(len(deals)):
        deal_cards(rules, deals[index], chance, deck)
        if rules["draft"]:
            order_pool(rules, deals[index], dislike, order, chance)
            finish_draft(rules, deals[index], order[0], order)


@kernel
def _assess(
    rules: Record, deals: Records, net: Array, trial: Record, bulls: Array, card_merits: Array
) -> None:
    for index in range(len(deals)):
        deal, layers = deals[index], trial["layers"]
        for seat in range(rules["players"] if deal["decision"] != OVER else 0):
            bulls[index, seat] = max(value(rules, deal, seat, trial["hunch"], net, layers)[1], 0)
            for place in range(deal["hand_size"][seat]):
                card_merits[index, seat, place] = layers["merit"][place]


@kernel
def _play_on(
    rules: Record,
    deals: Records,
    openings: Array,
    net: Array,
    looseness: Looseness,
    trial: Record,
    spare: Records,
    picks: Array,
    chance: Chance,
    scores: Array,
) -> None:
    """`openings` has the merits for the first turn, which play-outs of one deal share."""
    for index in range(len(deals)):
        deal, turn = deals[index], 0
        while deal["decision"] != OVER:
            for seat in range(rules["players"]):
                size = number(deal["hand_size"][seat])
                if turn and size > 1:
                    value(rules, deal, seat, trial["hunch"], net, trial["layers"])
                    place = loosely_best(trial["layers"]["merit"], size, looseness.cards, chance)
                else:
                    place = (
                        loosely_best(openings[index, seat], size, looseness.cards, chance) if size > 1 else 0
                    )
                picks[seat] = deal["hand"][seat, place]
            show_picks(rules, deal, picks)
            while deal["decision"] == ROW or deal["decision"] == KEEP:
                decide(rules, deal, row_or_keep(rules, deal, net, looseness.rows, trial, spare, chance))
            for seat in range(rules["players"]):
                scores[index, min(turn, scores.shape[1] - 1), seat] = deal["score"][seat]
            turn += 1


@part
def loosely_best(merits: Array, count: int, looseness: float, chance: Chance) -> int:
    best, most = 0, -np.inf
    for index in range(count):
        merit = merits[index] + (looseness * gumbel(chance) if looseness else 0)
        if merit > most:
            best, most = index, merit
    return best


@spliced
def row_or_keep(
    rules: Record, deal: Record, net: Array, looseness: float, trial: Record, spare: Records, chance: Chance
) -> int:
    """Each choice is tried to the end of the turn, as `expert` does."""
    seat, keeping, best, most = number(deal["actor"]), deal["decision"] == KEEP, 0, -np.inf
    first, count = (
        (first_keepable(deal), number(deal["taken_count"])) if keeping else (0, number(rules["rows"]))
    )
    for index in range(first, count):
        choice = number(deal["taken"][index]) if keeping else index
        try_choice(rules, deal, seat, choice, net, trial, spare)
        merit = trial["result"][LEAD] + looseness * gumbel(chance)
        if merit > most:
            best, most = choice, merit
    return best
