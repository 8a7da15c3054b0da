"""Writing new entries to the database, with the deals and games that they finish."""

from collections.abc import Iterator, Sequence
from datetime import date

from sqlalchemy import Connection

from bullheads.engine.events import DealEnded, GameEnded
from bullheads.engine.game import Game
from bullheads.formats.record import deal_data, record_heading
from bullheads.games.levels import quickest_level
from bullheads.storage import daily, expiry, games, logs, played, reviews
from bullheads.storage.results import ClubGame, Result
from bullheads.tables.clubs import standings
from bullheads.tables.evenings import finishing
from bullheads.tables.runtime import listing, snapshots
from bullheads.tables.state.entries import MessagesDeleted, Moved, Seated
from bullheads.tables.state.log import Applied
from bullheads.tables.state.table import Table

GUEST = "guest"  # in place of a level


def save(connection: Connection, steps: Sequence[Applied], at: float) -> None:
    first, last = steps[0].table.length - 1, steps[-1].table
    logs.append(connection, last.code, first, at, [step.entry.encode() for step in steps])
    if last.played_from is None or last.is_lesson:
        expiry.postpone(connection, last.code, at + expiry.UNPLAYED_SECONDS)
    elif last.played_from >= first:
        expiry.postpone(connection, last.code, None)
    for _, table, events in steps:
        if events and isinstance(events[-1], DealEnded | GameEnded):
            _save_deals(connection, table)
        if table.game and events and isinstance(events[-1], GameEnded):
            _save_game(connection, table, table.game, at)
    listing.update(connection, steps, at)
    deleted = [step.entry.person for step in steps if isinstance(step.entry, MessagesDeleted)]
    for person in deleted:
        logs.erase_talk(connection, last.code, person)
    # After new seats too, or opening the table would replay the game before.
    reseated = any(isinstance(step.entry, Seated) for step in steps)
    if reseated or deleted or last.length // snapshots.EVERY > first // snapshots.EVERY:
        save_snapshot(connection, last)


def plain_moves(steps: Sequence[Applied], at: float) -> logs.Append | None:
    """What `save` would do, for moves in the middle of a live deal, which need nothing but their entries."""
    first, last = steps[0].table.length - 1, steps[-1].table
    plain = (
        last.game is not None
        and last.game.decision is not None
        and not last.settings.slow
        and last.played_from is not None
        and last.played_from < first
        and last.length // snapshots.EVERY == first // snapshots.EVERY
        and all(isinstance(step.entry, Moved) for step in steps)  # a deal that ends is followed by the next
    )
    return logs.Append(last.code, first, at, [step.entry.encode() for step in steps]) if plain else None


def save_snapshot(connection: Connection, table: Table) -> None:
    logs.save_snapshot(connection, table.code, snapshots.take(table))
    _save_deals(connection, table)


def _save_deals(connection: Connection, table: Table) -> None:
    """Those that are finished and not yet stored."""
    if game := table.game:
        stored = games.count_deals(connection, table.code, table.games)
        new = game.history[stored : len(game.deal_scores)]
        data = [deal_data(deal, game.rules.variant) for deal in new]
        games.add_deals(connection, table.code, table.games, stored + 1, data)


def _save_game(connection: Connection, table: Table, game: Game, at: float) -> None:
    heading, count_down = record_heading(game), table.settings.count_down
    games.finish(connection, table.code, table.games, at, heading, count_down, game.totals)
    played.add(connection, table.code, table.games, at, list(_owners(table)))
    if table.solo and table.solo.day:
        games.mark_solo(connection, table.code, table.solo.kind, date.fromisoformat(table.solo.day))
        daily.finish_try(connection, table.code, at, game.totals)
    if table.club:
        result = ClubGame(table.code, table.games, at, table.settings.variant, _results(table, game))
        standings.add_game(connection, table.club, result, reviewable=game.deal_number <= reviews.MOST_DEALS)
    if table.round:
        finishing.table_finished(connection, table, at)


def _owners(table: Table) -> Iterator[played.Owner]:
    """A seat is its last holder's. It stays theirs if they left after a move of their own."""
    for seat, person in enumerate(map(table.people.__getitem__, table.seats)):
        if person.guest:  # a bot has no games or puzzles of its own
            continue
        if person.key:
            yield played.Owner(seat, person.key, "whole" if person.played else "none")
        elif person.left_as and person.played:
            yield played.Owner(seat, person.left_as, "left")


def _results(table: Table, game: Game) -> list[Result]:
    """A game that a stand-in played from first card to last counts as that bot's, and not for the member."""
    stand_in = quickest_level(game.rules)
    people = (table.people[id] for id in table.seats)
    seats = zip(people, game.totals, game.rules.places(game.totals), strict=True)
    return [
        Result(person.name, person.member, GUEST if person.guest else person.bot, total, place)
        if person.played
        else Result(person.name, None, person.bot or stand_in, total, place)
        for person, total, place in seats
    ]
