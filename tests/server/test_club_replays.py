"""Stepping through a finished game."""

from urllib.parse import urljoin

import pytest
from support.clubs import Club, random_game, refusal
from support.markup import parse, with_class, words

from bullheads import from_record


@pytest.fixture
def club(venue):
    return Club(venue.client("Red"), venue.server.database)


def cards(node):
    return [int(card.get("number")) for card in node.iter("bull-card")]


def turn_ends(record):
    """Each deal as dealt and after each turn: its heading, the record cut there, and the turn's cards."""
    players = len(record["players"])
    for number, deal in enumerate(record["deals"], 1):
        plays = [index for index, move in enumerate(deal["moves"]) if "play" in move]
        for turn, end in enumerate([*plays[::players], len(deal["moves"])]):
            moves = deal["moves"][:end]
            cut = record | {"deals": [*record["deals"][: number - 1], deal | {"moves": moves}]}
            played = [(move["play"], move["seat"]) for move in moves if "play" in move][-players:]
            yield f"Deal {number}, {f'turn {turn}' if turn else 'as dealt'}", cut, sorted(played)


@pytest.mark.parametrize(
    ("variant", "options"),
    [("classic", {"deals": 2}), ("bull-collector", {"target": 30}), ("take-a-number", {"deals": 2})],
)
def test_every_step_agrees_with_the_record(club, venue, variant, options):
    club.new_table(club.host, venue.client("Blue"), venue.client("Green"), variant=variant, options=options)
    club.play(random_game(3, variant, **options))
    record, viewer = club.host.record(), venue.client()
    address, earlier = f"t/{club.code}/games/1", None
    for heading, cut, played in turn_ends(record):
        page, game = parse(viewer.http.get(address).raise_for_status()), from_record(cut)
        view, seats = game.view(), with_class(page, "hands")[0].findall("li")
        assert words(page.find(".//h2")) == heading
        assert [cards(row) for row in with_class(page, "picture-row")] == [list(row) for row in game.rows]
        told = page.findall(".//ol[@id='plays']/li")
        assert [cards(play) for play in told] == [[card] for card, _ in played]
        assert all(game.players[seat] in words(play) for play, (_, seat) in zip(told, played, strict=True))
        for seat, shown in enumerate(seats):
            over = game.finished or game.needs_deal
            total = game.totals[seat] + (0 if over else view.scores[seat])
            assert cards(shown) == list(game.view(seat).hand)
            assert f"{total} in all, {view.scores[seat]} this deal" in words(shown)
            assert ("Winner" in words(shown)) == (seat in game.winners)
            if variant == "take-a-number":
                assert f"#-row: {', '.join(map(str, view.own_rows[seat])) or '–'} (" in words(shown)
        back, on = (page.find(f".//*[@id='{id}']").get("href") for id in ("previous", "next"))
        assert (back and urljoin(address, back)) == earlier
        earlier, address = address if back else f"{address}?deal=1&turn=0", on and urljoin(address, on)
    assert address is None
    assert game.players[game.winners[0]] in words(page.find(".//*[@id='outcome']"))


def test_a_round_pictures_the_rows_that_were_bid_for(club, venue):
    club.new_table(club.host, venue.client("Blue"), variant="bullenparty")
    club.play(random_game(2, "bullenparty"))
    address, last = f"t/{club.code}/games/1?deal=1&turn=1", []
    while True:
        page = parse(club.host.http.get(address).raise_for_status())
        told = words(page.find(".//ol[@id='plays']"))
        rows = [cards(zone) for zone in with_class(page, "zone") if zone.get("data-kind") == "row"]
        assert len(rows) == 2 and all(f"takes {one}, {other}" in told for one, other in rows)
        last.append("this is the last round" in told)
        if not (following := page.find(".//*[@id='next']").get("href")):
            break
        address = urljoin(address, following)
    assert last == [False] * (len(last) - 1) + [True]


def test_a_game_in_play_has_no_replay(club, venue):
    club.new_table(club.host, venue.client("Blue"), options={"deals": 1})
    finished = random_game(2, deals=1)
    club.play(finished)
    first = f"t/{club.code}/games/1"
    before = club.host.http.get(first).text
    club.host.ask("start")
    for client in (club.host, venue.client()):
        for query in ("", "?deal=1&turn=0"):
            answer = client.http.get(f"t/{club.code}/games/2{query}")
            assert (refusal(answer, 404), cards(parse(answer))) == (
                "This table has no record of that game.",
                [],
            )
    assert club.host.http.get(first).text == before
    for query, status in (("?deal=2", 404), ("?turn=11", 404), ("?turn=-1", 400), ("?deal=x", 400)):
        assert club.host.http.get(first + query).status_code == status


def test_a_replay_gives_the_clubs_link_only_to_members(club, venue):
    club.new_table(club.host, venue.client("Blue"), options={"deals": 1})
    club.play(random_game(2, deals=1))
    pages = [client.http.get(f"t/{club.code}/games/1").text for client in (club.host, venue.client())]
    assert [club.id in page for page in pages] == [True, False]
