"""Bullenparty as numbers. A row goes by its first card and a stack by its top card, as in a record."""

from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.games.bullenparty.rules.pieces import BULL_CARDS, FULL_ROW, HAND_SIZE, LETTERS, ZERO
from bullheads.games.bullenparty.rules.view import PartyView
from bullheads.games.encoding import HIGHEST as HIGHEST_COUNT
from bullheads.games.encoding import Encoding, Numbers, Part, clockwise
from bullheads.games.prime_deck import DECK, HIGHEST

_DECISIONS = ("bid", "take", "add", "stack")

# In the order of their actions. Waiting comes last.
_MOVES = (
    *(("bid", bid, None) for bid in (ZERO, *DECK.cards)),
    *((kind, first, None) for kind in ("take", "add") for first in DECK.cards),
    *(("stack", card, on or None) for card in DECK.cards for on in range(int(card))),
)
_ACTIONS: dict[object, int] = {move: action for action, move in enumerate(_MOVES)}

_SEATS, _BULLS, _PRIZES = len(LETTERS), DECK.bulls(DECK.cards), sum(BULL_CARDS)

# A part by seat begins with one's own.
_PARTS = {
    "hand": Part(HIGHEST, 1),
    "unseen": Part(HIGHEST, 1),
    "holder": Part(HIGHEST, _SEATS),  # where everyone knows it, from 1 for oneself
    "row": Part(HIGHEST, HIGHEST),  # the first card of the row in which the card lies
    "row_prize": Part(HIGHEST, max(BULL_CARDS)),  # by first card
    "stack": Part(HIGHEST, HIGHEST),  # the top card of the stack in which the card lies
    "stack_owner": Part(HIGHEST, _SEATS),  # this and the next by top card
    "stack_bulls": Part(HIGHEST, _BULLS),
    "discarded": Part(HIGHEST, 2),  # 2 if it has been shuffled into the draw pile
    "decision": Part(len(_DECISIONS), 1),
    "turned": Part(1, HIGHEST),
    "pick": Part(1, HIGHEST + 1),  # this and the next hold a bid plus 1
    "bids": Part(_SEATS, HIGHEST + 1),
    "zeros": Part(_SEATS, len(LETTERS)),  # from 1 for A
    "in_round": Part(_SEATS, 1),
    "order": Part(_SEATS, _SEATS),  # from 1 for the bid that is being served
    "hand_sizes": Part(_SEATS, HAND_SIZE + FULL_ROW),
    "bull_cards": Part(_SEATS, _PRIZES),  # their worth
    "scores": Part(_SEATS, _BULLS + _PRIZES, -_BULLS),
    "totals": Part(_SEATS, HIGHEST_COUNT, -HIGHEST_COUNT),
    "next_bull_card": Part(1, max(BULL_CARDS)),
    "draw_size": Part(1, HIGHEST),
    "last_round": Part(1, 1),
    "turn": Part(1, HIGHEST),
    "deal": Part(1, 1000),
    "players": Part(1, _SEATS),
    "deals": Part(1, 1000),
}


class PartyEncoding(Encoding):
    actions, parts, cards = len(_MOVES) + 1, _PARTS, DECK.cards

    def action_of(self, move: Move) -> int:
        if (action := _ACTIONS.get((move.kind, move.value, move.on))) is None:
            raise self.no_action(move)
        return action

    def action_name(self, action: int) -> str:
        kind, value, on = _MOVES[action]
        return f"{kind} {value}" if on is None else f"{kind} {value} on {on}"

    def numbers(self, view: View, seat: int) -> Numbers:
        view = PartyView.of(view)
        seats = clockwise(range(view.rules.players), seat)
        owners = {stack: owner for owner, other in enumerate(seats, 1) for stack in view.stacks_of(other)}
        bids = (view.pick, *clockwise(view.bids, seat))
        pick, *shown = (0 if bid is None else int(bid) + 1 for bid in bids)
        return {
            **self.common_numbers(view, seat),
            "row": self.by_card({card: int(row[0]) for row in view.rows for card in row}),
            "row_prize": self.by_card(
                {row[0]: prize for row, prize in zip(view.rows, view.prizes, strict=True)}
            ),
            "stack": self.by_card({card: int(stack[-1]) for stack in owners for card in stack}),
            "stack_owner": self.by_card({stack[-1]: owner for stack, owner in owners.items()}),
            "stack_bulls": self.by_card({stack[-1]: DECK.bulls(stack) for stack in owners}),
            "discarded": self.by_card(dict.fromkeys(view.discards, 1) | dict.fromkeys(view.reshuffled, 2)),
            "decision": [view.decision == decision for decision in _DECISIONS],
            "turned": [int(view.turned or 0)],
            "pick": [pick],
            "bids": shown,
            "zeros": [LETTERS.index(view.zeros[other]) + 1 for other in seats],
            "in_round": [other in view.in_round for other in seats],
            "order": [view.order.index(other) + 1 if other in view.order else 0 for other in seats],
            "bull_cards": [sum(view.bull_cards[other]) for other in seats],
            "next_bull_card": view.spare_bull_cards[:1],
            "draw_size": [view.draw_size],
            "last_round": [view.last_round],
        }

    @property
    def most_moves(self) -> int:
        """A card is drawn at most twice, each time for at most a bidding and an add, and is then spent."""
        return 2 * HIGHEST * (_SEATS + 3)

    @property
    def most_points(self) -> int:
        return _BULLS + _PRIZES
