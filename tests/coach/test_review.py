"""A review adds up, judges each move on what its player knew, and blames only real mistakes."""

from functools import cache
from itertools import pairwise
from random import Random
from statistics import fmean, stdev

import pytest
from support.deals import position
from support.setups import mostly_slow

from bullheads import Dealt, Game, from_position, from_record, make_bot, replay, to_record
from bullheads.games.coaching import review


def played(variant, names, seed, **options):
    rng, game = Random(seed), Game.new(variant, len(names), **options)
    bots = [make_bot(name, seed) for name in names]
    while not game.finished:
        game = game.deal(rng) if game.needs_deal else game
        game = game.play(bots[game.waiting_for[0]].choose(game.view(game.waiting_for[0])))
    return game


GAMES = {
    "classic": ("classic", {"target": 25}),
    "take-a-number": ("take-a-number", {"deals": 1}),
    "bull-collector": ("bull-collector", {"target": 25}),
    "jokers": ("jokers", {"deals": 1}),
    "draft": ("classic", {"draft": True, "deals": 2}),
    "all-options": ("category-5", {"pass_hands": True, "both_ends": True, "row_count": 3, "hand_size": 6}),
}
each_game = pytest.mark.parametrize("variant", mostly_slow(GAMES, quick=lambda name: name == "classic"))


@cache
def reviewed(name):
    variant, options = GAMES[name]
    game = played(variant, ["expert:64", "random", "casual"], 1, **options)
    return game, review(game).as_data()


@each_game
def test_the_parts_add_up_to_the_totals(variant):
    game, found = reviewed(variant)
    for seat, player in enumerate(found["players"]):
        assert player["actual"] == game.totals[seat]
        assert player["expected"] + player["luck"] + player["decisions"] == pytest.approx(
            player["actual"], abs=1e-6
        )
        for deal, scores in zip(player["deals"], game.deal_scores, strict=True):
            parts = sum(turn["luck"] + turn["decisions"] for turn in deal["turns"])
            assert deal["expected"] + deal["dealt"] + deal["drafted"] + parts == pytest.approx(scores[seat])


@each_game
def test_random_play_is_blamed_and_a_forced_move_never_is(variant):
    game, found = reviewed(variant)
    expert, random, _ = found["players"]
    sign = -1 if found["most_wins"] else 1
    assert sign * random["decisions"] > sign * expert["decisions"] + 3
    assert len(random["mistakes"]) > len(expert["mistakes"])
    steps = [step for step in replay(game) if step.move and step.move.seat == 1]
    choices = {
        (s.before.deal_number, s.before.turn, s.move.kind, s.move.value): s.before.choices(1) for s in steps
    }
    for mistake in random["mistakes"]:
        offered = choices[mistake["deal"], mistake["turn"], mistake["decision"], mistake["move"]]
        assert mistake["best"] in set(offered) - {mistake["move"]}
        assert mistake["loss"] > 2 * mistake["error"]


@each_game
def test_the_chances_run_from_the_deal_to_the_winner(variant):
    game, found = reviewed(variant)
    moments = [(at["deal"], at["turn"]) for at in found["chances"]]
    assert moments == sorted(set(moments)) and (moments[0], moments[-1]) == (
        (1, 0),
        (game.deal_number, game.turn),
    )
    assert all(sum(at["chances"]) == pytest.approx(1, abs=0.001) for at in found["chances"])
    assert (
        tuple(seat for seat, chance in enumerate(found["chances"][-1]["chances"]) if chance) == game.winners
    )
    assert 0 < len(found["turning_points"]) <= 3


@each_game
def test_every_jump_is_listed_with_what_was_scored_in_its_turn(variant):
    _, found = reviewed(variant)
    jumped = [
        (after["deal"], after["turn"])
        for before, after in pairwise(found["chances"])
        if max(abs(new - old) for old, new in zip(before["chances"], after["chances"], strict=True)) >= 0.1
    ]
    assert [(jump["deal"], jump["turn"]) for jump in found["jumps"]] == jumped
    for jump in found["jumps"]:
        turns = [player["deals"][jump["deal"] - 1]["turns"] for player in found["players"]]
        assert variant == "take-a-number" or jump["takers"] == [s for s, n in enumerate(jump["scored"]) if n]
        assert jump["scored"] == [own[jump["turn"] - 1]["bulls"] * bool(jump["turn"]) for own in turns]


