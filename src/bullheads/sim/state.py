"""A deal as a fixed-size record, so that thousands fit in one array."""

from functools import cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bullheads.rules.setup import MAX_PLAYERS, Rules
from bullheads.rules.view import View

MAX_ROWS, MAX_LENGTH, MAX_HAND, CARDS = 4, 5, 96, 105
PLAY, ROW, KEEP, OVER = range(4)
DECISIONS = {"play": PLAY, "row": ROW, "keep": KEEP, None: OVER}
# Where everyone knows a card to be. From IN_HAND on, it is in the hand of seat `place - IN_HAND`.
UNSEEN, SHOWN, IN_HAND = range(3)
NO_RACE = 30_000

Record: TypeAlias = Any  # one element of a structured array
Records: TypeAlias = NDArray[np.void]
Array: TypeAlias = NDArray[Any]

RULESET = np.dtype(
    [
        ("players", "i8"),
        ("deck", "i8"),
        ("hand_size", "i8"),
        ("rows", "i8"),
        ("row_length", "i8", MAX_ROWS),
        ("pile_weight", "i8"),
        ("hand_weight", "i8"),
        ("bulls", "i1", CARDS),
        ("own_rows", "?"),
        ("most_wins", "?"),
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
        ("shown", "i1", MAX_PLAYERS),  # 0 once placed
        ("taken", "i1", MAX_LENGTH),
        ("taken_count", "i1"),
        ("decision", "i1"),
        ("actor", "i1"),  # who owes a row or a card to keep
        ("place", "i1", CARDS),
        ("hand_size", "i1", MAX_PLAYERS),
        ("hand", "i1", (MAX_PLAYERS, MAX_HAND)),  # rising; 0 for a card that is not known
    ],
    align=True,
)


@cache
def ruleset(rules: Rules) -> Record:
    variant, made = rules.variant, np.zeros(1, RULESET)[0]
    made["players"], made["deck"], made["hand_size"] = rules.players, rules.deck.size, variant.hand_size
    made["rows"] = len(variant.row_lengths)
    made["row_length"][: made["rows"]] = variant.row_lengths
    made["bulls"][rules.deck.cards] = [rules.deck.bulls(card) for card in rules.deck.cards]
    made["pile_weight"], made["hand_weight"] = variant.takings.pile_weight, variant.takings.hand_weight
    made["own_rows"], made["most_wins"] = variant.takings.own_rows, variant.most_wins
    return made


def from_view(view: View) -> Records:
    """An array of one deal, as a seat knows it. Cards in the other hands are 0 until they are guessed."""
    deals, rules = np.zeros(1, DEAL), view.rules
    deal, seats, bulls = deals[0], slice(rules.players), rules.deck.bulls
    deal["score"][seats], deal["turn"], deal["decision"] = view.scores, view.turn, DECISIONS[view.decision]
    deal["goal"][seats] = [
        rules.target - total if rules.target and rules.race else NO_RACE for total in view.totals
    ]
    for index, cards in enumerate(view.rows):
        deal["row"][index, : len(cards)] = cards
        deal["length"][index], deal["end"][index], deal["row_bulls"][index] = (
            len(cards),
            cards[-1],
            bulls(cards),
        )
    deal["shown"][seats] = [card or 0 for card in view.revealed]
    deal["taken"][: len(view.taken)], deal["taken_count"] = view.taken, len(view.taken)
    if view.decision in ("row", "keep"):
        deal["actor"] = view.waiting_for[0]
    deal["place"][:] = SHOWN
    deal["place"][[*view.unseen, *view.hand]] = UNSEEN
    deal["hand_size"][seats] = view.hand_sizes
    for seat, (own_row, known) in enumerate(zip(view.own_rows, view.known, strict=True)):
        deal["own_end"][seat], deal["own_bulls"][seat] = own_row[-1] if own_row else 0, bulls(own_row)
        deal["place"][list(known)] = IN_HAND + seat
        held = view.hand if seat == view.seat else known
        deal["hand"][seat, view.hand_sizes[seat] - len(held) : view.hand_sizes[seat]] = held
    return deals
