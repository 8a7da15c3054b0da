"""Single rules, each on a table laid out to show it."""

from dataclasses import replace
from random import Random

import pytest

from bullheads import (
    CannotKeep,
    Dealt,
    Game,
    InvalidDeal,
    InvalidSetup,
    Kept,
    MalformedMove,
    Move,
    OutOfTurn,
    Placed,
    Took,
)
from bullheads.games.rows.rules.decks import CLASSIC_DECK, TAKE_A_NUMBER_DECK


def table(rows, hands, variant="classic", totals=None, own_row=(), **options):
    """A game in mid-deal. `own_row` is seat 0's."""
    game = Game.new(variant, len(hands), **options)
    game = replace(game, totals=totals or game.totals).deal(Random(0))
    own_rows = (own_row, *[()] * (len(hands) - 1))
    rows, hands = tuple(map(tuple, rows)), tuple(map(tuple, hands))
    return replace(game, _deal=replace(game._deal, rows=rows, hands=hands, own_rows=own_rows))


def turn(game, *cards):
    for seat, card in enumerate(cards):
        game, events = game.step(Move(seat, "play", card))
    return game, events


def test_the_decks_hold_their_bulls():
    assert CLASSIC_DECK.bulls(CLASSIC_DECK.cards) == 171
    assert TAKE_A_NUMBER_DECK.bulls(TAKE_A_NUMBER_DECK.cards) == 185


def test_a_card_follows_the_highest_end_below_it():
    game, events = turn(table([[12], [37], [43], [58]], [[44, 1], [90, 2]]), 44, 90)
    assert game.rows == ((12,), (37,), (43, 44), (58, 90))
    assert events[1] == Placed(0, 44, 2, (43, 44))


def test_the_sixth_card_takes_five_and_their_bulls():
    game, events = turn(table([[10, 11, 15, 54, 55], [70], [80], [90]], [[56, 1], [91, 2]]), 56, 91)
    assert events[1] == Took(0, 56, 0, (10, 11, 15, 54, 55), "full", 18)
    assert game.rows[0] == (56,)
    told = [str(events[1].sentence(game.rules, game.players, reader)) for reader in (0, 1)]
    assert told == [
        "Row 1 was full when your 56 came, so you take it: 18 bulls.",
        "Row 1 was full when P1's 56 came, so they take it: 18 bulls.",
    ]


def test_a_shown_card_that_is_too_low_cannot_be_changed_and_may_take_any_row():
    game, _ = turn(table([[12], [37], [43], [55]], [[3, 70], [9, 71]]), 3, 9)
    assert (game.decision, game.waiting_for, game.view().revealed) == ("row", (0,), (3, 9))
    with pytest.raises(OutOfTurn):
        game.withdraw(0).play(Move(0, "play", 70))
    game = game.play(Move(0, "row", 3))
    assert (game.rows[3], game.view().scores) == ((3, 9), (7, 0))


def test_a_withdrawn_pick_stays_in_the_hand():
    game = table([[12], [37], [43], [58]], [[17, 42], [90, 91]]).play(Move(0, "play", 17))
    game, _ = turn(game.withdraw(0), 42, 90)
    assert game.view(0).hand == (17,)


SIX_BULLS = [[1, 2, 3, 4, 5], [70], [80], [90]]


@pytest.mark.parametrize(("before", "finished"), [(60, True), (59, False)])
def test_the_last_turn_counts_and_exactly_66_ends_the_game(before, finished):
    game, _ = turn(table(SIX_BULLS, [[6], [91], [92]], totals=(before, 40, 31)), 6, 91, 92)
    assert game.totals == (before + 6, 40, 31)
    assert (game.finished, game.needs_deal) == (finished, not finished)
    assert game.winners == ((2,) if finished else ())