def test_a_forced_last_turn_moves_no_chance():
    forced = 0
    for seed in range(6):
        game = played("classic", ["casual"] * 4, seed, deals=1, hand_size=4, row_length=3)
        if game.history[-1].moves[-1].kind == "play":  # and not a row to choose
            *_, before, after = review(game).as_data()["chances"]
            assert before["chances"] == pytest.approx(after["chances"], abs=0.001)
            forced += 1
    assert forced > 1


def test_passed_hands_even_out_the_chances():
    """Red's first hand is hopeless, but Blue will have to play it too."""
    game = Game.new("classic", 2, pass_hands=True, hand_size=3, row_count=2)
    game = game.deal(Dealt([55, 66], [[1, 2, 3], [101, 102, 103]]))
    while game.decision:
        game = game.play(game.legal_moves(game.waiting_for[0])[-1])
    assert game.totals[0] > game.totals[1] + 6
    assert review(game).as_data()["chances"][-1]["chances"][0] > 0.03


def test_a_bad_choice_that_is_known_to_be_bad_is_a_decision_and_not_luck():
    moves = [{"seat": 0, "play": 3}, {"seat": 1, "play": 95}, {"seat": 0, "row": 0}]
    game = from_record(position([55, 21, 41, 61], [[3], [95]], moves=moves, deals=1))
    red = review(game).as_data()["players"][0]
    (mistake,) = (each for each in red["mistakes"] if each["decision"] == "row")
    assert (red["actual"], mistake["move"]) == (7, 0) and mistake["error"] < 0.1
    assert mistake["bulls"] == pytest.approx(6, abs=2)
    assert red["expected"] + red["luck"] + red["decisions"] == pytest.approx(7)


def test_decisions_do_not_depend_on_cards_that_the_player_never_saw():
    whole = played("classic", ["random"] * 3, 2, deals=1)
    game = next(step.after for step in replay(whole) if step.after.turn == 4)
    view, spare = game.view(0), list(game.view(0).unseen)
    Random(1).shuffle(spare)
    hands = [
        [spare.pop() if card in view.unseen else card for card in hand]
        for hand in to_record(game)["deals"][0]["hands"]
    ]
    other = Game.new("classic", 3, deals=1).deal(Dealt(view.start, hands))
    for move in view.moves:
        other = other.play(move)
    one, two = (review(each).as_data()["players"][0] for each in (game, other))
    assert other.view(1).hand != game.view(1).hand
    assert one["decisions"] == two["decisions"] != 0 and one["mistakes"] == two["mistakes"]


def test_a_game_with_no_turn_has_an_empty_review():
    for game in (Game.new(), Game.new().deal(Random(1))):
        assert {(p["actual"], p["expected"], p["luck"]) for p in review(game).as_data()["players"]} == {
            (0, 0, 0)
        }


def test_passing_up_the_win_in_a_race_is_no_good_decision():
    fields = {"variant": "bull-collector", "players": 2, "totals": [60, 60], "revealed": [3, 90]}
    view = from_position(fields | {"hand": list(range(70, 79)), "rows": [[55], [21], [41], [61]]})
    from bullheads.games.rows.coach import judging  # late, as it loads Numba

    verdict = judging.verdict(view, view.legal_moves[1], 0)
    assert verdict.best.value == 0 and verdict.bulls < -3 and verdict.loss > 3


def test_in_a_race_that_is_cut_short_expected_is_a_share_of_the_deal():
    game = played("bull-collector", ["casual"] * 3, 1, target=12)
    assert game.turn < 10
    for player in review(game).as_data()["players"]:
        assert 0 < player["expected"] < 2.5 * game.turn and abs(player["decisions"]) < 10
        assert player["expected"] + player["luck"] + player["decisions"] == pytest.approx(player["actual"])


