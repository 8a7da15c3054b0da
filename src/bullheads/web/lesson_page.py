"""Starting the guided deal, or going back to it."""

from contextlib import suppress
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Form
from starlette.responses import Response

from bullheads.storage import seats
from bullheads.tables.errors import NoSuchTable
from bullheads.tables.solo import lesson
from bullheads.tables.solo.setting_up import SitAlone
from bullheads.tables.state.pace import HOUR
from bullheads.text import BullheadsError
from bullheads.web.front_pages import first_page
from bullheads.web.host_password import MAY_OPEN
from bullheads.web.rendering import redirect
from bullheads.web.visitor import Visiting, Visitor

router = APIRouter()

_RESUMED_FOR = HOUR  # after which its first steps would have been forgotten


@router.post("/learn", dependencies=[MAY_OPEN])
async def learn_to_play(visitor: Visiting, name: Annotated[str, Form()] = "") -> Response:
    try:
        await visitor.take_name(name)
        if not (code := await _under_way(visitor)):
            visitor.limits.new_table(visitor.address)
            sit = SitAlone(visitor.seat_name, lesson.TERMS, lesson.OPTIONS)
            code = (await visitor.hall.open(visitor.key, [sit])).code
    except BullheadsError as problem:
        return await first_page(visitor, problem)
    return redirect(visitor, f"t/{code}")


async def _under_way(visitor: Visitor) -> str | None:
    hall = visitor.hall
    for listed in await hall.store.read(
        partial(seats.tables_of, key=visitor.key, limit=1, stages=["lesson"])
    ):
        if hall.clock.now() - listed.at < _RESUMED_FOR:
            with suppress(NoSuchTable):
                game = (await hall.find(listed.code)).table.game
                if game and lesson.step_of(game).answer is not None:
                    return listed.code
    return None
