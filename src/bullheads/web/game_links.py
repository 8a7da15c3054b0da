"""A finished game's own address. It holds no table code, so passing it on shows that game and no more."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Depends, Path
from sqlalchemy import Connection
from starlette.responses import PlainTextResponse, Response

from bullheads.formats.record_file import record_bytes
from bullheads.storage import games, played
from bullheads.storage.games import FinishedGame, StoredGame
from bullheads.tables.errors import NoSuchTable, sealed
from bullheads.tables.runtime.finished import read_game, rules_of
from bullheads.tables.runtime.workers import Job
from bullheads.tables.solo.daily import check_unspoilt
from bullheads.tables.state import avatars
from bullheads.tables.state.lobby import GUEST_MARK
from bullheads.tables.tokens import read_code
from bullheads.text import Text
from bullheads.web.rendering import redirect
from bullheads.web.visitor import Visiting, Visitor

router = APIRouter()
T = TypeVar("T")
GameNumber = Annotated[int, Path(ge=1, le=10**9)]

_FEW_DEALS = 6  # whose record takes a few milliseconds, which is less than a worker needs to start


async def game_with_link(visitor: Visiting, link: str) -> FinishedGame:
    if game := await visitor.hall.store.read(partial(games.with_link, link=link)):
        return await _unsealed(visitor, game)
    raise NoSuchTable(Text("There is no game at this link. Its club may have been deleted."))


async def _unsealed(visitor: Visitor, game: FinishedGame) -> FinishedGame:
    if game.sealed:
        raise sealed()
    if game.day:
        now = visitor.hall.clock.now()
        await visitor.hall.store.read(partial(check_unspoilt, key=visitor.key, day=game.day, now=now))
    return game


async def finished_at_table(visitor: Visiting, code: str, number: GameNumber) -> FinishedGame:
    return await _unsealed(visitor, await even_if_sealed(visitor, code, number))


async def even_if_sealed(visitor: Visitor, code: str, number: int) -> FinishedGame:
    if game := await _stored(visitor, code, number):
        return game
    code = (await visitor.room(code)).table.code  # which refuses a wrong code, or too many of them
    if game := await visitor.hall.store.read(partial(games.at_table, code=code, number=number)):
        return game
    raise NoSuchTable(Text("This table has no record of that game."))


async def stored_at_table(visitor: Visitor, code: str, number: int) -> FinishedGame | None:
    game = await _stored(visitor, code, number)
    return game and await _unsealed(visitor, game)


async def _stored(visitor: Visitor, typed_code: str, number: int) -> FinishedGame | None:
    """Without opening the table, which would replay its latest game."""
    if (code := read_code(typed_code)) and not visitor.limits.wrong_codes.spent(visitor.asker.network):
        return await visitor.hall.store.read(partial(games.at_table, code=code, number=number))
    return None


Finished = Annotated[FinishedGame, Depends(game_with_link)]
FinishedAtTable = Annotated[FinishedGame, Depends(finished_at_table)]


@router.get("/t/{code}/games/{number}")
@router.get("/t/{code}/games/{number}/review")
@router.get("/t/{code}/games/{number}/puzzle")
async def to_own_address(visitor: Visiting, finished: FinishedAtTable) -> Response:
    url = visitor.request.url
    below = visitor.request.scope["path"].split("/")[5:]
    return redirect(visitor, "/".join(["g", finished.link, *below]) + (url.query and f"?{url.query}"))


@router.get("/t/{code}/games/{number}/link")
async def own_address(visitor: Visiting, code: str, number: GameNumber) -> Response:
    """For the table's buttons, whose addresses can be copied too."""
    return PlainTextResponse(f"g/{(await even_if_sealed(visitor, code, number)).link}")


@router.get("/g/{link}/record.json")
async def download_record(visitor: Visiting, finished: Finished) -> Response:
    return await record_download(visitor, finished.stored, finished.link[:6])


def runner_for(visitor: Visitor, deals: int) -> Callable[[Job[T]], Awaitable[T]]:
    """What runs a job on a game of that many deals."""
    return visitor.hall.store.read if deals <= _FEW_DEALS else visitor.work


async def record_download(visitor: Visitor, game: StoredGame, name: str) -> Response:
    run = runner_for(visitor, game.deals)
    saved_as = {"Content-Disposition": f'attachment; filename="bullheads-{name}.json"'}
    return Response(await run(partial(_record, game=game)), 200, saved_as, "application/json")


def _record(connection: Connection, game: StoredGame) -> bytes:
    return record_bytes(read_game(connection, game))


async def game_page_values(visitor: Visitor, game: FinishedGame) -> dict[str, Any]:
    """What each page of a finished game is given. Only members get the way to its club."""
    rules = rules_of(game)
    club = game.club if game.club in await visitor.clubs() else None
    return {
        "link": game.link,
        "club": club,
        "theme": rules.variant.theme,
        "in_force": rules.changes,
        "faces": await visitor.hall.store.read(partial(_faces, game=game)),
    }


def _faces(connection: Connection, game: FinishedGame) -> list[str | None]:
    """By seat. A record has only names, so the bots are the seats that have a bot's and were nobody's."""
    people = played.avatars_in(connection, game)

    def face(seat: int, name: str) -> str | None:
        if seat in people:
            return people[seat]
        if name.endswith(GUEST_MARK):
            return avatars.GUEST
        return avatars.of_bot(name) if name.startswith(avatars.BOT_NAMES) else None

    return [face(seat, name) for seat, name in enumerate(game.heading["players"])]


async def own_seat(visitor: Visitor, game: FinishedGame) -> int | None:
    own = await visitor.hall.store.read(partial(played.part_in, key=visitor.key, game=game))
    return own.seat if own else None
