"""Reviewing a game: each player's luck, decisions and mistakes, and the chances of winning."""

from collections.abc import Callable
from typing import TypeAlias

from bullheads.coach.findings import PlayerReview, Review, StandIn
from bullheads.coach.jumps import turning_points
from bullheads.engine.game import Game
from bullheads.games.rows.coach.turns import finished_turns

Progress: TypeAlias = Callable[[int, int], None]  # turns done, and in all


def review(game: Game, progress: Progress | None = None) -> Review:
    """Every finished turn of a game. The same game always gets the same review."""
    from bullheads.games.rows.coach.reviewer import Reviewer  # late, as Numba is slow to load

    most_wins, turns = game.rules.variant.most_wins, list(finished_turns(game))
    if not turns:
        players = [PlayerReview(name, [], [], StandIn(0, 0, 0)) for name in game.players]
        return Review(most_wins, players, [], [], [])
    reviewer, moments = Reviewer(turns), []
    for done, turn in enumerate(turns):
        if progress:
            progress(done, len(turns))
        reviewer.judge(turn)
        if turn.before.turn == 1:
            moments.append(reviewer.moment(turn.before))
        moments.append(reviewer.moment(turn.after, turn))
    chances, jumps = [moment.chances for moment in moments], reviewer.jumps(moments)
    return Review(most_wins, reviewer.players(), chances, jumps, turning_points(jumps, chances))
