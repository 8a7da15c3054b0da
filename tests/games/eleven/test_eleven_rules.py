"""The rules of 11 nimmt!, one example each."""

import re
from random import Random

import pytest
from support.eleven import table

from bullheads import (
    CardNotInHand,
    Dealt,
    Game,
    IllegalMove,
    InvalidDeal,
    InvalidSetup,
    MalformedMove,
    Move,
    OutOfTurn,
)
from bullheads.games.eleven import PileTaken, WentOut


def play(card, on, seat=0):
    return Move(seat, "play", card, on)


def plays(game):
    return [(move.value, move.on) for move in game.legal_moves(0) if move.kind == "play"]


def test_the_deck_has_182_bulls():
    deck = Game.new("eleven").rules.deck
    assert (deck.cards, deck.bulls(deck.cards)) == (tuple(range(1, 101)), 182)
    assert [deck.bulls(card) for card in (33, 63, 93, 3, 13, 2, 97, 1, 100)] == [7, 7, 7, 5, 5, 3, 3, 1, 1]


def test_two_to_seven_play_as_many_deals_and_each_begins_one():
    with pytest.raises(InvalidSetup, match="2 to 7 players, not 8"):
        Game.new("eleven", 8)
    game, rng, first = Game.new("eleven", 3), Random(1), []
    while not game.finished:
        if game.needs_deal:
            game = game.deal(rng)
            first += game.waiting_for
            assert (game.view().draw_size, game.view().bull_cards) == (69, (0, 0, 0))
        game = game.play(rng.choice(game.legal_moves(game.waiting_for[0])))
    assert first == [0, 1, 2]


def test_a_card_fits_up_to_ten_above_and_1_follows_100():
    game = table([[96]], [[6, 7, 95, 97, 100], [50]])
    assert plays(game) == [(97, 96), (100, 96), (6, 96)]
    assert game.play(play(6, 96)).waiting_for == (1,)


def test_bull_cards_allow_runs_within_ten_of_the_old_top_on_so_many_piles():
    game = table([[35], [60], [80]], [[37, 41, 45, 46, 61, 81], [50]], bull_cards=(2, 0))
    game = game.play(play(41, 35))
    assert plays(game) == [(45, 41), (61, 60), (81, 80)]
    game = game.play(play(81, 80))
    assert plays(game) == [(45, 41)]
    game = game.play(play(45, 41))
    assert (game.legal_moves(0), game.forced_move()) == ((Move(0, "done"),), None)
    assert game.play(Move(0, "done")).waiting_for == (1,)


def test_a_take_opens_two_piles_or_as_many_as_are_left():
    game = table([[10, 12], [50]], [[90], [91]], draw=[70, 71, 72])
    assert game.forced_move() is None
    game = game.play(Move(0, "take", 12))
    assert (game.rows, game.view(0).hand, game.view().known[0]) == (
        ((70,), (50,), (71,)),
        (10, 12, 90),
        (10, 12),
    )
    game = game.play(Move(1, "take", 70))
    assert game.rows == ((72,), (50,), (71,))
    assert game.play(Move(0, "take", 50)).rows == ((72,), (71,))


@pytest.mark.parametrize(
    ("before", "after", "robbed"),
    [
        ((0, 0, 0), (0, 1, 0), None),
        ((3, 4, 3), (3, 5, 2), 2),  # the first clockwise among equals, though the taker has more
        ((5, 1, 4), (4, 2, 4), 0),
        ((0, 10, 0), (0, 10, 0), None),
    ],
)
def test_three_cards_earn_a_bull_card(before, after, robbed):
    game = table([[10, 12, 14], [50]], [[90], [91], [92]], bull_cards=before, seat=1)
    game, (taken,) = game.step(Move(1, "take", 14))
    assert game.view().bull_cards == after
    assert taken == PileTaken(1, 0, (10, 12, 14), (), before != after, robbed)


def test_a_last_card_ends_the_deal_at_once():
    game, events = table([[10]], [[11], [33, 2, 4]], bull_cards=(1, 0)).step(play(11, 10))
    assert (game.deal_scores, events[1]) == (((0, 11),), WentOut(0))


def test_taking_the_last_pile_ends_the_deal():
    assert table([[10, 13]], [[50], [33]]).play(Move(0, "take", 13)).deal_scores == ((7, 7),)


@pytest.mark.parametrize(
    ("earlier", "move", "error", "cause"),
    [
        ([], play(46, 35), IllegalMove, "46 does not fit on 35, which accepts 36 to 45."),
        ([], play(36, 35), CardNotInHand, "P1 does not hold card 36."),
        ([], play(37, 34), IllegalMove, "No pile has 34 on top. The top cards are 35, 60."),
        ([], Move(0, "done"), IllegalMove, "P1 must play a card or take a pile."),
        ([], Move(0, "play", 37), MalformedMove, "“play” needs “on”"),
        ([], Move(0, "row", 1), MalformedMove, "A move is one of play, take, done, not 'row'."),
        ([], play(50, 35, seat=1), OutOfTurn, "P2 cannot play a card now"),
        ([play(37, 35)], play(46, 37), IllegalMove, "in one turn, a pile goes up by at most 10."),
        ([play(37, 35)], play(61, 60), IllegalMove, "With 1 bull card, P1 can play on no further pile"),
        ([play(37, 35)], Move(0, "take", 60), IllegalMove, "P1 has played in this turn, so cannot take"),
    ],
)
def test_an_illegal_move_is_refused_with_its_cause(earlier, move, error, cause):
    game = table([[35], [60]], [[37, 46, 61], [50]], bull_cards=(1, 0))
    for each in earlier:
        game = game.play(each)
    with pytest.raises(error, match=re.escape(cause)):
        game.play(move)


def test_a_deal_needs_its_whole_draw_pile():
    with pytest.raises(InvalidDeal, match="The draw pile must hold 79 cards, not 0"):
        Game.new("eleven", 2).deal(Dealt([21], [range(1, 11), range(11, 21)]))
