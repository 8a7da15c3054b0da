"""The rules of Even/Odd, one example each."""

import pytest
from support.deals import position

from bullheads import Game, InvalidSetup, MarkerMoved, Move, Placed, Took, UnknownBot, from_record, make_bot
from bullheads.games.levels import levels_of


def turn(rows, *cards):
    """The game and its events once everyone has played these."""
    game = from_record(position(rows, [[card] for card in cards], even_odd=True))
    for seat, card in enumerate(cards):
        game, events = game.step(Move(seat, "play", card))
    return game, events


def test_the_marker_begins_by_the_lowest_row_which_accepts_only_its_own_parity():
    game, events = turn((40, 12, 60, 80), 14, 41)
    assert game.view().marker == 1
    assert [(event.card, event.row) for event in events if isinstance(event, Placed)] == [(14, 1), (41, 0)]


def test_a_card_that_only_the_marked_row_is_below_takes_a_row_and_moves_the_marker():
    game, _ = turn((40, 12, 60, 80), 14, 15)
    assert (game.decision, game.waiting_for, game.choices(1)) == ("row", (1,), (0, 1, 2, 3))
    game, (took, moved) = game.step(Move(1, "row", 1))
    assert isinstance(took, Took) and took.cards == (12, 14)
    # It must move, though its own row still has the lowest end.
    assert (moved, game.view().marker) == (MarkerMoved(0, even=True), 0)


def test_the_marker_goes_by_the_card_that_has_just_come_down():
    game, _ = turn((40, 12, 60, 80), 14, 15)
    game, (_, moved) = game.step(Move(1, "row", 3))
    assert moved == MarkerMoved(3, even=False)


def test_the_other_parity_passes_over_the_marked_row():
    game, _ = turn((40, 12, 60, 80), 14, 15)
    game = game.play(Move(1, "row", 1))
    assert [game.rules.row_for(game.rows, card) for card in (42, 43)] == [0, 1]


@pytest.mark.parametrize(
    ("variant", "more"), [("classic", {"both_ends": True}), ("jokers", {}), ("eleven", {})]
)
def test_it_is_refused_where_it_has_no_rules(variant, more):
    with pytest.raises(InvalidSetup, match="even_odd"):
        Game.new(variant, even_odd=True, **more)


def test_a_bot_that_does_not_know_it_says_so():
    game, _ = turn((40, 12, 60, 80), 14, 41)
    assert list(levels_of(game.rules)) == ["random", "rollout", "casual"]
    with pytest.raises(UnknownBot, match="Choose from: random, rollout, casual"):
        make_bot("expert").choose(game.view(0))
