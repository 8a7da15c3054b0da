"""One numbering of moves for every game: the 104 numbers, the ten jokers, six rows, and waiting."""

import operator
import warnings
from typing import SupportsIndex

import numpy as np

from bullheads.engine.cards import Card
from bullheads.engine.errors import IllegalMove, MalformedMove
from bullheads.engine.moves import Move
from bullheads.games.rows.rules.jokers import JOKERS, Joker
from bullheads.games.rows.rules.view import RowsView
from bullheads.games.rows.sim.state import MAX_ROWS, Array
from bullheads.text import Text

FIRST_JOKER = 104
FIRST_ROW = FIRST_JOKER + len(JOKERS)
WAIT = FIRST_ROW + MAX_ROWS
ACTIONS = WAIT + 1


def card_action(card: Card) -> int:
    return FIRST_JOKER + card.tenths if isinstance(card, Joker) else card - 1


def card_of(action: int) -> Card:
    return action + 1 if action < FIRST_JOKER else JOKERS[f"0.{action - FIRST_JOKER}"]


def action_of(move: Move) -> int:
    """The action that makes a move."""
    if move.kind == "row" and move.value in range(MAX_ROWS):
        return FIRST_ROW + int(move.value)
    if move.kind != "row" and (isinstance(move.value, Joker) or 1 <= move.value <= FIRST_JOKER):
        return card_action(move.value)
    raise MalformedMove(Text("No game has the move %(move).80r.", move=move))


def move_of(view: RowsView, action: SupportsIndex) -> Move:
    """The move that an action makes for the seat with this view."""
    moves = {action_of(move): move for move in view.legal_moves}
    if (number := checked(action)) not in moves:
        raise masked(number, list(moves) or [WAIT])
    return moves[number]


def legal_actions(view: RowsView) -> list[int]:
    return sorted(map(action_of, view.legal_moves)) or [WAIT]


def mask_of(view: RowsView) -> Array:
    mask = np.zeros(ACTIONS, np.int8)
    mask[legal_actions(view)] = 1
    return mask


def checked(action: SupportsIndex) -> int:
    try:
        if (number := operator.index(action)) in range(ACTIONS):
            return number
    except TypeError:
        pass
    raise MalformedMove(
        Text("An action is a whole number from 0 to %(last)s, not %(action).40r.", last=WAIT, action=action)
    )


def checked_batch(chosen: object, count: int) -> Array:
    array = np.asarray(chosen)
    if array.shape != (count,) or array.dtype.kind not in "iu":
        raise MalformedMove(
            Text("A step needs one whole number for each environment, %(count)s in all.", count=count)
        )
    for extreme in (array.min(), array.max()):
        checked(extreme.item())
    return np.ascontiguousarray(array, np.int64)


def masked_in_batch(chosen: Array, masks: Array, restarting: Array, strict: bool) -> Array:
    """Which environments were sent a masked action. One that restarts ignores its own, as Gymnasium says."""
    outside: Array = ~restarting & (masks[np.arange(len(chosen)), chosen] == 0)
    if strict and outside.any():
        first = int(outside.argmax())
        cause = masked(chosen[first], np.flatnonzero(masks[first]).tolist()).text
        raise IllegalMove(Text("Environment %(number)s: %(cause)s", number=first, cause=cause))
    return outside


def masked(action: int, legal: list[int]) -> IllegalMove:
    choices = ", ".join(map(str, sorted(legal)))
    return IllegalMove(
        Text("Action %(action)s is not legal now. These are: %(legal)s.", action=action, legal=choices)
    )


def warn_of_masked() -> None:
    warnings.warn(
        "An action outside the action mask was replaced by a random legal one, because of strict=False.",
        stacklevel=1,
    )
