"""The coach of whichever game is being played."""

from bullheads.coach.findings import Review
from bullheads.coach.generic import Coach
from bullheads.coach.review import Progress, review_by
from bullheads.engine.game import Game
from bullheads.engine.rules import Rules
from bullheads.games import definition_of


def coach_of(rules: Rules) -> Coach:
    return definition_of(rules).coach(rules)


def review(game: Game, progress: Progress | None = None) -> Review:
    return review_by(coach_of(game.rules), game, progress)
