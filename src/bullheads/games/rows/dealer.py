"""Dealing the row games one card at a time."""

from typing import Any

from bullheads.games.dealer import Dealer, Outcomes
from bullheads.games.rows.encoding import RowsEncoding
from bullheads.games.rows.rules.jokers import JOKERS
from bullheads.games.rows.rules.setup import RowsRules


class RowsDealer(Dealer):
    @property
    def outcomes(self) -> Outcomes:
        return RowsEncoding.cards

    def possible(self, drawn: Outcomes) -> set[Any]:
        """Numbers open the rows, and then each seat gets a joker."""
        left, rows = super().possible(drawn), len(RowsRules.of(self.rules).variant.row_lengths)
        if self.rules.deck.named and len(drawn) < rows + self.rules.players:
            return {card for card in left if (card in JOKERS) == (len(drawn) >= rows)}
        return left
