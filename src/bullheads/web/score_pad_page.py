"""The score pad, for a game with real cards."""

from collections.abc import Mapping
from typing import Annotated

from fastapi import APIRouter, Form, Query
from starlette.responses import PlainTextResponse, Response

from bullheads.engine.variants import MAX_PLAYERS, VARIANTS
from bullheads.screens.score_pad import Verdict, endings, verdict
from bullheads.storage.clubs import Club
from bullheads.tables.clubs import membership, score_pad
from bullheads.tables.errors import Refused
from bullheads.text import BullheadsError, Text
from bullheads.web.advice_page import ADVISED
from bullheads.web.rendering import page, status_of
from bullheads.web.visitor import Visiting, Visitor

router = APIRouter()
Field = Annotated[str, Form()]


@router.get("/score-pad")
async def score_pad_page(visitor: Visiting) -> Response:
    return _pad_page(visitor, None, await visitor.clubs())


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
async def club_score_pad_page(visitor: Visiting, id: str) -> Response:
    club = await visitor.hall.store.read(lambda connection: membership.find(connection, id))
    return _pad_page(visitor, club, {})


def _pad_page(visitor: Visitor, club: Club | None, clubs: Mapping[str, str]) -> Response:
    return page(
        visitor,
        "coach/score-pad.html",
        club=club,
        clubs=clubs,
        variants=VARIANTS,
        endings=endings,
        advised=ADVISED,
    )


@router.post("/c/{id}/score-pad")
async def count_game(
    visitor: Visiting,
    id: str,
    sheet: Field,
    variant: Field,
    name: Annotated[list[str], Form()],
    total: Annotated[list[int], Form()],
) -> Response:
    """Answers in plain text, as the pad stays open until its game is safely stored."""
    try:
        if len(name) != len(total):
            raise Refused(Text("Every player needs one name and one total."))
        visitor.limits.new_table(visitor.address)
        club = await visitor.hall.store.read(lambda connection: membership.find(connection, id))
        for _ in range(score_pad.newcomers(club, name[:MAX_PLAYERS])):
            visitor.limits.new_member(visitor.address)
        facts = (visitor.key, sheet, variant, list(zip(name, total, strict=True)), visitor.hall.clock.now())
        await visitor.hall.store.write(lambda connection: score_pad.add_game(connection, id, *facts), id)
    except BullheadsError as problem:
        return PlainTextResponse(visitor.language(problem.text), status_of(problem))
    return Response(status_code=204)
