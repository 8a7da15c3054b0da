"""Drafts, jokers, storms and options, through the socket."""

import json

import pytest
from support.client import play_on
from support.deals import position
from support.server import Server
from support.situations import JOKERS_SHOWN, drafting, played_until, with_jokers

from bullheads import from_record


def test_a_draft_pick_cannot_land_in_the_next_round(venue):
    ann, ben = venue.rigged(drafting())
    first = ann.move(12)
    ben.sync().move(13)
    assert ann.refused("move", **{**first, "value": 14, "counter": 2}).code == "late_move"
    ann.ask("move", **first)  # a resend
    assert (ann.hand, ann.game["draft"]["picks"], ann.game["waiting_for"]) == ([12], [[12], [13]], [0])
    assert ann.refused("move", **ann.new_move(13)).code == "not_on_offer"
    assert ben.sync().refused("move", **ben.new_move(14)).code == "out_of_turn"


def test_the_last_pick_opens_the_rows(venue):
    ann, ben = venue.rigged(drafting(19))
    pool = ben.game["draft"]["pool"]
    ben.move(pool[0])
    assert (ann.sync().game["draft"], ann.game["turn"]) == (None, 1)
    assert ann.rows == [[card] for card in pool[1:]]
    assert ann.ask("last_turn")["turn"] is None


def test_a_stand_in_drafts(venue):
    ann, ben = venue.rigged(drafting())
    ben.ask("stand_in", person=ben.id, on=True)
    play_on([ann], until=lambda: ann.game["turn"] == 1)
    assert len(ben.sync().hand) == 10


def test_a_stand_in_places_a_joker(venue):
    ann, ben = venue.rigged(with_jokers(*JOKERS_SHOWN))
    ben.ask("stand_in", person=ben.id, on=True)
    ann.until(lambda: ann.owes_move)
    assert any("0.5" in row for row in ann.rows)


@pytest.mark.slow
def test_a_restart_keeps_a_draft_and_a_joker(visit, tmp_path):
    with Server(tmp_path / "games.db") as server:
        venue = visit(server)
        drafter, _ = venue.rigged(drafting(4))
        drafter.move(drafter.play["choices"][0])
        ann, ben = venue.rigged(with_jokers())
        ann.move("0.9")
        before = [(player.sync().game, player.play) for player in (drafter, ann)]
        server.kill()
        server.start()
        assert [(player.connect().game, player.play) for player in (drafter, ann)] == before
        ben.connect().move(12)
        ann.sync().move(0)
        assert (ann.rows[0], ann.game["rows"][0]["end"]) == ([87, "0.9"], "87.9")


def test_only_a_joker_is_a_string(venue):
    ann, _ = venue.rigged(with_jokers())
    codes = [ann.refused("move", **ann.new_move(value)).code for value in ("0.5", "0.95", 0.9, "88")]
    assert codes == ["card_not_in_hand", "malformed", "malformed", "malformed"]
    _, ben = venue.rigged(with_jokers(*JOKERS_SHOWN))
    assert ben.refused("move", **ben.new_move("0.5")).code == "malformed_move"


@pytest.mark.parametrize(
    ("variant", "options", "reason"),
    [
        ("classic", {"pass_hands": True, "deals": 2}, "decides when the game ends"),
        ("classic", {"draft": True, "tight_deck": False}, "needs “tight_deck”"),
        ("jokers", {"both_ends": True}, "no option “both_ends”"),
        ("take-a-number", {"draft": True}, "no option “draft”"),
        ("category-5", {"row_count": 7}, "from 2 to 6"),
    ],
)
def test_a_combination_is_refused_with_its_reason(venue, variant, options, reason):
    (host,) = venue.lobby(1)
    refusal = host.refused("configure", variant=variant, options=options)
    assert (refusal.code, reason in refusal.text) == ("invalid_setup", True)


def test_the_settings_can_be_sent_back(venue):
    (host,) = venue.lobby(1)
    host.ask("configure", options={"draft": True, "pass_hands": True})
    options = host.table["settings"]["options"]
    assert (options["tight_deck"], options["target"]) == (True, None)
    host.ask("configure", options=options)
    assert host.table["settings"]["options"] == options


def test_too_many_players_cannot_start(venue):
    host, *_ = venue.lobby(5)
    host.ask("configure", options={"hand_size": 20})
    venue.client("Late").join(host.code)
    reason = "6 hands of 20 and 4 rows need 124 cards, of only 104."
    assert (host.sync().table["can_start"], host.table["obstacle"]) == (False, reason)
    assert host.refused("start").text == reason
    host.ask("configure", clock=60)
    host.ask("configure", options={"hand_size": 16})
    assert (host.table["can_start"], host.table["obstacle"]) == (True, None)


def test_a_rematch_seats_no_more_than_the_options_allow(venue):
    def nearly_over(game):
        return (game.deal_number, game.turn) == (5, 2)

    record = played_until(nearly_over, "classic", list("ABCDE"), pass_hands=True, hand_size=3)
    players = venue.rigged(record, bots=[4])
    host = players[0]
    for name in ("First", "Second"):
        venue.client(name).join(host.code)
    play_on(players)
    host.ask("start")
    assert host.names == [*"ABCD", "First"]
    host.ask("lobby")
    assert (len(host.names), host.table["can_start"]) == (6, False)
    host.ask("configure", options={})
    host.ask("start")


def test_faces_follow_the_deck_and_the_theme(venue):
    host, _ = venue.lobby(2)

    def faces():
        return [message["faces"] for message in host.received if "faces" in message][-1]

    host.ask("configure", variant="category-5")
    assert (host.table["theme"], faces()["55"]["label"]) == ("storm", "55, 7 flags")
    host.ask("configure", variant="jokers")
    assert faces()["0.3"]["label"] == "Joker 0.3, 1 bull"
    host.ask("configure", variant="classic", options={"tight_deck": True})
    host.ask("add_bot")
    host.ask("start")
    assert len(faces()) == 34


def test_a_storm_has_no_bulls(venue):
    players = venue.game(2, variant="category-5", options={"deals": 1, "row_length": 3, "both_ends": True})
    play_on(players)
    assert from_record(players[0].record()).finished
    since = next(n for n, message in enumerate(players[0].received) if "flags" in json.dumps(message))
    said = []
    json.loads(json.dumps(players[0].received[since:]), object_hook=lambda node: said.extend(node.values()))
    assert [text for text in said if isinstance(text, str) and "bull" in text.lower()] == []


@pytest.mark.parametrize(("variant", "theme"), [("classic", "bulls"), ("category-5", "storm")])
def test_the_join_page_wears_the_tables_theme(venue, variant, theme):
    red, _ = venue.rigged(position((12, 37, 43, 58), [[], []], variant))
    page = venue.client().http.get(f"t/{red.code}")
    assert f'<header class="hero felt" data-theme="{theme}">' in page.text
