"""A turn that is laid out before it is made, and the coach's advice on it."""

import json

import pytest
from support import eleven
from support.hornochsen import FULL_ROW, HANDS, after, turn
from support.situations import after as classic


def plays(*cards):
    return [{"kind": "play", "value": card} for card in cards]


FIVE_ON_46 = {"kind": "play", "value": "+5", "on": 46}


@pytest.fixture
def players(venue):
    return venue.rigged(after(*FULL_ROW))


def test_a_layout_shows_its_player_what_it_would_do_and_changes_nothing(venue, players):
    ann, ben = players
    log, heard = venue.log(ann.code), len(ben.received)
    laid = ann.ask("lay_out", moves=[FIVE_ON_46, *plays(62)])
    assert [row["points"] for row in laid["game"]["rows"]][3:6] == [4, 1, 3]
    assert ([event["card"] for event in laid["events"]], laid["complete"]) == (["+5", 62], False)
    assert 62 not in laid["play"]["hand"] and laid["play"]["may_end"]
    assert ann.ask("lay_out", moves=plays(3, 11, 21))["complete"]
    assert ann.ask("lay_out", moves=[*plays(3), {"kind": "done"}])["complete"]
    assert ann.ask("lay_out", moves=[])["game"] == ann.game
    assert venue.log(ann.code) == log
    assert [message["of"] for message in ben.sync().received[heard:]] == ["ping"]


def test_a_confirmed_turn_does_what_its_layout_said_and_only_once(venue):
    ann, ben = venue.rigged(after(turn(0, 32, 33), turn(1, 35)))
    first, *then = moves = plays(3, 34, 42)
    laid = ann.ask("lay_out", moves=moves)
    request = ann.new_move(first["value"]) | {"then": then}
    ann.ask("move", **request)
    log = venue.log(ann.code)
    ann.ask("move", **request)
    assert venue.log(ann.code) == log
    assert ben.sync().events("play") == laid["events"] and ben.game["rows"] == laid["game"]["rows"]


@pytest.mark.parametrize("request_", ["lay_out", "advice"])
@pytest.mark.parametrize(
    ("moves", "code", "cause"),
    [
        (plays(3, 3), "card_not_in_hand", "Ann does not hold card 3."),
        (plays(3, 11, 21, 32), "illegal_move", "Your turn would be over before the last of these moves."),
        ([FIVE_ON_46 | {"value": "x2"}], "illegal_move", "There is already one x2"),
        (plays("+5"), "illegal_move", "+5 needs “on”"),
        ([{"kind": "done"}], "illegal_move", "Ann must play a card before"),
        ([{"kind": "take", "value": 46}], "malformed_move", "A move is one of play, done, not 'take'."),
        ([{"kind": "juggle"}], "malformed", '[0].kind” cannot be "juggle".'),
        (plays(3, "x3"), "malformed", '[1].value” cannot be "x3".'),
        (plays(True), "malformed", "[0].value” cannot be true."),
        ([{"kind": "play"}], "malformed", "[0].value”."),
        ([{"kind": "play", "value": 3, "seat": 1}], "malformed", "[0].seat”."),
        ([3], "malformed", "cannot be 3."),
        (None, "malformed", "cannot be null."),
    ],
)
def test_bad_moves_are_refused_with_their_cause(players, request_, moves, code, cause):
    ann = players[0]
    ann.ask("coach", on=True)
    refusal = ann.refused(request_, **{"moves" if request_ == "lay_out" else "laid": moves})
    assert refusal.code == code and cause in refusal.text
    assert refusal.message.get("of") == (None if code == "malformed" else request_)
    assert ann.ask("lay_out", moves=plays(3))["events"][0]["card"] == 3


def test_only_a_seat_that_owes_a_move_can_lay_one_out(venue, players):
    ann, ben = players
    assert ben.refused("lay_out", moves=plays(4)).text == "Ben owes no move just now."
    for other in (venue.client("Cy").join(ann.code), venue.client().connect(ann.code), venue.lobby(1)[0]):
        assert other.refused("lay_out", moves=plays(3)).message["of"] == "lay_out"


@pytest.mark.parametrize(
    ("record", "move"),
    [(classic(), {"kind": "play", "value": 21}), (eleven.after(), {"kind": "take", "value": 10})],
)
def test_a_move_that_would_show_cards_cannot_be_laid_out(venue, record, move):
    assert (
        venue.rigged(record)[0].refused("lay_out", moves=[move]).text == "That move must be made by itself."
    )


def test_nothing_that_a_seat_or_watcher_gets_depends_on_another_hand(venue):
    def heard(other_hand):
        record = after(*FULL_ROW)
        record["deals"][0]["hands"] = [HANDS[0], other_hand]
        ann, _ = venue.rigged(record)
        watcher = venue.client().connect(ann.code)
        ann.ask("lay_out", moves=[FIVE_ON_46, *plays(3, 48)])
        ann.refused("lay_out", moves=plays(4))
        ann.ask("move", **ann.new_move(48), then=[{"kind": "done"}])
        ann.ask("last_turn")
        ann.connect()
        seen = [m for m in ann.received if m["type"] != "talk"], watcher.sync().game, watcher.events("play")
        return json.dumps(seen).replace(ann.code, "")

    assert heard(HANDS[1]) == heard([44, 46, *range(65, 77)])


@pytest.mark.slow
def test_the_coach_advises_on_the_move_after_the_laid_ones(players):
    ann = players[0]
    ann.ask("coach", on=True)
    advice = ann.ask("advice", laid=[FIVE_ON_46])
    assert advice["laid"] == [FIVE_ON_46]
    assert advice["hints"] and "+5" not in [hint["move"] for hint in advice["hints"]]
    complete = ann.ask("advice", laid=plays(3, 11, 21))
    assert complete["hints"] == [] and complete["tracker"]["places"][2] == "table"
