"""The daily deal: drawing it, the one try that counts, and practice after that."""

from collections.abc import Collection
from contextlib import suppress
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from functools import partial
from secrets import SystemRandom

from sqlalchemy import Connection

from bullheads.engine.game import Game
from bullheads.storage import daily
from bullheads.storage.daily import DailyDeal, Try
from bullheads.storage.errors import Conflict
from bullheads.storage.store import Store
from bullheads.tables.errors import NoSuchTable, Refused
from bullheads.tables.runtime.hall import Hall
from bullheads.tables.solo.setting_up import VARIANT, SitAlone
from bullheads.tables.state import log
from bullheads.tables.state.entries import SetForOne
from bullheads.tables.state.table import SoloKind, Table
from bullheads.text import Text

PLAYERS = 4
_LAST_ZONE = timezone(timedelta(hours=-12))


class _StartedAlready(Exception):
    """By a second tap, or on another device."""


def new_game() -> Game:
    return Game.new(VARIANT, PLAYERS, deals=1)


def today(now: float, zone: tzinfo, tried: Collection[date]) -> date:
    """It never goes back, so that changing the zone cannot make up for a missed day."""
    return max([datetime.fromtimestamp(now, zone).date(), *tried])


def end_of(day: date, zone: tzinfo = _LAST_ZONE) -> float:
    return datetime.combine(day + timedelta(1), time(), zone).timestamp()


def check_unspoilt(connection: Connection, key: str, day: date, now: float) -> None:
    """A game of that day shows every hand, so it is closed to anyone whose own try could still use them."""
    own = daily.try_of(connection, key, day)
    if own and not own.totals:
        raise Refused(Text("This game would show you the cards of a daily deal. Finish your own try first."))
    if not own and now < end_of(day):
        raise Refused(
            Text(
                "This game would show you the cards of a daily deal. Play that deal first, "
                "or wait until its day is over everywhere."
            )
        )


async def deal_of(store: Store, day: date) -> DailyDeal:
    """Shuffled when it is first wanted, so it follows from neither the date nor the source."""
    while not (deal := await store.read(partial(daily.deal_of, day=day))):
        rng = SystemRandom()
        drawn = DailyDeal(day, log.shuffled(new_game().rules, rng), rng.getrandbits(63))
        with suppress(Conflict):  # someone else's stands
            await store.write(partial(daily.add_deal, deal=drawn))
    return deal


async def first_try(hall: Hall, key: str, name: str, deal: DailyDeal) -> str:
    """The table of this person's one try that counts."""

    def count(connection: Connection, table: Table) -> None:
        if started := daily.try_of(connection, key, deal.day):
            raise _StartedAlready(started.table_code)
        daily.start_try(connection, key, deal.day, table.code, hall.clock.now())

    try:
        return (await hall.open(key, [_sitting(name, "daily", deal)], count)).code
    except _StartedAlready as started:
        return str(started)


async def practice(hall: Hall, key: str, name: str, counted: Try) -> str:
    """The table of a further try. One that is under way goes on."""
    with suppress(NoSuchTable):
        if counted.practice and (await hall.find(counted.practice)).table.playing:
            return counted.practice

    def note(connection: Connection, table: Table) -> None:
        daily.set_practice(connection, counted, table.code)

    deal = await deal_of(hall.store, counted.day)
    return (await hall.open(key, [_sitting(name, "practice", deal)], note)).code


def _sitting(name: str, kind: SoloKind, deal: DailyDeal) -> SitAlone:
    return SitAlone(name, SetForOne(kind, [deal.cards], deal.seed, deal.day.isoformat()))
