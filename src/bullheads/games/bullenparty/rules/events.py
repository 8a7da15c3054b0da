"""What can happen in Bullenparty, with a sentence for each. A row's `place` counts from 0, as dealt."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

from bullheads.engine.cards import Card, Cards
from bullheads.engine.events import Event
from bullheads.engine.rules import Rules
from bullheads.games.bullenparty.rules.pieces import FULL_ROW
from bullheads.text import Plural, Text, joined, whole


def listed(cards: Cards) -> str:
    return ", ".join(map(str, cards))


@dataclass(frozen=True, slots=True)
class RoundBegan(Event):
    seconds = 1.0
    opens_turn = True

    number: int
    rows: tuple[Cards, ...]

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        return Text("Round %(round)s begins.", round=self.number)

    @property
    def routine(self) -> bool:
        return True


@dataclass(frozen=True, slots=True)
class BidsShown(Event):
    """Each seat with its card, or with its zero's letter, in the order in which they are served."""

    seconds = 1.2

    bids: tuple[tuple[int, Card | str], ...]

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        each = (
            Text("%(name)s with %(bid)s", name=names[seat], bid=bid)
            if isinstance(bid, int)
            else Text("%(name)s with zero %(letter)s", name=names[seat], letter=bid)
            for seat, bid in self.bids
        )
        return Text("Bids: %(bids)s.", bids=reduce(_both, each))


def _both(one: Text, other: Text) -> Text:
    return Text("%(one)s, %(other)s", one=one, other=other)


@dataclass(frozen=True, slots=True)
class RowTaken(Event):
    seconds = 1.4

    seat: int
    place: int
    cards: Cards
    bull_card: int  # or 0

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        facts = {"name": names[self.seat], "cards": listed(self.cards), "worth": self.bull_card}
        if not self.bull_card:
            own, other = Text("You take %(cards)s.", **facts), Text("%(name)s takes %(cards)s.", **facts)
        else:
            own = Text("You take %(cards)s and score a bull card: +%(worth)s.", **facts)
            other = Text("%(name)s takes %(cards)s and scores a bull card: +%(worth)s.", **facts)
        return own if self.seat == reader else other


@dataclass(frozen=True, slots=True)
class CardTurned(Event):
    seconds = 0.6

    seat: int
    card: Card

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        if self.seat == reader:
            return Text("You turn up %(card)s.", card=self.card)
        return Text("%(name)s turns up %(card)s.", name=names[self.seat], card=self.card)

    @property
    def routine(self) -> bool:
        return True


@dataclass(frozen=True, slots=True)
class CardAdded(Event):
    seconds = 0.9

    seat: int
    place: int
    row: Cards  # with the card
    bull_card: int  # that the row got by closing, or 0

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        facts = {"name": names[self.seat], "card": self.row[-1], "row": self.place + 1}
        if self.seat == reader:
            added = Text("You add %(card)s to row %(row)s.", **facts)
        else:
            added = Text("%(name)s adds %(card)s to row %(row)s.", **facts)
        if self.bull_card:
            return joined(
                added, Text("It closes, and gets a bull card worth %(worth)s.", worth=self.bull_card)
            )
        return (
            joined(added, Text("It closes, but no bull card is left."))
            if len(self.row) == FULL_ROW
            else added
        )


@dataclass(frozen=True, slots=True)
class ZeroWasted(Event):
    seconds = 1.5

    seat: int
    row_open: bool  # so it was a card that was lacking

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        cause = Text("there is no card to draw") if self.row_open else Text("no row is open")
        if self.seat == reader:
            return Text("Your zero turns up nothing: %(cause)s.", cause=cause)
        return Text("%(name)s's zero turns up nothing: %(cause)s.", name=names[self.seat], cause=cause)


@dataclass(frozen=True, slots=True)
class DrawPileEmptied(Event):
    """The first draw pile's last card was drawn."""

    seconds = 2.0

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        return Text("The draw pile has run out, so this is the last round.")


@dataclass(frozen=True, slots=True)
class Reshuffled(Event):
    seconds = 1.0

    count: int

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        return Plural(
            "%(num)s discard becomes the draw pile.", "%(num)s discards become the draw pile.", self.count
        )


@dataclass(frozen=True, slots=True)
class Stacked(Event):
    """All that one seat laid in a round, once everyone has finished."""

    seconds = 1.4

    seat: int
    cards: Cards
    stacks: tuple[Cards, ...]  # with them
    change: int  # in its score

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        facts = {"cards": listed(tuple(sorted(self.cards))), "change": whole(self.change, signed=True)}
        if self.seat == reader:
            return Text("You stack %(cards)s: %(change)s.", **facts)
        return Text("%(name)s stacks %(cards)s: %(change)s.", name=names[self.seat], **facts)
