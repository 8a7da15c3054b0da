"""A member's page: their games, means, head-to-heads and skill."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query
from sqlalchemy import Connection
from starlette.exceptions import HTTPException
from starlette.responses import Response

from bullheads.storage import games
from bullheads.storage.clubs import Club
from bullheads.tables.clubs.career import RECENT, career_of
from bullheads.tables.runtime.finished import counted_from
from bullheads.web.club_pages import read_club
from bullheads.web.club_results import GAMES_A_PAGE, current_standings
from bullheads.web.plot import rating_plot, skill_plot
from bullheads.web.rendering import page_from_worker, redirect
from bullheads.web.visitor import Visiting

router = APIRouter()


@router.get("/c/{id}/members/{shown}")
async def member_page(
    visitor: Visiting, id: str, shown: int, older: Annotated[int, Query(ge=0, le=10**6)] = 0
) -> Response:
    club = await read_club(visitor, id)
    if shown in club.merged:
        return redirect(visitor, f"c/{id}/members/{club.merged[shown]}")
    if shown not in club.members:
        raise HTTPException(404)
    overall = (await current_standings(visitor, club)).overall
    ranked = overall.ranked(club)
    own = [(rank, standing) for rank, standing in ranked if standing.member == shown]
    return await page_from_worker(
        visitor,
        "club/member.html",
        partial(_from_games, club=club, member=shown, older=older),
        club=club,
        shown=shown,
        member=club.keys.get(visitor.key),
        hosting=club.is_host(visitor.key),
        rated=len(ranked),
        own=own[0] if own else None,
        plot=own and rating_plot(club, overall, own),
        first_at=overall.first_at,
        last_at=overall.last_at,
        older=older,
    )


def _from_games(connection: Connection, club: Club, member: int, older: int) -> dict[str, Any]:
    career = career_of(connection, club, member)
    listed = career.games[::-1][older * GAMES_A_PAGE :][:GAMES_A_PAGE]
    skill = career.skill
    return {
        "career": career,
        "against": sorted(career.against.items(), key=lambda pair: (-pair[1].games, club.members[pair[0]])),
        "skill": skill,
        "skill_plot": len(skill) > 1 and skill_plot(club.members[member], skill),
        "recent": RECENT,
        "games": listed,
        "records": games.at_tables(connection, [(game.table_code, game.number) for game in listed]),
        "counted_from": counted_from,
        "per_page": GAMES_A_PAGE,
    }
