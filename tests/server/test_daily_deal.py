"""The daily deal: the same for everyone, one try that counts, and no way to the cards before it."""

import re
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from support.client import play_on
from support.markup import parse, words
from support.server import Server
from support.stored import connected

from bullheads.storage import daily, games
from bullheads.tables.state.pace import DAY
from bullheads.tables.tokens import key_of


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    """Its clock starts at six in the morning by UTC, so that no date changes during a test."""
    ahead = (6 * 3600 - datetime.now(UTC).timestamp()) % DAY
    with Server(tmp_path_factory.mktemp("daily") / "daily.db", ahead=ahead) as server:
        yield server


def highest(player):
    return player.play["choices"][-1]


def text_of(client, path="daily"):
    return words(parse(client.http.get(path)))


def day_of(client):
    return re.search(r'data-today="(.+?)"', client.http.get("daily").text)[1]


def practise(client):
    page = client.http.post("daily/practice", data={"day": day_of(client)}).raise_for_status()
    return client.connect(page.url.path.rpartition("/")[2])


def finished(venue, **options):
    player = venue.client().host("daily")
    play_on([player], **options)
    return player


def kind_stored(venue, code):
    with connected(venue.server.database) as connection:
        return games.at_table(connection, code, 1).solo


def join(device, owner):
    owner.http.post("me/name", data={"name": "Ann"})
    link = owner.http.post("me/new-link", follow_redirects=False).headers["location"]
    device.http.post("me/link", data={"token": link, "sure": "true"}).raise_for_status()


def test_the_same_moves_give_everyone_the_same_game_and_another_site_has_other_cards(venue, visit, tmp_path):
    first, second = finished(venue), finished(venue)
    assert first.code != second.code and first.totals == second.totals
    assert first.record()["deals"][0]["hands"] == second.record()["deals"][0]["hands"]
    assert first.events("reveal") == second.events("reveal") and len(first.events("reveal")) == 10
    with Server(tmp_path / "other.db", seed=2, ahead=venue.server.ahead) as other:
        assert visit(other).client().host("daily").hand != first.record()["deals"][0]["hands"][0]


def test_many_taps_at_once_start_one_try_which_is_then_resumed(venue):
    player = venue.client()
    player.http.get("daily")
    with ThreadPoolExecutor(4) as taps:
        tables = set(taps.map(lambda _: player.http.post("daily").url.path, range(4)))
    assert len(tables) == 1
    play_on([player.host("daily")], until=lambda: len(player.hand) == 8)
    assert "waiting where you left it" in text_of(player)
    assert f"/t/{player.host('daily').code}" in tables and len(player.hand) == 8
    assert player.http.post("daily/practice", data={"day": day_of(player)}).status_code == 400


def test_nothing_can_help_or_repeat_the_try(venue):
    player = venue.client().host("daily")
    me = {"person": player.id}
    for request, fields in {
        "coach": {"on": True},
        "advice": {},
        "stand_in": {**me, "on": True},
        "remove": me,
        "seat_link": me,
        "configure": {"clock": 5},
        "lobby": {},
    }.items():
        assert player.refused(request, **fields).code == "refused"
    assert player.record()["deals"] == []
    play_on([player])
    assert player.refused("start").code == "refused"
    assert player.http.post("daily").url.path == "/daily"


def test_practice_says_so_and_changes_no_result(venue):
    player = finished(venue)
    counted, hand, result = player.code, player.record()["deals"][0]["hands"][0], player.totals[0]
    assert practise(player).table["title"] == "Daily deal: practice" and player.hand == hand
    assert player.code == practise(player).code != counted
    play_on([player], choose=highest)
    assert player.totals[0] != result
    assert re.search(rf"daily deal, [^:]+: {result} bull", text_of(player))
    assert [kind_stored(venue, code) for code in (counted, player.code)] == ["daily", "practice"]


def test_a_finished_game_opens_only_for_those_who_have_played(venue):
    player, friend = finished(venue), venue.client()
    link = player.http.get(f"t/{player.code}/games/1/link").text
    table = f"t/{player.code}"
    paths = [link, f"{link}/record.json", f"{link}/review", f"{link}/review.json", f"{link}/puzzle?seat=0"]
    paths += [f"{table}/games/1", f"{table}/games/1/review.json", f"{table}/record.json?game=1"]
    for path in paths:
        assert "Play that deal first" in text_of(friend, path), path
    for path in (f"{table}/record.json", f"{table}/games/1/highlights"):
        assert "for one player only" in text_of(friend, path), path
    assert "The race" in player.http.get(f"{table}/games/1/highlights").text
    friend.host("daily")
    assert "Finish your own try first" in text_of(friend, link)
    play_on([friend])
    assert friend.http.get(f"{link}/record.json").json() == player.record()


def test_the_date_is_the_visitors_own_and_never_goes_back(venue):
    now = datetime.fromtimestamp(datetime.now(UTC).timestamp() + venue.server.ahead, UTC)
    east, west = (str(now.astimezone(ZoneInfo(zone)).date()) for zone in ("Asia/Tokyo", "Pacific/Honolulu"))
    player, stayer = venue.client(), venue.client()
    player.cookies["bullheads_zone"] = stayer.cookies["bullheads_zone"] = "Pacific%2FHonolulu"
    assert day_of(player) == west < east
    player.cookies["bullheads_zone"] = "Asia%2FTokyo"
    assert player.host("daily").hand != stayer.host("daily").hand
    player.cookies["bullheads_zone"] = "Pacific%2FHonolulu"
    assert day_of(player) == east
    for unknown in ("Nowhere", "__init__%2Fx", "a/" * 1000 + "b"):
        stayer.cookies["bullheads_zone"] = unknown
        assert day_of(stayer) == str(now.date())
    assert str(player.http.get("daily?day=2099-01-01").url).endswith("/daily")
    assert player.http.post("daily/practice", data={"day": west}).status_code == 400
    assert "“day” is not valid" in text_of(player, "daily?day=soon")


@pytest.mark.parametrize("owner_first", [True, False])
def test_of_two_devices_that_become_one_person_the_first_to_finish_counts(venue, owner_first):
    early, late = finished(venue), finished(venue, choose=highest)
    assert early.totals[0] != late.totals[0]
    join(*((late, early) if owner_first else (early, late)))
    for device in (early, late):
        assert re.search(rf"daily deal, [^:]+: {early.totals[0]} bull.*Your streak: 1 day", text_of(device))
    assert [kind_stored(venue, each.code) for each in (early, late)] == ["daily", "practice"]


def test_a_try_left_open_becomes_practice_once_its_player_has_seen_the_cards(venue):
    idle = venue.client().host("daily")
    done = finished(venue)
    join(done, idle)
    assert idle.connect().table["solo"] == "practice"
    play_on([idle], choose=highest)
    assert kind_stored(venue, idle.code) == "practice"
    with connected(venue.server.database) as connection:
        day = games.at_table(connection, done.code, 1).day
        assert daily.try_of(connection, key_of(idle.token), day).totals == done.totals


def test_a_replay_shows_the_faces_that_were_at_the_table(venue):
    player = finished(venue)
    player.http.post("me/avatar", data={"avatar": "fox"}).raise_for_status()
    replay = player.http.get(f"t/{player.code}/games/1").text
    assert re.findall(r"avatars[^#]*#(\w+)", replay) == ["fox", "angus", "jersey", "dexter"]
