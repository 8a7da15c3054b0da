"""The questions that a review asks, and answers that need nothing but play-outs."""

from dataclasses import replace
from operator import add
from random import Random
from statistics import fmean
from typing import Protocol

from bullheads.bots.budget import Budget
from bullheads.bots.search import Mean, PlayOuts, Scores, lead
from bullheads.coach.findings import Forecast, Verdict
from bullheads.coach.hints import estimates, race_bonus
from bullheads.engine.game import Game
from bullheads.engine.moves import Move
from bullheads.engine.view import View

_STOCK, _OF_EACH = 100, 4  # fresh deals, and play-outs of each
MOST_DEALS = 2000  # under some house rules hardly anyone scores, so the target is never reached


class Judge(Protocol):
    """For one game. It is asked about the table only between two turns."""

    usual: float  # what a seat scores in a deal on average, with the best play that the judge knows
    spread: float  # of a table's mean by deal. With 0, `usual` is not trusted to be what best play scores.
    usual_here: float  # the same among players like these
    by_seat: bool  # whether its verdicts can be trusted on the bulls that a mistake spares the others

    def verdict(self, view: View, made: Move, seed: int) -> Verdict: ...

    def forecast(self, game: Game) -> Forecast:
        """Among equal players, from the cards that they really hold."""
        ...

    def to_come(self, game: Game, forecast: Forecast) -> list[float]:
        """What each seat can still expect in the deal."""
        ...


class PlayOutJudge:
    """`effort` is about the number of play-outs for one decision."""

    def __init__(self, start: Game, play_outs: PlayOuts, effort: int) -> None:
        self._rules, self._play_outs, self._effort = start.rules, play_outs, effort
        self._stock = self._fresh_deals(Game(start.rules, start.players, (0,) * len(start.players)))
        self.usual = self.usual_here = fmean(map(fmean, self._stock))
        self.spread, self.by_seat = 0.0, False

    def verdict(self, view: View, made: Move, seed: int) -> Verdict:
        """Compared on fresh guesses, as the best of many noisy scores is too high."""
        rng, seat = Random(seed), made.seat
        if (best := self._best(view, rng)) == made:
            return Verdict(made, 0, 0, 0, 0)
        pairs = list(zip(*self._play_outs(view, [best, made], self._effort // 3, rng), strict=True))
        bulls = fmean(own[seat] - other[seat] for other, own in pairs)
        everyone = fmean(sum(own) - sum(other) for other, own in pairs)
        loss = Mean()
        loss.add([lead(view.rules, other, seat) - lead(view.rules, own, seat) for other, own in pairs])
        race = fmean(race_bonus(view, other, seat) - race_bonus(view, own, seat) for other, own in pairs)
        others = (everyone - bulls) / (view.rules.players - 1)
        # Worse only if it is so both for the deal and for a race.
        return Verdict(best, bulls, others, loss.value + min(race, 0), loss.error)

    def forecast(self, game: Game) -> Forecast:
        rules, view, seats, count = self._rules, game.view(), range(self._rules.players), 2 * self._effort
        # The same luck for each forecast, so that it does not make the chances jump.
        results, rng = list[Scores]([view.scores] * count), Random(0)
        if game.decision:
            own, hands = game.view(game.waiting_for[0]), tuple(game.view(seat).hand for seat in seats)
            best = self._best(own, Random(0))
            results = list(self._play_outs(replace(own, known=hands), [best], count, Random(0))[0])
        wins, last = [0.0] * len(seats), 0
        for scores in results:
            totals = _added(view.totals, scores)
            last += rules.is_over(totals, game.deal_number)
            final = self._final_totals(totals, game.deal_number, rng)
            winning = max(final) if rules.variant.most_wins else min(final)
            for seat in seats:
                wins[seat] += (final[seat] == winning) / final.count(winning)
        return Forecast(
            [won / count for won in wins], list(map(fmean, zip(*results, strict=True))), last / count
        )

    def to_come(self, game: Game, forecast: Forecast) -> list[float]:
        return [heading - score for heading, score in zip(forecast.heading, game.view().scores, strict=True)]

    def _best(self, view: View, rng: Random) -> Move:
        budget = Budget(max(self._effort // len(view.legal_moves), 2))
        return next(iter(estimates(view, self._play_outs, budget, rng)))

    def _final_totals(self, totals: tuple[int, ...], played: int, rng: Random) -> tuple[int, ...]:
        for deal in range(played, played + MOST_DEALS):
            if self._rules.is_over(totals, deal):
                break
            scores, turned = rng.choice(self._stock), deal % len(totals)  # as the first seat moves on
            totals = _added(totals, [*scores[-turned:], *scores[:-turned]])
        return totals

    def _fresh_deals(self, new: Game) -> list[Scores]:
        rng, stock = Random(0), list[Scores]()
        for _ in range(min(self._effort, _STOCK)):
            game = new.deal(rng)
            view = game.view(game.waiting_for[0])
            stock += self._play_outs(view, [rng.choice(view.legal_moves)], _OF_EACH, rng)[0]
        return stock


def _added(totals: Scores, scores: Scores) -> tuple[int, ...]:
    return tuple(map(add, totals, scores))
