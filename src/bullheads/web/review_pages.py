"""A finished game's review, and its worst decisions as puzzles."""

from typing import Annotated, Any

from fastapi import APIRouter, Path, Query
from starlette.responses import JSONResponse, Response

from bullheads.coach.hints import Hint, named, percentage
from bullheads.coach.tracker import whereabouts
from bullheads.rules.game import Game
from bullheads.rules.record import from_record, replay
from bullheads.rules.view import View
from bullheads.storage import logs
from bullheads.tables.errors import NoSuchTable
from bullheads.tables.reviewing import Underway
from bullheads.text import Text
from bullheads.web.plot import chances_plot
from bullheads.web.rendering import page, redirect
from bullheads.web.screens.advice import advice
from bullheads.web.visitor import Visiting

router = APIRouter(prefix="/t/{code}/games/{number}")
Number = Annotated[int, Path(ge=1, le=10**9)]

PUZZLES = 3
_AS_GOOD = 0.3  # bulls of lead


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
    return page(
        visitor,
        "coach/review.html",
        review=review,
        seat=seat,
        plot=plot,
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


@router.get("/puzzle")
async def puzzle_page(
    visitor: Visiting,
    code: str,
    number: Number,
    seat: Annotated[int, Query(ge=0)],
    worst: Annotated[int, Query(ge=1)] = 1,
    move: int | None = None,
) -> Response:
    """A seat's worst mistake, or its second worst and so on. The answer comes once a `move` is tried."""
    code = (await visitor.room(code)).table.code
    review = await visitor.coaching.reviewer.review(code, number)
    if isinstance(review, Underway):
        return redirect(visitor, f"t/{code}/games/{number}/review")
    mistakes = review["players"][seat]["mistakes"] if seat < len(review["players"]) else []
    if worst > len(mistakes):
        raise NoSuchTable(Text("That game has no such puzzle."))
    mistake = mistakes[worst - 1]
    visitor.limits.advice(visitor.address)
    game, view = await visitor.hall.store.read(
        lambda c: _moment(logs.game_record(c, code, number), seat, mistake)
    )
    answer = None
    if move in view.choices:
        hints = await visitor.coaching.page_hints(view)
        answer = advice(view, hints, visitor.language)
        for hint in answer["hints"]:
            marks = ((move, Text("Your try")), (mistake["move"], Text("Played")))
            hint["marks"] += [visitor.language(mark) for marked, mark in marks if marked == hint["move"]]
        answer["verdict"] = visitor.language(_verdict(view, hints, move, mistake["move"]))
    facts = {"code": code, "number": number, "worst": worst, "count": min(len(mistakes), max(PUZZLES, worst))}
    gone = [card for card, place in whereabouts(view).items() if place == "gone"]
    names = {choice: named(view.rules, view.decision, choice) for choice in view.choices}
    return page(
        visitor, "coach/puzzle.html", game=game, view=view, answer=answer, names=names, gone=gone, **facts
    )


def _moment(record: dict[str, Any] | None, seat: int, mistake: dict[str, Any]) -> tuple[Game, View]:
    wanted = (mistake["deal"], mistake["turn"], seat, mistake["decision"])
    steps = replay(from_record(record))
    game = next(
        g for g, move, *_ in steps if move and (g.deal_number, g.turn, move.seat, move.kind) == wanted
    )
    return game, game.view(seat)


def _verdict(view: View, hints: list[Hint], tried: int | None, played: int) -> Text:
    best, leads = hints[0].estimate, {hint.estimate.move: hint.estimate.lead for hint in hints}
    name = named(view.rules, view.decision, best.move)
    if tried == played:
        return Text("That is what was played in the game. The coach's choice: %(move)s.", move=name)
    if tried == best.move:
        return Text("Right. That is the coach's choice too.")
    if tried is not None and abs(best.lead - leads[tried]) <= _AS_GOOD:
        return Text("Good. That is about as strong as the coach's choice: %(move)s.", move=name)
    return Text("There is better. The coach's choice: %(move)s.", move=name)
