"""What a chat app finds when it fetches a link."""

import html
import io
import re

from PIL import Image
from support.clubs import Club, random_game
from support.markup import parse, words
from support.server import Server

NAME = '"><b>Red & Co'


def preview(response):
    tags = re.findall(r'<meta property="og:([\w:]+)" content="([^"<>]*)">', response.text)
    return {name: html.unescape(content) for name, content in tags}


def test_a_table_is_named_with_its_game_and_host(venue):
    code, app = venue.client(NAME).host().code, venue.client()
    page = app.http.get(f"t/{code}")
    shown = preview(page)
    assert (shown["title"], shown["url"]) == (f"Join table {code}", str(page.url))
    assert shown["description"] == f"6 nimmt! · hosted by {NAME}"
    assert f"hosted by {NAME}" in words(parse(page))

    picture = app.http.get(shown["image"])
    assert shown["image"].startswith(venue.server.url) and picture.headers["content-type"] == "image/png"
    assert Image.open(io.BytesIO(picture.content)).size == (
        int(shown["image:width"]),
        int(shown["image:height"]),
    )
    assert len(picture.content) < 300_000  # some apps leave out a larger one


def test_a_club_and_a_replay_are_named_and_the_replay_gives_neither_table_nor_club(venue):
    club, app = Club(venue.client("Red"), venue.server.database, NAME), venue.client()
    club.new_table(club.host, venue.client("Blue"), options={"deals": 1})
    club.play(random_game(2, deals=1))
    assert preview(app.http.get(club.path))["title"] == NAME

    shown = preview(app.http.get(app.http.get(f"t/{club.code}/games/1/link").text))
    assert (shown["title"], shown["description"]) == ("Replay of 6 nimmt!", "Red, Blue")
    assert [secret for secret in (club.code, club.id, NAME) if secret in str(shown)] == []


def test_a_clubs_replaced_link_does_not_name_it(venue):
    club = Club(venue.client("Red"), venue.server.database)
    club.do("new-link")
    link = club.page().find(".//a[@class='link']").get("href")
    assert preview(venue.client().http.get(club.path))["title"] == "Bullheads"
    shown = preview(venue.client().http.get(link))
    assert (shown["title"], shown["url"]) == (club.name, link)


def test_addresses_are_the_public_ones(visit, tmp_path):
    with Server(tmp_path / "games.db", public_url="https://cards.test/evening/") as server:
        shown = preview(visit(server).client().http.get("evening/how-to-play"))
    assert shown["url"] == "https://cards.test/evening/how-to-play"
    assert shown["image"] == "https://cards.test/evening/static/art/preview.png"
