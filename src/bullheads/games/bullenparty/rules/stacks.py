"""One player's stacks, and what they score."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from bullheads.engine.cards import Cards
from bullheads.engine.moves import Move, move_maker
from bullheads.games.prime_deck import DECK

Stacks: TypeAlias = tuple[Cards, ...]  # as they were opened, each with its top card last


class Tally(NamedTuple):
    richest: int
    bull_cards: int
    others: int

    @property
    def score(self) -> int:
        return self.richest + self.bull_cards - self.others


def tally(stacks: Stacks, bull_cards: Iterable[int]) -> Tally:
    bulls = [*map(DECK.bulls, stacks)]
    most = max(bulls, default=0)
    return Tally(most, sum(bull_cards), sum(bulls) - most)


def richest(stacks: Stacks) -> int | None:
    """Its index. Of equally rich stacks, the one with the lowest top card has most room to grow."""
    return min(range(len(stacks)), key=lambda at: (-DECK.bulls(stacks[at]), stacks[at][-1]), default=None)


def stacked(stacks: Stacks, moves: Iterable[Move]) -> Stacks:
    for move in moves:
        if move.on is None:
            stacks = (*stacks, (move.value,))
        else:
            stacks = tuple((*stack, move.value) if stack[-1] == move.on else stack for stack in stacks)
    return stacks


def stack_moves(seat: int, hand: Cards, stacks: Stacks) -> tuple[Move, ...]:
    """Each card on each stack that it fits, and then on a new one."""
    stack, tops = move_maker(seat, "stack"), [cards[-1] for cards in stacks]
    return tuple(
        stack(card, on) for card in hand for on in (*tops, None) if on is None or int(on) < int(card)
    )
