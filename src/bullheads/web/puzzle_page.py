"""A player's worst decisions in a finished game, as puzzles."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query
from sqlalchemy import Connection
from starlette.responses import Response

from bullheads.coach.hints import Hint
from bullheads.coach.review import before_mistakes
from bullheads.coach.tracker import whereabouts
from bullheads.engine.cards import Card
from bullheads.engine.game import Game
from bullheads.games.coaching import coach_of
from bullheads.games.rows.rules.jokers import Joker
from bullheads.games.rows.rules.view import RowsView
from bullheads.screens.advice import hint_shown
from bullheads.storage import reviews
from bullheads.storage.games import FinishedGame
from bullheads.tables.errors import NoSuchTable
from bullheads.tables.runtime.finished import counted_from, read_game, rules_of
from bullheads.text import Text
from bullheads.web.game_links import Finished
from bullheads.web.rendering import page, redirect
from bullheads.web.review_pages import PUZZLES
from bullheads.web.visitor import Visiting, Visitor

router = APIRouter()

_AS_GOOD = 0.3  # bulls of lead
_BEST_OF_A_DRAFT = 3  # hints, beside the card tried and the card taken


@router.get("/g/{link}/puzzle")
async def puzzle_page(
    visitor: Visiting,
    finished: Finished,
    seat: Annotated[int, Query(ge=0)],
    worst: Annotated[int, Query(ge=1)] = 1,
    move: str | None = None,
) -> Response:
    """A seat's worst mistake, or its second worst and so on. The answer comes once a `move` is tried."""
    if not coach_of(rules := rules_of(finished)).puzzles:
        raise NoSuchTable(Text("There are no puzzles for %(game)s.", game=rules.variant.title))
    if await visitor.reviewer.underway(finished, visitor.asker):
        return redirect(visitor, f"g/{finished.link}/review")
    visitor.limits.advice(visitor.address)
    game, mistake, count = await visitor.work(partial(_puzzle, finished=finished, seat=seat, worst=worst))
    view, answer = RowsView.of(game.view(seat)), None
    if (tried := {str(choice): choice for choice in view.choices}.get(move or "")) is not None:
        answer = await _answer(visitor, view, tried, mistake)
    return page(
        visitor,
        "coach/puzzle.html",
        game=game,
        view=view,
        theme=view.rules.variant.theme,
        in_force=view.rules.changes,
        task=_task(view),
        answer=answer,
        names={choice.move.value: choice.label for choice in view.scene().choices},
        unplaced=sorted(card for owner, card in enumerate(view.revealed) if card and owner != seat),
        gone=[card for card, place in whereabouts(view).items() if place == "gone"],
        start=counted_from(finished),
        worst=worst,
        count=min(count, max(PUZZLES, worst)),
    )


def _puzzle(
    connection: Connection, finished: FinishedGame, seat: int, worst: int
) -> tuple[Game, dict[str, Any], int]:
    """The game before a mistake, that mistake, and how many the seat made."""
    players = reviews.load(connection, finished.table_code, finished.number)["players"]
    mistakes = players[seat]["mistakes"] if seat < len(players) else []
    if worst > len(mistakes):
        raise NoSuchTable(Text("That game has no such puzzle."))
    mistake = mistakes[worst - 1]
    (game,) = before_mistakes(read_game(connection, finished.stored), seat, [mistake])
    return game, mistake, len(mistakes)


def _task(view: RowsView) -> list[Text]:
    if view.decision == "draft":
        return [Text("Choose a card for the hand. The cards that nobody takes open the rows.")]
    if view.decision == "play":
        return [Text("Pick a card to play.")]
    if view.decision == "keep":
        return [Text("These cards were just taken. Keep one for the #-row.")]
    if isinstance(card := view.next_card, Joker):
        return [Text("Choose a row for joker %(card)s. It takes only a full row.", card=card)]
    assert card is not None
    return [view.rules.variant.placing.fits_nowhere(card), Text("Choose a row to take.")]


async def _answer(visitor: Visitor, view: RowsView, tried: Card, mistake: dict[str, Any]) -> dict[str, Any]:
    """The best move and the loss are the review's. Fresh hints add only the reasons, and rank the rest."""
    say, found = visitor.language, await visitor.coaching.page_hints(view, visitor.asker)
    best, played = mistake["best"], mistake["move"]
    marks = ((best, Text("Best")), (tried, Text("Your try")), (played, Text("Played")))
    facts = {"amount": say.decimal(mistake["loss"]), "bulls": view.rules.variant.theme.plural}
    loss = say(Text("%(amount)s %(bulls)s worse, counting what the others take", **facts))
    by_move = {hint.choice.move.value: hint for hint in found}
    shown = [
        {
            **hint_shown(view, by_move[move], say),
            "marks": [say(mark) for marked, mark in marks if marked == move],
            "bulls": None,
            "lead": None,
            "bulls_text": loss if move == played else None,
        }
        for place, move in enumerate(sorted(by_move, key=lambda move: move != best))
        if view.decision != "draft" or place < _BEST_OF_A_DRAFT or move in (tried, played)
    ]
    return {"hints": shown, "verdict": say(_verdict(by_move, best, tried, played))}


def _verdict(hints: dict[Card, Hint], best: Card, tried: Card, played: Card) -> Text:
    name, order = hints[best].choice.label, list(hints)
    if tried == played:
        return Text("That is what was played in the game. The coach's choice: %(move)s.", move=name)
    if tried == best:
        return Text("Right. That is the coach's choice too.")
    leads = {move: hint.estimate.lead for move, hint in hints.items() if hint.estimate}
    if order.index(tried) < order.index(best) or (leads and abs(leads[best] - leads[tried]) <= _AS_GOOD):
        return Text("Good. That is about as strong as the coach's choice: %(move)s.", move=name)
    return Text("There is better. The coach's choice: %(move)s.", move=name)
