"""What a seat knows when it owes a move, as plain data. `docs/positions.md` describes the format."""

from dataclasses import replace
from typing import Any

from bullheads.engine.cards import Cards
from bullheads.engine.errors import InvalidPosition
from bullheads.engine.rules import Rules
from bullheads.engine.view import ShownDeal, View
from bullheads.formats.fields import (
    as_cards,
    as_number,
    as_object,
    list_in,
    moves_data,
    options_in,
    refuse_typos,
    required,
    variant_in,
    wrong_type,
)
from bullheads.games.rows.positions.position_fields import cards_in, counts_in, disagreement, sized
from bullheads.games.rows.positions.position_history import (
    MAX_EARLIER,
    earlier_deals,
    passed_hands,
    replayed,
    shown_cards,
    totals_in,
    watched,
)
from bullheads.games.rows.positions.snapshot import Snapshot, drafting
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.rules.variants import ROWS_MOVES
from bullheads.games.rows.rules.view import RowsView
from bullheads.text import BullheadsError, Text

_MAX_FIELDS = 100  # looking for a typo in each is slow
_TABLE = ("rows", "revealed", "taken", "own_rows", "known", "hand_sizes", "pile_bulls", "scores", "pool")
_FIELDS = (
    *("variant", "options", "players", "seat", "hand", "totals", "seen"),
    *("start", "moves", "earlier", "decision", "choices", "marker", *_TABLE),
)


def to_position(view: View) -> dict[str, Any]:
    """The view of a seat that owes a move, as JSON data."""
    if not isinstance(view, RowsView):
        raise _no_positions(view.rules)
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
        position |= {"start": list(view.start), "moves": moves_data(view.moves, view.rules.variant)}
    if view.earlier:
        position["earlier"] = [
            {"start": list(d.start), "moves": moves_data(d.moves, view.rules.variant)}
            for d in view.earlier[-MAX_EARLIER:]
        ]
    return position


def from_position(data: object) -> RowsView:
    """The view in a position. Any fault is an `InvalidPosition` that says where it is."""
    try:
        return _view(_fields(data))
    except InvalidPosition:
        raise
    except BullheadsError as error:
        raise InvalidPosition(error.text) from error


def _fields(data: object) -> dict[str, object]:
    given = as_object(data, Text("A position"))
    if len(given) > _MAX_FIELDS:
        raise InvalidPosition(Text("A position has at most %(limit)s fields.", limit=_MAX_FIELDS))
    refuse_typos(given, _FIELDS)
    # Many languages write null for a field that is not set.
    return {key: value for key, value in given.items() if value is not None}


def _view(fields: dict[str, object]) -> RowsView:
    players = as_number(required(fields, "players"), "players")
    rules = Rules.new(variant_in(fields), players, options_in(fields, _FIELDS))
    if not isinstance(rules, RowsRules):
        raise _no_positions(rules)
    seat = as_number(fields.get("seat", 0), "seat")
    if seat not in range(players):
        raise wrong_type("seat", Text("from 0 to %(last)s", last=players - 1), seat)
    hand = tuple(sorted(cards_in(rules, list_in(fields, "hand"), "hand")))
    seen = cards_in(rules, list_in(fields, "seen"), "seen") if "seen" in fields else ()
    earlier = earlier_deals(rules, fields)
    totals = totals_in(rules, fields, earlier)
    table = {key: _table_field(rules, fields, key) for key in _TABLE if key in fields}
    if fields.get("start", []) != [] or fields.get("moves", []) != []:
        view = watched(replayed(rules, fields, totals, earlier), seat, hand, seen)
    elif table.get("pool"):
        view = drafting(rules, seat, hand, table["pool"], table.get("known", ((),) * players), totals)
    else:
        required(table, "rows")
        if rules.variant.pass_hands and earlier and "known" not in table:
            played = {*seen, *filter(None, table.get("revealed", ()))}.union(*table["rows"])
            table["known"] = passed_hands(rules, earlier[-1], seat, hand, played)
        table["rows"] = _marked(rules, table["rows"], fields)
        view = _snapshot(rules, seat, hand, seen, totals, table).view()
    _check_agreement(view, fields, table)
    return replace(view, earlier=tuple(ShownDeal(deal.start, deal.moves) for deal in earlier))


