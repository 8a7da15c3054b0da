"""A finished game's review."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic_core import to_json
from sqlalchemy import Connection
from starlette.responses import JSONResponse, Response

from bullheads.coach.hints import percentage
from bullheads.coach.jumps import cause, when
from bullheads.coach.luck import stand_in_note
from bullheads.coach.review import in_words
from bullheads.games.coaching import coach_of
from bullheads.storage import games, reviews
from bullheads.storage.games import FinishedGame
from bullheads.tables.runtime.finished import read_game, rules_of
from bullheads.web.game_links import Finished, FinishedAtTable, game_page_values, own_seat
from bullheads.web.plot import chances_plot
from bullheads.web.rendering import page, page_from_worker
from bullheads.web.visitor import Visiting

router = APIRouter()

PUZZLES = 3


@router.get("/g/{link}/review")
async def review_page(
    visitor: Visiting, finished: Finished, seat: Annotated[int | None, Query(ge=0)] = None
) -> Response:
    if underway := await visitor.reviewer.underway(finished, visitor.asker):
        return page(visitor, "coach/reviewing.html", underway=underway)
    if seat is None or seat >= len(finished.heading["players"]):
        seat = await own_seat(visitor, finished)
    return await page_from_worker(
        visitor,
        "coach/review.html",
        partial(_gather, finished=finished, seat=seat),
        seat=seat,
        puzzles=PUZZLES,
        percentage=percentage,
        cause=cause,
        when=when,
        stand_in_note=stand_in_note,
        **await game_page_values(visitor, finished),
    )


def _gather(connection: Connection, finished: FinishedGame, seat: int) -> dict[str, Any]:
    review = reviews.load(connection, finished.table_code, finished.number)
    deals = games.read_deals(connection, finished.table_code, finished.number, 1, finished.deals)
    coach, worst = coach_of(rules_of(finished)), review["players"][seat]["mistakes"][:PUZZLES]
    return {
        "review": review,
        "coach": coach,
        "variant": rules_of(finished).variant,
        # A puzzle keeps its answer to itself.
        "answers": [] if coach.puzzles else in_words(read_game(connection, finished.stored), seat, worst),
        "plot": chances_plot(finished.heading["players"], review["chances"]),
        "drafted": ["hands" not in deal for deal in deals],
    }


@router.get("/g/{link}/review.json")
async def review_data(visitor: Visiting, finished: Finished) -> Response:
    if underway := await visitor.reviewer.underway(finished, visitor.asker):
        return JSONResponse({"done": underway.done, "turns": underway.turns}, 202)
    return Response(await visitor.work(partial(_as_json, finished=finished)), media_type="application/json")


@router.get("/t/{code}/games/{number}/review.json")
async def review_data_by_table(visitor: Visiting, finished: FinishedAtTable) -> Response:
    return await review_data(visitor, finished)


def _as_json(connection: Connection, finished: FinishedGame) -> bytes:
    return to_json(reviews.load(connection, finished.table_code, finished.number))
