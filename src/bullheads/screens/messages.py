"""The messages that a table sends, as `docs/protocol.md` describes them. A game's `Felt` adds its own fields.

`tools/protocol_types.py` writes the browser's types from these.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypeAlias, TypeVar, cast

from typing_extensions import TypedDict  # before Python 3.12, Pydantic reads no other

from bullheads.games.felt import Card, Choice, Fields, Scene, Trace, Zone


class Face(TypedDict):
    bulls: int
    colour: str
    label: str


class Person(TypedDict):
    id: int
    name: str
    avatar: str | None
    bot: str | None
    guest: NotRequired[bool]
    here: bool
    stand_in: bool
    gone: bool


class Seat(TypedDict):
    total: int
    deal: int
    share: float | None


class Result(TypedDict):
    winners: Sequence[int]
    headline: str
    reason: str | None


class ScoreSum(TypedDict):
    headings: list[str]
    seats: list[list[str]]


class Waiting(TypedDict):
    waiting_for: Sequence[int]
    status: str


class Game(Waiting):
    number: int
    deal: int
    turn: int
    progress: str
    note: str | None
    most_wins: bool
    decision: str | None
    seats: list[Seat]
    places: Sequence[int]
    score_sum: ScoreSum | None
    result: Result | None
    scene: NotRequired[Scene]


Options: TypeAlias = dict[str, int | bool | None]


class Settings(TypedDict):
    variant: str
    options: Options
    count_down: bool
    count_from: int | None
    clock: int
    stand_ins: bool


class OptionInForce(TypedDict):
    name: str
    summary: str | None


class Terms(TypedDict):
    title: str
    theme: str
    goal: str
    aim: str
    in_force: list[OptionInForce]
    most_players: int
    usual_ending: str | None
    slow: str | None
    settings: Settings


class Level(TypedDict):
    name: str
    title: str
    difficulty: str


class Clock(TypedDict):
    starts_in: float
    ends_in: float


class Remark(TypedDict):
    text: str
    cards: Sequence[int]
    rows: Sequence[int]
    seats: Sequence[int]


class Lesson(TypedDict):
    step: int
    steps: int
    remarks: list[Remark]
    answer: int | None


class Table(Terms):
    code: str
    felt: str
    host: int | None
    locked: bool
    paused: bool
    coach: bool
    solo: Literal["lesson", "daily", "practice"] | None
    lesson: Lesson | None
    deserted: bool
    free_seats: int
    can_start: bool
    obstacle: str | None
    levels: list[Level]
    players: list[Person]
    watchers: list[Person]
    clock: Clock | None
    game: Game | None


class Play(TypedDict):
    hand: Sequence[Card]
    pick: Card | None
    prompt: str | None
    zones: NotRequired[list[Zone]]
    moves: NotRequired[list[Choice]]


class Barred(TypedDict):
    id: int
    name: str


class You(TypedDict):
    id: int
    seat: int | None
    counter: int
    play: Play | None
    watching: str | None
    barred: NotRequired[list[Barred]]


class Haul(TypedDict):
    text: str
    weight: float
    good: bool


class Happening(TypedDict):
    kind: str
    seconds: float
    seat: NotRequired[int]
    card: NotRequired[Card]
    text: NotRequired[str]
    own_text: NotRequired[str]
    haul: NotRequired[Haul]
    routine: NotRequired[bool]
    traces: NotRequired[list[Trace]]
    changed: NotRequired[dict[str, Zone]]


class LastTurn(TypedDict):
    events: list[Happening]
    earlier: list[Happening]
    scene: NotRequired[Scene]


class ToldTurn(TypedDict):
    title: str
    events: list[Happening]


class TableMessage(TypedDict):
    type: Literal["table"]
    table: Table
    you: You | None
    events: list[Happening]
    faces: NotRequired[Mapping[str, Face]]
    sheet: NotRequired[Sequence[Sequence[int]]]
    summary: NotRequired[str | None]
    turns: NotRequired[list[ToldTurn]]


class PicksMessage(Waiting):
    type: Literal["picks"]
    you: NotRequired[You | None]


class TalkLine(TypedDict):
    number: int
    kind: Literal["chat", "reaction", "notice"]
    person: int | None
    name: str
    text: str
    deletes: NotRequired[int]


class TalkMessage(TypedDict):
    type: Literal["talk"]
    old: bool
    lines: list[TalkLine]


class Hint(TypedDict):
    kind: str
    move: Card
    on: Card | None
    name: str
    face: Face | None
    take_chance: float | None
    bulls: float | None
    lead: float | None
    chance_text: str | None
    risk_text: str | None
    bulls_text: str | None
    marks: list[str]
    why: str
    reason: str


class Tracker(TypedDict):
    cards: list[Card]
    places: list[Literal["out", "held", "hand", "table", "draw", "gone"]]
    text: str


class Advice(TypedDict):
    game: int
    deal: int
    turn: int
    decision: str | None
    hints: list[Hint]
    quick: bool
    tracker: Tracker


class LaidMove(TypedDict):
    kind: str
    value: NotRequired[Card]
    on: NotRequired[Card | None]


class AdviceAnswer(Advice):
    type: Literal["ok"]
    of: Literal["advice"]
    laid: list[LaidMove]


class Layout(TypedDict):
    type: Literal["ok"]
    of: Literal["lay_out"]
    game: Game
    play: Play
    events: list[Happening]
    complete: bool


class LastTurnAnswer(TypedDict):
    type: Literal["ok"]
    of: Literal["last_turn"]
    turn: LastTurn | None


class ViewAnswer(TypedDict):
    type: Literal["ok"]
    of: Literal["view"]
    game: int
    deal: int
    turn: int
    view: dict[str, object]
    earlier: list[dict[str, object]]


class SeatLinkAnswer(TypedDict):
    type: Literal["ok"]
    of: Literal["seat_link"]
    person: int
    link: str
    qr: list[str]


_Setup: TypeAlias = Literal["rename", "configure", "add_bot", "remove", "start", "lobby"]
_Control: TypeAlias = Literal["pause", "stand_in", "lock", "coach", "hand_over"]


class Done(TypedDict):
    type: Literal["ok"]
    of: Literal["move", "ping", "say", "react"] | _Setup | _Control
    counter: NotRequired[int]


Ok: TypeAlias = AdviceAnswer | Layout | LastTurnAnswer | ViewAnswer | SeatLinkAnswer | Done


class Refusal(TypedDict):
    type: Literal["error"]
    code: str
    text: str
    of: NotRequired[str]
    counter: NotRequired[int]


Message: TypeAlias = TableMessage | PicksMessage | TalkMessage | Ok | Refusal

_Part = TypeVar("_Part", bound=Fields)


def extended(part: _Part, more: Fields) -> _Part:
    """A part of a message with further fields, whose type is known only to those who ask for them."""
    return cast(_Part, {**part, **more})
