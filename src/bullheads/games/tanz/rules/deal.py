"""One deal of Tanz der Hornochsen: turns of buying and picking tiles, and placing them on the board."""

from itertools import chain
from typing import Self

from bullheads.engine.cards import Card, Cards, without
from bullheads.engine.deal import Deal
from bullheads.engine.errors import CardNotInHand, IllegalMove
from bullheads.engine.events import Event
from bullheads.engine.immutable import immutable, replace, replace_item
from bullheads.engine.moves import Move
from bullheads.engine.view import ShownDeal
from bullheads.games.tanz.rules import events as told
from bullheads.games.tanz.rules.board import DOUBLE, Board
from bullheads.games.tanz.rules.turn import (
    END,
    HAND_SIZE,
    MARKS,
    MOST_BOUGHT,
    MOST_HELD,
    Shown,
    Tally,
    Turn,
    keeping_moves,
    most_to_buy,
    most_to_keep,
    picking_moves,
)
from bullheads.games.tanz.rules.view import TanzView
from bullheads.text import Plural, Text


@immutable
class TanzDeal(Deal):
    """Its `rows` are those of its `board`, and its `scores` those of its `tallies`."""

    board: Board
    tallies: tuple[Tally, ...]
    this_turn: Turn
    draw: Cards
    picks: tuple[tuple[Move, ...], ...]  # by seat. They are secret, and their tiles are still in the hands
    done_buying: frozenset[int] = frozenset()  # in this turn. It is secret, as a pick ends buying
    gone: Cards = ()  # out of the game
    marks: int = 0  # how many have been reached

    @property
    def places(self) -> tuple[Cards, ...]:
        shown = tuple(tile for tile, _ in self.this_turn.shown)
        return (*self.rows, *self.hands, self.draw, shown, self.this_turn.cleared, self.gone)

    def view(self, seat: int | None, earlier: tuple[ShownDeal, ...] = ()) -> TanzView:
        picks = () if seat is None else self._picked_by(seat)
        return TanzView(
            rules=self.rules,
            seat=seat,
            hand=() if seat is None else self.hands[seat],
            pick=picks[0] if len(picks) == 1 and seat not in self.waiting_for else None,
            picks=picks,
            may_buy=0 if seat is None else self._may_buy(seat),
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
            board=self.board,
            tallies=self.tallies,
            this_turn=self.this_turn,
            draw_size=len(self.draw),
            gone=self.gone,
            marks=self.marks,
        )

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        if seat not in self.waiting_for:
            return ()
        if self.decision == "keep":
            return keeping_moves(seat, self.this_turn)
        return picking_moves(seat, self.hands[seat], self._picked_by(seat), self._may_buy(seat))

    def _picked_by(self, seat: int) -> Cards:
        return tuple(move.value for move in self.picks[seat])

    def _may_buy(self, seat: int) -> int:
        if self.decision != "play" or seat not in self.waiting_for or seat in self.done_buying:
            return 0
        return most_to_buy(len(self.hands[seat]), len(self.draw))

    def check(self, move: Move, name: str) -> None:
        if move in self.legal_moves(move.seat):
            return
        facts = {"name": name, "tile": move.value}
        if move.kind == "buy":
            raise IllegalMove(self._why_no_buy(move.seat, int(move.value), name))
        if move.kind == "done":
            raise IllegalMove(Text("%(name)s must keep at least one tile.", name=name))
        if move.kind == "keep":
            cards = ", ".join(map(str, self.this_turn.cleared))
            raise IllegalMove(Text("%(name)s can keep one of %(tiles)s, not %(tile)s.", tiles=cards, **facts))
        if move.value in self.hands[move.seat]:
            raise IllegalMove(Text("%(name)s has already picked tile %(tile)s.", **facts))
        raise CardNotInHand(Text("%(name)s does not hold tile %(tile)s.", **facts))

    def _why_no_buy(self, seat: int, count: int, name: str) -> Text:
        if not 1 <= count <= MOST_BOUGHT:
            return Text("A buy is of 1 to %(most)s tiles, not %(count)s.", most=MOST_BOUGHT, count=count)
        if self.this_turn.bought[seat]:
            return Text("%(name)s has already bought in this turn.", name=name)
        if seat in self.done_buying:
            return Text("%(name)s has picked in this turn, so cannot buy.", name=name)
        if count > len(self.draw):
            return Plural(
                "The draw pile holds %(num)s tile, so %(name)s cannot buy %(count)s.",
                "The draw pile holds %(num)s tiles, so %(name)s cannot buy %(count)s.",
                len(self.draw),
                name=name,
                count=count,
            )
        return Text(
            "%(name)s cannot buy %(count)s, as nobody may hold more than %(most)s tiles.",
            name=name,
            count=count,
            most=MOST_HELD,
        )

    @property
    def moment(self) -> int:
        """A buy does not count, as it must make nobody's pick late."""
        return 1 + sum(move.kind != "buy" for move in self.moves)

    @property
    def in_secret(self) -> bool:
        return self.decision == "play" and not self.this_turn.order

    @property
    def picked(self) -> tuple[Move, ...]:
        return tuple(chain(*self.picks))

    def withdraw(self, seat: int) -> Self:
        if not self.picks[seat]:
            return self
        waiting_for = tuple(sorted({*self.waiting_for, seat}))
        return replace(self, picks=replace_item(self.picks, seat, ()), waiting_for=waiting_for)

    def forced_move(self) -> Move | None:
        """Last tiles play themselves, once everyone can see that their player cannot buy."""
        turn = self.this_turn
        for seat in self.waiting_for if self.decision == "play" else ():
            shown = len(turn.shown_by(seat))
            if (turn.bought[seat] or shown or not self.draw) and len(self.hands[seat]) + shown <= turn.picks:
                return self.legal_moves(seat)[0]
        return None

    def apply(self, move: Move, events: list[Event]) -> Self:
        if move.kind == "buy":
            return self._buy(move, events)
        deal = self.lay(move, events)
        if deal.waiting_for:
            return deal
        if move.kind != "play":
            return deal._end_keeping(move.seat, events)._place_shown(events)
        if not (order := self.this_turn.order):
            return deal._reveal(events)._place_shown(events)
        if move.seat == order[-1]:
            return deal._place_shown(events)
        return replace(deal, waiting_for=(order[order.index(move.seat) + 1],))

    def lay(self, move: Move, events: list[Event]) -> Self:
        seat = move.seat
        if move.kind == "buy":
            return super().lay(move, events)
        if move.kind == "play":
            deal, more = self._pick(move, events)
        elif move.kind == "keep":
            deal, more = self._keep(move, events)
        else:
            deal, more = replace(self, moves=(*self.moves, move)), False
        return deal if more else replace(deal, waiting_for=tuple(s for s in self.waiting_for if s != seat))

    def _buy(self, move: Move, events: list[Event]) -> Self:
        seat, count = move.seat, int(move.value)
        tally, turn = self.tallies[seat], self.this_turn
        deal = replace(
            self._drawn(seat, count)._tallied(seat, tally._replace(bought=tally.bought + count)),
            moves=(*self.moves, move),
            this_turn=turn._replace(bought=replace_item(turn.bought, seat, count)),
            done_buying=self.done_buying | {seat},
        )
        events.append(told.Bought(seat, count))
        return deal

    def _pick(self, move: Move, events: list[Event]) -> tuple[Self, bool]:
        """Also whether the seat owes another."""
        seat = move.seat
        deal = replace(self, done_buying=self.done_buying | {seat})
        if self.this_turn.order:
            events.append(told.PickedOpenly(seat, move.value))
            deal = deal._show(move)
            return deal, bool(deal.hands[seat]) and len(deal.this_turn.shown_by(seat)) < self.this_turn.picks
        picks = (*self.picks[seat], move)
        more = len(picks) < min(self.this_turn.picks, len(self.hands[seat]))
        return replace(deal, picks=replace_item(self.picks, seat, picks)), more

    def _show(self, move: Move) -> Self:
        seat, tile, turn = move.seat, move.value, self.this_turn
        return replace(
            self,
            moves=(*self.moves, move),
            hands=replace_item(self.hands, seat, without(self.hands[seat], tile)),
            known=replace_item(self.known, seat, without(self.known[seat], tile)),
            this_turn=turn._replace(shown=tuple(sorted((*turn.shown, Shown(tile, seat))))),
        )

    def _reveal(self, events: list[Event]) -> Self:
        deal = replace(self, picks=((),) * len(self.hands))
        for move in self.picked:
            deal = deal._show(move)
        events.append(told.TilesShown(deal.this_turn.shown))
        return deal

    def _place_shown(self, events: list[Event]) -> Self:
        """Until someone must choose what to keep, or the turn is over."""
        deal = self
        while shown := deal.this_turn.shown:
            deal = deal._place(*shown[0], events)
            if deal.waiting_for:
                return deal
        return deal._end_turn(events)

    def _place(self, tile: Card, seat: int, events: list[Event]) -> Self:
        landing, tally = self.board.landing(tile), self.tallies[seat]
        turn = self.this_turn._replace(shown=self.this_turn.shown[1:])
        deal = replace(self, board=landing.after, rows=landing.after.rows, this_turn=turn)
        if not landing.cost:
            events.append(told.TilePlaced(seat, landing))
            return deal
        points = landing.points(tally.score)
        tally = Tally(tally.paid + max(points, 0), tally.taken_off - min(points, 0), tally.bought)
        events.append(told.TileScored(seat, landing, points))
        deal = deal._tallied(seat, tally)
        if not landing.clears:
            return deal
        keeps = most_to_keep(len(self.hands[seat])) > 0
        events.append(
            told.RowCleared(seat, landing.row, landing.number, landing.behind, landing.after, keeps)
        )
        deal = replace(deal, this_turn=turn._replace(cleared=landing.behind))
        return (
            replace(deal, decision="keep", waiting_for=(seat,)) if keeps else deal._end_keeping(seat, events)
        )

    def _keep(self, move: Move, events: list[Event]) -> tuple[Self, bool]:
        """Also whether the seat may keep another."""
        seat, tile, turn = move.seat, move.value, self.this_turn
        events.append(told.TileKept(seat, tile))
        deal = replace(
            self,
            moves=(*self.moves, move),
            hands=replace_item(self.hands, seat, tuple(sorted((*self.hands[seat], tile)))),
            known=replace_item(self.known, seat, tuple(sorted((*self.known[seat], tile)))),
            this_turn=turn._replace(cleared=without(turn.cleared, tile), kept=(*turn.kept, tile)),
        )
        return deal, most_to_keep(len(self.hands[seat]), len(turn.kept)) > 1

    def _end_keeping(self, seat: int, events: list[Event]) -> Self:
        events.append(told.KeepingEnded(seat))
        turn = self.this_turn
        return replace(self, gone=self.gone + turn.cleared, this_turn=turn._replace(cleared=(), kept=()))

    def _end_turn(self, events: list[Event]) -> Self:
        seats, deal = range(len(self.hands)), self
        if finishers := tuple(seat for seat in seats if self.scores[seat] >= END):
            return self._ended(told.DanceEnded(finishers, out_of_tiles=False), events)
        for seat in seats:
            if not deal.hands[seat] and deal.draw:
                deal = deal._drawn(seat, HAND_SIZE)
                events.append(told.Drew(seat, len(deal.hands[seat])))
        if without_tiles := tuple(seat for seat in seats if not deal.hands[seat]):
            return deal._ended(told.DanceEnded(without_tiles, out_of_tiles=True), events)
        marks, order = sum(max(self.scores) >= mark for mark in MARKS), tuple[int, ...]()
        if marks > self.marks:
            events.append(told.MarkReached(MARKS[marks - 1]))
            order = tuple(sorted(seats, key=self.scores.__getitem__))
        return replace(
            deal,
            turn=self.turn + 1,
            decision="play",
            waiting_for=order[:1] or tuple(seats),
            this_turn=Turn(self.board.shows(DOUBLE), (0,) * len(seats), order),
            done_buying=frozenset(),
            marks=max(marks, self.marks),
        )

    def _ended(self, why: Event, events: list[Event]) -> Self:
        events.append(why)
        return replace(self, decision=None, this_turn=Turn(False, (0,) * len(self.hands)))

    def _drawn(self, seat: int, count: int) -> Self:
        hand = tuple(sorted(self.hands[seat] + self.draw[:count]))
        return replace(self, hands=replace_item(self.hands, seat, hand), draw=self.draw[count:])

    def _tallied(self, seat: int, tally: Tally) -> Self:
        scores = replace_item(self.scores, seat, tally.score)
        return replace(self, tallies=replace_item(self.tallies, seat, tally), scores=scores)
