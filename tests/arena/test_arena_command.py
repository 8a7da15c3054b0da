import json
import os
import signal
import subprocess
import sys
import time

import numpy as np
import pytest

from bullheads.arena.intervals import margin
from bullheads.arena.tally import Tally


def arena(*arguments):
    command = [sys.executable, "-m", "bullheads", "arena", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def result(*arguments):
    done = arena(*arguments, "--json")
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def untimed(played):
    return [
        {name: value for name, value in seat.items() if name != "ms_per_move"} for seat in played["seats"]
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    "match",
    [
        ["random"] * 4 + ["--deals", 200_000],
        ["rollout:20", "casual", "random", "--variant", "take-a-number", "--deals", 30],
        ["casual", "random", "--variant", "bull-collector", "--option", "target=30", "--games", 20],
    ],
)
def test_the_result_does_not_depend_on_the_workers(match):
    alone, together = (result(*match, "--seed", 5, "--workers", workers) for workers in (1, 2))
    assert alone["games"] == together["games"] == match[-1]
    assert untimed(alone) == untimed(together)
    assert sum(seat["win_share"] for seat in alone["seats"]) == pytest.approx(1)


@pytest.mark.parametrize("variant", ["classic", "take-a-number", "bull-collector"])
@pytest.mark.slow
def test_rollout_leads_random(variant):
    played = result(
        "random", "rollout:64", "random", "--variant", variant, "--deals", 90, "--seed", 1, "--workers", 1
    )
    rollout = played["seats"][1]
    assert rollout["lead"] > 2 * rollout["lead_error"] > 0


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


def test_the_table_names_each_bot_and_the_seed():
    printed = arena("casual", "random", "--deals", 7, "--seed", 42).stdout
    assert all(part in printed for part in ("casual", "±", "8 deals", "--seed 42"))


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_prints_what_has_been_played():
    command = [
        sys.executable,
        "-m",
        "bullheads",
        "arena",
        "casual",
        "random",
        "--deals",
        "100000000",
        "--json",
    ]
    for patience in (2, 5, 20):  # for a busy machine to get past starting up
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen([*command, "--workers", "2"], start_new_session=True, **pipes) as process:
            time.sleep(patience)
            os.killpg(process.pid, signal.SIGINT)
            printed, errors = process.communicate()
        if printed and json.loads(printed)["deals"]:
            break
    played = json.loads(printed)
    assert (process.returncode, errors, played["interrupted"]) == (130, "", True)
    assert played["seats"][0]["bulls"] > 0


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
        ("random random --games 2 --option target=many", "whole number"),
        ("random random --games 2 --option target", "looks like"),
    ],
)
def test_bad_input_gets_one_message(arguments, cause):
    done = arena(*arguments.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


@pytest.mark.parametrize(("sets", "t"), [(2, 12.706), (6, 2.571), (11, 2.228), (31, 2.042), (10**6, 1.96)])
def test_intervals_widen_with_few_sets(sets, t):
    assert margin(1, sets) == pytest.approx(t, rel=0.01)
