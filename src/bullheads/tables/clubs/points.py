"""Points by place, which seasons and tournaments add up."""

from collections.abc import Sequence

MOST = 12  # gives whole numbers at tables of two to five, and of seven


def points_by_place(places: Sequence[int]) -> list[float]:
    """From `MOST` for the first down to 0 for the last, in equal steps, so that table sizes compare.

    Those who tie share the points of the places that they take up.
    """
    rivals = max(len(places) - 1, 1)
    return [
        MOST * (sum(other > place for other in places) + (places.count(place) - 1) / 2) / rivals
        for place in places
    ]
