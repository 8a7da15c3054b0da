"""Game records with a few chosen cards, for `rig`."""

from bullheads import Game

NAMES = ("Red", "Blue", "Green", "Gold", "Pink", "Grey", "Teal", "Plum", "Lime", "Rust")


def deal(rows, hands, variant="classic", moves=()):
    """A deal whose hands are filled up with the highest cards that are left."""
    rules = Game.new(variant, len(hands)).rules
    named = {*rows, *(card for hand in hands for card in hand)}
    spare = [card for card in rules.deck.cards if card not in named]
    full = [[*hand, *(spare.pop() for _ in range(rules.variant.hand_size - len(hand)))] for hand in hands]
    return {"rows": list(rows), "hands": [sorted(hand) for hand in full], "moves": list(moves)}


def position(rows, hands, variant="classic", moves=(), **options):
    """The record of a game in its first deal."""
    return {
        "format": 1,
        "variant": variant,
        "options": options,
        "players": list(NAMES[: len(hands)]),
        "deals": [deal(rows, hands, variant, moves)],
    }
