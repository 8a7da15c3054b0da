"""The pages and downloads of one table."""

from contextlib import suppress
from functools import partial
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import APIRouter, Form, Query
from starlette.responses import Response

from bullheads.formats.record import record_heading
from bullheads.storage import evenings
from bullheads.storage.errors import StorageUnavailable
from bullheads.storage.games import StoredGame
from bullheads.tables.clubs import membership
from bullheads.tables.clubs.joining import check_admits, check_admits_guest, claim_seat_holder
from bullheads.tables.errors import AwaitingApproval, sealed
from bullheads.tables.state import user_text
from bullheads.tables.state.guests import JoinAsGuest
from bullheads.tables.state.hosting import FollowLink
from bullheads.tables.state.lobby import joining_notice
from bullheads.tables.state.table import Table
from bullheads.tables.state.talk import REACTIONS
from bullheads.tables.tokens import read_token
from bullheads.text import BullheadsError
from bullheads.web.compression import compressed
from bullheads.web.game_links import finished_at_table, record_download, stored_at_table
from bullheads.web.look_pages import show_avatar
from bullheads.web.network import is_loopback
from bullheads.web.qr import qr_image
from bullheads.web.rendering import page, redirect
from bullheads.web.visitor import Visiting, Visitor

router = APIRouter(prefix="/t/{code}")


@router.get("")
async def table_page(visitor: Visiting, code: str) -> Response:
    room = await visitor.room(code)
    table = room.table
    if code != table.code:
        return redirect(visitor, f"t/{table.code}")
    club = None
    if table.club:
        with suppress(StorageUnavailable):  # the table can still be shown
            club = await visitor.hall.store.read(partial(membership.find, id=table.club))
    if not table.person_with(visitor.key):
        if club and (club.refusal_of(visitor.key) or (club.approval and club.claim_of(visitor.key))):
            return redirect(visitor, f"c/{club.id}")  # which says how their request stands
        if club:
            await visitor.hall.store.read(partial(check_admits, club=club, table=table, key=visitor.key))
        return _join_page(visitor, table)
    if club and table.code not in club.open_tables and not (table.playing or table.round):
        return redirect(visitor, f"c/{club.id}")  # which leads to where the others are
    with suppress(StorageUnavailable):
        await show_avatar(visitor, room)
    return _live_page(visitor, room.table, tv=False, hosts_club=bool(club and club.is_host(visitor.key)))


@router.post("")
async def join(visitor: Visiting, code: str, name: Annotated[str, Form()] = "") -> Response:
    room = await visitor.room(code)
    try:
        await visitor.be_called(name)
        await visitor.join(room)
    except AwaitingApproval:
        return redirect(visitor, f"c/{room.table.club}")
    except BullheadsError as problem:
        return _join_page(visitor, room.table, problem)
    return redirect(visitor, f"t/{room.table.code}")


@router.post("/bot")
async def join_as_bot(visitor: Visiting, code: str, name: Annotated[str, Form()] = "") -> Response:
    """`name` is only shown. The bot runs at the visitor's end."""
    room = await visitor.room(code)
    table = room.table
    if not table.person_with(visitor.key):
        visitor.limits.join(visitor.address)
        if table.club:
            await visitor.hall.store.read(partial(check_admits_guest, id=table.club, table=table))
    await room.submit(JoinAsGuest(name), visitor.key)
    return redirect(visitor, f"t/{table.code}")


@router.post("/name")
async def remember_name(visitor: Visiting, name: Annotated[str, Form()] = "") -> Response:
    """A socket cannot set cookies, so the lobby reports a changed name here as well."""
    visitor.name = user_text.name(name)
    response = Response(status_code=204)
    visitor.remember(response)
    return response


@router.get("/tv")
async def tv_page(visitor: Visiting, code: str) -> Response:
    return _live_page(visitor, (await visitor.room(code)).table, tv=True)


@router.get("/seat")
async def seat_link_page(visitor: Visiting, code: str) -> Response:
    """The link's secret follows a `#`, which keeps it out of every log. The page posts it back."""
    return page(visitor, "seat.html", table=(await visitor.room(code)).table)


@router.post("/seat")
async def follow_seat_link(visitor: Visiting, code: str, token: Annotated[str, Form()] = "") -> Response:
    room = await visitor.room(code)
    await room.submit(FollowLink(read_token(token)), visitor.key)
    await claim_seat_holder(visitor.hall, room.table, visitor.key)
    return redirect(visitor, f"t/{room.table.code}")


@router.get("/qr.svg")
async def qr_code(visitor: Visiting, code: str) -> Response:
    link = table_link(visitor, (await visitor.room(code)).table)
    return Response(qr_image(link), media_type="image/svg+xml")


@router.get("/record.json")
async def download_record(
    visitor: Visiting, code: str, game: Annotated[int | None, Query(ge=1, le=10**9)] = None
) -> Response:
    """The latest game or an earlier one. A deal in play is left out, since its hands are secret."""
    if game and (finished := await stored_at_table(visitor, code, game)):
        return await record_download(visitor, finished.stored, f"{finished.table_code}-{game}")
    table = (await visitor.room(code)).table
    if table.round is not None and await visitor.hall.store.read(
        partial(evenings.is_sealed, code=table.code)
    ):
        raise sealed()
    number = game or table.games
    if table.game and number == table.games:
        stored = StoredGame(table.code, number, record_heading(table.game), len(table.game.deal_scores))
    else:
        stored = (await finished_at_table(visitor, table.code, number)).stored
    return await record_download(visitor, stored, f"{table.code}-{number}")


def table_link(visitor: Visitor, table: Table) -> str:
    return f"{visitor.site.share_url(visitor.request)}t/{table.code}"


def _join_page(visitor: Visitor, table: Table, problem: BullheadsError | None = None) -> Response:
    variant, options = table.rules.variant, table.rules.changes
    return page(
        visitor,
        "join.html",
        problem,
        table=table,
        variant=variant,
        theme=variant.theme,
        in_force=options,
        joining_notice=joining_notice(table, visitor.key),
    )


def _live_page(visitor: Visitor, table: Table, tv: bool, hosts_club: bool = False) -> Response:
    link, person = table_link(visitor, table), table.person_with(visitor.key)
    shown = page(
        visitor,
        "table.html",
        tv=tv,
        variant_name=table.settings.variant,
        code=table.code,
        club=None if tv else table.club,
        hosts_club=hosts_club,
        round=table.round,
        own_avatar=person and person.avatar,
        solo=table.solo,
        lesson=table.is_lesson,
        link=link,
        local_only=is_loopback(urlsplit(link).hostname or ""),
        tunnel_command=None if tv else visitor.site.tunnel_command(link),
        reactions=REACTIONS,
        max_chat=user_text.MAX_CHAT,
    )
    return compressed(visitor.request, shown)  # what people write comes by the socket
