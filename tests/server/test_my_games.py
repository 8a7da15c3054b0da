"""My games and puzzles, through a real server."""

from datetime import date
from urllib.parse import urljoin

import pytest
from support.client import play_on
from support.clubs import Club, random_game, refusal
from support.evenings import Evening
from support.markup import parse, with_class, words
from support.own_games import choices_made, own_game
from support.programs import eventually
from support.server import Server
from support.stored import connected

from bullheads import from_record, to_record
from bullheads.engine.variants import VARIANTS
from bullheads.games.levels import warm_up
from bullheads.storage import games
from bullheads.storage.puzzles import REST_SECONDS
from bullheads.tables.tokens import new_token
from bullheads.web.my_games import GAMES_A_PAGE

GAME = random_game(["Red", "<b>Blue"], deals=1)
MISTAKES = [each for each in choices_made(GAME) if each[1].kind == "play"][:2]


@pytest.fixture
def red(venue):
    return venue.client("Red", token=new_token())


@pytest.fixture
def store(venue, red):
    return lambda *given, **options: own_game(venue.server.database, red.token, *given, **options)


@pytest.fixture(scope="module")
def compiled():
    warm_up("expert")
    warm_up("rollout")


def page_of(client, path="my-games"):
    return parse(client.http.get(path).raise_for_status())


def links(page):
    return [game.find(".//a").get("href").rpartition("/")[2] for game in with_class(page, "own-game")]


def tried(client, path, move):
    action = page_of(client, path).find(".//form").get("action")
    return parse(client.http.post(urljoin(path, action), data={"move": move}).raise_for_status())


def test_a_newcomer_is_invited_to_play(red):
    assert "Your first game goes here" in words(page_of(red))
    assert "No puzzle is waiting" in words(page_of(red, "puzzles"))
    assert "no game at this link" in refusal(red.http.get("my-games?before=abc"), 404)


def test_pages_hold_every_game_once_and_nobody_elses(red, store, venue):
    stored = [store(GAME, 3, seconds_ago=100 + ago).link for ago in range(GAMES_A_PAGE + 1)]
    own_game(venue.server.database, new_token(), GAME, 3)
    first = page_of(red)
    second = page_of(red, "my-games" + first.find(".//a[@id='older']").get("href"))
    assert (links(first), links(second)) == (stored[:-1], stored[-1:])
    assert second.find(".//a[@id='older']") is None and "Against <b>Blue" in words(second)


def test_a_result_is_told_in_its_games_own_words(red, store):
    tied = next(game for seed in range(999) if len((game := random_game(2, seed=seed, deals=1)).winners) == 2)
    collector, short = random_game(3, "bull-collector", deals=1), random_game(2, "category-5", deals=1)
    counted_down = random_game(2, target=20)
    for ago, game in enumerate((tied, collector, short, counted_down)):
        store(game, 2, seconds_ago=100 + ago, count_down=game is counted_down)
    told = [words(game.find(".//h3")) for game in with_class(page_of(red), "own-game")]
    place = sorted(collector.totals, reverse=True).index(collector.totals[0]) + 1
    assert told[0] == f"You shared the win, with {tied.totals[0]} bulls"
    assert told[1].startswith("You won" if place == 1 else f"Place {place} of 3")
    assert f"with {short.totals[0]} flag" in told[2]
    assert told[3].endswith(f"{20 - counted_down.totals[0]} of 20 left".replace("-", "−"))


def test_skill_is_of_one_kind_of_game_and_up_is_better(red, store):
    for ago, cost in enumerate([3, 3, 4, 2, 3, 5, 7, 6]):
        store(GAME, cost, seconds_ago=100 + ago)
    store(random_game(2, deals=1, hand_size=3), 0, seconds_ago=200)
    store(random_game(2, "bull-collector", deals=1), 9, seconds_ago=300)
    (skill,) = with_class(page_of(red), "skill")
    assert "last 5 games, mistakes and slips cost you about 3 bulls a deal" in words(skill)
    assert "down from 6 in the 3 games before" in words(skill)
    depths = [float(dot.get("cy").rstrip("%")) for dot in with_class(skill, "game")]
    assert len(depths) == 8 and depths[-1] < depths[0]
    others = [words(page_of(red, "my-games" + kind.get("href"))) for kind in skill.findall("nav/a")[1:]]
    assert "last game, mistakes and slips cost you next to nothing" in others[0]
    assert "last game, mistakes and slips cost you about 9 bulls" in others[1]


def test_a_daily_deal_is_labelled_and_neither_practice_nor_a_stand_in_is_judged(red, store, venue):
    for ago, kind, cost in ((100, "daily", 2), (200, "practice", 9)):
        code = store(GAME, cost, MISTAKES[:1], seconds_ago=ago).table_code
        with connected(venue.server.database) as connection:
            games.mark_solo(connection, code, kind, date(2020, 1, 1))
    record = to_record(GAME)
    for move in record["deals"][0]["moves"]:
        move["stand_in"] = move["seat"] == 0
    store(from_record(record), 9, MISTAKES, seconds_ago=300)
    daily, practice, absent = map(words, with_class(page := page_of(red), "own-game"))
    assert "Daily deal" in daily and "Practice" not in daily and "You knew these cards" in practice
    assert "A stand-in made all your moves." in absent
    assert "last game, mistakes and slips cost you about 2" in words(page) and "1 mistake of yours" in words(
        page
    )


