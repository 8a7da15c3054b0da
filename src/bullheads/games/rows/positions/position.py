"""What a seat knows when it owes a move, as plain data. `docs/positions.md` describes the format."""

from typing import Any

from bullheads.engine.cards import Card
from bullheads.engine.errors import InvalidPosition
from bullheads.engine.rules import Rules
from bullheads.engine.view import View
from bullheads.formats.views import view_data
from bullheads.games.rows.rules.view import RowsView
from bullheads.text import BullheadsError, Text

MAX_TOTAL = 1_000_000


def to_position(view: View) -> dict[str, Any]:
    """The view of a seat that owes a move, as JSON data."""
    if not isinstance(view, RowsView):
        raise no_positions(view.rules)
    if not view.legal_moves:
        raise InvalidPosition(Text("Only a seat that owes a move has a position."))
    takings = view.rules.variant.takings
    applies = {
        "marker": view.marker is not None,
        "pool": view.pool,
        "revealed": view.decision in ("row", "keep"),
        "taken": view.taken,
        "own_rows": takings.own_rows,
        "hand_sizes": takings.own_rows,
        "known": any(view.known),
    }
    names = ["seat", "decision", "hand", "rows", "totals", "scores", *filter(applies.get, applies)]
    position = view_data(view, names) | {"seen": sorted(shown_cards(view))}
    if takings.own_rows:
        position["pile_bulls"] = [score // takings.pile_weight for score in view.scores]
    return position


def from_position(data: object) -> RowsView:
    """The view in a position. Any fault is an `InvalidPosition` that says where it is."""
    from bullheads.games.rows.positions.reading import view_in  # late, as Pydantic is slow to load

    try:
        return view_in(data)
    except BullheadsError as error:
        raise InvalidPosition(error.text) from error


def shown_cards(view: RowsView) -> set[Card]:
    return {*view.start, *view.seen, *(move.value for move in view.moves if move.kind == "play")}


def no_positions(rules: Rules) -> InvalidPosition:
    game = rules.variant.title
    return InvalidPosition(Text("Only the row games have positions. For %(game)s, use a record.", game=game))
