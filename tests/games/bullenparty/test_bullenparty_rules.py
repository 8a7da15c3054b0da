"""An example of each rule and ruling of Bullenparty."""

from random import Random

import pytest
from support.bullenparty import STACKING, after, bids, table

from bullheads import Game, IllegalMove, Move, from_record, to_record
from bullheads.engine.immutable import replace

LOW, HIGH = range(1, 6), range(6, 11)


def bid(game, *cards):
    for move in bids(*cards):
        game = game.play(Move(move["seat"], "bid", move["bid"]))
    return game


def told(game, move):
    game, events = game.step(move)
    return game, [str(text) for event in events if (text := event.sentence(game.rules, game.players))]


def stack(game, seat, *pairs):
    for card, on in pairs:
        game = game.play(Move(seat, "stack", card, on))
    return game


@pytest.mark.parametrize(("players", "in_play"), [(2, 50), (3, 75), (4, 100), (5, 100)])
def test_a_deal_has_five_cards_a_zero_and_a_row_of_two_for_each(players, in_play):
    game = Game.new("bullenparty", players).deal(Random(1))
    dealt, view = game.history[0].dealt, game.view(0)
    assert view.hand_sizes == (5,) * players and len(set(view.zeros) & set("ABCDE")) == players
    assert view.rows == tuple(dealt.draw[at : at + 2] for at in range(0, 2 * players, 2))
    assert (view.draw_size, len(dealt.reshuffle)) == (in_play - 7 * players, in_play)
    assert len(view.unseen) == 100 - 5 - 2 * players  # nobody knows which were left out
    assert view.spare_bull_cards == (4, 4, 4, 5, 5, 5, 6, 6, 7, 7)


def test_numbers_go_first_from_the_lowest_and_then_zeros_by_their_letters():
    game = table([LOW, HIGH, range(11, 16), range(16, 21)], [[30, 31], [40, 41], [50, 51], [60, 61]])
    game, said = told(bid(game, 0, 9, 0), Move(3, "bid", 16))
    assert said == ["Bids: P2 with 9, P4 with 16, P3 with zero C, P1 with zero E."]
    game = game.play(Move(1, "take", 50)).play(Move(3, "take", 30))
    assert (game.decision, game.waiting_for, game.view().turned) == ("add", (2,), 70)
    game = game.play(Move(2, "add", 60)).play(Move(0, "add", 60))
    view = game.view(1)
    assert (view.decision, view.waiting_for, view.rows) == ("bid", (0, 2), ((40, 41), (60, 61, 70, 71)))
    assert (view.hand, view.discards, view.known[3]) == ((6, 7, 8, 10, 50, 51), (9, 16), (30, 31))


def test_a_bid_of_zero_is_secret_and_can_be_changed():
    start = from_record(after())
    game = bid(start, 0)
    assert (game.view(0).pick, game.view(1).pick, game.waiting_for) == (0, None, (1,))
    assert game.view(1) == bid(start, 41).view(1)
    assert [choice.move.value for choice in game.view(0).scene().choices] == [0, 10, 20, 33, 41, 90]
    assert game.rules.guess(game.view(0), Random(0)).picked == (Move(0, "bid", 0),)
    assert game.withdraw(0) == start


def test_a_row_of_five_closes_and_its_bull_card_goes_to_its_taker():
    game = bid(table([LOW, HIGH], [[30, 31, 32, 33], [40, 41]], spare_bull_cards=(5, 6)), 0, 0)
    game, said = told(game, Move(1, "add", 30))
    assert said[0] == "P2 adds 70 to row 1. It closes, and gets a bull card worth 5."
    with pytest.raises(IllegalMove, match="begins with 30 is closed"):
        game.play(Move(0, "add", 30))
    assert game.forced_move() == Move(0, "add", 40)
    game, said = told(bid(game.play(game.forced_move()), 1, 0), Move(0, "take", 30))
    assert said[0] == "P1 takes 30, 31, 32, 33, 70 and scores a bull card: +5."
    assert (game.view().scores, game.view().spare_bull_cards) == ((5, 0), (6,))


def test_a_zero_does_nothing_once_no_row_is_open():
    game = table([LOW, HIGH], [[30, 31, 32, 33], [40, 41, 42, 43, 44]], spare_bull_cards=())
    game, said = told(bid(game, 0, 0), Move(1, "add", 30))
    assert said == [
        "P2 adds 70 to row 1. It closes, but no bull card is left.",
        "P1's zero turns up nothing: no row is open.",
    ]
    assert (game.decision, game.view().draw_size) == ("bid", 29)
    with pytest.raises(IllegalMove, match="The zero cannot be bid: no row is open"):
        bid(game, 0)


