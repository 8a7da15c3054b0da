"""What is worth retelling after any game: how the totals ran, and a few awards. It uses only what all saw."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bullheads.coach.turns import Turn
from bullheads.engine.cards import Cards
from bullheads.engine.game import Game
from bullheads.engine.themes import Themed
from bullheads.text import Text

_LEAST_COMEBACK = 5  # behind the leader


@dataclass(frozen=True, slots=True)
class Award:
    title: Text
    seat: int
    reason: Text  # a sentence about that player, which leaves their name out
    when: Text | None = None
    cards: Cards = ()  # that show it


class Totals(NamedTuple):
    """Everyone's totals after a turn."""

    deal: int
    turn: int
    totals: tuple[int, ...]


def totals_after(turn: Turn) -> Totals:
    return Totals(turn.before.deal_number, turn.before.turn, turn.after.view().running_totals)


def when(turn: Turn, game: Game) -> Text:
    deal = turn.before.deal_number if game.deal_number > 1 else None
    return game.rules.variant.turn_name(turn.before.turn, deal)


def biggest_turn(game: Game, turns: Sequence[Turn]) -> Iterator[Award]:
    """For a game whose scores run from turn to turn."""
    scored = ((score, seat, turn) for turn in turns for seat, score in enumerate(turn.scored))
    score, seat, turn = max(scored, key=lambda each: each[0])
    if score > 0:
        variant = game.rules.variant
        title = Text("Biggest gain") if variant.most_wins else Text("Biggest blow")
        reason = Themed("Scored %(num)s [bulls] at once.", variant.theme, score)
        yield Award(title, seat, reason, when(turn, game))


def from_the_totals(game: Game, turns: Sequence[Turn]) -> Iterator[Award]:
    sign = 1 if game.rules.variant.most_wins else -1
    merits = [[sign * total for total in totals_after(turn).totals] for turn in turns]
    yield from _comeback(game, turns, merits)
    yield from _front_runner(merits)
    yield from _best_deal(game, sign)


def _comeback(game: Game, turns: Sequence[Turn], merits: list[list[int]]) -> Iterator[Award]:
    gaps = ((max(now) - now[seat], seat, at) for at, now in enumerate(merits) for seat in game.winners)
    behind, seat, at = max(gaps, key=lambda each: each[0])
    if behind >= _LEAST_COMEBACK:
        reason = Themed("Won from %(num)s [bulls] behind.", game.rules.variant.theme, behind)
        yield Award(Text("Comeback"), seat, reason, when(turns[at], game))


def _front_runner(merits: list[list[int]]) -> Iterator[Award]:
    leaders = [sole_best(now) for now in merits]
    led = [leaders.count(seat) for seat in range(len(merits[0]))]
    if (seat := sole_best(led)) is not None and 2 * led[seat] >= len(merits):
        share = 100 * led[seat] // len(merits)  # so that 100 means all of it
        yield Award(Text("Front runner"), seat, Text("Led alone for %(share)s%% of the game.", share=share))


def _best_deal(game: Game, sign: int) -> Iterator[Award]:
    by_seat = list(zip(*game.deal_scores, strict=True))
    best = [max(scores, key=lambda score: sign * score) for scores in by_seat]
    if game.deal_number > 1 and (seat := sole_best([sign * score for score in best])) is not None:
        theme = game.rules.variant.theme
        if sign > 0:
            reason = Themed("Scored %(num)s [bulls] in one deal.", theme, best[seat])
        else:
            reason = Themed("Got through a deal with %(num)s [bulls].", theme, best[seat])
        deal = by_seat[seat].index(best[seat]) + 1
        yield Award(Text("Best deal"), seat, reason, Text("Deal %(deal)s", deal=deal))


def sole_best(values: Sequence[int]) -> int | None:
    """The seat with the highest value, unless it is shared."""
    return values.index(max(values)) if values.count(max(values)) == 1 else None
