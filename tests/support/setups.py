"""A game for each edition and option, and some that combine them."""

import pytest

from bullheads import Game, InvalidSetup
from bullheads.games.rows.rules.variants import EDITIONS as ROW_GAMES

EDITIONS = [(name, ()) for name in ROW_GAMES]
WITH_OPTIONS = [
    (name, tuple(options.items()))
    for name, options in (
        ("classic", {"tight_deck": True}),
        ("classic", {"draft": True}),
        ("classic", {"pass_hands": True}),
        ("classic", {"both_ends": True}),
        ("classic", {"row_count": 2, "row_length": 3, "hand_size": 3}),
        ("category-5", {"row_count": 6, "row_length": 7, "hand_size": 20}),
        ("category-5", {"draft": True, "pass_hands": True, "both_ends": True, "hand_size": 4}),
        ("bull-collector", {"tight_deck": True, "both_ends": True, "row_count": 3, "row_length": 4}),
    )
]


def at_sizes(games, sizes):
    """(variant, players, options) for each size that the options allow."""
    for name, options in games:
        for players in sizes:
            try:
                Game.new(name, players, **dict(options))
            except InvalidSetup:
                continue
            yield name, players, options


def mostly_slow(setups, quick=lambda setup: setup[1] == 4):
    """As parameters. The README's test command runs one table size, and CI all."""
    return [pytest.param(setup, marks=() if quick(setup) else pytest.mark.slow) for setup in setups]


def label(setup):
    name, players, options = setup
    return "-".join([name, str(players), *(f"{key}={value}" for key, value in options)])


def new_game(setup, **more):
    name, players, options = setup
    return Game.new(name, players, **dict(options), **more)


def one_deal(setup):
    """Passed hands are played until everyone has had each."""
    return new_game(setup) if dict(setup[2]).get("pass_hands") else new_game(setup, deals=1)


def drafted(game, rng):
    while game.pool:
        game = game.play(rng.choice(game.legal_moves(game.waiting_for[0])))
    return game
