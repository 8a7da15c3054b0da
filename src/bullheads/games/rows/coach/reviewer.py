"""Putting the questions about one game to `expert`, and collecting the answers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bullheads.bots.memory import remembered
from bullheads.coach import luck
from bullheads.coach.findings import Chances, Jump, Mistake, PlayerReview
from bullheads.coach.jumps import Moment, jumps
from bullheads.coach.luck import Judged, Step
from bullheads.engine.game import Game
from bullheads.games.rows.coach import judging
from bullheads.games.rows.coach.turns import Played, Turn, laid_open

NOTICEABLE = 0.75  # bulls of lead, which allows for the network's own error
_TURNS_READ = 20  # to tell how loosely the table plays
_UNLIKELY = 1e-4  # the least chance, while the game goes on


class Reviewer:
    def __init__(self, turns: Sequence[Turn]) -> None:
        self._start = turns[0].before
        self._looseness = judging.looseness_of(turns[-_TURNS_READ:])
        self._deals: list[list[Step]] = []
        self._mistakes: list[list[Mistake]] = [[] for _ in self._start.players]

    def judge(self, turn: Turn) -> None:
        """Each turn, in the order of play."""
        if turn.before.turn == 1:
            self._deals.append([self._step(turn.draft, [0] * len(self._mistakes), turn.before)])
        self._deals[-1].append(self._step(turn.moves, turn.scored, turn.after))

    def players(self) -> list[PlayerReview]:
        usual, spread = judging.usual_bulls(self._start.rules)
        par = luck.par(self._deals, usual, spread)
        weight = luck.weight_of_decisions(self._deals, par, usual)
        deals = [[step.weighted(weight) for step in deal] for deal in self._deals]
        return [
            PlayerReview(
                self._start.players[seat],
                [
                    replace(mistake, bulls=round(weight * mistake.bulls, 3))
                    for mistake in self._mistakes[seat]
                ],
                splits,
                luck.stand_in(deals, seat),
            )
            for seat, splits in enumerate(luck.split(deals, par, usual))
        ]

    def moment(self, game: Game, turn: Turn | None = None) -> Moment:
        """The chances between two turns. `turn` is the one that led there."""
        forecast = judging.forecast(laid_open(game), laid_open(self._start), self._looseness)
        least = 0 if game.finished else _UNLIKELY
        chances = [round(min(max(chance, least), 1 - least), 4) for chance in forecast.chances]
        return Moment(Chances(game.deal_number, game.turn - bool(game.decision), chances), forecast, turn)

    def jumps(self, moments: Sequence[Moment]) -> list[Jump]:
        return jumps(moments, judging.usual_bulls(self._start.rules, self._looseness)[0])

    def _step(self, moves: Sequence[Played], scored: list[int], after: Game) -> Step:
        return Step(list(self._judged(moves)), scored, judging.bulls_to_come(laid_open(after)))

    def _judged(self, moves: Sequence[Played]) -> Iterator[Judged]:
        """It also notes the players' own mistakes."""
        for before, move in moves:
            if len(before.choices(move.seat)) == 1:
                yield Judged(move, None)
                continue
            view, deal = remembered(before.view(move.seat)), before.deal_number
            verdict = judging.verdict(view, move.value, 1000 * deal + (view.turn or -len(view.pool)))
            if verdict.loss - 2 * verdict.error > NOTICEABLE and not move.stand_in:
                bulls, loss, error = (round(each, 3) for each in (verdict.bulls, verdict.loss, verdict.error))
                placing = view.next_card if move.kind == "row" else None
                self._mistakes[move.seat].append(
                    Mistake(deal, view.turn, move.kind, move.value, verdict.best, bulls, loss, error, placing)
                )
            yield Judged(move, verdict)
