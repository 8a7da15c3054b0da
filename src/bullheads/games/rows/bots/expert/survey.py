"""Where the opponents' cards probably lie, which is what all the networks' inputs are measured in."""

import numpy as np

from bullheads.compiled.compiling import number, part
from bullheads.engine.variants import MAX_PLAYERS
from bullheads.games.rows.bots.expert.dense import dot
from bullheads.games.rows.bots.expert.styles import SLOTS
from bullheads.games.rows.sim.engine import best_row, end_worth, row_for
from bullheads.games.rows.sim.state import CARDS, IN_HAND, MAX_ROWS, SHOWN, UNSEEN, Array, Record

SURVEY = np.dtype(
    [
        ("chance", "f4", SLOTS),  # that one opponent's random pick is this card
        ("below", "f4", CARDS + 1),  # that it is below this number
        ("count", "i2", CARDS + 1),  # how many cards below this number an opponent may hold
        ("lowest", "f4", CARDS + 1),  # the chance that the pick is among the lowest so many of those
        # With both ends: `below` and `count` for the lower cards that would go to the same row as this one.
        ("ahead", "f4", CARDS),
        ("count_ahead", "i2", CARDS),
        ("row_chance", "f4", MAX_ROWS),
        ("row_count", "i2", MAX_ROWS),
        ("known", "f4"),  # the share of the other hands that everyone knows
        ("weight", "f4", IN_HAND + MAX_PLAYERS),  # the chance of one known card, by its place
        ("order", "i8", MAX_ROWS),  # the rows by their ends
        ("best", "i8"),
        ("unseen", "i8"),
    ],
    align=True,
)


@part
def survey(rules: Record, deal: Record, seat: int, held: int, odds: Array, surveyed: Record) -> None:
    """Work out what a seat's cards have in common. `held` is its hand's size, or 0 for a watcher."""
    _weigh_cards(rules, deal, seat, held, odds, surveyed)
    total, count = np.float32(0), 0
    for card in range(CARDS):
        total, count = total + surveyed["chance"][card], count + (surveyed["chance"][card] > 0)
        surveyed["below"][card + 1] = surveyed["lowest"][count] = total
        surveyed["count"][card + 1] = count
    for row in range(rules["rows"]):
        rank = 0
        for other in range(rules["rows"]):
            rank += end_worth(deal, other) - (other > row) < end_worth(deal, row)
        surveyed["order"][rank] = row
    surveyed["best"] = best_row(rules, deal)
    if rules["both_ends"]:
        _survey_both_ends(rules, deal, surveyed)


@part
def _weigh_cards(rules: Record, deal: Record, seat: int, held: int, odds: Array, surveyed: Record) -> None:
    place, chance, weight = deal["place"], surveyed["chance"], surveyed["weight"]
    for card in range(CARDS):
        chance[card] = np.float32(place[card] == UNSEEN)
    for index in range(held):
        chance[deal["hand"][seat, index]] = 0
    surveyed["unseen"], share, hidden = dot(chance, chance), 1 / (rules["players"] - 1), 0.0
    for other in range(rules["players"]):
        holds = other != seat and deal["hand_size"][other] > 0
        weight[IN_HAND + other] = share / deal["hand_size"][other] if holds else 0
        hidden += share * holds
    known = np.float32(0)
    for card in range(CARDS if rules["known_cards"] else 0):
        known += weight[place[card]]
    surveyed["known"] = known
    hidden -= surveyed["known"]
    scale = np.float32(hidden / max(dot(chance, odds), 1e-9) if hidden > 1e-4 else 0)
    for card in range(SLOTS):
        chance[card] *= scale * odds[card]
    for card in range(CARDS if rules["known_cards"] else 0):
        chance[card] += weight[place[card]]


@part
def _survey_both_ends(rules: Record, deal: Record, surveyed: Record) -> None:
    chances, counts = surveyed["row_chance"], surveyed["row_count"]
    for row in range(rules["rows"]):
        chances[row] = counts[row] = 0
    for card in range(1, rules["deck"] + 1):
        row = row_for(rules, deal, card) if deal["place"][card] != SHOWN else -1
        if row >= 0:
            surveyed["ahead"][card], surveyed["count_ahead"][card] = chances[row], counts[row]
            chances[row] += surveyed["chance"][card]
            counts[row] += surveyed["chance"][card] > 0


@part
def among(surveyed: Record, start: int, stop: int) -> float:
    """The chance that a pick is one of the cards that an opponent may hold, from one rank up to another."""
    last = min(max(stop, start), number(surveyed["count"][CARDS]))
    chance: float = surveyed["lowest"][last] - surveyed["lowest"][min(max(start, 0), last)]
    return chance
