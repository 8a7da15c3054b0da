"""Splitting each player's result into the expected share, luck and decisions.

First comes the table's *par*: what its seats score on average. Less the seats' mean decisions, that is what
best play can expect there. Luck is the rest. The judge's estimates of the bulls to come only spread that
over the turns, so their errors cannot add up to luck.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import expm1
from statistics import fmean
from typing import NamedTuple, TypeAlias

from bullheads.coach.findings import DealSplit, StandIn, TurnSplit, Verdict
from bullheads.engine.moves import Move

NOTICEABLE = 0.75  # bulls of lead, which allows for the judge's own error
_QUIET = 0.01  # bulls, so that there is a share for each turn even if nothing surprised anyone
_UNLIKE = 1 / 3  # of the spread: a table that loses this much lead is no longer like the simulated one


class Judged(NamedTuple):
    turn: int
    move: Move
    verdict: Verdict | None  # None where there was no choice, or another move of the same turn is judged


@dataclass(frozen=True, slots=True)
class Step:
    """A turn, or the dealing or drafting before a deal's first turn."""

    moves: list[Judged]
    scored: list[int]
    to_come: list[float]  # the bulls that each seat can expect afterwards

    def cost(self, seat: int, *, stand_in: bool | None = None) -> float:
        """The bulls that a seat's decisions added: all, or only a stand-in's, or only the player's."""
        own = (
            verdict
            for _, move, verdict in self.moves
            if move.seat == seat and stand_in in (None, move.stand_in)
        )
        return sum(round(verdict.bulls, 3) for verdict in own if verdict)

    def caused(self, seat: int) -> float:
        """The bulls that everyone's decisions added for a seat."""
        others = (verdict.others for _, move, verdict in self.moves if verdict and move.seat != seat)
        return self.cost(seat) + sum(others)

    def weighted(self, weights: Sequence[float]) -> "Step":
        """`weights` are by seat."""
        moves = []
        for turn, move, verdict in self.moves:
            weight = weights[move.seat]
            less = verdict and replace(verdict, bulls=weight * verdict.bulls, others=weight * verdict.others)
            moves.append(Judged(turn, move, less))
        return replace(self, moves=moves)

    def stood_in(self, seat: int) -> bool:
        return any(move.stand_in for _, move, _ in self.moves if move.seat == seat)

    def turn_of(self, seat: int) -> int:
        """The last, if the deal ended before the seat's came."""
        return next((turn for turn, move, _ in self.moves if move.seat == seat), self.moves[-1].turn)


Deals: TypeAlias = Sequence[Sequence[Step]]


def par(deals: Deals, usual: float, spread: float) -> float:
    """What a seat here scores in these deals on average. Best play scores `usual` ± `spread` in each.

    The simulation holds for a table that played well. Nothing says what any other scores: careful players
    take fewer bulls than experts, and random ones more. So there the game's own mean is taken, which varies
    by chance but is right on average. That goes for a draft too, where no shuffle favours the whole table.
    """
    steps = [step for deal in deals for step in deal]
    simulated, scored = usual * sum(_shares(deals, usual)), sum(fmean(step.scored) for step in steps)
    verdicts = [verdict for step in steps for *_, verdict in step.moves if verdict]
    lost = (abs(verdict.bulls - verdict.others) for verdict in verdicts if verdict.loss > NOTICEABLE)
    lead_lost = sum(lost) / len(steps[0].scored)
    limit: float = _UNLIKE * spread * len(deals) ** 0.5
    if _is_drafted(deals) or lead_lost >= limit:
        return scored
    return simulated + (lead_lost / limit) ** 2 * (scored - simulated)


def weight_of_decisions(deals: Deals, par: float, usual: float) -> float:
    """1, unless the mistakes together would leave best play with less than no bulls.

    Each is judged as if good play followed, so bulls that are blundered to and fro are counted each time.
    A cheap deal leaves them their usual room, as a mistake that went unpunished was one all the same.
    """
    room = par if _is_drafted(deals) else max(par, usual * len(deals))
    saved = max(_saved(deals, by_seat=True))
    return room / saved if saved > room >= 0 and not any(deals[-1][-1].to_come) else 1


def weight_of_repeated_decisions(deals: Deals, par: float) -> float:
    """For a judge whose play-outs go on to play no better, so that one gain is found turn after turn.

    Best play would have had it only once, so each mistake takes its share of what the others have left.
    """
    share = max(_saved(deals, by_seat=False)) / par if par > 0 else 0
    return -expm1(-share) / share if share > 0 else 1


