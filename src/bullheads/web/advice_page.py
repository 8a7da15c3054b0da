"""Advice for a row game with real cards, on a position that is tapped in."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Annotated

from fastapi import APIRouter, Query
from starlette.responses import Response

from bullheads.engine.options import OPTIONS
from bullheads.engine.rules import Rules
from bullheads.engine.variants import MAX_PLAYERS, MIN_PLAYERS, variant_name
from bullheads.games.rows.coach.card_lists import MAX_LENGTH
from bullheads.games.rows.coach.real_table import BOXES, TypedPlayers, typed_position
from bullheads.games.rows.rules.options import ROWS_OPTIONS
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.rules.variants import EDITIONS
from bullheads.games.rows.sim.known import knows
from bullheads.language import Language
from bullheads.screens.advice import ranked
from bullheads.text import BullheadsError
from bullheads.web.rendering import page
from bullheads.web.visitor import Visiting

router = APIRouter()
ADVISED = frozenset(EDITIONS)  # the names of the games that it knows
Boxes = Annotated[tuple[str, ...], Query()]

_PLAY_OPTIONS = {
    key: option
    for key, option in ROWS_OPTIONS.items()
    if option.changes and (option.span or knows(Rules.new("classic", MIN_PLAYERS, {key: True})))
}
_ENDINGS = {key: OPTIONS[key] for key in ("target", "race")}
_SWITCHED = {"true": True, "false": False}


@dataclass(frozen=True, slots=True)
class Layout:
    """What the form shows for one game and table."""

    options: list[str]  # those that the game takes
    implied: list[str]  # by another that is on
    summary: str
    parts: list[str]  # the values of `data-needs` in the template that apply
    players: int
    row_labels: tuple[int, ...]
    cards: list[str]
    usual_target: int | None
    problem: str


@router.get("/advice/form")
async def advice_form(visitor: Visiting, variant: str = "classic", players: int = 4) -> Layout:
    return _layout(variant, players, _options(visitor.request.query_params), visitor.language)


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
            answer = ranked(view, await visitor.coaching.page_hints(view, visitor.asker), visitor.language)
        except BullheadsError as error:
            problem = error
    typed = {"variant": variant, "players": players, "hand": hand or "", "rows": row, "seen": seen}
    return page(
        visitor,
        "coach/advice.html",
        problem,
        answer=answer,
        typed=typed | {"options": options, "by_player": by_player},
        layout=asdict(_layout(variant, players, options, visitor.language)),
        labels=BOXES,
        options=_PLAY_OPTIONS,
        endings=_ENDINGS,
        variants=EDITIONS,
        most_players=MAX_PLAYERS,
        longest=MAX_LENGTH,
    )


def _layout(name: str, players: int, given: Mapping[str, object], say: Language) -> Layout:
    """A choice that the rules refuse still needs a form to correct it in, so it gets the plain game's."""
    printed = EDITIONS.get(name, EDITIONS["classic"])
    players = players if MIN_PLAYERS <= players <= MAX_PLAYERS else MIN_PLAYERS
    offered = [key for key in _PLAY_OPTIONS if key in printed.options]
    chosen = {key: given[key] for key in offered if key in given}
    implied = [other for key in chosen if chosen[key] is True for other in OPTIONS[key].implies]
    try:
        rules, problem = Rules.new(printed.name, players, chosen | dict.fromkeys(implied, True)), ""
    except BullheadsError as error:
        rules, problem = Rules.new(printed.name, MIN_PLAYERS, {}), say(error.text)
    variant = RowsRules.of(rules).variant
    parts = {
        "jokers": variant.deck.named,
        "draft": variant.draft,
        "own-rows": variant.takings.own_rows,
        "open-hands": variant.open_hands,
        "known": variant.takings.own_rows or variant.open_hands,
        "target": rules.target,
        "race": rules.target and "race" in variant.options,
    }
    return Layout(
        options=offered,
        implied=implied,
        summary=" · ".join(say(label) for label, _ in rules.changes),
        parts=[part for part, needed in parts.items() if needed],
        players=players,
        row_labels=variant.row_labels,
        cards=[str(card) for card in rules.deck.cards],
        usual_target=rules.target,
        problem=problem,
    )


def _options(fields: Mapping[str, str]) -> dict[str, object]:
    """What is no number and no switch stays text, for the rules to refuse."""
    given = {key: fields[key] for key in (*ROWS_OPTIONS, *_ENDINGS) if fields.get(key)}
    return {
        key: int(text) if text.isdecimal() and len(text) < 10 else _SWITCHED.get(text, text)
        for key, text in given.items()
    }
