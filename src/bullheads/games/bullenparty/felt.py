"""What Bullenparty adds to the messages that a table sends."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from bullheads.engine.events import Event
from bullheads.engine.moves import Move
from bullheads.engine.rules import Rules
from bullheads.engine.scene import Scene
from bullheads.engine.view import View
from bullheads.games.bullenparty import messages
from bullheads.games.bullenparty.rules import events
from bullheads.games.bullenparty.rules.events import listed
from bullheads.games.bullenparty.rules.pieces import OPENING_CARDS, ZERO
from bullheads.games.bullenparty.rules.scene import row_notes
from bullheads.games.bullenparty.rules.stacks import richest
from bullheads.games.bullenparty.rules.view import PartyView
from bullheads.games.bullenparty.stacking import Stacking
from bullheads.games.felt import Felt, Fields, choices
from bullheads.games.prime_deck import DECK
from bullheads.language import Language
from bullheads.text import Text, whole


class PartyFelt(Felt):
    name = "bullenparty"
    huge_haul = 12

    def board(self, view: View, say: Language) -> messages.Game:
        view = PartyView.of(view)
        warning = None
        if view.last_round:
            warning = say(Text("Last round"))
        elif view.draw_size <= OPENING_CARDS * view.rules.players:
            warning = say(Text("Nearly empty"))
        return {
            **self.before_turn(view, say),
            "draw": view.draw_size,
            "turned": view.turned,
            "bull_cards": view.spare_bull_cards,
            "last_round": view.last_round,
            "warning": warning,
        }

    def before_turn(self, view: View, say: Language) -> messages.LastTurn:
        return {"rows": [_row(PartyView.of(view), place, say) for place in range(view.rules.players)]}

    def seat(self, view: View, seat: int) -> messages.Seat:
        view = PartyView.of(view)
        return {
            "holding": {
                "hand": view.hand_sizes[seat],
                "known": view.known[seat],
                "zero": view.zeros[seat],
                "bid": view.bids[seat],
                "in_round": seat in view.in_round,
                "bull_cards": sum(view.bull_cards[seat]),
                "stacks": _stacks(view, seat),
            }
        }

    def play(self, view: View, scene: Scene, say: Language) -> messages.Play:
        view, seat, stacking = PartyView.of(view), view.seat, view.decision == "stack"
        assert seat is not None
        return {
            "moves": choices(view.rules, replace(scene, choices=()) if stacking else scene, say),
            "stacks": _stacks(view, seat),
            "terms": [{"heading": say(name), "figure": figure} for name, figure in view.score_sum(seat)],
            "score": view.tally(seat).score,
            "stacking": _stacking(view, seat, say) if stacking else None,
        }

    def haul(self, event: Event, rules: Rules) -> int:
        if isinstance(event, events.RowTaken):
            return event.bull_card
        return event.change if isinstance(event, events.Stacked) else 0

    def event(self, event: Event, rules: Rules, say: Language) -> Fields:
        match event:
            case events.BidsShown(bids):
                shown = [(seat, bid if isinstance(bid, int) else ZERO) for seat, bid in bids]
                return messages.BidsEvent(kind="bids", bids=shown)
            case events.RowTaken(seat, place, cards, prize):
                return messages.TakeEvent(kind="take", seat=seat, place=place, cards=cards, bull_card=prize)
            case events.CardTurned(seat, card):
                return messages.TurnEvent(kind="turn", seat=seat, card=card)
            case events.CardAdded(seat, place, row, prize):
                return messages.AddEvent(kind="add", seat=seat, place=place, cards=row[-1:], bull_card=prize)
            case events.Stacked(seat, cards):
                return messages.StackEvent(kind="stack", seat=seat, cards=sorted(cards))
            case events.ZeroWasted(seat):
                return messages.WastedEvent(kind="wasted", seat=seat)
            case events.RoundBegan():
                return messages.RoundEvent(kind="round")
            case events.Reshuffled():
                return messages.DrawPileEvent(kind="reshuffled")
            case events.DrawPileEmptied():
                return messages.DrawPileEvent(kind="emptied")
        return super().event(event, rules, say)

    def summary(
        self, view: View, names: Sequence[str], latest: Sequence[Event], ended_turn: Sequence[Event]
    ) -> Iterator[Text]:
        """A round is too long to wait for its end."""
        return super().summary(view, names, latest, latest)


def _row(view: PartyView, place: int, say: Language) -> messages.Row:
    first, number = view.opening[place], place + 1
    for row, prize in zip(view.rows, view.prizes, strict=True):
        if row[0] == first:
            label = Text("Row %(row)s: %(cards)s", row=number, cards=listed(row))
            told = "; ".join(map(say, (label, *row_notes(view, row, prize))))
            return {"cards": row, "bulls": DECK.bulls(row), "bull_card": prize, "taker": None, "label": told}
    taker = next(move.seat for move in reversed(view.moves) if move.kind == "take" and move.value == first)
    told = say(Text("Row %(row)s is taken", row=number))
    return {"cards": (), "bulls": 0, "bull_card": 0, "taker": taker, "label": told}


def _stacks(view: PartyView, seat: int) -> list[messages.Stack]:
    stacks = view.stacks_of(seat)
    best = richest(stacks)
    return [
        {"cards": cards, "bulls": DECK.bulls(cards), "richest": index == best}
        for index, cards in enumerate(stacks)
    ]


def _stacking(view: PartyView, seat: int, say: Language) -> messages.Stacking:
    stacking, score, laid = Stacking(view, seat), view.tally(seat).score, [move.value for move in view.laid]
    offers: dict[str, list[messages.Offer]] = {
        str(card): [
            {"stack": way.stack, "change": whole(way.score - score, signed=True), "moves": _sent(way.moves)}
            for way in stacking.ways(card)
        ]
        for card in (*view.hand, *laid)
    }
    change = whole(score - view.scores[seat], signed=True)
    preview = Text("Your score would be %(score)s (%(change)s).", score=whole(score), change=change)
    return {
        "laid": _sent(view.laid),
        "offers": offers,
        "back": {str(card): _sent(stacking.without(card)) for card in laid},
        "rest": _sent(stacking.best_for_the_rest()) if view.last_round and view.hand else None,
        "preview": say(preview) if laid else None,
    }


def _sent(moves: Iterable[Move]) -> list[messages.StackMove]:
    return [{"kind": move.kind, "value": move.value, "on": move.on} for move in moves]