def test_a_zero_does_nothing_once_there_is_no_card_to_draw():
    game, said = told(bid(table([LOW, HIGH], [[30, 31], [40, 41]], draw=(70,)), 0, 0), Move(1, "add", 30))
    assert said[1] == "P1's zero turns up nothing: there is no card to draw."
    assert game.choices(0) == tuple(LOW)


def test_discards_become_the_draw_pile_as_often_as_needed_in_an_order_that_nobody_sees():
    game = table([LOW, HIGH, range(11, 16)], [[30, 31], [40, 41], [50, 51]], draw=(), last_round=True)
    game = replace(game, _deal=replace(game._deal, discards=(20, 21)))
    other = replace(game, _deal=replace(game._deal, reshuffle=(21, 3, 20, 9)))
    game, other = (bid(each, 3, 0, 0).play(Move(0, "take", 30)) for each in (game, other))
    assert (game._deal.draw, other._deal.draw) == ((20, 3), (3, 20))
    assert all(game.view(seat) == other.view(seat) for seat in (None, 0, 1, 2))
    assert (game.view().turned, game.view().reshuffled) == (21, (3, 20))
    assert {game.rules.guess(game.view(2), Random(seed)).draw for seed in range(20)} == {(20, 3), (3, 20)}
    game = bid(game.play(Move(2, "add", 40)).play(Move(1, "add", 40)), None, 9, 0).play(Move(1, "take", 40))
    game, said = told(game.play(Move(2, "add", 50)), Move(2, "bid", 0))
    assert said[1:] == ["1 discard becomes the draw pile.", "P3 turns up 9."]


def test_stacked_cards_are_hidden_until_all_have_finished():
    start = from_record(after(*STACKING))
    begun = stack(start, 0, (7, None))
    assert all(begun.view(seat) == start.view(seat) for seat in (None, 1))
    done = stack(begun, 0, (33, 7))
    assert done.view(1) == replace(start.view(1), waiting_for=(1,))
    assert (done.view(0).hand, done.view(0).tally(0).score) == ((10, 12, 20, 41, 43), 10)
    assert begun.withdraw(0) == done.withdraw(0) == done.reopened(0) == start != begun.reopened(0)
    game, said = told(done, Move(1, "stack", 15))
    assert said[:2] == ["Ann stacks 7, 33: +10.", "Ben stacks 15: +1."]
    assert (game.view().stacks, game.view().known[0], game.turn) == ((((7, 33),), ((15,),)), (12, 43), 2)


def test_the_record_does_not_say_who_stacked_first():
    start = from_record(after(*STACKING))
    first = stack(stack(start, 0, (7, None), (33, 7)), 1, (15, None))
    mixed = stack(stack(stack(start, 0, (7, None)), 1, (15, None)), 0, (33, 7))
    assert first == mixed and to_record(first) == to_record(mixed)


@pytest.mark.parametrize(("left", "last"), [(5, False), (4, True), (3, True)])
def test_the_round_that_draws_the_last_card_is_the_last(left, last):
    game = table([range(1, 7), range(11, 17)], draw=tuple(range(70, 70 + left)), discards=(50, 51))
    game = stack(stack(game, 0, (1, None)), 1, (11, None))
    assert game.view().last_round == last
    assert game.rows == ((70, 71), (72, 73 if left > 3 else 51))


def test_the_last_round_lays_every_card_and_only_the_richest_stack_counts():
    stacks = (((13, 29), (8, 41)), ((4,), (6,)))
    game = table([[7, 33], [5]], stacks=stacks, bull_cards=((4, 5), ()), last_round=True)
    game = stack(stack(game, 0, (33, 29), (7, None)), 1, (5, None))
    assert (game.finished, game.totals, game.winners) == (True, (15 + 9 - 7, 3 - 2), (0,))
    assert [term.figure for term in game.view().score_sum(0)] == ["15", "+9", "\N{MINUS SIGN}7"]


def test_equal_totals_share_the_win():
    game = stack(stack(table([[4], [6]], last_round=True), 0, (4, None)), 1, (6, None))
    assert game.winners == (0, 1)
