"""What can happen to a card in the row games, with a sentence for each. That of a take says why."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, cast

from bullheads.engine.cards import Card, Cards
from bullheads.engine.events import Event
from bullheads.engine.rules import Rules
from bullheads.engine.scene import Trace, Zone
from bullheads.engine.themes import Themed
from bullheads.games.rows.rules.jokers import Joker, end_text
from bullheads.games.rows.rules.zones import row_zone
from bullheads.text import Text

if TYPE_CHECKING:
    from bullheads.games.rows.rules.setup import RowsRules

Reason: TypeAlias = Literal["full", "too_low", "no_end"]  # for a take


def row_label(rules: Rules, row: int) -> int:
    return cast("RowsRules", rules).variant.row_labels[row]


@dataclass(frozen=True, slots=True)
class Drafted(Event):
    seconds = 0.25  # a full table drafts a hundred cards

    seat: int
    card: Card

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        if self.seat == reader:
            return Text("You draft %(card)s.", card=self.card)
        return Text("%(name)s drafts %(card)s.", name=names[self.seat], card=self.card)

    def traces(self) -> Sequence[Trace]:
        return [Trace(self.seat, self.card)]


@dataclass(frozen=True, slots=True)
class Revealed(Event):
    """Everyone has picked. `cards` is by seat."""

    seconds = 1.3

    cards: Cards

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        shown = ", ".join(f"{name} {card}" for card, name in sorted(zip(self.cards, names, strict=True)))
        return Text("Cards of this turn: %(cards)s.", cards=shown)

    def traces(self) -> Sequence[Trace]:
        return [Trace(seat, card) for seat, card in enumerate(self.cards)]


@dataclass(frozen=True, slots=True)
class Placed(Event):
    """A card joined a row, which now holds `cards`."""

    seconds = 0.45

    seat: int
    card: Card
    row: int
    cards: Cards

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        facts = {"name": names[self.seat], "card": self.card, "row": row_label(rules, self.row)}
        if isinstance(self.card, Joker):
            facts["end"] = end_text(self.cards)
            if self.seat == reader:
                return Text("You add joker %(card)s to row %(row)s, which now ends in %(end)s.", **facts)
            return Text("%(name)s adds joker %(card)s to row %(row)s, which now ends in %(end)s.", **facts)
        if self.card == self.cards[0]:
            if self.seat == reader:
                return Text("Your %(card)s went to the front of row %(row)s.", **facts)
            return Text("%(name)s's %(card)s went to the front of row %(row)s.", **facts)
        if self.seat == reader:
            return Text("Your %(card)s went to row %(row)s.", **facts)
        return Text("%(name)s's %(card)s went to row %(row)s.", **facts)

    @property
    def routine(self) -> bool:
        return not isinstance(self.card, Joker)

    def traces(self) -> Sequence[Trace]:
        return [Trace(self.seat, self.card, self.row)]

    def changed(self, rules: Rules) -> Mapping[int, Zone]:
        return {self.row: row_zone(rules, self.row, self.cards)}


@dataclass(frozen=True, slots=True)
class Took(Event):
    """A seat took `cards` from a row, which `card` restarts. `score` is the seat's open score afterwards."""

    seconds = 2.0

    seat: int
    card: Card
    row: int
    cards: Cards
    reason: Reason
    score: int

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        own = self.seat == reader
        facts: dict[str, Any] = {
            "name": names[self.seat],
            "card": self.card,
            "row": row_label(rules, self.row),
            "theme": rules.variant.theme,
            "count": rules.deck.bulls(self.cards),
        }
        if self.reason == "no_end":
            if own:
                return Themed(
                    "Your %(card)s fitted no end, so you take row %(row)s: %(num)s [bulls].", **facts
                )
            return Themed(
                "%(name)s's %(card)s fitted no end, so they take row %(row)s: %(num)s [bulls].", **facts
            )
        if self.reason == "too_low":
            if own:
                return Themed(
                    "Your %(card)s was too low for every row, so you take row %(row)s: %(num)s [bulls].",
                    **facts,
                )
            return Themed(
                "%(name)s's %(card)s was too low for every row, so they take row %(row)s: %(num)s [bulls].",
                **facts,
            )
        if own:
            return Themed(
                "Row %(row)s was full when your %(card)s came, so you take it: %(num)s [bulls].", **facts
            )
        return Themed(
            "Row %(row)s was full when %(name)s's %(card)s came, so they take it: %(num)s [bulls].", **facts
        )

    def traces(self) -> Sequence[Trace]:
        return [Trace(self.seat, self.card, self.row, takes=True)]

    def changed(self, rules: Rules) -> Mapping[int, Zone]:
        return {self.row: row_zone(rules, self.row, (self.card,))}


@dataclass(frozen=True, slots=True)
class Kept(Event):
    """A seat kept one taken card, picked up `to_hand`, and lost `to_pile`, its old #-row, if that broke."""

    seconds = 1.5

    seat: int
    card: Card
    to_hand: Cards
    to_pile: Cards
    score: int

    def sentence(self, rules: Rules, names: Sequence[str], reader: int | None = None) -> Text:
        own = self.seat == reader
        facts: dict[str, Any] = {"name": names[self.seat], "card": self.card}
        if self.to_pile:
            facts.update(theme=rules.variant.theme, count=rules.deck.bulls(self.to_pile))
            if own:
                return Themed(
                    "Nothing fits your #-row: %(num)s [bulls] to your #-pile, and %(card)s starts anew.",
                    **facts,
                )
            return Themed(
                "Nothing fits %(name)s's #-row: %(num)s [bulls] to the #-pile, and %(card)s starts anew.",
                **facts,
            )
        if not self.to_hand:
            return Text("You keep %(card)s.", **facts) if own else Text("%(name)s keeps %(card)s.", **facts)
        facts["cards"] = ", ".join(map(str, self.to_hand))
        if own:
            return Text("You keep %(card)s and pick up %(cards)s.", **facts)
        return Text("%(name)s keeps %(card)s and picks up %(cards)s.", **facts)
