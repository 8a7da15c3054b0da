"""An example of each rule and ruling of Tanz der Hornochsen."""

from random import Random

import pytest
from support.tanz import DOUBLE_TURN, after, plays, table

from bullheads import Game, IllegalMove, InvalidRecord, Move, from_record, to_record
from bullheads.games.tanz import DanceEnded, MarkReached
from bullheads.games.tanz.rules.board import SPACES

ROWS = {1: [10], 2: [30], 3: [50], 4: [70]}
NEARLY_FULL = ROWS | {1: [10, 11, 12]}
DOUBLE = {1: [10], 2: [30], 3: [50], 5: [70]}


def made(game, *moves):
    for move in moves:
        game = game.play(Move(*move))
    return game


def turn(game, *tiles):
    return made(game, *((seat, "play", tile) for seat, tile in enumerate(tiles)))


def refusal(game, *move):
    with pytest.raises(IllegalMove) as caught:
        game.play(Move(*move))
    return str(caught.value)


def test_the_board_is_as_the_rules_page_prints_it():
    signs = {0: ".", "cow": "C", "double": "D"}
    assert [" ".join(str(signs.get(space, space)) for space in row) for row in SPACES.values()] == [
        *(". . . 5", ". . 1 . 6", ". . . 2 . 7", ". 1 . . 3 . 9", ". . D . 6", ". 2 C . . 8"),
        *(". . 3 6", ". . 2 . 4 . 10", ". D . 3 . 8", ". . C . 7", ". 4 . 9", ". 1 . 3 . 5 12"),
    ]


def test_a_tile_follows_the_highest_end_below_it_or_else_the_highest_of_all():
    game = turn(table(ROWS, [[44, 1], [5, 2], [75, 3]]), 44, 5, 75)
    assert game.rows == ((10,), (30, 44), (50, 75), (70, 5))
    assert game.view().scores == (0, 1, 0)


def test_a_cow_takes_points_off_down_to_0_until_it_is_covered():
    rows = {7: [10, 11], 11: [30], 10: [50, 51], 4: [70]}
    game = turn(table(rows, [[12, 1], [31, 2], [52, 3], [71, 4]], scores=(9, 1, 0, 5)), 12, 31, 52, 71)
    assert game.view().scores == (6, 0, 0, 6)
    assert [term.figure for term in game.view().score_sum(1)] == ["1", "\N{MINUS SIGN}1", "0"]


def test_buying_costs_even_while_a_cow_shows():
    game = made(table({1: [10], 2: [30], 3: [50], 10: [70]}, [[1], [2]], scores=(5, 0)), (0, "buy", 2))
    assert (game.view(0).hand, game.view().scores, game.view().draw_size) == ((1, 80, 81), (7, 0), 17)


def test_a_last_space_is_scored_before_the_next_rows_cow_shows():
    game = turn(table(NEARLY_FULL, [[13, 1], [31, 2]], opened_last=5, scores=(9, 0)), 13, 31)
    view = game.view()
    assert (view.scores, view.board.numbers, view.rows[0]) == ((14, 0), (6, 2, 3, 4), (13,))
    assert game.rows[1] == (30,), "higher tiles wait for the keeper"


@pytest.mark.parametrize(
    ("numbers", "opened_last", "opens"),
    [((7, 2, 3, 6), 6, 7), ((7, 12, 2, 3), 12, 1), ((7, 12, 1, 2), 12, 3), ((7, 8, 10, 11), 11, 12)],
)
def test_the_next_free_row_opens_and_the_one_just_cleared_is_free(numbers, opened_last, opens):
    rows = dict(zip(numbers, NEARLY_FULL.values(), strict=True))
    game = turn(table(rows, [[13, 1], [31, 2]], opened_last=opened_last), 13, 31)
    assert (game.view().board.numbers[0], game.rows[0]) == (opens, (13,))


def test_one_or_two_tiles_are_kept_for_all_to_know_and_the_rest_leave():
    game = turn(table(NEARLY_FULL, [[13, 1], [31, 2]]), 13, 31)
    assert refusal(game, 0, "done") == "P1 must keep at least one tile."
    assert refusal(game, 0, "keep", 13) == "P1 can keep one of 10, 11, 12, not 13."
    one, two = made(game, (0, "keep", 12), (0, "done")), made(game, (0, "keep", 12), (0, "keep", 10))
    assert (one.turn, one.view(0).hand, one.view(1).known[0], one.view().gone) == (
        2,
        (1, 12),
        (12,),
        (10, 11),
    )
    assert (two.turn, two.view(0).hand, two.view().gone) == (2, (1, 10, 12), (11,))


