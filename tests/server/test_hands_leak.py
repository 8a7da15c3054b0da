"""Two tables differ only in cards that some viewers may not know. Those must be sent the same bytes."""

import json
from random import Random

import pytest
from support.deals import position

from bullheads import Game, from_record, to_record
from bullheads.tables.tokens import key_of

TURNS = 5


def twins(variant, **options):
    """Two records, and moves that are legal in both. Only seat 0 has the same hand in each."""
    rng = Random(3)
    game = Game.new(variant, 3, **options).deal(rng)
    while game.turn <= TURNS:
        game = game.play(rng.choice(game.legal_moves(game.waiting_for[0])))
    (dealt,) = to_record(game)["deals"]
    rows, hands, moves = dealt["rows"], dealt["hands"], dealt["moves"]
    played = {move.get("play") for move in moves}
    deck = dict.fromkeys([*game.rules.deck.named, *game.rules.deck.cards])
    spare = [card for card in deck if card not in rows and all(card not in hand for hand in hands)]
    rng.shuffle(spare)
    # A tight deck has no spare cards, so the other two swap theirs.
    spare = spare or [card for hand in hands[1:] for card in hand if card not in played]

    def another(card):
        """A joker for a joker, since every hand must be dealt one."""
        found = next(each for each in reversed(spare) if isinstance(each, str) == isinstance(card, str))
        spare.remove(found)
        return found

    others = [[card if card in played else another(card) for card in hand] for hand in hands[1:]]
    assert all(len(set(one) - set(other)) >= 3 for one, other in zip(hands[1:], others, strict=True))
    first, second = (position(rows, each, variant, **options) for each in (hands, [hands[0], *others]))
    return first, second, moves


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
            player.move(max(never_played, key=float))  # a secret pick that is then changed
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


@pytest.mark.parametrize(
    ("variant", "option"),
    [
        *((variant, None) for variant in ("classic", "take-a-number", "bull-collector", "jokers")),
        *(pytest.param("classic", option, marks=pytest.mark.slow) for option in ("tight_deck", "both_ends")),
    ],
)
def test_hands_leak(venue, variant, option):
    first, second, moves = twins(variant, **({option: True} if option else {}))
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
