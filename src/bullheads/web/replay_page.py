"""Stepping through a finished game. Every turn has its own address."""

import json
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated, Any

from fastapi import APIRouter, Path, Query
from sqlalchemy import Connection
from starlette.responses import Response

from bullheads.rules.events import Event, Kept, Placed, Revealed, Took
from bullheads.rules.game import Game
from bullheads.rules.record import from_record, replay
from bullheads.rules.story import explain
from bullheads.storage import logs
from bullheads.tables.errors import NoSuchTable
from bullheads.text import Text
from bullheads.web.rendering import page
from bullheads.web.visitor import Visiting

router = APIRouter()
Count = Annotated[int, Query(ge=0, le=10**6)]


@dataclass(slots=True)
class Stop:
    """A place to pause: a deal as dealt (turn 0), or the end of one of its turns."""

    turn: int
    game: Game
    events: list[Event] = field(default_factory=list)


def stops(game: Game) -> list[Stop]:
    found: list[Stop] = []
    for step in replay(game):
        if step.move is None:
            found.append(Stop(0, step.after))
        elif step.events:
            if isinstance(step.events[0], Revealed):
                found.append(Stop(step.before.turn, step.after))
            found[-1].game = step.after
            found[-1].events += step.events
    return found


@lru_cache(maxsize=8)  # every step through a game is a request
def _stops_of(record: str) -> list[Stop]:
    return stops(from_record(json.loads(record)))


@router.get("/t/{code}/games/{number}")
async def replay_page(
    visitor: Visiting,
    code: str,
    number: Annotated[int, Path(ge=1, le=10**9)],
    deal: Count = 1,
    turn: Count = 0,
) -> Response:
    table = (await visitor.room(code)).table

    def read(connection: Connection) -> list[Stop]:
        record = logs.game_record(connection, table.code, number)
        if record is None:
            raise NoSuchTable(Text("This table has no record of that game."))
        return _stops_of(json.dumps(record))

    every = await visitor.hall.store.read(read)
    places = [(stop.game.deal_number, stop.turn) for stop in every]
    if (deal, turn) not in places:
        raise NoSuchTable(Text("That game has no turn %(turn)s in deal %(deal)s.", turn=turn, deal=deal))
    index = places.index((deal, turn))
    stop = every[index]
    return page(
        visitor,
        "replay.html",
        code=table.code,
        club=table.club if table.club in await visitor.clubs() else None,
        number=number,
        game=stop.game,
        view=stop.game.view(),
        turn=turn,
        deals=places[-1][0],
        previous=places[index - 1] if index else None,
        following=places[index + 1] if index + 1 < len(places) else None,
        hands=[stop.game.view(seat).hand for seat in range(stop.game.rules.players)],
        plays=_plays(stop),
        winners=[stop.game.players[seat] for seat in stop.game.winners],
    )


def _plays(stop: Stop) -> list[dict[str, Any]]:
    """The turn's cards, lowest first, each with what became of it."""
    game = stop.game
    shown = next((event.cards for event in stop.events if isinstance(event, Revealed)), ())
    plays: list[dict[str, Any]] = [
        {"seat": seat, "card": card, "story": []} for seat, card in enumerate(shown)
    ]
    for event in stop.events:
        if isinstance(event, Placed):
            name, row = game.players[event.seat], game.rules.variant.row_labels[event.row]
            plays[event.seat]["story"].append(Text("%(name)s: to row %(row)s.", name=name, row=row))
        elif isinstance(event, Took | Kept):
            plays[event.seat]["story"].append(explain(event, game.rules, game.players))
            plays[event.seat]["took"] = True
    return sorted(plays, key=lambda play: play["card"])
