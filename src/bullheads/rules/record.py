"""Games as plain data: the cards as dealt, and the moves. `docs/records.md` describes the format."""

import json
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from typing import Any, NamedTuple

from bullheads.rules.dealing import Dealt
from bullheads.rules.errors import InvalidRecord
from bullheads.rules.events import Event
from bullheads.rules.game import Game, PlayedDeal
from bullheads.rules.moves import DECISIONS, Move
from bullheads.rules.setup import Rules
from bullheads.text import BullheadsError, Text

FORMAT = 1


class ReplayStep(NamedTuple):
    """One move of a game, with the states on either side of it. `move` is None where cards were dealt."""

    before: Game
    move: Move | None
    after: Game
    events: tuple[Event, ...]


class RepeatedField(dict[str, object]):
    """Stands in for a JSON object that has a key twice, until it is known in which deal and move."""

    def __init__(self, key: str) -> None:
        self.key = key


def replay(game: Game) -> Iterator[ReplayStep]:
    """Every step that led to this game, from its first deal on."""
    before = Game(game.rules, game.players, (0,) * game.rules.players)
    for dealt, moves in game.history:
        for move in (None, *moves):
            after, events = before.step(move) if move else (before.deal(dealt), ())
            yield ReplayStep(before, move, after, events)
            before = after


def to_record(game: Game, *, finished_deals_only: bool = False) -> dict[str, Any]:
    """The game as JSON data. A deal in play shows every hand and secret pick, unless it is left out."""
    deals = game.history[: len(game.deal_scores)] if finished_deals_only else game.history
    return {
        "format": FORMAT,
        "variant": game.rules.variant.name,
        "options": game.rules.options,
        "players": list(game.players),
        "deals": [_deal_data(deal) for deal in deals],
    }


def _deal_data(deal: PlayedDeal) -> dict[str, Any]:
    return {
        "rows": list(deal.dealt.rows),
        "hands": [list(hand) for hand in deal.dealt.hands],
        "moves": [{"seat": move.seat, move.kind: move.value} for move in deal.moves],
    }


def from_record(record: object) -> Game:
    """The game after all the record's moves. Any fault is an `InvalidRecord` that says where it is."""
    deal_number = move_number = 0
    try:
        fields = _object(record, Text("A game record"))
        game = _new_game(fields)
        for data in _list(fields, "deals"):
            deal_number, move_number = deal_number + 1, 0
            deal = _object(data, Text("A deal"), ("rows", "hands", "moves"))
            game = game.deal(_dealt(deal))
            for move in _list(deal, "moves") if "moves" in deal else ():
                move_number += 1
                game = game.play(_move(move))
    except BullheadsError as error:
        raise InvalidRecord(_placed(error.text, deal_number, move_number)) from error
    return game


def _placed(cause: Text, deal: int, move: int) -> Text:
    if move:
        return Text("Deal %(deal)s, move %(move)s: %(cause)s", deal=deal, move=move, cause=cause)
    return Text("Deal %(deal)s: %(cause)s", deal=deal, cause=cause) if deal else cause


def _new_game(record: dict[str, object]) -> Game:
    # The format comes first, as a newer one may have changed any other field.
    version = _number(_field(record, "format"), "format")
    if version > FORMAT:
        raise InvalidRecord(
            Text(
                "This record has format %(got)s, and this Bullheads reads format %(known)s. Please upgrade.",
                got=version,
                known=FORMAT,
            )
        )
    if version != FORMAT:
        raise _wrong_type("format", FORMAT, version)
    variant = _field(record, "variant")
    if not isinstance(variant, str):
        raise _wrong_type("variant", Text("a name"), variant)
    names = []
    for name in _list(record, "players"):
        if not isinstance(name, str):
            raise _wrong_type("players", Text("a list of names"), name, within=True)
        names.append(name)
    # Checking the options first keeps one called "players" from reaching `Game.new` as a keyword.
    rules = Rules.new(variant, len(names), _options(record))
    return Game.new(variant, names, **rules.options)


def _options(record: dict[str, object]) -> dict[str, object]:
    if "options" not in record:
        # Extra fields are welcome, but passing over "option" would score the game by the wrong rules.
        for key in record:
            if get_close_matches(str(key)[:40].lower(), ["options"], cutoff=0.8):
                raise InvalidRecord(Text("%(key)s should be spelt “options”.", key=_spelt(key)))
        return {}
    options = _object(record["options"], Text("“options”"))
    for name, value in options.items():
        if isinstance(value, list | dict):
            raise _wrong_type(name, Text("a number, true or false"), value)
    return options


def _dealt(deal: dict[str, object]) -> Dealt:
    def cards(items: object, key: str, wanted: Text) -> list[int]:
        if not isinstance(items, list):
            raise _wrong_type(key, wanted, items, within=True)
        for item in items:
            if type(item) is not int:
                raise _wrong_type(key, wanted, item, within=True)
        return items

    rows = cards(_list(deal, "rows"), "rows", Text("a list of card numbers"))
    wanted = Text("a list of card numbers for each seat")
    return Dealt(rows, [cards(hand, "hands", wanted) for hand in _list(deal, "hands")])


def _move(data: object) -> Move:
    move = _object(data, Text("A move"), ("seat", *DECISIONS))
    kinds = [kind for kind in DECISIONS if kind in move]
    if len(kinds) != 1:
        raise InvalidRecord(Text("A move has exactly one of: %(kinds)s.", kinds=", ".join(DECISIONS)))
    return Move(_number(_field(move, "seat"), "seat"), kinds[0], _number(move[kinds[0]], kinds[0]))


def _object(value: object, what: Text, keys: Collection[str] = ()) -> dict[str, object]:
    """A JSON object, which may have no other keys than `keys` if any are given."""
    if not isinstance(value, dict):
        raise InvalidRecord(Text("%(what)s must be an object, not %(got)s.", what=what, got=_spelt(value)))
    if isinstance(value, RepeatedField):
        raise InvalidRecord(Text("The field %(key)s is given more than once.", key=_spelt(value.key)))
    for key in value if keys else ():
        if key not in keys:
            raise InvalidRecord(
                Text(
                    "%(what)s has no field %(key)s. It takes: %(keys)s.",
                    what=what,
                    key=_spelt(key),
                    keys=", ".join(keys),
                )
            )
    return value


def _field(fields: dict[str, object], key: str) -> object:
    if key not in fields:
        raise InvalidRecord(Text("The field “%(key)s” is missing.", key=key))
    return fields[key]


def _list(fields: dict[str, object], key: str) -> list[object]:
    value = _field(fields, key)
    if not isinstance(value, list):
        raise _wrong_type(key, Text("a list"), value)
    return value


def _number(value: object, key: str) -> int:
    if type(value) is not int:
        raise _wrong_type(key, Text("a whole number"), value)
    return value


def _wrong_type(key: str, wanted: object, value: object, *, within: bool = False) -> InvalidRecord:
    facts = {"key": key, "wanted": wanted, "got": _spelt(value)}
    if within:
        return InvalidRecord(Text("“%(key).40s” must be %(wanted)s, but it holds %(got)s.", **facts))
    return InvalidRecord(Text("“%(key).40s” must be %(wanted)s, not %(got)s.", **facts))


def _spelt(value: object) -> Text | str:
    """A value as the file spells it, short enough for a message."""
    if isinstance(value, list):
        return Text("a list")
    if isinstance(value, dict):
        return Text("an object")
    spelt = json.dumps(value, ensure_ascii=False, default=repr).encode(errors="backslashreplace").decode()
    return spelt if len(spelt) <= 40 else spelt[:39] + "…"
