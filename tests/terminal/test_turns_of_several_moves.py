"""Turns of several moves, and every way to name a move, in each game that has them."""

import asyncio
from random import Random

import pytest
from terminals import LAYING, local, on_screen, piped, settled, shows, text

from bullheads import replay
from bullheads.terminal import typing_in

each_laying_game = pytest.mark.parametrize("variant", LAYING)


def keys_for(state, choice):
    if choice["value"] is None:
        return ["d"]
    words = f"{typing_in.name_of(state, choice)} {typing_in.place_of(state, choice)}".strip()
    return [*({" ": "space", "+": "plus", ".": "full_stop"}.get(key, key) for key in words), "enter"]


@pytest.mark.slow
@each_laying_game
def test_what_is_typed_is_the_move_that_is_made_and_nothing_is_made_before_it_is_confirmed(variant):
    async def run():
        rng, typed, undone = Random(3), [], 0
        async with on_screen(seat) as pilot:
            state = pilot.app.state
            for _ in range(25):
                await settled(pilot)
                if not state.playing:
                    break
                if state.laid:
                    await shows(pilot, "u Undo")
                    assert len(made()) == len(typed) - len(state.laid.choices)
                if state.laid and not undone:
                    await pilot.press("u")
                    await settled(pilot)
                    assert "u Undo" not in text(pilot)
                    undone = typed.pop()
                choice = rng.choice(state.choices)
                assert typing_in.meant(state, typing_in.move_in(typing_in.offered(state, [choice]), state))
                if not (state.laid and state.laid.layout["complete"]):
                    typed.append((choice["kind"], choice["value"] or 0, choice["on"]))
                await pilot.press(*keys_for(state, choice))
                assert not state.problem
            await settled(pilot)
            assert undone
            return typed[: len(typed) - len(state.laid.choices if state.laid else ())]

    def made():
        """By the player. The table makes the forced moves."""
        steps = (step for step in replay(seat._table.game) if step.move and step.move.seat == 0)
        chosen = (step.move for step in steps if step.move != step.before.forced_move())
        return [(move.kind, move.value, move.on) for move in chosen]

    seat = local(variant, 3, deals=1)
    assert asyncio.run(run()) == made()


@pytest.mark.slow
@each_laying_game
def test_a_move_is_undone_line_by_line(variant):
    rng = Random(1)
    with piped("--variant", variant, "--seed", 1, "--record", "game.json") as player:
        while found := player.read_to(r"^Laid out: |\. \((.*)\)$")[1]:
            question = found
            player.type(rng.choice(question.split(", ")).partition("/")[0])
        player.read_to(r"\. \(.*\)$")
        player.type("undo")
        assert player.read_to(r"^Laid out: |\. \((.*)\)$")[1] == question
        player.type("undo")
        player.read_to("No move is laid out.")
        assert player.end() == 0
    assert "not a choice" not in player.heard


@pytest.mark.slow
def test_the_table_has_the_others_stacks_when_it_is_asked_for():
    with piped("--variant", "bullenparty", "--seed", 1, "--record", "game.json") as player:
        while "Round 2" not in player.heard:
            choices = player.read_to(r"\. \((.*)\)$")[1]
            player.type("table" if "Round 2" in player.heard else choices.split(", ")[-1].partition("/")[0])
        player.read_to(r"^Richest stack \(Angus\):")
        assert player.end() == 0
