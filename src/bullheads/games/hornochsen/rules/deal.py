"""One deal of Hornochsen!: turns of one to three cards, until the last row is taken."""

from typing import Self

from bullheads.engine.cards import Cards, without
from bullheads.engine.deal import Deal
from bullheads.engine.errors import CardNotInHand, IllegalMove
from bullheads.engine.events import Event
from bullheads.engine.immutable import immutable, replace, replace_item
from bullheads.engine.moves import Move
from bullheads.engine.view import ShownDeal
from bullheads.games.hornochsen.rules.cards import SPECIALS, UNPLAYED, numbers, score
from bullheads.games.hornochsen.rules.events import Played, RowTaken, SpecialsUnplayed, TurnEnded
from bullheads.games.hornochsen.rules.rows import ROW_LENGTH, TURN_LENGTH, row_of, special_plays, turn_moves
from bullheads.games.hornochsen.rules.view import HornochsenView
from bullheads.text import Text


@immutable
class HornochsenDeal(Deal):
    """Its `rows` and `hands` hold number cards only."""

    row_specials: tuple[Cards, ...]  # by row
    specials: tuple[Cards, ...]  # by seat: those yet to be played
    taken: tuple[Cards, ...]  # by seat, with the specials
    played: int = 0  # cards in this turn

    @property
    def places(self) -> tuple[Cards, ...]:
        return (*self.rows, *self.hands, *map(numbers, self.taken))

    def view(self, seat: int | None, earlier: tuple[ShownDeal, ...] = ()) -> HornochsenView:
        return HornochsenView(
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
            row_specials=self.row_specials,
            specials=self.specials,
            taken=self.taken,
            played=self.played,
        )

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        if seat not in self.waiting_for:
            return ()
        return turn_moves(seat, self.hands[seat], self._special_plays(seat), self.played > 0)

    def forced_move(self) -> Move | None:
        """Everyone can count a seat's moves, as every number card can be played and specials lie open."""
        moves = self.legal_moves(self.waiting_for[0]) if self.waiting_for else ()
        return moves[0] if len(moves) == 1 else None

    def check(self, move: Move, name: str) -> None:
        if move.kind == "done":
            if not self.played:
                raise IllegalMove(Text("%(name)s must play a card before ending the turn.", name=name))
        elif move.value in SPECIALS:
            self._check_special(move, name)
        elif move.value not in self.hands[move.seat]:
            raise CardNotInHand(Text("%(name)s does not hold card %(card)s.", name=name, card=move.value))
        elif move.on is not None:
            raise IllegalMove(Text("%(card)s takes no “on”: a number finds its own row.", card=move.value))

    def _check_special(self, move: Move, name: str) -> None:
        ends, card = [row[-1] for row in self.rows], move.value
        if card not in self.specials[move.seat]:
            raise CardNotInHand(Text("%(name)s has already played their %(card)s.", name=name, card=card))
        if move.on is None:
            raise IllegalMove(Text("%(card)s needs “on”, the end of the row that it goes on.", card=card))
        if move.on not in ends:
            facts = {"end": move.on, "ends": ", ".join(map(str, sorted(ends)))}
            raise IllegalMove(Text("No row ends in %(end)s. The ends are %(ends)s.", **facts))
        if card in self.row_specials[ends.index(move.on)]:
            raise IllegalMove(
                Text("There is already one %(card)s on the row that ends in %(end)s.", card=card, end=move.on)
            )

    def apply(self, move: Move, events: list[Event]) -> Self:
        deal = self.lay(move, events)
        return deal._next_turn(move.seat) if deal.rows and not deal.waiting_for else deal

    def lay(self, move: Move, events: list[Event]) -> Self:
        deal = replace(self, moves=(*self.moves, move))
        if move.kind == "done":
            events.append(TurnEnded(move.seat))
            return replace(deal, waiting_for=())
        deal = deal._play(move, events)
        if not deal.rows:
            return deal._ended(events)
        goes_on = deal.played < TURN_LENGTH and deal._can_play(move.seat)
        return deal if goes_on else replace(deal, waiting_for=())

    def _play(self, move: Move, events: list[Event]) -> Self:
        seat, card, index = move.seat, move.value, row_of(self.rows, move)
        row, lying = self.rows[index], self.row_specials[index]
        if card in SPECIALS:
            lying = tuple(sorted((*lying, card)))
        else:
            row = (*row, card)
        events.append(Played(seat, card, self.rows[index][-1], self.start.index(row[0]), row, lying))
        deal = replace(
            self,
            rows=replace_item(self.rows, index, row),
            row_specials=replace_item(self.row_specials, index, lying),
            hands=replace_item(self.hands, seat, without(self.hands[seat], card)),
            specials=replace_item(self.specials, seat, without(self.specials[seat], card)),
            played=self.played + 1,
        )
        return deal._take(seat, index, events) if len(row) > ROW_LENGTH else deal

    def _take(self, seat: int, index: int, events: list[Event]) -> Self:
        cards = self.row_specials[index] + self.rows[index]
        taken, place = self.taken[seat] + cards, self.start.index(self.rows[index][0])
        events.append(RowTaken(seat, place, cards, self.taken[seat]))
        return replace(
            self,
            rows=self.rows[:index] + self.rows[index + 1 :],
            row_specials=self.row_specials[:index] + self.row_specials[index + 1 :],
            taken=replace_item(self.taken, seat, taken),
            scores=replace_item(self.scores, seat, score(taken)),
        )

    def _special_plays(self, seat: int) -> list[Move]:
        return special_plays(seat, self.specials[seat], self.rows, self.row_specials)

    def _can_play(self, seat: int) -> bool:
        return bool(self.hands[seat] or self._special_plays(seat))

    def _next_turn(self, seat: int) -> Self:
        """The hands hold just the cards that the rows lack, so while a row is left someone can play."""
        clockwise = ((seat + step) % len(self.hands) for step in range(1, len(self.hands) + 1))
        following = next(filter(self._can_play, clockwise))
        return replace(self, turn=self.turn + 1, waiting_for=(following,), played=0)

    def _ended(self, events: list[Event]) -> Self:
        events.extend(SpecialsUnplayed(seat, left) for seat, left in enumerate(self.specials) if left)
        by_seat = zip(self.scores, self.specials, strict=True)
        scores = tuple(points - UNPLAYED * len(left) for points, left in by_seat)
        return replace(self, decision=None, waiting_for=(), scores=scores)
