"""The coach through a real server: hints at a table, reviews, puzzles, real cards, and a club's standings."""

import re
from random import Random

import pytest
from support.clubs import Club, random_game, refusal
from support.deals import position
from support.markup import parse, with_class, words
from support.programs import eventually
from support.server import Server
from support.situations import FULL_ROW, JOKERS_SHOWN, after, drafting, with_jokers

from bullheads import Game, make_bot, replay, to_record
from bullheads.coach.verdict import verdict
from bullheads.games.coaching import coach_of, review
from bullheads.games.levels import warm_up

pytestmark = pytest.mark.slow  # or both of the quick tests' processes would compile the bots

SHEET = {"sheet": "0123456789ab", "variant": "classic", "name": ["red", "Newcomer"], "total": [70, 31]}


@pytest.fixture(scope="module", autouse=True)
def compiled():
    warm_up("expert")
    warm_up("rollout")


def advice(player):
    return player.ask("advice")


def reviewed(client, path):
    return eventually(
        lambda: (answer := client.http.get(f"{path}/review.json")).status_code == 200 and answer.json()
    )


def test_the_coach_is_off_until_the_host_turns_it_on_for_all(venue):
    ann, ben = venue.rigged(after(*FULL_ROW))
    assert not ann.table["coach"] and "is off" in ben.refused("advice").text
    assert "host" in ben.refused("coach", on=True).text
    ann.ask("coach", on=True)
    assert ben.sync().table["coach"] and ben.notices == ["The coach is on, for everyone."]
    told = advice(ben)
    assert sorted(hint["move"] for hint in told["hints"]) == ben.hand
    assert (told["turn"], told["hints"][0]["marks"]) == (3, ["Best"])
    assert [told["tracker"]["places"][card - 1] for card in (5, 3, 24)] == ["hand", "out", "table"]
    ben.move(ben.hand[0])
    assert advice(ben) == told  # a pick can still be changed
    watcher, tv = venue.client("Cy").join(ann.code), venue.client(token=ann.token).connect(ann.code, tv=True)
    assert "watching" in watcher.refused("advice").text and "not joined" in tv.refused("advice").text


def test_the_coach_helps_in_a_draft_and_with_a_joker(venue):
    ann, _ = venue.rigged(drafting(2))
    ann.ask("coach", on=True)
    told = advice(ann)
    assert (told["turn"], told["tracker"]["cards"]) == (ann.game["turn"], list(range(1, 25)))
    assert [hint["name"].split()[0] for hint in told["hints"]] == ["Draft"] * 5

    ann, _ = venue.rigged(with_jokers(*JOKERS_SHOWN, (1, "row", 0)))
    ann.ask("coach", on=True)
    told = advice(ann)
    names = ["Add to row 1", "Add to row 2 and take it, 11 bulls", "Add to row 3", "Add to row 4"]
    assert sorted(hint["name"] for hint in told["hints"]) == names
    places = dict(zip(told["tracker"]["cards"], told["tracker"]["places"], strict=True))
    assert [places[card] for card in ("0.1", "0.5", 88)] == ["out", "table", "hand"]


def test_advice_is_the_same_whatever_the_others_hold_or_have_picked(venue):
    answers = []
    for others in (range(41, 51), range(11, 21)):
        red, blue = venue.rigged(position((10, 30, 52, 70), [range(53, 63), others]))
        red.ask("coach", on=True)
        blue.sync().move(blue.hand[0])
        answers.append(advice(red))
    assert answers[0] == answers[1]


def test_a_finished_game_is_reviewed_as_on_the_command_line_and_gives_puzzles(venue):
    game = random_game(["<b>Red", "Blue"], deals=1)
    red, blue = venue.rigged(to_record(game))
    path = f"t/{red.code}/games/1"
    assert red.http.get(f"{path}/review.json").status_code == 202
    found = reviewed(red, path)
    assert found == review(game).as_data()
    page = parse(red.http.get(f"{path}/review"))
    own, variant = found["players"][0], game.rules.variant
    assert words(page.find(".//*[@id='verdict']")) == str(verdict(own, variant))
    for reader in (blue, venue.client("Eve")):
        about_red = parse(reader.http.get(f"{path}/review?seat=0"))
        assert str(verdict(own, variant, "<b>Red")) in re.sub("[\u2068\u2069]", "", words(about_red))
        assert "Your mistakes" not in words(about_red)
    assert not re.search(r"\b[Yy]our?\b", words(about_red))
    links = [link.get("href") for link in page.iter("a")]
    assert all(
        any(f"deal=1&turn={point['turn']}" in link for link in links) for point in found["turning_points"]
    )
    worst = found["players"][0]["mistakes"][0]
    assert 'id="answer"' not in red.http.get(f"{path}/puzzle?seat=0").text
    assert "that was the mistake" in red.http.get(f"{path}/puzzle?seat=0&move={worst['move']}").text
    for missing in (
        f"{path}/puzzle?seat=2",
        f"{path}/puzzle?seat=0&worst=99",
        f"t/{red.code}/games/2/review",
    ):
        assert red.http.get(missing).status_code == 404