def test_a_device_that_joins_brings_its_games_and_puzzles(red, store, venue):
    laptop = venue.client("Red", token=new_token())
    own = (
        store(GAME, 1, MISTAKES[:1]).link,
        own_game(venue.server.database, laptop.token, GAME, 1, MISTAKES).link,
    )
    red.http.post("me/name", data={"name": "Red"})
    assert "1 puzzle waits" in words(page_of(red, ""))
    secret = red.http.post("me/new-link").raise_for_status().url.fragment
    laptop.http.post("me/link", data={"token": secret, "sure": "true"}).raise_for_status()
    for device in (red, laptop):
        assert set(links(page := page_of(device))) == set(own) and "3 mistakes of yours" in words(page)


@pytest.mark.slow
def test_a_duplicate_game_waits_for_its_round_and_goes_with_its_club(venue):
    club = Club(venue.client("P0"), venue.server.database)
    evening = Evening(club, [venue.client(f"P{n}") for n in (1, 2, 3)], size=2, duplicate="true", deals=1)
    early, late = evening.start(1)
    play_on(early)
    assert links(page_of(early[0])) == [] and "/g/" not in early[0].http.get("my-games").text
    assert page_of(late[0]).find(f".//a[@id='table-{late[0].code}']") is not None
    play_on(late)
    assert len(links(page_of(early[0]))) == 1
    club.do("delete", club=club.name)
    assert links(page_of(early[0])) == []


@pytest.mark.slow
@pytest.mark.usefixtures("compiled")
def test_reviews_come_about_by_themselves(red, store):
    stored = [store(GAME, seconds_ago=ago).link for ago in (100, 200)]
    assert "2 games are still to be reviewed" in words(page_of(red))
    page = eventually(lambda: "still to be reviewed" not in words(found := page_of(red)) and [found])[0]
    own = red.http.get(f"g/{stored[0]}/review.json").json()["players"][0]
    assert f"2 games, mistakes and slips cost you about {round(own['per_deal']['decisions'])} bull" in words(
        page
    )
    assert f"{2 * len(own['mistakes'])} mistakes of yours wait" in words(page)


@pytest.mark.slow
@pytest.mark.usefixtures("compiled")
def test_a_puzzle_comes_back_until_it_is_solved_without_having_seen_the_answer(visit, tmp_path):
    (_, made, best), (_, _, second_best) = MISTAKES
    with Server(tmp_path / "games.db") as server:
        red, stranger = visit(server).client("Red", token=new_token()), visit(server).client()
        first = f"g/{own_game(server.database, red.token, GAME, 3, MISTAKES).link}/puzzle?seat=0"
        asked = page_of(red, "puzzles")
        assert not with_class(asked, "best") and asked.find(".//*[@id='answer']") is None
        assert "Right!" in words(theirs := tried(stranger, first, best.value)) and "Solved" not in words(
            theirs
        )
        assert "not a move" in refusal(red.http.post(first, data={"move": "999"}))

        assert "comes back later" in words(tried(red, "puzzles", made.value))
        assert "does not count" in words(tried(red, first, best.value))
        assert "Solved. It will not" in words(tried(red, "puzzles", second_best.value))
        assert "1 puzzle rests" in words(page_of(red, "puzzles"))
        for looks in (True, False):
            server.kill()
            server.ahead += REST_SECONDS + 60
            server.start()
            assert "1 mistake of yours waits" in words(page_of(red))
            if looks:
                assert "does not count" in words(page_of(red, f"{first}&move={best.value}"))
        assert "Solved. It will not" in words(tried(red, first, best.value))
        assert "You have solved them all" in words(page_of(red, "puzzles"))


@pytest.mark.slow
@pytest.mark.usefixtures("compiled")
@pytest.mark.parametrize("variant", VARIANTS)
def test_every_kind_of_move_in_every_game_can_be_a_puzzle(red, store, variant):
    game = random_game(3, variant, deals=1)
    mistakes = list({made.kind: (before, made, best) for before, made, best in choices_made(game)}.values())
    store(game, 3, mistakes)
    for before, _, best in mistakes:
        labels = {choice.move: str(choice.label) for choice in before.view(0).scene().choices}
        buttons = with_class(page_of(red, "puzzles"), "position")[0].findall(".//button[@name='move']")
        offered = {button.get("aria-label") or words(button): button.get("value") for button in buttons}
        assert set(offered) == set(labels.values())
        assert "Solved. It will not" in words(tried(red, "puzzles", offered[labels[best]]))
