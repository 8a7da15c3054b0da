"""Stepping through a finished game. Every turn has its own address."""

from dataclasses import dataclass, field
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query
from sqlalchemy import Connection
from starlette.responses import Response

from bullheads.engine.cards import Card
from bullheads.engine.events import Event, account
from bullheads.engine.game import Game
from bullheads.formats.record import replay
from bullheads.screens.direction import all_isolated
from bullheads.storage.games import FinishedGame
from bullheads.tables.errors import NoSuchTable
from bullheads.tables.runtime.finished import RecentGames, counted_from
from bullheads.text import Text
from bullheads.web.game_links import Finished, game_page_values
from bullheads.web.rendering import page_from_worker
from bullheads.web.visitor import Visiting

router = APIRouter()
Count = Annotated[int | None, Query(ge=0, le=10**6)]


@dataclass(slots=True)
class Stop:
    """A place to pause: a round of a draft, a deal as dealt (turn 0), or the end of one of its turns."""

    turn: int
    game: Game
    events: list[Event] = field(default_factory=list)

    @property
    def round(self) -> int | None:
        """The finished rounds of a draft that is under way."""
        return min(self.game.view().hand_sizes) if self.game.pool else None

    @property
    def address(self) -> str:
        place = f"turn={self.turn}" if self.round is None else f"round={self.round}"
        return f"?deal={self.game.deal_number}&{place}"


@dataclass(slots=True)
class Play:
    """A card, and what became of it."""

    card: Card | None = None
    seat: int | None = None
    story: list[Text] = field(default_factory=list)
    told: bool = False  # to a screen reader, on stepping here
    took: bool = False


def stops(game: Game) -> list[Stop]:
    found: list[Stop] = []
    for step in replay(game):
        if step.move is None:
            found.append(Stop(0, step.after))
        elif step.events:
            new_round = step.before.pool and len(found[-1].events) % game.rules.players == 0
            if new_round or step.before.turn != found[-1].turn:
                found.append(Stop(step.before.turn, step.after))
            found[-1].game = step.after
            found[-1].events += step.events
    carried: list[Event] = []
    for stop in found:
        stop.events, carried = account(carried + stop.events)
    return found


_STOPS = RecentGames(stops)


@router.get("/g/{link}")
async def replay_page(
    visitor: Visiting, finished: Finished, deal: Count = 1, turn: Count = None, round: Count = None
) -> Response:
    """Without a `turn` or a `round`, the deal's start."""
    gather = partial(_at_stop, finished=finished, deal=deal, turn=turn, round=round)
    return await page_from_worker(visitor, "replay.html", gather, **await game_page_values(visitor, finished))


def _at_stop(
    connection: Connection, finished: FinishedGame, deal: int | None, turn: int | None, round: int | None
) -> dict[str, Any]:
    every = _STOPS.get(connection, finished)
    index = _find(every, deal, turn, round)
    stop, game = every[index], every[index].game
    as_begun = bool(stop.turn) and game.rules.variant.fresh_rows
    return {
        "game": game,
        "as_begun": every[index - 1].game.view() if as_begun else None,
        "view": game.view(),
        "place": _heading(stop),
        "start": counted_from(finished),
        "deals": finished.deals,
        "previous": every[index - 1].address if index else None,
        "following": every[index + 1].address if index + 1 < len(every) else None,
        "in_deal": [each.address for each in every if each.game.deal_number == game.deal_number],
        "address": stop.address,
        "new": _cards(game) - _cards(every[index - 1].game) if stop.turn else (),
        "own_zones": [
            [zone for zone in game.view(seat).scene().zones if zone.seat == seat]
            for seat in range(game.rules.players)
        ],
        "plays": _plays(stop),
        "winners": [game.players[seat] for seat in game.winners],
    }


def _cards(game: Game) -> set[Card]:
    return {card for cards in game.rows for card in cards}


def _find(every: list[Stop], deal: int | None, turn: int | None, round: int | None) -> int:
    for index, stop in enumerate(every):
        wanted = turn is round is None or (stop.turn, stop.round) == (turn or 0, round)
        if stop.game.deal_number == deal and wanted:
            return index
    if round is not None:
        raise NoSuchTable(Text("That game has no round %(round)s in deal %(deal)s.", round=round, deal=deal))
    raise NoSuchTable(Text("That game has no turn %(turn)s in deal %(deal)s.", turn=turn or 0, deal=deal))


def _heading(stop: Stop) -> Text:
    deal = stop.game.deal_number
    if stop.turn:
        return stop.game.rules.variant.turn_name(stop.turn, deal)
    if stop.round:
        return Text("Deal %(deal)s, round %(round)s of the draft", deal=deal, round=stop.round)
    if stop.game.pool:
        return Text("Deal %(deal)s, before the draft", deal=deal)
    if stop.events:
        return Text("Deal %(deal)s, as drafted", deal=deal)
    return Text("Deal %(deal)s, as dealt", deal=deal)


def _plays(stop: Stop) -> list[Play]:
    """A line for each card that the events show. A sentence about no card goes with the card before it."""
    game, plays = stop.game, list[Play]()
    play = None
    for event in stop.events:
        traces = sorted(event.traces(), key=lambda trace: trace.card)
        for trace in traces:
            play = next((each for each in plays if each.card == trace.card), None)
            if play is None:
                plays.append(play := Play(trace.card, trace.seat))
            play.took |= trace.takes
        if len(traces) < 2 and (sentence := event.sentence(game.rules, all_isolated(game.players))):
            if play is None or play.card is None:
                plays.append(play := Play())
            play.story.append(sentence)
            play.told |= not event.routine
    return plays