def _no_positions(rules: Rules) -> InvalidPosition:
    return InvalidPosition(
        Text("Only the row games have positions. For %(game)s, use a record.", game=rules.variant.title)
    )


def _marked(rules: RowsRules, rows: tuple[Cards, ...], fields: dict[str, object]) -> tuple[Cards, ...]:
    placing = rules.variant.placing
    if placing.marker(placing.marked(rows, 0)) is None:
        return rows
    if "marker" not in fields:
        raise InvalidPosition(Text("“marker” is missing. Give the marked row, counted from 0."))
    if (marker := as_number(fields["marker"], "marker")) not in range(len(rows)):
        raise wrong_type("marker", Text("from 0 to %(last)s", last=len(rows) - 1), marker)
    return placing.marked(rows, marker)


def _table_field(rules: RowsRules, fields: dict[str, object], key: str) -> tuple[Any, ...]:
    if key == "rows" and fields.get("pool") and fields[key] == []:
        return ()  # a draft's leftovers open the rows
    if key in ("rows", "own_rows", "known"):
        items = sized(fields, key, len(rules.variant.row_lengths) if key == "rows" else rules.players)
        lists = (cards_in(rules, item, key, Text("a list of lists of card numbers")) for item in items)
        return tuple(tuple(sorted(cards)) if key == "known" else cards for cards in lists)
    if key == "revealed":
        cards = sized(fields, key, rules.players)
        return tuple(None if card is None else cards_in(rules, [card], key)[0] for card in cards)
    if key in ("taken", "pool"):
        return tuple(sorted(cards_in(rules, list_in(fields, key), key)))
    return counts_in(rules, fields, key)


def _snapshot(
    rules: RowsRules,
    seat: int,
    hand: Cards,
    seen: Cards,
    totals: tuple[int, ...],
    table: dict[str, tuple[Any, ...]],
) -> Snapshot:
    weight = rules.variant.takings.pile_weight
    scores = table.get("scores") or tuple(
        weight * bulls for bulls in table.get("pile_bulls", (0,) * rules.players)
    )
    for score in scores:
        if score % weight:
            raise wrong_type("scores", Text("twice the bulls in each #-pile"), score, within=True)
    return Snapshot(
        rules=rules,
        seat=seat,
        hand=hand,
        rows=table["rows"],
        seen=seen,
        revealed=table.get("revealed", (None,) * rules.players),
        taken=table.get("taken", ()),
        own_rows=table.get("own_rows", ((),) * rules.players),
        known=table.get("known", ((),) * rules.players),
        hand_sizes=table.get("hand_sizes"),
        totals=totals,
        scores=scores,
    )


def _check_agreement(view: RowsView, fields: dict[str, object], table: dict[str, tuple[Any, ...]]) -> None:
    """A field that follows from the others may be given too, but must say the same."""
    given: dict[str, object] = dict(table)
    if "decision" in fields:
        if fields["decision"] not in ROWS_MOVES:
            raise wrong_type("decision", f'"{view.decision}"', fields["decision"])
        given["decision"] = fields["decision"]
    if "marker" in fields:
        if view.marker is None:
            raise InvalidPosition(Text("“marker” is given, but no marker lies by these rows in this game."))
        given["marker"] = as_number(fields["marker"], "marker")
    if "choices" in fields:
        given["choices"] = tuple(
            sorted(as_cards(list_in(fields, "choices"), "choices", Text("a list of numbers")))
        )
    pile_bulls = tuple(score // view.rules.variant.takings.pile_weight for score in view.scores)
    for key, value in given.items():
        if value != (actual := pile_bulls if key == "pile_bulls" else getattr(view, key)):
            raise disagreement(key, value, actual)
