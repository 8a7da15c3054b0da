"""What a player types, and the moves and commands that it asks for."""

import asyncio
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches
from threading import Thread

from bullheads.games.felt import Choice
from bullheads.terminal.state import State
from bullheads.text import Text

ANYWHERE = {
    "coach": Text("the coach's advice"),
    "cards": Text("what each of your choices would do"),
    "undo": Text("take back the move that you laid out last"),
    "table": Text("the table and your hand"),
    "last": Text("the last turn"),
    "scores": Text("the scores"),
    "help": Text("this list"),
    "quit": Text("save the record and stop"),
}
HOSTED = {
    "say": Text("send the rest of the line to the chat"),
    "back": Text("take your seat back from a bot"),
    "resume": Text("end a pause"),
    "bot": Text("as host, add a bot"),
    "start": Text("as host, start the game or a rematch"),
}
_ALIASES = {
    "?": "help",
    "h": "help",
    "c": "coach",
    "q": "quit",
    "u": "undo",
    "hint": "coach",
    "exit": "quit",
    "rematch": "start",
}
_HARMLESS = ("coach", "cards", "table", "last", "scores", "help")
_FILLERS = ("take", "add", "to", "on", "joker", "pile", "row", "stack")
_NEW = "new"  # in place of a card to go on
_NUMBER = re.compile(r"\+?\d*[.,]?\d+")
_LONGEST_LINE = 4096


def move_in(line: str, state: State) -> list[str] | None:
    """The kinds and cards in `55.`, `take row 2`, `play 45 on 41`, `0,3` or `done`. Chat is never a move."""
    kinds = _kinds(state)
    words = [word for word in line.lower().rstrip(".!").split() if word in kinds or word not in _FILLERS]
    words = ["0" if word == "zero" else word for word in words]
    known = (word in (*kinds, _NEW) or word in state.faces or _NUMBER.fullmatch(word) for word in words)
    return words if words and all(known) else None


def _kinds(state: State) -> set[str]:
    return {*state.variant.moves, "done"}


def _is_amount(state: State, choice: Choice) -> bool:
    """Such as the number of cards to buy."""
    kind = state.variant.moves.get(choice["kind"])
    return kind is not None and kind.names == "number" and choice["zone"] is None


def name_of(state: State, choice: Choice) -> str:
    """What one types first for it: a card, the name of a row, an amount with its plus, or a word."""
    if choice["value"] is None:
        return choice["kind"]
    zone = choice["zone"]
    name = state.zones[zone].name if choice["card"] is None and zone is not None else ""
    return name or f"{'+' * _is_amount(state, choice)}{choice['value']}"


def place_of(state: State, choice: Choice) -> str:
    """What one types second for it, if its card needs to be told where to go."""
    if choice["on"] is not None:
        return str(choice["on"])
    return _NEW if choice["card"] and state.variant.moves[choice["kind"]].on == "nullable" else ""


def meant(state: State, words: Sequence[str]) -> list[Choice]:
    """The choices that fit these words. A bare number is never an amount, as it may be a mistyped card."""
    kinds = [word for word in words if word in _kinds(state)]
    named = [word.replace(",", ".").lstrip("0") for word in words if word not in kinds]

    def fits(choice: Choice) -> bool:
        if not set(kinds) <= {choice["kind"]}:
            return False
        if choice["value"] is None:
            return not named
        name = name_of(state, choice).lstrip("0")
        as_amount = kinds and _is_amount(state, choice) and named == [str(choice["value"])]
        return as_amount or named in ([name], [name, place_of(state, choice)])

    return [*filter(fits, state.choices)]


def begun(state: State, typed: str) -> list[Choice]:
    """The choices that this spells, and then those that it begins to."""
    spelt = ((each, f"{name_of(state, each)} {place_of(state, each)}") for each in state.choices)
    return [*meant(state, typed.split()), *(each for each, words in spelt if words.startswith(typed))]


def offered(state: State, choices: Sequence[Choice]) -> str:
    """As one can type them. A card's places are listed together, as in `45 on 38/41/new`."""

    def typed(choice: Choice) -> str:
        name, zone = name_of(state, choice), choice["zone"]
        if place_of(state, choice):
            places = (place_of(state, each) for each in choices if each["card"] == choice["card"])
            return f"{name} on {'/'.join(places)}"
        if _is_amount(state, choice):
            return f"{choice['kind']} {choice['value']}"
        # A pile goes by its top card, which could be taken for a card to play.
        is_pile = choice["card"] is None and zone is not None and not state.zones[zone].name
        return f"{choice['kind']} {name}" if is_pile or len(meant(state, [name])) > 1 else name

    return ", ".join(dict.fromkeys(map(typed, choices)))


def not_a_choice(state: State, typed: str) -> Text:
    if state.table["paused"]:
        return Text("The game is paused.")
    if not state.choices:
        return Text("You have nothing to decide just now.")
    choices = offered(state, state.choices)
    return Text("%(typed).20s is not a choice. Choose from: %(choices)s.", typed=typed, choices=choices)


def command_in(word: str) -> str | None:
    """A typo is guessed at only where a wrong guess does no harm."""
    word = _ALIASES.get(word.lower(), word.lower())
    if word in ANYWHERE | HOSTED:
        return word
    return next(iter(get_close_matches(word, _HARMLESS, 1, 0.72)), None)


def next_line() -> asyncio.Future[str | None]:
    """None at the end of input. A daemon thread reads, so that a silent keyboard cannot hold up the exit."""
    loop = asyncio.get_running_loop()
    line: asyncio.Future[str | None] = loop.create_future()

    def read() -> None:
        text = None
        # Unbuffered, since Python aborts at exit if a thread holds the lock of standard input's buffer.
        with suppress(OSError, AttributeError), open(sys.stdin.fileno(), "rb", 0, closefd=False) as file:
            if data := file.readline(_LONGEST_LINE):
                text = data.decode(sys.stdin.encoding, "replace")
        with suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(line.set_result, text)

    Thread(target=read, daemon=True).start()
    return line
