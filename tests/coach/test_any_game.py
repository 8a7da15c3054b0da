"""A game that has only its rules gets hints, the card tracker and a review."""

from dataclasses import asdict
from random import Random

import pytest
from support.games import plain_setups, some_in_play
from support.setups import at_sizes, label, one_deal

from bullheads import Game, Move, make_bot, replay
from bullheads.coach import luck
from bullheads.coach.findings import Mistake, Verdict
from bullheads.coach.generic import Coach
from bullheads.coach.review import before_mistakes, made_and_best, review_by
from bullheads.coach.story import Storyteller
from bullheads.coach.tracker import whereabouts
from bullheads.coach.turns import finished_turns
from bullheads.engine.variants import VARIANTS
from bullheads.games.coaching import coach_of

each_game = pytest.mark.parametrize("setup", [(name, 2, ()) for name in VARIANTS], ids=label)


def hasty(game):
    """The generic coach, whichever the game really has."""
    return Coach(coach_of(game.rules).play_outs, effort=24)


def at_random(setup):
    rng, game = Random(1), one_deal(setup)
    while not game.finished:
        game = game.deal(rng) if game.needs_deal else game
        game = game.play(rng.choice(game.legal_moves(game.waiting_for[0])))
    return game


@pytest.mark.parametrize("setup", list(at_sizes(plain_setups(), [3])), ids=label)
def test_each_move_is_in_one_turn_of_the_review_and_no_seat_has_two_turns_there(setup):
    game = at_random(setup)
    turns = list(finished_turns(game))
    moves = [played.move for turn in turns for played in turn.draft + turn.moves]
    assert moves == [move for deal in game.history for move in deal.moves]
    for turn in turns:
        own = {(played.move.seat, played.before.turn) for played in turn.moves}
        assert len(own) == len(dict(own)) and (len(own) == 3 or not turn.after.decision)


@each_game
@pytest.mark.slow
def test_a_review_adds_up_and_ends_with_the_winner(setup):
    game = at_random(setup)
    found = review_by(hasty(game), game).as_data()
    for seat, player in enumerate(found["players"]):
        assert player["actual"] == game.totals[seat]
        assert player["expected"] + player["luck"] + player["decisions"] == pytest.approx(player["actual"])
        assert len(made_and_best(game, seat, player["mistakes"])) == len(player["mistakes"])
    assert all(sum(at["chances"]) == pytest.approx(1, abs=0.001) for at in found["chances"])
    assert tuple(seat for seat, won in enumerate(found["chances"][-1]["chances"]) if won) == game.winners


@each_game
def test_a_mistake_leads_back_to_its_own_move_even_where_a_turn_has_it_twice(setup):
    game = at_random(setup)
    for seat in range(2):
        steps = [step for step in replay(game) if step.move and step.move.seat == seat]
        found = (Mistake.of(before, move, Verdict(move, 0, 0, 0, 0), None) for before, move, *_ in steps)
        assert before_mistakes(replay(game), seat, [*map(asdict, found)]) == [step.before for step in steps]


@each_game
@pytest.mark.slow
def test_hints_cover_the_legal_moves_and_the_tracker_knows_no_hidden_card(setup):
    for game in some_in_play(setup):
        view = game.view(seat := game.waiting_for[0])
        found = hasty(game).hints(view)
        assert {hint.choice.move for hint in found} == set(view.legal_moves)
        places = whereabouts(view)
        for card in game.view(1 - seat).hand:
            assert places[card] == ("held" if card in view.known[1 - seat] else "out")


@pytest.mark.slow
def test_luck_adds_up_to_nothing_where_no_simulation_says_what_best_play_scores():
    for seed in range(12):
        game, bot = Game.new("eleven", 2, deals=1).deal(Random(seed)), make_bot("casual", seed)
        while not game.finished:
            game = game.play(bot.choose(game.view(game.waiting_for[0])))
        players = review_by(hasty(game), game).as_data()["players"]
        assert sum(player["luck"] for player in players) == pytest.approx(0, abs=0.05)
        assert all(player["expected"] > 0 for player in players)  # only one can go out


def happened(jump, variant):
    game = Game.new(variant, ["Ann", "Ben", "Cy"]).deal(Random(1))
    return str(Storyteller(game, Coach(), game.players, None).story(jump | {"deal": 1, "turn": 0}).happened)


@pytest.mark.parametrize(
    ("variant", "told"),
    [("eleven", "Ben was now heading for 2 bulls"), ("bull-collector", "Cy was now heading for 9")],
)
def test_a_jump_is_explained_only_by_what_pushed_its_way(variant, told):
    heading = [{"before": 4, "after": 4}, {"before": 8, "after": 2}, {"before": 4, "after": 9}]
    jump = {"seat": 0, "before": 0.7, "after": 0.2, "takers": [], "scored": [0] * 3, "heading": heading}
    text = happened(jump | {"last_deal": {"before": 1, "after": 1}}, variant)
    assert text.startswith(told) and text.count("heading") == 1


def test_a_jump_is_not_explained_by_those_whose_chance_it_left_alone():
    heading = [{"before": 4, "after": 4}, {"before": 30, "after": 8}, {"before": 4, "after": 1}]
    jump = {"seat": 0, "rival": 2, "before": 0.7, "after": 0.2, "takers": [], "scored": [0] * 3}
    jump |= {"heading": heading, "last_deal": {"before": 1, "after": 1}}
    text = happened(jump, "eleven")
    assert text == "Cy was now heading for 1 bull in this deal, not 4."


def test_negative_scores_are_expected_where_a_game_has_them():
    blunder = luck.Judged(1, Move(0, "play", 1), Verdict(Move(0, "play", 2), -2, 0, 2, 0))
    deals = [[luck.Step([], [0, 0], [-9, -9]), luck.Step([blunder], [-12, -8], [0, 0])]]
    par = luck.par(deals, -9, 0)
    assert luck.weight_of_decisions(deals, par, -9) == 1
    assert [own[0].expected for own in luck.split(deals, par, -9)] == [-9, -9]


@pytest.mark.parametrize("sign", [1, -1])
def test_a_chance_that_is_passed_up_turn_after_turn_is_lost_once(sign):
    def step(*lost):
        moves = (Move(seat, "play", 1) for seat in range(2))
        judged = [luck.Judged(1, move, Verdict(move, sign * lost[move.seat], 0, 0, 0)) for move in moves]
        return luck.Step(judged, [0, 0], [0, 0])

    deal = luck.counted_once([step(8, 5), step(10, 0), step(6, 3), step(0, 0)], most_wins=sign < 0)
    assert [[sign * each.cost(seat) for each in deal] for seat in range(2)] == [[0, 4, 6, 0], [5, 0, 3, 0]]
