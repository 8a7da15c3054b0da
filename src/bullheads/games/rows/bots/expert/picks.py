"""The chances of an opponent's pick in one style, and what a pick says about the rest of their hand.

A hand's unknown cards are taken to be independent draws from `share`. Each card of a hand gets a random
waiting time, shorter the more it is liked, and the first to come up is played. So a card that would have been
liked, and was not played, is probably not there.
"""

import numpy as np

from bullheads.compiled.compiling import number, part
from bullheads.games.rows.bots.expert.dense import dot
from bullheads.games.rows.bots.expert.network import LAYERS, liking, read_card, read_table
from bullheads.games.rows.bots.expert.styles import SLOTS, STYLE_COUNT
from bullheads.games.rows.sim.state import CARDS, IN_HAND, UNSEEN, Array, Record

HINT = 0.95  # nobody follows a style exactly, so a pick says a little less about a hand than it claims
SLIP = 0.01  # how often anyone plays a card at random
_MOST_HINTED = 100.0  # times likelier after one pick
_LEAST_LIKING = -9.0  # below the favourite's
_FIRST_TIME, _TIMES = 0.002, 13  # waiting times are summed on a grid, each four times the last

PICKS = np.dtype(
    [
        ("rate", "f4", (STYLE_COUNT, SLOTS)),  # at which each card comes up
        ("waiting", "f4", (STYLE_COUNT, _TIMES, SLOTS)),  # the chance that it has not by then
        ("come_up", "f4", SLOTS),
        ("share", "f4", SLOTS),
        ("hinted", "f4", SLOTS),
        ("stranger", "f8", _TIMES),  # the chance that one unknown card is still waiting
        ("step", "f8", _TIMES),  # the same for the whole hand, times the grid's step
        ("unknown", "i8"),
        ("layers", LAYERS),
    ],
    align=True,
)


@part
def unknown_cards(rules: Record, deal: Record, seat: int) -> int:
    count = number(deal["hand_size"][seat])
    for card in range(CARDS if rules["known_cards"] else 0):
        count -= deal["place"][card] == IN_HAND + seat
    return count


@part
def read_likings(rules: Record, deal: Record, seat: int, reader: Array, picks: Record) -> None:
    """How soon each card that the seat may hold comes up, in each style."""
    layers, rate = picks["layers"], picks["rate"]
    read_table(rules, deal, seat, reader, layers)
    for card in range(CARDS):
        possible = deal["place"][card] == UNSEEN or deal["place"][card] == IN_HAND + seat
        if possible:
            read_card(rules, deal, seat, card, reader, layers)
        for style in range(STYLE_COUNT):
            rate[style, card] = liking(style, reader, layers) if possible else -np.inf
    for style in range(STYLE_COUNT):
        time_cards(style, picks)


@part
def time_cards(style: int, picks: Record) -> None:
    """From the likings in `rate`."""
    rate, top, one, two = picks["rate"][style], np.float32(-1e30), np.float32(1), np.float32(2)
    for card in range(CARDS):
        top = max(top, rate[card])
    for card in range(CARDS):
        rate[card] = np.exp(max(rate[card] - top, np.float32(_LEAST_LIKING))) if rate[card] > -np.inf else 0
    for card in range(SLOTS):
        picks["come_up"][card] = rate[card] * np.float32(_FIRST_TIME)
    for time in range(_TIMES):
        for card in range(SLOTS):
            early = picks["come_up"][card]
            picks["waiting"][style, time, card] = one - early
            twice = early * (two - early)
            picks["come_up"][card] = twice * (two - twice)


@part
def time_hand(rules: Record, deal: Record, seat: int, style: int, picks: Record) -> None:
    """How long the seat's whole hand waits, if its unknown cards are drawn from `share`."""
    unknown, step = unknown_cards(rules, deal, seat), _FIRST_TIME * np.log(4)
    picks["unknown"] = unknown
    for time in range(_TIMES):
        stranger = dot(picks["share"], picks["waiting"][style, time]) + 1e-20
        picks["stranger"][time], picks["step"][time] = stranger, step * stranger**unknown
        step *= 4
    for card in range(CARDS if rules["known_cards"] else 0):
        if deal["place"][card] == IN_HAND + seat:
            for time in range(_TIMES):
                picks["step"][time] *= picks["waiting"][style, time, card]


@part
def chance_of(deal: Record, seat: int, style: int, played: int, picks: Record) -> float:
    """The chance of this pick. Leaves in `hinted` how much likelier each card then is to be held."""
    known = deal["place"][played] == IN_HAND + seat
    held = 1.0 if known else picks["unknown"] * picks["share"][played]
    chance = SLIP * held / deal["hand_size"][seat] + 1e-20
    slipped, rate = chance, (1 - SLIP) * held * picks["rate"][style, played]
    for card in range(SLOTS):
        picks["hinted"][card] = slipped
    for time in range(_TIMES):
        stranger = picks["stranger"][time]
        now = rate * picks["step"][time] * (1 if known else picks["waiting"][style, time, played] / stranger)
        if now > 1e-5 * chance:
            chance, weight = chance + now, np.float32(now / stranger)
            for card in range(SLOTS):
                picks["hinted"][card] += weight * picks["waiting"][style, time, card]
    scale = np.float32(HINT / chance)
    for card in range(SLOTS):
        picks["hinted"][card] = np.float32(1 - HINT) + min(
            scale * picks["hinted"][card], np.float32(_MOST_HINTED)
        )
    return float(chance)
