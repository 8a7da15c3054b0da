"""A view made from the table as it lies, for a position that does not say how it came about."""

from dataclasses import dataclass, replace

from bullheads.engine.cards import Card, Cards
from bullheads.engine.errors import InvalidPosition
from bullheads.games.rows.positions.position_fields import check_once, disagreement, twice
from bullheads.games.rows.rules.deal import RowsDeal
from bullheads.games.rows.rules.jokers import end_text
from bullheads.games.rows.rules.placing import misplaced
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.rules.view import RowsView
from bullheads.text import Text, joined


@dataclass(frozen=True, slots=True)
class Snapshot:
    """Every card is in the deck and every list has its length, but the parts may not fit together."""

    rules: RowsRules
    seat: int
    hand: Cards
    rows: tuple[Cards, ...]
    seen: Cards
    revealed: tuple[Card | None, ...]
    taken: Cards
    own_rows: tuple[Cards, ...]
    known: tuple[Cards, ...]
    hand_sizes: tuple[int, ...] | None
    totals: tuple[int, ...]
    scores: tuple[int, ...]

    def view(self) -> RowsView:
        """The seat's view. Simulators do not check theirs, so whatever could trip one is refused here."""
        rules, in_sight = self.rules, self._in_sight()
        self._check_rows()
        self._check_scores(in_sight)
        decision, choices = self._owed()
        self._check_hand(decision)
        known = len(self._known_of_others)
        hand_sizes = self._hand_sizes(decision, len(rules.deck.cards) - len(in_sight) + known)
        self._check_known(hand_sizes)
        played = rules.variant.hand_size - len(self.hand)
        return RowsView(
            rules=rules,
            seat=self.seat,
            hand=self.hand,
            pick=None,
            choices=choices,
            turn=max(1, played + (decision == "play")),
            decision=decision,
            waiting_for=tuple(range(rules.players)) if decision == "play" else (self.seat,),
            rows=self.rows,
            taken=self.taken,
            revealed=self.revealed,
            totals=self.totals,
            scores=self.scores,
            hand_sizes=hand_sizes,
            piles=((),) * rules.players,
            own_rows=self.own_rows,
            known=self.known,
            start=(),
            moves=(),
            earlier=(),
            seen=self._seen(in_sight, sum(hand_sizes) - len(self.hand) - known),
        )

    @property
    def _known_of_others(self) -> Cards:
        return tuple(card for seat, cards in enumerate(self.known) if seat != self.seat for card in cards)

    def _in_sight(self) -> set[Card]:
        """The cards that lie on the table or are known to be in a hand, each of which has one place."""
        places: dict[Card, str] = {}
        for key, cards in (
            ("hand", self.hand),
            *(("rows", row) for row in self.rows),
            *(("own_rows", row) for row in self.own_rows),
            ("revealed", tuple(filter(None, self.revealed))),
            ("taken", self.taken),
            ("known", self._known_of_others),
        ):
            for card in cards:
                if card in places:
                    raise twice(card, places[card], key)
                places[card] = key
        for card in () if self.rules.variant.takings.own_rows else self.seen:
            if places.get(card) in ("hand", "known"):
                raise twice(card, places[card], "seen")
        return set(places)

    def _check_rows(self) -> None:
        for index, (row, most) in enumerate(zip(self.rows, self.rules.variant.row_lengths, strict=True)):
            if not 1 <= len(row) <= most:
                raise InvalidPosition(
                    Text(
                        "“rows”: row %(row)s must hold 1 to %(most)s cards, not %(got)s.",
                        row=index,
                        most=most,
                        got=len(row),
                    )
                )
        for key, rows in (("rows", self.rows), ("own_rows", self.own_rows)):
            for index, row in enumerate(rows):
                if place := misplaced(row):
                    raise InvalidPosition(
                        Text(
                            "“%(key)s”: row %(row)s must rise, but %(card)s follows %(before)s.",
                            key=key,
                            row=index,
                            card=row[place],
                            before=end_text(row[:place]),
                        )
                    )
        if not self.rules.variant.takings.own_rows and (any(self.own_rows) or self.taken):
            key = "taken" if self.taken else "own_rows"
            raise InvalidPosition(Text("“%(key)s” is only for Take A Number.", key=key))

    def _check_scores(self, in_sight: set[Card]) -> None:
        rules, deck = self.rules, self.rules.deck
        most = rules.variant.takings.pile_weight * (deck.bulls(deck.cards) - deck.bulls(in_sight))
        if sum(self.scores) > most:
            raise InvalidPosition(
                Text(
                    "“scores” or “pile_bulls” come to %(got)s points, but %(most)s is the most here.",
                    got=sum(self.scores),
                    most=most,
                )
            )
        for seat, (total, score) in enumerate(zip(self.totals, self.scores, strict=True)):
            if rules.race and rules.target and total + score >= rules.target:
                raise InvalidPosition(
                    Text("“scores” brings seat %(seat)s to the target, so the game is over.", seat=seat)
                )

    def _owed(self) -> tuple[str, Cards]:
        if self.taken:
            return "keep", self._keepable()
        if not any(self.revealed):
            return "play", self.hand
        card = self.revealed[self.seat]
        if card is None or card != min(filter(None, self.revealed)):
            raise InvalidPosition(
                Text("“revealed”: seat %(seat)s owes no move, as its card is not the lowest.", seat=self.seat)
            )
        if (row := self.rules.row_for(self.rows, card)) is not None:
            raise InvalidPosition(
                Text(
                    "“revealed”: card %(card)s goes to row %(row)s, so no row is chosen.", card=card, row=row
                )
            )
        return "row", tuple(range(len(self.rows)))

    def _keepable(self) -> Cards:
        variant = self.rules.variant
        if card := self.revealed[self.seat]:
            raise InvalidPosition(
                Text(
                    "“revealed”: card %(card)s has taken a row and begun it again, so write null.", card=card
                )
            )
        next_card = min(filter(None, self.revealed), default=variant.deck.size + 1)
        if not any(
            len(row) == 1 and row[0] < next_card and len(self.taken) <= most
            for row, most in zip(self.rows, variant.row_lengths, strict=True)
        ):
            raise InvalidPosition(
                Text(
                    "“taken” fits none of “rows”. Its row must have room for those cards, "
                    "and now hold only the card that took them, which is lower than any in “revealed”."
                )
            )
        choices = variant.takings.keepable(self.own_rows[self.seat], self.taken)
        if len(choices) == 1:
            raise InvalidPosition(
                Text("“taken”: only card %(card)s can be kept, so no move is owed.", card=choices[0])
            )
        return choices

    def _possible_sizes(self, decision: str) -> range:
        variant, in_hand = self.rules.variant, decision == "play"
        if variant.takings.own_rows:
            return range(in_hand, self.rules.players * variant.hand_size)
        return range(in_hand, variant.hand_size + in_hand)

    def _check_hand(self, decision: str) -> None:
        if len(self.hand) not in (sizes := self._possible_sizes(decision)):
            raise InvalidPosition(
                Text(
                    "“hand” must hold %(low)s to %(high)s cards here, not %(got)s.",
                    low=sizes[0],
                    high=sizes[-1],
                    got=len(self.hand),
                )
            )

    def _hand_sizes(self, decision: str, out_of_sight: int) -> tuple[int, ...]:
        players, own, grows = self.rules.players, len(self.hand), self.rules.variant.takings.own_rows
        if self.hand_sizes is None:
            # One hand can grow so large that the deck has too few cards for all to match it.
            usual = max(min(own, out_of_sight // (players - 1)), min(own, 1)) if grows else own
            sizes = (max(usual, len(cards)) if grows else usual for cards in self.known)
            return tuple(own if seat == self.seat else size for seat, size in enumerate(sizes))
        for seat, size in enumerate(self.hand_sizes):
            if size not in (self._possible_sizes(decision) if grows and seat != self.seat else (own,)):
                raise InvalidPosition(
                    Text(
                        "“hand_sizes”: seat %(seat)s cannot hold %(size)s cards while “hand” has %(own)s.",
                        seat=seat,
                        size=size,
                        own=own,
                    )
                )
        return self.hand_sizes

    def _check_known(self, hand_sizes: tuple[int, ...]) -> None:
        variant, own = self.rules.variant, self.known[self.seat]
        if any(self.known) and not (variant.open_hands or variant.takings.own_rows):
            raise InvalidPosition(
                Text("“%(key)s” is only for Take A Number, a draft or passed hands.", key="known")
            )
        check_once(own, "known")
        if strays := set(own) - set(self.hand):
            raise InvalidPosition(
                Text("“known” gives this seat card %(card)s, which “hand” lacks.", card=min(strays))
            )
        for seat, (cards, size) in enumerate(zip(self.known, hand_sizes, strict=True)):
            if len(cards) > size or (variant.open_hands and 0 < len(cards) < size):
                raise _wrong_count(seat, cards, size)

    def _seen(self, in_sight: set[Card], held: int) -> Cards:
        """The remembered cards that are out of sight. `held` cards in the other hands must be unseen."""
        rules, gone = self.rules, set(self.seen) - in_sight
        left = len(rules.deck.cards) - len(in_sight)
        if left < held:
            raise InvalidPosition(
                Text(
                    "The other hands hold %(held)s cards, but only %(left)s are out of sight. "
                    "Check “players”, “hand”, “rows” and “hand_sizes”.",
                    held=held,
                    left=left,
                )
            )
        if left - len(gone) >= held:
            return tuple(sorted(gone))
        cause = Text(
            "“seen” is too long: it leaves %(left)s unseen cards, and the other hands hold %(held)s.",
            left=left - len(gone),
            held=held,
        )
        if rules.variant.takings.own_rows:
            cause = joined(cause, Text("List the cards that were picked up again in “known”."))
        raise InvalidPosition(cause)


def drafting(
    rules: RowsRules, seat: int, hand: Cards, pool: Cards, known: tuple[Cards, ...], totals: tuple[int, ...]
) -> RowsView:
    """The view of a seat that is to draft. It remembers every hand, or none but its own."""
    variant, players = rules.variant, rules.players
    if not variant.draft:
        raise InvalidPosition(Text("“pool” needs the option “draft”."))
    others = (*known[:seat], *known[seat + 1 :])
    places: dict[Card, str] = {}
    for key, cards in (("hand", hand), ("pool", pool), *(("known", cards) for cards in others)):
        for card in cards:
            if card in places:
                raise twice(card, places[card], key)
            places[card] = key
    rounds, ahead = divmod(rules.deck.size - len(pool), players)
    if rounds >= variant.hand_size:
        raise InvalidPosition(Text("“pool” has only enough cards for the rows, so the draft is over."))
    if len(hand) != rounds:
        facts = {"got": len(hand), "need": rounds}
        raise InvalidPosition(
            Text("“hand” has %(got)s cards, but with this “pool” it must have %(need)s.", **facts)
        )
    sizes = tuple(rounds + (0 < (seat - other) % players <= ahead) for other in range(players))
    for other, size in enumerate(sizes if any(others) else ()):
        if other != seat and len(known[other]) != size:
            raise _wrong_count(other, known[other], size)
    if known[seat] not in ((), hand):
        raise disagreement("known", known, (*known[:seat], hand, *known[seat + 1 :]))
    view = replace(RowsDeal.to_draft(rules, seat, totals), pool=pool).view(seat)
    return replace(view, hand=hand, hand_sizes=sizes, known=known)


def _wrong_count(seat: int, known: Cards, size: int) -> InvalidPosition:
    facts = {"seat": seat, "got": len(known), "size": size}
    return InvalidPosition(
        Text("“known” has %(got)s cards for seat %(seat)s, which holds %(size)s.", **facts)
    )
