"""Faults that other online card tables have had. Leaks, proxies and staged races have their own files."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from support.client import play_on
from support.deals import position

CASES = Path(__file__).parent.parent / "cases"
ROWS = (12, 37, 43, 58)


def finish_last_deal(venue, case):
    """The players and the record, after the case's last deal has been played again at a table."""
    record = json.loads((CASES / f"{case}.json").read_text())
    moves = record["deals"][-1]["moves"]
    players = venue.rigged({**record, "deals": [*record["deals"][:-1], {**record["deals"][-1], "moves": []}]})

    def recorded(player):
        kind = player.game["decision"]
        move = next(move for move in moves if move["seat"] == player.seat and kind in move)
        moves.remove(move)
        return move[kind]

    play_on(players, until=lambda: len(players[0].sheet) == len(record["deals"]), choose=recorded)
    return players


def test_wrong_row(venue):
    red, blue = venue.rigged(position(ROWS, [[44], [60]]))
    assert red.play["previews"]["44"] == {"row": 2, "takes": False, "text": "Would follow 43 in row 3."}
    red.move(44)
    blue.move(60)
    assert blue.rows == [[12], [37], [43, 44], [58, 60]]


def test_wrong_bulls(venue):
    red, blue = venue.rigged(position((10, 70, 80, 90), [[11, 54, 56], [15, 55, 71]]))
    for first, second in ((11, 15), (54, 55), (56, 71)):
        red.sync().move(first)
        blue.sync().move(second)
    assert blue.totals == [18, 0]
    (take,) = blue.events("take")
    assert take["text"] == "Row 1 was full when Red's 56 came, so they take it: 18 bulls."


def test_the_end_comes_a_point_late(venue):
    over = finish_last_deal(venue, "classic-ends-on-exactly-66")[0]
    assert (over.totals, over.game["result"]["winners"]) == ([43, 53, 66], [0])

    record = json.loads((CASES / "classic-ends-on-exactly-66.json").read_text())
    going_on = venue.rigged({**record, "options": {"target": 67}})[0]
    assert (going_on.totals, going_on.game["result"]) == ([43, 53, 66], None)
    assert (going_on.game["deal"], len(going_on.hand)) == (6, 10)


def test_scored_before_the_last_cards_land(venue):
    # Each fills a row of their own. Red's last card, 1, is the only one that is too low.
    red, blue = venue.rigged(position((56, 70, 80, 90), [[1, *range(91, 100)], range(57, 67)], target=17))
    for turn in range(9):
        red.sync().move(91 + turn)
        blue.sync().move(57 + turn)
    assert (red.sync().game["turn"], red.totals, red.game["result"]) == (10, [7, 7], None)
    red.move(3)
    assert (red.totals, red.game["result"]["winners"]) == ([17, 13], [1])


def test_a_tie_has_one_winner(venue):
    players = finish_last_deal(venue, "classic-shared-win")
    game, names = players[0].game, players[0].names
    assert players[0].totals == [69, 43, 53, 43]
    assert game["places"] == [4, 1, 3, 1]
    assert game["result"] == {
        "winners": [1, 3],
        "headline": f"{names[1]} and {names[3]} share the win!",
        "reason": None,
    }


def test_a_card_changed_after_the_reveal(venue):
    red, blue = venue.rigged(position(ROWS, [[3, 44], [60]]))
    red.move(3)
    blue.move(60)
    assert red.sync().refused("move", **red.new_move(44, "play")).code == "out_of_turn"
    assert (red.game["decision"], red.game["waiting_for"]) == ("row", [0])
    assert 44 in red.connect().hand
    assert red.game["shown"] == [{"seat": 0, "card": 3}, {"seat": 1, "card": 60}]


def test_an_eleventh_player(venue):
    host = venue.lobby(1)[0]
    for seat in range(1, 9):
        venue.client().http.post(f"t/{host.code}", data={"name": f"Guest {seat}"})
    with ThreadPoolExecutor() as pool:
        late = list(pool.map(lambda client: client.join(host.code), [venue.client("A"), venue.client("B")]))
    assert {client.seat for client in late} == {9, None}
    assert (len(host.sync().names), len(host.table["watchers"])) == (10, 1)


