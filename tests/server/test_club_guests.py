"""A guest bot at a club's table is a bot in its results, and never a member."""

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
    assert "#robot" in ben.http.get(f"t/{club.code}/games/1").text


def test_it_is_no_way_past_a_clubs_approval(venue):
    club = Club(venue.client("Ann"), venue.server.database)
    club.sit(club.host)
    club.do("settings", approval="true")
    assert "no guest bots" in refusal(venue.client().http.post(f"t/{club.code}/bot", data={"name": "Mine"}))
    assert club.host.sync().names == ["Ann"]
