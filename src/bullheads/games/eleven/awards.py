"""The award of 11 nimmt!, whose scores say nothing until a deal ends."""

from collections.abc import Iterator, Sequence

from bullheads.coach.highlights import Award, when
from bullheads.coach.turns import Turn
from bullheads.engine.game import Game
from bullheads.games.eleven.rules.events import PileTaken
from bullheads.text import Plural, Text


def biggest_pile(game: Game, turns: Sequence[Turn]) -> Iterator[Award]:
    if takes := [(event, turn) for turn in turns for event in turn.events if isinstance(event, PileTaken)]:
        taken, turn = max(takes, key=lambda each: len(each[0].cards))
        reason = Plural("Took a pile of %(num)s card.", "Took a pile of %(num)s cards.", len(taken.cards))
        yield Award(Text("Biggest take"), taken.seat, reason, when(turn, game), taken.cards[-1:])
