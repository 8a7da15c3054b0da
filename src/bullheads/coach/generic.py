"""The help that a game offers. Every game has hints, the card tracker and a review."""


class Coach:
    odds = False  # a hint has the card's chance of taking a row in this turn
    puzzles = False  # a review's mistakes can be tried again
    compiled = False  # it asks `expert`'s compiled search, which is slow to load
