"""The race and the awards, which a table shows when its game is over."""

from functools import partial
from typing import Any

from fastapi import APIRouter
from sqlalchemy import Connection
from starlette.responses import Response

from bullheads.coach.highlights import Award, Totals, from_the_totals, totals_after
from bullheads.coach.turns import finished_turns
from bullheads.engine.game import Game
from bullheads.games import definition_of
from bullheads.storage.games import FinishedGame
from bullheads.tables.runtime.finished import RecentGames, counted_from, read_game, rules_of
from bullheads.web.game_links import GameNumber, even_if_sealed
from bullheads.web.plot import race_plot
from bullheads.web.rendering import page, page_from_worker
from bullheads.web.visitor import Visiting

router = APIRouter()

MOST_AWARDS = 4
_TEMPLATE = "table/highlights.html"


def highlights(game: Game) -> tuple[list[Totals], list[Award]]:
    turns = list(finished_turns(game))
    awards = [*definition_of(game.rules).awards(game, turns), *from_the_totals(game, turns)]
    return list(map(totals_after, turns)), awards[:MOST_AWARDS]


_RECENT = RecentGames(highlights)


@router.get("/t/{code}/games/{number}/highlights")
async def highlights_part(visitor: Visiting, code: str, number: GameNumber) -> Response:
    """Also in a sealed round, since whoever may see the table has seen these cards."""
    table = (await visitor.room(code)).table
    finished = await even_if_sealed(visitor, table.code, number)
    if finished.deals > 1:
        return await page_from_worker(visitor, _TEMPLATE, partial(_of_long_game, finished=finished))
    # One deal is less work than starting a worker, for which the podium would stand alone.
    found = await visitor.hall.store.read(
        lambda connection: highlights(read_game(connection, finished.stored))
    )
    return page(visitor, _TEMPLATE, **_values(finished, *found))


def _of_long_game(connection: Connection, finished: FinishedGame) -> dict[str, Any]:
    return _values(finished, *_RECENT.get(connection, finished))


def _values(finished: FinishedGame, race: list[Totals], awards: list[Award]) -> dict[str, Any]:
    names, variant = finished.heading["players"], rules_of(finished).variant
    return {
        "names": names,
        "variant": variant,
        "awards": awards,
        "one_deal": finished.deals == 1,
        "plot": race_plot(names, race, variant.most_wins, counted_from(finished)),
    }
