"""Advice for a row game with real cards, on a position that is tapped in."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Query
from starlette.responses import Response

from bullheads.engine.options import OPTIONS
from bullheads.engine.rules import Rules
from bullheads.engine.variants import MAX_PLAYERS, MIN_PLAYERS, variant_name
from bullheads.games.rows.coach.card_lists import MAX_LENGTH
from bullheads.games.rows.coach.real_table import BOXES, TypedPlayers, typed_position
from bullheads.games.rows.rules.options import ROWS_OPTIONS
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.rules.variants import EDITIONS
from bullheads.games.rows.rules.view import RowsView
from bullheads.games.rows.sim.known import knows
from bullheads.language import Language
from bullheads.screens.faces import faces
from bullheads.screens.messages import Face
from bullheads.text import BullheadsError
from bullheads.web.advice_steps import Step, next_step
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
    hand_size: int
    cards: list[str]
    faces: dict[str, Face]
    theme: str
    most_wins: bool
    usual_target: int | None
    problem: str


@router.get("/advice/form")
async def advice_form(visitor: Visiting, variant: str = "classic", players: int = 4) -> Layout:
    return _layout(variant, players, _options(visitor.request.query_params), visitor.language)


@dataclass(frozen=True, slots=True)
class Typed:
    """A position's fields. Each option that the form offers is a field too."""

    variant: str = "classic"
    players: int = 4
    hand: str | None = None
    row: Boxes = ()
    seen: str = ""
    other_hand: Boxes = ()
    other_hand_size: Boxes = ()
    own_row: Boxes = ()
    total: Boxes = ()
    pile_bulls: Boxes = ()

    @property
    def by_player(self) -> TypedPlayers:
        return TypedPlayers(self.other_hand, self.other_hand_size, self.own_row, self.total, self.pile_bulls)

    def view(self, options: Mapping[str, object]) -> RowsView:
        table = self.hand or "", self.row, self.seen
        return typed_position(self.variant, self.players, *table, options, self.by_player)


@router.get("/advice/step")
async def advice_step(
    visitor: Visiting, typed: Annotated[Typed, Depends()], played: str = "", chosen: Boxes = ()
) -> Step:
    try:
        return await next_step(visitor, typed.view(_options(visitor.request.query_params)), played, chosen)
    except BullheadsError as error:
        return Step(problem=visitor.language(error.text))


@router.get("/advice")
async def advice_page(visitor: Visiting, typed: Annotated[Typed, Depends()]) -> Response:
    step = problem = None
    variant, options = variant_name(typed.variant), _options(visitor.request.query_params)
    if typed.hand is not None:
        try:
            step = asdict(await next_step(visitor, typed.view(options), "", ()))
        except BullheadsError as error:
            problem = error
    lists = {"hand": typed.hand or "", "rows": typed.row, "seen": typed.seen, "by_player": typed.by_player}
    return page(
        visitor,
        "coach/advice.html",
        problem,
        step=step,
        typed={"variant": variant, "players": typed.players, "options": options, **lists},
        layout=asdict(_layout(variant, typed.players, options, visitor.language)),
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
        faces=faces(rules.deck, variant.theme, say),
        hand_size=variant.hand_size,
        theme=variant.theme.name,
        most_wins=variant.most_wins,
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
