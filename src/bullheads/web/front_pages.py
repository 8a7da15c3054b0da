"""The first page, its forms, and the pages that belong to no table."""

import re
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Form
from starlette.responses import PlainTextResponse, Response

from bullheads.bots.levels import LADDER, TITLES
from bullheads.storage import logs
from bullheads.tables.errors import AwaitingApproval
from bullheads.tables.state.command import Command
from bullheads.tables.state.lobby import Join
from bullheads.text import BullheadsError
from bullheads.web import daily_page, my_games, quick_play
from bullheads.web.compression import compressed
from bullheads.web.host_password import MAY_OPEN
from bullheads.web.quick_play import QuickPlay
from bullheads.web.rendering import page, redirect
from bullheads.web.visitor import Visiting, Visitor
from bullheads.web.your_tables import your_tables

router = APIRouter()
Field = Annotated[str, Form()]

# A saved link to a club, a seat or a game still leads there after the server's address has changed.
_OTHER_LINK = re.compile(
    r"/(c/[\w-]+(/recovery#[\w-]+|\?invite=\w+)?|(t/\w+/seat|me/link)#[\w-]+|g/\w+(/review)?)", re.ASCII
)


@router.api_route("/", methods=["GET", "HEAD"])
async def home(visitor: Visiting) -> Response:
    return await first_page(visitor)


@router.post("/play", dependencies=[MAY_OPEN])
async def play_against_bots(
    visitor: Visiting, name: Field = "", variant: Field = "", opponents: Field = "", level: Field = ""
) -> Response:
    try:
        chosen = QuickPlay.remembered(visitor.request).changed(variant, opponents, level)
    except BullheadsError as problem:
        return await first_page(visitor, problem)
    if opponents or level:  # to try a game from How to play is not yet to choose it
        visitor.more_cookies[quick_play.COOKIE] = chosen.cookie
    return await _open_table(visitor, name, *chosen.commands)


@router.post("/host", dependencies=[MAY_OPEN])
async def host_a_table(visitor: Visiting, name: Field = "") -> Response:
    return await _open_table(visitor, name)


@router.post("/join")
async def join_by_code(visitor: Visiting, name: Field = "", code: Field = "") -> Response:
    try:
        await visitor.take_name(name)
        if link := _OTHER_LINK.search(code):
            return redirect(visitor, link[1])
        room = await visitor.room(code)
        if visitor.name:  # otherwise the table's own page asks for one
            await visitor.join(room)
    except AwaitingApproval:
        pass  # the table's page leads on to the request
    except BullheadsError as problem:
        return await first_page(visitor, problem, code)
    return redirect(visitor, f"t/{room.table.code}")


@router.get("/how-to-play")
async def how_to_play(visitor: Visiting) -> Response:
    quick = QuickPlay.remembered(visitor.request)
    return compressed(visitor.request, page(visitor, "how-to-play.html", quick=quick, level_titles=TITLES))


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(visitor: Visiting) -> Response:
    await visitor.hall.store.read(lambda connection: logs.since(connection, "", 0))
    return PlainTextResponse("ok")


async def first_page(visitor: Visitor, problem: BullheadsError | None = None, code: str = "") -> Response:
    tables, clubs = None, {}
    daily_status = games_status = None
    with suppress(BullheadsError):
        tables, clubs = await your_tables(visitor), await visitor.clubs()
        daily_status = await daily_page.status_line(visitor)
        games_status = await my_games.status_line(visitor)
    newcomer = not clubs and not (tables and tables.any)
    shown = page(
        visitor,
        "home.html",
        problem,
        code=code[:40],
        tables=tables,
        clubs=clubs,
        newcomer=newcomer,
        daily_status=daily_status,
        games_status=games_status,
        quick=QuickPlay.remembered(visitor.request),
        opponent_counts=quick_play.OPPONENTS,
        ladder=LADDER,
        level_titles=TITLES,
    )
    return compressed(visitor.request, shown) if newcomer else shown


async def _open_table(visitor: Visitor, name: str, *commands: Command) -> Response:
    try:
        await visitor.take_name(name)
        visitor.limits.new_table(visitor.address)
        table = await visitor.hall.open(visitor.key, [Join(visitor.seat_name), *commands])
    except BullheadsError as problem:
        return await first_page(visitor, problem)
    return redirect(visitor, f"t/{table.code}")
