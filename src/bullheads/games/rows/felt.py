"""What the row games add to the messages that a table sends."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from bullheads.engine.cards import Card, Cards
from bullheads.engine.events import Event
from bullheads.engine.rules import Rules
from bullheads.engine.scene import Scene
from bullheads.engine.themes import Theme
from bullheads.engine.view import View
from bullheads.games.felt import Felt, Fields
from bullheads.games.rows import messages
from bullheads.games.rows.rules.even_odd import MarkerMoved
from bullheads.games.rows.rules.events import Drafted, Kept, Placed, Revealed, Took
from bullheads.games.rows.rules.jokers import Joker, end_text
from bullheads.games.rows.rules.placing import Landing
from bullheads.games.rows.rules.scene import choices_of, note_of, preview_of, prompt_of
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.rules.view import RowsView
from bullheads.language import Language
from bullheads.text import Plural, Text


class RowsFelt(Felt):
    name = "rows"

    def board(self, view: View, say: Language) -> messages.Game:
        view = RowsView.of(view)
        shown = sorted((card, seat) for seat, card in enumerate(view.revealed) if card is not None)
        return {
            **self.before_turn(view, say),
            "both_ends": view.rules.variant.placing.both_ends,
            "draft": _draft(view) if view.pool else None,
            "shown": [{"seat": seat, "card": card} for card, seat in shown],
            "taken": _taken(view) if view.taken else None,
        }

    def before_turn(self, view: View, say: Language) -> messages.LastTurn:
        view = RowsView.of(view)
        rows = [_row(view.rules, index, cards, say) for index, cards in enumerate(view.rows)]
        asked = enumerate(map(view.rules.variant.placing.row_rule, view.rows))
        marked = (messages.Marker(row=row, rule=say(rule)) for row, rule in asked if rule)
        return {"rows": rows, "marker": next(marked, None)}

    def seat(self, view: View, seat: int) -> messages.Seat:
        view = RowsView.of(view)
        if not view.rules.variant.takings.own_rows:
            return {}
        pile = view.rules.deck.bulls(view.piles[seat])
        return {"holding": {"own_row": view.own_rows[seat], "pile": pile, "hand": view.hand_sizes[seat]}}

    def note(self, view: View) -> Text | None:
        return note_of(RowsView.of(view))

    def scene(self, view: View) -> Scene:
        """Without the cards to play, which are nearly all that is ever shown, and have a quicker way."""
        view = RowsView.of(view)
        return Scene((), prompt=prompt_of(view)) if view.decision == "play" else choices_of(view)

    def play(self, view: View, scene: Scene, say: Language) -> messages.Play:
        view = RowsView.of(view)
        if view.decision == "play":
            return {"choices": list(view.hand), "previews": _previews(view, say), "offers": []}
        rows = (choice for choice in scene.choices if choice.move.kind == "row")
        return {
            "choices": [choice.move.value for choice in scene.choices],
            "previews": {},
            "offers": [{"name": say(choice.label), "takes": choice.takes} for choice in rows],
        }

    def haul(self, event: Event, rules: Rules) -> int:
        return rules.deck.bulls(event.cards) if isinstance(event, Took) else 0

    def event(self, event: Event, rules: Rules, say: Language) -> Fields:
        rules = RowsRules.of(rules)
        match event:
            case Drafted(seat, card):
                return messages.DraftEvent(kind="draft", seat=seat, card=card)
            case Revealed(cards):
                return messages.RevealEvent(kind="reveal", cards=cards)
            case Placed(seat, card, row, cards):
                after = _row(rules, row, cards, say)
                return messages.PlaceEvent(kind="place", seat=seat, card=card, row=row, after=after)
            case Took(seat, card, row, cards):
                after = _row(rules, row, (card,), say)
                return messages.TakeEvent(
                    kind="take", seat=seat, card=card, row=row, cards=cards, after=after
                )
            case Kept(seat, card):
                return messages.KeepEvent(kind="keep", seat=seat, card=card)
            case MarkerMoved(row):
                return messages.MarkerEvent(kind="marker", row=row, rule=say(event.rule))
        return super().event(event, rules, say)

    def needs_words(self, event: Event) -> bool:
        """The eye can follow the cards as they are shown, and a number to its row."""
        return not (event.routine or isinstance(event, Revealed))

    def summary(
        self, view: View, names: Sequence[str], latest: Sequence[Event], ended_turn: Sequence[Event]
    ) -> Iterator[Text]:
        view = RowsView.of(view)
        if isinstance(latest[0], Drafted):
            yield from _draft_round(view, names)
        elif ended_turn:
            for event, sentence in _told_to_others(self, view.rules, tuple(names), tuple(ended_turn)):
                if isinstance(event, (Placed, Took, Kept)) and event.seat == view.seat:
                    yield event.sentence(view.rules, names, view.seat)
                elif sentence:
                    yield sentence
            if Took not in map(type, ended_turn):
                yield Text("Nobody took a row.")
            if view.decision:
                yield _ends(view.rules, view.rows)


@lru_cache(maxsize=8)
def _told_to_others(
    felt: Felt, rules: Rules, names: tuple[str, ...], events: tuple[Event, ...]
) -> list[tuple[Event, Text | None]]:
    """A turn's events with their sentences, if any, for all the seats that they are not about."""
    return [(event, event.sentence(rules, names) if felt.needs_words(event) else None) for event in events]


