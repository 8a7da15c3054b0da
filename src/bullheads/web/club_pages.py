"""A club's page, and the forms of its members and newcomers."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Annotated, TypeVar

from fastapi import APIRouter, Form, Query
from starlette.responses import Response

from bullheads.storage.clubs import Club
from bullheads.tables.clubs import joining, membership
from bullheads.tables.clubs.export import results_csv
from bullheads.tables.clubs.standings import ClubStandings
from bullheads.tables.errors import AwaitingApproval, Refused
from bullheads.tables.evenings import planning
from bullheads.tables.runtime.fair_share import give_way
from bullheads.text import BullheadsError, Text
from bullheads.web.club_gate import club_link
from bullheads.web.club_news import club_news
from bullheads.web.club_results import current_standings, results_shown
from bullheads.web.rendering import page, redirect
from bullheads.web.visitor import Visiting, Visitor

router = APIRouter(prefix="/c/{id}")
Field = Annotated[str, Form()]
Number = Annotated[int, Form(ge=0, lt=2**31)]
Switch = Annotated[bool, Form()]
T = TypeVar("T")

_PAGE_SECONDS = 0.02  # that it takes to make a club's page, which is several times any other made here


@router.get("")
async def club_page(
    visitor: Visiting,
    id: str,
    older: Annotated[int, Query(ge=0, le=10**6)] = 0,
    now: bool = False,
    variant: str = "",
) -> Response:
    """With `now`, which open pages poll, the results are left out. `variant` chooses the standings."""
    if now:
        return await _club_page(visitor, id, now=True)
    totals = await current_standings(visitor, await read_club(visitor, id))
    async with visitor.limits.club_pages.turn(visitor.asker):
        response = await _club_page(visitor, id, older=older, totals=totals, variant=variant)
        await give_way(_PAGE_SECONDS)
    return response


@router.get("/news")
async def news_for_a_table(visitor: Visiting, id: str) -> Response:
    return page(visitor, "club/news.html", **await club_news(visitor, await read_club(visitor, id)))


@router.get("/results.csv")
async def export_results(visitor: Visiting, id: str) -> Response:
    content = await visitor.work(partial(results_csv, id=id))
    return Response(content, 200, {"Content-Disposition": 'attachment; filename="results.csv"'}, "text/csv")


@router.post("/table")
async def go_to_table(
    visitor: Visiting,
    id: str,
    name: Field = "",
    replace: Field = "",
    code: Field = "",
    another: Switch = False,
) -> Response:
    """`replace` names the table that the page showed. If someone has replaced it since, theirs is joined."""
    hall, club = visitor.hall, await read_club(visitor, id)
    try:
        if visitor.key in club.keys:
            name = club.members[club.keys[visitor.key]]
            visitor.name = visitor.name or name
        else:
            await visitor.be_called(name)
            visitor.limits.new_member(visitor.address)
        if code and code not in club.open_tables:
            raise Refused(Text("That table has been closed."))
        code = code or club.current_table or ""
        if code and code != replace and not another:
            await joining.sit_down(hall, await hall.find(code), id, visitor.key, name, invited=True)
        else:
            visitor.limits.new_table(visitor.address)
            code = await (joining.open_another if another else joining.open_table)(
                hall, club, visitor.key, name
            )
    except AwaitingApproval:
        return redirect(visitor, f"c/{id}")
    except Refused as problem:
        return await _club_page(visitor, id, problem)
    return redirect(visitor, f"t/{code}")


@router.post("/join")
async def become_a_member(visitor: Visiting, id: str, name: Field = "") -> Response:
    """Without sitting down. Where an evening is under way, this also counts them in."""
    try:
        await visitor.be_called(name)
        await visitor.may_enrol(id)
        member = (await joining.enrol(visitor.hall, id, visitor.key, name)).member
        with suppress(Refused):  # none is, or its next round is full
            await write_club(visitor, id, planning.attend, member, True)
            return redirect(visitor, f"c/{id}/evening")
    except AwaitingApproval:
        pass
    except Refused as problem:
        return await _club_page(visitor, id, problem)
    return redirect(visitor, f"c/{id}")


@router.post("/close-table")
async def close_table(visitor: Visiting, id: str, code: Field = "") -> Response:
    await joining.close_table(visitor.hall, await read_club(visitor, id), visitor.key, code)
    return redirect(visitor, f"c/{id}")


@router.post("/claim")
async def claim_name(visitor: Visiting, id: str, member: Number) -> Response:
    try:
        await write_club(visitor, id, membership.claim, member, visitor.hall.clock.now())
    except Refused as problem:
        return await _club_page(visitor, id, problem)
    return redirect(visitor, f"c/{id}")


@router.post("/withdraw")
async def withdraw_claim(visitor: Visiting, id: str) -> Response:
    await write_club(visitor, id, membership.withdraw)
    return redirect(visitor, f"c/{id}")


@router.post("/answer")
async def answer_claim(
    visitor: Visiting, id: str, number: Number, yes: Annotated[bool, Form()], stay: Switch = False
) -> Response:
    try:
        asker = await write_club(visitor, id, membership.answer, number, yes, stay, visitor.hall.clock.now())
    except Refused as problem:
        return await _club_page(visitor, id, problem)
    await joining.follow_club(visitor.hall, id, newest=asker if yes else None)
    return redirect(visitor, f"c/{id}")


@router.post("/sign-out")
async def sign_out(visitor: Visiting, id: str, member: Number, device: Field = "") -> Response:
    await write_club(visitor, id, membership.sign_out, member, device)
    await joining.follow_club(visitor.hall, id)
    return redirect(visitor, f"c/{id}")


async def read_club(visitor: Visitor, id: str) -> Club:
    return await visitor.hall.store.read(partial(membership.find, id=id))


async def write_club(visitor: Visitor, id: str, work: Callable[..., T], *values: object) -> T:
    """`work` is given the connection, the club's id, the visitor's key, and then the values."""
    return await visitor.hall.store.write(lambda connection: work(connection, id, visitor.key, *values), id)


async def _club_page(
    visitor: Visitor,
    id: str,
    problem: BullheadsError | None = None,
    older: int = 0,
    now: bool = False,
    totals: ClubStandings | None = None,
    variant: str = "",
) -> Response:
    club = await read_club(visitor, id)
    totals = totals or (ClubStandings() if now else await current_standings(visitor, club))
    room = await visitor.hall.find(club.current_table) if club.current_table else None
    return page(
        visitor,
        "club/club.html",
        problem,
        key=visitor.key,
        room=room,
        stale=room and joining.is_stale(room.table, visitor.hall.clock.now()),
        listed=await joining.listed_rooms(visitor.hall, club),
        link=club_link(visitor, club),
        **await results_shown(visitor, club, totals, older, variant) | await club_news(visitor, club),
    )
