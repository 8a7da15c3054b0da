"""What is refused names its cause and changes nothing. What people type stays text."""

import html
import json

import pytest
from support.client import Refusal
from support.deals import position
from websockets.exceptions import ConnectionClosed

MOVE = {"type": "move", "seat": 0, "game": 1, "deal": 1, "turn": 1, "kind": "play", "value": 44, "counter": 1}
MARKUP = "<b x='1'>\"&%(a)s{{1}}"

MALFORMED = [
    (b"\x00", "not binary"),
    ("", "not JSON"),
    ('{"type": "ping"', "not JSON"),
    ('{"type": "say", "text": "\\ud800"}', "not JSON"),
    ('{"type": "lock", "on": NaN}', "not JSON"),
    ("[" * 2000, "not JSON"),
    ([], "“type” is one of"),
    ({"type": "cheat"}, "“type” is one of"),
    ({"type": ["ping"]}, "“type” is one of"),
    ({"type": "ping", "extra": 1}, "no field “extra”"),
    ({"type": "say"}, "needs the field “text”"),
    ({"type": "say", "text": None}, "“text” cannot be null"),
    ({"type": "pause", "on": 1}, "“on” cannot be 1"),
    ({"type": "configure", "options": {"target": "9"}}, "“options” cannot be"),
    ({**MOVE, "value": "44"}, '“value” cannot be "44"'),
    ({**MOVE, "value": 44.0}, "“value” cannot be 44.0"),
    ({**MOVE, "value": True}, "“value” cannot be true"),
    ({**MOVE, "kind": "fold"}, '“kind” cannot be "fold"'),
]
ILLEGAL_IN_PLAY = [
    ({**MOVE, "value": 60}, "card_not_in_hand", "Red does not hold card 60"),
    ({**MOVE, "value": 10**40}, "card_not_in_hand", "does not hold"),
    ({**MOVE, "seat": 1, "value": 60}, "refused", "not your seat"),
    ({**MOVE, "kind": "row", "value": 0}, "out_of_turn", "cannot choose a row now"),
    ({**MOVE, "turn": 2}, "late_move", "another turn"),
    ({**MOVE, "deal": 2}, "late_move", "another turn"),
    ({**MOVE, "counter": 0}, "refused", "counter of your next move is 1"),
    ({**MOVE, "counter": 1_000_001}, "refused", "counter of your next move is 1"),
    ({"type": "add_bot"}, "refused", "only in the lobby"),
    ({"type": "rename", "name": "Blue"}, "refused", "only in the lobby"),
    ({"type": "configure", "variant": "take-a-number"}, "refused", "only in the lobby"),
    ({"type": "remove", "person": 99}, "refused", "not at this table"),
    ({"type": "say", "text": " \u200b "}, "refused", "Type a message"),
    ({"type": "react", "emoji": "x"}, "refused", "A reaction is one of"),
]
ILLEGAL_IN_LOBBY = [
    (MOVE, "refused", "No game is being played"),
    ({"type": "pause", "on": True}, "refused", "No game is being played"),
    ({"type": "start"}, "refused", "at least two players"),
    ({"type": "add_bot", "level": "genius"}, "refused", "no bot 'genius'"),
    ({"type": "rename", "name": "\u3164"}, "refused", "Type a name"),
    ({"type": "configure", "clock": 4}, "refused", "5 to 600 seconds"),
    ({"type": "configure", "variant": "poker"}, "invalid_setup", "no variant 'poker'"),
    ({"type": "configure", "options": {"target": 0}}, "invalid_setup", "“target” is a whole number"),
    ({"type": "configure", "options": {"players": 3}}, "invalid_setup", "no option “players”"),
]


def assert_all_refused(venue, client, cases):
    before, log = (client.table, client.you), venue.log(client.code)
    assert log
    for message, code, cause in cases:
        client.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))
        answer = client.read()
        assert (answer["type"], answer["code"]) == ("error", code), message
        assert cause in answer["text"]
    tab = venue.client(token=client.cookies.get("bullheads_token")).connect(client.code)
    assert (tab.table, tab.you) == before
    assert venue.log(client.code) == log


@pytest.fixture
def players(venue):
    return venue.rigged(position((12, 37, 43, 58), [[3, 44], [60]]))


def test_malformed_messages(venue, players):
    assert_all_refused(venue, players[0], [(message, "malformed", cause) for message, cause in MALFORMED])


