"""Reading the opponents from a seat's view, by following its deals again as a watcher did."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from bullheads.bots.memory import DEALS_REMEMBERED
from bullheads.compiled.compiling import kernel
from bullheads.engine.cards import Cards
from bullheads.engine.view import ShownDeal
from bullheads.games.rows.bots.expert.network import weights
from bullheads.games.rows.bots.expert.picks import PICKS
from bullheads.games.rows.bots.expert.reading import (
    FADING,
    READING,
    begin_deal,
    see_picks,
    see_row,
    take_stock,
)
from bullheads.games.rows.bots.expert.turns import show_picks
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.rules.view import RowsView
from bullheads.games.rows.sim.engine import clear, decide, pick_up, restart
from bullheads.games.rows.sim.state import (
    DEAL,
    DECISIONS,
    IN_HAND,
    PLAY,
    ROW,
    SHOWN,
    Array,
    Record,
    coded,
    ruleset,
)


def read_opponents(view: RowsView) -> Record:
    """A `READING` of every move that the seat has seen."""
    assert view.seat is not None
    rules, evidence = view.rules, np.zeros(READING["evidence"].shape)
    for age, shown in enumerate(reversed(view.earlier[-DEALS_REMEMBERED:]), start=1):
        first = age == len(view.earlier)  # whose hands nobody had passed yet
        was_open = rules.variant.draft or (rules.variant.pass_hands and not first)
        evidence += FADING**age * _evidence_of(rules, view.seat, shown, was_open)
    known = view.known if rules.variant.open_hands and any(view.known) else None
    return _read_deal(rules, view.seat, ShownDeal(view.start, view.moves), view.hand, known, evidence)


@lru_cache(maxsize=1024)
def _evidence_of(rules: RowsRules, seat: int, shown: ShownDeal, was_open: bool) -> Array:
    played = sum(move.kind == "play" for move in shown.moves)
    finished = played == rules.players * rules.variant.hand_size
    known = ((),) * rules.players if was_open and finished else None
    evidence: Array = _read_deal(rules, seat, shown, (), known, np.zeros(1))["evidence"].copy()
    return evidence


def _read_deal(
    rules: RowsRules, seat: int, shown: ShownDeal, hand: Cards, known: Sequence[Cards] | None, evidence: Array
) -> Record:
    """`known` is what is left of the hands, if everyone knew them from the start."""
    plays = [move for move in shown.moves if move.kind == "play"]
    first_played = {move.value: move.seat for move in reversed(plays)}
    dealt = [card for card in (*first_played, *hand) if first_played.get(card, seat) == seat]
    hands = np.zeros((rules.players, rules.variant.hand_size), np.int64)
    for other, cards in enumerate(known if known and shown.start else ()):
        hands[other] = sorted(coded(rules, (*cards, *(move.value for move in plays if move.seat == other))))
    moves = [
        (move.seat, DECISIONS[move.kind], move.value if move.kind == "row" else coded(rules, [move.value])[0])
        for move in shown.moves
        if move.kind != "draft" and shown.start
    ]
    reading, story = np.zeros(1, READING)[0], np.array(moves, np.int64).reshape(-1, 3)
    start, own = (np.array(coded(rules, cards), np.int64) for cards in (shown.start, dealt))
    reading["evidence"], working = evidence, (np.zeros(1, PICKS)[0], np.zeros(1, DEAL)[0])
    _replay(ruleset(rules), seat, start, own, hands, story, weights(rules)[1], reading, *working)
    return reading


@kernel
def _replay(
    rules: Record,
    seat: int,
    start: Array,
    own: Array,
    hands: Array,
    moves: Array,
    reader: Array,
    reading: Record,
    picks: Record,
    deal: Record,
) -> None:
    """A hidden card is 0. A turn's picks are in the seats' order."""
    clear(rules, deal)
    begin_deal(rules, reading)
    for card in own:
        reading["room"][card] = 0
    for row in range(len(start)):
        deal["place"][start[row]] = SHOWN
        restart(rules, deal, row, start[row])
    for other in range(rules["players"]):
        for card in hands[other]:
            pick_up(deal, other, card)
            deal["place"][card] = IN_HAND + other if card else SHOWN
    for index in range(len(moves)):
        if moves[index, 1] != PLAY:
            if moves[index, 1] == ROW:
                see_row(rules, deal, moves[index, 2], reading)
            decide(rules, deal, moves[index, 2])
        elif moves[index, 0] == 0:
            cards = moves[index : index + rules["players"], 2]
            take_stock(rules, deal, seat, reading, picks)
            see_picks(rules, deal, seat, cards, reader, reading, picks)
            show_picks(rules, deal, cards)
