"""Reading what a page sends. `docs/protocol.md` lists the messages."""

from dataclasses import dataclass, fields
from functools import cache
from typing import Any, TypeAlias

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json, to_json

from bullheads.tables.errors import OverLimit
from bullheads.tables.state.command import Command
from bullheads.tables.state.hosting import Coach, HandOver, Lock
from bullheads.tables.state.lobby import AddBot, BackToLobby, Configure, Remove, Rename, Start
from bullheads.tables.state.play import MakeMove, Pause, StandIn
from bullheads.tables.state.talk import React, Say
from bullheads.text import BullheadsError, Text
from bullheads.web import limits


class Malformed(BullheadsError):
    """A message that means nothing at any table."""


@dataclass(frozen=True)
class Ping:
    pass


@dataclass(frozen=True)
class LastTurn:
    pass


@dataclass(frozen=True)
class Advice:
    pass


@dataclass(frozen=True)
class SeatLink:
    person: int


Request: TypeAlias = Command | Ping | LastTurn | Advice | SeatLink

REQUESTS: dict[str, type[Any]] = {
    "move": MakeMove,
    "rename": Rename,
    "configure": Configure,
    "add_bot": AddBot,
    "remove": Remove,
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
    "ping": Ping,
}


def parse(text: str | None) -> tuple[str, Request]:
    """A message's type, and the request that it makes."""
    if text is None:
        raise Malformed(Text("A message must be text, not binary."))
    if len(text.encode()) > limits.MESSAGE_BYTES:
        raise OverLimit(Text("A message can have at most %(limit)s bytes.", limit=limits.MESSAGE_BYTES))
    try:
        body = from_json(text, allow_inf_nan=False)
    except ValueError as error:
        raise Malformed(Text("The message is not JSON: %(cause)s.", cause=error)) from None
    name = body.pop("type", None) if isinstance(body, dict) else None
    if not isinstance(name, str) or name not in REQUESTS:
        types = ", ".join(REQUESTS)
        raise Malformed(Text("A message is an object whose “type” is one of: %(types)s.", types=types))
    adapter, known = _reader(name)
    if unknown := body.keys() - known:
        raise Malformed(Text("“%(type)s” has no field “%(field).40s”.", type=name, field=min(unknown)))
    try:
        return name, adapter.validate_json(to_json(body), strict=True)
    except ValidationError as error:
        fault = error.errors()[0]
        field = fault["loc"][0]
        if fault["type"] == "missing":
            raise Malformed(Text("“%(type)s” needs the field “%(field)s”.", type=name, field=field)) from None
        value = to_json(fault["input"]).decode()
        raise Malformed(
            Text("In “%(type)s”, “%(field)s” cannot be %(value).40s.", type=name, field=field, value=value)
        ) from None


@cache
def _reader(name: str) -> tuple[TypeAdapter[Request], frozenset[str]]:
    return TypeAdapter(REQUESTS[name]), frozenset(field.name for field in fields(REQUESTS[name]))
