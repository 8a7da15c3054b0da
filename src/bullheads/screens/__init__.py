"""What pages are sent. Everything about a game here is built from a `View`, never from the game's hands."""

from pydantic_core import to_json


def dumps(value: object) -> str:
    return to_json(value).decode()
