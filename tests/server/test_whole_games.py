"""Games from the first page to the rematch."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from support.client import play_on
from support.deals import position
from support.server import Server

from bullheads import from_record

PROTOCOL = Path(__file__).parent.parent.parent / "docs/protocol.md"
ONE_DEAL = {"deals": 1}


@pytest.mark.parametrize(
    ("variant", "options", "people", "bots"),
    [
        ("classic", {}, 2, 1),
        ("classic", ONE_DEAL, 3, 7),
        ("take-a-number", {}, 2, 2),
        ("bull-collector", {}, 2, 1),
        ("bull-collector", {"race": False, "target": 30}, 2, 0),
    ],
)
def test_the_record_replays_to_the_totals_shown(venue, variant, options, people, bots):
    players = venue.game(people, bots, variant=variant, options=options)
    play_on(players)
    game = from_record(players[-1].record())
    assert (game.finished, game.rules.variant.name) == (True, variant)
    for player in players:
        assert tuple(player.names) == game.players
        assert tuple(player.totals) == game.totals
        assert tuple(map(tuple, player.sheet)) == game.deal_scores
        assert tuple(player.game["result"]["winners"]) == game.winners


def test_one_click_starts_a_deal_against_three_bots(venue):
    player = venue.client().host("play")
    assert [bool(person["bot"]) for person in player.table["players"]] == [False, True, True, True]
    assert (player.names[0], len(player.hand)) == ("Player", 10)
    play_on([player])
    assert len(player.sheet) == 1


def test_the_documented_client_plays_a_game(venue, tmp_path):
    source = re.search(r"```python\n(.*?)```", PROTOCOL.read_text(encoding="utf-8"), re.DOTALL)[1]
    assert source.count("127.0.0.1:6066") == 1
    script = tmp_path / "example.py"
    script.write_text(source.replace("127.0.0.1:6066", f"127.0.0.1:{venue.server.port}"), encoding="utf-8")
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=60)
    assert re.fullmatch(r".+ (wins|share the win)!\n", done.stdout), done.stderr


def test_the_last_card_plays_itself_and_the_next_deal_follows(venue):
    red, blue = venue.rigged(position((10, 30, 50, 70), [range(71, 91, 2), range(72, 91, 2)]))
    for turn in range(9):
        red.sync().move(71 + 2 * turn)
        blue.sync().move(72 + 2 * turn)
    assert blue.sync().events("reveal")[9]["cards"] == [89, 90]
    assert (blue.game["deal"], blue.game["turn"], len(blue.hand)) == (2, 1, 10)
    assert blue.sheet == [blue.totals]


def test_a_rematch_starts_afresh_and_keeps_the_old_record(venue):
    players = host, guest = venue.game(2, options=ONE_DEAL)
    stale = guest.new_move(guest.hand[0])
    assert host.refused("start").text == "The game has already started."
    play_on(players)
    first = host.record()
    host.ask("start")
    assert (guest.sync().game["number"], guest.totals, guest.sheet, len(guest.hand)) == (2, [0, 0], [], 10)
    late = {**stale, "value": guest.hand[0], "counter": guest.counter + 1}
    assert guest.refused("move", **late).code == "late_move"
    assert host.record(game=1) == first != host.record()


def test_scores_can_count_down(venue):
    moves = [{"seat": 0, "play": 3}, {"seat": 1, "play": 60}, {"seat": 0, "row": 2}]
    red, _ = venue.rigged(position((12, 37, 55, 58), [[3], [60]], moves=moves), count_down=True)
    assert (red.totals, red.game["places"]) == ([59, 66], [2, 1])
    red.ask("configure", count_down=False)
    assert red.totals == [7, 0]


def test_the_settings_that_are_shown_can_be_sent_back(venue):
    (host,) = venue.lobby(1)
    host.ask("configure", options={**host.table["settings"]["options"], "target": 30})
    assert host.table["goal"] == "Ends at 30, fewest bulls wins"
    host.ask("configure", variant="take-a-number")
    assert host.table["settings"]["options"] == {"deals": 2}


def test_the_first_page_leads_back_to_an_unfinished_game(venue):
    player = venue.client("Ada").host("play")
    assert f"t/{player.code}" in player.http.get("").text
    play_on([player])
    shown, _, folded = player.http.get("").text.partition("Earlier tables")
    assert (player.code in shown, player.code in folded) == (False, True)
    assert 'value="Ada"' in shown


def test_a_code_can_be_typed_loosely(venue):
    (host,) = venue.lobby(1)
    code = host.code
    for typed in (code.lower(), f" {code[:3]}-{code[3:]} ", f"{host.url}t/{code}"):
        assert venue.client().http.post("join", data={"name": "Ada", "code": typed}).url.path == f"/t/{code}"
    assert host.sync().names == ["Red", "Ada", "Ada 2", "Ada 3"]


def test_a_restart_keeps_the_table(visit, tmp_path):
    with Server(tmp_path / "games.db") as server:
        players = red, blue = visit(server).game(2, bots=1, options=ONE_DEAL)
        play_on(players, until=lambda: red.game["turn"] == 3)
        red.until(lambda: red.game["waiting_for"] == [0, 1])
        pick = red.move(red.hand[-1])
        red.ask("say", text="Back in a moment")
        before = red.table, red.you, red.talk
        server.kill()
        server.start()
        blue.connect()
        red.connect().ask("move", **pick)
        assert (red.table, red.you, red.talk) == before
        play_on(players)
        assert from_record(red.record()).totals == tuple(blue.totals)
