"""Playing one turn inside a search, and counting what it brought."""

import numpy as np

from bullheads.compiled.chance import Chance, uniform
from bullheads.compiled.compiling import number, part
from bullheads.games.rows.sim.engine import decide, first_keepable, place_shown, show, usual_row
from bullheads.games.rows.sim.state import KEEP, OVER, ROW, Array, Record, Records

_DUMPED = 0.8  # the worth of a bull pushed onto the others, some of which they would have taken anyway
_AVERAGE_CARD = 1.85  # bulls
NOBODY = number(-1)


@part
def _keeping_cost(rules: Record, deal: Record, card: int) -> float:
    """A high card leaves a #-row little room, which matters while many turns remain."""
    turns = 8
    for seat in range(rules["players"]):
        turns = min(turns, deal["hand_size"][seat])
    cost: float = 0.012 * turns * card - rules["bulls"][card]
    return cost


@part
def sensible_choice(rules: Record, deal: Record) -> int:
    """A row or a card to keep by rule of thumb, for the choices that lie inside a search."""
    if not rules["own_rows"]:
        return usual_row(rules, deal)
    best, least, seat = number(0), 1e9, deal["actor"]
    if deal["decision"] == KEEP:
        for index in range(first_keepable(deal), deal["taken_count"]):
            cost = _keeping_cost(rules, deal, deal["taken"][index])
            if cost < least:
                best, least = deal["taken"][index], cost
        return best
    for row in range(rules["rows"]):
        breaks = deal["end"][row] < deal["own_end"][seat]
        taking = deal["row_bulls"][row] + 0.7 * deal["length"][row] + 1.7 * breaks * deal["own_bulls"][seat]
        for index in range(deal["length"][row]):
            card = deal["row"][row, index]
            cost = taking + _keeping_cost(rules, deal, card)
            if cost < least and (breaks or card > deal["own_end"][seat]):
                best, least = row, cost
    return best


@part
def row_lead(rules: Record, deal: Record, row: int, spare: Records) -> float:
    """Where taking a row leaves its taker once the rest of the turn's cards have been placed."""
    seat, others = deal["actor"], 0
    spare[0] = deal
    decide(rules, spare[0], row)
    while spare[0]["decision"] == ROW:
        decide(rules, spare[0], usual_row(rules, spare[0]))
    for other in range(rules["players"]):
        others += spare[0]["score"][other] * (other != seat)
    lead: float = _DUMPED * others / (rules["players"] - 1) - spare[0]["score"][seat]
    return -lead if rules["most_wins"] else lead


@part
def _shrewd_row(rules: Record, deal: Record, spare: Records) -> int:
    usual = usual_row(rules, deal)
    best, most = usual, -1e9
    for row in range(rules["rows"]):
        lead = row_lead(rules, deal, row, spare) + 0.01 * (row == usual)
        if lead > most:
            best, most = row, lead
    return best


@part
def finish_turn(rules: Record, deal: Record, shrewd: Array, until: int, spare: Records) -> None:
    """Make the choices that are owed, until one is owed by that seat."""
    while (deal["decision"] == ROW or deal["decision"] == KEEP) and deal["actor"] != until:
        if shrewd[deal["actor"]] and not rules["own_rows"]:
            decide(rules, deal, _shrewd_row(rules, deal, spare))
        else:
            decide(rules, deal, sensible_choice(rules, deal))


@part
def gumbel(chance: Chance) -> float:
    """Added to each of some log-odds, it makes the highest a draw from them."""
    noise: float = -np.log(-np.log(uniform(chance) + 1e-18))
    return noise


@part
def show_picks(rules: Record, deal: Record, picks: Array) -> None:
    for seat in range(rules["players"]):
        show(rules, deal, seat, number(picks[seat]))
    place_shown(rules, deal)


@part
def gain(rules: Record, before: Record, after: Record, seat: int) -> float:
    """A seat's bulls in between. Cards of its last hand that nobody has seen count as average ones."""
    bulls = float(after["score"][seat] - before["score"][seat])
    if after["decision"] == OVER:
        for index in range(after["hand_size"][seat]):
            bulls += _AVERAGE_CARD * rules["hand_weight"] * (after["hand"][seat, index] == 0)
    return bulls


@part
def gains(rules: Record, before: Record, after: Record, seat: int) -> tuple[float, float]:
    """A seat's lead and bulls in between."""
    own, others = gain(rules, before, after, seat), 0.0
    for other in range(rules["players"]):
        if other != seat:
            others += gain(rules, before, after, other) / (rules["players"] - 1)
    return own - others if rules["most_wins"] else others - own, own
