"""What `expert` chooses where the answer can be worked out by hand. Its strength is a benchmark."""

from importlib.resources import files
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest
from support.setups import EDITIONS, WITH_OPTIONS, at_sizes, new_game

from bullheads import Game, from_position, make_bot
from bullheads.bots import budget
from bullheads.games.rows.bots.expert import search
from bullheads.games.rows.bots.expert.bot import ExpertBot
from bullheads.games.rows.bots.expert.differences import Differences
from bullheads.games.rows.bots.expert.drafting import carefulness
from bullheads.games.rows.bots.expert.network import name_of
from bullheads.games.rows.bots.expert.stakes import stakes_of, win_chance
from bullheads.games.rows.bots.expert.trials import LEAD, OUTCOME, WORTH
from bullheads.games.rows.rules.variants import EDITIONS as ROW_GAMES
from bullheads.games.rows.sim.state import SHOWN, from_view, ruleset

FULL = [11, 22, 33, 44, 55]  # 27 bulls


def expert(limit):
    return ExpertBot(Random(1), budget.Budget.parse(limit))


def position(**fields):
    return from_position({"variant": "classic", "players": 4} | fields)


def choice(name="expert", **fields):
    return make_bot(name, 1).choose(position(**fields)).value


@pytest.mark.parametrize(("variant", "card"), [("classic", 81), ("bull-collector", 56)])
def test_a_sure_take_is_shunned_or_sought(variant, card):
    assert choice(variant=variant, hand=[56, 81], rows=[FULL, [70], [80], [90]]) == card


def test_advice_knows_what_is_certain():
    advice = expert("200").advise(position(hand=[56, 81], rows=[FULL, [1], [80], [90]]))
    safe, taking = advice
    assert (safe.move, safe.take_chance, taking.move, taking.take_chance) == (81, 0, 56, 1)
    assert taking.bulls >= 27 > safe.bulls > 0
    assert safe.lead > taking.lead


def test_it_pays_a_bull_more_to_push_a_full_row_onto_another():
    """Taking the 60 leaves seat 1's 61 to follow the 55."""
    fields = {"hand": [], "rows": [FULL, [60], [71], [91]], "revealed": [3, 61, 72, 92]}
    assert (choice(**fields, options={"deals": 1}), choice("casual", **fields)) in {(1, 2), (1, 3)}


@pytest.mark.parametrize(("totals", "row"), [([30, 20, 50, 50], 1), ([30, 50, 20, 50], 3)])
def test_it_hurts_the_leader(totals, row):
    """Taking the 66 costs seat 1 a full row, and taking the 99 costs seat 2 one. Each ends no game."""
    rows = [[12, 13, 14, 16, 20], [66], [71, 72, 73, 74, 80], [99]]
    assert choice(hand=[], rows=rows, revealed=[3, 67, 100, 4], totals=totals) == row


@pytest.mark.parametrize(("own", "spares"), [(45, True), (10, False)])
def test_it_keeps_the_game_from_ending_only_while_it_is_behind(own, spares):
    """Seat 1's 17 will take the first row, and end the game, unless that row is taken first."""
    rows = [[12, 13, 14, 15, 16], [41], [71], [91]]
    assert (choice(hand=[], rows=rows, revealed=[3, 17, 72, 92], totals=[own, 62, 35, 50]) == 0) == spares


@pytest.mark.parametrize("name", ["rollout", "expert"])
def test_a_row_that_wins_the_race_is_taken(name):
    fields = {
        "variant": "bull-collector",
        "players": 2,
        "totals": [60, 55],
        "hand": [90, 91],
        "revealed": [3, 18],
    }
    assert choice(name, **fields, rows=[[12, 13, 14, 16, 17], [41, 44], [71], [81]]) == 1


