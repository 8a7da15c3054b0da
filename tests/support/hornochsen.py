"""Games of Hornochsen! that stop where a test wants to begin. The first seat is the test's own."""

from random import Random

from bullheads import Game, to_record
from bullheads.engine.immutable import replace
from bullheads.games.hornochsen.rules.cards import SPECIALS, Special, score

ROWS = [10, 20, 31, 41, 51, 61, 81]
HANDS = [
    [3, 11, 21, 32, 33, 34, 42, 48, 55, 62, 63, 82, 83, 91],
    [4, 12, 13, 22, 23, 35, 36, 44, 46, 47, 52, 64, 84, 92],
]


def turn(seat, *cards):
    """A special is a pair: its name and its row's end."""
    named = [
        {"play": card[0], "on": card[1]} if isinstance(card, tuple) else {"play": card} for card in cards
    ]
    return [{"seat": seat} | move for move in named + [{"done": True}] * (len(cards) < 3)]


# Row 41 42 44 46 is then full, and holds −1 point and an x2. Ann has both her specials.
FULL_ROW = (turn(0, 42), turn(1, 44, 46, ("x2", 46)))


def after(*turns, **options):
    deal = {"rows": ROWS, "hands": HANDS, "moves": [move for moves in turns for move in moves]}
    return {"variant": "hornochsen", "options": options, "players": ["Ann", "Ben"], "deals": [deal]}


def crowded(players):
    """At the first seat's turn, which can take a row. A row has both specials, and a score is doubled."""
    for seed in range(1000):
        rng = Random(seed)
        game = Game.new("hornochsen", players).deal(rng)
        while len((view := game.view(0)).hand) > 5:
            takes = any(choice.takes for choice in view.scene().choices) and not view.played
            doubled = any("x2" in cards for cards in view.taken)
            if takes and doubled and view.specials[0] == SPECIALS and SPECIALS in view.row_specials:
                return to_record(game)
            moves = game.legal_moves(game.waiting_for[0])
            game = game.play(rng.choice(moves) if game.waiting_for[0] else moves[-view.played])
    raise LookupError("No game came to such a turn.")


def table(rows, hands, *, specials=None, taken=None):
    """Only these cards are in play, so it has no record. A row lists its specials among its numbers."""

    def named(cards):
        return tuple(Special(card) for card in cards if isinstance(card, str))

    game, nothing = Game.new("hornochsen", len(hands)).deal(Random(0)), [()] * len(hands)
    numbers = tuple(tuple(card for card in row if isinstance(card, int)) for row in rows)
    taken = tuple(map(tuple, taken or nothing))
    deal = replace(
        game._deal,
        start=tuple(row[0] for row in numbers),
        rows=numbers,
        row_specials=tuple(map(named, rows)),
        hands=tuple(tuple(sorted(hand)) for hand in hands),
        specials=tuple(map(named, specials or nothing)),
        taken=taken,
        scores=tuple(map(score, taken)),
    )
    return replace(game, _deal=deal)
