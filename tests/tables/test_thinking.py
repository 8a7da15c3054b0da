"""The searching bots at a server's tables, in real processes."""

import asyncio
from contextlib import closing
from random import Random

import psutil
import pytest

from bullheads import Game, make_bot
from bullheads.bots.budget import Budget
from bullheads.games.levels import warm_up
from bullheads.games.rows.bots.expert.bot import ExpertBot
from bullheads.games.rows.rules.variants import EDITIONS
from bullheads.tables.bots import process, thinking
from bullheads.tables.bots.thinking import BotRunner, SearchTime

VIEW = Game.new().deal(Random(1)).view(0)


@pytest.fixture
def compiled():
    warm_up("expert")
    warm_up("rollout")


@pytest.fixture
def asked(monkeypatch):
    """The level and budget of each move that a process made."""
    asked, run = [], process.BotProcess.run

    def noting(self, job):
        if move := run(self, job):
            asked.append(job.args[:2])
        return move

    monkeypatch.setattr(process.BotProcess, "run", noting)
    monkeypatch.setattr(process, "RESTART_SECONDS", 0)
    return asked


def children():
    return set(psutil.Process().children())


def views_of(variant, **options):
    rng, game = Random(3), Game.new(variant, 5, deals=1, **options)
    game = game.deal(rng)
    while not game.finished:
        yield game.view(game.waiting_for[0])
        game = game.play(rng.choice(game.legal_moves(game.waiting_for[0])))


async def until_it_searches(bots, asked):
    asked.clear()
    while not any(budget.seconds for _, budget in asked):
        assert await bots.think("expert", VIEW) in VIEW.legal_moves
        await asyncio.sleep(0.05)


@pytest.mark.slow
async def test_with_nothing_compiled_expert_plays_its_policy(compiled, asked, monkeypatch, tmp_path, capfd):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    views = [view for variant in EDITIONS for view in views_of(variant)]
    views += views_of("classic", draft=True, both_ends=True, row_count=2, hand_size=8)
    assert {view.decision for view in views} == {"play", "row", "keep", "draft"}
    with closing(BotRunner(seed=1)) as bots:
        stand_in = await bots.think("rollout", VIEW)
        moves = [await bots.think("expert", view) for view in views]
    assert asked == [("expert", Budget())] * len(views)
    assert moves == [ExpertBot(Random(1), Budget()).choose(view) for view in views]
    assert stand_in == make_bot("casual").choose(VIEW)
    assert capfd.readouterr().err == ""


@pytest.mark.slow
async def test_a_crowd_searches_less_and_a_killed_process_is_replaced(compiled, asked):
    others = children()
    with closing(BotRunner()) as bots:
        await until_it_searches(bots, asked)
        (alone,) = children() - others
        asked.clear()
        await asyncio.gather(*(bots.think(level, VIEW) for level in ["expert", "rollout"] * 150))
        assert {level for level, budget in asked if budget == Budget()} == {"expert", "rollout"}
        alone.kill()
        await until_it_searches(bots, asked)
    assert children() == others


@pytest.mark.slow
async def test_while_no_process_will_start_the_tables_play_on(compiled, asked, monkeypatch, caplog):
    def refuse(**_):
        raise OSError("Too many open files")

    with closing(BotRunner()) as bots:
        with monkeypatch.context() as broken:
            broken.setattr(process, "Worker", refuse)
            for _ in range(10):
                assert await bots.think("expert", VIEW) in VIEW.legal_moves
        assert "Too many open files" in caplog.text and not asked
        await until_it_searches(bots, asked)


def test_closing_at_once_leaves_no_process():
    others = children()
    with closing(BotRunner()) as bots:
        bots.warm_up()
    assert children() == others


def test_a_search_too_short_to_help_is_left_out():
    time = SearchTime(0)
    assert time.budget(0, waiting=20).seconds == pytest.approx(0.0225)
    assert time.budget(0, waiting=20, least=0.03).seconds == 0


def test_search_keeps_to_its_share_of_a_core_and_recovers():
    time, spent = SearchTime(0), []
    for move in range(6000):  # thirty a second
        spent.append(time.budget(move / 30, waiting=1).seconds)
        time.spend(spent[-1])
    assert spent[0] == thinking.LONGEST
    assert sum(spent[-3000:]) / 100 == pytest.approx(thinking.CORE_SHARE, rel=0.01)
    assert time.budget(300, waiting=1).seconds == thinking.LONGEST
