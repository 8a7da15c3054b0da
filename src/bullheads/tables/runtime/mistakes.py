"""Reading the position before a mistake. Only its own deal is played again."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection

from bullheads.coach.puzzles import Puzzle
from bullheads.coach.review import before_mistakes, moves_of
from bullheads.formats.record import ReplayStep, from_record
from bullheads.formats.record_fields import as_deal, as_move
from bullheads.storage import games, reviews
from bullheads.storage.errors import unreadable
from bullheads.storage.games import FinishedGame
from bullheads.tables.errors import NoSuchTable
from bullheads.tables.runtime.finished import read_game
from bullheads.text import Text


def read_puzzle(connection: Connection, finished: FinishedGame, seat: int, worst: int) -> tuple[Puzzle, int]:
    """One of a seat's mistakes, from 1, and how many it made."""
    players = reviews.load(connection, finished.table_code, finished.number)["players"]
    mistakes = players[seat]["mistakes"] if seat < len(players) else []
    if worst > len(mistakes):
        raise NoSuchTable(Text("That game has no such puzzle."))
    mistake = mistakes[worst - 1]
    (before,) = before_mistakes(_steps(connection, finished, mistake["deal"], players), seat, [mistake])
    made, best = moves_of(seat, mistake)
    return Puzzle(before.view(seat), before.players, made, best, mistake["loss"]), len(mistakes)


def _steps(
    connection: Connection, finished: FinishedGame, deal: int, players: list[dict[str, Any]]
) -> Iterator[ReplayStep]:
    """The moves of one deal. The review's `players` give the earlier scores."""
    stored = games.read_deals(connection, finished.table_code, finished.number, deal, deal)
    if not stored:
        raise unreadable()
    game = from_record({**finished.heading, "deals": []})
    if "hands" in stored[0] and not game.rules.needs_shuffle(deal):  # passed on, in a game of a few deals
        game = read_game(connection, finished.stored._replace(deals=deal - 1)).deal()
    else:
        scores = [tuple(_score(each["deals"][index]) for each in players) for index in range(deal - 1)]
        game = game.skip_to(as_deal(stored[0], game)[0], scores)
    for data in stored[0]["moves"]:
        move = as_move(data, game.rules.variant)
        yield (step := ReplayStep(game, move, *game.step(move)))
        game = step.after


def _score(deal: dict[str, Any]) -> int:
    return sum(turn["bulls"] for turn in deal["turns"])