def finished(venue, record):
    """A reader, the game's path, and its review."""
    red, *_ = venue.rigged(record)
    path = f"t/{red.code}/games/1"
    return red.http, path, reviewed(red, path)


@pytest.mark.slow
def test_a_puzzle_has_the_reviews_answer(venue):
    http, path, found = finished(venue, to_record(random_game(["Red", "Blue", "Cy"], deals=1)))
    for seat, player in enumerate(found["players"]):
        assert player["mistakes"]
        for worst, mistake in enumerate(player["mistakes"], start=1):
            answer = http.get(f"{path}/puzzle?seat={seat}&worst={worst}&move={mistake['best']}")
            best, made = (words(line) for line in with_class(parse(answer), "compared")[0].findall("li"))
            assert "Right! That is the best move." in words(parse(answer))
            assert "Best Your try" in best and re.search("worse than the best|to win the whole game", made)


def test_a_puzzle_of_take_a_number_shows_all_that_the_player_could_see(venue):
    game = random_game(["Red", "Blue", "Cy"], "take-a-number", deals=1)
    http, path, found = finished(venue, to_record(game))
    worst, mistake = max(
        enumerate(found["players"][0]["mistakes"], start=1), key=lambda each: each[1]["turn"]
    )
    view = next(
        before.view(0)
        for before, move, *_ in replay(game)
        if move and (before.turn, move.seat, move.kind) == (mistake["turn"], 0, mistake["decision"])
    )
    page = parse(http.get(f"{path}/puzzle?seat=0&worst={worst}"))
    assert any(view.own_rows[1:])
    for name, cards, size in zip(game.players, view.own_rows, view.hand_sizes, strict=True):
        assert f"{name} · Hand: {size} card" in words(page)
        assert name == "Red" or f"{name} · #-row: {', '.join(map(str, cards))}" in words(page)
    (own,) = (zone for zone in with_class(page, "zone") if zone.get("data-kind") == "own_row")
    assert tuple(int(card.get("number")) for card in own.iter("bull-card")) == view.own_rows[0]


def test_the_page_marks_a_stand_ins_moves_and_explains_each_jump(venue):
    record = to_record(random_game(["Red", "Blue"], seed=1, deals=1))
    moves = [move for move in record["deals"][0]["moves"] if move["seat"] == 0]
    for move in moves:
        move["stand_in"] = True
    http, path, found = finished(venue, record)
    page = parse(http.get(f"{path}/review?seat=0"))
    assert f"A stand-in made {len(moves)} moves for you," in words(page)
    assert sum(words(cell) == "Stand-in" for cell in page.findall(".//th/span")) == 10
    assert http.get(f"{path}/puzzle?seat=0").status_code == 404
    told = [words(item) for item in page.iter("li") if "chance went from" in words(item)]
    assert len(told) >= len(found["jumps"]) > 0
    assert all(re.search(r"([Yy]our|Blue\W*'s) \d+ (went|came|was too low)|as dealt", each) for each in told)


@pytest.mark.slow
def test_with_nothing_compiled_a_hint_comes_from_the_policy(visit, tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "empty"))
    with Server(tmp_path / "games.db") as server:
        ann, _ = visit(server).rigged(after(*FULL_ROW))
        ann.ask("coach", on=True)
        told = advice(ann)
    hints = {hint["move"]: hint for hint in told["hints"]}
    assert told["quick"] and sorted(hints) == ann.hand
    assert told["hints"][0]["marks"] == ["First impression"] and "warming up" in told["hints"][0]["reason"]
    assert {hint["bulls"] for hint in hints.values()} == {None}
    assert {hint["chance_text"] for hint in hints.values()} <= {None, "0%", "100%"}
    assert hints[81]["chance_text"] == "0%" and told["hints"][0]["move"] != 25


def test_a_game_in_play_has_no_review(venue):
    ann, _ = venue.rigged(after(*FULL_ROW))
    assert ann.http.get(f"t/{ann.code}/games/1/review.json").status_code == 404


def test_an_impossible_position_for_real_cards_is_refused_and_kept(venue):
    answer = venue.client().http.get("advice", params={"hand": "3 37", "row": ["12", "37", "43", "58"]})
    assert "Card 37" in refusal(answer) and 'value="3 37"' in answer.text


def gained(said):
    amount, _, way = said.partition(" ")
    return 0 if said == "even" else float(amount) * {"better": 1, "worse": -1}[way]


