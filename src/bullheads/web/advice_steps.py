"""What the page for real cards shows next: advice, a question about the turn, or the next position."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from bullheads.engine.cards import Card
from bullheads.games.rows.coach.real_turn import RealTurn, played_turn
from bullheads.games.rows.rules.view import RowsView
from bullheads.screens import messages
from bullheads.screens.advice import ranked
from bullheads.text import Text, joined
from bullheads.web.visitor import Visitor


@dataclass(slots=True)
class Step:
    hints: list[messages.Hint] = field(default_factory=list)
    told: str = ""  # of the turn that was just played
    question: str = ""  # while the turn waits for a choice
    choices: list[tuple[str, str]] = field(default_factory=list)  # a value for `chosen`, and its label
    fields: dict[str, list[str]] = field(default_factory=dict)  # the form's, where the turn now stands
    problem: str = ""


async def next_step(visitor: Visitor, view: RowsView, played: str, chosen: Sequence[str]) -> Step:
    step, say = Step(), visitor.language
    if played:
        turn = played_turn(view, played, chosen)
        view, step.fields = turn.view, _fields(turn.view)
        if turn.offered:
            step.question = say(_question(turn))
            step.choices = [(str(choice), say(label)) for choice, label in turn.offered.items()]
        else:
            step.told = say(turn.told if view.decision else joined(turn.told, _ending(view)))
    if view.choices:
        visitor.limits.advice(visitor.address)
        step.hints = ranked(view, await visitor.coaching.page_hints(view, visitor.asker), say)
    return step


def _question(turn: RealTurn) -> Text:
    view, seat = turn.view, turn.view.waiting_for[0]
    facts = {"number": seat + 1, "card": view.next_card}
    if view.decision == "keep":
        return (
            Text("Which card did player %(number)s keep?", **facts)
            if seat
            else Text("Which card do you keep?")
        )
    if seat:
        return Text("Which row did player %(number)s choose for the %(card)s?", **facts)
    return Text("Which row do you choose for your %(card)s?", **facts)


def _ending(view: RowsView) -> Text:
    if _ends_game(view):
        return Text("The game is over.")
    return Text("The deal is over. Enter your next hand.")


def _ends_game(view: RowsView) -> bool:
    """The page does not count deals, so only a target can."""
    return view.rules.is_over(view.running_totals, deals_played=0)


def _fields(view: RowsView) -> dict[str, list[str]]:
    """A field that is left out, or too short, is emptied."""
    takings = view.rules.variant.takings
    if not view.decision:  # where the last hands score too, the totals are not known
        return (
            {} if _ends_game(view) or takings.hand_weight else {"total": list(map(str, view.running_totals))}
        )
    return {
        "hand": [_listed(view.hand)],
        "row": list(map(_listed, view.rows)),
        "seen": [_listed(view.seen)],
        "other_hand": list(map(_listed, view.known[1:])),
        "other_hand_size": list(map(str, view.hand_sizes[1:])) if takings.own_rows else [],
        "own_row": list(map(_listed, view.own_rows)),
        "total": [str(total or "") for total in view.totals],
        "pile_bulls": [str(score // takings.pile_weight or "") for score in view.scores],
    }


def _listed(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
