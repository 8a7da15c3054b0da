"""How Hornochsen! is set up and dealt."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from bullheads.engine.deal import Deal
from bullheads.engine.dealing import NOTHING, Dealt, checked, split
from bullheads.engine.moves import MoveKind
from bullheads.engine.rules import Rules
from bullheads.engine.themes import SignedPoints
from bullheads.engine.variants import Variant
from bullheads.engine.view import View
from bullheads.games.hornochsen.rules.cards import DECK, HIGHEST, SPECIALS
from bullheads.games.hornochsen.rules.deal import HornochsenDeal
from bullheads.games.hornochsen.rules.rows import ROW_LENGTH
from bullheads.games.hornochsen.rules.view import HornochsenView
from bullheads.text import Text

HAND_SIZES = {2: 14, 3: 12, 4: 12, 5: 12, 6: 10}  # by the number of players

_MOVES = {
    "play": MoveKind(Text("play a card"), "play", on="optional", laid=True),
    "done": MoveKind(Text("end the turn"), "play", names=None, laid=True),
}


class HornochsenRules(Rules):
    @property
    def hand_size(self) -> int:
        return HAND_SIZES[self.players]

    @property
    def row_count(self) -> int:
        """So many that the last card takes the last row."""
        return self.players * self.hand_size // ROW_LENGTH

    def shuffle(self, rng: Random) -> Dealt:
        cards = rng.sample(DECK.cards, HIGHEST)
        dealt = split(cards, players=self.players, hand_size=self.hand_size, rows=self.row_count)
        return Dealt(tuple(sorted(dealt.rows)), dealt.hands)

    def checked(self, dealt: Dealt) -> Dealt:
        dealt = checked(dealt, DECK, players=self.players, hand_size=self.hand_size, rows=self.row_count)
        return Dealt(tuple(sorted(dealt.rows)), dealt.hands)

    def start(self, dealt: Dealt, totals: tuple[int, ...], number: int, last: Deal | None) -> HornochsenDeal:
        return HornochsenDeal(
            rules=self,
            dealt=dealt,
            totals=totals,
            decision="play",
            waiting_for=((number - 1) % self.players,),
            start=tuple(dealt.rows),
            rows=tuple((card,) for card in dealt.rows),
            hands=tuple(map(tuple, dealt.hands)),
            known=((),) * self.players,
            scores=(0,) * self.players,
            row_specials=((),) * self.row_count,
            specials=(SPECIALS,) * self.players,
            taken=((),) * self.players,
        )

    def guess(self, view: View, rng: Random) -> HornochsenDeal:
        view = HornochsenView.of(view)
        unseen = list(view.unseen)
        rng.shuffle(unseen)
        return HornochsenDeal(
            rules=self,
            dealt=NOTHING,
            totals=view.totals,
            decision=view.decision,
            waiting_for=view.waiting_for,
            start=view.start,
            rows=view.rows,
            hands=view.hands_filled_from(unseen),
            known=view.known,
            scores=view.scores,
            moves=view.moves,
            turn=view.turn,
            row_specials=view.row_specials,
            specials=view.specials,
            taken=view.taken,
            played=view.played,
        )


@dataclass(frozen=True, kw_only=True)
class HornochsenVariant(Variant):
    family = "hornochsen"
    moves = _MOVES
    in_brief = (
        Text(
            "On your turn, play one to three cards. A number goes behind the highest row end below it, or "
            "else behind the highest of all. A row's fifth number takes it, for its plus and minus points. "
            "Your +5 and x2 go on any row that has none, and count for whoever takes it: an x2 doubles their "
            "whole score. A special that you never play costs you 10."
        ),
    )

    def rules(self, players: int, options: Mapping[str, int]) -> HornochsenRules:
        return HornochsenRules(self, players, tuple(options.items()), deals=options["deals"])


HORNOCHSEN = HornochsenVariant(
    name="hornochsen",
    title=Text("Hornochsen!"),
    summary=Text("Grab the rows that score, and leave the minus points to the others."),
    deck=DECK,
    theme=SignedPoints(),
    options={"deals": 1},
    most_wins=True,
    negative_totals=True,
    most_players=max(HAND_SIZES),
    minutes=20,
)
