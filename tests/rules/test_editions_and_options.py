"""The rules of jokers, the printed options and the house rules, each by an example."""

import json
from random import Random

import pytest
from support.setups import drafted

from bullheads import (
    Dealt,
    Game,
    InvalidDeal,
    InvalidPosition,
    InvalidRecord,
    InvalidSetup,
    Joker,
    Move,
    Took,
    from_position,
    from_record,
    make_bot,
    to_record,
)


def played_out(game):
    bot = make_bot("random", 1)
    while game.decision:
        game = game.play(bot.choose(game.view(game.waiting_for[0])))
    return game


def hands(game):
    return [game.view(seat).hand for seat in range(game.rules.players)]


def turns(game, *moves):
    """Each is a pair of picks, or a row for whoever owes one. Returns the game and its last events."""
    for move in moves:
        picks = [Move(seat, "play", card) for seat, card in enumerate(move)] if type(move) is tuple else ()
        for each in picks or [Move(game.waiting_for[0], "row", move)]:
            game, events = game.step(each)
    return game, events


@pytest.mark.parametrize(
    ("variant", "players", "options", "cause"),
    [
        ("jokers", 4, {"both_ends": True}, "jokers has no option “both_ends”. It takes: target, deals."),
        ("take-a-number", 4, {"hand_size": 5}, "It takes: deals."),
        ("classic", 4, {"draft": True, "tight_deck": False}, "“draft” needs “tight_deck”"),
        ("classic", 4, {"pass_hands": True, "target": 66}, "cannot go with “target”"),
        ("classic", 4, {"deals": 4, "pass_hands": True}, "cannot go with “deals”"),
        ("classic", 6, {"pass_hands": True}, "up to 5 players, not 6"),
        ("classic", 10, {"row_count": 5}, "need 105 cards, of only 104"),
        ("classic", 6, {"hand_size": 17}, "need 106 cards"),
        ("classic", 4, {"row_count": 7}, "from 2 to 6"),
        ("classic", 4, {"row_length": 2}, "from 3 to 7"),
        ("classic", 4, {"hand_size": 21}, "from 3 to 20"),
        ("classic", 4, {"draft": 2}, "true or false"),
    ],
)
def test_what_does_not_go_together_is_refused_with_the_reason(variant, players, options, cause):
    with pytest.raises(InvalidSetup, match=cause):
        Game.new(variant, players, **options)


def test_options_that_change_nothing_are_left_out():
    assert Game.new(draft=False, pass_hands=False, row_count=4) == Game.new()
    assert Game.new(pass_hands=True).rules.options == {"pass_hands": True}


def test_a_tight_deck_is_all_in_play():
    game = Game.new("classic", 3, tight_deck=True, hand_size=7, row_count=5).deal(Random(1))
    assert sorted(sum([*hands(game), *game.rows], ())) == list(range(1, 27))
    with pytest.raises(InvalidDeal, match="25 is not a card from 1 to 24"):
        Game.new("classic", 2, tight_deck=True).deal(Dealt([1, 2, 3, 25], [range(4, 14), range(14, 24)]))


def test_the_first_to_draft_moves_on_and_the_leftovers_open_the_rows():
    rng, game = Random(1), Game.new("classic", 3, draft=True, deals=4)
    for first in (0, 1, 2, 0):
        game = game.deal()
        assert (game.waiting_for, game.turn, game.pool) == ((first,), 0, tuple(range(1, 35)))
        game = drafted(game, rng)
        assert [move.seat for move in game.view().moves] == [(first + pick) % 3 for pick in range(30)]
        assert list(game.rows) == [(card,) for card in range(1, 35) if card not in sum(hands(game), ())]
        assert list(game.view().known) == hands(game)
        game = played_out(game)
    assert game.finished and all(deal.keys() == {"moves"} for deal in to_record(game)["deals"])


@pytest.mark.parametrize("draft", [False, True])
def test_hands_move_clockwise_on_the_same_rows_until_everyone_has_had_each(draft):
    game = drafted(Game.new("bull-collector", 3, pass_hands=True, draft=draft).deal(Random(1)), Random(1))
    (a, b, c), rows = hands(game), game.rows
    assert any(game.view().known) == draft
    for expected in ([c, a, b], [b, c, a]):
        game = played_out(game).deal()
        assert (hands(game), game.rows, list(game.view().known)) == (expected, rows, expected)
    game = played_out(game)
    assert game.finished

    record = to_record(game)
    record["deals"][1]["hands"].reverse()
    with pytest.raises(InvalidRecord, match=r"Deal 2: .* each hand must move one seat on"):
        from_record(record)
    del record["deals"][1]["hands"], record["deals"][1]["rows"]
    assert from_record(record) == game


