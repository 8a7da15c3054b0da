"""What programs pass in place of plain numbers, moves and jokers."""

import json
from random import Random

import numpy as np
import pytest

from bullheads import (
    Dealt,
    Game,
    MalformedMove,
    Move,
    UnknownBot,
    from_position,
    make_bot,
    to_position,
    to_record,
)


def test_a_numpy_seed_gives_the_same_bot():
    view = Game.new().deal(Random(1)).view(0)
    for name in ("casual", "random"):
        bots = make_bot(name, np.int64(1)), make_bot(name, 1)
        first, second = ([bot.choose(view) for _ in range(20)] for bot in bots)
        assert first == second


@pytest.mark.parametrize("number", [np.int64, np.int8, np.uint8])
def test_numpy_numbers_play_the_same_game_and_leave_no_trace(number):
    def played(n, yes):
        game = Game.new("classic", n(2), deals=n(1), both_ends=yes)
        hands = [list(map(n, range(first, first + 10))) for first in (1, 41)]
        game = game.deal(Dealt(list(map(n, (20, 40, 55, 80))), hands))
        game = game.play(Move(n(0), "play", n(7))).withdraw(n(0)).play(game.legal_moves(n(0))[0])
        game = game.play(Move(n(1), "play", n(41)))
        position = to_position(game.view(n(1)))
        again = from_position(position | {"players": n(2), "hand": list(map(n, position["hand"]))})
        return json.dumps([to_record(game), position, to_position(again)])

    assert played(number, np.True_) == played(int, True)
    rows = [np.array([card], number) for card in (12, 37, 43, 100)]
    assert [Game.new().rules.row_for(rows, number(card)) for card in (5, 40, 101)] == [None, 1, 3]


@pytest.mark.parametrize("move", [7, (0, "play", 7), None])
def test_playing_what_is_no_move_says_what_one_is(move):
    with pytest.raises(MalformedMove, match=r'Move\(0, "play", 55\)'):
        Game.new().deal(Random(1)).play(move)


def test_a_bot_is_made_by_its_name():
    with pytest.raises(UnknownBot, match="3 is neither"):
        make_bot(3)


def test_plain_text_does_for_a_joker():
    rules, rows = Game.new("jokers").rules, [[87, "0.9", "0.5"], [10], [20], [30]]
    assert [rules.row_for(rows, card) for card in ("0.3", 88, 89)] == [None, 3, 0]
    with pytest.raises(MalformedMove, match="'7' is not a card"):
        rules.row_for(rows, "7")
