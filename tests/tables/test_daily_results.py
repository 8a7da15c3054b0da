"""Streaks, the words for a result, and the replies and the yardstick that must be the same every time."""

import asyncio
from contextlib import closing
from datetime import UTC, date, datetime
from random import Random
from zoneinfo import available_timezones

import pytest

from bullheads.engine.dealing import Dealt
from bullheads.storage.daily import DailyDeal, Try
from bullheads.tables.bots.thinking import BotRunner
from bullheads.tables.solo import daily
from bullheads.tables.solo.opponents import LEVEL, seeded_reply
from bullheads.tables.solo.streaks import streak
from bullheads.tables.solo.yardstick import expert_totals
from bullheads.tables.state.log import shuffled
from bullheads.tables.state.pace import time_zone
from bullheads.web import daily_words


def march(day):
    return date(2026, 3, day)


@pytest.mark.parametrize(
    ("today", "expected"), [(2, (2, 2, 2)), (4, (3, 3, 3)), (5, (0, 3, 3)), (7, (2, 3, 5)), (9, (0, 3, 5))]
)
def test_a_streak_lasts_until_a_day_has_passed_without_a_finished_try(today, expected):
    tries = [Try(march(day), "", 0, [0, 1, 2, 3], None) for day in (7, 1, 2, 3, 6)]
    assert streak([*tries, Try(march(4), "", 0, None, None)], march(today)) == expected


def test_every_real_time_zone_is_known():
    names = available_timezones()
    assert "America/Argentina/Buenos_Aires" in names and {time_zone(name).key for name in names} == names


def test_a_day_is_over_when_it_is_over_in_the_last_zone():
    assert daily.end_of(march(1)) == datetime(2026, 3, 2, 12, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        (daily_words.verdict(1, 4), "You beat Expert: you took 1 bull, and it took 4."),
        (daily_words.verdict(0, 0), "You matched Expert: you each took 0 bulls."),
        (daily_words.verdict(9, 0), "Expert did better: you took 9 bulls, and it took 0."),
        (daily_words.verdict(9, None), "You took 9 bulls."),
        (daily_words.placing((1, 1, 3, 4), 0), "You shared the win at your table."),
        (daily_words.placing((3, 1, 2, 3), 0), "You shared place 3 of 4 at your table."),
        (daily_words.among_others(4, {}), "Nobody else on this site has finished this deal."),
        (daily_words.among_others(4, {5: 2}), "You took fewer bulls than all 2 other players on this site."),
        (daily_words.among_others(5, {3: 1, 5: 2, 9: 1}), "You did at least as well as 3 of the 4 other"),
        (daily_words.among_others(9, {3: 1, 5: 2}), "The 3 other players on this site all did better. The"),
        (daily_words.to_share("", 3, 0, 1)[-1], "🐮 3 behind Expert."),
        (daily_words.to_share("", 0, 3, 1)[-1], "🏆 I beat Expert by 3."),
        (daily_words.to_share("", 0, 0, 2)[-1], "🔥 2 days in a row."),
    ],
)
def test_the_words_for_a_result(said, expected):
    assert str(said).startswith(expected)


def test_a_reply_depends_on_neither_hidden_cards_nor_who_has_picked():
    async def replies(seed):
        cards = shuffled(daily.new_game().rules, Random(seed))
        player, bot, *others = cards["hands"]
        game = daily.new_game().deal(Dealt(**cards))
        swapped = daily.new_game().deal(Dealt(cards["rows"], [others[0], bot, player, others[1]]))
        games = (game, swapped, *(game.play(move) for move in game.legal_moves(0)))
        return {await seeded_reply(seed, LEVEL, each.view(1)) for each in games}

    assert all(len(asyncio.run(replies(seed))) == 1 for seed in range(20))


@pytest.mark.slow
def test_expert_plays_a_daily_deal_the_same_way_every_time_from_its_own_view():
    deal = DailyDeal(march(1), shuffled(daily.new_game().rules, Random(3)), 7)

    async def play(runner):
        seen = []

        async def think(bot, view, seed):
            seen.append((bot, view.seat, await runner.think_fully(bot, view, seed)))
            return seen[-1][-1]

        return await expert_totals(deal, think), seen

    with closing(BotRunner()) as runner:
        first, second = (asyncio.run(play(runner)) for _ in range(2))
    assert first == second and len(first[1]) >= 10
    assert {each[:2] for each in first[1]} == {("expert", 0)}
