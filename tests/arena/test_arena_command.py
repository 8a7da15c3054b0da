import concurrent.futures.process
import re
from types import SimpleNamespace

import numpy as np
import pytest
from support.arena import untimed

from bullheads import Game
from bullheads.arena.intervals import margin
from bullheads.arena.match import Match
from bullheads.arena.tally import Tally
from bullheads.engine.variants import VARIANTS


@pytest.mark.slow
@pytest.mark.parametrize(
    "match",
    [
        ["random"] * 4 + ["--deals", 200_000],
        ["rollout:20", "casual", "random", "--variant", "take-a-number", "--deals", 30],
        ["casual", "random", "--variant", "bull-collector", "--option", "target=30", "--games", 8],
    ],
    ids=["simulated", "searching", "games"],
)
def test_the_result_does_not_depend_on_the_workers(arena, match):
    alone, together = (untimed(arena(*match, "--seed", 5, "--workers", count, "--json")) for count in (1, 2))
    assert alone == together and alone["games"] == match[-1]
    assert sum(seat["win_share"] for seat in alone["seats"]) == pytest.approx(1)


@pytest.mark.parametrize("variant", ["classic", "take-a-number", "bull-collector"])
@pytest.mark.slow
def test_rollout_leads_random(arena, variant):
    match = ["random", "rollout:64", "random", "--variant", variant, "--deals", 90]
    rollout = untimed(arena(*match, "--seed", 1, "--workers", 1, "--json"))["seats"][1]
    assert rollout["lead"] > 2 * rollout["lead_error"] > 0


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_game_can_be_played(arena, variant):
    match = ["casual", "random", "--variant", variant, "--games", 2, "--option", "deals=2", "--seed", 1]
    result = untimed(arena(*match, "--workers", 1, "--json"))
    assert (result["games"], result["deals"]) == (2, 4) and any(seat["bulls"] for seat in result["seats"])


def test_random_bots_leave_the_simulator_for_rules_that_it_does_not_know(arena):
    assert Match(("random",) * 2, Game.new(players=2, deals=1), sets=1, seed=1).simulator
    assert not Match(("random",) * 2, Game.new(players=2, deals=1, even_odd=True), sets=1, seed=1).simulator
    assert (
        untimed(arena("random", "random", "--option", "even-odd=true", "--deals", 4, "--json"))["deals"] == 4
    )


def test_there_may_be_more_workers_than_windows_allows_a_process_pool(arena, monkeypatch):
    """Python's own check is made to apply here, with its limit of 61 scaled down."""
    monkeypatch.setattr(concurrent.futures.process, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(concurrent.futures.process, "_MAX_WINDOWS_WORKERS", 1)
    assert untimed(arena("casual", "random", "--deals", 16, "--workers", 2, "--json"))["deals"] == 16


def test_a_tally_gives_the_figures_of_its_sets():
    scores = np.random.default_rng(1).integers(0, 9, (3, 3, 50))
    halves = (
        Tally.of(part, np.full(25, 3), False, np.ones(3), np.ones(3, int)) for part in np.split(scores, 2, 2)
    )
    seat = (next(halves) + next(halves)).seat(1)
    own = np.array([scores[rotation, (1 + rotation) % 3] for rotation in range(3)])
    lead = ((scores.sum(1) - own) / 2 - own).mean(0)
    wins = (own == scores.min(1)) / (scores == scores.min(1, keepdims=True)).sum(1)
    expected = [
        own.mean(),
        own.mean(0).std(ddof=1) / 50**0.5,
        lead.mean(),
        lead.std(ddof=1) / 50**0.5,
        wins.mean(),
        wins.mean(0).std(ddof=1) / 50**0.5,
    ]
    assert list(seat.values())[:6] == pytest.approx(expected)


def test_the_table_gives_each_bots_figures_with_their_intervals(arena):
    match = ["casual", "random", "--deals", 7, "--seed", 42]
    printed, seats = arena(*match).stdout, untimed(arena(*match, "--json"))["seats"]
    for seat in seats:
        line = next(line for line in printed.splitlines() if seat["bot"] in line)
        bulls, bulls_margin, lead, lead_margin = map(float, re.findall(r"-?[\d.]+", line)[:4])
        expected = [seat["bulls"], 3.182 * seat["error"], seat["lead"], 3.182 * seat["lead_error"]]
        assert [bulls, bulls_margin, lead, lead_margin] == pytest.approx(expected, abs=0.006)
    assert "8 deals" in printed and "--seed 42" in printed


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("random", "2 to 10 players"),
        ("random genius", "no bot 'genius'"),
        ("random rollout:0", "A budget is"),
        ("random random --variant chess", "no variant"),
        ("random random --move-seconds nan", "above 0"),
        ("random random --deals 4 --games 4", "not both"),
        ("random random --option target=9", "needs --games"),
        ("random random --option pass_hands=true", "needs --games"),
        ("random random --variant eleven --option target=9", "eleven has no option “target”"),
        ("random random --variant jokers --option even_odd=true", "jokers has no option “even_odd”"),
        ("random expert --option even_odd=true", "'expert' cannot play by these rules"),
        ("random random --games 2 --option target=many", "whole number"),
        ("random random --games 2 --option target", "looks like"),
    ],
)
def test_bad_input_gets_one_message(arena, arguments, cause):
    done = arena(*arguments.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


@pytest.mark.parametrize(("sets", "t"), [(2, 12.706), (6, 2.571), (11, 2.228), (31, 2.042), (10**6, 1.96)])
def test_intervals_widen_with_few_sets(sets, t):
    assert margin(1, sets) == pytest.approx(t, rel=0.01)