def test_nine_tiles_limit_keeping_and_shown_ones_do_not_count():
    game = turn(table(NEARLY_FULL, [[13, *range(1, 9)], [31, 32]]), 13, 31)
    assert made(game, (0, "keep", 10)).turn == 2
    rows = {1: [10, 11, 12], 7: [30, 31, 32], 5: [50], 4: [70]}
    game = made(table(rows, [[13, 33, *range(1, 8)], [71, 72, 73]]), (0, "play", 13), (0, "play", 33))
    game = made(game, (1, "play", 71), (1, "play", 72), (0, "keep", 10), (0, "keep", 11))
    assert (game.turn, len(game.view(0).hand), game.view().gone) == (2, 9, (12, 30, 31, 32))


def test_a_double_as_the_turn_begins_asks_for_two_tiles_or_the_only_one():
    game = made(table(DOUBLE, [[11, 12, 13], [31], [51]]), (0, "play", 11), (1, "play", 31), (2, "buy", 1))
    assert made(game, (2, "play", 51)).waiting_for == (0, 2)
    assert refusal(game, 0, "play", 11) == "P1 has already picked tile 11."
    game = made(game, (2, "play", 51), (2, "play", 80), (0, "play", 12))
    assert game.rows == ((10, 11, 12), (30, 31), (50, 51), (70, 80))


def test_a_double_that_opens_in_a_turn_counts_from_the_next():
    assert from_record(after(*DOUBLE_TURN[:-1])).view().this_turn.picks == 1
    assert from_record(after(*DOUBLE_TURN)).view().this_turn.picks == 2


def test_what_limits_a_buy():
    game = table(ROWS, [range(1, 9), [11, 12], [13, 14]], draw=[80, 81, 82, 83])
    assert refusal(game, 1, "buy", 4) == "A buy is of 1 to 3 tiles, not 4."
    assert refusal(game, 0, "buy", 2) == "P1 cannot buy 2, as nobody may hold more than 9 tiles."
    game = made(game, (2, "buy", 3))
    assert refusal(game, 2, "buy", 1) == "P3 has already bought in this turn."
    assert refusal(game, 1, "buy", 2) == "The draw pile holds 1 tile, so P2 cannot buy 2."
    assert made(game, (1, "buy", 1)).view(1).hand == (11, 12, 83)


def test_a_pick_ends_buying_even_once_it_is_withdrawn():
    game = made(table(DOUBLE, [[11, 12, 13], [31, 32]]), (0, "play", 11), (0, "play", 12)).withdraw(0)
    assert (game.view(0).picks, game.waiting_for) == ((), (0, 1))
    assert refusal(game, 0, "buy", 1) == "P1 has picked in this turn, so cannot buy."
    assert game.rules.guess(game.view(0), Random(0)).legal_moves(0) == game.legal_moves(0)


def test_a_buy_makes_no_pick_late_and_cannot_be_laid_out():
    game = table(ROWS, [[11, 12], [31, 32]])
    assert made(game, (1, "buy", 3)).moment == game.moment != turn(game, 11, 31).moment
    with pytest.raises(IllegalMove, match="must be made by itself"):
        game.lay_out(0, [Move(0, "buy", 1)])


def test_half_a_pair_changes_nothing_that_others_see():
    game = table(DOUBLE, [[11, 12, 13], [31, 32]])
    half = made(game, (0, "play", 11))
    assert (half.view(1), half.view(), half.moment) == (game.view(1), game.view(), game.moment)
    assert half.rules.guess(half.view(0), Random(0)).view(0).picks == (11,)


def test_last_tiles_play_themselves_only_once_all_can_see_that_nothing_can_be_bought():
    assert table(ROWS, [[11], [31, 32]]).forced_move() is None
    assert table(ROWS, [[11], [31, 32]], draw=()).forced_move() == Move(0, "play", 11)
    assert made(table(DOUBLE, [[11, 12], [31, 32, 33]]), (0, "play", 11)).forced_move() is None


def test_empty_hands_draw_six_or_what_is_left_by_rising_seat():
    game = turn(table(ROWS, [[11], [31, 1], [51]], draw=range(80, 88)), 11, 31, 51)
    assert [game.view(seat).hand for seat in range(3)] == [tuple(range(80, 86)), (1,), (86, 87)]
    assert game.view().scores == (0, 0, 0)


def test_an_open_turn_goes_by_fewest_points_with_final_picks_face_up():
    hands = [[71, 1, 2], [11, 3, 4], [31, 5, 6]]
    game, events = turn(table(ROWS, hands, scores=(19, 4, 4)), 71, 11).step(Move(2, "play", 31))
    assert MarkReached(20) in events and not game.in_secret
    assert "waiting for P2" in refusal(game, 0, "buy", 1)
    game = made(game, (1, "buy", 3), (1, "play", 3))
    assert (game.waiting_for, game.view(0).this_turn.shown, game.withdraw(1)) == ((2,), ((3, 1),), game)
    assert made(game, (2, "play", 5)).waiting_for == (0,)


