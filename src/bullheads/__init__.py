"""Play and study the card game 6 nimmt! (Take 5) and its variants."""

from importlib import import_module
from typing import TYPE_CHECKING

from bullheads.arena.errors import CannotSave, MatchStopped
from bullheads.bots.advice import Estimate
from bullheads.bots.bot import Bot
from bullheads.bots.errors import UnknownBot
from bullheads.engine.dealing import Dealt
from bullheads.engine.errors import (
    CardNotInHand,
    IllegalMove,
    InvalidDeal,
    InvalidPosition,
    InvalidRecord,
    InvalidSetup,
    MalformedMove,
    OutOfTurn,
)
from bullheads.engine.events import DealEnded, Event, GameEnded
from bullheads.engine.game import Game
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.formats.record import from_record, replay, to_record
from bullheads.formats.record_file import read_record, write_record
from bullheads.games.rows.coach.hints import advise
from bullheads.games.rows.positions.position import from_position, to_position
from bullheads.games.rows.rules.errors import CannotKeep, NoSuchRow, NotOnOffer
from bullheads.games.rows.rules.even_odd import MarkerMoved
from bullheads.games.rows.rules.events import Drafted, Kept, Placed, Revealed, Took
from bullheads.games.rows.rules.jokers import Joker
from bullheads.outside.errors import BotFailed
from bullheads.outside.making import make_bot
from bullheads.text import BullheadsError

if TYPE_CHECKING:
    from bullheads.arena.league import run_league
    from bullheads.arena.league_result import LeagueResult
    from bullheads.arena.match import run_arena
    from bullheads.arena.match_result import ArenaResult
    from bullheads.reviewing import GameReview, review
else:
    # Loaded on first use, as every bot's process imports this package and must stay small.
    _LATE = {
        "run_arena": "arena.match",
        "ArenaResult": "arena.match_result",
        "run_league": "arena.league",
        "LeagueResult": "arena.league_result",
        "review": "reviewing",
        "GameReview": "reviewing",
    }

    def __getattr__(name):
        if name not in _LATE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_LATE[name]}"), name)

    def __dir__():
        return sorted({*globals(), *_LATE})


__all__ = [
    "ArenaResult",
    "Bot",
    "BotFailed",
    "BullheadsError",
    "CannotKeep",
    "CannotSave",
    "CardNotInHand",
    "DealEnded",
    "Dealt",
    "Drafted",
    "Estimate",
    "Event",
    "Game",
    "GameEnded",
    "GameReview",
    "IllegalMove",
    "InvalidDeal",
    "InvalidPosition",
    "InvalidRecord",
    "InvalidSetup",
    "Joker",
    "Kept",
    "LeagueResult",
    "MalformedMove",
    "MarkerMoved",
    "MatchStopped",
    "Move",
    "NoSuchRow",
    "NotOnOffer",
    "OutOfTurn",
    "Placed",
    "Revealed",
    "Took",
    "UnknownBot",
    "View",
    "advise",
    "from_position",
    "from_record",
    "make_bot",
    "read_record",
    "replay",
    "review",
    "run_arena",
    "run_league",
    "to_position",
    "to_record",
    "write_record",
]
