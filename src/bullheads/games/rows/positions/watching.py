"""Replaying a deal as a watcher saw it: from its opening rows and shown moves, with no hands."""

from collections.abc import Sequence
from dataclasses import replace

from bullheads.engine.cards import Card, Cards
from bullheads.engine.dealing import Dealt
from bullheads.engine.errors import InvalidPosition
from bullheads.engine.immutable import replace_item
from bullheads.engine.moves import Move
from bullheads.formats.fields import as_move
from bullheads.games.rows.rules.deal import RowsDeal
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.text import BullheadsError, Text

HIDDEN = 0  # in a hand, for each card that nobody else has seen


def with_hidden_hands(rules: RowsRules, start: Cards, totals: tuple[int, ...]) -> RowsDeal:
    return RowsDeal.dealt_out(
        rules, Dealt(start, [(HIDDEN,) * rules.variant.hand_size] * rules.players), totals
    )


def watch(deal: RowsDeal, moves: Sequence[object]) -> RowsDeal:
    """A fresh deal after these moves, given as JSON data, if they are legal for all a watcher can tell."""
    rules, shown = deal.rules, set(deal.start)
    picks: dict[int, Card] = {}
    for number, data in enumerate(moves, 1):
        try:
            move = as_move(data, rules.variant)
            _check_turn(deal, move, picks)
            if move.kind == "play":
                _check_card(deal, move, shown)
                picks[move.seat] = move.value
                shown.add(move.value)
                if len(picks) < rules.players:
                    continue
                deal, picks = _picked(deal, picks), {}
            else:
                _check_choice(deal, move)
        except BullheadsError as error:
            cause = Text("“moves”, move %(move)s: %(cause)s", move=number, cause=error.text)
            raise InvalidPosition(cause) from error
        deal = deal.apply(move, [])
    if picks:
        raise InvalidPosition(
            Text(
                "“moves” ends in an unfinished turn, with no card from seat %(seat)s. "
                "Picks are secret until all are shown, so leave that turn out.",
                seat=min(set(range(rules.players)) - picks.keys()),
            )
        )
    return deal


def _picked(deal: RowsDeal, picks: dict[int, Card]) -> RowsDeal:
    """The deal with all picks but the last. Each card replaces a hidden one, unless it was known."""
    for seat, card in picks.items():
        if card not in deal.known[seat]:
            deal = replace(deal, hands=replace_item(deal.hands, seat, (*deal.hands[seat][1:], card)))
    for seat in list(picks)[:-1]:
        deal = deal.apply(Move(seat, "play", picks[seat]), [])
    return deal


def _check_turn(deal: RowsDeal, move: Move, picks: dict[int, Card]) -> None:
    decision = deal.decision
    if decision is None:
        raise InvalidPosition(Text("The deal is over."))
    if move.seat not in range(deal.rules.players):
        raise InvalidPosition(Text("There is no seat %(seat).40s.", seat=move.seat))
    if move.kind != decision or (decision != "play" and move.seat not in deal.waiting_for):
        raise InvalidPosition(
            Text(
                "Seat %(seat)s cannot %(tried)s now: seat %(other)s must %(owed)s.",
                seat=move.seat,
                tried=deal.rules.variant.owed(move.kind),
                other=next(seat for seat in deal.waiting_for if seat not in picks),
                owed=deal.rules.variant.owed(decision),
            )
        )
    if move.seat in picks:
        raise InvalidPosition(Text("Seat %(seat)s has already played a card in this turn.", seat=move.seat))


def _check_card(deal: RowsDeal, move: Move, shown: set[Card]) -> None:
    card, deck = move.value, deal.rules.deck
    if card not in deck:
        raise InvalidPosition(deck.lacks(card))
    if card in deal.known[move.seat]:
        return
    if card in shown:
        raise InvalidPosition(
            Text(
                "Seat %(seat)s cannot hold card %(card)s, which was shown before.", seat=move.seat, card=card
            )
        )
    if HIDDEN not in deal.hands[move.seat]:
        raise InvalidPosition(
            Text(
                "Seat %(seat)s holds only cards that everyone knows, and %(card)s is not one of them.",
                seat=move.seat,
                card=card,
            )
        )


def _check_choice(deal: RowsDeal, move: Move) -> None:
    if move.value not in (choices := deal.choices(move.seat)):
        raise InvalidPosition(
            Text(
                "“%(kind)s” must be one of %(choices).200s, not %(value).40s.",
                kind=move.kind,
                choices=", ".join(map(str, choices)),
                value=move.value,
            )
        )
