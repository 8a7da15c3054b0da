"""The pages and forms of a club's evening or tournament."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Form, Query
from sqlalchemy import Connection
from starlette.responses import Response

from bullheads.storage import evenings
from bullheads.storage.clubs import Club
from bullheads.storage.errors import Conflict
from bullheads.storage.evenings import Evening, Terms
from bullheads.tables.clubs import membership
from bullheads.tables.clubs.joining import sit_down
from bullheads.tables.errors import NoSuchTable, Refused
from bullheads.tables.evenings import planning, scoring, starting
from bullheads.text import BullheadsError, Text
from bullheads.web.club_gate import club_link
from bullheads.web.club_news import club_news, own_table
from bullheads.web.club_pages import Field, Number, Switch, read_club, write_club
from bullheads.web.qr import qr_image
from bullheads.web.rendering import page, redirect
from bullheads.web.visitor import Visiting, Visitor

router = APIRouter(prefix="/c/{id}/evening")

_EARLIER_SHOWN = 10


class Place(NamedTuple):
    name: str
    member: int | None  # None for a bot
    total: int | None = None


class ShownTable(NamedTuple):
    places: list[Place]
    code: str | None = None  # if it may be watched
    progress: Text | None = None


@router.get("")
async def evening_page(
    visitor: Visiting, id: str, number: Annotated[int | None, Query(ge=1, lt=2**31)] = None
) -> Response:
    return await _evening_page(visitor, id, number=number)


@router.get("/tv")
async def tv_page(visitor: Visiting, id: str) -> Response:
    return await _evening_page(visitor, id, tv=True)


@router.get("/qr.svg")
async def qr_code(visitor: Visiting, id: str) -> Response:
    return Response(qr_image(club_link(visitor, await read_club(visitor, id))), media_type="image/svg+xml")


@router.post("")
async def begin_evening(
    visitor: Visiting,
    id: str,
    variant: Field = "classic",
    deals: Number = 1,
    size: Number = 5,
    rounds: Number = 0,
    duplicate: Switch = False,
    clock: Number = 0,
) -> Response:
    terms = Terms(variant, deals, size, rounds, duplicate, clock)
    return await _change(visitor, id, planning.begin, terms, visitor.hall.clock.now(), typed=terms)


@router.post("/split")
async def split_into_tables(visitor: Visiting, id: str, round: Number) -> Response:
    visitor.limits.new_table(visitor.address)
    return await _change(visitor, id, planning.split, round, visitor.hall.clock.now())


@router.post("/attend")
async def attend(visitor: Visiting, id: str, member: Number, playing: Annotated[bool, Form()]) -> Response:
    return await _change(visitor, id, planning.attend, member, playing)


@router.post("/swap")
async def swap(visitor: Visiting, id: str, member: Number, other: Number, seating: Field = "") -> Response:
    return await _change(visitor, id, planning.swap, member, other, seating)


@router.post("/start")
async def start_round(visitor: Visiting, id: str, round: Number) -> Response:
    while True:
        try:
            visitor.limits.new_table(visitor.address)
            for code in await write_club(visitor, id, starting.start, round, visitor.hall.clock.now()):
                await visitor.hall.find(code)  # which starts its wait for those who do not come
            return await go_to_own_table(visitor, id)
        except Conflict:
            continue  # one of its codes is in use
        except Refused as problem:
            return await _evening_page(visitor, id, problem)


@router.post("/table")
async def go_to_own_table(visitor: Visiting, id: str) -> Response:
    """Whoever has no game to play in this round is led to the evening's page."""
    club, evening = await _latest(visitor, id)
    code = evening and evening.running and own_table(club, evening.running, club.keys.get(visitor.key))
    if not code:
        return redirect(visitor, f"c/{id}/evening")
    try:
        await sit_down(
            visitor.hall, await visitor.hall.find(code), id, visitor.key, visitor.name, invited=True
        )
    except Refused as problem:
        return await _evening_page(visitor, id, problem)
    return redirect(visitor, f"t/{code}")


@router.post("/finish-round")
async def let_bots_finish(visitor: Visiting, id: str, round: Number) -> Response:
    await write_club(visitor, id, membership.hosted)
    _, evening = await _latest(visitor, id)
    if evening and evening.running and evening.running.number == round:
        for code in evening.running.codes:
            await (await visitor.hall.find(code)).submit(starting.LetBotsFinish())
    return redirect(visitor, f"c/{id}/evening")


@router.post("/end")
async def end_evening(visitor: Visiting, id: str) -> Response:
    return await _change(visitor, id, planning.end, visitor.hall.clock.now())


async def _latest(visitor: Visitor, id: str) -> tuple[Club, Evening | None]:
    return await read_club(visitor, id), await visitor.hall.store.read(partial(evenings.load, club=id))


async def _change(
    visitor: Visitor, id: str, work: Callable[..., None], *values: object, typed: Terms | None = None
) -> Response:
    await club_news(visitor, await read_club(visitor, id))  # whoever acts is present
    try:
        await write_club(visitor, id, work, *values)
    except BullheadsError as problem:
        return await _evening_page(visitor, id, problem, typed=typed)
    return redirect(visitor, f"c/{id}/evening")


async def _evening_page(
    visitor: Visitor,
    id: str,
    problem: BullheadsError | None = None,
    number: int | None = None,
    tv: bool = False,
    typed: Terms | None = None,
) -> Response:
    club = await read_club(visitor, id)
    news = await club_news(visitor, club)

    def read(connection: Connection) -> dict[str, Any]:
        shown = evenings.load(connection, id, number) if number else news["evening"]
        if number and not shown:
            raise NoSuchTable(Text("There is no page at this address."))
        return {
            "shown": shown,
            "entrants": scoring.standings(connection, club, shown) if shown else [],
            "earlier": evenings.ended(connection, id, _EARLIER_SHOWN),
        }

    found, now = await visitor.hall.store.read(read), visitor.hall.clock.now()
    latest: Evening | None = news["evening"]
    return page(
        visitor,
        "evening/tv.html" if tv else "evening/evening.html",
        problem,
        **news,
        **found,
        number=number,
        link=club_link(visitor, club),
        seating_mark=latest and latest.planned and planning.mark(latest.planned),
        tables=await _tables(visitor, club, found["shown"]) if found["shown"] else [],
        playing=planning.players(club, news["attendance"], now),
        present={member for member, own in news["attendance"].items() if planning.is_present(own, now)},
        typed=typed or (latest.terms if latest else Terms("classic", 1, 5, 0, False, 0)),
        most_rounds=planning.MAX_ROUNDS,
        most_deals=planning.MAX_DEALS,
    )


async def _tables(visitor: Visitor, club: Club, evening: Evening) -> list[ShownTable]:
    """Of the round that is planned or running. A duplicate round's scores would tell of its hands."""
    if planned := evening.planned:
        tables = ([club.now(member) for member in table] for table in planned.seating)
        return [ShownTable([Place(club.members[m], m) for m in each if m in club.members]) for each in tables]
    shown = []
    for code in evening.running.codes if evening.running else ():
        with suppress(NoSuchTable):
            table, open = (await visitor.hall.find(code)).table, not evening.terms.duplicate
            assert table.game
            view, places = table.game.view(), []
            for seat, person in enumerate(table.people[id] for id in table.seats):
                total = view.totals[seat] + view.scores[seat]
                places.append(Place(person.name, club.now(person.member), total if open else None))
            progress = (
                Text("Paused") if table.paused else view.progress if table.playing else Text("Finished")
            )
            shown.append(ShownTable(places, code if open else None, progress))
    return shown
