"""What can happen in 11 nimmt!, with a sentence for each. Piles count from 0, as they lay before."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullheads.engine.cards import Card, Cards, counted_cards
from bullheads.engine.events import Event
from bullheads.engine.rules import Rules
from bullheads.text import Text


@dataclass(frozen=True, slots=True)
class Played(Event):
    seconds = 0.8

    seat: int
    card: Card
    on: Card
    pile: int
    size: int  # of the pile, with this card

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        if self.seat == reader:
            return Text("You play %(card)s on %(top)s.", card=self.card, top=self.on)
        return Text("%(name)s plays %(card)s on %(top)s.", name=names[self.seat], card=self.card, top=self.on)


@dataclass(frozen=True, slots=True)
class TurnEnded(Event):
    """A player with a bull card plays no more."""

    seconds = 0.0

    seat: int


@dataclass(frozen=True, slots=True)
class WentOut(Event):
    seconds = 2.0

    seat: int

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        if self.seat == reader:
            return Text("That was your last card, so the deal is over.")
        return Text("That was %(name)s's last card, so the deal is over.", name=names[self.seat])


@dataclass(frozen=True, slots=True)
class PileTaken(Event):
    """A seat took `cards`. The first card `opened` takes that pile's place, and the second comes last."""

    seconds = 2.0

    seat: int
    pile: int
    cards: Cards
    opened: Cards
    bull_card: bool  # whether it earned one
    robbed: int | None  # the seat that gave it up, if the middle had none

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        own = self.seat == reader
        size = Text("%(one)s, %(other)s", one=counted_cards(len(self.cards)), other=rules.worth(self.cards))
        facts = {"name": names[self.seat], "top": self.cards[-1], "size": size}
        if self.robbed is not None:
            if self.robbed == reader:
                return Text("%(name)s takes pile %(top)s (%(size)s) and a bull card from you.", **facts)
            facts["other"] = names[self.robbed]
            if own:
                return Text("You take pile %(top)s (%(size)s) and a bull card from %(other)s.", **facts)
            return Text("%(name)s takes pile %(top)s (%(size)s) and a bull card from %(other)s.", **facts)
        if self.bull_card:
            if own:
                return Text("You take pile %(top)s (%(size)s) and earn a bull card.", **facts)
            return Text("%(name)s takes pile %(top)s (%(size)s) and earns a bull card.", **facts)
        if own:
            return Text("You take pile %(top)s (%(size)s).", **facts)
        return Text("%(name)s takes pile %(top)s (%(size)s).", **facts)
