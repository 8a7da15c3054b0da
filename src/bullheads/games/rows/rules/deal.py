"""One deal: drafting, picking, showing, placing and taking."""

from dataclasses import dataclass, replace
from typing import Self, TypeVar

from bullheads.engine.moves import Decision, Move
from bullheads.games.rows.rules.cards import Card, Cards
from bullheads.games.rows.rules.dealing import NOTHING, Dealt
from bullheads.games.rows.rules.events import Drafted, Event, Kept, Placed, Reason, Revealed, Took
from bullheads.games.rows.rules.jokers import Joker
from bullheads.games.rows.rules.setup import Rules
from bullheads.games.rows.rules.takings import Holding

T = TypeVar("T")


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


@dataclass(frozen=True, slots=True)
class Deal:
    """A deal in progress. It trusts its moves: `Game` checks them."""

    rules: Rules
    dealt: Dealt
    totals: tuple[int, ...]  # from earlier deals, for a race
    rows: tuple[Cards, ...]
    holdings: tuple[Holding, ...]
    picks: tuple[Card | None, ...]  # secret, and still in their hands
    shown: tuple[tuple[Card, int], ...] = ()  # (card, seat) yet to be placed, lowest first
    taken: tuple[int, Cards] | None = None  # a seat, and the cards of which it must keep one
    moves: tuple[Move, ...] = ()  # those that everyone has seen
    opening: Cards = ()  # the card that opened each row
    pool: Cards = ()  # still on offer in a draft
    drafter: int = 0
    turn: int = 1  # 0 during a draft
    over: bool = False
    stood_in: frozenset[int] = frozenset()  # the seats whose secret pick a stand-in made

    @classmethod
    def start(cls, rules: Rules, dealt: Dealt, totals: tuple[int, ...], *, known: bool = False) -> Self:
        """The hands are `known` if everyone has seen them in an earlier deal."""
        rows = tuple((card,) for card in dealt.rows)
        holdings = tuple(Holding(tuple(hand), known=tuple(hand) if known else ()) for hand in dealt.hands)
        return cls(rules, dealt, totals, rows, holdings, (None,) * rules.players, opening=tuple(dealt.rows))

    @classmethod
    def start_draft(cls, rules: Rules, first: int, totals: tuple[int, ...]) -> Self:
        holdings, picks = (Holding(()),) * rules.players, (None,) * rules.players
        return cls(rules, NOTHING, totals, (), holdings, picks, pool=rules.deck.cards, drafter=first, turn=0)

    @property
    def decision(self) -> Decision | None:
        if self.over:
            return None
        return "draft" if self.pool else "keep" if self.taken else "row" if self.shown else "play"

    @property
    def waiting_for(self) -> tuple[int, ...]:
        if self.over:
            return ()
        if self.pool:
            return (self.drafter,)
        if self.taken:
            return (self.taken[0],)
        if self.shown:
            return (self.shown[0][1],)
        return tuple(seat for seat, pick in enumerate(self.picks) if pick is None)

    def choices(self, seat: int) -> Cards:
        """The cards or rows from which the seat must choose; none if it owes no move."""
        if seat not in self.waiting_for:
            return ()
        if self.pool:
            return self.pool
        if self.taken:
            return self.rules.variant.takings.keepable(self.holdings[seat].own_row, self.taken[1])
        return tuple(range(len(self.rows))) if self.shown else self.holdings[seat].hand

    def open_score(self, seat: int) -> int:
        return self.rules.variant.takings.open_score(self.rules.deck, self.holdings[seat])

    def final_scores(self) -> tuple[int, ...]:
        takings = self.rules.variant.takings
        return tuple(takings.final_score(self.rules.deck, holding) for holding in self.holdings)

    @property
    def picked(self) -> tuple[Move, ...]:
        """The secret picks so far, as moves."""
        picks = ((seat, card) for seat, card in enumerate(self.picks) if card is not None)
        return tuple(Move(seat, "play", card, stand_in=seat in self.stood_in) for seat, card in picks)

    def with_pick(self, seat: int, card: Card | None, *, stand_in: bool = False) -> "Deal":
        stood_in = self.stood_in | {seat} if stand_in else self.stood_in - {seat}
        return replace(self, picks=_with(self.picks, seat, card), stood_in=stood_in)

    def apply(self, move: Move, events: list[Event]) -> "Deal":
        """The deal after a legal move and all that follows from it, which is added to `events`."""
        if move.kind == "play":
            deal = self.with_pick(move.seat, move.value, stand_in=move.stand_in)
            if None in deal.picks:
                return deal
            deal = deal._reveal(events)
        else:
            deal = replace(self, moves=(*self.moves, move))
            if move.kind == "draft":
                return deal._draft(move.value, events)
            deal = (
                deal._lay(int(move.value), events) if move.kind == "row" else deal._keep(move.value, events)
            )
        return deal._place_shown(events)

    def _draft(self, card: Card, events: list[Event]) -> "Deal":
        seat, pool = self.drafter, tuple(other for other in self.pool if other != card)
        events.append(Drafted(seat, card))
        hand = tuple(sorted((*self.holdings[seat].hand, card)))
        deal = replace(self, holdings=_with(self.holdings, seat, Holding(hand, known=hand)))
        if len(pool) > len(self.rules.variant.row_lengths):
            return replace(deal, pool=pool, drafter=(seat + 1) % self.rules.players)
        return replace(deal, pool=(), drafter=0, opening=pool, rows=tuple((left,) for left in pool), turn=1)

    def _reveal(self, events: list[Event]) -> "Deal":
        cards = tuple(card for card in self.picks if card is not None)
        events.append(Revealed(cards))
        return replace(
            self,
            holdings=tuple(holding.without(card) for holding, card in zip(self.holdings, cards, strict=True)),
            picks=(None,) * len(cards),
            shown=tuple(sorted((card, seat) for seat, card in enumerate(cards))),
            moves=self.moves + self.picked,
            stood_in=frozenset(),
        )

    def _place_shown(self, events: list[Event]) -> "Deal":
        """Place cards until someone must decide or the turn is over."""
        deal = self
        while deal.shown and not deal.taken and not deal.over:
            row = deal.rules.row_for(deal.rows, deal.shown[0][0])
            if row is None:
                return deal
            deal = deal._join(row, events)
        if deal.taken or deal.over:
            return deal
        if all(holding.hand for holding in deal.holdings):
            return replace(deal, turn=deal.turn + 1)
        return replace(deal, over=True)

    def _lay(self, row: int, events: list[Event]) -> "Deal":
        """The next shown card goes to the row that its player has chosen."""
        if isinstance(self.shown[0][0], Joker):
            return self._join(row, events)
        return self._take(row, self.rules.variant.placing.misfit, events)

    def _join(self, row: int, events: list[Event]) -> "Deal":
        """The next shown card goes to a row that it fits."""
        if not self.rules.free_places(row, self.rows[row]):
            return self._take(row, "full", events)
        card, seat = self.shown[0]
        cards = self.rules.variant.placing.joined(self.rows[row], card)
        events.append(Placed(seat, card, row, cards))
        return replace(self, rows=_with(self.rows, row, cards), shown=self.shown[1:])

    def _take(self, row: int, reason: Reason, events: list[Event]) -> "Deal":
        """The next shown card takes a row and restarts it."""
        (card, seat), cards = self.shown[0], self.rows[row]
        keepable = self.rules.variant.takings.keepable(self.holdings[seat].own_row, cards)
        deal = replace(self, rows=_with(self.rows, row, (card,)), shown=self.shown[1:], taken=(seat, cards))
        if not keepable:
            deal = deal._collect(None)
        events.append(Took(seat, card, row, cards, reason, deal.open_score(seat)))
        return deal._keep(keepable[0], events) if len(keepable) == 1 else deal

    def _keep(self, card: Card, events: list[Event]) -> "Deal":
        assert self.taken
        seat, cards = self.taken
        deal = self._collect(card)
        to_pile = deal.holdings[seat].pile[len(self.holdings[seat].pile) :]
        events.append(Kept(seat, card, tuple(c for c in cards if c != card), to_pile, deal.open_score(seat)))
        return deal

    def _collect(self, kept: Card | None) -> "Deal":
        assert self.taken
        seat, cards = self.taken
        holding = self.rules.variant.takings.collect(self.holdings[seat], cards, kept)
        deal = replace(self, holdings=_with(self.holdings, seat, holding), taken=None)
        if self.rules.wins_race(self.totals[seat] + deal.open_score(seat)):
            return replace(deal, over=True)
        return deal
