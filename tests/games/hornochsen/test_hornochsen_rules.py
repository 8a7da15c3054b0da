"""The rules of Hornochsen!, one example each."""

import re
from random import Random

import pytest
from support.hornochsen import table

from bullheads import CardNotInHand, Game, IllegalMove, InvalidSetup, Move, OutOfTurn
from bullheads.coach.tracker import whereabouts

DONE = Move(0, "done")
BOTH = ["+5", "x2"]


def play(card, on=None, seat=0):
    return Move(seat, "play", card, on)


def after(game, *moves):
    for move in moves:
        game = game.play(move)
    return game


def told(game, move):
    sentences = (event.sentence(game.rules, game.players) for event in game.step(move).events)
    return [str(sentence) for sentence in sentences if sentence]


def test_the_deck_is_worth_minus_six():
    deck = Game.new("hornochsen").rules.deck
    assert (deck.cards, deck.bulls(deck.cards)) == (tuple(range(1, 99)), -6)
    assert [deck.bulls(card) for card in (55, 22, 20, 25, 42, 2, 98)] == [-7, -5, -3, -2, 2, 2, 1]
    assert all((deck.colour(card) == "green") == (deck.bulls(card) > 0) for card in deck.cards)


@pytest.mark.parametrize(
    ("players", "cards", "rows"), [(2, 14, 7), (3, 12, 9), (4, 12, 12), (5, 12, 15), (6, 10, 15)]
)
def test_the_cards_and_rising_rows_of_each_table(players, cards, rows):
    view = Game.new("hornochsen", players).deal(Random(1)).view()
    assert (view.hand_sizes, view.specials) == ((cards,) * players, (tuple(BOTH),) * players)
    assert len(view.rows) == rows and list(view.rows) == sorted(view.rows)


def test_seven_are_too_many():
    with pytest.raises(InvalidSetup, match="2 to 6 players, not 7"):
        Game.new("hornochsen", 7)


def test_there_is_one_deal_and_with_more_the_first_seat_moves_on():
    assert Game.new("hornochsen").rules.deals == 1
    game, rng, first = Game.new("hornochsen", 3, deals=4), Random(1), []
    while not game.finished:
        if game.needs_deal:
            game = game.deal(rng)
            first += game.waiting_for
        game = game.play(rng.choice(game.legal_moves(game.waiting_for[0])))
    assert first == [0, 1, 2, 0]


def test_a_number_follows_the_highest_end_below_it_or_else_the_highest_of_all():
    game = table([[12], [37], [43], [58]], [[3, 7, 44, 60], [50]])
    assert game.play(play(44)).rows == ((12,), (37,), (43, 44), (58,))
    assert after(game, play(3), play(7), play(60)).rows == ((12,), (37,), (43, 60), (58, 3, 7))
    assert told(game, play(3)) == ["P1's 3 is below all ends, so it follows the highest, 58."]


def test_a_turn_is_one_to_three_cards_with_the_specials():
    game = table([[10], [50]], [[11, 12, 13], [51]], specials=[BOTH, []])
    assert DONE not in game.legal_moves(0)
    assert after(game, play(11), DONE).waiting_for == (1,)
    assert after(game, play(11), play("x2", 50)).waiting_for == (0,)
    assert after(game, play(11), play("x2", 50), play(12)).waiting_for == (1,)


def test_a_special_takes_no_place_and_needs_a_row_without_its_kind():
    game = table([["x2", 10, 12, 13, 14], [50]], [[15], [51]], specials=[BOTH, []])
    offered = [(move.value, move.on) for move in game.legal_moves(0)]
    assert offered == [(15, None), ("+5", 14), ("+5", 50), ("x2", 50)]
    assert game.play(play("+5", 14)).rows == game.rows


def test_the_fifth_number_takes_the_whole_row_and_the_turn_goes_on():
    game = table([["+5", 10, 12, 13, 14], [50]], [[16, 17], [51]]).play(play(16))
    assert (game.rows, game.view().taken[0]) == (((50,),), ("+5", 10, 12, 13, 14, 16))
    assert (game.view().scores, game.waiting_for) == ((7, 0), (0,))