def test_with_both_ends_a_sixth_card_on_the_left_takes_the_row_too():
    game = Game.new("classic", 2, both_ends=True, row_count=2, row_length=3, hand_size=4)
    game = game.deal(Dealt([20, 60], [[1, 5, 10, 21], [4, 30, 41, 104]]))
    game, events = turns(game, (21, 104), (10, 41), (5, 4))
    assert (events[1].card, events[1].cards, events[1].reason) == (4, (10, 20, 21), "full")
    assert game.rows == ((4, 5), (41, 60, 104))
    rows = ((1, 100), (3, 90))
    assert [game.rules.row_for(rows, card) for card in (2, 50, 95)] == [1, None, 1]


def test_a_card_that_fits_no_end_takes_a_row_and_says_why():
    fields = {"variant": "category-5", "options": {"both_ends": True, "row_count": 2}, "players": 2}
    view = from_position(fields | {"hand": [7], "rows": [[1, 100], [3, 90]], "revealed": [50, None]})
    assert (view.decision, view.choices) == ("row", (0, 1))
    sentence = Took(0, 50, 1, (3, 90), "no_end", 4).sentence(view.rules, ["Red", "Blue"], reader=0)
    assert str(sentence) == "Your 50 fitted no end, so you take row 2: 4 flags."


def test_a_joker_as_the_sixth_card_takes_the_row_and_starts_it_at_its_own_value():
    dealt = Dealt([10, 50, 60, 70], [["0.9", 1, 11, 13, *range(80, 87)], ["0.5", 2, 12, 14, *range(90, 97)]])
    game, _ = turns(Game.new("jokers", 2).deal(dealt), (11, 12), (13, 14), ("0.9", "0.5"), 0, 0)
    assert (game.rows[0], game.view().scores) == (("0.5", "0.9"), (0, 11))
    game, _ = turns(game, (1, 2))  # the row ends in 1.4
    assert (game.decision, game.waiting_for) == ("row", (0,))


def test_jokers_sort_below_the_numbers_and_are_text_in_data():
    game = Game.new("jokers", 10).deal(Random(1))
    assert all(isinstance(hand[0], Joker) and len(hand) == 11 for hand in hands(game))
    assert sorted([1, Joker("0.9"), 104, Joker("0.0")]) == ["0.0", "0.9", 1, 104]
    with pytest.raises(ValueError, match="A joker is one of"):
        Joker("0.35")
    assert json.dumps(Move(0, "play", "0.3").value) == '"0.3"'


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda deal: deal["hands"][0].__setitem__(0, 0.9), 'a joker is written in quotes, as "0.9"'),
        (lambda deal: deal["hands"][0].__setitem__(0, 5), "Seat 0 must be dealt a joker"),
        (lambda deal: deal["hands"][0].__setitem__(0, "1.0"), 'holds "1.0"'),
        (lambda deal: deal["rows"].__setitem__(0, "0.1"), "opened with a number"),
        (lambda deal: deal.update(moves=[{"seat": 0, "play": "0.5"}]), "does not hold card 0.5"),
    ],
)
def test_a_wrong_joker_in_a_record_is_named(change, cause):
    deal = {"rows": [1, 2, 3, 4], "hands": [["0.9", *range(10, 20)], ["0.5", *range(20, 30)]]}
    change(deal)
    with pytest.raises(InvalidRecord, match=cause):
        from_record({"format": 1, "variant": "jokers", "players": ["Red", "Blue"], "deals": [deal]})


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"options": {}}, "“pool” needs the option “draft”"),
        ({"hand": [1, 2]}, "must have 1"),
        ({"hand": [9]}, "Card 9 is in both “hand” and “pool”"),
        ({"pool": [21, 22, 23, 24]}, "the draft is over"),
        ({"rows": [[2], [3], [4], [5]]}, "“rows” is"),
    ],
)
def test_a_draft_position_that_cannot_be_is_refused(fields, cause):
    position = {"variant": "classic", "options": {"draft": True}, "players": 2, "hand": [1]}
    assert from_position(position | {"pool": list(range(4, 25))}).hand_sizes == (1, 2)
    with pytest.raises(InvalidPosition, match=cause):
        from_position(position | {"pool": list(range(4, 25))} | fields)
