"""Evenings of several tables, tournaments and duplicate rounds."""

import pytest
from support.client import play_on
from support.clubs import Club, refusal
from support.evenings import Evening
from support.markup import with_class, words
from support.programs import eventually
from support.server import Server


def evening_of(venue, count, **terms):
    club = Club(venue.client("P0"), venue.server.database)
    return Evening(club, [venue.client(f"P{number}") for number in range(1, count)], **terms)


def sizes(evening):
    return sorted(map(len, evening.tables()))


def test_those_present_are_split_evenly_and_can_sit_out_or_swap(venue):
    evening = evening_of(venue, 11, size=4)
    club, ids, third = evening.club, evening.ids, evening.people[3]
    assert sizes(evening) == [3, 4, 4]
    club.do("evening/attend", member=ids["P0"], playing="false")
    club.post(third, "evening/attend", member=ids["P3"], playing="false").raise_for_status()
    assert sizes(evening) == [3, 3, 3]
    assert "Only the club's host" in refusal(
        club.post(third, "evening/attend", member=ids["P4"], playing="false")
    )

    before = evening.tables()
    one, other = before[0][0], before[1][0]
    swapper = evening.people[int(one[1:])]
    shown = evening.page(swapper).find(".//input[@name='seating']").get("value")
    taps = [
        club.post(swapper, "evening/swap", member=ids[one], other=ids[other], seating=shown) for _ in range(2)
    ]
    assert [tap.status_code for tap in taps] == [200, 400]
    assert evening.tables() == [[other, *before[0][1:]], [one, *before[1][1:]], before[2]]

    tables = evening.start(1)
    club.do("evening/start", round=1)
    assert [table[0].names for table in tables] == evening.tables()
    assert club.post(club.host, "evening/table").url.path.endswith("/evening")
    assert "Only the host" in tables[0][0].refused("lobby").text


def test_a_tournament_gives_points_by_place_and_ends_with_a_podium(venue):
    evening = evening_of(venue, 4, size=2, rounds=2)
    expected, met = dict.fromkeys(evening.ids, 0), []
    for number in (1, 2):
        evening.club.do("evening/split", round=number)
        for table in evening.play(number):
            met.append(frozenset(table[0].names))
            for player, rival in (table, table[::-1]):
                own, other = player.totals[player.seat], player.totals[rival.seat]
                expected[player.name] += 12 if own < other else 6 if own == other else 0
    standings = evening.standings()
    assert {name: row[1] for name, row in standings.items()} == expected
    assert len(set(met)) == 4
    assert next(iter(standings)) in words(with_class(evening.page(), "podium")[0].find("ol/li"))
    assert "No evening or tournament" in refusal(
        evening.club.post(evening.club.host, "evening/split", round=3)
    )
    assert {row[2] for row in evening.club.standings().values()} == {2}


@pytest.mark.parametrize("variant", ["classic", "bullenparty"])
def test_duplicate_tables_get_the_same_cards_and_bots_fill_them(venue, variant):
    tables = evening_of(venue, 5, size=3, duplicate="true", variant=variant).start(1)
    small, large = sorted(tables, key=len)
    assert [player.hand for player in small] == [player.hand for player in large[:2]]
    assert [bool(person["bot"]) for person in small[0].table["players"]] == [False, False, True]


def test_nothing_shows_a_duplicate_deal_until_all_tables_have_played_it(venue):
    evening = evening_of(venue, 4, size=2, duplicate="true", deals=2)
    club, (early, late) = evening.club, evening.start(1)
    code = early[0].code
    play_on(early)
    link = early[0].http.get(f"t/{code}/games/1/link").text
    live = [f"t/{code}", f"t/{code}/tv"]
    past = [
        f"t/{code}/{end}" for end in ("record.json", "record.json?game=1", "games/1", "games/1/review.json")
    ]
    past += [f"{link}{end}" for end in ("", "/record.json", "/review", "/review.json", "/puzzle?seat=0")]
    for client, paths in ((late[0], live + past), (venue.client(), live + past), (early[0], past)):
        for path in paths:
            assert "still playing these cards" in refusal(client.http.get(path)), path
    for tv in (False, True):
        assert venue.client(token=late[0].token).open_socket(code, tv=tv).read()["type"] == "error"
    assert late[0].http.post(f"t/{code}", data={"name": late[0].name}).status_code == 400
    assert "cannot be passed on" in early[0].refused("seat_link", person=early[0].id).text
    both = {"merged": evening.ids[late[0].name], "into": evening.ids[early[0].name]}
    assert "duplicate round" in refusal(club.post(club.host, "merge", **both))
    assert not with_class(evening.page(path="/tv"), "round-tables")[0].findall(".//b")

    play_on(late)
    records = [venue.client().http.get(f"t/{table[0].code}/record.json").json() for table in (early, late)]
    first, second = ([deal["hands"] for deal in record["deals"]] for record in records)
    assert first == second and first[0] != first[1]
    points = {name: row[1] for name, row in evening.standings().items()}
    ahead = [table[0].totals[1] - table[0].totals[0] for table in (early, late)]
    assert points[early[0].name] == points[late[1].name] == ahead[0] - ahead[1] == -points[late[0].name]


