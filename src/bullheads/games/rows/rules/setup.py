"""The rules of one row game: how it is set up and dealt, and what a card does to the rows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from random import Random
from typing import TYPE_CHECKING, Self

from bullheads.engine.cards import Card, Cards
from bullheads.engine.deal import Deal
from bullheads.engine.dealing import Dealt, checked, split
from bullheads.engine.errors import InvalidDeal, InvalidSetup, MalformedMove
from bullheads.engine.immutable import replace_item
from bullheads.engine.rules import Rules
from bullheads.engine.variants import VARIANTS
from bullheads.engine.view import View
from bullheads.games.rows.rules import dealing
from bullheads.games.rows.rules.deal import RowsDeal
from bullheads.games.rows.rules.jokers import Joker
from bullheads.games.rows.rules.placing import Landing
from bullheads.games.rows.rules.view import RowsView
from bullheads.text import Text

if TYPE_CHECKING:
    from bullheads.games.rows.rules.variants import RowsVariant

_landing = cache(Landing)  # there are few, and finding one is quicker than making it


@dataclass(frozen=True)
class RowsRules(Rules):
    variant: "RowsVariant"

    @classmethod
    def for_variant(cls, variant: "RowsVariant", players: int, options: Mapping[str, int]) -> Self:
        _check_players(variant, players)
        if variant.tight_deck:
            variant = replace(variant, deck=variant.deck.up_to(_cards_dealt(variant, players)))
        deals = players if variant.pass_hands else options.get("deals")
        target = None if deals else options["target"]
        race = target is not None and bool(options.get("race"))
        return cls(variant, players, tuple(options.items()), deals, target, race)

    @property
    def cards_dealt(self) -> int:
        """To the hands and the rows together."""
        return _cards_dealt(self.variant, self.players)

    @property
    def most_players(self) -> int:
        variant, cards = self.variant, VARIANTS[self.variant.name].deck.cards
        return min(variant.most_players, (len(cards) - len(variant.row_lengths)) // variant.hand_size)

    def needs_shuffle(self, deal_number: int) -> bool:
        return not self.variant.draft and not (self.variant.pass_hands and deal_number > 1)

    def shuffle(self, rng: Random) -> Dealt:
        if self.deck.named:
            return dealing.with_a_joker_each(self, rng)
        return split(rng.sample(self.deck.cards, self.cards_dealt), **self._sizes)

    def checked(self, dealt: Dealt) -> Dealt:
        dealt = checked(dealt, self.deck, **self._sizes)
        dealing.check_opening(dealt.rows)
        for seat, hand in enumerate(dealt.hands if self.deck.named else ()):
            if not isinstance(hand[0], Joker):
                raise InvalidDeal(Text("Seat %(seat)s must be dealt a joker.", seat=seat))
        return dealt

    def start(self, dealt: Dealt, totals: tuple[int, ...], number: int, last: Deal | None) -> RowsDeal:
        if self.needs_shuffle(number):
            return RowsDeal.dealt_out(self, dealt, totals)
        given = len(dealt.rows) or len(dealt.hands) or len(dealt.draw)
        if self.variant.pass_hands and last:
            passed = dealing.passed_on(last)
            if given and self.checked(dealt) != passed:
                raise InvalidDeal(
                    Text("The rows must be those of the deal before, and each hand must move one seat on.")
                )
            return RowsDeal.dealt_out(self, passed, totals, known=True)
        if given:
            raise InvalidDeal(Text("This deal is drafted, so it is given no “rows” or “hands”."))
        return RowsDeal.to_draft(self, (number - 1) % self.players, totals)

    def guess(self, view: View, rng: Random) -> RowsDeal:
        view = RowsView.of(view)
        return RowsDeal.behind(view, dealing.guessed_hands(view, rng))

    def row_for(self, rows: Sequence[Cards], card: Card) -> int | None:
        """The row that gets the card, or None if its player chooses: it is a joker, or fits nowhere."""
        return self.landing(rows, card).row

    def free_places(self, row: int, cards: Cards) -> int:
        """How many more cards the row accepts. The one after those takes it."""
        return self.variant.row_lengths[row] - len(cards)

    def landing(self, rows: Sequence[Cards], card: Card, chosen: int | None = None) -> Landing:
        """Where the card goes, and whether it takes that row. `chosen` counts only if its player chooses."""
        if isinstance(card, str):
            if card not in self.deck:
                raise MalformedMove(self.deck.lacks(card))
            open_to_it = range(len(rows)) if chosen is None else (chosen,)
            return _landing(chosen, not any(self.free_places(row, rows[row]) for row in open_to_it))
        variant = self.variant
        if (row := variant.placing.row_for(rows, card)) is None:
            return _landing(chosen, True)
        if len(rows[row]) >= variant.row_lengths[row]:
            return _landing(row, True)
        return _landing(row, False, variant.placing.goes_first(rows[row], card))

    def placed(self, rows: tuple[Cards, ...], card: Card, row: int) -> tuple[Cards, ...]:
        """The rows after the card has gone to this one, by the rules or by choice, and perhaps taken it."""
        if self.landing(rows, card, row).takes:
            return self.variant.placing.restarted(rows, row, card, [])
        return replace_item(rows, row, self.variant.placing.joined(rows[row], card))

    @property
    def _sizes(self) -> dict[str, int]:
        variant = self.variant
        return {"players": self.players, "hand_size": variant.hand_size, "rows": len(variant.row_lengths)}


def _cards_dealt(variant: "RowsVariant", players: int) -> int:
    return players * variant.hand_size + len(variant.row_lengths)


def _check_players(variant: "RowsVariant", players: int) -> None:
    if players > variant.most_players:
        facts = {"most": variant.most_players, "players": players}
        raise InvalidSetup(Text("Passing the hands is for up to %(most)s players, not %(players)s.", **facts))
    if (needed := _cards_dealt(variant, players)) > len(variant.deck.cards):
        raise InvalidSetup(
            Text(
                "%(players)s hands of %(size)s and %(rows)s rows need %(needed)s cards, of only %(deck)s.",
                players=players,
                size=variant.hand_size,
                rows=len(variant.row_lengths),
                needed=needed,
                deck=len(variant.deck.cards),
            )
        )