def test_the_first_pick_locks_the_others_out(venue):
    players = venue.rigged(position(ROWS, [[13], [14], [15], [16], [38]]))
    watcher = venue.client().connect(players[0].code)
    # Nobody reads the others' picks first, so each move is made from the same old screen.
    for player in Random(1).sample(players, 5):
        assert not watcher.sync().events("reveal")
        player.move(player.hand[0])
    assert [event["cards"] for event in watcher.sync().events("reveal")] == [[13, 14, 15, 16, 38]]


def test_a_double_click_plays_twice(venue):
    red, blue = venue.rigged(position(ROWS, [[13, 14, 15], [38, 39, 40]]))
    play_on([red, blue], until=lambda: blue.game["turn"] == 3)
    red.move(15)
    last = blue.new_move(40)
    blue.send("move", **last)
    blue.send("move", **last)
    assert blue.answer() == blue.answer() == {"type": "ok", "of": "move", "counter": last["counter"]}
    assert blue.refused("move", **{**last, "counter": last["counter"] + 1}).code == "late_move"
    assert (blue.game["turn"], blue.game["waiting_for"]) == (4, [0, 1])
    assert (len(blue.hand), blue.play["pick"]) == (7, None)


def test_changing_your_mind_loses_a_card(venue):
    red, blue = venue.rigged(position(ROWS, [[17, 42], [60]]))
    first = red.move(17)
    red.move(42)
    red.ask("move", **first)
    assert red.play["pick"] == 42
    blue.move(60)
    assert red.sync().events("reveal")[0]["cards"] == [42, 60]
    assert 17 in red.hand
    assert 42 not in red.hand


def test_a_row_choice_hangs_the_table(venue):
    red, blue = venue.rigged(position(ROWS, [[3], [60]]))
    red.move(3)
    blue.move(60)
    red.connect()
    assert red.play["prompt"] == "Your 3 is too low for every row. Choose a row to take."
    assert red.play["choices"] == [0, 1, 2, 3]
    assert (blue.sync().game["status"], blue.play["prompt"]) == ("Red is choosing a row.", None)
    red.move(1)
    assert blue.sync().rows == [[12], [3], [43], [58, 60]]


def test_back_as_a_stranger(venue):
    red, blue = venue.rigged(position(ROWS, [[13, 14, 15], [3, 38, 39]]))
    play_on([red, blue], until=lambda: blue.game["turn"] == 4)
    blue.move(blue.hand[2])
    blue.disconnect()
    back = venue.client(token=blue.token)
    assert 'id="page"' in back.http.get(f"t/{red.code}").text
    back.connect(red.code)
    assert (back.you, back.totals) == (blue.you, blue.totals)
    assert back.totals[1] > 0


def test_a_name_works_as_a_password(venue):
    red, blue = venue.game(2)
    red.disconnect()
    names = ["Red", "red", " Red\u200b ", "\uff32ed", "Re\u200dd", "Red\ufe0f", "\u200fRed"]
    for number, name in enumerate(names, 2):
        other = venue.client(name).join(blue.code)
        assert (other.seat, other.play) == (None, None)
        assert other.id != red.id
        assert other.table["watchers"][-1]["name"].endswith(f" {number}")
    assert red.connect().seat == 0


def test_a_name_that_is_taken_gets_a_seat_of_its_own(venue):
    red = venue.lobby(1)[0]
    red.disconnect()
    other = venue.client("Red").join(red.code)
    assert (other.names, other.seat, other.table["host"]) == (["Red", "Red 2"], 1, red.id)


def test_a_sleeping_phone_misses_the_start(venue):
    host, frozen, cut_off = venue.lobby(3)
    cut_off.disconnect()
    host.ask("start")
    assert len(frozen.sync().hand) == 10
    assert len(cut_off.connect().hand) == 10


def test_the_host_leaves_by_reloading(venue):
    host, guest = venue.lobby(2)
    host.disconnect()
    guest.until(lambda: not guest.table["players"][0]["here"])
    assert host.connect().table["host"] == host.id
    host.ask("start")
