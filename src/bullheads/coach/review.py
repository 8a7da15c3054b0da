"""Reviewing a game: each player's luck, decisions and mistakes, and the chances of winning."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count, groupby
from math import inf
from typing import Any, TypeAlias

from bullheads.bots.memory import remembered
from bullheads.coach import luck
from bullheads.coach.findings import (
    Chances,
    Mistake,
    PlayerReview,
    Review,
    StandIn,
    Verdict,
    next_move_number,
)
from bullheads.coach.generic import Coach
from bullheads.coach.hints import choices
from bullheads.coach.jumps import Moment, jumps, turning_points
from bullheads.coach.luck import NOTICEABLE, Judged, Step
from bullheads.coach.turns import Played, Turn, finished_turns
from bullheads.engine.game import Game
from bullheads.engine.moves import Move
from bullheads.engine.scene import Choice
from bullheads.formats.record import ReplayStep, replay

Progress: TypeAlias = Callable[[int, int], None]  # turns done, and in all

_UNLIKELY = 1e-4  # the least chance, while the game goes on


def review_by(coach: Coach, game: Game, progress: Progress | None = None) -> Review:
    """Every finished turn of a game. The same game always gets the same review."""
    most_wins, turns = game.rules.variant.most_wins, list(finished_turns(game))
    if not turns:
        players = [PlayerReview(name, [], [], StandIn(0, 0, 0)) for name in game.players]
        return Review(most_wins, players, [], [], [])
    reviewer = _Reviewer(coach, turns)
    for done, turn in enumerate(turns):
        if progress:
            progress(done, len(turns))
        reviewer.add(turn)
    chances, found = (
        [each.chances for each in reviewer.moments],
        jumps(reviewer.moments, reviewer.judge.usual_here),
    )
    return Review(most_wins, reviewer.players(game.players), chances, found, turning_points(found, chances))


class _Reviewer:
    def __init__(self, coach: Coach, turns: Sequence[Turn]) -> None:
        self._coach, self.judge = coach, coach.judge(turns)
        self._most_wins = turns[0].before.rules.variant.most_wins
        self.moments: list[Moment] = []
        self._deals: list[list[Step]] = []
        self._mistakes: list[list[tuple[int, Mistake]]] = [[] for _ in turns[0].before.players]
        self._places = count()  # of the moves in the whole game

    def add(self, turn: Turn) -> None:
        """Each turn, in the order of play."""
        if turn.before.turn == 1:
            self._deals.append([self._step(turn.draft, turn.before, None)])
        self._deals[-1].append(self._step(turn.moves, turn.after, turn))

    def players(self, names: Sequence[str]) -> list[PlayerReview]:
        deals, par = self._deals, luck.par(self._deals, self.judge.usual, self.judge.spread)
        if self._coach.chances_last:
            deals = [luck.counted_once(deal, self._most_wins) for deal in deals]
        if self.judge.spread:
            weight = luck.weight_of_decisions(deals, par, self.judge.usual)
        else:
            weight = self._coach.share_gained * luck.weight_of_repeated_decisions(deals, par)
        deals = [[step.weighted([weight] * len(names)) for step in deal] for deal in deals]
        verdicts = [verdict for deal in deals for step in deal for *_, verdict in step.moves]
        counted = [round(verdict.bulls, 3) if verdict else 0 for verdict in verdicts]
        return [
            PlayerReview(
                names[seat],
                [replace(each, bulls=counted[place]) for place, each in self._mistakes[seat]],
                splits,
                luck.stand_in(deals, seat),
            )
            for seat, splits in enumerate(
                luck.split(deals, par, self.judge.usual, by_seat=self.judge.by_seat)
            )
        ]

    def _step(self, moves: Sequence[Played], after: Game, turn: Turn | None) -> Step:
        """It also notes the chances. Without a turn, it is the dealing or drafting."""
        forecast, least = self.judge.forecast(after), 0 if after.finished else _UNLIKELY
        chances = [round(min(max(chance, least), 1 - least), 4) for chance in forecast.chances]
        at = Chances(after.deal_number, after.turn - bool(after.decision), chances)
        since, takers = (turn.before.turn, sorted(self._coach.takes(turn))) if turn else (0, [])
        scored = turn.scored if turn else [0] * len(chances)
        self.moments.append(Moment(at, forecast, since, takers, scored, not after.decision))
        return Step(list(self._judged(moves)), scored, self.judge.to_come(after, forecast))

    def _judged(self, moves: Sequence[Played]) -> Iterator[Judged]:
        """It also notes the players' own mistakes."""
        # A turn of several cards is one decision. Its worst move counts, or one error would count for each.
        for _, run in groupby(moves, _decision):
            verdicts = [(each, self._verdict(each)) for each in run]
            worst = max(verdicts, key=lambda pair: pair[1].loss if pair[1] else -inf)[0]
            for played, verdict in verdicts:
                before, move, place = played.before, played.move, next(self._places)
                yield Judged(before.turn, move, verdict if played is worst else None)
                if played is worst and verdict and _is_mistake(verdict) and not move.stand_in:
                    card = self._coach.placing(before.view(move.seat))
                    self._mistakes[move.seat].append((place, Mistake.of(before, move, verdict, card)))

    def _verdict(self, played: Played) -> Verdict | None:
        before, move = played.before, played.move
        if len(before.legal_moves(move.seat)) == 1:
            return None
        return self.judge.verdict(remembered(before.view(move.seat)), move, _time(before))


def _decision(played: Played) -> tuple[object, ...]:
    """The same for moves that are confirmed together. One that must be made by itself stands alone."""
    before, move = played.before, played.move
    laid = before.rules.variant.moves[move.kind].laid
    return move.seat, before.decision, _time(before), None if laid else before.moment, laid


def _time(game: Game) -> int:
    """Differs for each turn of a game, and for each pick of a draft."""
    return 1000 * game.deal_number + (game.turn or game.moment)


def _is_mistake(verdict: Verdict) -> bool:
    return verdict.loss - 2 * verdict.error > NOTICEABLE


def before_mistakes(
    steps: Iterable[ReplayStep], seat: int, mistakes: Sequence[Mapping[str, Any]]
) -> list[Game]:
    """The game as it stood before each of a seat's mistakes, which are as `Review.as_data` gives them."""
    keys = [(each["deal"], each["turn"], moves_of(seat, each)[0]) for each in mistakes]
    found: dict[object, list[Game]] = {key: [] for key in keys}
    for before, move, *_ in steps:
        found.get((before.deal_number, before.turn, move), []).append(before)
    # A turn may have the same move twice. Older reviews have no `number`, and no such turns.
    return [
        next(before for before in found[key] if each.get("number") in (None, next_move_number(before)))
        for key, each in zip(keys, mistakes, strict=True)
    ]


def made_and_best(
    game: Game, seat: int, mistakes: Sequence[Mapping[str, Any]]
) -> list[tuple[Choice, Choice]]:
    """For each of those, the move made beside the best."""
    pairs = []
    for before, each in zip(before_mistakes(replay(game), seat, mistakes), mistakes, strict=True):
        offered, (made, best) = choices(before.view(seat)), moves_of(seat, each)
        pairs.append((offered[made], offered[best]))
    return pairs


def moves_of(seat: int, mistake: Mapping[str, Any]) -> tuple[Move, Move]:
    """The move made, and the best. Older reviews have no `on` or `best_kind`."""
    made = Move(seat, mistake["decision"], mistake["move"], mistake.get("on"))
    return made, Move(seat, mistake.get("best_kind", made.kind), mistake["best"], mistake.get("best_on"))
