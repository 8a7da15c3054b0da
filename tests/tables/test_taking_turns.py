"""A table at which players take turns of several moves, shown with 11 nimmt!."""

from random import Random

import pytest

from bullheads import Game, IllegalMove, make_bot, to_record
from bullheads.engine.errors import InvalidSetup
from bullheads.tables.errors import LateMove, Refused
from bullheads.tables.state import pace
from bullheads.tables.state.lobby import AddBot, BackToLobby, Configure, Join, Start
from bullheads.tables.state.play import MakeMove, NextMove

CLOCK, MOMENT = 30, 0.01
HANDS = [[11, 37, 41, 45, *range(90, 96)], [12, 13, *range(60, 68)]]
DRAW = [35, 59]
DRAW += [card for card in range(1, 101) if card not in (10, *DRAW, *HANDS[0], *HANDS[1])]
MOVES = [{"seat": 0, "play": 11, "on": 10}, {"seat": 1, "play": 12, "on": 11}, {"seat": 0, "take": 12}]
# Red is to move with a bull card, and 37, 41 and 45 fit on 35.
RECORD = {
    "variant": "eleven",
    "players": ["Red", "Blue"],
    "deals": [
        {"rows": [10], "hands": HANDS, "draw": DRAW, "moves": [*MOVES, {"seat": 1, "play": 60, "on": 59}]}
    ],
}


def moves_of(stage):
    return to_record(stage.table.game)["deals"][0]["moves"][4:]


async def test_a_turn_is_made_whole(stage):
    await stage.set(RECORD)
    await stage.move(0, 37, "play", on=35, then=[NextMove("play", 45, 37), NextMove("done")])
    assert [move.get("play") for move in moves_of(stage)] == [37, 45, None]
    assert stage.table.game.waiting_for == (1,)


@pytest.mark.parametrize(
    ("then", "error"),
    [
        ([NextMove("play", 90, 37), NextMove("done")], IllegalMove),
        ([NextMove("play", 90, 37)], IllegalMove),
        ([NextMove("done"), NextMove("play", 41, 37)], IllegalMove),
    ],
)
async def test_a_turn_with_a_bad_move_is_not_made_at_all(stage, then, error):
    await stage.set(RECORD)
    with pytest.raises(error):
        await stage.move(0, 37, "play", on=35, then=then)
    assert moves_of(stage) == []


async def test_a_turn_laid_out_on_another_device_cannot_land_in_this_one(stage):
    await stage.set(RECORD)
    stale = MakeMove(0, *stage.table.moment, "play", 2, 41, on=35)
    await stage.move(0, 37, "play", on=35)
    with pytest.raises(LateMove):
        await stage.room.submit(stale, stage.table.sitting(0).key)


async def test_one_clock_runs_for_the_whole_turn_and_a_stand_in_finishes_it(stage):
    await stage.set(RECORD, clock=CLOCK, seconds_ago=0)
    ends = stage.table.ready_at + CLOCK
    await stage.wait(ends - stage.clock.now() - 5)
    await stage.move(0, 37, "play", on=35)
    shown = stage.table.ready_at + CLOCK - ends
    assert shown < 1
    await stage.wait(5 + shown - MOMENT)
    assert stage.stand_ins == []
    await stage.wait(2 * MOMENT)
    assert stage.stand_ins == ["Red"]
    assert [(move.get("play"), "stand_in" in move) for move in moves_of(stage)] == [
        (37, False),
        (41, True),
        (45, True),
        (None, True),
    ]


async def test_the_table_never_ends_a_turn_for_its_player(stage):
    await stage.set(RECORD)
    await stage.move(0, 45, "play", on=35)
    await stage.wait(10 * pace.AWAY)
    assert [move.kind for move in stage.table.game.legal_moves(0)] == ["done"]


async def test_a_game_seats_only_as_many_as_it_can(stage):
    with pytest.raises(InvalidSetup, match="2 to 7 players, not 8"):
        await stage.hall.open("red", [Join("Red"), *[AddBot()] * 7, Configure("eleven"), Start()])


async def test_a_bot_plays_at_a_level_that_the_game_has(stage):
    even_odd = Configure(options={"even_odd": True})
    with pytest.raises(Refused, match=r"Choose from: random, rollout, casual\."):
        await stage.hall.open("red", [Join("Red"), even_odd, AddBot("expert")])
    table = await stage.hall.open("red", [Join("Red"), AddBot("expert"), AddBot("random"), even_odd, Start()])
    assert [person.bot for person in table.people.values()] == [None, "casual", "random"]
    room = await stage.hall.find(table.code)
    for command in (BackToLobby(), Configure(options={}), Start()):
        await room.submit(command, "red")
    assert [person.bot for person in room.table.people.values()] == [None, "expert", "random"]


async def test_the_look_back_reaches_round_the_table(stage):
    game, bot = Game.new("eleven", 4).deal(Random(1)), make_bot("casual", 1)
    while game.turn < 9:
        game = game.play(bot.choose(game.view(game.waiting_for[0])))
    await stage.set(to_record(game))
    turn = stage.table.last_turn
    assert [events[0].seat for events in (*turn.earlier, turn.events)] == [1, 2, 3]
