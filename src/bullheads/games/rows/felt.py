"""What the row games add to the messages that a table sends."""

from collections.abc import Iterator, Sequence

from bullheads.engine.cards import Cards
from bullheads.engine.events import Event
from bullheads.engine.rules import Rules
from bullheads.engine.scene import Scene
from bullheads.engine.view import View
from bullheads.games.felt import Felt, Fields
from bullheads.games.rows import messages
from bullheads.games.rows.rules.even_odd import MarkerMoved
from bullheads.games.rows.rules.events import Drafted, Kept, Placed, Revealed, Took
from bullheads.games.rows.rules.jokers import Joker, end_text
from bullheads.games.rows.rules.scene import choices_of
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

    def scene(self, view: View) -> Scene:
        return choices_of(RowsView.of(view))

    def play(self, view: View, scene: Scene, say: Language) -> messages.Play:
        view = RowsView.of(view)
        play: messages.Play = {"choices": [], "previews": {}, "offers": []}
        said: dict[Text, str] = {}  # cards that land alike share a preview
        for choice in scene.choices:
            value, row = choice.move.value, choice.zone
            play["choices"].append(value)
            if choice.move.kind == "row":
                play["offers"].append({"name": say(choice.label), "takes": choice.takes})
            elif choice.preview:
                text = said.get(choice.preview) or said.setdefault(choice.preview, say(choice.preview))
                preview: messages.Preview = {"row": row, "takes": choice.takes, "text": text}
                if view.rules.variant.placing.both_ends and view.rules.landing(view.rows, value).first:
                    preview["first"] = True
                play["previews"][str(value)] = preview
        return play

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
            for event in ended_turn:
                told = self.needs_words(event) or (isinstance(event, Placed) and event.seat == view.seat)
                if told and (sentence := event.sentence(view.rules, names, view.seat)):
                    yield sentence
            if not any(isinstance(event, Took) for event in ended_turn):
                yield Text("Nobody took a row.")
            if view.decision:
                yield _ends(view)


def _row(rules: RowsRules, index: int, cards: Cards, say: Language) -> messages.Row:
    free = rules.free_places(index, cards)
    return {
        "label": rules.variant.row_labels[index],
        "cards": cards,
        "bulls": rules.deck.bulls(cards),
        "free": free,
        "end": end_text(cards) if isinstance(cards[-1], Joker) else None,
        "bulls_text": say(rules.worth(cards)),
        "free_text": say(Plural("%(num)s free", "%(num)s free", free) if free else Text("full")),
    }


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
        yield _ends(view)
    elif view.seat in view.waiting_for:
        for move in view.moves[1 - view.rules.players :]:
            yield Drafted(move.seat, move.value).sentence(view.rules, names, view.seat)


def _ends(view: RowsView) -> Text:
    ends = ", ".join(map(end_text, view.rows))
    if view.rules.variant.placing.both_ends:
        fronts = ", ".join(str(cards[0]) for cards in view.rows)
        return Text("The rows begin with %(fronts)s and end in %(ends)s.", fronts=fronts, ends=ends)
    return Text("The rows end in %(ends)s.", ends=ends)
