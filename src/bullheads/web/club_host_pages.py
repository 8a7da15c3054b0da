"""Founding a club, and the pages and forms of its hosts."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Form
from starlette.responses import JSONResponse, Response

from bullheads.storage.errors import StorageUnavailable
from bullheads.tables.clubs import membership, moderation
from bullheads.tables.clubs.joining import follow_club
from bullheads.tables.errors import NoSuchTable, Refused
from bullheads.tables.tokens import new_token, read_token
from bullheads.text import BullheadsError
from bullheads.web.club_pages import Field, Number, Switch, read_club, write_club
from bullheads.web.host_password import MAY_OPEN
from bullheads.web.qr import qr_rows
from bullheads.web.rendering import page, redirect
from bullheads.web.visitor import Visiting, Visitor

router = APIRouter()


@router.get("/clubs")
async def new_club_page(visitor: Visiting) -> Response:
    return _new_club_page(visitor)


@router.post("/clubs", dependencies=[MAY_OPEN])
async def create_club(visitor: Visiting, club: Field = "", name: Field = "", once: Field = "") -> Response:
    """`once` is the form's own name for this club, so that sending it twice starts one."""
    secret = visitor.secret_for(f"{once} {club}") if once else new_token()
    try:
        await visitor.be_called(name)
        visitor.limits.new_table(visitor.address)
        id = await visitor.hall.store.write(lambda c: membership.create(c, club, visitor.key, name, secret))
    except BullheadsError as problem:
        return _new_club_page(visitor, problem, club)
    return redirect(visitor, f"c/{id}/recovery?new=1#{secret}")


@router.get("/c/{id}/manage")
async def manage_page(visitor: Visiting, id: str, member: int | None = None) -> Response:
    return await _host_page(visitor, id, chosen=member)


@router.post("/c/{id}/merge")
async def merge_members(visitor: Visiting, id: str, merged: Number, into: Number) -> Response:
    return await _manage(visitor, id, membership.merge, merged, into)


@router.post("/c/{id}/rename")
async def rename_member(visitor: Visiting, id: str, member: Number, name: Field = "") -> Response:
    return await _manage(visitor, id, moderation.rename, member, name)


@router.post("/c/{id}/cohost")
async def name_cohost(visitor: Visiting, id: str, member: Number, on: Annotated[bool, Form()]) -> Response:
    return await _manage(visitor, id, moderation.set_cohost, member, on)


@router.post("/c/{id}/remove-member")
async def remove_member(
    visitor: Visiting,
    id: str,
    member: Number,
    ban: Switch = False,
    messages: Switch = False,
    approval: Switch = False,
) -> Response:
    silenced = member if messages else None
    return await _manage(visitor, id, moderation.remove, member, ban, approval, silenced=silenced)


@router.post("/c/{id}/restore-member")
async def restore_member(visitor: Visiting, id: str, member: Number) -> Response:
    return await _manage(visitor, id, moderation.restore, member)


@router.post("/c/{id}/delete-messages")
async def delete_messages(visitor: Visiting, id: str, member: Number) -> Response:
    return await _manage(visitor, id, moderation.check_may_silence, member, silenced=member)


@router.post("/c/{id}/settings")
async def change_settings(
    visitor: Visiting,
    id: str,
    club: Annotated[str | None, Form()] = None,
    approval: Annotated[bool | None, Form()] = None,
) -> Response:
    return await _manage(visitor, id, moderation.configure, club, approval)


@router.post("/c/{id}/new-link")
async def replace_link(visitor: Visiting, id: str) -> Response:
    await write_club(visitor, id, moderation.replace_link)
    return redirect(visitor, f"c/{id}#link-title")


@router.get("/c/{id}/recovery")
async def recovery_page(visitor: Visiting, id: str, new: bool = False) -> Response:
    """Only a `new` link is offered for saving, and only once `check-recovery` has vouched for it."""
    club = await read_club(visitor, id)
    template = "club/recovery.html" if club.keys.get(visitor.key) == club.host else "club/recover.html"
    return page(visitor, template, club=club, member=club.keys.get(visitor.key), new=new)


@router.post("/c/{id}/check-recovery")
async def check_recovery_link(visitor: Visiting, id: str, token: Field = "") -> Response:
    if not membership.is_recovery_link(await read_club(visitor, id), token):
        return JSONResponse({"link": None})
    link = f"{visitor.site.share_url(visitor.request)}c/{id}/recovery#{read_token(token)}"
    return JSONResponse({"link": link, "qr": qr_rows(link)})


@router.post("/c/{id}/recovery")
async def recover_club(visitor: Visiting, id: str, token: Field = "") -> Response:
    try:
        await write_club(visitor, id, membership.recover, token, visitor.hall.clock.now())
    except Refused as problem:
        club = await read_club(visitor, id)
        return page(visitor, "club/recover.html", problem, club=club, member=club.keys.get(visitor.key))
    await follow_club(visitor.hall, id)
    return redirect(visitor, f"c/{id}")


@router.post("/c/{id}/new-recovery")
async def new_recovery_link(visitor: Visiting, id: str) -> Response:
    return redirect(
        visitor, f"c/{id}/recovery?new=1#{await write_club(visitor, id, moderation.new_recovery)}"
    )


@router.post("/c/{id}/delete")
async def delete_club(visitor: Visiting, id: str, club: Field = "") -> Response:
    try:
        codes = await write_club(visitor, id, moderation.erase, club)
    except Refused as problem:
        return await _host_page(visitor, id, problem)
    for code in visitor.hall.rooms.keys() & codes:
        with suppress(NoSuchTable):
            await visitor.hall.find(code)  # which finds it gone, and closes it
    with suppress(StorageUnavailable):
        await visitor.hall.purge()
    return page(visitor, "club/deleted.html")


def _new_club_page(visitor: Visitor, problem: BullheadsError | None = None, club: str = "") -> Response:
    values = {"club": club[:100], "max_club": membership.MAX_CLUB_NAME, "once": new_token()}
    return page(visitor, "club/new.html", problem, **values)


async def _host_page(
    visitor: Visitor, id: str, problem: BullheadsError | None = None, chosen: int | None = None
) -> Response:
    """Anyone else is asked for the recovery link instead."""
    club = await read_club(visitor, id)
    return page(
        visitor,
        "club/manage.html" if club.is_host(visitor.key) else "club/recover.html",
        problem,
        club=club,
        member=club.keys.get(visitor.key),
        chosen=chosen,
        key=visitor.key,
        short=membership.short,
        max_club=membership.MAX_CLUB_NAME,
    )


async def _manage(
    visitor: Visitor, id: str, work: Callable[..., None], *values: object, silenced: int | None = None
) -> Response:
    """Make a change, carry it to the club's tables, and return to the club."""
    try:
        await write_club(visitor, id, work, *values)
    except Refused as problem:
        return await _host_page(visitor, id, problem)
    await follow_club(visitor.hall, id, silenced=silenced)
    return redirect(visitor, f"c/{id}")
