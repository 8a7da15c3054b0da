"""What changes when thousands of pages are open, and the sending that makes room for them."""

from contextlib import ExitStack

import pytest
from support.client import play_on
from support.server import Server
from websockets.frames import Frame, Opcode

from bullheads.web import limits, outbox


def types_since(client, mark):
    return [message["type"] for message in client.received[mark:]]


def test_held_picks_come_before_an_answer_or_give_way_to_the_reveal(visit, tmp_path):
    with Server(tmp_path / "games.db").setting(PICKS_DELAY="3600") as server:
        ann, ben, cem, dee = visit(server).game(4)
        marks = {player: len(player.received) for player in (ann, ben, cem, dee)}
        card = ann.move(ann.hand[0])["value"]
        assert (types_since(ann, marks[ann]), ann.play["pick"]) == (["picks", "ok"], card)

        ben.move(ben.hand[0])
        ben.ask("say", text="Done")  # talk overtakes them, and loses none
        assert cem.sync().game["waiting_for"] == (waiting := [2, 3])
        assert types_since(cem, marks[cem]) == ["talk", "picks", "ok"]
        assert cem.sync().game["waiting_for"] == waiting and types_since(cem, -2) == ["ok", "ok"]

        cem.move(cem.hand[0])
        dee.move(dee.hand[0])
        assert types_since(dee, marks[dee]) == ["talk", "table", "ok"]
        assert ann.sync().game == dee.game and "picks" not in types_since(ann, marks[ann] + 2)


def test_a_game_goes_on_for_those_who_only_listen(visit, tmp_path):
    with Server(tmp_path / "games.db").setting(PICKS_DELAY="0.02") as server:
        ann, ben, cem = players = visit(server).game(3, options={"deals": 1})
        ann.move(ann.hand[0])
        cem.until(lambda: cem.game["waiting_for"] == [1, 2])
        play_on(players)
        assert ann.game["result"] and ann.totals == ben.totals == cem.totals


def test_the_delay_grows_with_the_pages_that_are_open():
    server, delays = limits.Limits(), {}
    with ExitStack() as pages:
        for count in range(1, 5001):
            pages.enter_context(server.socket("127.0.0.1"))
            delays[count] = server.picks_delay()
    assert [delays[count] for count in (1, 1000, 2500, 4000, 5000)] == [0, 0, 0.5, 1, 1]
    assert server.picks_delay() == 0


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
def test_frames_are_as_the_library_makes_them(size):
    assert outbox._frame(b"x" * size) == Frame(Opcode.TEXT, b"x" * size).serialize(mask=False)
