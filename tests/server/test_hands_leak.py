"""Two tables differ only in cards that some viewers may not know. Those must be sent the same bytes."""

import json
from random import Random

import pytest
from support.deals import position

from bullheads import Game, from_record, to_record
from bullheads.tables.tokens import key_of

TURNS = 5


def twins(variant):
    """Two records, and moves that are legal in both. Only seat 0 has the same hand in each."""
    rng = Random(3)
    game = Game.new(variant, 3).deal(rng)
    while game.turn <= TURNS:
        game = game.play(rng.choice(game.legal_moves(game.waiting_for[0])))
    (dealt,) = to_record(game)["deals"]
    rows, hands, moves = dealt["rows"], dealt["hands"], dealt["moves"]
    played = {move.get("play") for move in moves}
    undealt = [
        card for card in game.rules.deck.cards if card not in rows and all(card not in h for h in hands)
    ]
    rng.shuffle(undealt)
    others = [[card if card in played else undealt.pop() for card in hand] for hand in hands[1:]]
    assert all(len(set(one) - set(other)) >= 3 for one, other in zip(hands[1:], others, strict=True))
    return position(rows, hands, variant), position(rows, [hands[0], *others], variant), moves


def everything_received(venue, record, moves):
    players = venue.rigged(record)
    code = players[0].code
    viewers = {
        "seat": players[0],
        "watcher": venue.client("Late").join(code),
        "stranger": venue.client().connect(code),
        # The TV is on the laptop of a player whose hand differs.
        "tv": venue.client(token=players[1].token).connect(code, tv=True),
    }
    pages = {role: [] for role in viewers}

    def look_around():
        for role, viewer in viewers.items():
            # A second tab, and not a reload, of which the others might hear in either order.
            tab = venue.client(token=viewer.cookies.get("bullheads_token")).connect(code, tv=role == "tv")
            tab.ask("last_turn")
            pages[role].append(tab.received)
            for path in ("", "/tv", "/seat", "/record.json", "/record.json?game=1"):
                pages[role].append(viewer.http.get(f"t/{code}{path}").text)

    for number, move in enumerate(moves):
        player = players[move["seat"]].sync()
        (kind,) = move.keys() - {"seat"}
        if kind == "play" and player.seat == 1:
            never_played = set(record["deals"][0]["hands"][1]) - {move.get("play") for move in moves}
            player.move(max(never_played))  # a secret pick that is then changed
            if number > len(moves) - 5:
                look_around()
        player.move(move[kind])
    look_around()
    assert players[0].sync().game["turn"] == TURNS + 1
    seen = {role: json.dumps([viewer.sync().received, pages[role]]) for role, viewer in viewers.items()}
    for player in players:
        assert not any(secret in str(seen) for secret in (player.token, key_of(player.token)))
    seen["other seat"] = json.dumps(players[1].sync().received)
    return {role: text.replace(code, "CODE") for role, text in seen.items()}


@pytest.mark.parametrize("variant", ["classic", "take-a-number", "bull-collector"])
def test_hands_leak(venue, variant):
    first, second, moves = twins(variant)
    one, other = (everything_received(venue, record, moves) for record in (first, second))
    assert [role for role in one if one[role] != other[role]] == ["other seat"]


def test_a_download_holds_finished_deals_only(venue):
    record = position((12, 37, 43, 58), [[], []])
    game = from_record(record)
    while not game.needs_deal:
        game = game.play(game.legal_moves(game.waiting_for[0])[0])
    red, _ = venue.rigged(to_record(game))
    assert red.game["deal"] == 2
    assert red.record() == to_record(game)


def test_an_abandoned_game_shows_no_hands(venue):
    host, _ = venue.game(2)
    host.ask("lobby")
    assert host.http.get(f"t/{host.code}/record.json").status_code == 404
