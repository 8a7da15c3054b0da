"""The score pad, for a game with real cards."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from fastapi import APIRouter, Form, Query
from starlette.responses import JSONResponse, PlainTextResponse, Response

from bullheads.engine.variants import MAX_PLAYERS
from bullheads.screens.score_pad import Verdict, endings, verdict
from bullheads.storage.results import PAD
from bullheads.tables.clubs import score_pad
from bullheads.tables.clubs.score_pad import Sheet, Topic
from bullheads.text import BullheadsError, whole
from bullheads.web.advice_page import ADVISED
from bullheads.web.club_pages import read_club, write_club
from bullheads.web.rendering import page, status_of
from bullheads.web.visitor import Visiting, Visitor

router = APIRouter()
Field = Annotated[str, Form()]


@router.get("/score-pad")
async def score_pad_page(visitor: Visiting) -> Response:
    joined = await visitor.clubs()
    members = [name for id in joined for name in (await read_club(visitor, id)).members.values()]
    return _pad_page(visitor, joined, members)


@router.get("/score-pad/verdict")
async def score_pad_verdict(
    visitor: Visiting,
    variant: str,
    deals: Annotated[int, Query(ge=0)],
    total: Annotated[list[int], Query()],
    ending: str = "",
    limit: str = "",
) -> Verdict:
    """What is no whole number stays text, for the rules to refuse."""
    try:
        number = int(limit) if limit.isdecimal() and len(limit) < 10 else limit
        return verdict(variant, ending, None if limit == "" else number, deals, total)
    except BullheadsError as error:
        return Verdict(problem=visitor.language(error.text))


@router.get("/c/{id}/score-pad")
async def club_score_pad_page(visitor: Visiting, id: str, correct: str = "") -> Response:
    """With `correct`, the pad holds that counted game, and leaves the browser's own pad alone."""
    club, counted = await read_club(visitor, id), None
    if correct:
        game = await visitor.hall.store.read(lambda c: score_pad.to_correct(c, club, visitor.key, correct))
        counted = {
            "sheet": game.table_code.removeprefix(PAD),
            "variant": game.variant,
            "names": [seat.name for seat in game.seats],
            "deals": [[whole(seat.total) for seat in game.seats]],
        }
    return _pad_page(visitor, {id: club.name}, club.members.values(), own_club=id, counted=counted)


def _pad_page(
    visitor: Visitor,
    clubs: Mapping[str, str],
    members: Iterable[str],
    own_club: str = "",
    counted: Mapping[str, object] | None = None,
) -> Response:
    return page(
        visitor,
        "score-pad.html",
        clubs=clubs,
        members=sorted(set(members), key=str.casefold),
        own_club=own_club,
        counted=counted,
        endings=endings,
        advised=ADVISED,
        max_total=score_pad.MAX_TOTAL,
    )


@router.post("/c/{id}/score-pad")
async def count_game(
    visitor: Visiting,
    id: str,
    sheet: Field,
    variant: Field,
    name: Annotated[list[str], Form()],
    total: Annotated[list[int], Form()],
    ask: Annotated[tuple[Topic, ...], Form()] = (),
    counted: Annotated[bool, Form()] = False,
) -> Response:
    """Answers without a page, as the pad stays open until its game is safely stored."""
    try:
        visitor.limits.new_table(visitor.address)
        if "newcomers" not in ask:
            for _ in score_pad.newcomers(await read_club(visitor, id), name[:MAX_PLAYERS]):
                visitor.limits.new_member(visitor.address)
        sent = Sheet(sheet, variant, name, total, ask, counted)
        question = await write_club(visitor, id, score_pad.count, sent, visitor.hall.clock.now())
    except BullheadsError as problem:
        return PlainTextResponse(visitor.language(problem.text), status_of(problem))
    if question:
        return JSONResponse({"ask": question.topic, "text": visitor.language(question.text)})
    return Response(status_code=204)
