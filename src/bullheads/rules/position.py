"""What a seat knows when it owes a move, as plain data. `docs/positions.md` describes the format."""

import json
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from bullheads.rules.cards import Card, Cards
from bullheads.rules.deal import Deal
from bullheads.rules.dealing import check_opening, passed_on
from bullheads.rules.errors import InvalidPosition
from bullheads.rules.fields import (
    as_cards,
    as_move,
    as_number,
    as_numbers,
    as_object,
    list_in,
    moves_data,
    options_in,
    refuse_typos,
    required,
    variant_in,
    wrong_type,
)
from bullheads.rules.moves import DECISIONS, OWED
from bullheads.rules.options import OPTIONS
from bullheads.rules.setup import Rules
from bullheads.rules.snapshot import Snapshot, drafting, twice
from bullheads.rules.view import ShownDeal, View
from bullheads.rules.watching import watch, with_hidden_hands
from bullheads.text import BullheadsError, Text

MAX_EARLIER = 1000
MAX_TOTAL = 1_000_000
_MAX_FIELDS = 100  # looking for a typo in each is slow
_TABLE = ("rows", "revealed", "taken", "own_rows", "hand_sizes", "pile_bulls", "scores", "pool")
_FIELDS = (
    *("variant", "options", "players", "seat", "hand", "totals", "seen"),
    *("start", "moves", "earlier", "decision", "choices", *_TABLE),
)


def to_position(view: View) -> dict[str, Any]:
    """The view of a seat that owes a move, as JSON data."""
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
        "seen": sorted(_shown(view)),
        "totals": list(view.totals),
        "scores": list(view.scores),
    }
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
    if view.start or view.moves:
        position |= {"start": list(view.start), "moves": moves_data(view.moves)}
    if view.earlier:
        position["earlier"] = [
            {"start": list(d.start), "moves": moves_data(d.moves)} for d in view.earlier[-MAX_EARLIER:]
        ]
    return position


def _shown(view: View) -> set[Card]:
    played = (move.value for move in view.moves if move.kind == "play")
    return {*view.start, *view.seen, *played}


def from_position(data: object) -> View:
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
    fields = {key: value for key, value in given.items() if value is not None}
    if misplaced := sorted(fields.keys() & OPTIONS.keys()):
        raise InvalidPosition(Text("“%(name)s” belongs inside “options”.", name=misplaced[0]))
    return fields


def _view(fields: dict[str, object]) -> View:
    players = as_number(required(fields, "players"), "players")
    rules = Rules.new(variant_in(fields), players, options_in(fields))
    seat = as_number(fields.get("seat", 0), "seat")
    if seat not in range(players):
        raise wrong_type("seat", Text("from 0 to %(last)s", last=players - 1), seat)
    hand = tuple(sorted(_cards(rules, list_in(fields, "hand"), "hand")))
    seen = _cards(rules, list_in(fields, "seen"), "seen") if "seen" in fields else ()
    earlier = _earlier(rules, fields)
    totals = _totals(rules, fields, earlier)
    table = {key: _table_field(rules, fields, key) for key in _TABLE if key in fields}
    if fields.get("start", []) != [] or fields.get("moves", []) != []:
        view = _watched(_replay(rules, fields, totals, earlier), seat, hand, seen)
    elif table.get("pool"):
        view = drafting(rules, seat, hand, table["pool"], totals)
    else:
        required(table, "rows")
        view = _snapshot(rules, seat, hand, seen, totals, table).view()
    _check_agreement(view, fields, table)
    return replace(view, earlier=tuple(ShownDeal(deal.opening, deal.moves) for deal in earlier))


def _cards(rules: Rules, items: object, key: str, wanted: Text | None = None) -> Cards:
    cards = as_cards(items, key, wanted or Text("a list of card numbers"))
    for card in cards:
        if card not in rules.deck:
            raise InvalidPosition(Text("“%(key)s”: %(cause)s", key=key, cause=rules.deck.lacks(card)))
    return tuple(cards)


def _sized(fields: dict[str, object], key: str, size: int) -> list[object]:
    items = list_in(fields, key)
    if len(items) != size:
        raise InvalidPosition(
            Text("“%(key)s” must have %(need)s entries, not %(got)s.", key=key, need=size, got=len(items))
        )
    return items


def _counts(rules: Rules, fields: dict[str, object], key: str) -> tuple[int, ...]:
    wanted = Text("a whole number from 0 to %(high)s for each seat", high=MAX_TOTAL)
    counts = as_numbers(_sized(fields, key, rules.players), key, wanted)
    for count in counts:
        if not 0 <= count <= MAX_TOTAL:
            raise wrong_type(key, wanted, count, within=True)
    return tuple(counts)


def _table_field(rules: Rules, fields: dict[str, object], key: str) -> tuple[Any, ...]:
    if key == "rows" and fields.get("pool") and fields[key] == []:
        return ()  # a draft's leftovers open the rows
    if key in ("rows", "own_rows"):
        rows = _sized(fields, key, len(rules.variant.row_lengths) if key == "rows" else rules.players)
        return tuple(_cards(rules, row, key, Text("a list of lists of card numbers")) for row in rows)
    if key == "revealed":
        cards = _sized(fields, key, rules.players)
        return tuple(None if card is None else _cards(rules, [card], key)[0] for card in cards)
    if key in ("taken", "pool"):
        return tuple(sorted(_cards(rules, list_in(fields, key), key)))
    return _counts(rules, fields, key)


