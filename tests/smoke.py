"""A short use of each library, which `tools/dependencies.py` runs on the oldest versions allowed."""

import asyncio
import json

import psycopg
import pytest
from support.client import Client, play_on
from support.clubs import Club
from support.command import run  # noqa: F401
from support.postgres import Postgres
from support.server import Server

from bullheads import IllegalMove


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as running:
        yield running


@pytest.mark.parametrize("command", ["", "serve", "play", "replay", "arena", "league", "advise", "review"])
def test_a_command_gives_help_and_refuses_an_unknown_flag(run, command):  # noqa: F811
    status, output, _ = run(*command.split(), "--help")
    assert status == 0 and "Example:" in output
    status, _, errors = run(*command.split(), "--unknown")
    assert status == 2 and "--unknown" in errors


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_game_is_played_and_counted_on_a_server(request, tmp_path, kind):
    database = (
        tmp_path / "games.db" if kind == "sqlite" else request.getfixturevalue("postgres").new_database()
    )
    with (
        Server(database, speed=1000) as server,
        Client(server.url, "Red") as red,
        Client(server.url, "Blue") as blue,
    ):
        club = Club(red, server.database)
        club.new_table(red, blue, options={"deals": 1, "hand_size": 3})
        red.ask("say", text="Glück 🐮")
        assert red.sync().talk[-1]["text"] == "Glück 🐮"
        red.ask("start")
        play_on([red, blue])
        assert club.standings().keys() == {"Red", "Blue"}
        assert red.code in red.http.get(f"t/{red.code}").raise_for_status().text
        assert 'lang="de"' in red.http.get("", headers={"Accept-Language": "de"}).text


def test_psycopg_keeps_a_notification_that_comes_between_two_waits(postgres):
    with psycopg.connect(postgres.url("postgres"), autocommit=True) as connection:
        connection.execute("LISTEN news")
        connection.execute("NOTIFY news, 'moved'")
        assert [note.payload for note in connection.notifies(timeout=1, stop_after=1)] == ["moved"]


def test_the_terminal_shows_a_table_and_takes_keys(tmp_path):
    from terminal.terminals import local, on_screen, settled, shows

    async def play():
        async with on_screen(local(folder=tmp_path)) as pilot:
            await settled(pilot)
            await shows(pilot, "Pick a card.")
            await pilot.press("right", "enter")
            await shows(pilot, "turn 2")

    asyncio.run(play())


def test_the_simulator_compiles_and_a_match_is_drawn(run, tmp_path):  # noqa: F811
    match = ["random"] * 4 + ["--deals", 40_000, "--seed", 1, "--workers", 1]
    status, output, _ = run("arena", *match, "--json", "--plot", tmp_path / "leads.png")
    assert status == 0 and json.loads(output)["seats"][0]["bulls"] == pytest.approx(12.13, abs=0.15)
    assert (tmp_path / "leads.png").read_bytes().startswith(b"\x89PNG")


def test_a_match_is_played_on_a_cluster(run):  # noqa: F811
    from distributed import LocalCluster

    local = {"processes": False, "protocol": "tcp", "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=1, threads_per_worker=1, **local) as cluster:
        _, output, _ = run(
            "arena", "casual", "random", "--deals", 8, "--json", "--cluster", cluster.scheduler_address
        )
    assert json.loads(output)["deals"] == 8


def test_the_environments_step():
    import gymnasium
    from pettingzoo.test import api_test

    import bullheads.envs

    api_test(bullheads.envs.env(players=2, deals=1), 20)
    envs = gymnasium.make_vec("Bullheads-v1", 2, render_mode="rgb_array_list", max_episode_steps=1)
    masks = envs.reset(seed=1)[1]["action_mask"]
    with pytest.raises(IllegalMove):
        envs.step(masks.argmin(axis=1))
    assert envs.step(masks.argmax(axis=1))[3].all() and len(envs.render()[0]) == 2


def test_openspiel_plays():
    pyspiel = pytest.importorskip("pyspiel")
    import bullheads.envs.openspiel  # noqa: F401

    pyspiel.random_sim_test(pyspiel.load_game("bullheads(players=2,hand_size=3)"), 1, True, False)
