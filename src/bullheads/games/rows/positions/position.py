"""What a seat knows when it owes a move, as plain data. `docs/positions.md` describes the format."""

from typing import Any

from bullheads.engine.cards import Card
from bullheads.engine.errors import InvalidPosition
from bullheads.engine.rules import Rules
from bullheads.engine.view import ShownDeal, View
from bullheads.formats.record import moves_data
from bullheads.games.rows.rules.view import RowsView
from bullheads.text import BullheadsError, Text

MAX_EARLIER = 1000
MAX_TOTAL = 1_000_000


def to_position(view: View) -> dict[str, Any]:
    """The view of a seat that owes a move, as JSON data."""
    if not isinstance(view, RowsView):
        raise no_positions(view.rules)
    if not view.legal_moves:
        raise InvalidPosition(Text("Only a seat that owes a move has a position."))
    rules, takings = view.rules, view.rules.variant.takings
    position: dict[str, Any] = {
        "variant": rules.variant.name,
        "options": rules.options,
        "players": rules.players,
        "seat": view.seat,
        "decision": view.decision,
        "choices": list(view.choices),
        "hand": list(view.hand),
        "rows": [list(row) for row in view.rows],
        "seen": sorted(shown_cards(view)),
        "totals": list(view.totals),
        "scores": list(view.scores),
    }
    if view.marker is not None:
        position["marker"] = view.marker
    if view.pool:
        position["pool"] = list(view.pool)
    elif view.decision != "play":
        position["revealed"] = list(view.revealed)
    if view.taken:
        position["taken"] = list(view.taken)
    if takings.own_rows:
        position["own_rows"] = [list(row) for row in view.own_rows]
        position["pile_bulls"] = [score // takings.pile_weight for score in view.scores]
        position["hand_sizes"] = list(view.hand_sizes)
    if any(view.known):
        position["known"] = [list(cards) for cards in view.known]
    if view.start or view.moves:
        position |= _history(view, rules)
    if view.earlier:
        position["earlier"] = [_history(deal, rules) for deal in view.earlier[-MAX_EARLIER:]]
    return position


def _history(deal: View | ShownDeal, rules: Rules) -> dict[str, Any]:
    return {"start": list(deal.start), "moves": moves_data(deal.moves, rules.variant)}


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