@pytest.mark.parametrize(("score", "marks", "is_open"), [(39, 0, True), (39, 1, True), (19, 1, False)])
def test_each_mark_opens_one_turn_the_first_time_only(score, marks, is_open):
    game = table(ROWS, [[71, 51, 1], [11, 31, 2]], scores=(score, 0), marks=marks)
    game = turn(game, 71, 11)
    assert game.in_secret != is_open
    assert made(game, (1, "play", 31), (0, "play", 51)).in_secret


def test_60_ends_the_deal_only_if_it_stands_when_the_turn_is_over():
    game = turn(table(ROWS, [[71, 1], [11, 2], [31, 3]], scores=(59, 7, 7)), 71, 11, 31)
    assert (game.finished, game.totals, game.winners) == (True, (60, 7, 7), (1, 2))
    game = table({11: [10], 2: [30], 3: [50], 10: [70]}, [[11], [31, 2]], scores=(59, 0))
    game = turn(made(game, (0, "buy", 2)), 11, 31)
    assert (game.finished, game.view().scores) == (False, (57, 0))


def test_the_deal_ends_when_someone_has_no_tile_even_after_drawing():
    game, events = made(table(ROWS, [[11], [31]], draw=[80]), (0, "play", 11)).step(Move(1, "play", 31))
    assert game.finished and DanceEnded((1,), out_of_tiles=True) in events


def test_a_finished_deal_says_why_it_ended():
    names, game = ["Ann", "Ben", "Cem"], table(ROWS, [[11], [31], [51]], draw=[])
    assert game.view().ending(names) is None
    ending = turn(game, 11, 31, 51).view().ending(names)
    assert str(ending) == "No tile is left for Ann, Ben and Cem, so the deal is over."
    game = turn(table(ROWS, [[71], [11], [31]], draw=[], scores=(59, 7, 7)), 71, 11, 31)
    assert str(game.view().ending(names)) == "Ann has reached 60, so the deal is over."


@pytest.mark.parametrize(
    ("score", "told"),
    [
        (0, "A cow shows, but Ann has no points for their 11 to take off."),
        (3, "A cow shows, so Ann's 11 takes 3 points off, down to 0."),
        (9, "A cow shows, so Ann's 11 takes 4 points off in row 11."),
    ],
)
def test_a_cow_is_said_to_take_off_only_the_points_that_there_are(score, told):
    game = table({11: [10], 2: [30], 3: [50], 10: [70]}, [[11, 1], [31, 2]], scores=(score, 0))
    assert [*map(str, game.view().scene().zones[0].marks)] == ["\N{MINUS SIGN}4", "", "\N{MINUS SIGN}9"]
    _, events = made(game, (0, "play", 11)).step(Move(1, "play", 31))
    assert told in [str(event.sentence(game.rules, ["Ann", "Ben"])) for event in events]


def test_each_deal_starts_at_0():
    rng, game = Random(1), Game.new("tanz", 2, deals=2).deal(Random(1))
    while game.waiting_for:
        game = game.play(rng.choice(game.legal_moves(game.waiting_for[0])))
    view = game.deal(rng).view()
    assert max(view.totals) >= 60 and (view.scores, view.marks) == ((0, 0), 0)
    assert str(game.rules.goal) == "2 deals that end at 60 or when the tiles run out, fewest points wins"


def test_a_preview_allows_for_ones_own_lower_pick():
    def previews(game):
        return {c.move.value: str(c.preview) for c in game.view(0).scene().choices if c.card}

    game = table({1: [10, 11], 2: [30], 3: [50], 5: [70]}, [[12, 13, 14], [31, 32]])
    assert previews(game)[13] == "13 would follow 11 and cost nothing."
    assert previews(made(game, (0, "play", 12)))[13] == "13 would clear row 1 and cost 5 points."


def test_a_record_has_buys_as_they_came_and_final_picks():
    buys = {"seat": 1, "buy": 1}, {"seat": 0, "buy": 2}
    record = after(*buys, *plays(42, 41))
    assert to_record(from_record(record)) == record


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ({"play": 41}, "Ann does not hold tile 41."),
        ({"buy": 0}, "A buy is of 1 to 3 tiles, not 0."),
        ({"buy": "2"}, '“buy” must be a whole number, not "2".'),
        ({"keep": 10}, "Ann cannot keep a tile now: the game is waiting for Ann to play a tile."),
        ({"buy": 1, "seat": 1}, "Ben has already picked in this turn."),
        ({"row": 0}, 'A move has no field "row". It takes: seat, play, buy, keep, done, stand_in.'),
    ],
)
def test_a_broken_record_is_refused_with_cause_and_place(move, cause):
    with pytest.raises(InvalidRecord) as caught:
        from_record(after({"seat": 1, "play": 12}, {"seat": 0} | move))
    assert str(caught.value) == f"Deal 1, move 2: {cause}"


def test_a_draw_pile_of_the_wrong_size_is_refused():
    record = after()
    record["deals"][0]["draw"].pop()
    with pytest.raises(InvalidRecord, match=r"Deal 1: The draw pile must hold 83 \w+, not 82"):
        from_record(record)
