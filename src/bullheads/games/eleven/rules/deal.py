"""One deal of 11 nimmt!: turns of playing on piles, or taking one."""

from typing import Self

from bullheads.engine.cards import Card, Cards, without
from bullheads.engine.deal import Deal
from bullheads.engine.errors import CardNotInHand, IllegalMove
from bullheads.engine.events import Event
from bullheads.engine.immutable import immutable, replace, replace_item
from bullheads.engine.moves import Move
from bullheads.engine.view import ShownDeal
from bullheads.games.eleven.rules.events import PileTaken, Played, TurnEnded, WentOut
from bullheads.games.eleven.rules.piles import BULL_CARDS, EARNS_BULL_CARD, REACH, fitting, gap, turn_moves
from bullheads.games.eleven.rules.view import ElevenView
from bullheads.text import Plural, Text


@immutable
class ElevenDeal(Deal):
    """Its `rows` are the piles, each with its top card last."""

    draw: Cards
    bull_cards: tuple[int, ...]  # by seat
    reach: tuple[int, ...]  # by pile: how far above its top card this turn may still go
    played_on: frozenset[int] = frozenset()  # the piles that have had a card in this turn

    @property
    def places(self) -> tuple[Cards, ...]:
        return (*self.rows, *self.hands, self.draw)

    def view(self, seat: int | None, earlier: tuple[ShownDeal, ...] = ()) -> ElevenView:
        return ElevenView(
            rules=self.rules,
            seat=seat,
            hand=() if seat is None else self.hands[seat],
            turn=self.turn,
            decision=self.decision,
            waiting_for=self.waiting_for,
            rows=self.rows,
            totals=self.totals,
            scores=self.scores,
            hand_sizes=tuple(map(len, self.hands)),
            known=self.known,
            start=self.start,
            moves=self.moves,
            earlier=earlier,
            draw_size=len(self.draw),
            bull_cards=self.bull_cards,
            reach=self.reach,
            played_on=self.played_on,
        )

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        if seat not in self.waiting_for:
            return ()
        return turn_moves(seat, self.hands[seat], self.rows, self.reach, bool(self.played_on))

    def check(self, move: Move, name: str) -> None:
        if move.kind == "play":
            assert move.on is not None
            self._check_play(move.seat, move.value, move.on, name)
        elif move.kind == "take":
            self._pile_under(move.value)
            if self.played_on:
                raise IllegalMove(Text("%(name)s has played in this turn, so cannot take a pile.", name=name))
        elif not self.played_on:
            raise IllegalMove(Text("%(name)s must play a card or take a pile.", name=name))

    def _check_play(self, seat: int, card: Card, top: Card, name: str) -> None:
        if card not in self.hands[seat]:
            raise CardNotInHand(Text("%(name)s does not hold card %(card)s.", name=name, card=card))
        pile = self._pile_under(top)
        if card in (fits := fitting(top, self.reach[pile])):
            return
        facts = {"card": card, "top": top}
        if pile in self.played_on:
            raise IllegalMove(
                Text(
                    "%(card)s does not fit on %(top)s: in one turn, a pile goes up by at most %(reach)s.",
                    reach=REACH,
                    **facts,
                )
            )
        if not fits:
            raise IllegalMove(
                Plural(
                    "With %(num)s bull card, %(name)s can play on no further pile in this turn.",
                    "With %(num)s bull cards, %(name)s can play on no further pile in this turn.",
                    self.bull_cards[seat],
                    name=name,
                )
            )
        facts |= {"low": fits[0], "high": fits[-1]}
        raise IllegalMove(
            Text("%(card)s does not fit on %(top)s, which accepts %(low)s to %(high)s.", **facts)
        )

    def _pile_under(self, top: Card) -> int:
        for index, pile in enumerate(self.rows):
            if pile[-1] == top:
                return index
        tops = ", ".join(str(pile[-1]) for pile in self.rows)
        raise IllegalMove(
            Text("No pile has %(card)s on top. The top cards are %(tops)s.", card=top, tops=tops)
        )

    def apply(self, move: Move, events: list[Event]) -> Self:
        deal = replace(self, moves=(*self.moves, move))
        if move.on is not None:
            return deal._play(move.seat, move.value, move.on, events)
        if move.kind == "take":
            return deal._take(move.seat, self._pile_under(move.value), events)
        events.append(TurnEnded(move.seat))
        return deal._next_turn()

    def lay(self, move: Move, events: list[Event]) -> Self:
        if move.kind == "take":
            return super().lay(move, events)
        deal = self.apply(move, events)
        return deal if deal.turn == self.turn else replace(deal, turn=self.turn, waiting_for=())

    def _play(self, seat: int, card: Card, top: Card, events: list[Event]) -> Self:
        pile = self._pile_under(top)
        events.append(Played(seat, card, top, pile, len(self.rows[pile]) + 1))
        deal = replace(
            self,
            rows=replace_item(self.rows, pile, (*self.rows[pile], card)),
            hands=replace_item(self.hands, seat, without(self.hands[seat], card)),
            known=replace_item(self.known, seat, without(self.known[seat], card)),
        )
        if not deal.hands[seat]:
            events.append(WentOut(seat))
            return deal._ended()
        if not self.bull_cards[seat]:
            return deal._next_turn()
        played_on = self.played_on | {pile}
        reach = replace_item(self.reach, pile, self.reach[pile] - gap(top, card))
        if len(played_on) == self.bull_cards[seat]:
            reach = tuple(steps if index in played_on else 0 for index, steps in enumerate(reach))
        return replace(deal, played_on=played_on, reach=reach)

    def _take(self, seat: int, pile: int, events: list[Event]) -> Self:
        cards, opened = self.rows[pile], self.draw[:2]
        new = tuple((card,) for card in opened)
        bull_cards, robbed = list(self.bull_cards), None
        if earns := len(cards) >= EARNS_BULL_CARD:
            if sum(bull_cards) == BULL_CARDS:
                robbed = self._richest_other(seat)
                earns = robbed is not None
            if robbed is not None:
                bull_cards[robbed] -= 1
            bull_cards[seat] += earns
        events.append(PileTaken(seat, pile, cards, opened, earns, robbed))
        deal = replace(
            self,
            rows=self.rows[:pile] + new[:1] + self.rows[pile + 1 :] + new[1:],
            draw=self.draw[2:],
            hands=replace_item(self.hands, seat, tuple(sorted(self.hands[seat] + cards))),
            known=replace_item(self.known, seat, tuple(sorted(self.known[seat] + cards))),
            bull_cards=tuple(bull_cards),
        )
        return deal._next_turn() if deal.rows else deal._ended()

    def _richest_other(self, seat: int) -> int | None:
        """Of those with most bull cards, the first clockwise."""
        players = len(self.hands)
        richest = max(
            ((seat + step) % players for step in range(1, players)), key=self.bull_cards.__getitem__
        )
        return richest if self.bull_cards[richest] else None

    def _next_turn(self) -> Self:
        return replace(
            self,
            turn=self.turn + 1,
            waiting_for=((self.waiting_for[0] + 1) % len(self.hands),),
            reach=(REACH,) * len(self.rows),
            played_on=frozenset(),
        )

    def _ended(self) -> Self:
        return replace(
            self,
            decision=None,
            waiting_for=(),
            scores=tuple(map(self.rules.deck.bulls, self.hands)),
            reach=(REACH,) * len(self.rows),
            played_on=frozenset(),
        )
