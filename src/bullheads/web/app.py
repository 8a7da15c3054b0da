"""The web application, put together."""

import asyncio
import mimetypes
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import quote

from fastapi import Depends, FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from bullheads.tables.bots.coaching import Coaching
from bullheads.tables.errors import Refused
from bullheads.tables.runtime.deadlines import keep_deadlines
from bullheads.tables.runtime.hall import Hall
from bullheads.tables.runtime.reviewing import Reviewer
from bullheads.tables.runtime.sharing import sharing
from bullheads.tables.runtime.workers import Workers
from bullheads.tables.solo.yardstick import Yardstick
from bullheads.text import BullheadsError, Text
from bullheads.web import (
    advice_page,
    club_host_pages,
    club_pages,
    daily_page,
    evening_pages,
    front_pages,
    game_links,
    highlights_page,
    lesson_page,
    look_pages,
    member_page,
    my_games,
    past_games,
    person_pages,
    push_pages,
    puzzle_page,
    replay_page,
    review_pages,
    score_pad_page,
    season_pages,
    sockets,
    strategy_page,
    table_pages,
)
from bullheads.web.club_gate import check_club_link
from bullheads.web.garbage import collect_when_grown
from bullheads.web.guard import Guard
from bullheads.web.host_password import AskForPassword, HostPassword, password_page
from bullheads.web.identities import Identities
from bullheads.web.language import mark_as_studying
from bullheads.web.limits import JOBS_PER_NETWORK, JOBS_PER_PERSON, Limits
from bullheads.web.push_sender import send_pushes
from bullheads.web.rendering import compile_templates, page, redirect
from bullheads.web.site import Site
from bullheads.web.static_files import Static
from bullheads.web.visitor import Visitor

# Windows takes these from its registry, where scripts are often down as plain text.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("image/svg+xml", ".svg")
mimetypes.add_type("application/manifest+json", ".webmanifest")

_PUNCTUATION = "/.,;:!?)]}>*'\"’”»«…。 "

_STUDYING = (advice_page, puzzle_page, review_pages, strategy_page)
_ROUTES = (
    front_pages,
    lesson_page,
    daily_page,
    table_pages,
    game_links,
    highlights_page,
    replay_page,
    review_pages,
    puzzle_page,
    my_games,
    advice_page,
    score_pad_page,
    strategy_page,
    person_pages,
    look_pages,
    push_pages,
    club_pages,
    club_host_pages,
    evening_pages,
    past_games,
    season_pages,
    member_page,
    sockets,
)


def create_app(hall: Hall, coaching: Coaching, site: Site) -> FastAPI:
    reviewer = Reviewer(hall.store)
    yardstick = Yardstick(hall.store, coaching.think_fully)
    workers = Workers(hall.store.engine.url, JOBS_PER_PERSON, JOBS_PER_NETWORK)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        await hall.tidy()  # before anyone can play, as it may rewrite the database
        chores = [
            asyncio.create_task(chore) for chore in (hall.sweep(), collect_when_grown(), compile_templates())
        ]
        chores.append(asyncio.create_task(keep_deadlines(hall)))
        chores.append(asyncio.create_task(send_pushes(hall.store, site)))
        async with sharing(hall):
            yield
        for chore in chores:
            chore.cancel()
        hall.close()
        reviewer.close()
        yardstick.close()
        workers.close()
        await hall.store.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    app.state.hall, app.state.site, app.state.limits = hall, site, Limits()
    hall.picks_delay = app.state.limits.picks_delay
    app.state.coaching, app.state.reviewer, app.state.workers = coaching, reviewer, workers
    app.state.yardstick = yardstick
    app.state.identities = Identities(hall.store)
    for module in _ROUTES:
        studying = [Depends(mark_as_studying)] if module in _STUDYING else []
        app.include_router(module.router, dependencies=[*studying, Depends(check_club_link)])
    app.mount("/static", Static())
    for kind in (BullheadsError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _problem_page)
    app.state.host_password = HostPassword(os.environ.get("BULLHEADS_HOST_PASSWORD", ""))
    app.add_exception_handler(AskForPassword, password_page)
    app.add_middleware(Guard, site=site)
    return app


async def _problem_page(request: Request, error: Exception) -> Response:
    visitor, path = Visitor(request), request.scope["path"]
    # A link from the end of a sentence comes with its full stop or its bracket.
    if request.method == "GET" and (trimmed := path.rstrip(_PUNCTUATION)) not in ("", path):
        return redirect(visitor, quote(trimmed.lstrip("/")))
    if isinstance(error, BullheadsError):
        return page(visitor, "problem.html", error)
    if isinstance(error, RequestValidationError):
        field = error.errors()[0]["loc"][-1]
        return page(visitor, "problem.html", Refused(Text("“%(field)s” is not valid.", field=field)))
    status = error.status_code if isinstance(error, HTTPException) else 400
    if status == 405 and request.method == "GET":  # a form's address, opened from the history
        return redirect(visitor, "")
    text = (
        Text("There is no page at this address.") if status == 404 else Text("That request cannot be read.")
    )
    response = page(visitor, "problem.html", Refused(text))
    response.status_code = status
    return response
