"""What a link gives to whoever gets hold of it, and finding a link in what people paste."""

import pytest
from support.clubs import Club, random_game, refusal
from support.markup import parse, with_class, words
from support.programs import eventually


@pytest.fixture
def club(venue):
    """With one finished game, and nobody at its table."""
    club, blue = Club(venue.client("Red"), venue.server.database), venue.client("Blue")
    club.new_table(club.host, blue, options={"deals": 1})
    club.host.ask("say", text="Between us")
    club.play(random_game(2, deals=1))
    club.host.disconnect()
    blue.disconnect()
    club.blue = blue
    eventually(lambda: club.page().find(".//button[@name='replace']") is not None)
    return club


def test_a_replaced_table_admits_nobody_new(club, venue):
    old, stranger = club.code, venue.client("Stranger")
    club.new_table(club.host)
    club.host.ask("lock", on=True)
    for answer in (
        stranger.http.post(f"t/{old}", data={"name": "Stranger"}),
        stranger.http.post("join", data={"name": "Stranger", "code": old}),
        stranger.http.get(f"t/{old}"),
    ):
        assert "This table is closed" in refusal(answer)
        assert club.id not in answer.text
    assert list(club.members()) == ["Blue", "Red"]
    assert (stranger.connect(old).you, stranger.talk) == (None, [])
    assert club.blue.http.get(f"t/{old}").url.path == f"/{club.path}"


def test_a_replay_link_shows_that_game_and_no_more(club, venue):
    links = {words(link): link.get("href") for link in club.page().iter("a")}
    stranger, replay = venue.client(), links["Replay"].removeprefix("../")
    assert links["Review"] == f"{links['Replay']}/review"
    for path in (replay, f"{replay}?deal=1&turn=3", f"{replay}/record.json"):
        answer = stranger.http.get(path).raise_for_status()
        told = f"{answer.url} {answer.headers} {answer.text}"
        assert [secret for secret in (club.code, club.id, "Between us") if secret in told] == []
    assert answer.json() == club.host.record(game=1)
    # The table's own way to a replay ends at that link, so the address bar has no code to pass on.
    assert club.host.http.get(f"t/{club.code}/games/1?turn=3").url.raw_path.decode() == f"/{replay}?turn=3"
    assert "no game at this link" in refusal(stranger.http.get(replay[:-1]), 404)


@pytest.mark.parametrize("pasted", ["{}.", "({})", "<{}>", "Join us: {}, at eight!", "{}/", "{}…", "“{}”"])
def test_a_link_is_found_in_what_is_pasted(club, venue, pasted):
    guest, url = venue.client(), venue.server.url
    for path in (f"t/{club.code}", club.path):
        answer = guest.http.post("join", data={"code": pasted.format(url + path)})
        assert (answer.status_code, answer.url.path) == (200, f"/{path}")


def test_an_address_may_end_in_its_sentences_punctuation(club, venue):
    replay = club.host.http.get(f"t/{club.code}/games/1").url.path[1:]
    for path in (f"t/{club.code}", f"t/{club.code}/tv", club.path, replay, "how-to-play"):
        for ending in (".", ").", "!", "/"):
            answer = venue.client().http.get(path + ending)
            assert (answer.status_code, answer.url.path) == (200, f"/{path}")


def test_private_links_work_with_a_full_stop_after_them(club, venue):
    phone, laptop = venue.client(), venue.client()
    link = club.blue.connect().ask("seat_link", person=club.blue.id)["link"]
    phone.follow(f"{link}.").raise_for_status()
    assert phone.connect(club.code).seat == 1
    club.post(laptop, "recovery", token=f"Keep this: {venue.server.url}{club.path}/recovery#{club.secret}.")
    assert club.member(laptop) == "Red"


def test_a_browser_that_keeps_no_cookies_is_told_and_gets_no_seat(venue):
    (host,) = venue.lobby(1)
    browser = venue.client(headers={"Origin": venue.server.url.rstrip("/"), "Accept": "text/html,*/*;q=0.8"})
    for form in (f"t/{host.code}", "join", "host", "play", "clubs"):
        browser.cookies.clear()
        answer = browser.http.post(form, data={"name": "Blue", "code": host.code, "club": "Bulls"})
        assert "Cookies are needed" in refusal(answer)
    assert host.sync().names == ["Red"]
    assert browser.http.post(f"t/{host.code}", data={"name": "Blue"}).is_success  # now that it has kept one


def test_a_program_gets_refusals_as_json(venue):
    http = venue.client(headers={"Accept": "application/json"}).http
    answers = [http.get("t/BBBBBB"), http.post("host", data={"name": "n" * 99}), http.get("nowhere")]
    assert [(each.status_code, each.json()["code"]) for each in answers[:2]] == [
        (404, "no_such_table"),
        (429, "over_limit"),
    ]
    assert (answers[2].status_code, answers[2].json()["text"]) == (404, "There is no page at this address.")


def test_scores_that_counted_down_do_so_in_the_club_and_the_replay(venue):
    club, game = Club(venue.client("Red"), venue.server.database), random_game(2, target=20)
    club.new_table(club.host, venue.client("Blue"), options={"target": 20}, count_down=True)
    club.play(game)
    left = [str(20 - total).replace("-", "−") for total in game.totals]
    assert sorted(seat.split()[-1] for seat in club.past_games()[0]) == sorted(left)
    assert "Counted down from 20" in words(club.page())
    end = club.host.http.get(f"t/{club.code}/games/1", params={"deal": game.deal_number, "turn": 10})
    assert [words(score).partition(",")[0] for score in with_class(parse(end), "score")] == [
        f"{n} of 20 left" for n in left
    ]
