"""Playing one turn on a typed position, from the cards that everyone showed and the choices that followed."""

from collections.abc import Sequence
from typing import NamedTuple

from bullheads.engine.cards import Card, Cards
from bullheads.engine.errors import InvalidPosition
from bullheads.engine.events import Event
from bullheads.engine.immutable import replace
from bullheads.engine.moves import Move
from bullheads.games.rows.coach.card_lists import cards_in
from bullheads.games.rows.rules.deal import RowsDeal
from bullheads.games.rows.rules.events import Took, row_label
from bullheads.games.rows.rules.view import RowsView
from bullheads.text import Text, joined

PLAYED = Text("Played")


class RealTurn(NamedTuple):
    view: RowsView  # the player's own, where the turn now stands
    offered: dict[Card, Text]  # while someone owes a row or a card to keep: each choice, with its label
    told: Text


def played_turn(view: RowsView, played: str, chosen: Sequence[str]) -> RealTurn:
    """`played` has each player's card in their order, and `chosen` each row (from 0) or kept card so far."""
    cards, events = _checked(view, cards_in(played, view.rules.deck, PLAYED)), list[Event]()
    # The piles' cards are not known, so what they hold counts with the totals until the turn is over.
    before = replace(view, totals=view.running_totals, scores=(0,) * len(cards))
    deal = RowsDeal.behind(before, _hands(view, cards))
    for seat, card in enumerate(cards):
        deal = deal.apply(Move(seat, "play", card), events)
    for text in chosen:
        if (choice := {str(each): each for each in _offered(deal)}.get(text)) is None:
            raise InvalidPosition(Text("%(choice).20r is not a choice in this turn.", choice=text))
        deal = deal.apply(Move(deal.waiting_for[0], deal.decision or "", choice), events)
    taken = [card for pile in deal.piles for card in pile]
    weight, deck = view.rules.variant.takings.pile_weight, view.rules.deck
    after = replace(
        deal.view(0),
        totals=view.totals,
        scores=tuple(
            old + weight * deck.bulls(pile) for old, pile in zip(view.scores, deal.piles, strict=True)
        ),
        piles=view.piles,
        moves=(),
        seen=tuple(sorted({*view.seen, *taken} - set(cards).difference(taken))),
    )
    return RealTurn(after, _offered(deal), _told(view, events))


def _checked(view: RowsView, cards: Cards) -> Cards:
    if view.decision != "play":
        raise InvalidPosition(Text("No card is played while the draft is on."))
    if len(cards) != view.rules.players:
        raise InvalidPosition(Text("“%(key)s” needs one card for each player, yours first.", key=PLAYED))
    for seat, card in enumerate(cards):
        if card not in _may_hold(view, seat) or card in cards[:seat]:
            facts = {"number": seat + 1, "card": card}
            raise InvalidPosition(Text("Player %(number)s cannot have played the %(card)s.", **facts))
    return cards


def _may_hold(view: RowsView, seat: int) -> Cards:
    if seat == view.seat:
        return view.hand
    known = view.known[seat]
    # In Take A Number, a card that was noted as gone may have been picked up.
    unknown = view.unseen + (view.seen if view.rules.variant.takings.own_rows else ())
    return known + (unknown if len(known) < view.hand_sizes[seat] else ())


def _hands(view: RowsView, cards: Cards) -> tuple[Cards, ...]:
    """Of the right sizes. A 0 stands for each card that nobody here knows."""
    hands = []
    for seat, card in enumerate(cards):
        held = {card, *(view.hand if seat == view.seat else view.known[seat])}
        hands.append((0,) * (view.hand_sizes[seat] - len(held)) + tuple(sorted(held)))
    return tuple(hands)


def _offered(deal: RowsDeal) -> dict[Card, Text]:
    if deal.decision not in ("row", "keep"):
        return {}
    chooser = replace(deal.view(deal.waiting_for[0]), hand=())  # as a 0 cannot be drawn
    return {choice.move.value: choice.label for choice in chooser.scene().choices}


def _told(view: RowsView, events: Sequence[Event]) -> Text:
    sentences = []
    for take in (event for event in events if isinstance(event, Took)):
        facts = {"row": row_label(view.rules, take.row), "bulls": view.rules.worth(take.cards)}
        sentences.append(
            Text("You took row %(row)s: %(bulls)s.", **facts)
            if take.seat == view.seat
            else Text("Player %(number)s took row %(row)s: %(bulls)s.", number=take.seat + 1, **facts)
        )
    return joined(*sentences or [Text("Nobody took a row.")])
