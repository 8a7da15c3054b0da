"""A position as someone at a real table types or taps it. They are player 1, and the rest sit clockwise.

It is checked here, and not only as a position, so that each fault is told in the words on their screen.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from bullheads.engine.cards import Card, Cards
from bullheads.engine.errors import InvalidPosition, InvalidSetup
from bullheads.engine.rules import Rules
from bullheads.engine.variants import variant_name
from bullheads.games.rows.coach.card_lists import cards_in, lists_in, words_in
from bullheads.games.rows.positions.position import MAX_TOTAL, from_position
from bullheads.games.rows.positions.snapshot import twice
from bullheads.games.rows.rules.jokers import end_text
from bullheads.games.rows.rules.placing import misplaced
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.rules.view import RowsView
from bullheads.games.rows.sim.known import knows
from bullheads.text import Text, joined

Lists: TypeAlias = str | Sequence[str]  # all in one text, or each in a box of its own
Label: TypeAlias = Text | str


@dataclass(frozen=True, slots=True)
class TypedPlayers:
    """By player. `hands` and `hand_sizes` begin with player 2."""

    hands: Lists = ""
    hand_sizes: Lists = ""
    own_rows: Lists = ""
    totals: Lists = ""
    pile_bulls: Lists = ""


class Labels(NamedTuple):
    hand: Label
    seen: Label
    hands: Label
    hand_sizes: Label
    own_rows: Label
    totals: Label
    pile_bulls: Label


FLAGS = Labels(
    "--hand", "--seen", "--other-hands", "--other-hand-sizes", "--own-rows", "--totals", "--pile-bulls"
)
BOXES = Labels(
    hand=Text("Hand"),
    seen=Text("Gone"),
    hands=Text("Known"),
    hand_sizes=Text("Cards in hand"),
    own_rows=Text("#-row"),
    totals=Text("Earlier deals"),
    pile_bulls=Text("Pile in this deal"),
)


def typed_position(
    variant: str,
    players: int,
    hand: str,
    rows: Lists,
    seen: str = "",
    options: Mapping[str, object] | None = None,
    by_player: TypedPlayers | None = None,
    labels: Labels = BOXES,
) -> RowsView:
    """For a pick, or without rows, for a draft."""
    rules = RowsRules.of(Rules.new(variant_name(variant), players, options or {}))
    if not knows(rules):  # they may need more than can be typed, such as where a marker lies
        raise InvalidSetup(
            Text("With these options, advice needs a position in a file, or the coach at a table.")
        )
    return _Table(rules, labels, hand, rows, seen, by_player or TypedPlayers()).view()


class _Table:
    def __init__(
        self, rules: RowsRules, labels: Labels, hand: str, rows: Lists, seen: str, typed: TypedPlayers
    ) -> None:
        self._rules, self._labels, self._typed = rules, labels, typed
        self._grows = rules.variant.takings.own_rows
        self._places: dict[Card, Label] = {}
        self._hand = self._placed(hand, labels.hand)
        self._rows = [self._placed(text, place) for place, text in self._row_texts(rows)]
        self._refuse_what_the_game_lacks()
        self._known = [self._placed(text, place) for place, text in self._each(typed.hands, labels.hands, 1)]
        own_rows = self._each(typed.own_rows, labels.own_rows)
        self._own_rows = [sorted(self._placed(text, place)) for place, text in own_rows]
        self._gone = self._remembered(seen)

    def view(self) -> RowsView:
        rules, variant = self._rules, self._rules.variant
        fields = {"variant": variant.name, "options": rules.options, "players": rules.players}
        own_known = self._hand if variant.open_hands and any(self._known) else ()
        known = [list(cards) for cards in (own_known, *self._known)]
        fields |= {"hand": list(self._hand), "known": known, **self._scores()}
        if variant.draft and not any(self._rows) and len(self._hand) < variant.hand_size:
            return self._drafting(fields)
        self._check_rows()
        fields |= {"rows": [list(row) for row in self._rows], "seen": self._gone}
        if self._grows:
            fields |= {"own_rows": self._own_rows, "hand_sizes": self._growing_hands()}
        else:
            self._check_equal_hands()
        return from_position(fields)

    def _placed(self, text: str, place: Label) -> Cards:
        cards = cards_in(text, self._rules.deck, place)
        for card in cards:
            if card in self._places:
                raise twice(card, self._places[card], place)
            self._places[card] = place
        return cards

    def _remembered(self, text: str) -> list[Card]:
        """Cards that are still in sight may be repeated, but one that was played is in no hand."""
        cards = set(cards_in(text, self._rules.deck, self._labels.seen))
        if not self._grows and (held := cards & set(self._hand).union(*self._known)):
            raise twice(min(held), self._places[min(held)], self._labels.seen)
        return sorted(cards - self._places.keys())

    def _row_texts(self, typed: Lists) -> list[tuple[Label, str]]:
        labels = self._rules.variant.row_labels
        if (texts := lists_in(typed, len(labels), none_empty=True)) is None:
            cause = Text("This game has %(count)s rows.", count=len(labels))
            how = Text("Give them all, with a / between one row and the next.")
            raise InvalidPosition(joined(cause, how) if isinstance(typed, str) else cause)
        return [(Text("Row %(row)s", row=label), text) for label, text in zip(labels, texts, strict=True)]

    def _each(self, typed: Lists, label: Label, first: int = 0) -> list[tuple[Label, str]]:
        """Each player's text from that seat on, with the name of its place."""
        seats = range(first, self._rules.players)
        if (texts := lists_in(typed, len(seats))) is None:
            facts = {"key": label, "first": first + 1, "last": self._rules.players}
            raise InvalidPosition(
                Text(
                    "“%(key)s” needs an entry for each of players %(first)s to %(last)s, parted by /.",
                    **facts,
                )
            )
        places = (Text("%(key)s, player %(number)s", key=label, number=seat + 1) for seat in seats)
        return list(zip(places, texts, strict=True))

    def _numbers(self, typed: Lists, label: Label, span: range, first: int = 0) -> list[int | None]:
        boxes = "/".join(words_in(typed)) if isinstance(typed, str) else typed
        return [_number(text, place, span) for place, text in self._each(boxes, label, first)]

    def _refuse_what_the_game_lacks(self) -> None:
        typed, labels = self._typed, self._labels
        if self._grows:
            return
        for lists, key in ((typed.own_rows, labels.own_rows), (typed.hand_sizes, labels.hand_sizes)):
            if "".join(lists).strip():
                raise InvalidPosition(Text("“%(key)s” is only for Take A Number.", key=key))
        if "".join(typed.hands).strip() and not self._rules.variant.open_hands:
            text = Text("“%(key)s” is only for Take A Number, a draft or passed hands.", key=labels.hands)
            raise InvalidPosition(text)

    def _scores(self) -> dict[str, object]:
        rules, labels, typed = self._rules, self._labels, self._typed
        most = rules.deck.bulls(rules.deck.cards) - rules.deck.bulls(self._places)
        most = 0 if rules.variant.draft and not any(self._rows) else most
        totals = [
            n or 0 for n in self._numbers(typed.totals, labels.totals, range(rules.target or MAX_TOTAL))
        ]
        piles = [n or 0 for n in self._numbers(typed.pile_bulls, labels.pile_bulls, range(most + 1))]
        if sum(piles) > most:
            facts = {"key": labels.pile_bulls, "got": sum(piles), "most": most}
            raise InvalidPosition(Text("“%(key)s” adds up to %(got)s, and %(most)s is the most.", **facts))
        for seat, (total, pile) in enumerate(zip(totals, piles, strict=True)):
            if rules.wins_race(total + pile):
                text = Text("Player %(number)s has reached the target, so the game is over.", number=seat + 1)
                raise InvalidPosition(text)
        return {"totals": totals, "pile_bulls": piles}

    def _drafting(self, fields: dict[str, object]) -> RowsView:
        taken = {*self._places, *self._gone}
        pool = [card for card in self._rules.deck.cards if card not in taken]
        try:
            return from_position(fields | {"pool": pool})
        except InvalidPosition as error:
            raise InvalidPosition(
                Text(
                    "Without rows, the draft is still on. Then each of the others holds "
                    "as many cards as you, or one more if they came before you in this round. "
                    "Give their cards, or give the rows."
                )
            ) from error

    def _check_rows(self) -> None:
        variant = self._rules.variant
        for label, length, cards in zip(variant.row_labels, variant.row_lengths, self._rows, strict=True):
            facts = {"row": label, "most": length, "count": len(cards)}
            if not cards:
                raise InvalidPosition(Text("Row %(row)s needs at least one card.", **facts))
            if len(cards) > length:
                raise InvalidPosition(
                    Text("Row %(row)s holds at most %(most)s cards, not %(count)s.", **facts)
                )
            if place := misplaced(cards):
                order = {"card": cards[place], "before": end_text(cards[:place])}
                raise InvalidPosition(
                    Text("Row %(row)s must rise, but %(card)s follows %(before)s.", row=label, **order)
                )
        if not self._hand:
            raise InvalidPosition(Text("“%(key)s” needs at least one card.", key=self._labels.hand))

    def _check_equal_hands(self) -> None:
        rules, held = self._rules, len(self._hand)
        if held > (dealt := rules.variant.hand_size):
            facts = {"key": self._labels.hand, "got": held, "most": dealt}
            raise InvalidPosition(Text("“%(key)s” has %(got)s cards, and only %(most)s are dealt.", **facts))
        down, most = sum(map(len, self._rows)) + len(self._gone), rules.cards_dealt - rules.players * held
        if down > most:
            facts = {"held": held, "players": rules.players, "most": most, "down": down}
            raise InvalidPosition(
                Text(
                    "With a hand of %(held)s and %(players)s players, at most %(most)s cards are down, "
                    "not %(down)s. Check your hand and the number of players.",
                    **facts,
                )
            )
        for cards in filter(None, self._known):
            if len(cards) != held:
                facts = {"key": self._places[cards[0]], "held": held}
                raise InvalidPosition(
                    Text("“%(key)s” needs as many cards as your hand, which has %(held)s, or none.", **facts)
                )

    def _growing_hands(self) -> list[int]:
        """Take A Number's hand sizes. One that is not given is as the player's own, if the cards allow."""
        rules, own, labels = self._rules, len(self._hand), self._labels
        given = self._numbers(self._typed.hand_sizes, labels.hand_sizes, range(1, rules.cards_dealt), 1)
        least = [size or max(len(cards), 1) for size, cards in zip(given, self._known, strict=True)]
        for size, cards in zip(least, self._known, strict=True):
            if len(cards) > size:
                facts = {"key": self._places[cards[0]], "other": labels.hand_sizes}
                raise InvalidPosition(Text("“%(key)s” has more cards than “%(other)s” says.", **facts))
        known = sum(map(len, self._known))
        lying = len(self._places) - known  # with the player's own hand
        if (count := lying + max(sum(least), known + len(self._gone))) > rules.cards_dealt:
            raise InvalidPosition(
                Text(
                    "That makes at least %(count)s cards, and only %(most)s are dealt. "
                    "Check the cards, the sizes of the hands and the number of players.",
                    count=count,
                    most=rules.cards_dealt,
                )
            )
        for usual in range(own, 0, -1):
            sizes = [size or max(low, usual) for size, low in zip(given, least, strict=True)]
            if lying + sum(sizes) <= rules.cards_dealt:
                break
        if lying + sum(sizes) + len(self._gone) > rules.deck.size:
            facts = {"key": labels.seen, "other": labels.hands}
            raise InvalidPosition(
                Text(
                    "Many cards in “%(key)s” must have been picked up again. Move them to “%(other)s”.",
                    **facts,
                )
            )
        return [own, *sizes]


def _number(text: str, place: Label, span: range) -> int | None:
    if not (text := text.strip()):
        return None
    if (digits := text.removesuffix(".0")).isdecimal() and len(digits) < 10 and int(digits) in span:
        return int(digits)
    facts = {"key": place, "low": span[0], "high": span[-1], "got": text}
    raise InvalidPosition(
        Text("“%(key)s” is a whole number from %(low)s to %(high)s, not %(got).20r.", **facts)
    )
