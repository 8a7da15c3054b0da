"""Playing one turn inside a search, and counting what it brought."""

from bullheads.compiled.compiling import part
from bullheads.games.rows.bots.expert.network import ROLLOUT
from bullheads.games.rows.sim.engine import decide, first_keepable, place_shown, show, usual_row
from bullheads.games.rows.sim.state import KEEP, OVER, ROW, Array, Record, Records

_DUMPED = 0.8  # the worth of a bull pushed onto the others, some of which they would have taken anyway
_AVERAGE_CARD = 1.85  # bulls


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
    best, least, seat = 0, 1e9, deal["actor"]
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
def _shrewd_row(rules: Record, deal: Record, spare: Records) -> int:
    """The row that leaves its taker best off once the rest of the turn's cards have been placed."""
    seat, sign, usual = deal["actor"], -1 if rules["most_wins"] else 1, usual_row(rules, deal)
    best, most = usual, -1e9
    for row in range(rules["rows"]):
        spare[0] = deal
        decide(rules, spare[0], row)
        while spare[0]["decision"] == ROW:
            decide(rules, spare[0], usual_row(rules, spare[0]))
        others = 0
        for other in range(rules["players"]):
            others += spare[0]["score"][other] * (other != seat)
        lead = sign * (_DUMPED * others / (rules["players"] - 1) - spare[0]["score"][seat]) + 0.01 * (
            row == usual
        )
        if lead > most:
            best, most = row, lead
    return best


@part
def finish_turn(rules: Record, deal: Record, styles: Array, spare: Records) -> None:
    """Make the choices that are owed. Only the searching styles look at the cards still to be placed."""
    while deal["decision"] == ROW or deal["decision"] == KEEP:
        if styles[deal["actor"]] >= ROLLOUT and not rules["own_rows"]:
            decide(rules, deal, _shrewd_row(rules, deal, spare))
        else:
            decide(rules, deal, sensible_choice(rules, deal))


@part
def play_turn(rules: Record, deal: Record, picks: Array, styles: Array, spare: Records) -> None:
    for seat in range(rules["players"]):
        show(rules, deal, seat, picks[seat])
    place_shown(rules, deal)
    finish_turn(rules, deal, styles, spare)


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
