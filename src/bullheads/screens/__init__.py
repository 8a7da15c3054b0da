"""What pages are sent. Everything about a game here is built from a `View`, never from the game's hands."""

from typing import Any, TypeAlias

from pydantic_core import to_json

Json: TypeAlias = dict[str, Any]


def dumps(value: object) -> str:
    return to_json(value).decode()
