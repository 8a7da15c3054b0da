"""A finished game's review."""

from typing import Annotated

from fastapi import APIRouter, Path, Query
from starlette.responses import JSONResponse, Response

from bullheads.coach.hints import percentage
from bullheads.rules.setup import Rules
from bullheads.tables.reviewing import Underway
from bullheads.web.plot import chances_plot
from bullheads.web.rendering import page
from bullheads.web.visitor import Visiting

router = APIRouter(prefix="/t/{code}/games/{number}")
Number = Annotated[int, Path(ge=1, le=10**9)]

PUZZLES = 3


@router.get("/review")
async def review_page(
    visitor: Visiting, code: str, number: Number, seat: Annotated[int | None, Query(ge=0)] = None
) -> Response:
    table = (await visitor.room(code)).table
    review = await visitor.coaching.reviewer.review(table.code, number)
    facts = {"code": table.code, "number": number}
    if isinstance(review, Underway):
        return page(visitor, "coach/reviewing.html", underway=review, **facts)
    names, person = [player["name"] for player in review["players"]], table.person_with(visitor.key)
    if seat is None or seat >= len(names):
        seat = names.index(person.name) if person and person.name in names else 0
    club = table.club if table.club in await visitor.clubs() else None
    plot = chances_plot(names, review["chances"])
    record = await visitor.record(table.code, number)
    rules = Rules.new(record["variant"], len(names), record["options"])
    return page(
        visitor,
        "coach/review.html",
        review=review,
        seat=seat,
        plot=plot,
        theme=rules.variant.theme,
        in_force=rules.changes,
        drafted=["hands" not in deal for deal in record["deals"]],
        club=club,
        puzzles=PUZZLES,
        percentage=percentage,
        **facts,
    )


@router.get("/review.json")
async def review_data(visitor: Visiting, code: str, number: Number) -> Response:
    review = await visitor.coaching.reviewer.review((await visitor.room(code)).table.code, number)
    if isinstance(review, Underway):
        return JSONResponse({"done": review.done, "turns": review.turns}, 202)
    return JSONResponse(review)
