"""11 nimmt! with a few chosen cards."""

from random import Random

from bullheads import Game
from bullheads.engine.immutable import replace


def table(piles, hands, *, draw=(), bull_cards=None, seat=0):
    """Only these cards are in play, so it has no record."""
    game = Game.new("eleven", len(hands)).deal(Random(0))
    deal = replace(
        game._deal,
        rows=tuple(map(tuple, piles)),
        reach=(10,) * len(piles),
        hands=tuple(tuple(sorted(hand)) for hand in hands),
        draw=tuple(draw),
        bull_cards=bull_cards or (0,) * len(hands),
        waiting_for=(seat,),
    )
    return replace(game, _deal=deal)
