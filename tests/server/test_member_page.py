"""A member's page."""

from statistics import fmean

import pytest
from support.clubs import Club, random_game
from support.markup import words

from bullheads.storage.database import open_database
from bullheads.storage.results import ClubGame, Result
from bullheads.tables.clubs import standings


@pytest.fixture
def club(venue):
    return Club(venue.client("Red"), venue.server.database)


def path_of(club, name):
    (link, *_) = (link for link in club.page().findall(".//*[@id='standings']//a") if words(link) == name)
    return link.get("href").partition(club.path)[2]


def table(page, label):
    rows = page.findall(f".//table[@aria-labelledby='{label}']/tbody/tr")
    return [[words(cell) for cell in row if cell.tag in ("td", "th")] for row in rows]


def test_the_page_sums_up_a_member_through_a_merge_and_a_rename(club):
    club.count({"Red": 10, "Blue": 70, "Green": 10})
    club.count({"Red": 66, "Navy": 20, "Green": 5})
    club.count({"Red": 1, "Blue": 80, "Navy": 0})  # after the merge, only Blue's seat counts
    club.count({"Red": -4, "Navy": -9}, variant="hornochsen")
    club.count({"Red": 99, "Blue": 0}, sheet="b1" * 6)
    club.do("void", game="pad-" + "b1" * 6)
    old_link, ids = path_of(club, "Navy"), club.members()
    club.do("merge", merged=ids["Navy"], into=ids["Blue"])
    club.do("rename", member=ids["Blue"], name="<i>Sky")

    page, rating = club.page(path=old_link), f"{club.standings()['<i>Sky'][1]:.1f}".replace("-", "−")
    assert words(page).startswith(
        f"<i>Sky has won 0 of 4 games. Their rating of {rating} puts them in place 3 of 3"
    )
    assert "furthest behind Red: 1 to 3" in words(page) and "biggest lead" not in words(page)
    assert table(page, "head-to-head") == [["Red", "4", "1", "0", "3"], ["Green", "2", "0", "0", "2"]]
    assert table(page, "means") == [
        ["6 nimmt! fewest bulls wins", "3", "56.7", "–"],
        ["Hornochsen! most points wins", "1", "−9.0", "–"],
    ]
    assert len(club.past_games(old_link)) == 5
    assert ["Green", "2", "0", "1", "1"] in table(club.page(path=path_of(club, "Red")), "head-to-head")


def test_the_mean_for_a_deal_is_of_recorded_games(club, venue):
    club.new_table(club.host, venue.client("Blue"), options={"deals": 2})
    club.play(game := random_game(2, deals=2))
    club.count({"Red": 70, "Blue": 1})
    ((_, *figures),) = table(club.page(path=path_of(club, "Red")), "means")
    assert list(map(float, figures)) == [2, (game.totals[0] + 70) / 2, game.totals[0] / 2]


def test_skill_is_the_mean_of_the_latest_reviews_and_games_are_paged(club):
    club.new_table(club.host)
    red, losses, engine = club.members()["Red"], range(20, 0, -1), open_database(club.database)
    with engine.begin() as connection:
        for number, lost in enumerate(losses, 1):
            seats = [Result("Red", red, None, number, 1, 0, -lost), Result("Angus", None, "casual", 70, 2)]
            game = ClubGame(club.code, number, 1e9 + number, "classic", seats)
            standings.add_game(connection, club.id, game, reviewable=False)
    engine.dispose()
    path = path_of(club, "Red")
    skill = club.page(path=path).find(".//*[@id='skill']")
    assert f"last 10 reviewed games, your decisions were {fmean(losses[10:])} bulls" in words(skill)
    assert f"In the 10 before those, it was {fmean(losses[:10])}." in words(skill)
    heights = [float(point.split(",")[1]) for point in skill.find(".//polyline").get("points").split()]
    assert len(set(heights)) == 20 and heights == sorted(heights, reverse=True)
    listed = club.past_games(path) + club.past_games(f"{path}?older=1")
    assert [game[0] for game in listed] == [f"Winner Red {number}" for number in range(20, 0, -1)]


def test_a_member_without_games_has_a_page_but_another_clubs_has_none(club, venue):
    path = f"/members/{club.members()['Red']}"
    assert words(club.page(venue.client(), path)) == "Red has no game that counts yet."
    other = Club(venue.client("Gold"), venue.server.database)
    assert other.host.http.get(other.path + path).status_code == 404