def test_standings_show_luck_and_decisions(venue):
    club, game = (
        Club(venue.client("Red"), venue.server.database),
        random_game(["Red", "Blue"], deals=2, hand_size=5),
    )
    club.new_table(club.host, venue.client("Blue"), options={"deals": 2, "hand_size": 5})
    club.play(game)
    table = eventually(lambda: club.page().findall(".//table[@aria-labelledby='luck-title']/tbody/tr"))
    shown = {words(row.find("th")): [gained(words(cell)) for cell in row.findall("td")[1:]] for row in table}
    for player in review(game).as_data()["players"]:
        *parts, together = shown[player["name"]]
        assert parts == pytest.approx([-player["decisions"] / 2, -player["luck"] / 2], abs=0.051)
        assert together == pytest.approx(sum(parts))


def test_a_score_pad_counts_once_and_the_host_can_remove_it(venue):
    club = Club(venue.client("Red"), venue.server.database)
    assert [club.post(club.host, "score-pad", **SHEET).status_code for _ in range(2)] == [204, 204]
    assert club.past_games() == [["Winner Newcomer 31", "Red 70"]]
    assert list(club.standings()) == ["Newcomer", "Red"] and len(club.csv()) == 3
    assert "host" in refusal(club.post(venue.client("Eve"), "remove-game", game=f"pad-{SHEET['sheet']}"))
    club.press(club.host, "Yes, remove it").raise_for_status()
    assert club.past_games() == [] and "Newcomer" not in words(club.page(path="/manage"))


def test_totals_below_zero_are_stored_ranked_and_exported(venue):
    club = Club(venue.client("Red"), venue.server.database)
    club.post(
        club.host, "score-pad", **SHEET | {"variant": "hornochsen", "total": [-12, -3]}
    ).raise_for_status()
    assert club.past_games() == [["Winner Newcomer −3", "Red −12"]]
    assert list(club.standings()) == ["Newcomer", "Red"]
    assert [line[-2:] for line in club.csv()[1:]] == [["1", "-3"], ["2", "-12"]]


def test_two_winners_are_rated_above_the_third(venue):
    club = Club(venue.client("Red"), venue.server.database)
    scores = {"sheet": "f" * 12, "name": ["Red", "Bob", "Cy", "Di"], "total": [12, 70, 30, 12]}
    club.post(club.host, "score-pad", **SHEET | scores).raise_for_status()
    assert {name: row[0] for name, row in club.standings().items()} == {"Red": 1, "Di": 1, "Cy": 3, "Bob": 4}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"name": ["Red", "RED"]}, "Two players"),
        ({"total": [1, -100_001]}, "Newcomer's total"),
        ({"total": [1, -1]}, "below 0, which cannot be in 6 nimmt!"),
        ({"total": [1]}, "one name and one total"),
        ({"name": ["Red"], "total": [1]}, "2 to 10"),
        ({"variant": "chess"}, "no variant"),
        ({"sheet": "x"}, "sheet"),
    ],
)
def test_a_bad_score_pad_changes_nothing(venue, change, cause):
    club = Club(venue.client("Red"), venue.server.database)
    answer = club.post(club.host, "score-pad", **SHEET | change)
    assert answer.status_code == 400 and cause in answer.text
    assert "Only a member" in club.post(venue.client("Eve"), "score-pad", **SHEET).text
    assert club.past_games() == []


def test_a_game_without_rows_has_puzzles_too(venue):
    game, bots = (
        Game.new("eleven", 2, deals=1).deal(Random(1)),
        [make_bot("casual", 1), make_bot("random", 1)],
    )
    while game.waiting_for:
        game = game.play(bots[game.waiting_for[0]].choose(game.view(game.waiting_for[0])))
    ann, _ = venue.rigged(to_record(game))
    reviewed(ann, path := f"t/{ann.code}/games/1")
    page = parse(ann.http.get(f"{path}/review?seat=1"))
    assert "Try again" in words(page) and not re.search(r"\brows?\b", words(page))
    assert "What should P2 do?" in words(parse(ann.http.get(f"{path}/puzzle?seat=1")))


def test_a_game_without_rows_gets_hints_without_odds(venue):
    game = Game.new("eleven", 2).deal(Random(1))
    ann, _ = venue.rigged(to_record(game))
    ann.ask("coach", on=True)
    told = eventually(lambda: not (answer := advice(ann))["quick"] and answer)
    legal = {(move.kind, move.value, move.on) for move in game.legal_moves(0)}
    assert {(hint["kind"], hint["move"], hint["on"]) for hint in told["hints"]} == legal
    assert {hint["risk_text"] for hint in told["hints"]} == {None} and told["hints"][0]["marks"] == ["Best"]
    (first,) = coach_of(game.rules).quick_hints(game.view(0))
    assert first.estimate is None and first.choice.move in game.legal_moves(0)
