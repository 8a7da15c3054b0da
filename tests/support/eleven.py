"""Games of 11 nimmt! that stop where a test wants to begin. The first seat is the test's own."""

from random import Random

from bullheads import Game, to_record
from bullheads.engine.immutable import replace

_HANDS = [[11, 21, 24, 28, 45, 52, 55, 71, 80, 90], [12, 30, 35, 36, 37, 38, 39, 61, 62, 63]]
_DRAWN = [20, 50, 70, 22]

# Ann then holds a bull card and 10 11 12 21 24 28 45 52 55 71 80 90. The piles are 20, 70 and 22.
BULL_CARD = (
    {"seat": 0, "play": 11, "on": 10},
    {"seat": 1, "play": 12, "on": 11},
    {"seat": 0, "take": 12},
    {"seat": 1, "take": 50},
)


def after(*moves, **options):
    """Ann and Ben, with 10 on the first pile."""
    used = {10, *_HANDS[0], *_HANDS[1], *_DRAWN}
    draw = [*_DRAWN, *(card for card in range(1, 101) if card not in used)]
    deal = {"rows": [10], "hands": _HANDS, "draw": draw, "moves": list(moves)}
    return {"variant": "eleven", "options": options, "players": ["Ann", "Ben"], "deals": [deal]}


def hand_of_thirty(players):
    """The first seat takes the largest pile in every turn, and the others play while they can."""
    for seed in range(1000):
        game = Game.new("eleven", players).deal(Random(seed))
        while game.waiting_for:
            (seat,), largest = game.waiting_for, max(game.rows, key=len)[-1]
            if seat == 0 and len(game.view(0).hand) >= 30:
                return to_record(game)
            moves = game.legal_moves(seat)
            game = game.play(moves[0] if seat else next(m for m in moves if m.value == largest))
    raise LookupError("No hand grew to thirty cards.")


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
