"""A turn of several moves, which is laid out move by move and then confirmed."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullheads.games.felt import Choice
from bullheads.screens.messages import Layout
from bullheads.tables.state.play import NextMove
from bullheads.text import Text


@dataclass(frozen=True, slots=True)
class Laid:
    choices: Sequence[Choice]
    layout: Layout  # the table as they would leave it

    @property
    def needs_no_confirming(self) -> bool:
        """Its last move was a confirmation already: the whole turn, or the word that ends it."""
        return self.layout["complete"] and (len(self.choices) == 1 or self.choices[-1]["value"] is None)


def confirmation() -> Choice:
    """It is chosen as a move is, but never sent."""
    label = str(Text("Confirm your turn"))
    return Choice(
        kind="done", value=None, on=None, label=label, preview=None, zone=None, takes=False, card=None
    )


def as_moves(choices: Sequence[Choice]) -> list[NextMove]:
    return [NextMove(choice["kind"], choice["value"] or 0, choice["on"]) for choice in choices]
