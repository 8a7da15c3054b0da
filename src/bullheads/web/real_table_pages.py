"""Help for a game with real cards: advice on a position that is tapped in, and a score pad."""

from collections.abc import Mapping
from typing import Annotated

from fastapi import APIRouter, Form, Query
from starlette.responses import PlainTextResponse, Response

from bullheads.games.rows.coach.card_lists import MAX_LENGTH
from bullheads.games.rows.coach.real_table import BOXES, TypedPlayers, typed_position
from bullheads.games.rows.rules.options import OPTIONS
from bullheads.games.rows.rules.setup import MAX_PLAYERS
from bullheads.games.rows.rules.variants import VARIANTS, variant_name
from bullheads.screens.advice import advice
from bullheads.storage.clubs import Club
from bullheads.tables.clubs import membership, score_pad
from bullheads.tables.errors import Refused
from bullheads.text import BullheadsError, Text
from bullheads.web.rendering import page, status_of
from bullheads.web.visitor import Visiting, Visitor

router = APIRouter()
Field = Annotated[str, Form()]
Boxes = Annotated[tuple[str, ...], Query()]

_PLAY_OPTIONS = {key: option for key, option in OPTIONS.items() if option.changes}
_ENDINGS = {key: OPTIONS[key] for key in ("target", "race")}
_SWITCHED = {"true": True, "false": False}


@router.get("/advice")
async def advice_page(
    visitor: Visiting,
    variant: str = "classic",
    players: int = 4,
    hand: str | None = None,
    row: Boxes = (),
    seen: str = "",
    other_hand: Boxes = (),
    other_hand_size: Boxes = (),
    own_row: Boxes = (),
    total: Boxes = (),
    pile_bulls: Boxes = (),
) -> Response:
    """Each option that the form offers is a field too."""
    answer = problem = None
    variant, options = variant_name(variant), _options(visitor.request.query_params)
    by_player = TypedPlayers(other_hand, other_hand_size, own_row, total, pile_bulls)
    if hand is not None:
        try:
            view = typed_position(variant, players, hand, row, seen, options, by_player)
            visitor.limits.advice(visitor.address)
            answer = advice(view, await visitor.coaching.page_hints(view, visitor.asker), visitor.language)
        except BullheadsError as error:
            problem = error
    typed = {"variant": variant, "players": players, "hand": hand or "", "rows": row, "seen": seen}
    return page(
        visitor,
        "coach/advice.html",
        problem,
        answer=answer,
        typed=typed | {"options": options, "by_player": by_player},
        labels=BOXES,
        options=_PLAY_OPTIONS,
        endings=_ENDINGS,
        variants=VARIANTS,
        most_players=MAX_PLAYERS,
        longest=MAX_LENGTH,
    )


def _options(fields: Mapping[str, str]) -> dict[str, object]:
    """What is no number and no switch stays text, for the rules to refuse."""
    given = {key: fields[key] for key in _PLAY_OPTIONS | _ENDINGS if fields.get(key)}
    return {
        key: int(text) if text.isdecimal() and len(text) < 10 else _SWITCHED.get(text, text)
        for key, text in given.items()
    }


@router.get("/score-pad")
async def score_pad_page(visitor: Visiting) -> Response:
    return _pad_page(visitor, None, await visitor.clubs())


@router.get("/c/{id}/score-pad")
async def club_score_pad_page(visitor: Visiting, id: str) -> Response:
    club = await visitor.hall.store.read(lambda connection: membership.find(connection, id))
    return _pad_page(visitor, club, {})


def _pad_page(visitor: Visitor, club: Club | None, clubs: Mapping[str, str]) -> Response:
    return page(visitor, "coach/score-pad.html", club=club, clubs=clubs, variants=VARIANTS, options=OPTIONS)


@router.post("/c/{id}/score-pad")
async def count_game(
    visitor: Visiting,
    id: str,
    sheet: Field,
    variant: Field,
    name: Annotated[list[str], Form()],
    total: Annotated[list[int], Form()],
) -> Response:
    """Answers in plain text, as the pad stays open until its game is safely stored."""
    try:
        if len(name) != len(total):
            raise Refused(Text("Every player needs one name and one total."))
        visitor.limits.new_table(visitor.address)
        club = await visitor.hall.store.read(lambda connection: membership.find(connection, id))
        for _ in range(score_pad.newcomers(club, name[:MAX_PLAYERS])):
            visitor.limits.new_member(visitor.address)
        facts = (visitor.key, sheet, variant, list(zip(name, total, strict=True)), visitor.hall.clock.now())
        await visitor.hall.store.write(lambda connection: score_pad.add_game(connection, id, *facts), id)
    except BullheadsError as problem:
        return PlainTextResponse(visitor.language(problem.text), status_of(problem))
    return Response(status_code=204)
