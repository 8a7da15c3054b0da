"""Mistakes as puzzles: those of one seat in a finished game, and all of the visitor's own."""

from functools import partial
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Form, Query
from starlette.responses import Response

from bullheads.coach.hints import choices
from bullheads.coach.puzzles import Outcome, Puzzle
from bullheads.coach.tracker import whereabouts
from bullheads.engine.moves import Move
from bullheads.engine.scene import Choice
from bullheads.engine.view import View
from bullheads.storage import games, puzzles
from bullheads.storage.games import FinishedGame
from bullheads.storage.puzzles import Name, State
from bullheads.tables.errors import Refused
from bullheads.tables.runtime.finished import counted_from
from bullheads.tables.runtime.mistakes import read_puzzle
from bullheads.text import Text
from bullheads.web.game_links import Finished, game_with_link, runner_for
from bullheads.web.my_games import reviews_to_come
from bullheads.web.rendering import page, redirect
from bullheads.web.visitor import Visiting, Visitor

router = APIRouter()
Seat = Annotated[int, Query(ge=0, le=100)]
Worst = Annotated[int, Query(ge=1, le=10**6)]
Typed = Annotated[str, Form()]

_GIVE_UP = "none"


class Line(NamedTuple):
    """A move in the answer."""

    choice: Choice
    marks: list[Text]
    reasons: list[Text]


@router.get("/puzzles")
async def next_puzzle(visitor: Visiting) -> Response:
    store, now = visitor.hall.store, visitor.hall.clock.now()
    to_come = await reviews_to_come(visitor)
    name, due_at = await store.read(partial(puzzles.first, key=visitor.key)) or (None, now)
    if name and due_at <= now:
        finished = await store.read(partial(games.at_table, code=name.table_code, number=name.game))
        if finished:
            return await _puzzle_page(visitor, finished, name.seat, name.worst, in_queue=True)
    tally = await store.read(partial(puzzles.tally, key=visitor.key, now=now))
    return page(visitor, "coach/no-puzzle.html", tally=tally, to_come=to_come, wait=max(due_at - now, 60))


@router.post("/puzzles")
async def try_next_puzzle(visitor: Visiting, game: str, seat: Seat, worst: Worst, move: Typed) -> Response:
    finished = await game_with_link(visitor, game)
    return await _puzzle_page(visitor, finished, seat, worst, move, in_queue=True)


@router.get("/g/{link}/puzzle")
async def puzzle_page(
    visitor: Visiting, finished: Finished, seat: Seat, worst: Worst = 1, move: str | None = None
) -> Response:
    """A seat's worst mistake, or its second worst and so on.

    A `move` shows the answer, and solves nothing.
    """
    return await _puzzle_page(visitor, finished, seat, worst, move)


@router.post("/g/{link}/puzzle")
async def try_puzzle(
    visitor: Visiting, finished: Finished, seat: Seat, move: Typed, worst: Worst = 1
) -> Response:
    return await _puzzle_page(visitor, finished, seat, worst, move)


async def _puzzle_page(
    visitor: Visitor,
    finished: FinishedGame,
    seat: int,
    worst: int,
    typed: str | None = None,
    in_queue: bool = False,
) -> Response:
    if await visitor.reviewer.underway(finished, visitor.asker):
        return redirect(visitor, f"g/{finished.link}/review")
    visitor.limits.advice(visitor.address)
    read = partial(read_puzzle, finished=finished, seat=seat, worst=worst)
    puzzle, count = await runner_for(visitor, finished.deals)(read)
    view, store, now = puzzle.view, visitor.hall.store, visitor.hall.clock.now()
    name, scene = Name(finished.table_code, finished.number, seat, worst), view.scene()
    offered = _by_name(scene.choices)
    state = await store.read(partial(puzzles.state, key=visitor.key, name=name, now=now))
    answer = None
    if typed is not None:
        if typed != _GIVE_UP and typed not in offered:
            raise Refused(Text("That is not a move in this position."))
        answer = await _answer(
            visitor, puzzle, offered[typed].move if typed in offered else None, name, state
        )
    return page(
        visitor,
        "coach/puzzle.html",
        view=view,
        scene=scene,
        players=puzzle.players,
        theme=view.rules.variant.theme,
        in_force=view.rules.changes,
        offered={} if answer else offered,
        give_up=_GIVE_UP,
        answer=answer,
        gone=_gone(view),
        start=counted_from(finished),
        link=finished.link,
        worst=worst,
        count=count,
        state=state,
        tally=await store.read(partial(puzzles.tally, key=visitor.key, now=now)) if in_queue else None,
    )


def _by_name(offered: tuple[Choice, ...]) -> dict[str, Choice]:
    """A move goes by its card or row alone, where all are of one kind and that tells them apart."""
    plain = {str(choice.move.value): choice for choice in offered}
    if len(plain) == len(offered) and len({choice.move.kind for choice in offered}) == 1:
        return plain
    parts = ((choice, (choice.move.kind, choice.move.value, choice.move.on)) for choice in offered)
    return {" ".join(str(part) for part in move if part is not None): choice for choice, move in parts}


def _gone(view: View) -> list[object]:
    return [card for card, place in whereabouts(view).items() if place == "gone"]


async def _answer(
    visitor: Visitor, puzzle: Puzzle, tried: Move | None, name: Name, state: State | None
) -> dict[str, Any]:
    hints = await visitor.coaching.page_hints(puzzle.view, visitor.asker)
    outcome, after = puzzle.outcome(tried, hints), state
    if state in ("due", "resting"):
        right = outcome.right and visitor.request.scope["method"] == "POST"
        note = partial(
            puzzles.note_answer, key=visitor.key, name=name, now=visitor.hall.clock.now(), right=right
        )
        after = await visitor.hall.store.write(note)
    marks = (
        (puzzle.best, Text("Best")),
        (tried, Text("Your try")),
        (puzzle.made, Text("You played this") if state else Text("Played")),
    )
    offered, moves = choices(puzzle.view), dict.fromkeys(move for move, _ in marks if move)
    lines = [
        Line(offered[move], [mark for marked, mark in marks if marked == move], puzzle.reasons(move, hints))
        for move in moves
    ]
    return {"outcome": outcome, "lines": lines, "fate": _fate(outcome, after)}


def _fate(outcome: Outcome, state: State | None) -> Text | None:
    if state == "solved":
        return Text("Solved. It will not come back.") if outcome.right else Text("You have solved it before.")
    if state and outcome.right:
        return Text("This try does not count, as you have seen the answer. The puzzle comes back later.")
    return Text("This puzzle comes back later, after the others.") if state else None
