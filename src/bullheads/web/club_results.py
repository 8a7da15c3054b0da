"""The standings and past games, as a club's page shows them."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from sqlalchemy import Connection

from bullheads.storage import clubs, games, results, seasons
from bullheads.storage.clubs import Club
from bullheads.storage.errors import StorageUnavailable
from bullheads.storage.seasons import Season
from bullheads.tables.clubs import points, score_pad, standings
from bullheads.tables.clubs.standings import ALL_TIME, ClubStandings, as_data, as_now_known
from bullheads.tables.runtime.finished import counted_from
from bullheads.web.plot import rating_plot
from bullheads.web.visitor import Visitor

GAMES_A_PAGE = 15


async def current_standings(visitor: Visitor, club: Club) -> ClubStandings:
    store = visitor.hall.store
    if known := await store.read(partial(standings.stored, club=club.id)):
        return known
    revision, fresh = await visitor.work(partial(standings.worked_out, id=club.id))
    with suppress(StorageUnavailable):  # they can be shown all the same
        await store.write(
            partial(clubs.store_standings, id=club.id, revision=revision, standings=as_data(fresh)), club.id
        )
    return fresh


async def results_shown(
    visitor: Visitor, club: Club, totals: ClubStandings, older: int = 0, variant: str = ""
) -> dict[str, Any]:
    """All that `standings.html` and `games.html` need, besides `club`, `member` and `here`."""

    def read(connection: Connection) -> dict[str, Any]:
        count = GAMES_A_PAGE if totals.listed else 0
        shown = results.latest_games(connection, club.id, older * GAMES_A_PAGE, count)
        records = games.at_tables(connection, [(game.table_code, game.number) for game in shown])
        return {
            "games": [as_now_known(club, game) for game in shown],
            "records": records,
            "seasons": seasons.of_club(connection, club.id),
        }

    chosen = totals.by_variant.get(variant, totals.overall)
    ranked = chosen.ranked(club)
    if totals.unreviewed:
        visitor.reviewer.catch_up(club.id)
    stored = await visitor.hall.store.read(read)
    season = _season_shown(visitor, stored["seasons"])
    return stored | {
        "season_id": season,
        "points": chosen.points_table(club, season),
        "most_points": points.MOST,
        "may_correct": partial(score_pad.may_correct, club, visitor.key),
        "totals": totals,
        "standings": chosen,
        "chosen": variant if variant in totals.by_variant else None,
        "ranked": ranked,
        "plot": ranked and rating_plot(club, chosen, ranked),
        "counted_from": counted_from,
        "hosting": club.is_host(visitor.key),
        "older": older,
        "per_page": GAMES_A_PAGE,
    }


def _season_shown(visitor: Visitor, calendar: Mapping[int, Season]) -> int:
    """The one in the address; or else the current one, or between seasons the last to have ended."""
    asked, now = visitor.request.query_params.get("season"), visitor.hall.clock.now()
    named = [id for id in (ALL_TIME, *calendar) if str(id) == asked]
    current = [id for id, season in calendar.items() if season.covers(now)]
    over = [id for id, season in calendar.items() if season.ends_at <= now]
    return next(iter(named or current), max(over, key=lambda id: calendar[id].ends_at, default=ALL_TIME))
