"""How Bullenparty is set up and dealt."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from bullheads.engine.cards import Card, Cards, as_card
from bullheads.engine.deal import Deal
from bullheads.engine.dealing import NOTHING, Dealt, checked, split
from bullheads.engine.errors import InvalidDeal
from bullheads.engine.immutable import replace
from bullheads.engine.moves import Move, MoveKind
from bullheads.engine.rules import Rules
from bullheads.engine.variants import Variant
from bullheads.engine.view import View
from bullheads.games.bullenparty.rules.deal import PartyDeal
from bullheads.games.bullenparty.rules.pieces import BULL_CARDS, HAND_SIZE, LETTERS, PartyDealt, cards_in_play
from bullheads.games.bullenparty.rules.view import PartyView
from bullheads.games.prime_deck import DECK
from bullheads.text import Text

_MOVES = {
    "bid": MoveKind(Text("bid"), "bid", secret=True),
    "take": MoveKind(Text("take a row"), "take"),
    "add": MoveKind(Text("add a card to a row"), "add"),
    "stack": MoveKind(Text("stack a card"), "stack", on="nullable", secret=True, laid=True),
}


class PartyRules(Rules):
    @property
    def aim(self) -> Text:
        return Text("Bulls are good in your richest stack, bad in others.")

    def shuffle(self, rng: Random) -> PartyDealt:
        cards = rng.sample(DECK.cards, cards_in_play(self.players))
        dealt = split(cards, players=self.players, hand_size=HAND_SIZE, rows=0)
        zeros = tuple(rng.sample(LETTERS, self.players))
        return PartyDealt((), dealt.hands, dealt.draw, zeros, tuple(rng.sample(cards, len(cards))))

    def checked(self, dealt: Dealt) -> PartyDealt:
        if not isinstance(dealt, PartyDealt):
            raise InvalidDeal(Text("A deal of Bullenparty also needs “zeros” and “reshuffle”."))
        draw = cards_in_play(self.players) - self.players * HAND_SIZE
        cards = checked(dealt, DECK, players=self.players, hand_size=HAND_SIZE, rows=0, draw=draw)
        reshuffle = _checked_order(dealt.reshuffle, set(cards.draw).union(*cards.hands))
        return PartyDealt((), cards.hands, cards.draw, _checked_zeros(dealt.zeros, self.players), reshuffle)

    def start(self, dealt: Dealt, totals: tuple[int, ...], number: int, last: Deal | None) -> PartyDeal:
        assert isinstance(dealt, PartyDealt)
        nothing_each = ((),) * self.players
        return PartyDeal(
            rules=self,
            dealt=dealt,
            totals=totals,
            decision=None,
            waiting_for=(),
            start=(),
            rows=(),
            hands=tuple(map(tuple, dealt.hands)),
            known=nothing_each,
            scores=(0,) * self.players,
            draw=tuple(dealt.draw),
            reshuffle=tuple(dealt.reshuffle),
            zeros=tuple(dealt.zeros),
            stacks=nothing_each,
            bull_cards=nothing_each,
            spare_bull_cards=BULL_CARDS,
        ).with_new_rows([])

    def guess(self, view: View, rng: Random) -> PartyDeal:
        view = PartyView.of(view)
        unseen = rng.sample(view.unseen, len(view.unseen))
        before_laying = replace(view, hand=(*view.hand, *(move.value for move in view.laid)))
        hands = before_laying.hands_filled_from(unseen)
        # Any cards that remain after these were left out of the game.
        draw = rng.sample(view.reshuffled if view.last_round else unseen, view.draw_size)
        own = view.laid if view.seat is None or view.pick is None else (Move(view.seat, "bid", view.pick),)
        deciding = {"bid": view.in_round, "stack": range(self.players)}.get(
            view.decision or "", view.order[:1]
        )
        return PartyDeal(
            rules=self,
            dealt=NOTHING,
            totals=view.totals,
            decision=view.decision,
            waiting_for=tuple(seat for seat in deciding if seat != view.seat or seat in view.waiting_for),
            start=view.start,
            rows=view.rows,
            hands=hands,
            known=view.known,
            scores=view.scores,
            moves=view.moves,
            turn=view.turn,
            draw=tuple(draw),
            reshuffle=tuple(rng.sample(DECK.cards, DECK.size)),
            zeros=view.zeros,
            stacks=view.stacks,
            bull_cards=view.bull_cards,
            spare_bull_cards=view.spare_bull_cards,
            secrets=own,
            bids=view.bids,
            in_round=view.in_round,
            order=view.order,
            opening=view.opening,
            prizes=view.prizes,
            turned=view.turned,
            discards=view.discards,
            last_round=view.last_round,
        )


def _checked_zeros(zeros: Sequence[str], players: int) -> tuple[str, ...]:
    if len(zeros) != players:
        raise InvalidDeal(
            Text("“zeros” must hold %(need)s letters, not %(got)s.", need=players, got=len(zeros))
        )
    for seat, letter in enumerate(zeros):
        if letter not in tuple(LETTERS):
            raise InvalidDeal(Text("A zero has a letter from A to E, not %(letter).40r.", letter=letter))
        if letter in zeros[:seat]:
            raise InvalidDeal(Text("Zero %(letter)s is dealt more than once.", letter=letter))
    return tuple(map(str, zeros))


def _checked_order(order: Sequence[Card], in_play: set[Card]) -> Cards:
    for value in order:
        if as_card(value) not in in_play:
            raise InvalidDeal(Text("“reshuffle” holds %(card).40r, which is not in play.", card=value))
    counts = Counter[Card](map(int, order))
    for card in sorted(in_play):
        if counts[card] != 1:
            facts = {"card": card, "count": counts[card]}
            raise InvalidDeal(Text("“reshuffle” must hold card %(card)s once, not %(count)s times.", **facts))
    return tuple(counts)


@dataclass(frozen=True, kw_only=True)
class PartyVariant(Variant):
    family = "bullenparty"
    in_rounds = True
    fresh_rows = True
    moves = _MOVES
    dealt_class = PartyDealt
    dealt_fields = ("hands", "zeros", "draw", "reshuffle")
    in_brief = (
        Text(
            "Everyone bids in secret. A card is discarded and takes a row into your hand, lowest first. Your "
            "zero adds a card to a row instead, and you bid again. A row of five gets a bull card. When the "
            "rows are gone, lay cards on your own rising stacks until you hold five. Your richest stack and "
            "your bull cards count for you, and all your other stacks against you."
        ),
    )

    def rules(self, players: int, options: Mapping[str, int]) -> PartyRules:
        return PartyRules(self, players, tuple(options.items()), deals=options.get("deals", 1))


BULLENPARTY = PartyVariant(
    name="bullenparty",
    title=Text("Bullenparty"),
    summary=Text("Bid in secret for growing rows, and build one rich stack of bulls."),
    deck=DECK,
    options={"deals": 1},
    most_wins=True,
    negative_totals=True,
    most_players=len(LETTERS),
    minutes=20,
)
