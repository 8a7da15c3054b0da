"""The daily deal's page: the way in before a try, and the result after it."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, date, timedelta, tzinfo
from functools import partial
from typing import Annotated, Any, NamedTuple
from urllib.parse import unquote

from fastapi import APIRouter, Form
from starlette.responses import Response

from bullheads.storage import games
from bullheads.storage.daily import Try, others_bulls, tries_of
from bullheads.tables.errors import Refused
from bullheads.tables.solo import daily
from bullheads.tables.solo.setting_up import PLAYER, seat_names
from bullheads.tables.solo.streaks import Streak, streak
from bullheads.tables.solo.yardstick import Yardstick
from bullheads.tables.state import avatars
from bullheads.tables.state.pace import time_zone
from bullheads.text import Plural, Text
from bullheads.web import daily_words
from bullheads.web.host_password import MAY_OPEN
from bullheads.web.look_pages import own_avatar
from bullheads.web.rendering import page, redirect
from bullheads.web.visitor import Visiting, Visitor

router = APIRouter(prefix="/daily")

_ZONE_COOKIE = "bullheads_zone"  # set by daily.js
_DAYS_SHOWN = 14
_EXPERT_PATIENCE = 2.0  # seconds


class Diary(NamedTuple):
    """A visitor's days."""

    zone: tzinfo
    today: date
    tries: Mapping[date, Try]

    def streak(self, on: date | None = None) -> Streak:
        return streak(self.tries.values(), on or self.today)


@router.get("")
async def daily_page(visitor: Visiting, day: date | None = None) -> Response:
    diary = await _diary(visitor)
    if day is not None and day not in diary.tries:
        return redirect(visitor, "daily")
    day = day or diary.today
    tried = diary.tries.get(day)
    names = seat_names(visitor.seat_name, daily.PLAYERS)
    return page(
        visitor,
        "daily.html",
        day=day,
        diary=diary,
        tried=tried,
        result=await _result(visitor, diary, tried) if tried else None,
        opponents=[(name, avatars.of_bot(name)) for name in names[1:]],
        recent=[diary.today - timedelta(ago) for ago in reversed(range(_DAYS_SHOWN))],
        seconds_left=round(daily.end_of(diary.today, diary.zone) - visitor.hall.clock.now()),
    )


@router.post("", dependencies=[MAY_OPEN])
async def play_today(visitor: Visiting) -> Response:
    diary = await _diary(visitor)
    if tried := diary.tries.get(diary.today):
        return redirect(visitor, "daily" if tried.totals else f"t/{tried.table_code}")
    visitor.limits.new_table(visitor.address)
    deal = await daily.deal_of(visitor.hall.store, diary.today)
    code = await daily.first_try(visitor.hall, visitor.key, visitor.seat_name, deal)
    await _yardstick(visitor).totals(deal)  # so that it is ready when they are
    return redirect(visitor, f"t/{code}")


@router.post("/practice", dependencies=[MAY_OPEN])
async def practise(visitor: Visiting, day: Annotated[date, Form()]) -> Response:
    tried = (await _diary(visitor)).tries.get(day)
    if not (tried and tried.totals):
        raise Refused(Text("You can practise a daily deal once you have finished your first try at it."))
    visitor.limits.new_table(visitor.address)
    return redirect(visitor, f"t/{await daily.practice(visitor.hall, visitor.key, visitor.seat_name, tried)}")


async def status_line(visitor: Visitor) -> Text | None:
    """For the first page. Someone with no streak and no try today has none."""
    diary = await _diary(visitor)
    tried, days = diary.tries.get(diary.today), diary.streak().current
    if tried and tried.totals:
        return Plural("Played today. Streak: %(num)s day", "Played today. Streak: %(num)s days", days)
    if tried:
        return Text("Finish today's deal")
    keep = Plural(
        "Play today to keep your streak of %(num)s day",
        "Play today to keep your streak of %(num)s days",
        days,
    )
    return keep if days else None


async def _diary(visitor: Visitor) -> Diary:
    zone: tzinfo = UTC
    with suppress(Refused):
        zone = time_zone(unquote(visitor.request.cookies.get(_ZONE_COOKIE, "UTC")))
    tries = await visitor.hall.store.read(partial(tries_of, key=visitor.key))
    return Diary(zone, daily.today(visitor.hall.clock.now(), zone, tries), tries)


def _yardstick(visitor: Visitor) -> Yardstick:
    yardstick: Yardstick = visitor.request.app.state.yardstick
    return yardstick


async def _result(visitor: Visitor, diary: Diary, tried: Try) -> dict[str, Any] | None:
    if not tried.totals:
        return None
    store, say = visitor.hall.store, visitor.language
    totals = await _yardstick(visitor).totals(await daily.deal_of(store, tried.day), _EXPERT_PATIENCE)
    own, expert = tried.totals[PLAYER], totals[PLAYER] if totals else None
    others = await store.read(partial(others_bulls, day=tried.day, key=visitor.key))
    game = await store.read(partial(games.at_table, code=tried.table_code, number=1))
    line = daily_words.to_share(say.dated(tried.day), own, expert, diary.streak(tried.day).current)
    return {
        "own": own,
        "expert": expert,
        "name": visitor.seat_name,
        "avatar": await own_avatar(visitor),
        "verdict": daily_words.verdict(own, expert),
        "placing": daily_words.placing(daily.new_game().rules.places(tried.totals), PLAYER),
        "others": daily_words.among_others(own, others),
        "link": game and game.link,
        "share": " ".join([*map(say, line), f"{visitor.site.share_url(visitor.request)}daily"]),
    }
