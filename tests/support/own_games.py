"""Finished games of one person, with reviews that say what a test needs."""

from dataclasses import asdict

from bullheads import replay, to_record
from bullheads.coach.findings import Mistake, Verdict
from bullheads.coach.turns import finished_turns
from bullheads.storage import games
from bullheads.tables.runtime.reviewing import _save
from support.rigging import rig
from support.stored import connected


def choices_made(game):
    """Each move of seat 0 that had another beside it: the game before, the move, and that other."""
    for before, move, *_ in replay(game):
        others = [other for other in before.legal_moves(0) if other != move]
        if move and move.seat == 0 and others:
            yield before, move, others[-1]


def invented_review(game, cost, mistakes):
    """Every seat's decisions `cost` that much a deal. Seat 0's `mistakes` are some of `choices_made`."""
    sign = -1 if game.rules.variant.most_wins else 1
    listed = [
        asdict(Mistake.of(before, made, Verdict(best, 2.0 * sign, 0, 2.0, 0.1), None))
        for before, made, best in mistakes
    ]
    turns, players = list(finished_turns(game)), []
    for seat, name in enumerate(game.players):
        deals = [
            {"expected": 0, "dealt": 0, "drafted": 0, "stand_in": False, "turns": []} for _ in game.history
        ]
        for turn in turns:
            split = {"turn": turn.before.turn, "luck": 0, "decisions": 0, "stand_in": False}
            deals[turn.before.deal_number - 1]["turns"].append(split | {"bulls": turn.scored[seat]})
        decisions = sign * cost * len(deals)
        players.append(
            {"name": name, "actual": game.totals[seat], "expected": 10, "decisions": decisions}
            | {"luck": game.totals[seat] - 10 - decisions, "stand_in": None, "deals": deals}
            | {"per_deal": {"luck": 0, "decisions": sign * cost}, "mistakes": [] if seat else listed}
        )
    chances = [{"deal": 1, "turn": 0, "chances": [1 / len(players)] * len(players)}]
    return {"most_wins": sign < 0, "players": players, "chances": chances, "jumps": [], "turning_points": []}


def own_game(database, token, game, cost=None, mistakes=(), **options):
    """Store a game in which this token had seat 0. With a `cost`, it has been reviewed."""
    code, _ = rig(database, to_record(game), token=token, **options)
    with connected(database) as connection:
        finished = games.at_table(connection, code, 1)
        if cost is not None:
            _save(connection, finished, invented_review(game, cost, mistakes))
    return finished
