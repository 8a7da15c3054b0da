"""What one seat, or a watcher, may know. Browsers and bots get nothing else."""

from dataclasses import dataclass
from typing import Self

from bullheads.engine.moves import Decision, Move
from bullheads.games.rows.rules.cards import Card, Cards
from bullheads.games.rows.rules.deal import Deal
from bullheads.games.rows.rules.jokers import Joker
from bullheads.games.rows.rules.setup import Rules


@dataclass(frozen=True, slots=True)
class ShownDeal:
    """The public side of a deal: its opening rows and the moves that everyone saw."""

    start: Cards
    moves: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class View:
    rules: Rules
    seat: int | None
    # Known to this seat alone. A watcher has no hand.
    hand: Cards
    pick: Card | None
    choices: Cards
    # Known to all. The tuples from `revealed` to `known` are by seat.
    turn: int
    decision: Decision | None
    waiting_for: tuple[int, ...]
    rows: tuple[Cards, ...]
    taken: Cards
    revealed: tuple[Card | None, ...]
    totals: tuple[int, ...]
    scores: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    piles: tuple[Cards, ...]
    own_rows: tuple[Cards, ...]
    known: tuple[Cards, ...]
    start: Cards
    moves: tuple[Move, ...]
    earlier: tuple[ShownDeal, ...]
    # Stands in for `start` and `moves`, which are empty in a position that does not give them.
    seen: Cards = ()
    pool: Cards = ()  # on offer in a draft

    @classmethod
    def _of(cls, deal: Deal, seat: int | None, earlier: tuple[ShownDeal, ...]) -> Self:
        seats = range(deal.rules.players)
        revealed = {owner: card for card, owner in deal.shown}
        return cls(
            rules=deal.rules,
            seat=seat,
            hand=() if seat is None else deal.holdings[seat].hand,
            pick=None if seat is None else deal.picks[seat],
            choices=() if seat is None else deal.choices(seat),
            turn=deal.turn,
            decision=deal.decision,
            waiting_for=deal.waiting_for,
            rows=deal.rows,
            taken=deal.taken[1] if deal.taken else (),
            revealed=tuple(map(revealed.get, seats)),
            totals=deal.totals,
            scores=deal.final_scores() if deal.over else tuple(map(deal.open_score, seats)),
            hand_sizes=tuple(len(holding.hand) for holding in deal.holdings),
            piles=tuple(holding.pile for holding in deal.holdings),
            own_rows=tuple(holding.own_row for holding in deal.holdings),
            known=tuple(holding.known for holding in deal.holdings),
            start=deal.opening,
            moves=deal.moves,
            earlier=earlier,
            pool=deal.pool,
        )

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        if self.seat is None or self.decision is None:
            return ()
        return tuple(Move(self.seat, self.decision, value) for value in self.choices)

    @property
    def unseen(self) -> Cards:
        """The cards that this seat has not seen in this deal: in other hands, or not dealt."""
        seen = {*self.start, *self.hand, *(move.value for move in self.moves if move.kind == "play")}
        seen.update(self.seen, self.taken, filter(None, self.revealed), *self.rows, *self.own_rows)
        seen.update(self.pool, *self.known)
        return tuple(card for card in self.rules.deck.cards if card not in seen)

    @property
    def next_card(self) -> Card | None:
        """The shown card that is placed next."""
        return min(filter(None, self.revealed), default=None)

    def would_take(self, row: int) -> bool:
        """Whether choosing this row takes it. A joker only joins one that has room."""
        return not (isinstance(self.next_card, Joker) and self.rules.free_places(row, self.rows[row]))