def counted_once(deal: Sequence[Step], most_wins: bool) -> list[Step]:
    """Of a chance that was passed up, only as much is lost as is not passed up again in the next turn."""
    sign, seats = -1 if most_wins else 1, range(len(deal[0].scored))

    def weight(step: Step, following: Step, seat: int) -> float:
        lost, again = sign * step.cost(seat), max(sign * following.cost(seat), 0)
        return max(1 - again / lost, 0) if lost > 0 else 1

    steps = (step.weighted([weight(step, then, seat) for seat in seats]) for step, then in pairwise(deal))
    return [*steps, deal[-1]]


def split(deals: Deals, par: float, usual: float, *, by_seat: bool = False) -> list[list[DealSplit]]:
    """By seat and deal."""
    shares = _shares(deals, usual)
    due = [max(par - saved, min(par, 0)) / sum(shares) for saved in _saved(deals, by_seat=by_seat)]
    return [
        [_deal_split(deal, seat, bulls * share, usual) for deal, share in zip(deals, shares, strict=True)]
        for seat, bulls in enumerate(due)
    ]


def _is_drafted(deals: Deals) -> bool:
    return bool(deals[0][0].moves)


def _shares(deals: Deals, usual: float) -> list[float]:
    """Of each deal. A race or the record may end in mid-deal, and the bulls still to come were not due."""
    return [max(1 - fmean(deal[-1].to_come) / usual, 0.001) if usual else 1 for deal in deals]


def _saved(deals: Deals, *, by_seat: bool) -> list[float]:
    """How far below the par best play would be in each seat.

    It is further beside a player whose mistakes spare the others bulls, if the judge can tell that `by_seat`.
    In a draft it is cards that change hands, and all of it counts. With shuffled hands, the more opponents
    there are, the more of it is counted twice.
    """
    steps, seats = [step for deal in deals for step in deal], range(len(deals[0][0].scored))
    costs = [sum(step.cost(seat) for step in steps) for seat in seats]
    caused = [sum(step.caused(seat) for step in steps) for seat in seats]
    credit_by_seat = (len(seats) - 1) ** -0.5 if by_seat else 0
    credit = 1 if _is_drafted(deals) else credit_by_seat
    own = [cost - all_caused + fmean(caused) for cost, all_caused in zip(costs, caused, strict=True)]
    return [fmean(costs) + credit * (saved - fmean(costs)) for saved in own]


def _deal_split(deal: Sequence[Step], seat: int, expected: float, usual: float) -> DealSplit:
    opening, *turns = deal
    dealt = opening.to_come[seat] - usual
    if opening.moves:  # a draft has no chance in it: one's luck is what the others happened to leave
        left = [bulls - opening.caused(other) for other, bulls in enumerate(opening.to_come)]
        dealt = left[seat] - fmean(left)
    to_come = [*(step.to_come[seat] for step in deal[:-1]), fmean(deal[-1].to_come)]
    surprises = [
        turn.scored[seat] + after - before - turn.cost(seat)
        for turn, before, after in zip(turns, to_come, to_come[1:], strict=False)
    ]
    expected, dealt = round(expected, 3), round(dealt, 3)
    luck = sum(step.scored[seat] - step.cost(seat) for step in deal) - expected - dealt
    return DealSplit(
        expected,
        round(dealt + opening.cost(seat, stand_in=True), 3),
        round(opening.cost(seat, stand_in=False), 3),
        opening.stood_in(seat),
        [
            TurnSplit(
                turn.turn_of(seat),
                turn.scored[seat],
                round(share + turn.cost(seat, stand_in=True), 3),
                round(turn.cost(seat, stand_in=False), 3),
                turn.stood_in(seat),
            )
            for turn, share in zip(turns, _adding_up_to(luck, surprises), strict=True)
        ],
    )


def _adding_up_to(total: float, surprises: Sequence[float]) -> list[float]:
    """Each is corrected by its size, so a turn in which nothing happened stays at 0."""
    sizes = [abs(surprise) + _QUIET for surprise in surprises]
    error = (total - sum(surprises)) / sum(sizes)
    parts = [round(surprise + error * size, 3) for surprise, size in zip(surprises, sizes, strict=True)]
    parts[sizes.index(max(sizes))] += total - sum(parts)
    return parts


def stand_in(deals: Deals, seat: int) -> StandIn:
    steps = [step for deal in deals for step in deal]
    moves = [judged for step in steps for judged in step.moves if judged.move.seat == seat]
    choices = [move.stand_in for _, move, verdict in moves if verdict]
    bulls = sum(step.cost(seat, stand_in=True) for step in steps)
    return StandIn(
        sum(move.stand_in for _, move, _ in moves), round(fmean(choices or [0]), 3), round(bulls, 3)
    )
