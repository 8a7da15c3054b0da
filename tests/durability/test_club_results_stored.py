"""Seasons, corrections and void games in each kind of database, and after a kill."""

from support.clubs import Club
from support.markup import words


def test_seasons_corrections_and_void_games_outlast_the_server(scene, database):
    server = scene.server(database)
    club = Club(scene.client(server, "Red"), database)
    club.count({"Red": 3, "Bleu": 70}, sheet="a" * 12).raise_for_status()
    club.count({"Red": 70, "Blue": 3}, sheet="a" * 12).raise_for_status()
    club.count({"Red": 1, "Blue": 66}, sheet="b" * 12).raise_for_status()
    club.do("void", game="pad-" + "b" * 12)
    club.do("seasons", name="Ever", first_day="2000-01-01", last_day="2099-12-31", zone="Europe/Berlin")
    server.kill()
    server.start()
    assert "Points in Ever" in words(club.page())
    assert club.points() == {"Blue": (1, 12, 1), "Red": (2, 0, 1)}
    assert words(club.page(path=f"/members/{club.members()['Blue']}")).startswith("Blue has won 1 of 1 game.")
    assert club.do("delete", club=club.name).status_code == 200
