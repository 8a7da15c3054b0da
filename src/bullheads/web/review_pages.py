"""A finished game's review."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic_core import to_json
from sqlalchemy import Connection
from starlette.responses import JSONResponse, Response

from bullheads.coach.ledger import deal_ledger, ledger, mistake_shares
from bullheads.coach.review import made_and_best
from bullheads.coach.story import Storyteller, when
from bullheads.coach.verdict import effect, gain, stand_in_note, verdict
from bullheads.games.coaching import coach_of
from bullheads.screens.direction import isolated
from bullheads.storage import reviews
from bullheads.storage.games import FinishedGame
from bullheads.tables.runtime.finished import read_game
from bullheads.web.game_links import Finished, FinishedAtTable, game_page_values, own_seat
from bullheads.web.plot import chances_plot
from bullheads.web.rendering import page, page_from_worker
from bullheads.web.visitor import Visiting

router = APIRouter()

PUZZLES = 3
_FOR_TEMPLATE = (verdict, stand_in_note, effect, gain, ledger, deal_ledger, mistake_shares, when)


@router.get("/g/{link}/review")
async def review_page(
    visitor: Visiting, finished: Finished, seat: Annotated[int | None, Query(ge=0)] = None
) -> Response:
    if underway := await visitor.reviewer.underway(finished, visitor.asker):
        return page(visitor, "coach/reviewing.html", underway=underway)
    viewer = await own_seat(visitor, finished)
    if seat is None or seat >= len(finished.heading["players"]):
        seat = viewer or 0
    return await page_from_worker(
        visitor,
        "coach/review.html",
        partial(_gather, finished=finished, seat=seat, viewer=viewer),
        seat=seat,
        viewer=viewer,
        puzzles=PUZZLES,
        **{helper.__name__: helper for helper in _FOR_TEMPLATE},
        **await game_page_values(visitor, finished),
    )


def _gather(connection: Connection, finished: FinishedGame, seat: int, viewer: int | None) -> dict[str, Any]:
    review = reviews.load(connection, finished.table_code, finished.number)
    game = read_game(connection, finished.stored)
    coach, names = coach_of(game.rules), [isolated(name) for name in game.players]
    return {
        "review": review,
        "coach": coach,
        "variant": game.rules.variant,
        "deck": game.rules.deck,
        "names": names,
        "answers": made_and_best(game, seat, review["players"][seat]["mistakes"]),
        "storyteller": Storyteller(game, coach, names, viewer),
        "plot": chances_plot(game.players, review),
        "drafted": [not deal.dealt.hands for deal in game.history],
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