def test_no_card_is_guessed_twice_when_all_that_are_left_must_be_played():
    exact = 0
    for seed in range(40):
        if exact >= 20:
            break
        game, casual = Game.new("classic", 10, deals=1).deal(Random(seed)), make_bot("casual", seed)
        while game.turn < 10:
            game = game.play(casual.choose(game.view(game.waiting_for[0])))
        views, last = [game.view(seat) for seat in range(10)], game
        for view in views:
            last = last.play(view.legal_moves[0])
        for view in views if last.finished else ():  # with no row to choose, nothing is left to chance
            (estimate,) = expert("100").advise(view)
            assert (estimate.bulls, estimate.error) == (last.totals[view.seat] - view.scores[view.seat], 0)
            exact += 1
    assert exact


def test_it_keeps_the_dear_card_out_of_its_last_hand():
    fields = {"variant": "take-a-number", "players": 2, "options": {"deals": 1}, "hand_sizes": [0, 0]}
    fields |= {"hand": [], "rows": [[60], [70], [80]], "taken": [13, 55], "revealed": [None, 81]}
    assert choice(**fields) == 55


@pytest.mark.parametrize("variant", ROW_GAMES)
def test_the_chances_of_winning_add_up_and_follow_the_totals(variant):
    fields = {"variant": variant, "hand": [5, 6, 7], "totals": [10, 25, 40, 55]}
    view = position(**fields, rows=[[20], [40], [60], [80]][: len(ROW_GAMES[variant].row_lengths)])
    deal = from_view(view)[0]
    chances = [
        win_chance(ruleset(view.rules), stakes_of(view), deal, deal, seat, 0.0, 4.0) for seat in range(4)
    ]
    assert sum(chances) == pytest.approx(1, abs=0.01)
    assert chances == sorted(set(chances), reverse=not ROW_GAMES[variant].most_wins)


@pytest.fixture
def steady_pace(monkeypatch):
    """A clock that only trials move, and the shape of each round's results."""
    clock, try_choices = SimpleNamespace(now=0.0, rounds=[]), search.try_choices

    def timed(*arguments):
        guesses, choices, turns, _ = arguments[-1].shape
        clock.now += guesses * choices * (2 * turns - 1) * 1e-5
        clock.rounds.append((guesses, choices, turns))
        try_choices(*arguments)

    monkeypatch.setattr(search, "try_choices", timed)
    monkeypatch.setattr(budget.time, "perf_counter", lambda: clock.now)
    return clock


def test_a_time_budget_is_used_and_not_passed(steady_pace):
    expert("20ms").advise(Game.new().deal(Random(1)).view(0))
    assert 0.017 < steady_pace.now <= 0.020


def test_more_time_goes_to_fewer_choices_and_more_turns(steady_pace):
    deepest = {}
    for milliseconds in (20, 200):
        for seed in range(12):
            steady_pace.now, steady_pace.rounds = 0.0, []
            expert(f"{milliseconds}ms").choose(Game.new(deals=1).deal(Random(seed)).view(0))
            _, choices, turns = zip(*steady_pace.rounds, strict=True)
            assert steady_pace.now <= milliseconds / 1000
            assert list(choices) == sorted(choices, reverse=True) and list(turns) == sorted(turns)
            deepest[milliseconds] = max(deepest.get(milliseconds, 0), turns[-1])
    assert deepest[200] > deepest[20] > 1


def test_dropping_a_choice_leaves_the_others_differences_as_they_were():
    worths, left = np.random.default_rng(1).normal(size=(60, 4)) + np.arange(4), np.array([1, 3])
    dropping, fresh, belief = Differences(4), Differences(4), np.array([0.3, -0.3])
    dropping.add(np.arange(4), worths[:20])
    dropping.add(left, worths[20:, left])
    fresh.add(left, worths[:, left])
    assert np.allclose(dropping.corrected(left, belief, 0.5), fresh.corrected(left, belief, 0.5))
    assert np.diff(dropping.means(left)) == pytest.approx(np.diff(worths[:, left].mean(axis=0)))