def test_a_turn_ends_by_itself_and_a_seat_with_nothing_to_play_is_skipped():
    game = table([["x2", 10]], [[11], [], [12, 13, 14]], specials=[["x2"], ["x2"], []])
    assert game.play(play(11)).waiting_for == (2,)


def test_someone_with_only_specials_must_play_one():
    game = table([[10], [50]], [[], [11]], specials=[["+5"], []])
    assert game.legal_moves(0) == (play("+5", 10), play("+5", 50))


def test_a_table_plays_a_move_only_if_it_is_the_only_one():
    assert table([[10]], [[11], [12]]).forced_move() == play(11)
    assert table([[10]], [[11], [12]], specials=[["x2"], []]).forced_move() is None
    assert table([[10]], [[11, 12], [13]]).play(play(11)).forced_move() is None


@pytest.mark.parametrize(
    ("earlier", "left", "figures", "total"),
    [
        ([], [], ["6", "×1", "−0"], 6),
        (["+5", 33, "x2"], ["x2"], ["6", "×2", "−10"], 2),
        ([55, 44, "x2", "x2"], BOTH, ["−6", "×4", "−20"], -44),
    ],
)
def test_the_score_is_cards_and_fives_doubled_less_unplayed_specials(earlier, left, figures, total):
    game = table([[12, 13, 14, 16]], [[17], []], specials=[left, []], taken=[earlier, []]).play(play(17))
    assert game.totals == (total, 0) and game.winners == (0 if total > 0 else 1,)
    assert [term.figure for term in game.view().score_sum(0)] == figures


def test_equal_totals_share_the_win():
    assert table([[12, 13, 14, 16]], [[17], []], taken=[[], [2, 32, 42]]).play(play(17)).winners == (0, 1)


def test_all_that_scores_is_previewed_and_told_with_a_minus_that_doubles():
    game = table([["x2", 12, 13, 14, 16]], [[55], []], specials=[["+5"], BOTH], taken=[[33], []])
    assert str(game.view(0).scene().choices[0].preview) == (
        "55 would take row 16 for −2 points and an x2: you go from −5 to −14 (−7×2). "
        "Unplayed specials would then cost you 10."
    )
    assert told(game, play(55))[1:] == [
        "P1 takes the row for −2 points and an x2, and goes from −5 to −14 (−7×2).",
        "P1 loses 10 points for 1 unplayed special.",
        "P2 loses 20 points for 2 unplayed specials.",
    ]


def test_the_card_tracker_follows_the_numbers_only():
    view = table([["x2", 10]], [[11], [12]], specials=[BOTH, BOTH], taken=[[], [33]]).view(0)
    places = whereabouts(view)
    assert list(places) == list(range(1, 99))
    assert [places[card] for card in (10, 11, 12, 33)] == ["table", "hand", "out", "gone"]


@pytest.mark.parametrize(
    ("move", "error", "cause"),
    [
        (play(12), CardNotInHand, "P1 does not hold card 12."),
        (play(11, 10), IllegalMove, "11 takes no “on”: a number finds its own row."),
        (play("x2"), IllegalMove, "x2 needs “on”, the end of the row that it goes on."),
        (play("x2", 50), IllegalMove, "No row ends in 50. The ends are 10, 51."),
        (play("x2", 10), IllegalMove, "There is already one x2 on the row that ends in 10."),
        (play("+5", 10), CardNotInHand, "P1 has already played their +5."),
        (DONE, IllegalMove, "P1 must play a card before ending the turn."),
        (play(12, seat=1), OutOfTurn, "P2 cannot play a card now"),
    ],
)
def test_an_illegal_move_is_refused_with_its_cause(move, error, cause):
    with pytest.raises(error, match=re.escape(cause)):
        table([["x2", 10], [50, 51]], [[11], [12]], specials=[["x2"], []]).play(move)
