"""One deal of a row game: drafting, picking, showing, placing and taking."""

from typing import TYPE_CHECKING, Self, TypeAlias

from bullheads.engine.cards import Card, Cards, without
from bullheads.engine.deal import Deal
from bullheads.engine.dealing import NOTHING, Dealt
from bullheads.engine.errors import CardNotInHand
from bullheads.engine.events import Event, Unheard
from bullheads.engine.immutable import immutable, replace, replace_item
from bullheads.engine.moves import Move, move_maker
from bullheads.engine.view import ShownDeal
from bullheads.games.rows.rules.errors import CannotKeep, NoSuchRow, NotOnOffer
from bullheads.games.rows.rules.events import Drafted, Kept, Placed, Reason, Revealed, Took
from bullheads.games.rows.rules.takings import Holding
from bullheads.games.rows.rules.view import RowsView
from bullheads.text import Text

if TYPE_CHECKING:
    from bullheads.games.rows.rules.setup import RowsRules

Shown: TypeAlias = tuple[tuple[Card, int], ...]  # (card, seat) yet to be placed, lowest first


@immutable
class RowsDeal(Deal):
    rules: "RowsRules"
    piles: tuple[Cards, ...]
    own_rows: tuple[Cards, ...]
    picks: tuple[Move | None, ...]  # secret, and their cards are still in the hands
    shown: Shown = ()
    taken: Cards = ()  # of which one must be kept

    @classmethod
    def dealt_out(
        cls, rules: "RowsRules", dealt: Dealt, totals: tuple[int, ...], known: bool = False
    ) -> Self:
        """The hands are `known` if everyone has seen them in an earlier deal."""
        none: tuple[Cards, ...] = ((),) * rules.players
        hands, start = tuple(map(tuple, dealt.hands)) or none, tuple(dealt.rows)
        return cls(
            rules=rules,
            dealt=dealt,
            totals=totals,
            decision="play",
            waiting_for=tuple(range(rules.players)),
            start=start,
            rows=rules.variant.placing.opened(start) if start else (),
            hands=hands,
            known=hands if known else none,
            scores=(0,) * rules.players,
            piles=none,
            own_rows=none,
            picks=(None,) * rules.players,
        )

    @classmethod
    def to_draft(cls, rules: "RowsRules", first: int, totals: tuple[int, ...]) -> Self:
        deal = cls.dealt_out(rules, NOTHING, totals)
        return replace(deal, decision="draft", waiting_for=(first,), pool=rules.deck.cards, turn=0)

    @classmethod
    def behind(cls, view: RowsView, hands: tuple[Cards, ...]) -> Self:
        """The deal that gives this view if the seats hold these hands, before anyone's pick."""
        return cls(
            rules=view.rules,
            dealt=NOTHING,
            totals=view.totals,
            decision=view.decision,
            waiting_for=tuple(range(len(hands))) if view.decision == "play" else view.waiting_for,
            start=view.start,
            rows=view.rows,
            hands=hands,
            known=view.known,
            scores=view.scores,
            pool=view.pool,
            moves=view.moves,
            turn=view.turn,
            piles=view.piles,
            own_rows=view.own_rows,
            picks=(None,) * len(hands),
            shown=tuple(sorted((card, seat) for seat, card in enumerate(view.revealed) if card is not None)),
            taken=view.taken,
        )

    @property
    def places(self) -> tuple[Cards, ...]:
        shown = tuple(card for card, _ in self.shown)
        return (*self.rows, *self.hands, *self.piles, *self.own_rows, self.taken, shown, self.pool)

    def view(self, seat: int | None, earlier: tuple[ShownDeal, ...] = ()) -> RowsView:
        revealed: list[Card | None] = [None] * len(self.hands)
        for card, owner in self.shown:
            revealed[owner] = card
        pick = None if seat is None else self.picks[seat]
        return RowsView(
            rules=self.rules,
            seat=seat,
            hand=() if seat is None else self.hands[seat],
            pick=pick.value if pick else None,
            choices=() if seat is None else self.choices(seat),
            turn=self.turn,
            decision=self.decision,
            waiting_for=self.waiting_for,
            rows=self.rows,
            taken=self.taken,
            revealed=tuple(revealed),
            totals=self.totals,
            scores=self.scores,
            hand_sizes=tuple(map(len, self.hands)),
            piles=self.piles,
            own_rows=self.own_rows,
            known=self.known,
            start=self.start,
            moves=self.moves,
            earlier=earlier,
            pool=self.pool,
        )

    def choices(self, seat: int) -> Cards:
        """The cards or rows from which the seat must choose; none if it owes no move."""
        if seat not in self.waiting_for:
            return ()
        if self.decision == "play":
            return self.hands[seat]
        if self.decision == "keep":
            return self.rules.variant.takings.keepable(self.own_rows[seat], self.taken)
        return self.pool or tuple(range(len(self.rows)))

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        choices = self.choices(seat)
        return tuple(map(move_maker(seat, self.decision), choices)) if choices else ()

    def check(self, move: Move, name: str) -> None:
        if move.value in (choices := self.choices(move.seat)):
            return
        facts = {"name": name, "card": move.value}
        if move.kind == "play":
            raise CardNotInHand(Text("%(name)s does not hold card %(card)s.", **facts))
        if move.kind == "row":
            facts = {"row": move.value, "last": choices[-1]}
            raise NoSuchRow(Text("There is no row %(row)s: they count from 0 to %(last)s.", **facts))
        if move.kind == "draft":
            raise NotOnOffer(Text("Card %(card)s is not on offer.", **facts))
        cards = ", ".join(map(str, choices))
        raise CannotKeep(Text("%(name)s must keep one of %(cards)s, not %(card)s.", cards=cards, **facts))

    @property
    def moment(self) -> int:
        """The turn, or in a draft minus the number of cards on offer, as the socket protocol has it."""
        return self.turn or -len(self.pool)

    @property
    def picked(self) -> tuple[Move, ...]:
        return tuple(filter(None, self.picks))

    def withdraw(self, seat: int) -> Self:
        if self.picks[seat] is None:
            return self
        waiting_for = tuple(sorted((*self.waiting_for, seat)))
        return replace(self, picks=replace_item(self.picks, seat, None), waiting_for=waiting_for)

    def forced_move(self) -> Move | None:
        """A last card plays itself."""
        for seat in self.waiting_for if self.decision == "play" else ():
            if len(self.hands[seat]) == 1:
                return Move(seat, "play", self.hands[seat][0])
        return None

    def apply(self, move: Move, events: list[Event]) -> Self:
        if move.kind == "play":
            picks = replace_item(self.picks, move.seat, move)
            if len(waiting := self.waiting_for) > 1:
                place = waiting.index(move.seat)
                return replace(self, picks=picks, waiting_for=waiting[:place] + waiting[place + 1 :])
            return self._reveal(tuple(filter(None, picks)), events)._place_shown(events)
        deal = replace(self, moves=(*self.moves, move))
        if move.kind == "draft":
            return deal._draft(move.seat, move.value, events)
        if move.kind == "keep":
            return deal._keep(move.seat, move.value, events)._place_shown(events)
        return deal._place_shown(events, chosen=int(move.value))

    def _draft(self, seat: int, card: Card, events: list[Event]) -> Self:
        events.append(Drafted(seat, card))
        pool = without(self.pool, card)
        hands = replace_item(self.hands, seat, tuple(sorted((*self.hands[seat], card))))
        deal = replace(self, hands=hands, known=hands)
        if len(pool) > len(self.rules.variant.row_lengths):
            return replace(deal, pool=pool, waiting_for=((seat + 1) % len(hands),))
        return replace(deal, pool=(), start=pool)._next_turn(self.rules.variant.placing.opened(pool))

    def _reveal(self, picks: tuple[Move, ...], events: list[Event]) -> Self:
        cards = tuple([pick.value for pick in picks])
        events.append(Revealed(cards))
        return replace(
            self,
            hands=tuple(map(without, self.hands, cards)),
            known=tuple(map(without, self.known, cards)) if any(self.known) else self.known,
            picks=(None,) * len(cards),
            shown=tuple(sorted(zip(cards, range(len(cards)), strict=True))),
            moves=self.moves + picks,
        )

    def _place_shown(self, events: list[Event], chosen: int | None = None) -> Self:
        """Place cards until someone must decide or the turn is over. The first may have a `chosen` row."""
        deal, rows, shown = self, self.rows, self.shown
        landing, joined = self.rules.landing, self.rules.variant.placing.joined
        while shown and deal.decision:
            card, seat = shown[0]
            row, takes, _ = landing(rows, card, chosen)
            if row is None:
                return replace(deal, rows=rows, shown=shown, decision="row", waiting_for=(seat,))
            if takes:
                full = chosen is None or isinstance(card, str)
                deal = deal._take(rows, shown, row, full, events)
                if deal.taken:
                    return deal
                rows = deal.rows
            else:
                rows = replace_item(rows, row, joined(rows[row], card))
                if type(events) is not Unheard:
                    events.append(Placed(seat, card, row, rows[row]))
            shown, chosen = shown[1:], None
        if deal.decision is None:
            return deal
        return deal._next_turn(rows) if all(deal.hands) else replace(deal, rows=rows, shown=())._ended()

    def _take(self, rows: tuple[Cards, ...], shown: Shown, row: int, full: bool, events: list[Event]) -> Self:
        """The first of the shown cards takes the row and restarts it."""
        variant, (card, seat), taken = self.rules.variant, shown[0], rows[row][:]
        keepable = variant.takings.keepable(self.own_rows[seat], taken)
        following: list[Event] = []
        rows = variant.placing.restarted(rows, row, card, following)
        deal = replace(self, rows=rows, shown=shown[1:], taken=taken)
        deal = replace(deal, decision="keep", waiting_for=(seat,)) if keepable else deal._collect(seat, None)
        if type(events) is not Unheard:
            reason: Reason = "full" if full else variant.placing.misfit
            events += (Took(seat, card, row, taken, reason, deal.scores[seat]), *following)
        return deal._keep(seat, keepable[0], events) if len(keepable) == 1 else deal

    def _keep(self, seat: int, card: Card, events: list[Event]) -> Self:
        deal = self._collect(seat, card)
        to_pile = deal.piles[seat][len(self.piles[seat]) :]
        events.append(Kept(seat, card, without(self.taken, card), to_pile, deal.scores[seat]))
        return deal

    def _collect(self, seat: int, kept: Card | None) -> Self:
        takings = self.rules.variant.takings
        holding = takings.collect(self._holding(seat), self.taken, kept)
        score = takings.open_score(self.rules.deck, holding)
        deal = replace(
            self,
            hands=replace_item(self.hands, seat, holding.hand),
            piles=replace_item(self.piles, seat, holding.pile),
            own_rows=replace_item(self.own_rows, seat, holding.own_row),
            known=replace_item(self.known, seat, holding.known),
            scores=replace_item(self.scores, seat, score),
            taken=(),
        )
        return deal._ended() if self.rules.wins_race(self.totals[seat] + score) else deal

    def _holding(self, seat: int) -> Holding:
        return Holding(self.hands[seat], self.piles[seat], self.own_rows[seat], self.known[seat])

    def _next_turn(self, rows: tuple[Cards, ...]) -> Self:
        everyone = tuple(range(len(self.hands)))
        return replace(self, rows=rows, shown=(), turn=self.turn + 1, decision="play", waiting_for=everyone)

    def _ended(self) -> Self:
        takings, deck = self.rules.variant.takings, self.rules.deck
        scores = tuple(takings.final_score(deck, self._holding(seat)) for seat in range(len(self.hands)))
        return replace(self, decision=None, waiting_for=(), scores=scores)