@pytest.mark.parametrize(("variant", "players"), [("classic", 10), ("jokers", 9), ("take-a-number", 4)])
def test_guessed_hands_share_no_card_with_each_other_or_with_what_is_known(variant, players):
    game, casual = Game.new(variant, players).deal(Random(2)), make_bot("casual", 2)
    while game.turn < 5 or game.decision != "play":
        game = game.play(casual.choose(game.view(game.waiting_for[0])))
    searching = search.Search(game.view(0), Random(1), deep=True)
    for _ in range(30):
        searching.guess(1, more_turns=1)
        deal = searching._spare[OUTCOME]
        held = [card for seat in range(players) for card in deal["hand"][seat, : deal["hand_size"][seat]]]
        assert len(held) >= 4 * players and 0 not in held and len(set(held)) == len(held)
        assert SHOWN not in deal["place"][held]


def test_a_budget_in_guesses_is_met_exactly():
    rounds = budget.Rounds(budget.Budget(guesses=777))
    assert sum(iter(lambda: rounds.next(5), 0)) == 777


def test_a_guess_that_is_played_on_counts_for_more():
    rounds = budget.Rounds(budget.Budget(guesses=777))
    assert sum(iter(lambda: rounds.next(5, cost=3), 0)) == 259
    assert rounds.spent == 1


def test_playing_on_gives_the_true_result_where_the_hands_are_known_and_forced(monkeypatch):
    """With two cards left, whatever the network makes of the last turn is put right by what happens in it."""
    rng, game = Random(3), Game.new(players=2, draft=True, hand_size=3, deals=1).deal()
    while game.turn < 2 or game.decision != "play":
        game = game.play(rng.choice(game.legal_moves(game.waiting_for[0])))

    def leads(game):
        if game.finished:
            return {game.totals[1] - game.totals[0]}
        return set().union(*(leads(game.play(move)) for move in game.legal_moves(game.waiting_for[0])))

    monkeypatch.setattr(search, "_LATER_COUNTS", 1)
    view = game.view(0)
    results = search.Search(view, Random(1), deep=True).guess(50, more_turns=1)
    estimates = search.Search(view, Random(1)).guess(50)
    for place, move in enumerate(view.legal_moves):
        for measure in (WORTH, LEAD):
            found = results[:, place, measure] + view.scores[1] - view.scores[0]
            assert set(found.round(4)) <= leads(game.play(move))
        assert set(estimates[:, place, WORTH].round(4)) != set(results[:, place, WORTH].round(4))


def test_rows_are_compared_on_guessed_hands_unless_the_deal_ends_with_them():
    """One position says nothing of how far off the network is about it."""
    fields = {"rows": [[20], [41], [61], [81]], "revealed": [3, 42, 62, 82]}
    going_on, last = (search.Search(position(**fields, hand=hand), Random(1)) for hand in ([23, 45, 70], []))
    leads = going_on.compare(300)[..., LEAD]
    assert len(leads) == 100 and (leads[:, 0] - leads[:, 1]).std() > 0.1
    assert len(last.compare(300)) == 1


def test_the_weights_are_small():
    weights = list((files("bullheads.games.rows.bots.expert") / "weights").iterdir())
    games = list(at_sizes([*EDITIONS, *WITH_OPTIONS], [2, 4, 7]))
    games += [("bull-collector", 2, ((option, True),)) for option in ("draft", "tight_deck")]
    assert {file.name for file in weights} == {f"{name_of(new_game(setup).rules)}.npz" for setup in games}
    assert sum(len(file.read_bytes()) for file in weights) < 10_000_000


def test_it_tells_careful_drafters_from_random_ones():
    def after_a_while(name):
        game, bot = Game.new(draft=True).deal(), make_bot(name, 1)
        while len(game.pool) > 24:
            game = game.play(bot.choose(game.view(game.waiting_for[0])))
        return carefulness(game.view(0))

    assert after_a_while("casual") > 0.2 > 0.05 > after_a_while("random")
