"""What can happen in Hornochsen!, with a sentence for each. A row's `place` is where it was dealt, from 0."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullheads.engine.cards import Card, Cards
from bullheads.engine.events import Event
from bullheads.engine.rules import Rules
from bullheads.games.hornochsen.rules.cards import DECK, DOUBLE, SPECIALS, TIMES, UNPLAYED, factor, score
from bullheads.text import Plural, Text, whole


def haul(cards: Cards) -> Text:
    """What a row brings, such as "+7 points and an x2"."""
    points = DECK.bulls(cards)
    worth = Plural("%(sign)s%(num)s point", "%(sign)s%(num)s points", points, sign="+" * (points > 0))
    return Text("%(points)s and an x2", points=worth) if DOUBLE in cards else worth


def gain(earlier: Cards, cards: Cards) -> dict[str, Text | str]:
    """For a sentence on what taking these cards does to a score. Any doubling is spelled out."""
    taken = earlier + cards
    after = whole(score(taken))
    if DOUBLE in taken:
        after += f" ({whole(DECK.bulls(taken))}{TIMES}{factor(taken)})"
    return {"haul": haul(cards), "before": whole(score(earlier)), "after": after}


@dataclass(frozen=True, slots=True)
class Played(Event):
    seconds = 0.8

    seat: int
    card: Card
    on: Card  # the row's end until then
    place: int
    row: Cards  # its number cards, and
    specials: Cards  # its specials, as this card leaves them

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        own, facts = self.seat == reader, {"name": names[self.seat], "card": self.card, "top": self.on}
        if self.card not in SPECIALS and self.card < self.on:
            if own:
                return Text("Your %(card)s is below all ends, so it follows the highest, %(top)s.", **facts)
            return Text("%(name)s's %(card)s is below all ends, so it follows the highest, %(top)s.", **facts)
        if own:
            return Text("You play %(card)s on %(top)s.", **facts)
        return Text("%(name)s plays %(card)s on %(top)s.", **facts)


@dataclass(frozen=True, slots=True)
class RowTaken(Event):
    seconds = 2.4

    seat: int
    place: int
    cards: Cards  # its specials, and then its five numbers
    earlier: Cards  # all that the seat took before in this deal

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        facts = {"name": names[self.seat], **gain(self.earlier, self.cards)}
        if self.seat == reader:
            return Text("You take the row for %(haul)s, and go from %(before)s to %(after)s.", **facts)
        return Text("%(name)s takes the row for %(haul)s, and goes from %(before)s to %(after)s.", **facts)


@dataclass(frozen=True, slots=True)
class TurnEnded(Event):
    """A player who could go on plays no more."""

    seconds = 0.0

    seat: int


@dataclass(frozen=True, slots=True)
class SpecialsUnplayed(Event):
    seconds = 2.4

    seat: int
    specials: Cards

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        count, loss = len(self.specials), UNPLAYED * len(self.specials)
        if self.seat == reader:
            return Plural(
                "You lose %(loss)s points for %(num)s unplayed special.",
                "You lose %(loss)s points for %(num)s unplayed specials.",
                count,
                loss=loss,
            )
        return Plural(
            "%(name)s loses %(loss)s points for %(num)s unplayed special.",
            "%(name)s loses %(loss)s points for %(num)s unplayed specials.",
            count,
            name=names[self.seat],
            loss=loss,
        )
