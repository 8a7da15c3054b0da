"""The two networks, each stored as one matrix of WIDTH columns.

The *player* scores each card of a hand, and values the position. The *reader* says how much an
opponent of each style would like to play each card, from what everyone can see.
"""

from functools import cache
from importlib.resources import files
from itertools import accumulate

import numpy as np

from bullheads.compiled.compiling import number, part, spliced
from bullheads.engine.options import OPTIONS
from bullheads.games.rows.bots.expert.dense import WIDTH, dense, dot, layer
from bullheads.games.rows.bots.expert.features import (
    CARD_INPUTS,
    TABLE_INPUTS,
    describe_card,
    describe_neighbours,
    describe_table,
)
from bullheads.games.rows.bots.expert.styles import HUNCH, SLOTS, STYLE_COUNT
from bullheads.games.rows.bots.expert.survey import SURVEY, survey
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.sim.state import MAX_HAND, Array, Record

# The blocks of rows, in order. Both networks begin alike.
_TRUNK = {
    **{"bias0": 1, "context": TABLE_INPUTS},
    **{"bias1": 1, "table": TABLE_INPUTS, "from_context": WIDTH, "card": CARD_INPUTS},
    **{"bias2": 1, "second": WIDTH},
}
READER = {**_TRUNK, "styles": STYLE_COUNT}
PLAYER = {
    **_TRUNK,
    **{"bias_hand": 1, "hand_table": TABLE_INPUTS, "hand_context": WIDTH},
    **{"hand_sum": WIDTH, "hand_peak": WIDTH},
    **{"bias3": 1, "third_hand": WIDTH, "third": WIDTH, "bias4": 1, "fourth": WIDTH},
    **{"merit": 1, "card_values": 2, "hand_values": 2},
}
(
    _BIAS0, _CONTEXT, _BIAS1, _TABLE, _FROM_CONTEXT, _CARD, _BIAS2, _SECOND,
    _BIAS_HAND, _HAND_TABLE, _HAND_CONTEXT, _HAND_SUM, _HAND_PEAK,
    _BIAS3, _THIRD_HAND, _THIRD, _BIAS4, _FOURTH, _MERIT, _CARD_VALUES, _HAND_VALUES, _,
) = map(number, accumulate(PLAYER.values(), initial=0))  # fmt: skip
_STYLES = _BIAS_HAND
SUM_SCALE, PEAK_FLOOR = 0.25, 1e-3
_NO_HAND = number(0)
_MANY = 6  # players

