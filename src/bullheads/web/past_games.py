"""What a club's hosts can do to a past game."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Form
from starlette.responses import Response

from bullheads.tables.clubs import score_pad, voiding
from bullheads.web.club_pages import write_club
from bullheads.web.rendering import redirect
from bullheads.web.visitor import Visiting, Visitor

router = APIRouter()
Code = Annotated[str, Form(pattern=r"^[A-Za-z0-9-]{1,16}$")]
Number = Annotated[int, Form(ge=0, le=10**6)]


@router.post("/c/{id}/void")
async def void_game(
    visitor: Visiting, id: str, game: Code, number: Number = 1, older: Number = 0
) -> Response:
    return await _change(visitor, id, older, voiding.set_void, game, number, True)


@router.post("/c/{id}/count-again")
async def count_again(
    visitor: Visiting, id: str, game: Code, number: Number = 1, older: Number = 0
) -> Response:
    return await _change(visitor, id, older, voiding.set_void, game, number, False)


@router.post("/c/{id}/remove-game")
async def remove_pad_game(visitor: Visiting, id: str, game: Annotated[str, Form()] = "") -> Response:
    return await _change(visitor, id, 0, score_pad.remove_game, game)


async def _change(
    visitor: Visitor, id: str, older: int, work: Callable[..., None], *values: object
) -> Response:
    """Returns to the page of past games that the form was on."""
    await write_club(visitor, id, work, *values)
    return redirect(visitor, f"c/{id}{f'?older={older}' if older else ''}#games")
