"""Bullenparty: bid for growing rows, and build one rich stack from their cards."""

from typing import TYPE_CHECKING

from bullheads.engine.rules import Rules
from bullheads.games.bullenparty.rules.events import (
    BidsShown,
    CardAdded,
    CardTurned,
    DrawPileEmptied,
    Reshuffled,
    RoundBegan,
    RowTaken,
    Stacked,
    ZeroWasted,
)
from bullheads.games.bullenparty.rules.pieces import PartyDealt
from bullheads.games.bullenparty.rules.setup import BULLENPARTY
from bullheads.games.definition import GameDefinition

if TYPE_CHECKING:
    from bullheads.bots.levels import Levels
    from bullheads.coach.generic import Coach
    from bullheads.games.dealer import Dealer
    from bullheads.games.encoding import Encoding
    from bullheads.games.felt import Felt

__all__ = [
    "GAME",
    "BidsShown",
    "CardAdded",
    "CardTurned",
    "DrawPileEmptied",
    "PartyDealt",
    "Reshuffled",
    "RoundBegan",
    "RowTaken",
    "Stacked",
    "ZeroWasted",
]


class Bullenparty(GameDefinition):
    def levels(self, rules: Rules) -> "Levels":
        from bullheads.games.bullenparty.bots.levels import LEVELS

        return LEVELS

    def coach(self, rules: Rules) -> "Coach":
        from bullheads.games.bullenparty.coach import COACH

        return COACH

    def felt(self) -> "Felt":
        from bullheads.games.bullenparty.felt import PartyFelt

        return PartyFelt()

    def encoding(self, rules: Rules) -> "Encoding":
        from bullheads.games.bullenparty.encoding import PartyEncoding

        return PartyEncoding(rules)

    def dealer(self, rules: Rules) -> "Dealer":
        from bullheads.games.bullenparty.dealer import PartyDealer

        return PartyDealer(rules)


GAME = Bullenparty((BULLENPARTY,))
