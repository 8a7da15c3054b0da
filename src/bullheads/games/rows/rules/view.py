"""What one seat, or a watcher, may know of a row game."""

from typing import TYPE_CHECKING

from bullheads.engine.cards import Card, Cards
from bullheads.engine.immutable import immutable
from bullheads.engine.moves import Move, move_maker
from bullheads.engine.scene import Scene
from bullheads.engine.view import View
from bullheads.games.rows.rules.scene import scene_of
from bullheads.text import Text

if TYPE_CHECKING:
    from bullheads.games.rows.rules.setup import RowsRules


@immutable
class RowsView(View):
    rules: "RowsRules"
    choices: Cards  # known to this seat alone
    taken: Cards
    # By seat.
    revealed: tuple[Card | None, ...]
    piles: tuple[Cards, ...]
    own_rows: tuple[Cards, ...]
    # Stands in for `start` and `moves`, which are empty in a position that does not give them.
    seen: Cards = ()
    pool: Cards = ()  # on offer in a draft

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return tuple(map(move_maker(self.seat, self.decision), self.choices)) if self.choices else ()

    @property
    def unseen(self) -> Cards:
        seen = {*self.start, *self.hand, *(move.value for move in self.moves if move.kind == "play")}
        seen.update(self.seen, self.taken, filter(None, self.revealed), *self.rows, *self.own_rows)
        seen.update(self.pool, *self.known)
        return tuple(card for card in self.rules.deck.cards if card not in seen)

    @property
    def marker(self) -> int | None:
        """The row by which the marker lies, in a game that has one."""
        return self.rules.variant.placing.marker(self.rows) if self.rows else None

    @property
    def next_card(self) -> Card | None:
        """The shown card that is placed next."""
        return min(filter(None, self.revealed), default=None)

    def would_take(self, row: int) -> bool:
        """Whether choosing this row takes it. A joker only joins one that has room."""
        card = self.next_card
        return card is None or self.rules.landing(self.rows, card, row).takes

    def scene(self) -> Scene:
        return scene_of(self)

    @property
    def progress(self) -> Text:
        if not self.pool:
            return super().progress
        facts = {
            "deal": self.deal_number,
            "card": min(self.hand_sizes) + 1,
            "cards": self.rules.variant.hand_size,
        }
        if self.earlier:
            return Text("Deal %(deal)s, card %(card)s of %(cards)s", **facts)
        return Text("Draft, card %(card)s of %(cards)s", **facts)

    def status(self, name: str) -> Text | None:
        if self.decision == "row":
            return Text("%(name)s is choosing a row.", name=name)
        if self.decision == "keep":
            return Text("%(name)s is choosing a card to keep.", name=name)
        return Text("%(name)s is drafting a card.", name=name) if self.decision == "draft" else None
