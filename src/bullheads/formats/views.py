"""A view as JSON data, for a bot that is another program."""

from dataclasses import fields
from typing import Any

from bullheads.engine.moves import Move
from bullheads.engine.view import ShownDeal, View
from bullheads.formats.record import moves_data

MAX_EARLIER = 1000


def choice_data(move: Move, view: View) -> Any:
    """Only the card or row, where the decision says the rest. Else as in a record, without the seat."""
    data = _without_seat(move, view)
    return move.value if data.keys() == {view.decision} else data


def chosen_move(choice: object, view: View) -> Move | None:
    """The legal move that is so written, in its short form or in full."""
    meant = (
        move for move in view.legal_moves if choice in (choice_data(move, view), _without_seat(move, view))
    )
    return next(meant, None)


def _without_seat(move: Move, view: View) -> dict[str, Any]:
    return {key: value for key, value in moves_data([move], view.rules.variant)[0].items() if key != "seat"}


def view_data(view: View, names: list[str] | None = None) -> dict[str, Any]:
    """The game, the choices and the moves so far, with these fields of the view, or with all."""
    rules = view.rules
    names = names or [field.name for field in fields(view) if field.name not in ("rules", "moves", "earlier")]
    data = {"variant": rules.variant.name, "options": rules.options, "players": rules.players}
    data |= {name: _plain(getattr(view, name), view) for name in names}
    data["choices"] = [choice_data(move, view) for move in view.legal_moves]
    if view.start or view.moves:
        data |= shown_deal_data(view, view)
    if view.earlier:
        data["earlier"] = [shown_deal_data(deal, view) for deal in view.earlier[-MAX_EARLIER:]]
    return data


def shown_deal_data(deal: View | ShownDeal, view: View) -> dict[str, Any]:
    return {"start": list(deal.start), "moves": moves_data(deal.moves, view.rules.variant)}


def _plain(value: Any, view: View) -> Any:
    if isinstance(value, frozenset):
        return sorted(value)
    if isinstance(value, Move):
        return _without_seat(value, view)
    if hasattr(value, "_asdict"):
        return {name: _plain(part, view) for name, part in value._asdict().items()}
    return [_plain(each, view) for each in value] if isinstance(value, tuple) else value
