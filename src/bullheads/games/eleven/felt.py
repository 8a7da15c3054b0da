"""What 11 nimmt! adds to the messages that a table sends."""

from collections.abc import Sequence

from bullheads.engine.cards import Card, Cards, counted_cards
from bullheads.engine.events import Event
from bullheads.engine.rules import Rules
from bullheads.engine.scene import Choice, Scene
from bullheads.engine.view import View
from bullheads.games.eleven import messages
from bullheads.games.eleven.rules.events import PileTaken, Played, TurnEnded, WentOut
from bullheads.games.eleven.rules.piles import BULL_CARDS, EARNS_BULL_CARD, REACH, fitting, gap
from bullheads.games.eleven.rules.view import ElevenView
from bullheads.games.felt import Felt, Fields
from bullheads.language import Language
from bullheads.text import Plural, Text


class ElevenFelt(Felt):
    name = "eleven"

    def board(self, view: View, say: Language) -> messages.Game:
        view = ElevenView.of(view)
        spare = BULL_CARDS - sum(view.bull_cards)
        return {**self.before_turn(view, say), "draw": view.draw_size, "bull_cards": spare}

    def before_turn(self, view: View, say: Language) -> messages.LastTurn:
        return {"piles": [_pile(pile[-1], len(pile), say) for pile in view.rows]}

    def seat(self, view: View, seat: int) -> messages.Seat:
        view = ElevenView.of(view)
        return {"holding": {"hand": view.hand_sizes[seat], "bull_cards": view.bull_cards[seat]}}

    def play(self, view: View, scene: Scene, say: Language) -> messages.Play:
        view = ElevenView.of(view)
        tops = [pile[-1] for pile in view.rows]
        # Another player's turn limits only that player.
        reach = view.reach if scene.choices else (REACH,) * len(tops)
        fits = [
            tuple(card for card in fitting(top, steps) if card in view.hand)
            for top, steps in zip(tops, reach, strict=True)
        ]
        return {
            "fits": list(fits),
            "previews": {str(card): _preview(card, tops, fits, say) for card in view.hand},
            "allowed": _allowed(view, scene, say) if scene.choices else None,
        }

    def haul(self, event: Event, rules: Rules) -> int:
        return rules.deck.bulls(event.cards) if isinstance(event, PileTaken) else 0

    def event(self, event: Event, rules: Rules, say: Language) -> Fields:
        match event:
            case Played(seat=seat, card=card, pile=pile, size=size):
                after = _pile(card, size, say)
                return messages.PlayEvent(kind="play", seat=seat, card=card, pile=pile, after=after)
            case PileTaken(seat=seat, pile=pile, cards=cards):
                return messages.TakeEvent(kind="take", seat=seat, card=cards[-1], pile=pile)
            case TurnEnded(seat):
                return messages.DoneEvent(kind="done", seat=seat)
            case WentOut(seat):
                return messages.OutEvent(kind="out", seat=seat)
        return super().event(event, rules, say)


def _pile(top: Card, size: int, say: Language, reach: int = REACH) -> messages.Pile:
    fits = fitting(top, reach)
    ends = "–".join(map(str, dict.fromkeys(fits[:1] + fits[-1:])))
    label = Text("Pile %(top)s, %(cards)s", top=top, cards=counted_cards(size))
    if ends:
        label = Text("%(pile)s, accepts %(fitting)s", pile=label, fitting=ends)
    rewarding = size >= EARNS_BULL_CARD
    return {"top": top, "size": size, "fitting": ends or "–", "rewarding": rewarding, "label": say(label)}


def _preview(card: Card, tops: Sequence[Card], fits: Sequence[Cards], say: Language) -> messages.Preview:
    piles = [pile for pile, cards in enumerate(fits) if card in cards]
    piles.sort(key=lambda pile: gap(tops[pile], card))
    if not piles:
        return {"piles": piles, "text": say(Text("%(card)s fits no pile just now.", card=card))}
    named = say.list([str(tops[pile]) for pile in piles])
    return {"piles": piles, "text": say(Text("%(card)s fits on %(tops)s.", card=card, tops=named))}


def _allowed(view: ElevenView, scene: Scene, say: Language) -> messages.Allowed:
    bull_cards = view.bull_cards[view.waiting_for[0]]
    piles = zip(view.rows, view.reach, strict=True)
    return {
        "most_cards": len(view.hand) if bull_cards else 1,
        "most_piles": max(bull_cards, 1) - len(view.played_on),
        "begun": sorted(view.played_on),
        "piles": [_pile(pile[-1], len(pile), say, reach) for pile, reach in piles],
        "takes": [_take(view, choice, say) for choice in scene.choices if choice.takes],
    }


def _take(view: ElevenView, choice: Choice, say: Language) -> messages.Take:
    assert choice.zone is not None
    size = len(view.rows[choice.zone])
    top = choice.move.value
    text = Plural("Pile %(top)s has %(num)s card.", "Pile %(top)s has %(num)s cards.", size, top=top)
    return {
        "label": say(Plural("Take %(num)s card", "Take %(num)s cards", size)),
        "text": say(choice.preview or text),
    }
