"""What in a row game's position makes one move better than another, for `coach/comparing.py`."""

from collections.abc import Iterator

from bullheads.coach.comparing import Cause, Part
from bullheads.coach.hints import Hint
from bullheads.engine.cards import Card
from bullheads.engine.view import View
from bullheads.games.rows.coach.settled import after_row
from bullheads.games.rows.rules.jokers import Joker
from bullheads.games.rows.rules.view import RowsView
from bullheads.text import Text

_LIKELIER = 0.03  # of taking a row
_CHEAP_ROW = 3  # bulls
_NEARLY_FULL = 2  # free places
_NEAR = 3  # numbers between which few cards can get in


def causes(view: View, part: Part, better: Hint, worse: Hint) -> Iterator[Cause]:
    view, one, other = RowsView.of(view), better.choice.move.value, worse.choice.move.value
    if part in ("now", "own"):
        if view.decision == "play":
            yield from _odds(view, better, worse, exact=part == "now")
        if view.decision == "row":
            yield from _prices(view, int(one), int(other))
    if part in ("later", "own"):
        later = {"play": _hand_left, "row": _rows_left, "keep": _kept, "draft": _drafted}
        yield from later[view.decision or ""](view, one, other)


def is_low(view: RowsView, card: Card) -> bool:
    """In the deck's lowest quarter."""
    return not isinstance(card, Joker) and int(card) <= view.rules.deck.size / 4


def is_high(view: RowsView, card: Card) -> bool:
    """In the deck's highest third."""
    return not isinstance(card, Joker) and int(card) > view.rules.deck.size * 2 / 3


def _odds(view: RowsView, better: Hint, worse: Hint, *, exact: bool) -> Iterator[Cause]:
    assert better.take_chance is not None and worse.take_chance is not None
    likelier, collecting = better.take_chance - worse.take_chance, view.rules.variant.most_wins
    if collecting and likelier >= _LIKELIER:
        yield Cause("catch", Text("It is likelier to take a row."), Text("It is less likely to take a row."))
    elif not collecting and likelier <= -_LIKELIER:
        yield Cause("safer", Text("It is less likely to take a row."), Text("It is likelier to take a row."))
    elif exact and collecting and worse.take_chance >= better.take_chance > 0:
        yield Cause("richer", Text("If it takes, it takes more."), Text("If it takes, it takes less."))
    elif exact and not collecting and better.take_chance >= worse.take_chance > 0:
        yield Cause("cheaper", Text("If it takes, it takes less."), Text("If it takes, it takes more."))


def _prices(view: RowsView, row: int, other: int) -> Iterator[Cause]:
    assert view.seat is not None
    own_row, collecting = view.own_rows[view.seat], view.rules.variant.most_wins
    price, other_price = (view.rules.deck.bulls(view.rows[at]) * view.would_take(at) for at in (row, other))
    if own_row and view.rows[other][-1] < own_row[-1] < view.rows[row][-1]:
        yield Cause("own row", Text("It lets your #-row go on."), Text("It breaks your #-row."))
    elif not price and other_price:
        yield Cause("no take", Text("It takes nothing."), Text("It takes a row without need."))
    elif collecting and price > other_price:
        yield Cause("rich row", Text("It is the richer row."), Text("It is a poorer row."))
    elif not collecting and price < other_price:
        yield Cause("cheap row", Text("It is the cheaper row."), Text("It is a dearer row."))


