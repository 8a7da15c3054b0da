"""What a bot is asked, and which move its answer means."""

import json
from typing import Any, NoReturn

from bullheads.engine.cards import as_card
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.engine.whole_numbers import whole_number
from bullheads.formats.views import choice_data, chosen_move
from bullheads.games import definition_of
from bullheads.outside.errors import BotFailed
from bullheads.text import Text


def position_line(view: View) -> str:
    return json.dumps(definition_of(view.rules).position(view))


def move_answered(best: object, view: View) -> Move:
    """From a program's `best`."""
    return _meant(best, view) or _refuse(json.dumps(best, ensure_ascii=False), view)


def move_returned(choice: Any, view: View) -> Move:
    """From what a class's `choose` has returned: a `Move`, or anything that a program could answer."""
    if isinstance(choice, Move):
        if choice.seat != view.seat:
            seats = {"other": choice.seat, "own": view.seat}
            raise BotFailed(Text("It moved for seat %(other)s, but sits in seat %(own)s.", **seats))
        if choice in (legal := view.legal_moves):
            return legal[legal.index(choice)]  # which cannot pass itself off as a stand-in's
        if choice.kind in view.rules.variant.moves:
            choice = choice_data(choice, view)
    elif getattr(choice, "ndim", None) == 0:  # one number, from NumPy or a network
        choice = choice.item()
    if choice is None:
        raise BotFailed(Text("Its method choose returned nothing. Is a return missing?"))
    return _meant(choice, view) or _refuse(repr(choice), view)


def _meant(answer: object, view: View) -> Move | None:
    # Row 0 may be written 0.0, as row 1 may be written 1.0.
    readable = isinstance(answer, dict) or as_card(answer) is not None or whole_number(answer) is not None
    return chosen_move(answer, view) if readable else None


def _refuse(answer: str, view: View) -> NoReturn:
    assert view.decision
    raise BotFailed(
        Text(
            "Its move %(move).80s is illegal: it must %(owed)s, one of %(choices)s.",
            move=answer,
            owed=view.rules.variant.owed(view.decision),
            choices=", ".join(json.dumps(choice_data(move, view)) for move in view.legal_moves),
        )
    )
