"""The two networks, each stored as one matrix of WIDTH columns.

The *player* scores each card of a hand, and values the position. The *reader* says how much an
opponent of each style would like to play each card, from what everyone can see.
"""

from functools import cache
from importlib.resources import files
from itertools import accumulate

import numpy as np

from bullheads.compiled.compiling import number, part
from bullheads.engine.options import OPTIONS
from bullheads.games.rows.bots.expert.features import (
    CARD_INPUTS,
    SURVEY,
    TABLE_INPUTS,
    describe_card,
    describe_neighbours,
    describe_table,
    survey,
)
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.sim.dense import WIDTH, dense
from bullheads.games.rows.sim.state import CARDS, IN_HAND, MAX_HAND, UNSEEN, Array, Record

STYLES = ("random", "careful", "rollout", "expert")
RANDOM, CAREFUL, ROLLOUT, EXPERT = range(len(STYLES))
STYLE_COUNT = len(STYLES)

# The blocks of rows, in order. Both networks begin alike.
_TRUNK = {"bias1": 1, "table": TABLE_INPUTS, "card": CARD_INPUTS, "bias2": 1, "second": WIDTH}
READER = {**_TRUNK, "styles": STYLE_COUNT}
PLAYER = {
    **_TRUNK,
    **{"bias_hand": 1, "hand_table": TABLE_INPUTS, "hand_sum": WIDTH, "hand_peak": WIDTH},
    **{"bias3": 1, "third_hand": WIDTH, "third": WIDTH, "bias4": 1, "fourth": WIDTH},
    **{"merit": 1, "card_values": 2, "hand_values": 2},
}
(
    _BIAS1, _TABLE, _CARD, _BIAS2, _SECOND, _BIAS_HAND, _HAND_TABLE, _HAND_SUM, _HAND_PEAK,
    _BIAS3, _THIRD_HAND, _THIRD, _BIAS4, _FOURTH, _MERIT, _CARD_VALUES, _HAND_VALUES, _,
) = map(number, accumulate(PLAYER.values(), initial=0))  # fmt: skip
_STYLES = _BIAS_HAND
SUM_SCALE, PEAK_FLOOR = 0.25, 1e-3
NO_HAND = number(0)

LAYERS = np.dtype(
    [
        ("hidden", "f4", (MAX_HAND, WIDTH)),
        ("deeper", "f4", (MAX_HAND, WIDTH)),
        ("shared", "f4", WIDTH),
        ("sum", "f4", WIDTH),
        ("peak", "f4", WIDTH),
        ("hand", "f4", WIDTH),
        ("cards", "f4", (MAX_HAND, CARD_INPUTS)),
        ("table", "f4", TABLE_INPUTS),
        ("merit", "f4", MAX_HAND),  # the lead that each card brings, but for a constant
        ("no_belief", "f4", STYLE_COUNT),
        ("surveyed", SURVEY),
    ],
    align=True,
)


