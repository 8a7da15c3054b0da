"""Laying cards out on stacks in any order of taps. The cards on one stack sort themselves."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from bullheads.engine.cards import Card
from bullheads.engine.moves import Move
from bullheads.games.bullenparty.rules.stacks import stacked, tally
from bullheads.games.bullenparty.rules.view import PartyView

Plan: TypeAlias = dict[Card, int]  # the index of each card's stack, in the order in which they were laid


class Way(NamedTuple):
    stack: int | None  # None for a new one
    moves: list[Move]
    score: int


class Stacking:
    def __init__(self, view: PartyView, seat: int) -> None:
        self._view, self._seat, self._before = view, seat, view.stacks[seat]
        self._stacks = view.stacks_of(seat)
        places = {card: index for index, stack in enumerate(self._stacks) for card in stack}
        self._plan: Plan = {move.value: places[move.value] for move in view.laid}
        self._new = len(self._stacks)

    def ways(self, card: Card) -> list[Way]:
        """Where else a card could go: the best for the score first, and of equals the closest fit."""
        plan = self._plan
        if card not in plan and not self._view.to_stack:
            if len(plan) > 1:
                return []
            plan = {}  # where only one card is to be laid, it takes the other's place
        alone = card in plan and self._stacks[plan[card]] == (card,)
        unchanged = (plan.get(card), self._new if alone else None)
        places = [at for at in self._fitting(card) if at not in unchanged]
        places.sort(key=lambda at: -int(self._before[at][-1]) if at < len(self._before) else 0)
        return sorted((self._way(plan | {card: at}, at) for at in places), key=lambda way: -way.score)

    def without(self, card: Card) -> list[Move]:
        return self._moves({other: at for other, at in self._plan.items() if other != card})

    def best_for_the_rest(self) -> list[Move]:
        """Of the last round, in which all that counts is to make one stack as rich as can be."""
        plans = (
            self._plan | {card: at if at in self._fitting(card) else self._new for card in self._view.hand}
            for at in range(self._new + 1)
        )
        return max(map(self._moves, plans), key=self._score)

    def _fitting(self, card: Card) -> Iterator[int]:
        for at in range(self._new + 1):
            if at >= len(self._before) or int(self._before[at][-1]) < int(card):
                yield at

    def _way(self, plan: Plan, at: int) -> Way:
        moves = self._moves(plan)
        return Way(None if at == self._new else at, moves, self._score(moves))

    def _score(self, moves: Sequence[Move]) -> int:
        return tally(stacked(self._before, moves), self._view.bull_cards[self._seat]).score

    def _moves(self, plan: Plan) -> list[Move]:
        """In the plan's order, but for the cards of each stack, which rise."""
        tops = {at: stack[-1] for at, stack in enumerate(self._before)}
        rising = {at: iter(sorted(card for card in plan if plan[card] == at)) for at in plan.values()}
        moves = []
        for at in plan.values():
            moves.append(Move(self._seat, "stack", card := next(rising[at]), tops.get(at)))
            tops[at] = card
        return moves
