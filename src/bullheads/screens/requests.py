"""What a screen can ask of a table. `docs/protocol.md` lists the messages."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cache
from types import GenericAlias
from typing import Any, TypeAlias, cast

from pydantic import ConfigDict, TypeAdapter, ValidationError
from pydantic_core import from_json, to_json

from bullheads.engine.cards import as_card
from bullheads.engine.moves import MoveKind
from bullheads.engine.variants import VARIANTS
from bullheads.tables.state.command import Command
from bullheads.tables.state.hosting import Coach, HandOver, Lock
from bullheads.tables.state.lobby import AddBot, BackToLobby, Configure, Readmit, Remove, Rename, Start
from bullheads.tables.state.play import MakeMove, NextMove, Pause, StandIn
from bullheads.tables.state.talk import DeleteMessages, React, Say
from bullheads.text import BullheadsError, Text


class Malformed(BullheadsError):
    """A message that means nothing at any table."""


@dataclass(frozen=True)
class Ping:
    pass


@dataclass(frozen=True)
class LastTurn:
    pass


@dataclass(frozen=True)
class WholeView:
    known: int = 0  # how many of the earlier deals to leave out


@dataclass(frozen=True)
class LayOut:
    moves: Sequence[NextMove]


@dataclass(frozen=True)
class Advice:
    laid: Sequence[NextMove] = ()  # it is about the move after these


@dataclass(frozen=True)
class SeatLink:
    person: int


Request: TypeAlias = Command | Ping | LastTurn | WholeView | LayOut | Advice | SeatLink

REQUESTS: dict[str, type[Any]] = {
    "move": MakeMove,
    "lay_out": LayOut,
    "rename": Rename,
    "configure": Configure,
    "add_bot": AddBot,
    "remove": Remove,
    "readmit": Readmit,
    "delete_messages": DeleteMessages,
    "start": Start,
    "lobby": BackToLobby,
    "pause": Pause,
    "stand_in": StandIn,
    "lock": Lock,
    "coach": Coach,
    "advice": Advice,
    "hand_over": HandOver,
    "seat_link": SeatLink,
    "say": Say,
    "react": React,
    "last_turn": LastTurn,
    "view": WholeView,
    "ping": Ping,
}
_TYPES = {request: name for name, request in REQUESTS.items()}


def type_of(request: Request) -> str:
    return _TYPES[type(request)]


def as_json(request: Request) -> str:
    """The message that a client sends."""
    return to_json({"type": type_of(request), **asdict(cast(Any, request))}).decode()


def parse(text: str) -> Request:
    try:
        body = from_json(text, allow_inf_nan=False)
    except ValueError as error:
        raise Malformed(Text("The message is not JSON: %(cause)s.", cause=error)) from None
    name = body.pop("type", None) if isinstance(body, dict) else None
    if not isinstance(name, str) or name not in REQUESTS:
        types = ", ".join(REQUESTS)
        raise Malformed(Text("A message is an object whose “type” is one of: %(types)s.", types=types))
    try:
        (request,) = _reader(name).validate_json(to_json([body]), strict=True)
    except ValidationError as error:
        raise _fault(name, error) from None
    if isinstance(request, MakeMove):
        _check_move(name, body)
    for field in ("then", "moves", "laid"):
        for index, move in enumerate(body.get(field, ())):
            _check_move(name, move, f"{field}[{index}].")
    return request


@cache
def _reader(name: str) -> TypeAdapter[list[Request]]:
    # Pydantic takes no config for a dataclass itself, but passes a list's on to it.
    as_list: Any = GenericAlias(list, REQUESTS[name])
    return TypeAdapter(as_list, config=ConfigDict(extra="forbid"))


def _fault(name: str, error: ValidationError) -> Malformed:
    """An unknown field comes first, as it may be a missing one that is misspelt."""
    fault = min(error.errors(), key=lambda fault: fault["type"] != "unexpected_keyword_argument")
    _, field, *within = fault["loc"]
    if len(within) > 1 and isinstance(within[0], int):
        field = f"{field}[{within[0]}].{within[1]}"
    if fault["type"] == "unexpected_keyword_argument":
        return Malformed(Text("“%(type)s” has no field “%(field).40s”.", type=name, field=field))
    return _missing(name, field) if fault["type"] == "missing" else _wrong(name, field, fault["input"])


def _check_move(request: str, move: Mapping[str, object], place: str = "") -> None:
    """Refuse what is a move in none of the games. The table's own game checks the rest."""
    if not (kinds := _move_kinds().get(str(move["kind"]))):
        raise _wrong(request, f"{place}kind", move["kind"])
    if "value" not in move and all(kind.names for kind in kinds):
        raise _missing(request, f"{place}value")
    for field in ("value", "on"):
        if isinstance(value := move.get(field), str) and as_card(value) is None:
            raise _wrong(request, place + field, value)


@cache
def _move_kinds() -> dict[str, list[MoveKind]]:
    """By name, in all the games."""
    games = [game.moves for game in VARIANTS.values()]
    return {name: [moves[name] for moves in games if name in moves] for each in games for name in each}


def _missing(name: str, field: object) -> Malformed:
    return Malformed(Text("“%(type)s” needs the field “%(field)s”.", type=name, field=field))


def _wrong(name: str, field: object, value: object) -> Malformed:
    facts = {"type": name, "field": field, "value": to_json(value).decode()}
    return Malformed(Text("In “%(type)s”, “%(field)s” cannot be %(value).40s.", **facts))
