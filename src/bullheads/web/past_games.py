"""What a club's hosts can do to a past game."""

from typing import Annotated

from fastapi import APIRouter, Form
from starlette.responses import Response

from bullheads.tables.clubs import score_pad
from bullheads.web.rendering import redirect
from bullheads.web.visitor import Visiting

router = APIRouter()


@router.post("/c/{id}/remove-game")
async def remove_pad_game(visitor: Visiting, id: str, game: Annotated[str, Form()] = "") -> Response:
    await visitor.hall.store.write(lambda c: score_pad.remove_game(c, id, visitor.key, game), id)
    return redirect(visitor, f"c/{id}")
