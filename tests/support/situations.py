"""Game records that stop where a browser test wants to begin. The first seat is the test's own."""

from functools import cache
from random import Random

from bullheads import Game, Move, to_record

LONG_NAMES = [f"Wilhelmina-Maximiliane {seat}" for seat in range(10)]

_DEALS = {
    "classic": {
        "rows": [20, 40, 60, 80],
        "hands": [
            [3, 21, 23, 25, 41, 43, 61, 63, 81, 103],
            [5, 22, 24, 26, 42, 44, 62, 64, 82, 104],
            [7, 27, 28, 29, 45, 46, 65, 66, 83, 98],
        ],
    },
    "take-a-number": {
        "rows": [20, 50, 80],
        "hands": [[3, 21, 23, 51, 53, 81, 83, 95], [5, 22, 24, 52, 54, 82, 84, 96]],
    },
}

# Turns of Ann and Ben in the classic deal. After two, row 1 is full.
FULL_ROW = ((21, 22), (23, 24))
# After these, Ann holds 3 and 103, and Ben 5 and 104. She has taken 11 bulls.
NEARLY_OVER = (*FULL_ROW, (25, 26), (41, 42), (43, 44), (61, 62), (63, 64), (81, 82))


def after(*turns, variant="classic", players=("Ann", "Ben"), **options):
    """The deal above, after these turns. A turn lists its cards by seat."""
    deal = _DEALS[variant]
    moves = [{"seat": seat, "play": card} for turn in turns for seat, card in enumerate(turn)]
    deals = [{"rows": deal["rows"], "hands": deal["hands"][: len(players)], "moves": moves}]
    return {"variant": variant, "options": options, "players": list(players), "deals": deals}


@cache
def full_table(variant, decision):
    """Ten long names, in mid-deal with that decision owed by the first seat, or with None at the end."""
    for seed in range(1000):
        rng = Random(seed)
        game = Game.new(variant, LONG_NAMES)
        while not game.finished:
            game = game.deal(rng) if game.needs_deal else game
            ripe = game.turn in (4, 5) and game.decision == decision and game.waiting_for[0] == 0
            if ripe and len(game.choices(0)) > 2:
                return to_record(game)
            game = game.play(rng.choice(game.legal_moves(game.waiting_for[0])))
        if decision is None:
            return to_record(game)
    raise LookupError(f"No game of {variant} came to {decision}.")


def played_until(ripe, variant="classic", players=("Ann", "Ben"), **options):
    """Random play, up to the first point at which `ripe(game)` holds."""
    for seed in range(1000):
        rng = Random(seed)
        game = Game.new(variant, players, **options)
        while not game.finished:
            game = game.deal(rng) if game.needs_deal else game
            if ripe(game):
                return to_record(game)
            game = game.play(rng.choice(game.legal_moves(game.waiting_for[0])))
    raise LookupError(f"No game of {variant} with {options} came to that point.")


def drafting(picks=0, players=("Ann", "Ben"), **options):
    """A draft after that many picks."""
    return played_until(
        lambda game: len(game.view().moves) == picks, "classic", players, draft=True, **options
    )


def with_jokers(*moves):
    """Ann holds joker 0.9 and Ben 0.5. A move is a seat, a kind and a value."""
    hands = [
        ["0.9", 11, 13, 15, 88, 99, 100, 101, 102, 103, 104],
        ["0.5", 12, 14, 16, 89, 90, 91, 92, 93, 94, 95],
    ]
    deal = {"rows": [87, 10, 20, 30], "hands": hands, "moves": [{"seat": s, kind: v} for s, kind, v in moves]}
    return {"variant": "jokers", "players": ["Ann", "Ben"], "deals": [deal]}


# Ann and Ben fill row 2 of that deal, and then both play their jokers. Ben's goes first.
JOKERS_SHOWN = tuple(
    (seat, "play", card) for turn in ((11, 12), (13, 14), ("0.9", "0.5")) for seat, card in enumerate(turn)
)


def hand_of_twenty():
    """Take A Number for ten, in which the first seat has taken four cards in each of six turns."""
    for seed in range(1000):
        rng = Random(seed)
        game = Game.new("take-a-number", LONG_NAMES).deal(rng)
        while game and (held := len(game.view(0).hand)) < 20:
            tries = (_random_turn(game, rng) for _ in range(300))
            game = next((tried for tried in tries if len(tried.view(0).hand) == held + 2), None)
        if game:
            return to_record(game)
    raise LookupError("No hand grew to twenty cards.")


def _random_turn(game, rng):
    turn = game.turn
    while game.turn == turn and game.waiting_for:
        seat = game.waiting_for[0]
        game = game.play(Move(seat, game.decision, rng.choice(game.choices(seat))))
    return game
