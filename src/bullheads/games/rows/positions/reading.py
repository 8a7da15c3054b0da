"""From a position's data to a view: by replaying its moves, or from the table as it lies."""

from typing import Any

from bullheads.engine.dealing import NOTHING
from bullheads.engine.errors import InvalidPosition
from bullheads.engine.immutable import replace
from bullheads.engine.rules import Rules
from bullheads.engine.view import ShownDeal
from bullheads.formats.fields import missing, read, refuse_stray_options, refuse_typos, wrong_type
from bullheads.games.rows.positions import history
from bullheads.games.rows.positions.position import no_positions
from bullheads.games.rows.positions.position_fields import Heading, Position, sized
from bullheads.games.rows.positions.snapshot import completed, disagreement, drafting
from bullheads.games.rows.rules.deal import RowsDeal
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.rules.view import RowsView
from bullheads.text import Text

_MAX_FIELDS = 100  # looking for a typo in each is slow
_TABLE = ("rows", "revealed", "taken", "own_rows", "known", "hand_sizes", "pile_bulls", "scores", "pool")


def view_in(data: object) -> RowsView:
    rules, position = _read(data)
    seat, earlier = position.seat, history.earlier_deals(rules, position.earlier)
    totals = history.totals_after(rules, position.totals, earlier)
    if position.start or position.moves:
        view = history.watched(history.replayed(rules, position, totals, earlier), position)
    else:
        view = replace(RowsDeal.dealt_out(rules, NOTHING, totals).view(seat), hand=position.hand)
        view = replace(view, known=position.known or view.known, pool=position.pool)
        view = drafting(view, seat) if view.pool else completed(_as_it_lies(view, position, earlier), seat)
    _check_agreement(view, position)
    return replace(view, earlier=tuple(ShownDeal(deal.start, deal.moves) for deal in earlier))


def _read(data: Any) -> tuple[RowsRules, Position]:
    if isinstance(data, dict):
        if len(data) > _MAX_FIELDS:
            raise InvalidPosition(Text("A position has at most %(limit)s fields.", limit=_MAX_FIELDS))
        if isinstance(data.get("deals"), list):
            raise InvalidPosition(Text("This is a game record, not a position. “bullheads review” reads it."))
        refuse_typos(data, [*Heading.model_fields, *Position.model_fields])
        refuse_stray_options(data)
        # Many languages write null for a field that is not set.
        data = {key: value for key, value in data.items() if value is not None}
    heading = read(Heading, data, Text("A position"))
    rules = Rules.new(heading.variant, heading.players, heading.options or {})
    if not isinstance(rules, RowsRules):
        raise no_positions(rules)
    position = read(Position, data, Text("A position"), rules)
    _check_index("seat", position.seat, rules.players)
    if position.marker is not None and not rules.variant.placing.has_marker:
        raise InvalidPosition(Text("“marker” is given, but no marker lies by these rows in this game."))
    return rules, position


def _check_index(key: str, index: int, count: int) -> None:
    if index not in range(count):
        raise wrong_type(key, Text("from 0 to %(last)s", last=count - 1), index)


def _as_it_lies(view: RowsView, position: Position, earlier: list[RowsDeal]) -> RowsView:
    variant, weight = view.rules.variant, view.rules.variant.takings.pile_weight
    if "rows" not in position.model_fields_set:
        raise missing("rows")
    rows = sized(position.rows, "rows", len(variant.row_lengths))
    if variant.placing.has_marker:
        if position.marker is None:
            raise InvalidPosition(Text("“marker” is missing. Give the marked row, counted from 0."))
        _check_index("marker", position.marker, len(rows))
        rows = variant.placing.marked(rows, position.marker)
    for score in position.scores:
        if score % weight:
            raise wrong_type("scores", Text("twice the bulls in each #-pile"), score, within=True)
    view = replace(
        view,
        rows=rows,
        seen=position.seen,
        revealed=position.revealed or view.revealed,
        taken=position.taken,
        own_rows=position.own_rows or view.own_rows,
        hand_sizes=position.hand_sizes,
        scores=position.scores or tuple(weight * bulls for bulls in position.pile_bulls) or view.scores,
    )
    passed = variant.pass_hands and earlier and not position.known
    return replace(view, known=history.passed_hands(view, earlier[-1])) if passed else view


def _check_agreement(view: RowsView, position: Position) -> None:
    """A field that follows from the others may be given too, but must say the same."""
    facts = vars(view) | {
        "rows": tuple(map(tuple, view.rows)),  # without the marker
        "marker": view.marker,
        "pile_bulls": tuple(score // view.rules.variant.takings.pile_weight for score in view.scores),
    }
    for key in (*_TABLE, "decision", "marker", "choices"):
        if key in position.model_fields_set and getattr(position, key) != facts[key]:
            raise disagreement(key, getattr(position, key), facts[key])
