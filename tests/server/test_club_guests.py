"""A guest bot at a club's table is a bot in its results, and never a member."""

import re

from support.clubs import Club, random_game, refusal


def test_it_takes_a_place_but_gets_no_rating_or_points(venue):
    club, ben = Club(venue.client("Ann"), venue.server.database), venue.client("Ben")
    club.new_table(club.host, ben, options={"deals": 1})
    (bot := venue.client()).http.post(f"t/{club.code}/bot", data={"name": "Mine"}).raise_for_status()
    bot.connect(club.code)
    assert "Ann and Ben are there now." in " ".join(club.page().itertext())
    club.play(random_game(3, deals=1))
    assert club.members().keys() == club.standings().keys() == club.points().keys() == {"Ann", "Ben"}
    assert {row[4]: row[5] for row in club.csv()[1:]} == {"Ann": "", "Ben": "", "Mine (bot)": "guest"}


def test_only_a_guest_has_a_robots_face_in_a_replay_and_the_game_is_not_its_own(venue):
    club, eve = Club(venue.client("Ann"), venue.server.database), venue.client("Eve (bot)")
    club.new_table(club.host, eve, options={"deals": 1})
    (bot := venue.client()).http.post(f"t/{club.code}/bot", data={"name": "Mine"}).raise_for_status()
    club.play(random_game(3, deals=1))
    eve.http.post("me/avatar", data={"avatar": "fox"}).raise_for_status()
    replay = eve.http.get(f"t/{club.code}/games/1")
    assert re.findall(r"avatars[^#]*#(\w+)", replay.text) == ["fox", "robot"]
    link = replay.url.path.rpartition("/")[2]
    assert [link in each.http.get("my-games").raise_for_status().text for each in (eve, bot)] == [True, False]


def test_it_is_no_way_past_a_clubs_approval(venue):
    club = Club(venue.client("Ann"), venue.server.database)
    club.sit(club.host)
    club.do("settings", approval="true")
    assert "no guest bots" in refusal(venue.client().http.post(f"t/{club.code}/bot", data={"name": "Mine"}))
    assert club.host.sync().names == ["Ann"]


def test_a_members_cookie_takes_it_to_no_table_that_would_stop_a_stranger(venue):
    club, ben = Club(venue.client("Ann"), venue.server.database), venue.client("Ben")
    club.sit(club.host, ben)
    ben.ask("remove", person=ben.you["id"])
    club.do("new-link")
    for client in (venue.client(), ben):
        assert "for the club's members" in refusal(client.http.post(f"t/{club.code}/bot", data={"name": "B"}))
