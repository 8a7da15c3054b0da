"""The guided deal. Each step allows one move, so its sentences can name what lies on the table.

It stops with two cards in hand. As it never ends, it never counts as a game.
"""

from collections.abc import Sequence
from typing import NamedTuple

from bullheads.engine.game import Game
from bullheads.engine.moves import Move
from bullheads.tables.errors import Refused, TurnedBack
from bullheads.tables.state.entries import SetForOne
from bullheads.text import Plural, Text, joined

_HAND = [3, 26, 34, 42, 55, 91, 97]
_SCRIPTS = {1: [36, 37, 80, 88, 99], 2: [78, 39, 85, 23, 61]}  # by seat
_DEAL = {
    "rows": [20, 31, 52, 76],
    "hands": [_HAND, sorted([*_SCRIPTS[1], 12, 68]), sorted([*_SCRIPTS[2], 47, 103])],
    "moves": [{"seat": seat, "play": card} for seat, cards in _SCRIPTS.items() for card in cards],
}
TERMS = SetForOne("lesson", [_DEAL])
OPTIONS = {"hand_size": len(_HAND)}


class Remark(NamedTuple):
    """A sentence or two, and what they point at."""

    text: Text
    cards: tuple[int, ...] = ()
    rows: tuple[int, ...] = ()
    seats: tuple[int, ...] = ()


class Step(NamedTuple):
    turn: int
    kind: str
    answer: int | None  # the card or the row. The last step asks for nothing
    remarks: tuple[Remark, ...]  # what has just happened, and then what to do
    nudge: Text | None = None  # after a wrong move, if the task does not name the right one


def steps(game: Game) -> list[Step]:
    name = game.players[1]
    bad = Text("Every card shows bulls. Your 55 has seven. Bulls are bad: whoever takes the fewest wins.")
    place = Text("A card joins the row that ends closest below it. Your 34 follows the 31. Tap the 34 twice.")
    placed = Text(
        "The lowest card goes down first: your 34, then %(name)s's 36. Nobody took bulls.", name=name
    )
    find = Text("Now you: play the card that joins row 3, after the 52.")
    filled = Text("Your 55 followed the 52. The others filled row 2: a row holds only five cards.")
    sixth = Text("See what happens to a sixth card. Play your 42.")
    taken = Text("Ouch! The sixth card takes the row, so its 5 bulls are yours. Your 42 starts it again.")
    low = Text("Your 3 is lower than the end of every row. Play it anyway.")
    choose = Text("A card that is too low takes a row of your choice. Tap the row with the fewest bulls.")
    cheap = Text("That cost only 1 bull, and your 3 starts row 2 again.")
    dodge = Text("Careful: row 4 is full, with 12 bulls. Dodge it! Play a card that goes elsewhere.")
    dodged = Text("Dodged! %(name)s's 99 was the sixth card, so %(name)s took the 12 bulls.", name=name)
    done = Text("Now you know the game. In a real one you get ten cards, and the fewest bulls win.")
    return [
        Step(1, "play", 34, (Remark(bad, (55,)), Remark(place, (34, 31), (1,)))),
        Step(
            2,
            "play",
            55,
            (Remark(placed, (34, 36), (1,)), Remark(find, (52,), (2,))),
            Text("Look for the card just above 52."),
        ),
        Step(3, "play", 42, (Remark(filled, (55,), (1,)), Remark(sixth, (42,), (1,)))),
        Step(4, "play", 3, (Remark(taken, (42,), (1,), (0,)), Remark(low, (3, 20, 42, 55, 85)))),
        Step(4, "row", 1, (Remark(choose, (3,)),), Text("Another row costs less.")),
        Step(
            5,
            "play",
            26,
            (Remark(cheap, (3,), (1,), (0,)), Remark(dodge, (88,), (3,))),
            Text("Find a card below 88."),
        ),
        Step(6, "play", None, (Remark(dodged, (99,), (3,), (1,)), Remark(done))),
    ]


def steps_done(game: Game) -> int:
    return [(step.turn, step.kind) for step in steps(game)].index((game.turn, game.decision or ""))


def step_of(game: Game) -> Step:
    return steps(game)[steps_done(game)]


def check(game: Game, moves: Sequence[Move]) -> None:
    """Turn back any move but the step's own, and say what it would have done."""
    move, *more = moves
    if more:
        raise Refused(Text("The lesson takes one move at a time."))
    step, view = step_of(game), game.view(move.seat)
    if step.answer is None:
        raise Refused(Text("The lesson is over. Now play a real game."))
    choice = next((choice for choice in view.scene().choices if choice.move == move), None)
    if choice is None or move.value == step.answer:
        return  # the rules have their own words for an illegal move
    if choice.preview:
        reason = Text("Not the %(card)s. %(preview)s", card=move.value, preview=choice.preview)
    else:
        row = int(move.value)
        bulls = game.rules.deck.bulls(view.rows[row])
        reason = Plural("Row %(row)s has %(num)s bull.", "Row %(row)s has %(num)s bulls.", bulls, row=row + 1)
    raise TurnedBack(joined(reason, step.nudge or Text("This time, play the %(card)s.", card=step.answer)))