def test_illegal_requests_in_play(venue, players):
    assert_all_refused(venue, players[0], ILLEGAL_IN_PLAY)
    assert players[0].ask(**MOVE) == {"type": "ok", "of": "move", "counter": 1}


def test_illegal_requests_in_the_lobby(venue):
    assert_all_refused(venue, venue.lobby(1)[0], ILLEGAL_IN_LOBBY)


def test_a_refused_change_of_mind_leaves_the_pick(venue, players):
    players[0].move(44)
    assert_all_refused(venue, players[0], [({**MOVE, "value": 60, "counter": 2}, "card_not_in_hand", "60")])
    assert players[0].play["pick"] == 44


def test_a_row_that_is_not_there(venue, players):
    players[1].move(60)
    players[0].move(3)
    row = {**MOVE, "kind": "row", "counter": 2}
    assert_all_refused(venue, players[0], [({**row, "value": n}, "no_such_row", f"row {n}") for n in (-1, 4)])


def test_a_card_that_cannot_be_kept(venue):
    moves = [{"seat": seat, "play": card} for seat, card in enumerate((11, 12))]
    red, blue = venue.rigged(position((10, 50, 70), [[11], [12]], "take-a-number", moves))
    assert (blue.play["choices"], red.game["taken"]["cards"]) == ([10, 11], [10, 11])
    keep = {**MOVE, "seat": 1, "kind": "keep", "value": 12}
    assert_all_refused(venue, blue, [(keep, "cannot_keep", "one of 10, 11")])


def test_only_the_host_runs_the_table(venue):
    host, guest = venue.lobby(2)
    requests = [{"type": type} for type in ("start", "add_bot", "configure", "lobby")]
    requests += [{"type": type, "person": host.id} for type in ("remove", "hand_over", "seat_link")]
    requests += [{"type": "lock", "on": True}, {"type": "stand_in", "person": host.id, "on": True}]
    assert_all_refused(venue, guest, [(request, "refused", "Only the host") for request in requests])


def test_watchers_and_strangers_cannot_play(venue, players):
    code, pause = players[0].code, {"type": "pause", "on": True}
    watcher = venue.client("Late").join(code)
    assert_all_refused(venue, watcher, [(request, "refused", "watching") for request in (MOVE, pause)])
    requests = (MOVE, pause, {"type": "say", "text": "Hello"})
    assert_all_refused(venue, venue.client().connect(code), [(r, "refused", "not joined") for r in requests])
    tv = venue.client(token=players[0].token).connect(code, tv=True)
    assert "not joined" in tv.refused(**MOVE).text


def test_an_unknown_table(venue):
    client = venue.client("Ada")
    for page in (client.http.get("t/BBBBBB"), client.http.post("join", data={"code": "nonsense"})):
        assert (page.status_code, "There is no table with that code" in page.text) == (404, True)
    with pytest.raises(Refusal, match="no_such_table"):
        client.connect("BBBBBB")
    with pytest.raises(ConnectionClosed, match="4404"):
        client.read()


def test_bad_requests_get_a_page(venue, players):
    http, code = venue.client().http, players[0].code
    assert http.get("nowhere").status_code == 404
    assert http.get(f"t/{code}/").url.path == f"/t/{code}"
    assert http.get("host").url.path == "/"
    assert "“game” is not valid" in http.get(f"t/{code}/record.json?game=x").text
    nameless = http.post(f"t/{code}", data={"name": " "})
    assert (nameless.status_code, "Type a name first." in nameless.text) == (400, True)


def test_names_stay_text(venue):
    host = venue.client(MARKUP).host()
    guest = venue.client()
    for page in (host.http.get(""), guest.http.get(f"t/{host.code}")):
        assert "<b x=" not in page.text
        assert MARKUP in html.unescape(page.text)
    assert "<b x=" not in guest.http.post("join", data={"code": MARKUP}).text
    host.ask("add_bot")
    host.ask("start")
    host.ask("pause", on=True)
    assert host.notices == [f"{MARKUP} paused the game."]
    assert host.record()["players"][0] == MARKUP


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Ada\n\tL ", "Ada L"),
        ("\x1b[31mAda\x00", "[31mAda"),
        ("\u202eAda", "Ada"),
        ("Zoe\u0308", "Zoë"),
        ("👩\u200d🌾 牛; a=b", "👩\u200d🌾 牛; a=b"),
    ],
)
def test_names_are_one_visible_line_and_are_remembered(venue, typed, shown):
    client = venue.client(typed).host()
    assert client.names == [shown]
    client.name = ""
    assert client.host().names == [shown]