# Inputs are padded with zeros to WIDTH.
LAYERS = np.dtype(
    [
        ("hidden", "f4", (MAX_HAND, WIDTH)),
        ("deeper", "f4", (MAX_HAND, WIDTH)),
        ("cards", "f4", (MAX_HAND, WIDTH)),
        ("table", "f4", WIDTH),
        ("context", "f4", WIDTH),
        ("shared", "f4", WIDTH),
        ("sum", "f4", WIDTH),
        ("peak", "f4", WIDTH),
        ("hand", "f4", WIDTH),
        ("merit", "f4", MAX_HAND),  # the lead that each card brings, but for a constant
        ("favourite", "i8"),  # the place of the highest merit
        ("no_hunch", HUNCH),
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
    """The weights for a game. Those for options have learnt the others too, and the house rules, mixed."""
    variant = rules.variant
    if variant.takings.own_rows or rules.deck.named:
        return variant.name
    game = "bull-collector" if variant.most_wins else "classic"
    if variant.placing.both_ends:
        return f"{game}-both-ends"
    if variant.draft:
        return f"{game}-draft"
    if any(OPTIONS[name].changes for name in rules.options):
        return f"{game}-options"
    if game == "classic" and not 2 < rules.players < _MANY:
        return "classic-two" if rules.players == 2 else "classic-many"
    return game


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


@spliced
def describe_hand(rules: Record, deal: Record, seat: int, hunch: Record, layers: Record) -> None:
    size, surveyed, cards = number(deal["hand_size"][seat]), layers["surveyed"], layers["cards"]
    survey(rules, deal, seat, size, hunch["odds"], surveyed)
    describe_table(rules, deal, seat, size, hunch, surveyed, layers["table"])
    for index in range(size):
        describe_card(rules, deal, seat, number(deal["hand"][seat, index]), surveyed, cards[index])
        describe_neighbours(rules, deal, seat, number(index), surveyed, cards[index])


@part
def _take_in_table(net: Array, layers: Record) -> None:
    """Leave in `shared` what the table adds to the first layer of every card."""
    layer(layers["context"], net[_BIAS0], layers["table"], net, _CONTEXT)
    dense(layers["shared"], net[_BIAS1], layers["table"], net, _TABLE)
    dense(layers["shared"], layers["shared"], layers["context"], net, _FROM_CONTEXT)


@part
def value(
    rules: Record, deal: Record, seat: int, hunch: Record, net: Array, layers: Record
) -> tuple[float, float]:
    """A seat's lead and bulls from here on, when it has a card to pick. Leaves its cards' merits."""
    size, hidden, deeper = number(deal["hand_size"][seat]), layers["hidden"], layers["deeper"]
    shared, hand, total, merit = layers["shared"], layers["hand"], layers["sum"], layers["merit"]
    describe_hand(rules, deal, seat, hunch, layers)
    _take_in_table(net, layers)
    # One layer for all the cards at a time, while its weights are in the cache.
    for card in range(size):
        layer(deeper[card], shared, layers["cards"][card], net, _CARD)
    for card in range(size):
        layer(hidden[card], net[_BIAS2], deeper[card], net, _SECOND)
    _pool(size, layers)
    dense(hand, net[_BIAS_HAND], layers["table"], net, _HAND_TABLE)
    dense(hand, hand, layers["context"], net, _HAND_CONTEXT)
    dense(hand, hand, total, net, _HAND_SUM)
    layer(hand, hand, layers["peak"], net, _HAND_PEAK)
    dense(shared, net[_BIAS3], hand, net, _THIRD_HAND)
    for card in range(size):
        layer(deeper[card], shared, hidden[card], net, _THIRD)
    lead, bulls, best = dot(hand, net[_HAND_VALUES]), dot(hand, net[_HAND_VALUES + 1]), 0
    for card in range(size):
        layer(hidden[card], net[_BIAS4], deeper[card], net, _FOURTH)
        merit[card] = dot(hidden[card], net[_MERIT])
        best = card if merit[card] > merit[best] else best
        lead += SUM_SCALE * dot(hidden[card], net[_CARD_VALUES])
        bulls += SUM_SCALE * dot(hidden[card], net[_CARD_VALUES + 1])
    layers["favourite"] = best
    return lead + merit[best], bulls


@part
def _pool(count: int, layers: Record) -> None:
    """The sum over a hand, and its 4-norm, which is near the maximum and much quicker to train."""
    for index in range(WIDTH):
        layers["sum"][index], layers["peak"][index] = 0, PEAK_FLOOR
    for card in range(count):
        for index in range(WIDTH):
            unit = layers["hidden"][card, index]
            layers["sum"][index] += unit * np.float32(SUM_SCALE)
            layers["peak"][index] += (unit * unit) * (unit * unit)
    for index in range(WIDTH):
        layers["peak"][index] = np.sqrt(np.sqrt(layers["peak"][index]))


@part
def watch(rules: Record, deal: Record, seat: int, layers: Record) -> None:
    """Describe the table as it is for a seat, from what everyone can see."""
    hunch = layers["no_hunch"]
    for card in range(SLOTS):
        hunch["odds"][card] = 1
    survey(rules, deal, seat, _NO_HAND, hunch["odds"], layers["surveyed"])
    describe_table(rules, deal, seat, _NO_HAND, hunch, layers["surveyed"], layers["table"])


@spliced
def read_table(rules: Record, deal: Record, seat: int, reader: Array, layers: Record) -> None:
    watch(rules, deal, seat, layers)
    _take_in_table(reader, layers)


@spliced
def read_card(rules: Record, deal: Record, seat: int, card: int, reader: Array, layers: Record) -> None:
    """A card that the seat of the last `read_table` may hold."""
    describe_card(rules, deal, seat, card, layers["surveyed"], layers["cards"][0])
    layer(layers["deeper"][0], layers["shared"], layers["cards"][0], reader, _CARD)
    layer(layers["hidden"][0], reader[_BIAS2], layers["deeper"][0], reader, _SECOND)


@part
def liking(style: int, reader: Array, layers: Record) -> float:
    """For the card last read. A player of that style picks each card of a hand with these log-odds."""
    return dot(layers["hidden"][0], reader[_STYLES + style])
