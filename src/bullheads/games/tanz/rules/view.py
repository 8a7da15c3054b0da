"""What one seat, or a watcher, may know of Tanz der Hornochsen."""

from collections.abc import Iterable, Sequence

from bullheads.engine.cards import Card, Cards
from bullheads.engine.immutable import immutable
from bullheads.engine.moves import Move
from bullheads.engine.scene import Scene
from bullheads.engine.view import Term, View
from bullheads.games.tanz.rules.board import Board
from bullheads.games.tanz.rules.events import DanceEnded
from bullheads.games.tanz.rules.scene import Prospect, scene_of
from bullheads.games.tanz.rules.turn import END, Shown, Tally, Turn, keeping_moves, picking_moves
from bullheads.text import Text, whole


@immutable
class TanzView(View):
    """Its `pick` is set only where one tile is all that the seat picks."""

    # Known to this seat alone.
    picks: Cards  # in secret, so they are still in its hand
    may_buy: int  # at most, just now
    # Known to all.
    board: Board
    tallies: tuple[Tally, ...]  # by seat
    this_turn: Turn
    draw_size: int
    gone: Cards  # out of the game
    marks: int  # how many have been reached

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        if self.seat is None or self.seat not in self.waiting_for:
            return ()
        if self.decision == "keep":
            return keeping_moves(self.seat, self.this_turn)
        return picking_moves(self.seat, self.hand, self.picks, self.may_buy)

    @property
    def unseen(self) -> Cards:
        turn = self.this_turn
        seen = {tile for tile, _ in turn.shown}.union(
            self.hand, turn.cleared, self.gone, *self.rows, *self.known
        )
        return tuple(tile for tile in self.rules.deck.cards if tile not in seen)

    def prospects(self, tiles: Iterable[Card]) -> dict[Card, Prospect]:
        """What would become of the seat's shown tiles and these, if none came but those that are shown."""
        assert self.seat is not None
        board, score, found = self.board, self.scores[self.seat], {}
        for tile, seat in sorted([*self.this_turn.shown, *(Shown(tile, self.seat) for tile in tiles)]):
            landing = board.landing(tile)
            board = landing.after
            if seat == self.seat:
                found[tile] = Prospect(landing, landing.points(score))
                score += found[tile].points
        return found

    def scene(self) -> Scene:
        return scene_of(self)

    def score_sum(self, seat: int) -> tuple[Term, ...]:
        paid, taken_off, bought = self.tallies[seat]
        return (
            Term(Text("Spaces"), whole(paid)),
            Term(Text("Cows"), whole(-taken_off)),
            Term(Text("Bought"), whole(bought, signed=True)),
        )

    def status(self, name: str) -> Text | None:
        if self.decision == "keep":
            return Text("%(name)s is choosing tiles to keep.", name=name)
        return Text("It is %(name)s's turn.", name=name) if self.this_turn.order else None

    def ending(self, names: Sequence[str]) -> Text | None:
        if self.decision:
            return None
        finishers = tuple(seat for seat, score in enumerate(self.scores) if score >= END)
        without_tiles = tuple(seat for seat, size in enumerate(self.hand_sizes) if not size)
        return DanceEnded(finishers or without_tiles, not finishers).sentence(self.rules, names)
