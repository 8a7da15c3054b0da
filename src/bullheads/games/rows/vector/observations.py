"""`RowsEncoding` once more, for a deal in the simulator. A test holds the two together."""

from bullheads.compiled.compiling import part
from bullheads.games.encoding import HIGHEST
from bullheads.games.rows.encoding import ACTIONS, FIRST_JOKER, FIRST_ROW, LAYOUT, ROW_LENGTH, WAIT
from bullheads.games.rows.sim.engine import first_keepable
from bullheads.games.rows.sim.state import (
    DRAFT,
    IN_HAND,
    KEEP,
    ON_OFFER,
    OVER,
    PLAY,
    ROW,
    UNSEEN,
    Array,
    Record,
)

(
    _HAND, _UNSEEN, _ON_OFFER, _HOLDER, _ROWS, _ROW_FREE, _ROW_BULLS, _ROW_END, _REVEALED, _LAST_CARDS,
    _SCORES, _TOTALS, _HAND_SIZES, _OWN_END, _OWN_BULLS, _DECISION, _PICK, _TURN, _DEAL, _SETUP, *_,
) = (places.start for places in LAYOUT.values())  # fmt: skip


@part
def _action_for(rules: Record, card: int) -> int:
    jokers: int = rules["jokers"]
    return FIRST_JOKER + card - 1 if card <= jokers else card - jokers - 1


@part
def _card_number(rules: Record, card: int) -> int:
    return 1 + _action_for(rules, card) if card else 0


@part
def describe(rules: Record, table: Record, out: Array) -> None:
    """All but the last parts, which never change. Of the other seats it reads no card and no pick."""
    for index in range(_SETUP):
        out[index] = 0
    deal, seat, players = table["deal"], table["learner"], rules["players"]
    for card in range(1, rules["deck"] + 1):
        place, index = deal["place"][card], _action_for(rules, card)
        out[_UNSEEN + index], out[_ON_OFFER + index] = place == UNSEEN, place == ON_OFFER
        if place >= IN_HAND:
            out[_HOLDER + index] = 1 + (place - IN_HAND - seat + players) % players
    for held in range(deal["hand_size"][seat]):
        index = _action_for(rules, int(deal["hand"][seat, held]))
        out[_HAND + index], out[_UNSEEN + index] = 1, 0
    for taken in range(deal["taken_count"] if deal["decision"] == KEEP else 0):
        out[_ON_OFFER + _action_for(rules, int(deal["taken"][taken]))] = 1
    for row in range(rules["rows"] if deal["decision"] != DRAFT else 0):
        for lying in range(deal["length"][row]):
            out[_ROWS + ROW_LENGTH * row + lying] = _card_number(rules, int(deal["row"][row, lying]))
        out[_ROW_FREE + row] = rules["row_length"][row] - deal["length"][row]
        out[_ROW_BULLS + row] = deal["row_bulls"][row]
        tenths = 0 if deal["end"][row] == rules["deck"] else deal["tenths"][row]  # the count stops there
        out[_ROW_END + row] = 10 * (deal["end"][row] - rules["jokers"]) + tenths
    for step in range(players):
        other = (seat + step) % players
        out[_REVEALED + step] = _card_number(rules, int(deal["shown"][other]))
        out[_LAST_CARDS + step] = _card_number(rules, int(table["last_cards"][other]))
        out[_SCORES + step], out[_TOTALS + step] = deal["score"][other], min(table["totals"][other], HIGHEST)
        out[_HAND_SIZES + step] = deal["hand_size"][other]
        out[_OWN_END + step], out[_OWN_BULLS + step] = deal["own_end"][other], deal["own_bulls"][other]
    if deal["decision"] != OVER:
        out[_DECISION + (3 if deal["decision"] == DRAFT else deal["decision"])] = 1
    out[_TURN], out[_DEAL] = deal["turn"], min(table["number"], HIGHEST)
    out[_PICK] = _card_number(rules, int(table["picks"][seat]))


@part
def fill_mask(rules: Record, deal: Record, seat: int, mask: Array) -> None:
    for action in range(ACTIONS):
        mask[action] = 0
    decision = deal["decision"]
    mask[WAIT] = decision == OVER
    for place in range(deal["hand_size"][seat] if decision == PLAY else 0):
        mask[_action_for(rules, int(deal["hand"][seat, place]))] = 1
    for row in range(rules["rows"] if decision == ROW else 0):
        mask[FIRST_ROW + row] = 1
    for place in range(first_keepable(deal), deal["taken_count"] if decision == KEEP else 0):
        mask[_action_for(rules, int(deal["taken"][place]))] = 1
    for card in range(1, rules["deck"] + 1 if decision == DRAFT else 0):
        mask[_action_for(rules, card)] = deal["place"][card] == ON_OFFER
