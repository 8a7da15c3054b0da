"""Between the Python API's views and moves, and a learner's observations and actions."""

import operator
import warnings
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import SupportsIndex

import numpy as np

from bullheads.engine.errors import IllegalMove, MalformedMove
from bullheads.engine.game import Game
from bullheads.engine.moves import Move
from bullheads.engine.rules import Rules
from bullheads.engine.view import View
from bullheads.games import definition_of
from bullheads.games.encoding import Array, Encoding
from bullheads.text import Text

VERSION = 1  # any change to the meaning of an action, an observation or a reward needs a new one
USUAL_RULES = Game.new().rules


@lru_cache(maxsize=64)
def encoding_of(rules: Rules) -> Encoding:
    return definition_of(rules).encoding(rules)


def layout_for(rules: Rules) -> Mapping[str, slice]:
    """Where each part lies in an observation."""
    return encoding_of(rules).layout


def observe(view: View) -> Array:
    """A seat's observation."""
    return encoding_of(view.rules).observe(view)


def action_of(move: Move, rules: Rules = USUAL_RULES) -> int:
    """The action that makes a move. The row games share one numbering, and so need no `rules`."""
    return encoding_of(rules).action_of(move)


def move_of(view: View, action: SupportsIndex) -> Move:
    """The move that an action makes for the seat with this view."""
    encoding = encoding_of(view.rules)
    moves = {encoding.action_of(move): move for move in view.legal_moves}
    if (number := checked(action, encoding.wait)) not in moves:
        raise masked(number, legal_actions(view))
    return moves[number]


def legal_actions(view: View) -> list[int]:
    encoding = encoding_of(view.rules)
    return sorted(map(encoding.action_of, view.legal_moves)) or [encoding.wait]


def mask_of(view: View) -> Array:
    mask = np.zeros(encoding_of(view.rules).actions, np.int8)
    mask[legal_actions(view)] = 1
    return mask


def checked(action: SupportsIndex, last: int) -> int:
    with suppress(TypeError):
        if 0 <= (number := operator.index(action)) <= last:
            return number
    raise MalformedMove(
        Text("An action is a whole number from 0 to %(last)s, not %(action).40r.", last=last, action=action)
    )


def checked_batch(given: object, masks: Array, restarting: Array, strict: bool) -> tuple[Array, Array]:
    """The actions, and which are masked. A game that restarts ignores its own, as Gymnasium says."""
    chosen, (count, actions) = np.asarray(given), masks.shape
    if chosen.shape != (count,) or chosen.dtype.kind not in "iu":
        raise MalformedMove(
            Text("A step needs one whole number for each environment, %(count)s in all.", count=count)
        )
    for extreme in (chosen.min(), chosen.max()):
        checked(extreme.item(), actions - 1)
    outside = ~restarting & (masks[np.arange(count), chosen] == 0)
    if strict and outside.any():
        first = int(outside.argmax())
        cause = masked(chosen[first], np.flatnonzero(masks[first]).tolist()).text
        raise IllegalMove(Text("Environment %(number)s: %(cause)s", number=first, cause=cause))
    return np.ascontiguousarray(chosen, np.int64), outside


def masked(action: int, legal: list[int]) -> IllegalMove:
    choices = ", ".join(map(str, legal))
    return IllegalMove(
        Text("Action %(action)s is not legal now. These are: %(legal)s.", action=action, legal=choices)
    )


def warn_of_masked() -> None:
    warnings.warn(
        "An action outside the action mask was replaced by a random legal one, because of strict=False.",
        stacklevel=1,
    )
