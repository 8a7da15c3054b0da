"""Splitting each player's result into the expected share, luck and decisions.

A seat's *course* is its score so far plus the bulls that it can still expect. In each turn the course
moves by that turn's decisions, and whatever else moves it is luck. So the parts add up exactly.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

from bullheads.bots.advice import Belief, Verdict
from bullheads.bots.memory import remembered
from bullheads.coach.findings import Chances, DealSplit, Mistake, PlayerReview, Review, TurnSplit
from bullheads.rules.cards import Card
from bullheads.rules.game import Game
from bullheads.rules.record import replay
from bullheads.rules.view import ShownDeal, View

NOTICEABLE = 0.75  # bulls of lead, which allows for the network's own error
_DEALS_READ = 8  # to tell the opponents' styles

Ask: TypeAlias = Callable[..., Any]  # calls the function of that name in `bots.expert.judging`
Progress: TypeAlias = Callable[[int, int], None]  # turns done, and in all
_Decision: TypeAlias = tuple[View, Card]  # one with a choice, and the move made


@dataclass(slots=True)
class _Turn:
    before: Game
    after: Game
    draft: list[_Decision]  # that led to a deal's first turn
    decisions: list[_Decision] = field(default_factory=list)


def ask_here(name: str, *arguments: object) -> Any:
    from bullheads.bots.expert import judging  # late, as Numba is slow to load

    return getattr(judging, name)(*arguments)


def review(game: Game, progress: Progress | None = None, ask: Ask = ask_here) -> Review:
    """Every finished turn of a game. The same game always gets the same review."""
    rules, turns = game.rules, list(_turns(game))
    shown = [*(last := game.view()).earlier, ShownDeal(last.start, last.moves)] if turns else []
    seats = range(rules.players)
    beliefs: list[Belief] = [ask("belief_about", rules, seat, shown[-_DEALS_READ:]) for seat in seats]
    usual: list[float] = [ask("usual_bulls", rules, belief) for belief in beliefs]
    players, chances = [PlayerReview(name) for name in game.players], []

    def outlook(state: Game) -> list[float]:
        """The bulls that each seat can still expect. It also notes the chances of winning."""
        to_come, odds = ask("outlook", [remembered(state.view(seat)) for seat in seats], beliefs)
        chances.append(
            Chances(
                state.deal_number,
                state.turn - bool(state.decision),
                [round(min(max(odd, 1e-4), 1 - 1e-4), 4) for odd in odds],
            )
        )
        return [round(bulls, 3) for bulls in to_come]

    to_come: list[float] = []
    for done, turn in enumerate(turns):
        if progress:
            progress(done, len(turns))
        if turn.before.turn == 1:
            to_come, costs = outlook(turn.before), _judge(turn.draft, turn, players, ask)
            # No chance goes into a draft, so what it brings the table as a whole is nobody's luck.
            shared = (sum(to_come) - sum(costs) - sum(usual)) / rules.players if rules.variant.draft else 0.0
            for player, plain, dealt, cost in zip(players, usual, to_come, costs, strict=True):
                expected, drafted = round(plain + shared, 3), round(cost, 3)
                player.deals.append(DealSplit(expected, round(dealt - expected - drafted, 3), drafted))
        costs = _judge(turn.decisions, turn, players, ask)
        before, after = turn.before.view(), turn.after.view()
        earlier, to_come = to_come, outlook(turn.after)
        for seat, player in enumerate(players):
            bulls = after.scores[seat] - before.scores[seat]
            luck = bulls + to_come[seat] - earlier[seat] - costs[seat]
            player.deals[-1].turns.append(TurnSplit(bulls, round(luck, 3), round(costs[seat], 3)))
    if turns and (held := min(turns[-1].after.view().hand_sizes)):
        for player, outstanding in zip(players, to_come, strict=True):
            _cut_short(player.deals[-1], max(1 - held / rules.variant.hand_size, 0), outstanding)
    if game.finished:
        shares = [(seat in game.winners) / len(game.winners) for seat in seats]
        chances[-1] = Chances(game.deal_number, game.turn, shares)
    return Review(rules.variant.most_wins, players, chances)


def _cut_short(deal: DealSplit, played: float, outstanding: float) -> None:
    """A race or the record ended in mid-deal. Only the share that was played was due; the rest is luck."""
    due, last = round(deal.expected * played, 3), deal.turns[-1]
    deal.turns[-1] = replace(last, luck=round(last.luck + deal.expected - due - outstanding, 3))
    deal.expected = due


def _judge(decisions: list[_Decision], turn: _Turn, players: list[PlayerReview], ask: Ask) -> list[float]:
    """The bulls that each seat's decisions added. It also notes the mistakes."""
    costs, deal = [0.0 for _ in players], turn.before.deal_number
    for view, made in decisions:
        assert view.seat is not None and view.decision
        verdict: Verdict = ask("verdict", view, made, 1000 * deal + (view.turn or -len(view.pool)))
        costs[view.seat] += round(verdict.bulls, 3)
        if verdict.loss - 2 * verdict.error > NOTICEABLE:
            bulls, loss, error = (round(figure, 3) for figure in (verdict.bulls, verdict.loss, verdict.error))
            placing = view.next_card if view.decision == "row" else None
            mistake = Mistake(deal, view.turn, view.decision, made, verdict.best, bulls, loss, error, placing)
            players[view.seat].mistakes.append(mistake)
    return costs


def _turns(game: Game) -> Iterator[_Turn]:
    turn: _Turn | None = None
    draft: list[_Decision] = []
    for before, move, after, events in replay(game):
        if move is None:
            continue
        if move.kind == "draft":
            draft.append((remembered(before.view(move.seat)), move.value))
            continue
        turn = turn or _Turn(before, after, draft)
        if len(before.choices(move.seat)) > 1:
            turn.decisions.append((remembered(before.view(move.seat)), move.value))
        if events and after.decision in ("play", None):
            turn.after = after
            yield turn
            turn, draft = None, []