def _replay(
    rules: Rules, fields: dict[str, object], totals: tuple[int, ...], earlier: Sequence[Deal]
) -> Deal:
    moves = list_in(fields, "moves") if "moves" in fields else []
    if rules.variant.pass_hands and earlier:
        passed = passed_on(rules, earlier[-1].opening, earlier[-1].moves)
        deal = watch(Deal.start(rules, passed, totals, known=True), moves)
    elif rules.variant.draft and moves and isinstance(moves[0], dict) and "draft" in moves[0]:
        deal = watch(Deal.start_draft(rules, as_move(moves[0]).seat % rules.players, totals), moves)
    else:
        start = _cards(rules, _sized(fields, "start", len(rules.variant.row_lengths)), "start")
        _check_once(start, "start")
        check_opening(start)
        return watch(with_hidden_hands(rules, start, totals), moves)
    if fields.get("start") and (start := _cards(rules, list_in(fields, "start"), "start")) != deal.opening:
        raise _disagreement("start", start, deal.opening)
    return deal


def _check_once(cards: Cards, key: str) -> None:
    for before, card in pairwise(sorted(cards)):
        if card == before:
            raise twice(card, key, key)


def _earlier(rules: Rules, fields: dict[str, object]) -> list[Deal]:
    given = list_in(fields, "earlier") if "earlier" in fields else []
    most = rules.deals - 1 if rules.deals else MAX_EARLIER
    if len(given) > most:
        raise InvalidPosition(
            Text(
                "“earlier” has %(got)s deals, and with these options %(most)s is the most.",
                got=len(given),
                most=most,
            )
        )
    deals: list[Deal] = []
    for number, data in enumerate(given, 1):
        try:
            shown = as_object(data, Text("A deal"), ("start", "moves"))
            deals.append(_replay(rules, shown, (0,) * rules.players, deals))
            if not deals[-1].over:
                raise InvalidPosition(Text("“moves” stops before the deal is over."))
        except BullheadsError as error:
            cause = Text("“earlier”, deal %(deal)s: %(cause)s", deal=number, cause=error.text)
            raise InvalidPosition(cause) from error
    return deals


def _totals(rules: Rules, fields: dict[str, object], earlier: Sequence[Deal]) -> tuple[int, ...]:
    # A hidden card counts no bulls, and some deals may be left out, so the real totals can be higher.
    shown = tuple(
        map(sum, zip((0,) * rules.players, *(deal.final_scores() for deal in earlier), strict=True))
    )
    key, totals = ("totals", _counts(rules, fields, "totals")) if "totals" in fields else ("earlier", shown)
    for seat, (total, least) in enumerate(zip(totals, shown, strict=True)):
        facts = {"key": key, "seat": seat, "total": total, "least": least, "target": rules.target}
        if total < least:
            raise InvalidPosition(
                Text("“totals” gives seat %(seat)s %(total)s, but it scored %(least)s in “earlier”.", **facts)
            )
        if rules.target and total >= rules.target:
            raise InvalidPosition(
                Text("“%(key)s” gives seat %(seat)s %(total)s, so the game to %(target)s is over.", **facts)
            )
    return totals


def _watched(deal: Deal, seat: int, hand: Cards, seen: Cards) -> View:
    """The view of a replayed deal, if the seat can hold this hand in it."""
    if deal.decision is None:
        raise InvalidPosition(Text("After “moves” the deal is over, so no move is owed."))
    if seat not in deal.waiting_for:
        raise InvalidPosition(
            Text(
                "After “moves”, seat %(seat)s owes no move: seat %(other)s must %(owed)s.",
                seat=seat,
                other=deal.waiting_for[0],
                owed=OWED[deal.decision],
            )
        )
    view, held = View._of(deal, seat, ()), deal.holdings[seat]
    shown = _shown(view)
    _check_once(hand, "hand")
    if cards := shown.intersection(hand).difference(held.known):
        raise twice(min(cards), "hand", "start" if min(cards) in view.start else "moves")
    if cards := set(held.known).difference(hand):
        raise InvalidPosition(Text("“hand” lacks card %(card)s, which the moves put there.", card=min(cards)))
    if len(hand) != len(held.hand):
        raise InvalidPosition(
            Text(
                "“hand” has %(got)s cards, but “moves” leaves it %(need)s.",
                got=len(hand),
                need=len(held.hand),
            )
        )
    if cards := set(seen) - shown:
        raise InvalidPosition(
            Text("“seen” has card %(card)s, but “start” and “moves” do not.", card=min(cards))
        )
    return replace(view, hand=hand, choices=hand if view.decision == "play" else view.choices)


def _snapshot(
    rules: Rules,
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
        hand_sizes=table.get("hand_sizes"),
        totals=totals,
        scores=scores,
    )


def _check_agreement(view: View, fields: dict[str, object], table: dict[str, tuple[Any, ...]]) -> None:
    """A field that follows from the others may be given too, but must say the same."""
    given: dict[str, object] = dict(table)
    if "decision" in fields:
        if fields["decision"] not in DECISIONS:
            raise wrong_type("decision", f'"{view.decision}"', fields["decision"])
        given["decision"] = fields["decision"]
    if "choices" in fields:
        given["choices"] = tuple(
            sorted(as_cards(list_in(fields, "choices"), "choices", Text("a list of numbers")))
        )
    pile_bulls = tuple(score // view.rules.variant.takings.pile_weight for score in view.scores)
    for key, value in given.items():
        if value != (actual := pile_bulls if key == "pile_bulls" else getattr(view, key)):
            raise _disagreement(key, value, actual)


def _disagreement(key: str, given: object, actual: object) -> InvalidPosition:
    return InvalidPosition(
        Text(
            "“%(key)s” is %(given).200s, but the rest of the position makes it %(actual)s.",
            key=key,
            given=json.dumps(given),
            actual=json.dumps(actual),
        )
    )