@pytest.mark.slow
def test_a_table_that_nobody_comes_to_and_a_late_arrival_stall_nothing(visit, tmp_path):
    with Server(tmp_path / "games.db", speed=100) as server:
        venue = visit(server)
        evening = evening_of(venue, 2, rounds=3)
        evening.club.post(gone := venue.client("Gone"), "join", name="Gone").raise_for_status()
        evening.club.do("evening/attend", member=evening.ids["P0"], playing="false")
        evening.club.do("evening/attend", member=evening.club.members()["Gone"], playing="true")
        evening.club.do("evening/split", round=1)
        evening.start(1, absent=[*evening.people, gone])
        eventually(lambda: "Round 2 of 3 is next" in words(evening.page()))
        assert evening.standings() == {}
        for name in ("Late", "Later"):
            evening.club.post(venue.client(), "join", name=name).raise_for_status()
        evening.club.do("evening/split", round=2)
        assert sorted(*evening.tables()) == ["Late", "Later"]


@pytest.mark.slow
def test_a_host_has_bots_finish_a_paused_round(visit, tmp_path):
    with Server(tmp_path / "games.db", speed=100) as server:
        evening = evening_of(visit(server), 2)
        evening.start(1)[0][0].ask("pause", on=True)
        assert "is being played" in refusal(evening.club.post(evening.club.host, "evening/end"))
        evening.club.do("evening/finish-round", round=1)
        eventually(lambda: "Round 2 is next" in words(evening.page()))


@pytest.mark.slow
def test_a_round_outlasts_a_killed_server_and_counts_once(visit, tmp_path):
    with Server(tmp_path / "games.db") as server:
        evening = evening_of(visit(server), 4, size=2, duplicate="true", rounds=1)
        early, late = evening.start(1)
        play_on(early)
        play_on(late, until=lambda: late[0].game["turn"] == 5)
        server.kill()
        server.start()
        assert early[0].http.get(f"t/{early[0].code}/games/1").status_code == 400
        play_on([player.connect() for player in late])
        standings = evening.standings()
        server.kill()
        server.start()
        assert evening.standings() == standings
        assert [row[2] for row in evening.club.standings().values()] == [1] * len(standings) == [1] * 4


@pytest.mark.parametrize(
    ("terms", "status", "cause"),
    [
        ({"rounds": 31}, 429, "at most 30 rounds"),
        ({"deals": 11}, 429, "at most 10 deals"),
        ({"deals": 0, "duplicate": "true"}, 400, "set a number of deals"),
        ({"variant": "bullenparty", "size": 6}, 400, "5 players"),
        ({"variant": "chess"}, 400, "chess"),
        ({"clock": 2}, 400, "The clock is"),
    ],
)
def test_impossible_terms_begin_nothing(venue, terms, status, cause):
    club = Club(venue.client("Red"), venue.server.database)
    assert cause in refusal(club.post(club.host, "evening", **terms), status)
    assert "Split into tables" in words(club.page(path="/evening"))


def test_only_hosts_run_an_evening(venue):
    evening = evening_of(venue, 4, size=2, rounds=2)
    member = evening.people[1]
    for form in ("", "/split", "/start", "/finish-round", "/end"):
        assert (
            refusal(evening.club.post(member, f"evening{form}", round=1))
            == "Only the club's host can do that."
        )
    swap = evening.club.post(member, "evening/swap", member=evening.ids["P1"], other=evening.ids["P2"])
    assert "only a host can swap" in refusal(swap)


def test_a_player_from_a_score_pad_stays_in_the_round_when_that_game_is_removed(venue):
    evening = evening_of(venue, 2)
    club = evening.club
    club.do("score-pad", sheet="ab" * 6, variant="classic", name=["P0", "Gran"], total=[1, 2])
    club.do("evening/attend", member=club.members()["Gran"], playing="true")
    club.do("remove-game", game="pad-" + "ab" * 6)
    assert "Gran" in evening.start(1)[0][0].names


@pytest.mark.slow
def test_a_slow_round_ends_by_its_deadlines_with_nobody_connected(visit, tmp_path):
    with Server(tmp_path / "games.db", speed=20_000) as server:
        evening = evening_of(visit(server), 2, clock=3600, rounds=1)
        for member in evening.ids.values():
            evening.club.do("evening/attend", member=member, playing="true")
        evening.club.do("evening/split", round=1)
        evening.club.do("evening/start", round=1)
        eventually(lambda: len(evening.club.csv()) == 3)
        assert "It ended after 1 round." in words(evening.page())
