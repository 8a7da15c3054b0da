"""The chances of winning, found by playing the game to its end many times.

The deal in play is played out from the cards that the seats really hold. Later deals are drawn from a stock
that was played under the same rules.
"""

import numpy as np

from bullheads.coach.findings import Forecast
from bullheads.coach.judging import MOST_DEALS
from bullheads.compiled.chance import Chance, below
from bullheads.compiled.compiling import kernel, part
from bullheads.games.rows.bots.expert.selfplay import Looseness, played_out
from bullheads.games.rows.rules.view import RowsView
from bullheads.games.rows.sim.state import Array, Record, Records, ruleset

ERROR = 0.02  # the standard error of a chance that is good enough
_ROUND, _MOST_ROUNDS = 32, 16  # play-outs of the deal
_ENDINGS = 32  # of the game, after each play-out


def forecast(view: RowsView, deal: Records, stock: Array, looseness: Looseness, chance: Chance) -> Forecast:
    """`stock` has scores by deal, turn and seat, from the game's first deal. Only a race needs the turns."""
    rules, played = view.rules, len(view.earlier) + 1
    course = (played, rules.deals or played + MOST_DEALS, rules.target or 2**62)
    scores, wins, last = np.zeros((0, rules.players)), np.zeros((0, rules.players)), np.zeros(0, bool)
    for _ in range(_MOST_ROUNDS):
        more = played_out(rules, deal, looseness, chance, times=_ROUND)[:, 0]
        totals, won = more + np.array(view.totals, np.int64), np.zeros(more.shape)
        _share_wins(ruleset(rules), totals, stock, *course, totals[0].copy(), chance, won)
        scores, wins = np.vstack((scores, more)), np.vstack((wins, won))
        last = np.append(last, (totals.max(axis=1) >= course[2]) | (played == course[1]))
        if wins.std(axis=0).max() <= ERROR * len(wins) ** 0.5:
            break
    return Forecast(wins.mean(axis=0).tolist(), scores.mean(axis=0).tolist(), float(last.mean()))


@kernel
def _share_wins(
    rules: Record,
    totals: Array,
    stock: Array,
    played: int,
    deals: int,
    target: int,
    running: Array,
    chance: Chance,
    wins: Array,
) -> None:
    """Fill `wins` with each seat's share of the games that go on from each line of `totals`."""
    seats, sign = rules["players"], 1 if rules["most_wins"] else -1
    for line in range(len(totals)):
        for _ in range(_ENDINGS):
            for seat in range(seats):
                running[seat] = totals[line, seat]
            _play_to_the_end(running, stock, played, deals, target, chance)
            best, winners = sign * running[0], 0
            for seat in range(seats):
                best = max(best, sign * running[seat])
            for seat in range(seats):
                winners += sign * running[seat] == best
            for seat in range(seats):
                wins[line, seat] += (sign * running[seat] == best) / winners / _ENDINGS


@part
def _play_to_the_end(
    totals: Array, stock: Array, played: int, deals: int, target: int, chance: Chance
) -> None:
    seats = len(totals)
    for deal in range(played, deals):
        scores = stock[below(chance, len(stock))]
        for turn in range(len(scores)):
            for seat in range(seats):
                if totals[seat] >= target:
                    return
            for seat in range(seats):
                # Passed hands, and the first pick of a draft, move one seat on with each deal.
                place = (seat - deal) % seats
                totals[seat] += scores[turn, place] - (scores[turn - 1, place] if turn else 0)
