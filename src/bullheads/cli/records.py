"""Reading the game record that a command is given."""

import sys

from bullheads.rules.errors import InvalidRecord
from bullheads.rules.game import Game
from bullheads.rules.record_file import read_record
from bullheads.text import Text


def read_game(file: str) -> Game:
    try:
        if file == "-":
            return read_record(sys.stdin.buffer if sys.stdin else b"")
        return read_record(file)
    except InvalidRecord as error:
        source = Text("standard input") if file == "-" else file
        raise InvalidRecord(Text("%(file)s: %(cause)s", file=source, cause=error.text)) from error
