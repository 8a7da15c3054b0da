"""What one seat, or a watcher, may know of Hornochsen!."""

from bullheads.engine.cards import Cards
from bullheads.engine.immutable import immutable
from bullheads.engine.moves import Move
from bullheads.engine.scene import Scene
from bullheads.engine.view import Term, View
from bullheads.games.hornochsen.rules.cards import DECK, TIMES, UNPLAYED, factor
from bullheads.games.hornochsen.rules.rows import special_plays, turn_moves
from bullheads.games.hornochsen.rules.scene import scene_of
from bullheads.text import Text, whole


@immutable
class HornochsenView(View):
    """Its `rows`, `hand` and `hand_sizes` have number cards only. Unplayed specials count once it is over."""

    row_specials: tuple[Cards, ...]  # by row
    specials: tuple[Cards, ...]  # by seat: those yet to be played
    taken: tuple[Cards, ...]  # by seat, with the specials
    played: int  # cards in this turn

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        if self.seat is None or self.seat not in self.waiting_for:
            return ()
        specials = special_plays(self.seat, self.specials[self.seat], self.rows, self.row_specials)
        return turn_moves(self.seat, self.hand, specials, self.played > 0)

    @property
    def unseen(self) -> Cards:
        seen = set(self.hand).union(*self.rows, *self.taken, *self.known)
        return tuple(card for card in DECK.cards if card not in seen)

    def scene(self) -> Scene:
        return scene_of(self)

    def score_sum(self, seat: int) -> tuple[Term, ...]:
        taken = self.taken[seat]
        terms = (
            Term(Text("Points taken"), whole(DECK.bulls(taken))),
            Term(Text("Doubling"), f"{TIMES}{factor(taken)}"),
        )
        unplayed = Term(Text("Unplayed"), f"\N{MINUS SIGN}{UNPLAYED * len(self.specials[seat])}")
        return terms if self.decision else (*terms, unplayed)

    def status(self, name: str) -> Text:
        return Text("It is %(name)s's turn.", name=name)
