"""A review adds up, judges each move on what its player knew, and blames only real mistakes."""

from functools import cache
from random import Random

import pytest
from support.deals import position
from support.setups import mostly_slow

from bullheads import Dealt, Game, from_position, from_record, make_bot, replay, to_record
from bullheads.coach.review import ask_here, review
from bullheads.rules.variants import VARIANTS


def played(variant, names, seed, **options):
    rng, game, bots = (
        Random(seed),
        Game.new(variant, names, **options),
        [make_bot(name, seed) for name in names],
    )
    while not game.finished:
        game = game.deal(rng) if game.needs_deal else game
        game = game.play(bots[game.waiting_for[0]].choose(game.view(game.waiting_for[0])))
    return game


GAMES = {name: (name, {} if name == "take-a-number" else {"target": 25}) for name in VARIANTS} | {
    "draft": ("classic", {"draft": True, "deals": 2}),
    "all-options": ("category-5", {"pass_hands": True, "both_ends": True, "row_count": 3, "hand_size": 7}),
}


@cache
def reviewed(name):
    variant, options = GAMES[name]
    game = played(variant, ["expert:64", "random", "casual"], 1, **options)
    return game, review(game).as_data()


@pytest.mark.parametrize(
    "variant", mostly_slow(GAMES, quick=lambda name: name in ("classic", "take-a-number"))
)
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


@pytest.mark.parametrize(
    "variant", mostly_slow(GAMES, quick=lambda name: name in ("classic", "take-a-number"))
)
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


@pytest.mark.parametrize(
    "variant", mostly_slow(GAMES, quick=lambda name: name in ("classic", "take-a-number"))
)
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


def test_a_bad_choice_that_is_known_to_be_bad_is_a_decision_and_not_luck():
    moves = [{"seat": 0, "play": 3}, {"seat": 1, "play": 95}, {"seat": 0, "row": 0}]
    game = from_record(position([55, 21, 41, 61], [[3], [95]], moves=moves, deals=1))
    red = review(game).as_data()["players"][0]
    (mistake,) = (each for each in red["mistakes"] if each["decision"] == "row")
    assert (red["actual"], mistake["move"], mistake["error"]) == (7, 0, 0)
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
    verdict = ask_here("verdict", view, 1, 0)
    assert verdict.best == 0 and verdict.bulls < -3 and verdict.loss > 3


def test_in_a_race_that_is_cut_short_expected_is_a_share_of_the_deal():
    game = played("bull-collector", ["casual"] * 3, 1, target=12)
    assert game.turn < 10
    for player in review(game).as_data()["players"]:
        assert 0 < player["expected"] < 2.5 * game.turn and abs(player["decisions"]) < 10
        assert player["expected"] + player["luck"] + player["decisions"] == pytest.approx(player["actual"])


@pytest.mark.slow
def test_a_draft_brings_the_table_no_luck():
    by_deal = zip(*(player["deals"] for player in reviewed("draft")[1]["players"]), strict=True)
    for deals in by_deal:
        assert sum(deal["dealt"] for deal in deals) == pytest.approx(0, abs=0.01)
        assert any(deal["dealt"] for deal in deals)


@pytest.mark.slow
def test_expected_is_what_experts_score_also_with_hands_of_three():
    experts = [f"expert:{guesses}" for guesses in range(64, 68)]  # as names must differ
    games = [played("classic", experts, seed, hand_size=3, deals=1) for seed in range(150)]
    scored = sum(sum(game.totals) for game in games) / (4 * len(games))
    assert review(games[0]).as_data()["players"][0]["expected"] == pytest.approx(scored, abs=0.6)
