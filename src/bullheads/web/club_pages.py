"""A club's pages and forms."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Annotated, TypeVar

from fastapi import APIRouter, Form, Query
from starlette.responses import Response

from bullheads.storage.clubs import Club
from bullheads.storage.errors import StorageUnavailable
from bullheads.tables.clubs import membership
from bullheads.tables.clubs.export import results_csv
from bullheads.tables.clubs.joining import is_stale, open_table, sit_down
from bullheads.tables.clubs.standings import ClubStandings
from bullheads.tables.errors import NoSuchTable, Refused
from bullheads.tables.runtime.fair_share import give_way
from bullheads.tables.state import user_text
from bullheads.text import BullheadsError
from bullheads.web.club_results import current_standings, results_shown
from bullheads.web.rendering import page, redirect
from bullheads.web.visitor import Visiting, Visitor

router = APIRouter()
Field = Annotated[str, Form()]
Number = Annotated[int, Form(ge=0, lt=2**31)]
T = TypeVar("T")

_PAGE_SECONDS = 0.02  # that it takes to make a club's page, which is several times any other made here


@router.get("/clubs")
async def new_club_page(visitor: Visiting) -> Response:
    return _new_club_page(visitor)


@router.post("/clubs")
async def create_club(visitor: Visiting, club: Field = "", name: Field = "") -> Response:
    try:
        visitor.name = user_text.name(name)
        visitor.limits.new_table(visitor.address)
        id, secret = await visitor.hall.store.write(lambda c: membership.create(c, club, visitor.key, name))
    except BullheadsError as problem:
        return _new_club_page(visitor, problem, club)
    return redirect(visitor, f"c/{id}/recovery?new=1#{secret}")


@router.get("/c/{id}")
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
    totals = await current_standings(visitor, await _club(visitor, id))
    async with visitor.limits.club_pages.turn(visitor.asker):
        response = await _club_page(visitor, id, older=older, totals=totals, variant=variant)
        await give_way(_PAGE_SECONDS)
    return response


@router.get("/c/{id}/results.csv")
async def export_results(visitor: Visiting, id: str) -> Response:
    content = await visitor.work(partial(results_csv, id=id))
    return Response(content, 200, {"Content-Disposition": 'attachment; filename="results.csv"'}, "text/csv")


@router.post("/c/{id}/table")
async def go_to_table(visitor: Visiting, id: str, name: Field = "", replace: Field = "") -> Response:
    """`replace` names the table that the page showed. If someone has replaced it since, theirs is joined."""
    hall, club = visitor.hall, await _club(visitor, id)
    try:
        name = club.members[club.keys[visitor.key]] if visitor.key in club.keys else user_text.name(name)
        visitor.name = visitor.name or name
        await visitor.may_enrol(id)
        if (code := club.current_table) and code != replace:
            await sit_down(hall, await hall.find(code), id, visitor.key, name)
        else:
            visitor.limits.new_table(visitor.address)
            code = await open_table(hall, club, visitor.key, name)
    except Refused as problem:
        return await _club_page(visitor, id, problem)
    return redirect(visitor, f"t/{code}")


@router.post("/c/{id}/claim")
async def claim_name(visitor: Visiting, id: str, member: Number) -> Response:
    return await _change(visitor, id, membership.claim, member, visitor.hall.clock.now())


@router.post("/c/{id}/withdraw")
async def withdraw_claim(visitor: Visiting, id: str) -> Response:
    return await _change(visitor, id, membership.withdraw)


@router.post("/c/{id}/answer")
async def answer_claim(visitor: Visiting, id: str, number: Number, yes: Annotated[bool, Form()]) -> Response:
    return await _change(visitor, id, membership.answer, number, yes)


@router.get("/c/{id}/manage")
async def manage_page(visitor: Visiting, id: str) -> Response:
    return await _host_page(visitor, id, "club/manage.html")


@router.post("/c/{id}/merge")
async def merge_members(visitor: Visiting, id: str, merged: Number, into: Number) -> Response:
    return await _change(visitor, id, membership.merge, merged, into, back="club/manage.html")


@router.post("/c/{id}/rename")
async def rename_member(visitor: Visiting, id: str, member: Number, name: Field = "") -> Response:
    return await _change(visitor, id, membership.rename, member, name, back="club/manage.html")


@router.get("/c/{id}/recovery")
async def recovery_page(visitor: Visiting, id: str, new: bool = False) -> Response:
    """Only a `new` link is offered for saving. Any other in the address may have been replaced."""
    return await _host_page(visitor, id, "club/recovery.html", new=new)


@router.post("/c/{id}/recovery")
async def recover_club(visitor: Visiting, id: str, token: Field = "") -> Response:
    return await _change(visitor, id, membership.recover, token, back="club/recovery.html")


@router.post("/c/{id}/new-recovery")
async def new_recovery_link(visitor: Visiting, id: str) -> Response:
    return redirect(visitor, f"c/{id}/recovery?new=1#{await _write(visitor, id, membership.new_recovery)}")


@router.post("/c/{id}/delete")
async def delete_club(visitor: Visiting, id: str, club: Field = "") -> Response:
    try:
        codes = await _write(visitor, id, membership.erase, club)
    except Refused as problem:
        return await _host_page(visitor, id, "club/manage.html", problem)
    for code in visitor.hall.rooms.keys() & codes:
        with suppress(NoSuchTable):
            await visitor.hall.find(code)  # which finds it gone, and closes it
    with suppress(StorageUnavailable):
        await visitor.hall.purge()
    return page(visitor, "club/deleted.html")


def _link(visitor: Visitor, id: str) -> str:
    return f"{visitor.site.share_url(visitor.request)}c/{id}"


def _new_club_page(visitor: Visitor, problem: BullheadsError | None = None, club: str = "") -> Response:
    return page(visitor, "club/new.html", problem, club=club[:100], max_club=membership.MAX_CLUB_NAME)


async def _club(visitor: Visitor, id: str) -> Club:
    return await visitor.hall.store.read(lambda connection: membership.find(connection, id))


async def _club_page(
    visitor: Visitor,
    id: str,
    problem: BullheadsError | None = None,
    older: int = 0,
    now: bool = False,
    totals: ClubStandings | None = None,
    variant: str = "",
) -> Response:
    club = await _club(visitor, id)
    totals = totals or (ClubStandings() if now else await current_standings(visitor, club))
    room = await visitor.hall.find(club.current_table) if club.current_table else None
    return page(
        visitor,
        "club/club.html",
        problem,
        club=club,
        member=club.keys.get(visitor.key),
        claim=next((claim for claim in club.claims if claim.key == visitor.key), None),
        table=room and room.table,
        present=[person.name for person in room.table.humans if person.key in room.present] if room else [],
        stale=room and is_stale(room.table, visitor.hall.clock.now()),
        joined=room and room.table.person_with(visitor.key),
        link=_link(visitor, id),
        **await results_shown(visitor, club, totals, older, variant),
    )


async def _host_page(
    visitor: Visitor, id: str, template: str, problem: BullheadsError | None = None, new: bool = False
) -> Response:
    """Anyone but the host is asked for the recovery link instead."""
    club = await _club(visitor, id)
    if club.keys.get(visitor.key) != club.host:
        template = "club/recover.html"
    return page(visitor, template, problem, club=club, link=_link(visitor, id), new=new)


async def _write(visitor: Visitor, id: str, work: Callable[..., T], *values: object) -> T:
    return await visitor.hall.store.write(lambda connection: work(connection, id, visitor.key, *values), id)


async def _change(
    visitor: Visitor, id: str, work: Callable[..., None], *values: object, back: str = ""
) -> Response:
    """Make a change and return to the club. A refusal shows there, or on the host's page `back`."""
    try:
        await _write(visitor, id, work, *values)
    except Refused as problem:
        return await (_host_page(visitor, id, back, problem) if back else _club_page(visitor, id, problem))
    return redirect(visitor, f"c/{id}")
