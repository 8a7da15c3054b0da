"""The trained policy playing every seat, to show how deals go under any rules."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from bullheads.compiled.chance import Chance, seeded, uniform
from bullheads.compiled.compiling import kernel, part
from bullheads.engine.variants import MAX_PLAYERS
from bullheads.games.rows.bots.expert.drafting import dislikes
from bullheads.games.rows.bots.expert.network import EXPERT, LAYERS, STYLE_COUNT, merits, value, weights
from bullheads.games.rows.bots.expert.turns import finish_turn, gains
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.sim.draft import finish_draft, order_pool
from bullheads.games.rows.sim.engine import deal_cards, decide, first_keepable, place_shown, show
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

_PLAYERS = np.dtype(
    [
        ("looseness", "f8"),
        ("row_looseness", "f8"),  # also for a card to keep
        ("picks", "i8", MAX_PLAYERS),
        ("styles", "i8", MAX_PLAYERS),
        ("belief", "f4", STYLE_COUNT),
        ("layers", LAYERS),
    ],
    align=True,
)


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
    rules: RowsRules, deals: Records, looseness: Looseness, chance: Chance, turns: int = 1
) -> Array:
    """The scores by deal, turn and seat. The last of the `turns` stands for the deal's end."""
    scores = deals["score"][:, None, : rules.players].repeat(turns, axis=1)
    net, spare = weights(rules)[0], np.zeros(2, DEAL)
    _play_on(ruleset(rules), deals.copy(), net, _players(looseness), spare, chance, scores)
    return scores


def assessed(rules: RowsRules, deals: Records) -> tuple[Array, Array]:
    """By deal and seat, from what that seat knows: the network's bulls to come, and each card's merit."""
    seats = (len(deals), rules.players)
    bulls, card_merits = np.zeros(seats), np.full((*seats, max(deals["hand_size"].max(), 1)), -np.inf)
    _assess(ruleset(rules), deals, weights(rules)[0], _players(STRICT), bulls, card_merits)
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


def _players(looseness: Looseness) -> Record:
    players = np.zeros(1, _PLAYERS)[0]
    players["looseness"], players["row_looseness"] = looseness
    players["styles"], players["belief"][EXPERT] = EXPERT, 1
    return players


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
    rules: Record, deals: Records, net: Array, players: Record, bulls: Array, card_merits: Array
) -> None:
    for index in range(len(deals)):
        deal, layers = deals[index], players["layers"]
        for seat in range(rules["players"] if deal["decision"] != OVER else 0):
            bulls[index, seat] = max(value(rules, deal, seat, players["belief"], net, layers)[1], 0)
            merits(deal["hand_size"][seat], net, layers)
            for place in range(deal["hand_size"][seat]):
                card_merits[index, seat, place] = layers["merit"][place]


@kernel
def _play_on(
    rules: Record, deals: Records, net: Array, players: Record, spare: Records, chance: Chance, scores: Array
) -> None:
    for index in range(len(deals)):
        deal, turn = deals[index], 0
        while deal["decision"] != OVER:
            _play_turn(rules, deal, net, players, spare, chance)
            for seat in range(rules["players"]):
                scores[index, turn, seat] = deal["score"][seat]
            turn = min(turn + 1, scores.shape[1] - 1)


@part
def _play_turn(
    rules: Record, deal: Record, net: Array, players: Record, spare: Records, chance: Chance
) -> None:
    for seat in range(rules["players"]):
        players["picks"][seat] = _pick(rules, deal, seat, net, players, chance)
    for seat in range(rules["players"]):
        show(rules, deal, seat, players["picks"][seat])
    place_shown(rules, deal)
    while deal["decision"] == ROW or deal["decision"] == KEEP:
        decide(rules, deal, _row_or_keep(rules, deal, net, players, spare, chance))


@part
def _gumbel_noise(looseness: float, chance: Chance) -> float:
    noise: float = -looseness * np.log(-np.log(uniform(chance) + 1e-18))
    return noise


@part
def _pick(rules: Record, deal: Record, seat: int, net: Array, players: Record, chance: Chance) -> int:
    size, layers, best, most = deal["hand_size"][seat], players["layers"], 0, -1e30
    if size > 1:
        value(rules, deal, seat, players["belief"], net, layers)
        merits(size, net, layers)
        for index in range(size):
            merit = layers["merit"][index] + _gumbel_noise(players["looseness"], chance)
            if merit > most:
                best, most = index, merit
    card: int = deal["hand"][seat, best]
    return card


@part
def _row_or_keep(
    rules: Record, deal: Record, net: Array, players: Record, spare: Records, chance: Chance
) -> int:
    """Each choice is tried to the end of the turn, as `expert` does."""
    seat, keeping, after, best, most = int(deal["actor"]), deal["decision"] == KEEP, spare[1], 0, -1e30
    first, count = (first_keepable(deal), int(deal["taken_count"])) if keeping else (0, int(rules["rows"]))
    for index in range(first, count):
        spare[1], choice = deal, int(deal["taken"][index]) if keeping else index
        decide(rules, after, choice)
        finish_turn(rules, after, players["styles"], spare)
        merit = gains(rules, deal, after, seat)[0] + _gumbel_noise(players["row_looseness"], chance)
        if after["decision"] != OVER:
            merit += value(rules, after, seat, players["belief"], net, players["layers"])[0]
        if merit > most:
            best, most = choice, merit
    return best
