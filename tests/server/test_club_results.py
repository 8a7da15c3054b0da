"""A club's past games, standings, ratings, plot and CSV."""

import json
from itertools import pairwise
from pathlib import Path

import pytest
from openskill.models import PlackettLuce
from support.client import play_on
from support.clubs import Club, log_game, random_game
from support.deals import NAMES
from support.markup import with_class, words

from bullheads.engine.variants import VARIANTS


@pytest.fixture
def club(venue):
    return Club(venue.client("Red"), venue.server.database)


def seat(club, venue, names, **settings):
    players = [club.host, *map(venue.client, names)]
    club.new_table(*players, **({"options": {"deals": 1}} | settings))
    return players


def test_a_game_counts_once_it_is_finished(club, venue):
    red, blue = seat(club, venue, ["Blue"])
    red.ask("add_bot")
    red.ask("start")
    red.ask("lobby")  # an abandoned game never counts
    red.ask("start")
    assert (club.past_games(), club.standings()) == ([], {})
    play_on([red, blue])
    seats = sorted(zip(red.game["places"], red.names, red.totals, strict=True), key=lambda seat: seat[0])
    assert club.past_games() == [
        [
            f"{'Winner ' * (place == 1)}{'Bot ' * (name == 'Angus')}{name} {total}"
            for place, name, total in seats
        ]
    ]
    assert {name: row[2:] for name, row in club.standings().items()} == {
        name: (1, place == 1, place) for place, name, _ in seats if name != "Angus"
    }
    header, *rows = club.csv()
    assert header == ["game", "finished_utc", "table", "variant", "player", "bot", "place", "total"]
    assert [[row[0], *row[2:]] for row in rows] == [
        ["1", club.code, "classic", name, "casual" * (name == "Angus"), str(place), str(total)]
        for place, name, total in seats
    ]
    replay = club.host.http.get(f"t/{club.code}/games/2").url.path
    assert club.page().find(f".//a[@href='..{replay}']") is not None


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_game_counts_in_a_club(club, venue, variant):
    seat(club, venue, ["Blue", "Green"], variant=variant)
    club.play(game := random_game(3, variant, deals=1))
    places = game.rules.places(game.totals)
    assert {name: row[-1] for name, row in club.standings().items()} == dict(zip(NAMES, places, strict=False))
    assert {(row[3], row[4], int(row[7])) for row in club.csv()[1:]} == {
        (variant, name, total) for name, total in zip(NAMES, game.totals, strict=False)
    }
    assert str(game.rules.variant.title) in words(with_class(club.page(), "games")[0])


def test_each_game_has_a_rating_of_its_own(club, venue):
    seat(club, venue, ["Blue"])
    for sheet, (variant, totals) in enumerate([("classic", [3, 9]), *[("bull-collector", [3, 9])] * 2]):
        club.do("score-pad", sheet=f"{sheet:012}", variant=variant, name=["Red", "Blue"], total=totals)
        classic = club.standings("classic")  # which also stores them, for the next game to be added to
    collector, overall = club.standings("bull-collector"), club.standings()
    assert [(name, row[2:4]) for name, row in classic.items()] == [("Red", (1, 1)), ("Blue", (1, 0))]
    assert [(name, row[2:4]) for name, row in collector.items()] == [("Blue", (2, 2)), ("Red", (2, 0))]
    assert overall["Red"][2:4] == (3, 1)
    assert classic["Red"][1] > overall["Red"][1] > collector["Red"][1]
    assert club.standings("no-such-game") == overall
    links = with_class(club.page(), "rated-games")[0]
    assert [words(link) for link in links.iter("a")] == ["All games", "6 nimmt!", "Bull Collector"]
    assert club.past_games()[0] == ["Winner Blue 9", "Red 3"]
    assert club.csv()[1][-1] == "3"


def test_a_tie_has_two_winners_and_a_third_place(club, venue):
    players = seat(club, venue, ["Blue", "Green"], options={})
    record = json.loads(Path(__file__).with_name("tie_20_20_70.json").read_text())
    moves = record["deals"][-1]["moves"]
    ninth_turn = [index for index, move in enumerate(moves) if "play" in move][8 * 3]
    record["deals"][-1]["moves"], rest = moves[:ninth_turn], moves[ninth_turn:]
    log_game(club.database, club.code, record)

    def as_recorded(player):
        kind = player.game["decision"]
        move = next(move for move in rest if move["seat"] == player.seat and kind in move)
        rest.remove(move)
        return move[kind]

    play_on([player.connect() for player in players], choose=as_recorded)
    assert club.past_games() == [["Winner Red 20", "Winner Blue 20", "Green 70"]]
    standings = club.standings()
    assert standings["Red"] == standings["Blue"]
    assert [(row[0], *row[2:]) for row in standings.values()] == [(1, 1, 1, 1), (1, 1, 1, 1), (3, 1, 0, 3)]
    assert [row[6] for row in club.csv()[1:]] == ["1", "1", "3"]


