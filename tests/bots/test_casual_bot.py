from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from bullheads import Game, OutOfTurn, UnknownBot, make_bot
from bullheads.bots.levels import TITLES
from bullheads.engine.moves import Move
from bullheads.games.rows.bots import habits
from bullheads.games.rows.bots.casual import CasualBot
from bullheads.games.rows.bots.outlook import Outlook
from bullheads.games.rows.rules.variants import EDITIONS


def mean_scores(variant, names, deals):
    rng, results = Random(0), []
    bots = [make_bot(name, seat) for seat, name in enumerate(names)]
    for _ in range(deals):
        game = Game.new(variant, len(bots), deals=1).deal(rng)
        while game.waiting_for:
            seat = game.waiting_for[0]
            game = game.play(bots[seat].choose(game.view(seat)))
        results.append(game.totals)
    return [fmean(scores) for scores in zip(*results, strict=True)]


def test_casual_takes_at_most_ten_bulls_a_deal_against_three_random():
    assert mean_scores("classic", ["casual", "random", "random", "random"], 150)[0] <= 10


@pytest.mark.parametrize("players", [2, 10])
@pytest.mark.parametrize("variant", EDITIONS)
def test_casual_leads_random(variant, players):
    own, *others = mean_scores(variant, ["casual"] + ["random"] * (players - 1), 40 if players == 2 else 20)
    assert own > fmean(others) if EDITIONS[variant].most_wins else own < fmean(others)


def position(rows, hand, variant="classic", **facts):
    view = Game.new(variant, 4).deal(Random(0)).view(0)
    played = tuple(Move(1, "play", card) for card in (*sum(rows, ()), *facts.pop("seen", ())))
    return replace(
        view, **{"rows": rows, "hand": hand, "choices": hand, "start": (), "moves": played} | facts
    )


def choice(view, name="casual"):
    return make_bot(name, 0).choose(view).value


ROWS = ((20, 22, 25, 30, 33), (50,), (60, 66), (70, 77, 80))


@pytest.mark.parametrize(("variant", "card"), [("classic", 51), ("bull-collector", 34)])
def test_a_sure_sixth_place_is_shunned_or_sought(variant, card):
    assert choice(position(ROWS, (34, 51), variant)) == card


def test_a_low_card_is_spent_on_a_cheap_row_when_the_rest_is_worse():
    assert choice(position(ROWS, (2, 34, 35))) == 2


def test_the_higher_of_two_safe_cards_goes_first():
    assert choice(position(((10,), (30,), (50,), (98,)), (51, 99))) == 99


def test_counted_cards_close_a_gap():
    view = position(((10, 11, 12, 13), (50,), (60,), (70,)), (24, 51), seen=range(14, 24))
    assert habits.avoid_sixth_place(Outlook(view, count_cards=True), 24) == 0
    assert habits.avoid_sixth_place(Outlook(view, count_cards=False), 24) > 1


def test_a_habit_can_be_left_out():
    bot = CasualBot(Random(0), [habits.shed_high_cards])
    view = position(((10,), (30,), (50,), (90, 91, 92, 93, 94)), (51, 95))
    assert (bot.choose(view).value, choice(view)) == (95, 51)


@pytest.mark.parametrize("name", ["random", "casual"])
@pytest.mark.parametrize(("variant", "row"), [("classic", 1), ("bull-collector", 0)])
def test_a_card_that_is_too_low_takes_the_best_row(name, variant, row):
    assert choice(position(ROWS, (99,), variant, decision="row", choices=(0, 1, 2, 3)), name) == row


def test_casual_keeps_room_in_its_own_row():
    facts = {"decision": "keep", "taken": (13, 91), "choices": (13, 91)}
    assert choice(position(((20,), (40,), (93,)), (99,), "take-a-number", **facts)) == 13


def test_casual_takes_a_dearer_row_to_save_its_own():
    facts = {"decision": "row", "choices": (0, 1, 2), "own_rows": ((44, 55), (), (), ())}
    assert choice(position(((21,), (31,), (60, 61)), (99,), "take-a-number", **facts)) == 2


@pytest.mark.parametrize("name", TITLES)
def test_a_bot_refuses_a_view_that_owes_no_move(name):
    with pytest.raises(OutOfTurn):
        choice(Game.new().deal(Random(0)).view(), name)


def test_an_unknown_bot_is_refused_with_the_known_ones():
    with pytest.raises(UnknownBot, match="random, casual"):
        make_bot("clever")
