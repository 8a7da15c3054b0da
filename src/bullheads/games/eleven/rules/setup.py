"""How 11 nimmt! is set up and dealt."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from bullheads.engine.deal import Deal
from bullheads.engine.dealing import NOTHING, Dealt, checked, split
from bullheads.engine.moves import MoveKind
from bullheads.engine.rules import Rules
from bullheads.engine.variants import Variant
from bullheads.engine.view import View
from bullheads.games.eleven.rules.deal import ElevenDeal
from bullheads.games.eleven.rules.piles import REACH
from bullheads.games.eleven.rules.view import ElevenView
from bullheads.games.prime_deck import DECK, HIGHEST
from bullheads.text import Text

HAND_SIZE = 10

_MOVES = {
    "play": MoveKind(Text("play a card"), "turn", on="needed", laid=True),
    "take": MoveKind(Text("take a pile"), "turn"),
    "done": MoveKind(Text("end the turn"), "turn", names=None, laid=True),
}


class ElevenRules(Rules):
    def shuffle(self, rng: Random) -> Dealt:
        return split(rng.sample(DECK.cards, HIGHEST), players=self.players, hand_size=HAND_SIZE, rows=1)

    def checked(self, dealt: Dealt) -> Dealt:
        draw = HIGHEST - self.players * HAND_SIZE - 1
        return checked(dealt, DECK, players=self.players, hand_size=HAND_SIZE, rows=1, draw=draw)

    def start(self, dealt: Dealt, totals: tuple[int, ...], number: int, last: Deal | None) -> ElevenDeal:
        return ElevenDeal(
            rules=self,
            dealt=dealt,
            totals=totals,
            decision="turn",
            waiting_for=((number - 1) % self.players,),
            start=tuple(dealt.rows),
            rows=(tuple(dealt.rows),),
            hands=tuple(map(tuple, dealt.hands)),
            known=((),) * self.players,
            scores=(0,) * self.players,
            draw=tuple(dealt.draw),
            bull_cards=(0,) * self.players,
            reach=(REACH,),
        )

    def guess(self, view: View, rng: Random) -> ElevenDeal:
        view = ElevenView.of(view)
        unseen = list(view.unseen)
        rng.shuffle(unseen)
        hands = view.hands_filled_from(unseen)
        return ElevenDeal(
            rules=self,
            dealt=NOTHING,
            totals=view.totals,
            decision=view.decision,
            waiting_for=view.waiting_for,
            start=view.start,
            rows=view.rows,
            hands=hands,
            known=view.known,
            scores=view.scores,
            moves=view.moves,
            turn=view.turn,
            draw=tuple(unseen),
            bull_cards=view.bull_cards,
            reach=view.reach,
            played_on=view.played_on,
        )


@dataclass(frozen=True, kw_only=True)
class ElevenVariant(Variant):
    family = "eleven"
    moves = _MOVES
    dealt_fields = ("rows", "hands", "draw")
    in_brief = (
        Text(
            "Play a card that is 1 to 10 above a pile's top card, where 1 follows 100, or take a pile into "
            "your hand. A pile of three or more earns a bull card. With bull cards you may play several "
            "cards in a turn, on one pile for each bull card. When the deal ends, the bulls in your hand "
            "count against you."
        ),
    )

    def rules(self, players: int, options: Mapping[str, int]) -> ElevenRules:
        return ElevenRules(self, players, tuple(options.items()), deals=options.get("deals", players))


ELEVEN = ElevenVariant(
    name="eleven",
    title=Text("11 nimmt!"),
    summary=Text("Take turns getting rid of your cards. A pile accepts only the next ten numbers."),
    deck=DECK,
    options={"deals": None},
    most_players=7,
    minutes=40,
)
