"""Piles, long hands and turns of several moves, as 11 nimmt! has them."""

import asyncio

import pytest
from terminals import local, nothing_is_cut_off, on_screen, settled, shows, text

from bullheads.terminal import typing_in


def plays(state, card=None):
    return [choice for choice in state.choices if choice["on"] and card in (None, choice["card"])]


async def take_piles(pilot, until):
    while await settled(pilot) or not until(pilot.app.state):
        await pilot.press("end", "enter")


def spot(pilot, card, lines):
    """Where a card is on the screen."""
    shown = text(pilot).splitlines()
    return next(
        (shown[y].index(f" {card}") + 1, y) for y in lines if f" {card}" in shown[y][: 80 if y > 13 else 36]
    )


@pytest.mark.slow
def test_thirty_cards_and_all_their_piles_fit_and_the_game_can_be_ended():
    async def run():
        async with on_screen(local("eleven", 2, bot="random", deals=1)) as pilot:
            state = pilot.app.state
            await take_piles(pilot, lambda state: len(state.play["hand"]) >= 30)
            assert len(state.zones) > 25
            while await settled(pilot) or state.playing:
                await pilot.press("home")
                nothing_is_cut_off(pilot)
                await pilot.press("enter")
            assert "Game over" in text(pilot)

    asyncio.run(run())


def test_a_card_that_fits_two_piles_goes_where_it_is_told():
    def torn(state):
        return next((choice["card"] for choice in plays(state) if plays(state, choice["card"])[1:]), None)

    async def run():
        async with on_screen(local("eleven", 2)) as pilot:
            state = pilot.app.state
            await take_piles(pilot, torn)
            card = torn(state)
            second = plays(state, card)[1]
            assert typing_in.meant(state, typing_in.move_in(str(card), state)) == plays(state, card)
            assert typing_in.meant(state, typing_in.move_in(f"Play {card} on {second['on']}", state)) == [
                second
            ]
            assert not typing_in.meant(state, typing_in.move_in(f"take {card}", state))
            await pilot.press(*str(card))
            await pilot.click(offset=spot(pilot, second["on"], range(1, 12)), times=2)
            await shows(pilot, f"You play {card} on {second['on']}.")

    asyncio.run(run())


@pytest.mark.slow
def test_a_turn_with_a_bull_card_is_ended_by_its_key():
    async def run():
        async with on_screen(local("eleven", 4)) as pilot:
            while await settled(pilot) or "d End your turn" not in text(pilot):
                await pilot.press("d", "home", "enter")
            turn = pilot.app.state.game["progress"]
            await pilot.press("d")
            await settled(pilot)
            assert pilot.app.state.game["progress"] != turn and "d End your turn" not in text(pilot)

    asyncio.run(run())


@pytest.mark.slow
def test_the_coach_ranks_plays_and_takes():
    async def run():
        async with on_screen(local("eleven", 3)) as pilot:
            await settled(pilot)
            await pilot.press("c")
            await shows(pilot, "Best, Lead", 350)
            for choice in pilot.app.state.choices:
                assert f"{choice['label']}: " in text(pilot)
            await shows(pilot, "97 99 100")  # the end of the card tracker

    asyncio.run(run())
