"""The page on which a club's hosts set its seasons."""

from collections.abc import Mapping
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Form
from starlette.responses import Response

from bullheads.storage.seasons import of_club
from bullheads.tables.clubs import seasons
from bullheads.tables.errors import Refused
from bullheads.text import Text
from bullheads.web.club_pages import read_club, write_club
from bullheads.web.rendering import page, redirect
from bullheads.web.visitor import Visiting, Visitor

router = APIRouter()
Field = Annotated[str, Form()]


@router.get("/c/{id}/seasons")
async def seasons_page(visitor: Visiting, id: str) -> Response:
    return await _page(visitor, id)


@router.post("/c/{id}/seasons")
async def save_season(
    visitor: Visiting,
    id: str,
    name: Field = "",
    first_day: Field = "",
    last_day: Field = "",
    zone: Field = "UTC",
    season: Annotated[int | None, Form()] = None,
) -> Response:
    try:
        await write_club(
            visitor, id, seasons.save, season, seasons.read_season(name, first_day, last_day, zone)
        )
    except Refused as problem:
        typed = {"season": season, "name": name, "first_day": first_day, "last_day": last_day}
        return await _page(visitor, id, problem, typed)
    return redirect(visitor, f"c/{id}/seasons")


@router.post("/c/{id}/delete-season")
async def delete_season(visitor: Visiting, id: str, season: Annotated[int, Form()]) -> Response:
    await write_club(visitor, id, seasons.delete, season)
    return redirect(visitor, f"c/{id}/seasons")


async def _page(
    visitor: Visitor, id: str, problem: Refused | None = None, typed: Mapping[str, object] | None = None
) -> Response:
    """`typed` is what the refused form held."""
    club = await read_club(visitor, id)
    if not club.is_host(visitor.key):
        raise Refused(Text("Only the club's hosts can set its seasons."))
    return page(
        visitor,
        "club/seasons.html",
        problem,
        club=club,
        seasons=await visitor.hall.store.read(partial(of_club, club=club.id)),
        typed=typed,
        limits=seasons,
    )