@pytest.mark.parametrize(("variant", "sign"), [("classic", -1), ("bull-collector", 1)])
def test_ratings_are_openskills_and_leave_bots_out(club, venue, variant, sign):
    names = NAMES[:3]
    seat(club, venue, names[1:], variant=variant)
    club.host.ask("add_bot")
    model = PlackettLuce()
    teams = [[model.rating()] for _ in names]
    for seed in range(6):
        game = random_game(4, variant, seed, deals=1)
        club.play(game)
        teams = model.rate(teams, scores=[sign * total for total in game.totals[:3]])
    expected = {name: round(team[0].ordinal(), 1) for name, team in zip(names, teams, strict=True)}
    shown = [(name, row[1]) for name, row in club.standings().items()]
    assert shown == sorted(expected.items(), key=lambda pair: -pair[1])


def test_games_against_bots_alone_leave_the_rating_at_zero(club):
    club.new_table(club.host, options={"deals": 1})
    club.host.ask("add_bot")
    club.play(random_game(2, deals=1))
    assert club.standings()["Red"][:3] == (1, 0, 1)


def test_the_plot_follows_each_rating_and_is_level_through_missed_games(club, venue):
    red, _, green = seat(club, venue, ["Blue", "Green"])
    history = [dict.fromkeys(NAMES[:3], 0)]
    for seed, players in enumerate((3, 2, 3)):
        club.play(random_game(players, seed=seed, deals=1))
        history.append({name: row[1] for name, row in club.standings().items()})
        club.sit(red)
        red.ask("lobby")
        green.ask("remove", person=green.id) if players == 3 else club.sit(green)
    (plot,) = with_class(club.page(), "plot")
    ticks = [
        (int(words(tick).replace("−", "-")), float(tick.get("y")[:-1]))
        for tick in with_class(plot, "tick")[:-2]
    ]
    (low, bottom), (high, top) = ticks[0], ticks[-1]
    drawn = {}
    (legend,) = with_class(club.page(), "plot-key")
    names = {item.get("data-seat"): words(item.find("bdi")) for item in legend.findall("li")}
    for line in plot.findall("g"):
        heights = [float(point.split(",")[1]) for point in line.find(".//polyline").get("points").split()]
        assert all(top <= y <= bottom for y in heights)
        drawn[names[line.get("data-seat")]] = [
            round(low + (bottom - y) / (bottom - top) * (high - low), 1) for y in heights
        ]
    assert drawn == {name: [ratings[name] for ratings in history] for name in NAMES[:3]}


def test_the_plots_ten_names_do_not_overlap(club, venue):
    seat(club, venue, NAMES[1:])
    club.play(random_game(10, deals=1))
    heights = [float(label.get("y")[:-1]) for label in club.page().findall(".//g/svg/text")]
    assert len(heights) == 10
    assert all(0 < upper + 9.9 <= lower <= 100 for upper, lower in pairwise(heights))


def test_older_games_are_on_further_pages(club, venue):
    seat(club, venue, ["Blue"])
    games = [random_game(2, seed=seed, deals=1) for seed in range(16)]
    for game in games:
        club.play(game)
    newest, oldest = club.past_games(), club.past_games("?older=1")
    listed = [[int(seat.split()[-1]) for seat in game] for game in newest + oldest]
    assert (len(oldest), listed) == (1, [sorted(game.totals) for game in reversed(games)])
    assert ["Older games" in words(club.page(path=path)) for path in ("", "?older=1")] == [True, False]


GUARDED = [
    "=1+1",
    "+49",
    "-5",
    "@SUM(A1)",
    "007",
    "1e3",
    "3/4",
    "May 5",
    "Jan 5 10:30",
    "R$5",
    "TRUE",
    "Wahr",
]
GUARDED += ["'Tis", '"Ace"', "#N/A", "٣"]
PLAIN = ["Zoë", "李雷", "Мария", "שרה", 'Al "Ace" Lee', "Lee, Al", "Al; Lee", "Truman", "May"]


def test_csv_names_stay_text(club, venue):
    seat(club, venue, ["Blue"])
    club.play(random_game(2, deals=1))
    member = club.members()["Blue"]
    for name in GUARDED + PLAIN + ["x;=1+1"]:
        club.do("rename", member=member, name=name)
        cell = {"x;=1+1": "'x;'=1+1"}.get(name, "'" * (name in GUARDED) + name)
        assert {row[4] for row in club.csv()[1:]} == {"Red", cell}
    assert not any(cell.startswith("=") for row in club.csv(delimiter=";") for cell in row)


def test_the_csv_is_marked_as_utf8_and_quotes_a_semicolon(club, venue):
    seat(club, venue, ["Zoë;Lee"])
    club.play(random_game(2, deals=1))
    download = venue.client().http.get(f"{club.path}/results.csv")
    assert download.headers["content-disposition"].startswith("attachment")
    assert download.content.startswith(b"\xef\xbb\xbfgame,")
    assert ',"Zoë;Lee",'.encode() in download.content
