"""The part of a position that says how it came about: `start`, `moves`, `earlier` and `totals`."""

from collections.abc import Sequence

from bullheads.engine.cards import Card, Cards, without
from bullheads.engine.dealing import Dealt
from bullheads.engine.errors import InvalidPosition
from bullheads.engine.game import Game
from bullheads.engine.immutable import replace, replace_item
from bullheads.formats.fields import missing, read
from bullheads.formats.record_fields import as_move
from bullheads.formats.views import MAX_EARLIER
from bullheads.games.rows.positions.position import shown_cards
from bullheads.games.rows.positions.position_fields import History, Position, sized
from bullheads.games.rows.positions.snapshot import disagreement, places_of, twice
from bullheads.games.rows.rules.deal import RowsDeal
from bullheads.games.rows.rules.dealing import check_opening, passed_on
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.rules.view import RowsView
from bullheads.text import BullheadsError, Text

_HIDDEN = 0  # in a hand, for each card that nobody else has seen


def replayed(
    rules: RowsRules, history: History, totals: tuple[int, ...], earlier: Sequence[RowsDeal]
) -> RowsDeal:
    """The deal as a watcher saw it."""
    variant, start, moves = rules.variant, history.start, history.moves
    if variant.pass_hands and earlier:
        deal = RowsDeal.dealt_out(rules, passed_on(earlier[-1]), totals, known=True)
    elif variant.draft and moves and isinstance(moves[0], dict) and "draft" in moves[0]:
        deal = RowsDeal.to_draft(rules, as_move(moves[0], variant).seat % rules.players, totals)
    elif not start:
        raise missing("start")
    else:
        check_opening(places_of(("start", sized(start, "start", len(variant.row_lengths)))))
        deal = RowsDeal.dealt_out(
            rules, Dealt(start, [(_HIDDEN,) * variant.hand_size] * rules.players), totals
        )
    deal = _after(deal, moves)
    if start and start != deal.start:
        raise disagreement("start", start, deal.start)
    return deal


def _after(deal: RowsDeal, moves: Sequence[object]) -> RowsDeal:
    rules, shown = deal.rules, set(deal.start)
    names = tuple(str(Text("Seat %(seat)s", seat=seat)) for seat in range(rules.players))
    for number, data in enumerate(moves, 1):
        try:
            move = as_move(data, rules.variant)
            if move.kind == deal.decision == "play" and move.seat in deal.waiting_for:
                deal = _holding(deal, move.seat, move.value, shown)
                shown.add(move.value)
            Game(rules, names, deal.totals, _deal=deal).check(move)
        except BullheadsError as error:
            cause = Text("“moves”, move %(move)s: %(cause)s", move=number, cause=error.text)
            raise InvalidPosition(cause) from error
        deal = deal.apply(move, [])
    if deal.picked:
        raise InvalidPosition(
            Text(
                "“moves” ends in an unfinished turn, with no card from seat %(seat)s. "
                "Picks are secret until all are shown, so leave that turn out.",
                seat=deal.waiting_for[0],
            )
        )
    return deal


def _holding(deal: RowsDeal, seat: int, card: Card, shown: set[Card]) -> RowsDeal:
    """The deal in which one of the seat's hidden cards turns out to be this one, if need be."""
    if card not in deal.rules.deck:
        raise InvalidPosition(deal.rules.deck.lacks(card))
    if card in deal.known[seat] or _HIDDEN not in deal.hands[seat]:
        return deal
    if card in shown:
        raise InvalidPosition(
            Text("Seat %(seat)s cannot hold card %(card)s, which was shown before.", seat=seat, card=card)
        )
    return replace(deal, hands=replace_item(deal.hands, seat, (*without(deal.hands[seat], _HIDDEN), card)))


def passed_hands(view: RowsView, last: RowsDeal) -> tuple[Cards, ...]:
    """What is left of the hands that were passed on from the last deal."""
    played = {*view.seen, *view.revealed}.union(*view.rows)
    hands = tuple(tuple(card for card in cards if card not in played) for cards in passed_on(last).hands)
    if hands[view.seat or 0] != view.hand or any(len(cards) != len(view.hand) for cards in hands):
        raise InvalidPosition(
            Text(
                "The hands passed on from “earlier” do not fit “hand”. "
                "Give “start” and “moves”, or every played card in “seen”."
            )
        )
    return hands


def earlier_deals(rules: RowsRules, given: Sequence[object]) -> list[RowsDeal]:
    most = rules.deals - 1 if rules.deals else MAX_EARLIER
    if len(given) > most:
        facts = {"got": len(given), "most": most}
        raise InvalidPosition(
            Text("“earlier” has %(got)s deals, and with these options %(most)s is the most.", **facts)
        )
    deals: list[RowsDeal] = []
    for number, data in enumerate(given, 1):
        try:
            deals.append(
                replayed(rules, read(History, data, Text("A deal"), rules), (0,) * rules.players, deals)
            )
            if not deals[-1].over:
                raise InvalidPosition(Text("“moves” stops before the deal is over."))
        except BullheadsError as error:
            cause = Text("“earlier”, deal %(deal)s: %(cause)s", deal=number, cause=error.text)
            raise InvalidPosition(cause) from error
    return deals


def totals_after(rules: RowsRules, given: tuple[int, ...], earlier: Sequence[RowsDeal]) -> tuple[int, ...]:
    # A hidden card counts no bulls, and some deals may be left out, so the real totals can be higher.
    shown = tuple(map(sum, zip((0,) * rules.players, *(deal.scores for deal in earlier), strict=True)))
    key, totals = ("totals", given) if given else ("earlier", shown)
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


def watched(deal: RowsDeal, position: Position) -> RowsView:
    """The view of a replayed deal, if the seat can hold this hand in it."""
    seat, hand = position.seat, position.hand
    if deal.decision is None:
        raise InvalidPosition(Text("After “moves” the deal is over, so no move is owed."))
    if seat not in deal.waiting_for:
        facts = {"seat": seat, "other": deal.waiting_for[0], "owed": deal.rules.variant.owed(deal.decision)}
        raise InvalidPosition(
            Text("After “moves”, seat %(seat)s owes no move: seat %(other)s must %(owed)s.", **facts)
        )
    view = deal.view(seat)
    shown = shown_cards(view)
    if cards := shown.intersection(places_of(("hand", hand))).difference(deal.known[seat]):
        raise twice(min(cards), "hand", "start" if min(cards) in view.start else "moves")
    if cards := set(deal.known[seat]).difference(hand):
        raise InvalidPosition(Text("“hand” lacks card %(card)s, which the moves put there.", card=min(cards)))
    if len(hand) != len(view.hand):
        facts = {"got": len(hand), "need": len(view.hand)}
        raise InvalidPosition(Text("“hand” has %(got)s cards, but “moves” leaves it %(need)s.", **facts))
    if cards := set(position.seen) - shown:
        raise InvalidPosition(
            Text("“seen” has card %(card)s, but “start” and “moves” do not.", card=min(cards))
        )
    return replace(view, hand=hand, choices=hand if view.decision == "play" else view.choices)
