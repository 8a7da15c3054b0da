"""The awards of the row games."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from bullheads.coach.highlights import Award, sole_best, when
from bullheads.coach.turns import Turn
from bullheads.engine.game import Game
from bullheads.engine.themes import Themed
from bullheads.games.rows.rules.events import Placed, Took
from bullheads.games.rows.rules.jokers import Joker
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.text import Plural, Text

_LEAST_RUN = 5  # turns


class _CloseCall(NamedTuple):
    """Two cards that went to one row, one straight after the other. Only one of them took it."""

    spared: Placed
    took: Took
    turn: Turn


def awards(game: Game, turns: Sequence[Turn]) -> Iterator[Award]:
    yield from _biggest_take(game, turns)
    yield from _narrowest_escape(game, turns)
    if not game.rules.variant.most_wins:
        yield from _clean_run(game, turns)


def _landings(turn: Turn) -> list[Placed | Took]:
    return [event for event in turn.events if isinstance(event, Placed | Took)]


def _takes(turn: Turn) -> list[Took]:
    return [event for event in _landings(turn) if isinstance(event, Took)]


def _biggest_take(game: Game, turns: Sequence[Turn]) -> Iterator[Award]:
    if takes := [(took, turn) for turn in turns for took in _takes(turn)]:
        took, turn = max(takes, key=lambda each: game.rules.deck.bulls(each[0].cards))
        theme, bulls = game.rules.variant.theme, game.rules.deck.bulls(took.cards)
        reason = Themed("Took %(num)s [bulls] with the %(card)s.", theme, bulls, card=took.card)
        yield Award(Text("Biggest take"), took.seat, reason, when(turn, game), took.cards)


def _close_calls(rules: RowsRules, turn: Turn) -> Iterator[_CloseCall]:
    # With a marker or with both ends, a card that follows a take might have gone to another row anyway.
    plain = not (rules.variant.placing.has_marker or rules.variant.placing.both_ends)
    for first, second in pairwise(_landings(turn)):
        if first.row != second.row or isinstance(first.card, Joker):
            continue
        if isinstance(first, Placed) and isinstance(second, Took) and second.reason == "full":
            yield _CloseCall(first, second, turn)
        elif isinstance(first, Took) and isinstance(second, Placed) and first.reason == "full" and plain:
            yield _CloseCall(second, first, turn)


def _narrowest_escape(game: Game, turns: Sequence[Turn]) -> Iterator[Award]:
    rules = RowsRules.of(game.rules)

    def width(call: _CloseCall) -> tuple[int, int]:
        return abs(int(call.spared.card) - int(call.took.card)), -rules.deck.bulls(call.took.cards)

    if not (calls := [call for turn in turns for call in _close_calls(rules, turn)]):
        return
    spared, took, turn = min(calls, key=width)
    theme, bulls = rules.variant.theme, rules.deck.bulls(took.cards)
    facts = {"card": spared.card, "taker": took.card}
    if spared.card < took.card:
        reason = Themed(
            "The %(card)s just fitted in. Then the %(taker)s took %(num)s [bulls].", theme, bulls, **facts
        )
    else:
        reason = Themed(
            "The %(taker)s took %(num)s [bulls] just before the %(card)s came.", theme, bulls, **facts
        )
    title = Text("Nearest miss") if rules.variant.most_wins else Text("Narrowest escape")
    yield Award(title, spared.seat, reason, when(turn, game), tuple(sorted((spared.card, took.card))))


def _clean_run(game: Game, turns: Sequence[Turn]) -> Iterator[Award]:
    runs = longest = [0] * game.rules.players
    for turn in turns:
        takers = {took.seat for took in _takes(turn)}
        runs = [0 if seat in takers else run + 1 for seat, run in enumerate(runs)]
        longest = list(map(max, longest, runs))
    if (seat := sole_best(longest)) is not None and longest[seat] >= _LEAST_RUN:
        reason = Plural(
            "Took no row for %(num)s turn.", "Took no row for %(num)s turns on end.", longest[seat]
        )
        yield Award(Text("Untouchable"), seat, reason)