def test_equal_totals_share_the_win():
    game, _ = turn(table(SIX_BULLS, [[91], [92], [6]], totals=(20, 20, 64)), 91, 92, 6)
    assert (game.totals, game.winners) == ((20, 20, 70), (0, 1))
    assert game.rules.places(game.totals) == (1, 1, 3)


def test_a_race_is_won_before_later_cards_land():
    game, _ = turn(table(SIX_BULLS, [[6, 50], [91, 51]], "bull-collector", (60, 65)), 6, 91)
    assert (game.winners, game.totals, game.rows) == ((0,), (66, 65), ((6,), (70,), (80,), (90,)))


@pytest.mark.parametrize("options", [{"race": False}, {"deals": 1}])
def test_without_a_race_the_deal_goes_on(options):
    game, _ = turn(table(SIX_BULLS, [[6, 50], [91, 51]], "bull-collector", (60, 65), **options), 6, 91)
    assert (game.finished, game.waiting_for) == (False, (0, 1))


def take_row_five(own_row, hands=([41, 99], [81, 98])):
    return turn(table([[70], [80], [10, 21, 31, 40]], hands, "take-a-number", own_row=own_row), 41, 81)


def test_a_card_that_extends_the_own_row_must_be_kept():
    game, _ = take_row_five((25,))
    assert game.choices(0) == (31, 40)
    with pytest.raises(CannotKeep):
        game.play(Move(0, "keep", 10))
    view = game.play(Move(0, "keep", 31)).view(0)
    assert (view.own_rows[0], view.hand, view.known[0]) == ((25, 31), (10, 21, 40, 99), (10, 21, 40))


def test_the_only_card_that_fits_is_kept_without_a_move():
    game, events = take_row_five((35,))
    assert Kept(0, 40, (10, 21, 31), (), 0) in events
    assert game.decision == "play"


def test_a_broken_own_row_scores_double_and_picking_up_keeps_a_player_in():
    game, _ = take_row_five((55,), hands=([41], [81, 98]))
    game = game.play(Move(0, "keep", 10))
    assert (game.view().piles[0], game.view().scores, game.decision) == ((55,), (14, 0), "play")
    game, _ = turn(game, 21, 98)
    game = game.play(Move(0, "row", 0))
    assert game.view().own_rows[0] == (10, 70)
    assert game.deal_scores == ((14 + 1 + 3, 0),)  # 55 in the pile; 31 and 40 in the hand


@pytest.mark.parametrize(
    ("arguments", "options", "cause"),
    [
        (("chess", 4), {}, "no variant 'chess'"),
        (("classic", 1), {}, "2 to 10 players"),
        (("classic", 11), {}, "2 to 10 players"),
        (("classic", "Ann"), {}, "list of names"),
        (("classic", 4), {"race": True}, "no option “race”"),
        (("classic", 4), {"target": 0}, "from 1 to"),
        (("classic", 4), {"deals": True}, "whole number"),
        (("take-a-number", 4), {"target": 66}, "no option “target”"),
        (("bull-collector", 4), {"race": "yes"}, "true or false"),
    ],
)
def test_an_impossible_game_is_refused(arguments, options, cause):
    with pytest.raises(InvalidSetup, match=cause):
        Game.new(*arguments, **options)


@pytest.mark.parametrize("move", [(0, "pass", 1), (0, "play", 5.5), (True, "play", 5), (0, "row", "1")])
def test_a_malformed_move_is_refused(move):
    with pytest.raises(MalformedMove):
        Game.new().deal(Random(0)).play(Move(*move))


def test_cards_are_dealt_only_between_deals_and_only_from_the_deck():
    with pytest.raises(InvalidDeal, match="not finished"):
        Game.new().deal(Random(0)).deal(Random(0))
    with pytest.raises(InvalidDeal, match="101 is not a card"):
        Game.new("take-a-number", 2).deal(Dealt([99, 100, 101], [range(1, 9), range(9, 17)]))
    with pytest.raises(TypeError, match="Random"):
        Game.new().deal(7)
