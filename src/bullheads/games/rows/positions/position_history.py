"""The part of a position that says how it came about: `start`, `moves`, `earlier` and `totals`."""

from collections.abc import Sequence
from dataclasses import replace

from bullheads.engine.cards import Card, Cards
from bullheads.engine.errors import InvalidPosition
from bullheads.formats.fields import (
    as_move,
    as_object,
    list_in,
)
from bullheads.games.rows.positions.position_fields import (
    cards_in,
    check_once,
    counts_in,
    disagreement,
    sized,
    twice,
)
from bullheads.games.rows.positions.watching import watch, with_hidden_hands
from bullheads.games.rows.rules.deal import RowsDeal
from bullheads.games.rows.rules.dealing import check_opening, passed_on
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.rules.view import RowsView
from bullheads.text import BullheadsError, Text

MAX_EARLIER = 1000


def replayed(
    rules: RowsRules, fields: dict[str, object], totals: tuple[int, ...], earlier: Sequence[RowsDeal]
) -> RowsDeal:
    moves = list_in(fields, "moves") if "moves" in fields else []
    if rules.variant.pass_hands and earlier:
        passed = passed_on(earlier[-1])
        deal = watch(RowsDeal.dealt_out(rules, passed, totals, known=True), moves)
    elif rules.variant.draft and moves and isinstance(moves[0], dict) and "draft" in moves[0]:
        deal = watch(
            RowsDeal.to_draft(rules, as_move(moves[0], rules.variant).seat % rules.players, totals), moves
        )
    else:
        start = cards_in(rules, sized(fields, "start", len(rules.variant.row_lengths)), "start")
        check_once(start, "start")
        check_opening(start)
        return watch(with_hidden_hands(rules, start, totals), moves)
    if fields.get("start") and (start := cards_in(rules, list_in(fields, "start"), "start")) != deal.start:
        raise disagreement("start", start, deal.start)
    return deal


def passed_hands(
    rules: RowsRules, last: RowsDeal, seat: int, hand: Cards, played: set[Card]
) -> tuple[Cards, ...]:
    """What is left of the hands that were passed on from the last deal."""
    dealt = passed_on(last).hands
    hands = tuple(tuple(card for card in cards if card not in played) for cards in dealt)
    if hands[seat] != hand or any(len(cards) != len(hand) for cards in hands):
        raise InvalidPosition(
            Text(
                "The hands passed on from “earlier” do not fit “hand”. "
                "Give “start” and “moves”, or every played card in “seen”."
            )
        )
    return hands


def earlier_deals(rules: RowsRules, fields: dict[str, object]) -> list[RowsDeal]:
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
    deals: list[RowsDeal] = []
    for number, data in enumerate(given, 1):
        try:
            shown = as_object(data, Text("A deal"), ("start", "moves"))
            deals.append(replayed(rules, shown, (0,) * rules.players, deals))
            if not deals[-1].over:
                raise InvalidPosition(Text("“moves” stops before the deal is over."))
        except BullheadsError as error:
            cause = Text("“earlier”, deal %(deal)s: %(cause)s", deal=number, cause=error.text)
            raise InvalidPosition(cause) from error
    return deals


def totals_in(rules: RowsRules, fields: dict[str, object], earlier: Sequence[RowsDeal]) -> tuple[int, ...]:
    # A hidden card counts no bulls, and some deals may be left out, so the real totals can be higher.
    shown = tuple(map(sum, zip((0,) * rules.players, *(deal.scores for deal in earlier), strict=True)))
    key, totals = ("totals", counts_in(rules, fields, "totals")) if "totals" in fields else ("earlier", shown)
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


def watched(deal: RowsDeal, seat: int, hand: Cards, seen: Cards) -> RowsView:
    """The view of a replayed deal, if the seat can hold this hand in it."""
    if deal.decision is None:
        raise InvalidPosition(Text("After “moves” the deal is over, so no move is owed."))
    if seat not in deal.waiting_for:
        raise InvalidPosition(
            Text(
                "After “moves”, seat %(seat)s owes no move: seat %(other)s must %(owed)s.",
                seat=seat,
                other=deal.waiting_for[0],
                owed=deal.rules.variant.owed(deal.decision),
            )
        )
    view = deal.view(seat)
    shown = shown_cards(view)
    check_once(hand, "hand")
    if cards := shown.intersection(hand).difference(deal.known[seat]):
        raise twice(min(cards), "hand", "start" if min(cards) in view.start else "moves")
    if cards := set(deal.known[seat]).difference(hand):
        raise InvalidPosition(Text("“hand” lacks card %(card)s, which the moves put there.", card=min(cards)))
    if len(hand) != len(view.hand):
        raise InvalidPosition(
            Text(
                "“hand” has %(got)s cards, but “moves” leaves it %(need)s.",
                got=len(hand),
                need=len(view.hand),
            )
        )
    if cards := set(seen) - shown:
        raise InvalidPosition(
            Text("“seen” has card %(card)s, but “start” and “moves” do not.", card=min(cards))
        )
    return replace(view, hand=hand, choices=hand if view.decision == "play" else view.choices)


def shown_cards(view: RowsView) -> set[Card]:
    played = (move.value for move in view.moves if move.kind == "play")
    return {*view.start, *view.seen, *played}
