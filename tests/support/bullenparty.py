"""Games of Bullenparty that stop where a test wants to begin. The first seat is the test's own."""

from random import Random

from bullheads import Game, make_bot, to_record
from bullheads.engine.immutable import replace

HANDS = [[10, 20, 33, 41, 90], [5, 15, 25, 35, 45]]
_FIRST = [12, 43, 60, 61, 7, 8, 9, 70, 71, 72, 73]
DRAW = [*_FIRST, *range(74, 90), *range(91, 101), 1, 2, 3]


def bids(*cards):
    return [{"seat": seat, "bid": card} for seat, card in enumerate(cards) if card is not None]


# Ann then holds 7 10 12 20 33 41 43 and must stack two of them. Ben has one to stack.
STACKING = (
    *bids(0, 5),
    {"seat": 1, "take": 60},
    {"seat": 0, "add": 12},
    *bids(90),
    {"seat": 0, "take": 12},
)


def after(*moves, **changes):
    """Ann with zero B and Ben with zero A. The rows are 12 43 and 60 61, and then come 7, 8 and 9."""
    cards = sorted([*HANDS[0], *HANDS[1], *DRAW])
    deal = {"hands": HANDS, "zeros": ["B", "A"], "draw": DRAW, "reshuffle": cards, "moves": list(moves)}
    players = ["Ann", "Ben"]
    return {
        "format": 1,
        "variant": "bullenparty",
        "options": {},
        "players": players,
        "deals": [deal | changes],
    }


def until(ripe, players, level="casual"):
    """The record of the first game among such bots to get there while the first seat owes a move."""
    for seed in range(1000):
        game, bot = Game.new("bullenparty", players).deal(Random(seed)), make_bot(level, seed)
        while game.waiting_for:
            if game.waiting_for[0] == 0 and ripe(game.view(0)):
                return to_record(game)
            game = game.play(bot.choose(game.view(game.waiting_for[0])))
    raise LookupError("No game got there.")


def table(hands, rows=(), **fields):
    """Only these cards are in play, so it has no record. Without rows, everyone is about to stack."""
    game, players = Game.new("bullenparty", len(hands)).deal(Random(0)), len(hands)
    lying = {
        "hands": tuple(tuple(sorted(hand)) for hand in hands),
        "rows": tuple(map(tuple, rows)),
        "opening": tuple(row[0] for row in rows) or (0,) * players,
        "prizes": (0,) * len(rows),
        "decision": "bid" if rows else "stack",
        "in_round": tuple(range(len(rows))),
        "waiting_for": tuple(range(len(rows) or players)),
        "zeros": tuple("EDCBA"[:players]),
        "draw": tuple(range(70, 100)),
        "reshuffle": tuple(range(100, 0, -1)),
    }
    return replace(game, _deal=replace(game._deal, **lying | fields))
