"""What the felt offers for each tap while a player stacks."""

from support.bullenparty import table
from support.games import states

from bullheads import Move
from bullheads.games.bullenparty.stacking import Stacking


def pairs(moves):
    return [(move.value, move.on) for move in moves]


def test_a_card_goes_where_it_scores_most_and_sorts_itself_in():
    game = table([[12, 31, 43, 60, 70, 80, 90], range(1, 7)], stacks=(((9,), (13, 23), (11,), (50,)), ()))
    view = game.play(Move(0, "stack", 43, 23)).view(0)
    ways = Stacking(view, 0).ways(31)
    assert [way.stack for way in ways] == [1, 2, 0, None]
    assert pairs(ways[0].moves) == [(31, 23), (43, 31)]
    assert pairs(Stacking(game.lay_out(0, ways[0].moves).view, 0).without(31)) == [(43, 23)]


def test_the_rest_of_the_last_hand_goes_to_the_stack_that_gets_richest():
    view = table([[4, 33, 63, 90], [1]], stacks=(((13, 83), (17,)), ()), last_round=True).view(0)
    assert pairs(Stacking(view, 0).best_for_the_rest()) == [(4, None), (33, 17), (63, 33), (90, 63)]


def test_every_offer_is_legal_and_scores_what_it_says():
    tried = 0
    for game in states(("bullenparty", 2, ())):
        if game.decision == "stack":
            view, start = game.view(0), game.withdraw(0)
            stacking, laid = Stacking(view, 0), [move.value for move in view.laid]
            for card in (*view.hand, *laid):
                for way in stacking.ways(card):
                    assert card in dict(pairs(way.moves))
                    assert start.lay_out(0, way.moves).view.tally(0).score == way.score
                    tried += 1
            for card in laid:
                assert set(start.lay_out(0, stacking.without(card)).view.hand) == {*view.hand, card}
    assert tried > 200
