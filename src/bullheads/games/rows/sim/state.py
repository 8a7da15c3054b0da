"""A deal as a fixed-size record, so that thousands fit in one array.

A card is its place in the deck, from 1, which is its number unless there are jokers.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bullheads.engine.cards import Card, Cards
from bullheads.engine.variants import MAX_PLAYERS
from bullheads.games.rows.positions.spreading import spread_hands
from bullheads.games.rows.rules.jokers import Joker, end_in_tenths
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.rules.view import RowsView
from bullheads.games.rows.sim.known import check_known

MAX_ROWS, MAX_LENGTH, MAX_HAND, CARDS = 6, 7, 96, 115
PLAY, ROW, KEEP, OVER, DRAFT = range(5)
DECISIONS = {"play": PLAY, "row": ROW, "keep": KEEP, "draft": DRAFT, None: OVER}
# Where everyone knows a card to be. From IN_HAND on, it is in the hand of seat `place - IN_HAND`.
UNSEEN, SHOWN, ON_OFFER, IN_HAND = range(4)
NO_RACE = 30_000

Record: TypeAlias = Any  # one element of a structured array
Records: TypeAlias = NDArray[np.void]
Array: TypeAlias = NDArray[Any]

RULESET = np.dtype(
    [
        ("players", "i8"),
        ("deck", "i8"),  # cards in all
        ("jokers", "i8"),
        ("hand_size", "i8"),
        ("rows", "i8"),
        ("row_length", "i8", MAX_ROWS),
        ("pile_weight", "i8"),
        ("hand_weight", "i8"),
        ("bulls", "i1", CARDS),
        ("own_rows", "?"),
        ("most_wins", "?"),
        ("both_ends", "?"),
        ("draft", "?"),
        ("known_cards", "?"),  # everyone may know cards of a hand
    ],
    align=True,
)

# Signed throughout: Numba makes a float of a sum of signed and unsigned numbers.
DEAL = np.dtype(
    [
        ("score", "i2", MAX_PLAYERS),  # the open score, and the final one once the deal is over
        ("goal", "i2", MAX_PLAYERS),  # the score that wins a race
        ("own_bulls", "i2", MAX_PLAYERS),  # in the #-row
        ("row_bulls", "i2", MAX_ROWS),
        ("turn", "i2"),
        ("own_end", "i1", MAX_PLAYERS),
        ("takes", "i1", MAX_PLAYERS),  # whether the seat took a row in the latest turn
        ("row", "i1", (MAX_ROWS, MAX_LENGTH)),
        ("length", "i1", MAX_ROWS),
        ("end", "i1", MAX_ROWS),
        ("tenths", "i1", MAX_ROWS),
        ("joker_due", "i1", MAX_PLAYERS),  # whether the seat is sure to hold one
        ("shown", "i1", MAX_PLAYERS),  # 0 once placed
        ("taken", "i1", MAX_LENGTH),
        ("taken_count", "i1"),
        ("decision", "i1"),
        ("actor", "i1"),  # who owes a choice other than a pick
        ("place", "i1", CARDS),
        ("hand_size", "i1", MAX_PLAYERS),
        ("hand", "i1", (MAX_PLAYERS, MAX_HAND)),  # rising; 0 for a card that is not known
    ],
    align=True,
)


def coded(rules: RowsRules, cards: Iterable[Card]) -> list[int]:
    if not (jokers := len(rules.deck.named)):
        return list(map(int, cards))
    return [card.tenths + 1 if isinstance(card, Joker) else int(card) + jokers for card in cards]


def coded_choices(view: RowsView) -> list[int]:
    return list(map(int, view.choices)) if view.decision == "row" else coded(view.rules, view.choices)


@lru_cache(maxsize=1024)
def ruleset(rules: RowsRules) -> Record:
    check_known(rules)
    variant, cards, made = rules.variant, rules.deck.cards, np.zeros(1, RULESET)[0]
    made["players"], made["deck"], made["hand_size"] = rules.players, len(cards), variant.hand_size
    made["rows"], made["jokers"] = len(variant.row_lengths), len(rules.deck.named)
    made["row_length"][: made["rows"]] = variant.row_lengths
    made["bulls"][1 : len(cards) + 1] = [rules.deck.bulls(card) for card in cards]
    made["pile_weight"], made["hand_weight"] = variant.takings.pile_weight, variant.takings.hand_weight
    made["own_rows"], made["most_wins"] = variant.takings.own_rows, variant.most_wins
    made["both_ends"], made["draft"] = variant.placing.both_ends, variant.draft
    made["known_cards"] = variant.takings.own_rows or variant.open_hands
    return made


def from_view(view: RowsView) -> Records:
    """An array of one deal, as a seat knows it. Cards in the other hands are 0 until they are guessed."""
    deals, rules = np.zeros(1, DEAL), view.rules
    deal, seats, bulls = deals[0], slice(rules.players), rules.deck.bulls
    deal["score"][seats], deal["turn"], deal["decision"] = view.scores, view.turn, DECISIONS[view.decision]
    deal["goal"][seats] = [
        rules.target - total if rules.target and rules.race else NO_RACE for total in view.totals
    ]
    for index, cards in enumerate(view.rows):
        end, deal["tenths"][index] = divmod(end_in_tenths(cards), 10)
        deal["row"][index, : len(cards)], deal["length"][index] = coded(rules, cards), len(cards)
        deal["end"][index] = min(end, rules.deck.size) + len(rules.deck.named)
        deal["row_bulls"][index] = bulls(cards)
    deal["shown"][seats] = [coded(rules, [card])[0] if card else 0 for card in view.revealed]
    deal["taken"][: len(view.taken)], deal["taken_count"] = view.taken, len(view.taken)
    if view.decision not in ("play", None):
        deal["actor"] = view.waiting_for[0]
    unseen = view.unseen
    deal["place"][:] = SHOWN
    deal["place"][coded(rules, (*unseen, *view.hand))] = UNSEEN
    deal["place"][coded(rules, view.pool)] = ON_OFFER
    deal["hand_size"][seats] = view.hand_sizes
    deal["joker_due"][_sure_of_a_joker(view, unseen)] = 1
    for seat, (own_row, known) in enumerate(zip(view.own_rows, spread_hands(view), strict=True)):
        deal["own_end"][seat], deal["own_bulls"][seat] = own_row[-1] if own_row else 0, bulls(own_row)
        deal["place"][coded(rules, known)] = IN_HAND + seat
        held = coded(rules, view.hand if seat == view.seat else known)
        deal["hand"][seat, view.hand_sizes[seat] - len(held) : view.hand_sizes[seat]] = held
    return deals


def _sure_of_a_joker(view: RowsView, unseen: Cards) -> list[int]:
    """The seats that have not played the one that they were dealt, as far as can be told."""
    if not (jokers := view.rules.deck.named):
        return []
    out = sum(isinstance(card, Joker) for card in unseen)
    held = sum(isinstance(card, Joker) for card in view.hand)
    if not view.start and out + held < len(jokers):
        return []  # nothing says who played those
    done = {move.seat for move in view.moves if isinstance(move.value, Joker)}
    due = [seat for seat, size in enumerate(view.hand_sizes) if size and seat not in done]
    return [seat for seat in due if seat != view.seat][:out] + [
        seat for seat in due if seat == view.seat and held
    ]
