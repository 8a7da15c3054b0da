"""Your own page: your name, your devices, and the private link that adds one."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Form
from sqlalchemy import Connection
from starlette.responses import JSONResponse, Response

from bullheads.storage import clubs, seats
from bullheads.storage import people as stored
from bullheads.tables import people
from bullheads.tables.clubs import membership
from bullheads.tables.errors import Refused
from bullheads.tables.tokens import key_of, read_token
from bullheads.text import BullheadsError, Text
from bullheads.web.look_pages import own_avatar
from bullheads.web.qr import qr_rows
from bullheads.web.rendering import page, redirect
from bullheads.web.visitor import Visiting, Visitor

router = APIRouter(prefix="/me")
Field = Annotated[str, Form()]


@router.get("")
async def own_page(visitor: Visiting) -> Response:
    return await _own_page(visitor)


@router.post("/name")
async def rename(visitor: Visiting, name: Field = "") -> Response:
    try:
        await visitor.be_called(name, everywhere=True)
    except Refused as problem:
        return await _own_page(visitor, problem)
    return redirect(visitor, "me")


@router.post("/new-link")
async def new_link(visitor: Visiting) -> Response:
    if not visitor.name:
        return await _own_page(visitor, Refused(Text("Type a name first.")))
    visitor.limits.new_table(visitor.address)
    make = partial(people.new_link, key=visitor.key, name=visitor.name, device=visitor.this_device(None))
    return redirect(visitor, f"me#{await visitor.hall.store.write(make)}")


@router.post("/check-link")
async def check_link(visitor: Visiting, token: Field = "") -> Response:
    """The page shows a secret from its address only once it knows that this is still the person's link."""
    owner = await visitor.hall.store.read(partial(stored.with_link, link=key_of(read_token(token))))
    if owner is None or owner[0] != visitor.key:
        return JSONResponse({"link": None})
    link = f"{visitor.site.share_url(visitor.request)}me/link#{read_token(token)}"
    return JSONResponse({"link": link, "qr": qr_rows(link)})


@router.get("/link")
async def link_page(visitor: Visiting) -> Response:
    """The link's secret follows a `#`, which keeps it out of every log. The page posts it back."""
    return page(visitor, "person/link.html", owner=None, token="")


@router.post("/link")
async def follow_link(
    visitor: Visiting, token: Field = "", sure: Annotated[bool, Form()] = False
) -> Response:
    """A device that is someone already is asked first, as the two then become one for good."""

    def look(connection: Connection) -> tuple[str, bool]:
        owner, name = people.owner_of(connection, token)
        holds = clubs.knowing(connection, visitor.key) or seats.tables_of(connection, visitor.key)
        return name, owner != visitor.key and bool(holds or stored.devices_of(connection, visitor.key))

    try:
        name, is_someone = await visitor.hall.store.read(look)
        if is_someone and not sure:
            return page(visitor, "person/link.html", owner=name, token=read_token(token))
        device = visitor.this_device(visitor.hall.clock.now())
        await people.follow_link(visitor.hall, token, visitor.key, device)
    except Refused as problem:
        return page(visitor, "person/link.html", problem, owner=None, token="")
    visitor.name = name
    return redirect(visitor, "")


@router.post("/sign-out")
async def sign_out(visitor: Visiting, device: Field = "") -> Response:
    try:
        await people.sign_out(visitor.hall, visitor.key, visitor.this_device(None), device)
    except Refused as problem:
        return await _own_page(visitor, problem)
    return redirect(visitor, "me")


async def _own_page(visitor: Visitor, problem: BullheadsError | None = None) -> Response:
    def read(connection: Connection) -> dict[str, Any]:
        joined = (clubs.load(connection, id) for id, _ in clubs.joined_by(connection, visitor.key))
        return {
            "devices": stored.devices_of(connection, visitor.key) or [visitor.this_device(None)],
            "has_link": stored.has_link(connection, visitor.key),
            "clubs": [club for club in joined if club and visitor.key in club.keys],
        }

    known = await visitor.hall.store.read(read)
    own = {"key": visitor.key, "this_device": visitor.device, "short": membership.short}
    return page(visitor, "person/own.html", problem, **known, **own, own_avatar=await own_avatar(visitor))
