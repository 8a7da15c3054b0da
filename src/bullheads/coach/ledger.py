"""A player's result in round parts that add up. It reads a review as `Review.as_data` gives it."""

from collections.abc import Mapping, Sequence
from math import floor
from typing import Any, NamedTuple


class Ledger(NamedTuple):
    """In whole bulls, whichever way the game wants them. All but the first add up to the first."""

    actual: int
    expected: int
    luck: int  # without a stand-in's decisions
    stand_in: int
    mistakes: int  # those that the review lists
    other_moves: int

    @property
    def play(self) -> int:
        return self.mistakes + self.other_moves


def ledger(player: Mapping[str, Any]) -> Ledger:
    stand_in = player["stand_in"]["bulls"] if player["stand_in"] else 0
    mistakes = sum(mistake["bulls"] for mistake in player["mistakes"])
    parts = [player["luck"] - stand_in, stand_in, mistakes, player["decisions"] - mistakes]
    expected = round(player["expected"])  # by itself, so that like seats show the same
    return Ledger(player["actual"], expected, *rounded_to(player["actual"] - expected, parts))


def mistake_shares(player: Mapping[str, Any]) -> list[int]:
    """What each mistake added, so that they come to the ledger's figure."""
    return rounded_to(ledger(player).mistakes, [mistake["bulls"] for mistake in player["mistakes"]])


class DealLedger(NamedTuple):
    """To a tenth. The lists begin with the dealing or drafting, and go on by turn."""

    actual: int
    expected: float
    luck: list[float]
    decisions: list[float]


def deal_ledger(deal: Mapping[str, Any]) -> DealLedger:
    turns = deal["turns"]
    actual, expected = sum(turn["bulls"] for turn in turns), round(10 * deal["expected"])
    luck = [deal["dealt"], *(turn["luck"] for turn in turns)]
    decisions = [deal["drafted"], *(turn["decisions"] for turn in turns)]
    parts = [part / 10 for part in rounded_to(10 * actual - expected, [10 * n for n in luck + decisions])]
    return DealLedger(actual, expected / 10, parts[: len(luck)], parts[len(luck) :])


def rounded_to(total: int, parts: Sequence[float]) -> list[int]:
    """Each goes up or down so that they add up to `total`, which is less than 1 from their true sum."""
    rounded = [floor(part) for part in parts]
    nearest_up = sorted(range(len(parts)), key=lambda index: rounded[index] - parts[index])
    for index in nearest_up[: max(total - sum(rounded), 0)]:
        rounded[index] += 1
    return rounded