@pytest.mark.parametrize("bot", mostly_slow(["casual", "random"], quick=lambda bot: bot == "casual"))
def test_a_draft_does_not_make_everybody_lucky(bot):
    players = review(played("classic", [bot] * 3, 1, draft=True, deals=1)).as_data()["players"]
    assert sum(player["luck"] for player in players) == pytest.approx(0, abs=0.05)
    assert all(player["expected"] >= 0 < player["decisions"] for player in players)
    drafted = [player["deals"][0]["dealt"] for player in players]
    assert any(drafted) and sum(drafted) == pytest.approx(0, abs=0.01)


@pytest.mark.slow
def test_luck_averages_nothing_also_with_hands_of_three():
    games = [played("classic", ["expert:64"] * 4, seed, hand_size=3, deals=1) for seed in range(100)]
    tables = [review(game).as_data()["players"] for game in games]
    luck = [fmean(player["luck"] for player in players) for players in tables]
    assert abs(fmean(luck)) < 0.25 and stdev(player["luck"] for players in tables for player in players) > 1


@pytest.mark.slow
def test_what_experts_can_expect_does_not_follow_their_cards():
    tables = [
        review(played("classic", ["expert"] * 4, seed, deals=1)).as_data()["players"] for seed in range(3)
    ]
    assert [p["expected"] for players in tables for p in players] == pytest.approx([11.4] * 12, abs=1)


def test_in_take_a_number_every_seat_can_expect_the_same():
    game = played("take-a-number", ["expert:16", "casual", "casual"], 1, deals=1)
    first, *others = (player["expected"] for player in review(game).as_data()["players"])
    assert first > 0 and others == [first] * 2


@pytest.mark.slow
def test_the_better_player_is_called_neither_lucky_nor_unlucky():
    games = [played("classic", ["expert:64", "random"], seed, deals=1) for seed in range(100)]
    experts, randoms = zip(*(review(game).as_data()["players"] for game in games), strict=True)
    # Best play takes fewer bulls against `random` than against `expert`.
    assert (
        fmean(player["expected"] for player in experts) < fmean(player["expected"] for player in randoms) - 2
    )
    for seat in (experts, randoms):
        luck = [player["luck"] for player in seat]
        assert abs(fmean(luck)) < 1.96 * stdev(luck) / len(luck) ** 0.5


def with_stand_in(game, seat, deals):
    record = to_record(game)
    for deal in deals:
        for move in record["deals"][deal]["moves"]:
            if move["seat"] == seat:
                move["stand_in"] = True
    return review(from_record(record)).as_data()["players"][seat]


def test_a_stand_ins_moves_are_marked_and_are_not_the_players_decisions():
    game = played("classic", ["casual", "random"], 3, deals=2, hand_size=6, row_length=3)
    alone, half, away = (with_stand_in(game, 1, deals) for deals in ([], [1], [0, 1]))
    assert {mistake["deal"] for mistake in alone["mistakes"]} == {1, 2} and alone["stand_in"] is None
    assert half["mistakes"] == [mistake for mistake in alone["mistakes"] if mistake["deal"] == 1]
    assert [{turn["stand_in"] for turn in deal["turns"]} for deal in half["deals"]] == [{False}, {True}]
    own = sum(turn["decisions"] for turn in alone["deals"][0]["turns"])
    assert half["decisions"] == pytest.approx(own)
    assert half["per_deal"]["decisions"] == pytest.approx(own, rel=0.25)
    assert half["per_deal"]["luck"] == pytest.approx(alone["per_deal"]["luck"], abs=0.002)
    assert (away["mistakes"], away["decisions"], away["per_deal"]) == ([], 0, None)
    for player in (half, away):
        assert player["expected"] + player["luck"] + player["decisions"] == pytest.approx(game.totals[1])
