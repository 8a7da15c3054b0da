"""Play and study the card game 6 nimmt! (Take 5) and its variants."""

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

__all__ = [
    "Bot",
    "BotFailed",
    "BullheadsError",
    "CannotKeep",
    "CardNotInHand",
    "DealEnded",
    "Dealt",
    "Drafted",
    "Estimate",
    "Event",
    "Game",
    "GameEnded",
    "IllegalMove",
    "InvalidDeal",
    "InvalidPosition",
    "InvalidRecord",
    "InvalidSetup",
    "Joker",
    "Kept",
    "MalformedMove",
    "MarkerMoved",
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
    "to_position",
    "to_record",
    "write_record",
]