def aligned(matrix: Array) -> Array:
    """A float32 copy that starts on a cache line, where `dense` reads it fastest."""
    room = np.empty(matrix.size + 16, np.float32)
    copy = room[-room.ctypes.data % 64 // 4 :][: matrix.size].reshape(matrix.shape)
    copy[:] = matrix
    return copy


def name_of(rules: RowsRules) -> str:
    """The weights for a game. Those for options have learnt all of them, and the house rules, mixed."""
    variant = rules.variant
    if variant.takings.own_rows or rules.deck.named:
        return variant.name
    game = "bull-collector" if variant.most_wins else "classic"
    if variant.placing.both_ends:
        return f"{game}-both-ends"
    return f"{game}-options" if any(OPTIONS[name].changes for name in rules.options) else game


def weights(rules: RowsRules) -> tuple[Array, Array]:
    """The player and the reader."""
    return _loaded(name_of(rules))


@cache
def _loaded(name: str) -> tuple[Array, Array]:
    with (
        (files("bullheads.games.rows.bots.expert") / "weights" / f"{name}.npz").open("rb") as file,
        np.load(file) as stored,
    ):
        return aligned(stored["player"]), aligned(stored["reader"])


@part
def _relu(values: Array) -> None:
    for index in range(WIDTH):
        values[index] = max(values[index], np.float32(0))


@part
def _dot(one: Array, other: Array) -> float:
    a = b = c = d = np.float32(0)
    for index in range(0, WIDTH, 4):
        a += one[index] * other[index]
        b += one[index + 1] * other[index + 1]
        c += one[index + 2] * other[index + 2]
        d += one[index + 3] * other[index + 3]
    return a + b + c + d  # type: ignore[return-value]


@part
def _layer(out: Array, start: Array, inputs: Array, count: int, net: Array, first: int) -> None:
    """One layer for all the cards at once, while its weights are in the cache."""
    for index in range(count):
        dense(out[index], start, inputs[index], net, first)
        _relu(out[index])


@part
def value(
    rules: Record, deal: Record, seat: int, belief: Array, net: Array, layers: Record
) -> tuple[float, float]:
    """A seat's lead and bulls from here on, when it has a card to pick."""
    size, surveyed, cards, table = (
        deal["hand_size"][seat],
        layers["surveyed"],
        layers["cards"],
        layers["table"],
    )
    hidden, deeper, shared, total, peak = (
        layers["hidden"],
        layers["deeper"],
        layers["shared"],
        layers["sum"],
        layers["peak"],
    )
    survey(rules, deal, seat, size, surveyed)
    describe_table(rules, deal, seat, size, belief, surveyed, table)
    for index in range(size):
        describe_card(rules, deal, seat, deal["hand"][seat, index], surveyed, cards[index])
        describe_neighbours(rules, deal, seat, index, surveyed, cards[index])
    dense(shared, net[_BIAS1], table, net, _TABLE)
    _layer(deeper, shared, cards, size, net, _CARD)
    _layer(hidden, net[_BIAS2], deeper, size, net, _SECOND)
    _pool(hidden, size, total, peak)
    hand = layers["hand"]
    dense(hand, net[_BIAS_HAND], table, net, _HAND_TABLE)
    dense(hand, hand, total, net, _HAND_SUM)
    dense(hand, hand, peak, net, _HAND_PEAK)
    _relu(hand)
    dense(shared, net[_BIAS3], hand, net, _THIRD_HAND)
    _layer(deeper, shared, hidden, size, net, _THIRD)
    _layer(hidden, net[_BIAS4], deeper, size, net, _FOURTH)
    _pool(hidden, size, total, peak)
    lead = _dot(total, net[_CARD_VALUES]) + _dot(hand, net[_HAND_VALUES])
    return lead, _dot(total, net[_CARD_VALUES + 1]) + _dot(hand, net[_HAND_VALUES + 1])


@part
def merits(size: int, net: Array, layers: Record) -> None:
    """Score the cards of the hand that was last valued."""
    for index in range(size):
        layers["merit"][index] = _dot(layers["hidden"][index], net[_MERIT])


@part
def _pool(cards: Array, count: int, total: Array, peak: Array) -> None:
    """The sum over a hand, and its 4-norm, which is near the maximum and much quicker to train."""
    for index in range(WIDTH):
        total[index], peak[index] = 0, PEAK_FLOOR
    for card in range(count):
        values = cards[card]
        for index in range(WIDTH):
            square = values[index] * values[index]
            total[index] += values[index] * np.float32(SUM_SCALE)
            peak[index] += square * square
    for index in range(WIDTH):
        peak[index] = np.sqrt(np.sqrt(peak[index]))


@part
def liking(rules: Record, deal: Record, seat: int, net: Array, layers: Record, likings: Array) -> None:
    """Fill `likings[style, card]` for the cards that a seat may hold, as a watcher sees it.

    A player of that style picks each card of their hand with odds in proportion to its liking.
    """
    surveyed, x, first, second = (
        layers["surveyed"],
        layers["cards"][0],
        layers["deeper"][0],
        layers["hidden"][0],
    )
    survey(rules, deal, seat, NO_HAND, surveyed)
    describe_table(rules, deal, seat, NO_HAND, layers["no_belief"], surveyed, layers["table"])
    dense(layers["shared"], net[_BIAS1], layers["table"], net, _TABLE)
    for card in range(CARDS):
        possible = deal["place"][card] == UNSEEN or deal["place"][card] == IN_HAND + seat
        if possible:
            describe_card(rules, deal, seat, card, surveyed, x)
            dense(first, layers["shared"], x, net, _CARD)
            _relu(first)
            dense(second, net[_BIAS2], first, net, _SECOND)
            _relu(second)
        for style in range(STYLE_COUNT):
            likings[style, card] = np.exp(_dot(second, net[_STYLES + style])) if possible else 0
