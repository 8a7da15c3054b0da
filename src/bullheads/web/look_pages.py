"""Choosing an avatar and a theme."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Form
from starlette.responses import Response

from bullheads.storage import people
from bullheads.tables.runtime.room import Room
from bullheads.tables.state import avatars
from bullheads.web import look
from bullheads.web.rendering import redirect
from bullheads.web.visitor import Visiting, Visitor

router = APIRouter(prefix="/me")
Field = Annotated[str, Form()]


@router.post("/theme")
async def choose_theme(visitor: Visiting, scheme: Field = "", felt: Field = "") -> Response:
    visitor.more_cookies[look.COOKIE] = look.checked(scheme, felt).cookie
    return redirect(visitor, "me")


@router.post("/avatar")
async def choose_avatar(visitor: Visiting, avatar: Field = "", table: Field = "") -> Response:
    """It shows at once at the table where it is chosen, and at any other when they next open that."""
    chosen = avatars.checked(avatar or None)
    visitor.limits.avatar(visitor.address)
    await visitor.hall.store.write(partial(people.set_avatar, key=visitor.key, avatar=chosen))
    if table:
        await show_avatar(visitor, await visitor.room(table))
    return redirect(visitor, "me")


async def own_avatar(visitor: Visitor) -> str | None:
    return (await visitor.hall.store.read(partial(people.avatars_of, keys=[visitor.key]))).get(visitor.key)


async def show_avatar(visitor: Visitor, room: Room) -> None:
    chosen, person = await own_avatar(visitor), room.table.person_with(visitor.key)
    if person and person.avatar != chosen:
        await room.submit(avatars.ShowAvatar(chosen), visitor.key)