def _previews(view: RowsView, say: Language) -> dict[str, messages.Preview]:
    worded, previews = _worded_previews(view.rules, view.rows, say), {}
    for card in view.hand:
        landing = view.rules.landing(view.rows, card)
        if not (preview := worded.get(fate := (landing, type(card)))):
            text = say(preview_of(view, card, landing))
            preview = worded[fate] = {"row": landing.row, "takes": landing.takes, "text": text}
            if landing.first:
                preview["first"] = True
        previews[str(card)] = preview
    return previews


@lru_cache(maxsize=2048)
def _worded_previews(
    rules: RowsRules, rows: tuple[Cards, ...], say: Language
) -> dict[tuple[Landing, type[Card]], messages.Preview]:
    """To be filled in. Cards that land alike have one preview, for all seats and for the whole turn."""
    return {}


def _row(rules: RowsRules, index: int, cards: Cards, say: Language) -> messages.Row:
    free, bulls = rules.free_places(index, cards), rules.deck.bulls(cards)
    bulls_text, free_text = _row_words(rules.variant.theme, bulls, free, say)
    return {
        "label": rules.variant.row_labels[index],
        "cards": cards,
        "bulls": bulls,
        "free": free,
        "end": end_text(cards) if isinstance(cards[-1], Joker) else None,
        "bulls_text": bulls_text,
        "free_text": free_text,
    }


@lru_cache(maxsize=1024)
def _row_words(theme: Theme, bulls: int, free: int, say: Language) -> tuple[str, str]:
    return say(theme.counted(bulls)), say(
        Plural("%(num)s free", "%(num)s free", free) if free else Text("full")
    )


def _draft(view: RowsView) -> messages.Draft:
    seats = range(view.rules.players)
    return {"pool": view.pool, "picks": [[m.value for m in view.moves if m.seat == seat] for seat in seats]}


def _taken(view: RowsView) -> messages.Taken:
    """The row is the one that the taker's card has restarted."""
    seat = view.waiting_for[0]
    card = next(move.value for move in reversed(view.moves) if (move.seat, move.kind) == (seat, "play"))
    return {"seat": seat, "row": view.rows.index((card,)), "cards": view.taken}


def _draft_round(view: RowsView, names: Sequence[str]) -> Iterator[Text]:
    """The others' picks, when this seat's comes."""
    if not view.pool:
        yield _ends(view.rules, view.rows)
    elif view.seat in view.waiting_for:
        for move in view.moves[1 - view.rules.players :]:
            yield Drafted(move.seat, move.value).sentence(view.rules, names, view.seat)


@lru_cache(maxsize=8)  # every seat is told the same
def _ends(rules: RowsRules, rows: tuple[Cards, ...]) -> Text:
    ends = ", ".join(map(end_text, rows))
    if rules.variant.placing.both_ends:
        fronts = ", ".join(str(cards[0]) for cards in rows)
        return Text("The rows begin with %(fronts)s and end in %(ends)s.", fronts=fronts, ends=ends)
    return Text("The rows end in %(ends)s.", ends=ends)
