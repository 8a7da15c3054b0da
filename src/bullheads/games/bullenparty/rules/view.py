"""What one seat, or a watcher, may know of Bullenparty."""

from bullheads.engine.cards import Card, Cards
from bullheads.engine.immutable import immutable
from bullheads.engine.moves import Move, move_maker
from bullheads.engine.scene import Scene
from bullheads.engine.view import Term, View
from bullheads.games.bullenparty.rules.pieces import FULL_ROW, HAND_SIZE, ZERO
from bullheads.games.bullenparty.rules.scene import scene_of
from bullheads.games.bullenparty.rules.stacks import Stacks, Tally, stack_moves, stacked, tally
from bullheads.text import Text, whole


@immutable
class PartyView(View):
    """Its `turn` is the round, and its `pick` the seat's secret bid.

    Cards that the seat has `laid` in secret have left its `hand`. All other fields are as everyone sees them.
    """

    laid: tuple[Move, ...]
    zeros: tuple[str, ...]  # this and the next three by seat
    bids: tuple[Card | None, ...]  # shown in this round. A zero comes back when the next bidding begins.
    stacks: tuple[Stacks, ...]
    bull_cards: tuple[tuple[int, ...], ...]
    in_round: tuple[int, ...]  # the seats that have yet to take a row
    order: tuple[int, ...]  # the seats whose shown bids have yet to be served
    opening: Cards  # the first card of each of this round's rows, taken or not
    prizes: tuple[int, ...]  # by row: the bull card that lies on it, or 0
    spare_bull_cards: tuple[int, ...]  # from the top
    turned: Card | None  # the card that a zero has turned up
    discards: Cards
    draw_size: int
    reshuffled: Cards  # the discards that now lie in the draw pile, sorted
    last_round: bool

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        if self.seat is None or self.seat not in self.waiting_for:
            return ()
        if self.decision == "bid":
            return self.bid_moves(self.seat)
        if self.decision == "stack":
            return stack_moves(self.seat, self.hand, self.stacks_of(self.seat))
        rows = (row for row in self.rows if self.decision == "take" or len(row) < FULL_ROW)
        return tuple(move_maker(self.seat, str(self.decision))(row[0]) for row in rows)

    def bid_moves(self, seat: int) -> tuple[Move, ...]:
        bids = self.hand if self.zero_obstacle else (ZERO, *self.hand)
        return tuple(map(move_maker(seat, "bid"), bids))

    @property
    def zero_obstacle(self) -> Text | None:
        """Why a zero could turn up no card just now."""
        if all(len(row) == FULL_ROW for row in self.rows):
            return Text("no row is open")
        return None if self.draw_size or self.discards else Text("there is no card to draw")

    @property
    def to_stack(self) -> int:
        """How many more cards the seat must lay, if it is stacking."""
        return len(self.hand) - (0 if self.last_round else HAND_SIZE)

    def stacks_of(self, seat: int) -> Stacks:
        """With the cards that the viewer has laid in secret."""
        return stacked(self.stacks[seat], self.laid if seat == self.seat else ())

    def tally(self, seat: int) -> Tally:
        return tally(self.stacks_of(seat), self.bull_cards[seat])

    @property
    def unseen(self) -> Cards:
        stacks = (stack for stacks in self.stacks for stack in stacks)
        seen = {
            *self.hand,
            *self.discards,
            *self.reshuffled,
            self.turned,
            *(move.value for move in self.laid),
        }
        seen.update(*self.rows, *self.known, *stacks)
        return tuple(card for card in self.rules.deck.cards if card not in seen)

    @property
    def to_be_drawn(self) -> Cards:
        return self.reshuffled

    def scene(self) -> Scene:
        return scene_of(self)

    def score_sum(self, seat: int) -> tuple[Term, ...]:
        richest, bull_cards, others = self.tally(seat)
        return (
            Term(Text("Richest stack"), whole(richest)),
            Term(Text("Bull cards"), f"+{bull_cards}"),
            Term(Text("Other stacks"), f"\N{MINUS SIGN}{others}"),
        )

    def status(self, name: str) -> Text | None:
        if self.decision == "take":
            return Text("%(name)s is taking a row.", name=name)
        if self.decision == "add":
            return Text("%(name)s is adding %(card)s to a row.", name=name, card=self.turned)
        return None
