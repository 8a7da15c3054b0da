"""The coach of 11 nimmt!."""

from collections.abc import Iterator

from bullheads.coach.comparing import Cause, Part, taking
from bullheads.coach.generic import Coach
from bullheads.coach.hints import Hint
from bullheads.engine.view import View
from bullheads.games.eleven.bots.casual import CasualBot
from bullheads.games.eleven.bots.levels import play_outs
from bullheads.text import Text


def _causes(view: View, part: Part, better: Hint, worse: Hint) -> Iterator[Cause]:
    one, other, deck = better.choice, worse.choice, view.rules.deck
    if part == "own" and one.card and other.card and deck.bulls(one.card) > deck.bulls(other.card):
        shedding = Text("It sheds a card that would cost more if it stayed in your hand.")
        yield Cause("shed dear", shedding, Text("It leaves you with the costly %(card)s.", card=one.card))
    if part == "own" and one.takes and other.takes:
        assert one.zone is not None and other.zone is not None
        if len(view.rows[one.zone]) < len(view.rows[other.zone]):
            yield Cause("few cards", Text("You pick up fewer cards."), Text("You pick up more cards."))
    yield from taking(view, part, better, worse)


COACH = Coach(play_outs, effort=4000, quick=CasualBot, causes=_causes)
