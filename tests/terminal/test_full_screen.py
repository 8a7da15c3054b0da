import asyncio

import pytest
from support.setups import WITH_OPTIONS, at_sizes, label
from terminals import local, nothing_is_cut_off, on_screen, settled, shows, text, until

from bullheads.engine.variants import VARIANTS
from bullheads.formats.record_file import read_record
from bullheads.terminal.panels import Panel
from bullheads.terminal.state import State
from bullheads.text import speaking

SHORT = ("classic", 10, (("draft", True), ("hand_size", 3)))
# Each game's fullest table, the most and longest rows, and the other options together.
CROWDED = [
    *((name, variant.most_players, ()) for name, variant in VARIANTS.items()),
    ("classic", 2, (("even_odd", True), ("row_count", 6), ("row_length", 7))),
    *at_sizes(WITH_OPTIONS[-3:], [2]),
]


async def play_through(seat):
    async with on_screen(seat) as pilot:
        while await settled(pilot) or pilot.app.state.playing:
            if isinstance(pilot.app.screen, Panel):
                assert "Player" in text(pilot)
                await pilot.press("escape")
                continue
            await pilot.press("home")
            nothing_is_cut_off(pilot)
            await pilot.press("enter")
        return text(pilot)


@pytest.mark.parametrize(
    "setup", [SHORT, *(pytest.param(s, marks=pytest.mark.slow) for s in CROWDED)], ids=label
)
def test_every_game_fits_and_can_be_played_to_the_end(setup):
    variant, players, options = setup
    seat = local(variant, players, **dict(options), **({} if "pass_hands" in dict(options) else {"deals": 1}))
    assert "Game over" in asyncio.run(play_through(seat))
    assert read_record(*seat.recorder.paths).finished


def test_the_largest_draft_fits():
    async def run():
        async with on_screen(local("classic", 10, draft=True)) as pilot:
            await settled(pilot)
            await pilot.press("home")
            nothing_is_cut_off(pilot)

    asyncio.run(run())


@pytest.mark.slow
@pytest.mark.parametrize("language", ["de", "es", "nl"])
def test_other_languages_fit(language):
    with speaking(language):
        assert "Game over" not in asyncio.run(
            play_through(local("take-a-number", language=language, deals=1))
        )


def test_cards_are_chosen_by_number_arrow_or_mouse():
    async def run():
        async with on_screen(local()) as pilot:
            state = pilot.app.state
            await settled(pilot)
            await pilot.press("enter", "enter", "enter")  # as if to skip ahead
            assert state.asked and state.game["turn"] == 1
            await pilot.press(*"999", "enter")
            await shows(pilot, "999 is not a choice")
            hand = list(state.play["hand"])
            await pilot.press(*str(hand[-1]), "enter")
            await settled(pilot)
            await pilot.press("end", "left", "right", "enter")
            await settled(pilot)
            spot = (text(pilot).splitlines()[17].index(str(hand[-3])), 17)
            await pilot.click(offset=spot)
            assert state.asked and hand[-3] in state.play["hand"]
            await pilot.click(offset=spot)
            await until(lambda: hand[-3] not in state.play["hand"])
            assert list(state.play["hand"]) == hand[:-3]
            await pilot.press("l")
            await shows(pilot, "turn 3. The table before")

    asyncio.run(run())


def test_a_hand_too_wide_for_one_line_is_shown_whole():
    async def run():
        async with on_screen(local("take-a-number")) as pilot:
            await settled(pilot)
            play = pilot.app.state.play
            play["hand"] = play["zones"][-1]["cards"] = list(range(53, 101))
            pilot.app.state.hear({"type": "picks", "waiting_for": [0], "status": ""})
            play["moves"] = [play["moves"][0] | {"value": card, "card": card} for card in play["hand"]]
            await pilot.press("end")
            nothing_is_cut_off(pilot)
            assert "▶100³" in text(pilot)

    asyncio.run(run())


@pytest.mark.slow
def test_a_row_is_chosen_with_the_mouse():
    async def run():
        async with on_screen(local()) as pilot:
            while await settled(pilot) or pilot.app.state.game["decision"] != "row":
                await pilot.press("home", "enter")
            await pilot.click(offset=(5, 5), times=2)
            await shows(pilot, "you take row 2")

    asyncio.run(run())


def test_a_key_skips_the_placing_and_plays_nothing():
    async def run():
        async with on_screen(local(), pace=100) as pilot:
            await settled(pilot)
            await pilot.press("end", "enter")
            await shows(pilot, "Cards of this turn")
            await pilot.press("enter")
            await settled(pilot)
            assert len(pilot.app.state.play["hand"]) == 9

    asyncio.run(run())


@pytest.mark.parametrize("options", [{"even_odd": True}, {"variant": "jokers"}], ids=str)
def test_a_turns_events_lead_to_the_rows_that_follow_them(options):
    async def run():
        seat, state, checked = local(**options, deals=1), State(), 0
        running = asyncio.create_task(seat.run())
        while state.playing or not state.known:
            message = await seat.inbox.get()
            for event in message.get("events", ()):
                state.witness(event)
            rows = state.zones[:4]
            state.hear(message)
            if message.get("events"):
                assert rows == state.zones[:4]
                checked += 1
            if state.asked:
                seat.send(state.move(state.choices[0]))
        running.cancel()
        assert checked >= 10

    asyncio.run(run())


def test_a_small_terminal_is_told_so_until_it_grows():
    async def run():
        async with on_screen(local(), size=(60, 20)) as pilot:
            await shows(pilot, "This terminal is 60 x 20, and the table needs 80 x 24.")
            await pilot.resize_terminal(80, 24)
            await shows(pilot, "Pick a card.")

    asyncio.run(run())


@pytest.mark.slow
def test_the_screen_answers_while_the_coach_and_the_bots_warm_up():
    async def run():
        async with on_screen(local(bot="expert:20")) as pilot:
            await shows(pilot, "The bots are warming up")
            await pilot.press("?")
            await shows(pilot, "Any key skips ahead")
            await pilot.press("escape", "c")
            await shows(pilot, "Best first", 350)
            await pilot.press("escape")
            await shows(pilot, "★")

    asyncio.run(run())
