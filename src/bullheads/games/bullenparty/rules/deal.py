"""One deal of Bullenparty: rounds of bidding for rows, and then stacking."""

from operator import attrgetter
from typing import Self

from bullheads.engine.cards import Card, Cards, without
from bullheads.engine.deal import Deal
from bullheads.engine.errors import CardNotInHand, IllegalMove
from bullheads.engine.events import Event
from bullheads.engine.immutable import immutable, replace, replace_item
from bullheads.engine.moves import Move
from bullheads.engine.view import ShownDeal
from bullheads.games.bullenparty.rules.events import (
    BidsShown,
    CardAdded,
    CardTurned,
    DrawPileEmptied,
    Reshuffled,
    RoundBegan,
    RowTaken,
    Stacked,
    ZeroWasted,
    listed,
)
from bullheads.games.bullenparty.rules.pieces import FULL_ROW, OPENING_CARDS, ZERO
from bullheads.games.bullenparty.rules.stacks import Stacks, stacked, tally
from bullheads.games.bullenparty.rules.view import PartyView
from bullheads.text import Text


@immutable
class PartyDeal(Deal):
    """Its `turn` is the round. `PartyView` explains the fields that the two share."""

    draw: Cards
    reshuffle: Cards
    zeros: tuple[str, ...]
    stacks: tuple[Stacks, ...]
    bull_cards: tuple[tuple[int, ...], ...]
    spare_bull_cards: tuple[int, ...]
    secrets: tuple[Move, ...] = ()  # by seat. They change no hand and no stack until all are made.
    bids: tuple[Card | None, ...] = ()
    in_round: tuple[int, ...] = ()
    order: tuple[int, ...] = ()
    opening: Cards = ()
    prizes: tuple[int, ...] = ()
    turned: Card | None = None
    discards: Cards = ()
    last_round: bool = False

    @property
    def places(self) -> tuple[Cards, ...]:
        stacks = (stack for stacks in self.stacks for stack in stacks)
        turned = () if self.turned is None else (self.turned,)
        return (*self.rows, *self.hands, *stacks, turned, self.discards, self.draw)

    @property
    def picked(self) -> tuple[Move, ...]:
        return self.secrets

    def view(self, seat: int | None, earlier: tuple[ShownDeal, ...] = ()) -> PartyView:
        own = tuple(move for move in self.secrets if move.seat == seat)
        laid = own if self.decision == "stack" else ()
        return PartyView(
            rules=self.rules,
            seat=seat,
            hand=() if seat is None else _left(self.hands[seat], laid),
            pick=own[0].value if own and not laid else None,
            laid=laid,
            turn=self.turn,
            decision=self.decision,
            waiting_for=self.waiting_for,
            rows=self.rows,
            totals=self.totals,
            scores=self.scores,
            hand_sizes=tuple(map(len, self.hands)),
            known=self.known,
            start=self.start,
            moves=self.moves,
            earlier=earlier,
            zeros=self.zeros,
            bids=self.bids,
            stacks=self.stacks,
            bull_cards=self.bull_cards,
            in_round=self.in_round,
            order=self.order,
            opening=self.opening,
            prizes=self.prizes,
            spare_bull_cards=self.spare_bull_cards,
            turned=self.turned,
            discards=self.discards,
            draw_size=len(self.draw),
            reshuffled=tuple(sorted(self.draw)) if self.last_round else (),
            last_round=self.last_round,
        )

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        return self.view(seat).legal_moves if seat in self.waiting_for else ()

    def forced_move(self) -> Move | None:
        moves = self.legal_moves(self.order[0]) if self.order else ()
        return moves[0] if len(moves) == 1 else None

    def check(self, move: Move, name: str) -> None:
        view, card = self.view(move.seat), move.value
        if move.kind in ("take", "add"):
            row = self.rows[self._row_from(card)]
            if move.kind == "add" and len(row) == FULL_ROW:
                raise IllegalMove(Text("The row that begins with %(card)s is closed.", card=card))
        elif move.kind == "bid" and card == ZERO:
            if cause := view.zero_obstacle:
                raise IllegalMove(Text("The zero cannot be bid: %(cause)s.", cause=cause))
        elif card not in view.hand:
            raise CardNotInHand(Text("%(name)s does not hold card %(card)s.", name=name, card=card))
        elif move.on is not None:
            if all(stack[-1] != move.on for stack in view.stacks_of(move.seat)):
                raise IllegalMove(
                    Text("%(name)s has no stack with %(card)s on top.", name=name, card=move.on)
                )
            if int(card) < int(move.on):
                facts = {"card": card, "top": move.on}
                raise IllegalMove(Text("%(card)s cannot go on %(top)s, as a stack must rise.", **facts))

    def _row_from(self, first: Card) -> int:
        firsts = tuple(row[0] for row in self.rows)
        if first not in firsts:
            facts = {"card": first, "firsts": listed(firsts)}
            raise IllegalMove(Text("No row begins with %(card)s. The rows begin with %(firsts)s.", **facts))
        return firsts.index(first)

    def apply(self, move: Move, events: list[Event]) -> Self:
        if not self.in_secret:
            deal, row = (
                replace(self, moves=(*self.moves, move), order=self.order[1:]),
                self._row_from(move.value),
            )
            deal = (
                deal._take(move.seat, row, events)
                if move.kind == "take"
                else deal._add(move.seat, row, events)
            )
            return deal._serve(events)
        deal = self._in_secret(move)
        if deal.waiting_for:
            return deal
        deal = replace(deal, moves=self.moves + deal.secrets)
        return deal._show_bids(events) if move.kind == "bid" else deal._show_stacks(events)

    def lay(self, move: Move, events: list[Event]) -> Self:
        return self._in_secret(move) if move.kind == "stack" else super().lay(move, events)

    def _in_secret(self, move: Move) -> Self:
        deal = replace(self, secrets=tuple(sorted((*self.secrets, move), key=attrgetter("seat"))))
        if move.kind == "stack" and deal.view(move.seat).to_stack:
            return deal
        return replace(deal, waiting_for=tuple(seat for seat in self.waiting_for if seat != move.seat))

    def withdraw(self, seat: int) -> Self:
        others = tuple(move for move in self.secrets if move.seat != seat)
        if others == self.secrets:
            return self
        return replace(self, secrets=others, waiting_for=tuple(sorted({*self.waiting_for, seat})))

    def _show_bids(self, events: list[Event]) -> Self:
        numbers = sorted((move.value, move.seat) for move in self.secrets if move.value != ZERO)
        zeros = sorted((self.zeros[move.seat], move.seat) for move in self.secrets if move.value == ZERO)
        served: list[tuple[Card | str, int]] = [*numbers, *zeros]
        events.append(BidsShown(tuple((seat, bid) for bid, seat in served)))
        bids = {move.seat: move.value for move in self.secrets}
        return replace(
            self._with_secrets_spent(),
            bids=tuple(bids.get(seat, earlier) for seat, earlier in enumerate(self.bids)),
            order=tuple(seat for _, seat in served),
            discards=tuple(sorted([*self.discards, *(card for card, _ in numbers)])),
        )._serve(events)

    def _with_secrets_spent(self) -> Self:
        hands, known = (
            tuple(_left(cards, self.secrets) for cards in each) for each in (self.hands, self.known)
        )
        return replace(self, hands=hands, known=known, secrets=())

    def _serve(self, events: list[Event]) -> Self:
        """On to the next bid that needs a move, or else to the next bidding or to the stacking."""
        if not self.order:
            if not self.rows:
                return replace(self, decision="stack", waiting_for=tuple(range(len(self.hands))))
            bids = tuple(None if bid == ZERO else bid for bid in self.bids)
            return replace(self, decision="bid", waiting_for=self.in_round, bids=bids)
        seat = self.order[0]
        if self.bids[seat] != ZERO:
            return replace(self, decision="take", waiting_for=(seat,))
        row_open = any(len(row) < FULL_ROW for row in self.rows)
        if not (row_open and (self.draw or self.discards)):
            events.append(ZeroWasted(seat, row_open))
            return replace(self, order=self.order[1:])._serve(events)
        deal, card = self._drawn(events)
        events.append(CardTurned(seat, card))
        return replace(deal, decision="add", waiting_for=(seat,), turned=card)

    def _drawn(self, events: list[Event]) -> tuple[Self, Card]:
        draw, discards = self.draw, self.discards
        if not draw:
            draw, discards = tuple(card for card in self.reshuffle if card in discards), ()
            events.append(Reshuffled(len(draw)))
        if emptied := len(draw) == 1 and not self.last_round:
            events.append(DrawPileEmptied())
        return replace(self, draw=draw[1:], discards=discards, last_round=self.last_round or emptied), draw[0]

    def _take(self, seat: int, row: int, events: list[Event]) -> Self:
        cards, prize = self.rows[row], self.prizes[row]
        events.append(RowTaken(seat, self.opening.index(cards[0]), cards, prize))
        return replace(
            self,
            rows=self.rows[:row] + self.rows[row + 1 :],
            prizes=self.prizes[:row] + self.prizes[row + 1 :],
            hands=replace_item(self.hands, seat, tuple(sorted(self.hands[seat] + cards))),
            known=replace_item(self.known, seat, tuple(sorted(self.known[seat] + cards))),
            bull_cards=replace_item(
                self.bull_cards, seat, self.bull_cards[seat] + ((prize,) if prize else ())
            ),
            scores=replace_item(self.scores, seat, self.scores[seat] + prize),
            in_round=tuple(other for other in self.in_round if other != seat),
        )

    def _add(self, seat: int, row: int, events: list[Event]) -> Self:
        assert self.turned is not None
        cards, spare, prize = (*self.rows[row], self.turned), self.spare_bull_cards, 0
        if len(cards) == FULL_ROW and spare:
            prize, spare = spare[0], spare[1:]
        events.append(CardAdded(seat, self.opening.index(cards[0]), cards, prize))
        return replace(
            self,
            rows=replace_item(self.rows, row, cards),
            prizes=replace_item(self.prizes, row, prize),
            spare_bull_cards=spare,
            turned=None,
        )

    def _show_stacks(self, events: list[Event]) -> Self:
        stacks, scores = [], []
        for seat, before in enumerate(self.stacks):
            laid = [move for move in self.secrets if move.seat == seat]
            stacks.append(stacked(before, laid))
            scores.append(tally(stacks[seat], self.bull_cards[seat]).score)
            cards = tuple(move.value for move in laid)
            events.append(Stacked(seat, cards, stacks[seat], scores[seat] - self.scores[seat]))
        deal = replace(self._with_secrets_spent(), stacks=tuple(stacks), scores=tuple(scores))
        if self.last_round:
            return replace(deal, decision=None)
        return replace(deal, turn=self.turn + 1).with_new_rows(events)

    def with_new_rows(self, events: list[Event]) -> Self:
        """By the time that the draw pile is too short for them, there are always discards enough."""
        deal, cards, seats, meanwhile = self, [], tuple(range(len(self.hands))), list[Event]()
        for _ in range(OPENING_CARDS * len(seats)):
            deal, card = deal._drawn(meanwhile)
            cards.append(card)
        rows = tuple(tuple(cards[at : at + OPENING_CARDS]) for at in range(0, len(cards), OPENING_CARDS))
        events += [RoundBegan(self.turn, rows), *meanwhile]
        return replace(
            deal,
            decision="bid",
            waiting_for=seats,
            start=self.start or tuple(cards),
            rows=rows,
            opening=tuple(row[0] for row in rows),
            prizes=(0,) * len(seats),
            bids=(None,) * len(seats),
            in_round=seats,
        )


def _left(cards: Cards, moves: tuple[Move, ...]) -> Cards:
    for move in moves:
        cards = without(cards, move.value)
    return cards
