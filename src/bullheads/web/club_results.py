"""The standings and past games, as a club's page shows them."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import Connection

from bullheads.screens.direction import isolated
from bullheads.storage import clubs, games, results
from bullheads.storage.clubs import Club
from bullheads.storage.errors import StorageUnavailable
from bullheads.tables.clubs import membership, standings
from bullheads.tables.clubs.standings import ClubStandings, as_data, as_now_known
from bullheads.tables.runtime.finished import counted_from
from bullheads.web.plot import rating_plot
from bullheads.web.visitor import Visitor

GAMES_A_PAGE = 15

T = TypeVar("T")


async def club_at(visitor: Visitor, id: str) -> Club:
    return await visitor.hall.store.read(lambda connection: membership.find(connection, id))


async def change_club(visitor: Visitor, id: str, work: Callable[..., T], *values: object) -> T:
    """Run `work` in a transaction, with the club's id, the visitor's key and these values."""
    club = await club_at(visitor, id)
    return await visitor.hall.store.write(lambda c: work(c, club.id, visitor.key, *values), club.id)


def name_of(club: Club, member: int) -> str:
    return isolated(club.members.get(member, "?"))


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
        return {"games": [as_now_known(club, game) for game in shown], "records": records}

    chosen = totals.by_variant.get(variant, totals.overall)
    ranked = chosen.ranked(club)
    if totals.unreviewed:
        visitor.reviewer.catch_up(club.id)
    return await visitor.hall.store.read(read) | {
        "totals": totals,
        "standings": chosen,
        "chosen": variant if variant in totals.by_variant else None,
        "ranked": ranked,
        "plot": ranked and rating_plot(club, chosen, ranked),
        "counted_from": counted_from,
        "name_of": name_of,
        "hosting": club.is_host(visitor.key),
        "older": older,
        "per_page": GAMES_A_PAGE,
    }
