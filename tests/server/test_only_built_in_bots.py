"""No name that reaches the server makes it, or one of its workers, load or run a bot."""

import asyncio
import json
import shlex
import sys
from random import Random

import pytest
from support.client import play_on
from support.own_bots import forget_bots  # noqa: F401
from support.server import Server

from bullheads import Game, UnknownBot, advise, make_bot
from bullheads.tables.bots.thinking import BotRunner
from bullheads.tables.solo.opponents import seeded_reply

VIEW = Game.new(players=2).deal(Random(1)).view(0)
NAMES = ["canary.py", "./canary.py", "canary.py:Bot", "canary:Bot", "exec:./canary.py"]
CANARY = """#!{python}
open({alarm!r}, "w").close()
class Bot:
    def choose(self, view): return view.legal_moves[0]
"""


@pytest.fixture
def alarm(tmp_path, monkeypatch):
    """A file that appears if the bot in the current folder is ever imported or run."""
    monkeypatch.chdir(tmp_path)
    (canary := tmp_path / "canary.py").write_text(
        CANARY.format(python=sys.executable, alarm=str(tmp_path / "alarm"))
    )
    canary.chmod(0o755)
    return tmp_path / "alarm"


def test_the_alarm_works(alarm):
    make_bot("canary.py")
    assert alarm.exists()


def test_no_route_cookie_or_message_loads_one(alarm, visit):
    with Server(alarm.with_name("games.db")).setting(PYTHONPATH=str(alarm.parent)) as server:
        venue = visit(server)
        host = venue.client("Ann").host()
        for name in (*NAMES, f"{alarm.with_name('canary.py')}", shlex.join([sys.executable, "canary.py"])):
            assert host.refused("add_bot", level=name).text.startswith("There is no bot")
            stranger = venue.client()
            assert stranger.http.post("play", data={"level": name}).status_code == 400
            stranger.cookies["bullheads_bots"] = f"classic.1.{name}"
            assert {each["bot"] for each in stranger.host("play").table["players"]} == {None, "Beginner"}
        for name in NAMES:
            venue.client().http.post(f"t/{host.code}/bot", data={"name": name}).raise_for_status()
        host.ask("configure", options={"deals": 1, "hand_size": 3})
        host.ask("start")
        play_on([host])  # stand-ins play for the guests, which never connect
        assert host.record()["players"] == ["Ann", *(f"{name} (bot)" for name in NAMES)]
        assert {json.loads(entry).get("bot") for entry in venue.log(host.code)} == {None}
    assert not alarm.exists()


@pytest.mark.parametrize("name", NAMES)
def test_nor_would_a_level_in_a_stored_table(alarm, name):
    """These are all that a table's level is given to."""

    async def think():
        for thought in (
            runner.think(name, VIEW),
            runner.think_fully(name, VIEW, 1),
            seeded_reply(1, name, VIEW),
        ):
            with pytest.raises(UnknownBot):
                await thought

    runner = BotRunner()
    asyncio.run(think())
    runner.close()
    with pytest.raises(UnknownBot):
        advise(VIEW, name)
    assert not alarm.exists()
