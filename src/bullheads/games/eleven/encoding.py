"""11 nimmt! as numbers. A pile goes by its top card, so no number depends on the order in which piles lie."""

from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.games.eleven.rules.piles import BULL_CARDS, REACH, above, fitting, gap
from bullheads.games.eleven.rules.setup import ELEVEN
from bullheads.games.eleven.rules.view import ElevenView
from bullheads.games.encoding import HIGHEST as HIGHEST_COUNT
from bullheads.games.encoding import Encoding, Numbers, Part, clockwise
from bullheads.games.prime_deck import DECK, HIGHEST

# The actions: playing each card on each of the ten below it, taking each pile, ending a turn, and waiting.
_FIRST_TAKE = HIGHEST * REACH
_DONE = _FIRST_TAKE + HIGHEST

_SEATS, _BULLS = ELEVEN.most_players, DECK.bulls(DECK.cards)
_MOST_TURNS = HIGHEST * HIGHEST  # each pile is opened by a card of its own, and no card goes on it twice

# A part by seat begins with one's own.
_PARTS = {
    "hand": Part(HIGHEST, 1),
    "unseen": Part(HIGHEST, 1),
    "holder": Part(HIGHEST, _SEATS),  # where everyone knows it, from 1 for oneself
    "pile": Part(HIGHEST, HIGHEST),  # the top card of the pile in which the card lies
    "pile_size": Part(HIGHEST, HIGHEST),  # this and the next two by top card
    "pile_bulls": Part(HIGHEST, _BULLS),
    "pile_reach": Part(HIGHEST, REACH),
    "to_move": Part(_SEATS, 1),
    "hand_sizes": Part(_SEATS, HIGHEST),
    "bull_cards": Part(_SEATS, BULL_CARDS),
    "scores": Part(_SEATS, _BULLS),
    "totals": Part(_SEATS, HIGHEST_COUNT),
    "draw_size": Part(1, HIGHEST),
    "played_on": Part(1, BULL_CARDS),  # piles, in this turn
    "turn": Part(1, _MOST_TURNS),
    "deal": Part(1, 1000),
    "players": Part(1, _SEATS),
    "deals": Part(1, 1000),
}


class ElevenEncoding(Encoding):
    actions, parts, cards = _DONE + 2, _PARTS, DECK.cards

    def action_of(self, move: Move) -> int:
        if move.kind == "play" and move.on is not None and move.on in DECK and move.value in fitting(move.on):
            return REACH * (int(move.value) - 1) + gap(move.on, move.value) - 1
        if move.kind == "take" and move.value in DECK:
            return _FIRST_TAKE + int(move.value) - 1
        if move.kind == "done":
            return _DONE
        raise self.no_action(move)

    def action_name(self, action: int) -> str:
        if action >= _FIRST_TAKE:
            return "done" if action == _DONE else f"take {action - _FIRST_TAKE + 1}"
        card, steps = action // REACH + 1, action % REACH + 1
        return f"play {card} on {above(card, -steps)}"

    def numbers(self, view: View, seat: int) -> Numbers:
        view = ElevenView.of(view)
        piles = {pile[-1]: pile for pile in view.rows}
        return {
            **self.common_numbers(view, seat),
            "pile": self.by_card({card: int(top) for top, pile in piles.items() for card in pile}),
            "pile_size": self.by_card({top: len(pile) for top, pile in piles.items()}),
            "pile_bulls": self.by_card({top: DECK.bulls(pile) for top, pile in piles.items()}),
            "pile_reach": self.by_card(dict(zip(piles, view.reach, strict=True))),
            "to_move": [other in view.waiting_for for other in clockwise(range(view.rules.players), seat)],
            "bull_cards": clockwise(view.bull_cards, seat),
            "draw_size": [view.draw_size],
            "played_on": [len(view.played_on)],
        }

    @property
    def most_moves(self) -> int:
        """Each play may be followed by the end of its turn."""
        return 2 * _MOST_TURNS
