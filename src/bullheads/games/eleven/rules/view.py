"""What one seat, or a watcher, may know of 11 nimmt!."""

from bullheads.engine.cards import Cards
from bullheads.engine.immutable import immutable
from bullheads.engine.moves import Move
from bullheads.engine.scene import Scene
from bullheads.engine.view import View
from bullheads.games.eleven.rules.piles import turn_moves
from bullheads.games.eleven.rules.scene import scene_of
from bullheads.text import Text


@immutable
class ElevenView(View):
    """Its `rows` are the piles, each with its top card last. Everyone saw all their cards being played."""

    draw_size: int
    bull_cards: tuple[int, ...]  # by seat
    reach: tuple[int, ...]  # by pile: how far above its top card this turn may still go
    played_on: frozenset[int]  # the piles that have had a card in this turn

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        if self.seat is None or self.seat not in self.waiting_for:
            return ()
        return turn_moves(self.seat, self.hand, self.rows, self.reach, bool(self.played_on))

    @property
    def unseen(self) -> Cards:
        seen = set(self.hand).union(*self.rows, *self.known)
        return tuple(card for card in self.rules.deck.cards if card not in seen)

    def scene(self) -> Scene:
        return scene_of(self)

    def status(self, name: str) -> Text:
        return Text("It is %(name)s's turn.", name=name)
