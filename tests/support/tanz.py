"""Games of Tanz der Hornochsen that stop where a test wants to begin. The first seat is the test's own."""

from random import Random

from bullheads import Game, make_bot, to_record
from bullheads.engine.immutable import replace
from bullheads.games.tanz.rules.board import DOUBLE, Board
from bullheads.games.tanz.rules.turn import MARKS, Tally, Turn

_HANDS = [[11, 13, 15, 33, 52, 72], [12, 31, 32, 51, 71, 90]]
_DRAWN = [41, 42, 43, 44, 45, 46]


def plays(*tiles):
    """One turn's picks, by seat."""
    return tuple({"seat": seat, "play": tile} for seat, tile in enumerate(tiles))


# Ann's 13 has then cleared row 1 for 5 points and opened row 5. She must keep from 10, 11 and 12.
KEEPING = (*plays(11, 12), *plays(13, 71))
# A double shows. Ann holds 11 15 33 52 72, Ben 31 32 51 90, and the rows end in 13, 30, 50 and 71.
DOUBLE_TURN = (*KEEPING, {"seat": 0, "keep": 11}, {"seat": 0, "done": True})


def after(*moves, **options):
    """Ann and Ben, with 10, 30, 50 and 70 opening the rows."""
    rows = [10, 30, 50, 70]
    draw = [*_DRAWN, *sorted(set(range(1, 100)).difference(rows, *_HANDS, _DRAWN))]
    deal = {"rows": rows, "hands": _HANDS, "draw": draw, "moves": list(moves)}
    return {"format": 1, "variant": "tanz", "options": options, "players": ["Ann", "Ben"], "deals": [deal]}


def until(wanted, players=2):
    """The record of a game among beginners, as far as the first seat's first decision of that kind."""
    for seed in range(300):
        game, bot = Game.new("tanz", players).deal(Random(seed)), make_bot("casual", seed)
        while game.waiting_for:
            if game.waiting_for[0] == 0 and wanted(game.view(0)):
                return to_record(game)
            game = game.play(bot.choose(game.view(game.waiting_for[0])))
    raise LookupError("No game came to that.")


def table(rows, hands, *, draw=range(80, 99), scores=None, opened_last=None, marks=None):
    """`rows` are by their numbers. Only these tiles are in play, so it has no record."""
    game, scores = Game.new("tanz", len(hands)).deal(Random(0)), scores or (0,) * len(hands)
    board = Board(tuple(map(tuple, rows.values())), tuple(rows), opened_last or max(rows))
    deal = replace(
        game._deal,
        board=board,
        rows=board.rows,
        hands=tuple(tuple(sorted(hand)) for hand in hands),
        draw=tuple(draw),
        scores=tuple(scores),
        tallies=tuple(map(Tally, scores)),
        this_turn=Turn(board.shows(DOUBLE), (0,) * len(hands)),
        marks=sum(max(scores) >= mark for mark in MARKS) if marks is None else marks,
    )
    return replace(game, _deal=deal)
