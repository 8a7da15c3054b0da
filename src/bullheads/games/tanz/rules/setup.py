"""How Tanz der Hornochsen is set up and dealt."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import ClassVar

from bullheads.engine.cards import Card, Deck, Face
from bullheads.engine.deal import Deal
from bullheads.engine.dealing import NOTHING, Dealt, checked, split
from bullheads.engine.moves import Move, MoveKind
from bullheads.engine.rules import Rules
from bullheads.engine.themes import Points
from bullheads.engine.variants import Variant
from bullheads.engine.view import View
from bullheads.games.tanz.rules.board import DOUBLE, ROWS_IN_PLAY, SPACES, Board
from bullheads.games.tanz.rules.deal import TanzDeal
from bullheads.games.tanz.rules.scene import row_in_words
from bullheads.games.tanz.rules.turn import END, HAND_SIZE, HIGHEST, Tally, Turn
from bullheads.games.tanz.rules.view import TanzView
from bullheads.text import Text

_MOVES = {
    "play": MoveKind(Text("play a tile"), "play", secret=True, laid=True),
    "buy": MoveKind(Text("buy tiles"), "play", names="number"),
    "keep": MoveKind(Text("keep a tile"), "keep", laid=True),
    "done": MoveKind(Text("stop keeping tiles"), "keep", names=None, laid=True),
}


def _face(tile: Card) -> Face:
    return 0, "grey"


DECK = Deck(HIGHEST, _face)


@dataclass(frozen=True)
class Tiles(Points):
    name: ClassVar[str] = "tiles"
    of_cards: ClassVar[bool] = False

    def card(self, name: Text | str | int, bulls: int) -> Text:
        return Text.rebuilt(str(name), {})


class TanzRules(Rules):
    def shuffle(self, rng: Random) -> Dealt:
        tiles = rng.sample(DECK.cards, HIGHEST)
        return split(tiles, players=self.players, hand_size=HAND_SIZE, rows=ROWS_IN_PLAY)

    def checked(self, dealt: Dealt) -> Dealt:
        draw = HIGHEST - self.players * HAND_SIZE - ROWS_IN_PLAY
        return checked(dealt, DECK, players=self.players, hand_size=HAND_SIZE, rows=ROWS_IN_PLAY, draw=draw)

    def start(self, dealt: Dealt, totals: tuple[int, ...], number: int, last: Deal | None) -> TanzDeal:
        board = Board.opened(dealt.rows)
        return TanzDeal(
            rules=self,
            dealt=dealt,
            totals=totals,
            decision="play",
            waiting_for=tuple(range(self.players)),
            start=tuple(dealt.rows),
            rows=board.rows,
            hands=tuple(map(tuple, dealt.hands)),
            known=((),) * self.players,
            scores=(0,) * self.players,
            board=board,
            tallies=(Tally(),) * self.players,
            this_turn=Turn(board.shows(DOUBLE), (0,) * self.players),
            draw=tuple(dealt.draw),
            picks=((),) * self.players,
        )

    def guess(self, view: View, rng: Random) -> TanzDeal:
        view = TanzView.of(view)
        seats, turn = range(self.players), view.this_turn
        unseen = list(view.unseen)
        rng.shuffle(unseen)
        hands = view.hands_filled_from(unseen)
        waiting_for = view.waiting_for
        if view.decision == "play" and not turn.order:
            waiting_for = tuple(seat for seat in seats if seat != view.seat or seat in waiting_for)
        done_buying = {seat for seat in seats if turn.bought[seat] or turn.shown_by(seat)}
        if view.seat is not None and (view.picks or (view.seat in waiting_for and not view.may_buy)):
            done_buying.add(view.seat)
        return TanzDeal(
            rules=self,
            dealt=NOTHING,
            totals=view.totals,
            decision=view.decision,
            waiting_for=waiting_for,
            start=view.start,
            rows=view.rows,
            hands=hands,
            known=view.known,
            scores=view.scores,
            moves=view.moves,
            turn=view.turn,
            board=view.board,
            tallies=view.tallies,
            this_turn=turn,
            draw=tuple(unseen),
            picks=tuple(
                tuple(Move(seat, "play", tile) for tile in view.picks if seat == view.seat) for seat in seats
            ),
            done_buying=frozenset(done_buying),
            gone=view.gone,
            marks=view.marks,
        )

    @property
    def goal(self) -> Text:
        if self.deals == 1:
            return Text("Ends at %(end)s or when the tiles run out, fewest points wins", end=END)
        return Text(
            "%(deals)s deals that end at %(end)s or when the tiles run out, fewest points wins",
            deals=self.deals,
            end=END,
        )


@dataclass(frozen=True, kw_only=True)
class TanzVariant(Variant):
    family = "tanz"
    moves = _MOVES
    dealt_fields = ("rows", "hands", "draw")
    # How to play draws the board from these.
    spaces = SPACES
    row_in_words = staticmethod(row_in_words)
    in_brief = (
        Text(
            "Everyone picks a tile in secret, or two if a double shows. The lowest goes first, behind the "
            "highest row end below it, or else behind the highest end. A number that it covers costs that "
            "many points, or takes them off while a cow shows. Fill a row, and you keep one or two of its "
            "tiles. Before you pick, you may buy up to three tiles, at a point each."
        ),
        Text("After a row, “ahead” lists its free spaces in order, with the points that each would add."),
    )

    def rules(self, players: int, options: Mapping[str, int]) -> TanzRules:
        return TanzRules(self, players, tuple(options.items()), deals=options.get("deals", 1))


TANZ = TanzVariant(
    name="tanz",
    title=Text("Tanz der Hornochsen"),
    summary=Text("Dodge costly spaces and catch cows, on a board of our own."),
    deck=DECK,
    theme=Tiles(),
    options={"deals": None},
    most_players=8,
    minutes=25,
)