def _hand_left(view: RowsView, card: Card, other: Card) -> Iterator[Cause]:
    """Playing `card` keeps `other` in the hand."""
    rules, facts = view.rules, {"card": card, "other": other}
    if isinstance(other, Joker) and not isinstance(card, Joker):
        saving = Text("It saves your joker for a tighter turn.")
        yield Cause("joker", saving, Text("It spends a joker that you may need later."))
    if isinstance(card, Joker) or isinstance(other, Joker):
        return
    collecting, fits = rules.variant.most_wins, rules.row_for(view.rows, card) is not None
    if is_low(view, other) and other < card and (collecting or not _is_shed(view, card, other)):
        saving = Text("It saves your low %(other)s for a better moment.", **facts)
        yield Cause("save low", saving, Text("It spends a low card that is worth more later."))
    if not collecting and _is_shed(view, card, other):
        yield Cause(
            "shed high", Text("It sheds a high card."), Text("It leaves you with the high %(card)s.", **facts)
        )
    if not collecting and is_low(view, card) and card < other:
        left = Text("It leaves you with the low %(card)s.", **facts)
        if fits:
            yield Cause("place low", Text("It gets rid of a low card while that still fits a row."), left)
        elif min(map(rules.deck.bulls, view.rows)) <= _CHEAP_ROW:
            yield Cause("spend low", Text("It gets rid of a low card while a row is cheap."), left)
    if collecting and is_high(view, other) and other > card:
        saving = Text("It saves your high %(other)s for a fuller row.", **facts)
        yield Cause("save high", saving, Text("It spends a high card that is worth more later."))
    if rules.variant.takings.hand_weight and rules.deck.bulls(card) > rules.deck.bulls(other):
        shedding = Text("It sheds a card that would cost more if it stayed in your hand.")
        yield Cause("shed dear", shedding, Text("It leaves you with the costly %(card)s.", **facts))
    if not collecting and (partner := _near(view, other)) and not _near(view, card):
        pair = {"low": min(other, partner), "high": max(other, partner)}
        together = Text("It keeps %(low)s and %(high)s together.", **pair)
        yield Cause("pair", together, Text("It splits %(low)s and %(high)s.", **pair))
    if not collecting and 0 < _places_for(view, card) <= _NEARLY_FULL < _places_for(view, other):
        using = Text("Its row is filling up, while the %(other)s can wait.", **facts)
        yield Cause(
            "last places", using, Text("It leaves you with the %(card)s, whose row is filling up.", **facts)
        )


def _places_for(view: RowsView, card: Card) -> int:
    """The free places of the row that it would go to."""
    row = None if isinstance(card, Joker) else view.rules.row_for(view.rows, card)
    return 0 if row is None else view.rules.free_places(row, view.rows[row])


def _is_shed(view: RowsView, card: Card, other: Card) -> bool:
    return is_high(view, card) and card > other


def _near(view: RowsView, card: Card) -> Card | None:
    """The nearest other number of the hand, if it is close."""
    gaps = {abs(int(card) - each): each for each in view.hand if isinstance(each, int) and each != card}
    return gaps[min(gaps)] if gaps and min(gaps) <= _NEAR else None


def _rows_left(view: RowsView, row: Card, other: Card) -> Iterator[Cause]:
    rules = view.rules
    if rules.variant.takings.own_rows and len(view.rows[int(row)]) < len(view.rows[int(other)]):
        yield Cause("few cards", Text("You pick up fewer cards."), Text("You pick up more cards."))
    one, another = after_row(view, int(row)), after_row(view, int(other))
    if rules.variant.most_wins or not (one and another):
        return
    stuck, more = (sum(rules.landing(deal.rows, card).takes for card in view.hand) for deal in (one, another))
    if stuck < more:
        fitting = Text("It leaves room for more of your cards.")
        yield Cause("room", fitting, Text("It leaves room for fewer of your cards."))


def _kept(view: RowsView, card: Card, other: Card) -> Iterator[Cause]:
    if card < other:
        yield Cause(
            "keep low", Text("It leaves your #-row more room."), Text("It leaves your #-row less room.")
        )
    if view.rules.deck.bulls(card) > view.rules.deck.bulls(other):
        parking = Text("It keeps the costlier card out of your hand.")
        yield Cause("keep dear", parking, Text("It puts the costlier %(card)s into your hand.", card=card))


def _drafted(view: RowsView, card: Card, other: Card) -> Iterator[Cause]:
    collecting = view.rules.variant.most_wins
    if not collecting and (partner := _near(view, card)) and not _near(view, other):
        close = Text("It lies close to your %(card)s, so few cards can get in between.", card=partner)
        yield Cause("draft run", close, Text("It lies further from your other cards."))
    if collecting and is_low(view, card) and card < other:
        choosing = Text("The lower card is likelier to give you the choice of a row.")
        if not view.rules.variant.placing.both_ends:
            yield Cause("draft low", choosing, Text("It is less likely to give you the choice of a row."))
    if not collecting and is_low(view, other) and other < card and not view.rules.variant.placing.both_ends:
        fitting = Text("It is less likely to be too low for every row.")
        yield Cause("draft not low", fitting, Text("It is likelier to be too low for every row."))
    if not collecting and is_high(view, other) and other > card:
        early = Text("It is lower, so fewer cards can fill a row before it.")
        yield Cause("draft not high", early, Text("It is higher, so more cards can fill a row before it."))
