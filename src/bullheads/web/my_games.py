"""The visitor's own games, newest first, under their skill and their puzzles."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from fastapi import APIRouter
from sqlalchemy import Connection
from starlette.responses import Response

from bullheads.storage import games, played, puzzles, reviews
from bullheads.storage.games import FinishedGame, StoredGame
from bullheads.storage.played import Played
from bullheads.tables.runtime.finished import read_game
from bullheads.text import Plural, Text
from bullheads.web.game_links import game_with_link
from bullheads.web.own_results import OwnResult
from bullheads.web.own_skill import skill_of
from bullheads.web.rendering import page
from bullheads.web.visitor import Visiting, Visitor
from bullheads.web.your_tables import your_tables

router = APIRouter()

GAMES_A_PAGE = 20
MOST_TO_COME = 99  # reviews that are counted


class _Page(NamedTuple):
    listed: list[tuple[Played, FinishedGame, dict[str, Any] | None]]  # each with its review of the player
    has_older: bool


@router.get("/my-games")
async def my_games(visitor: Visiting, before: str | None = None, kind: str = "") -> Response:
    """`before` is the link of the last game on the page before, and `kind` chooses what is plotted."""
    store, last = visitor.hall.store, await game_with_link(visitor, before) if before else None
    listed, has_older = await store.read(partial(_page, key=visitor.key, before=last))
    totals = await _totals(visitor, [game for _, game, _ in listed])
    return page(
        visitor,
        "my-games.html",
        results=[OwnResult(own, game, totals[game.link], review) for own, game, review in listed],
        older=listed[-1][1].link if has_older else None,
        newest=last is None,
        to_come=await reviews_to_come(visitor),
        most_to_come=MOST_TO_COME,
        **({} if last else await _overview(visitor, kind)),
    )


async def reviews_to_come(visitor: Visitor) -> int:
    """How many of the visitor's games lack one. Asking has the next few made."""
    waiting = await visitor.hall.store.read(
        partial(played.unreviewed, key=visitor.key, count=MOST_TO_COME + 1)
    )
    if waiting:
        visitor.reviewer.catch_up_with(visitor.key)
    return len(waiting)


async def status_line(visitor: Visitor) -> Text | None:
    """For the first page. It starts no review."""

    def read(connection: Connection) -> Text | None:
        if (tally := puzzles.tally(connection, visitor.key, visitor.hall.clock.now())).due:
            count = tally.shown(tally.due)
            return Plural("%(count)s puzzle waits", "%(count)s puzzles wait", tally.due, count=count)
        unreviewed = played.unreviewed(connection, visitor.key, 1)
        return Text("A new game to learn from") if unreviewed else None

    return await visitor.hall.store.read(read)


async def _overview(visitor: Visitor, kind: str) -> dict[str, Any]:
    store, tables = visitor.hall.store, await your_tables(visitor)
    lines = (*tables.waiting, *tables.others, *tables.earlier)
    return {
        "unfinished": [line for line in lines if line.table.stage != "finished"],
        "skill": await store.read(partial(skill_of, key=visitor.key, kind=kind)),
        "tally": await store.read(partial(puzzles.tally, key=visitor.key, now=visitor.hall.clock.now())),
    }


def _page(connection: Connection, key: str, before: FinishedGame | None) -> _Page:
    names = played.latest(connection, key, GAMES_A_PAGE + 1, before)
    found = games.at_tables(connection, names[:GAMES_A_PAGE])
    listed = [
        (own, found[name], reviews.load_player(connection, *name, own.seat))
        for name in names
        if name in found and (own := played.part_in(connection, key, found[name]))
    ]
    return _Page(listed, bool(listed) and len(names) > GAMES_A_PAGE)


async def _totals(visitor: Visitor, listed: Sequence[FinishedGame]) -> dict[str, Sequence[int]]:
    """By link. The games of earlier releases are played again for them, once."""
    known: dict[str, Sequence[int]] = {game.link: game.totals for game in listed if game.totals}
    for game in (game for game in listed if not game.totals):
        known[game.link] = totals = await visitor.work(partial(_replayed, game=game.stored))
        save = partial(games.set_totals, code=game.table_code, number=game.number, totals=totals)
        await visitor.hall.store.write(save, game.club or game.table_code)
    return known


def _replayed(connection: Connection, game: StoredGame) -> tuple[int, ...]:
    return read_game(connection, game).totals
