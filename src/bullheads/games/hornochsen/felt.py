"""What Hornochsen! adds to the messages that a table sends."""

from bullheads.engine.cards import Card, Cards
from bullheads.engine.events import Event
from bullheads.engine.rules import Rules
from bullheads.engine.scene import Scene
from bullheads.engine.view import View
from bullheads.games.felt import Felt, Fields
from bullheads.games.hornochsen import messages
from bullheads.games.hornochsen.rules import previews
from bullheads.games.hornochsen.rules.cards import DECK, PLUS_FIVE, UNPLAYED, factor, score
from bullheads.games.hornochsen.rules.events import Played, RowTaken, SpecialsUnplayed, TurnEnded
from bullheads.games.hornochsen.rules.rows import ROW_LENGTH, landing
from bullheads.games.hornochsen.rules.scene import row_notes
from bullheads.games.hornochsen.rules.view import HornochsenView
from bullheads.language import Language
from bullheads.text import Text


class HornochsenFelt(Felt):
    name = "hornochsen"
    huge_haul = 20

    def board(self, view: View, say: Language) -> messages.Game:
        view = HornochsenView.of(view)
        lying = zip(view.rows, view.row_specials, strict=True)
        rows = {row[0]: _row(row, specials, say) for row, specials in lying}
        takers = {card: seat for seat, cards in enumerate(view.taken) for card in cards}
        return {"rows": [rows.get(first) or _gone(takers[first], say) for first in view.start]}

    def seat(self, view: View, seat: int) -> messages.Seat:
        view = HornochsenView.of(view)
        holding = messages.Holding(
            hand=view.hand_sizes[seat],
            specials=view.specials[seat],
            points=DECK.bulls(view.taken[seat]),
            factor=factor(view.taken[seat]),
        )
        return {"holding": holding}

    def play(self, view: View, scene: Scene, say: Language) -> messages.Play:
        view, seat = HornochsenView.of(view), view.seat
        assert seat is not None
        numbers = {str(card): _number_preview(view, seat, card, say) for card in view.hand}
        specials = {str(card): _special_preview(view, card, say) for card in view.specials[seat]}
        return {
            "hand": view.specials[seat] + view.hand,
            "previews": specials | numbers,
            "may_end": any(choice.move.kind == "done" for choice in scene.choices),
        }

    def haul(self, event: Event, rules: Rules) -> int:
        return score(event.earlier + event.cards) - score(event.earlier) if isinstance(event, RowTaken) else 0

    def event(self, event: Event, rules: Rules, say: Language) -> Fields:
        match event:
            case Played(seat, card, on, place, row, specials):
                would = say(previews.playing(card, on, specials + row))
                after = _row(row, specials, say)
                return messages.PlayEvent(
                    kind="play", seat=seat, card=card, place=place, after=after, preview=would
                )
            case RowTaken(seat, place, cards, earlier):
                return messages.TakeEvent(
                    kind="take",
                    seat=seat,
                    card=cards[-1],
                    place=place,
                    after=_gone(seat, say),
                    change=score(earlier + cards) - score(earlier),
                    points=DECK.bulls(earlier + cards),
                    factor=factor(earlier + cards),
                    preview=say(previews.taking(earlier, cards)),
                )
            case SpecialsUnplayed(seat, left):
                change, would = -UNPLAYED * len(left), say(previews.leaving(left))
                return messages.UnplayedEvent(
                    kind="unplayed", seat=seat, card=left[0], change=change, preview=would
                )
            case TurnEnded(seat):
                return messages.DoneEvent(kind="done", seat=seat)
        return super().event(event, rules, say)


def _row(row: Cards, specials: Cards, say: Language) -> messages.Row:
    haul, room = row_notes(row, specials)
    facts = {"end": row[-1], "haul": haul, "room": room, "cards": ", ".join(map(str, specials + row))}
    label = Text("Row %(end)s: %(haul)s, %(room)s. Cards: %(cards)s.", **facts)
    return {
        "cards": row,
        "specials": specials,
        "points": DECK.bulls(specials + row),
        "free": max(ROW_LENGTH - len(row), 0),
        "taker": None,
        "label": say(label),
    }


def _gone(taker: int, say: Language) -> messages.Row:
    label = say(Text("This row has been taken."))
    return {"cards": (), "specials": (), "points": 0, "free": 0, "taker": taker, "label": label}


def _number_preview(view: HornochsenView, seat: int, card: Card, say: Language) -> messages.Preview:
    index = landing(view.rows, card)
    row, taken = view.rows[index], view.taken[seat]
    change = score((*taken, *view.row_specials[index], *row, card)) - score(taken)
    return {
        "places": [view.start.index(row[0])],
        "text": say(previews.of_number(view, seat, card)),
        "change": change if len(row) == ROW_LENGTH else None,
    }


def _special_preview(view: HornochsenView, card: Card, say: Language) -> messages.Preview:
    rows = zip(view.rows, view.row_specials, strict=True)
    places = [view.start.index(row[0]) for row, lying in rows if card not in lying]
    if not places:
        text = Text("No row is left without this special, so it cannot be played.")
    elif card == PLUS_FIVE:
        text = Text("+5 adds five points to a row, for whoever takes it.")
    else:
        text = Text("x2 doubles the deal's score of whoever takes its row, even a minus.")
    return {"places": places, "text": say(text), "change": None}
