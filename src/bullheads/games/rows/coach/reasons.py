"""A plain reason for what a move may bring, drawn from the position."""

from collections.abc import Sequence

from bullheads.engine.cards import Card, Cards
from bullheads.games.rows.coach.causes import is_high, is_low
from bullheads.games.rows.coach.prospects import Prospects, follows_gaps, held_by_others
from bullheads.games.rows.rules.jokers import JOKERS, Joker, end_text
from bullheads.games.rows.rules.placing import Placing
from bullheads.games.rows.rules.takings import Holding
from bullheads.games.rows.rules.view import RowsView
from bullheads.text import Plural, Text, joined

_LISTED = 3  # cards that are named one by one


def for_card(view: RowsView, card: Card, prospects: Prospects) -> Text:
    if isinstance(card, Joker):
        return _for_joker(view, prospects)
    row = view.rules.row_for(view.rows, card)
    if not follows_gaps(view, card):
        return joined(
            *_refusal(view, card, row), *_as_the_rows_lie(view, card, row), _outlook(view, card, prospects)
        )
    if row is None:
        return _too_low(view, card)
    between = _possible(view, view.rows[row][-1], card)
    return joined(_room(view, row), _gap(between, card), _verdict(view, row, len(between), prospects))


def _room(view: RowsView, row: int) -> Text:
    rules, cards = view.rules, view.rows[row]
    facts = {"row": rules.variant.row_labels[row], "bulls": rules.worth(cards)}
    if free := rules.free_places(row, cards):
        return Plural(
            "Row %(row)s has %(num)s free place.", "Row %(row)s has %(num)s free places.", free, **facts
        )
    return Text("Row %(row)s is full, with %(bulls)s.", **facts)


def _for_joker(view: RowsView, prospects: Prospects) -> Text:
    if prospects.certain is None and view.rules.landing(view.rows, JOKERS["0.0"]).takes:
        fate = Text("Every row is full, so it takes one unless a lower joker does that first.")
    elif prospects.certain is None:
        fate = Text("Lower jokers could fill the last free places first.")
    elif prospects.certain:
        fate = Text("Every row will be full, so it takes one.")
    else:
        fate = Text("A row will have room, so you need take nothing.")
    return joined(Text("A joker is placed before the numbers, in any row you like."), fate)


def _refusal(view: RowsView, card: Card, row: int | None) -> list[Text]:
    """Why the card passes by the row that it would usually go to."""
    variant, usual = view.rules.variant, Placing().row_for(view.rows, card)
    if usual is None or usual == row or not (rule := variant.placing.row_rule(view.rows[usual])):
        return []
    facts = {"row": variant.row_labels[usual], "rule": rule, "card": card}
    return [Text("Row %(row)s (%(rule)s) does not accept your %(card)s.", **facts)]


def _as_the_rows_lie(view: RowsView, card: Card, row: int | None) -> list[Text]:
    rules = view.rules
    if row is None:
        return [rules.variant.placing.fits_nowhere(card), _best_row(view)]
    cards = view.rows[row]
    if rules.variant.placing.goes_first(cards, card):
        return [Text("Your %(card)s would go before %(first)s.", card=card, first=cards[0]), _room(view, row)]
    sentences = [
        Text("Your %(card)s would follow %(end)s.", card=card, end=end_text(cards)),
        _room(view, row),
    ]
    if ahead := sum(rules.row_for(view.rows, other) == row for other in held_by_others(view) if other < card):
        sentences.append(
            Plural(
                "%(num)s lower number would go there too.", "%(num)s lower numbers would go there too.", ahead
            )
        )
    return sentences


def _outlook(view: RowsView, card: Card, prospects: Prospects) -> Text:
    if prospects.certain:
        return Text("So you take a row for certain.")
    if prospects.certain is False:
        return Text("Whatever the others play, you take nothing.")
    if isinstance(held_by_others(view)[0], Joker):
        return Text("Jokers and lower numbers are placed first, and can change the rows.")
    return Text("Lower cards are placed first, and can change the rows.")


def _gap(between: Cards, card: Card) -> Text:
    if not between:
        return Text("No card can get in before your %(card)s.", card=card)
    if len(between) <= _LISTED:
        return Text("Only %(cards)s can get in before your %(card)s.", cards=_listed(between), card=card)
    return Plural(
        "%(num)s card, from %(low)s to %(high)s, can get in before your %(card)s.",
        "%(num)s cards, from %(low)s to %(high)s, can get in before your %(card)s.",
        len(between),
        low=between[0],
        high=between[-1],
        card=card,
    )


def _verdict(view: RowsView, row: int, between: int, prospects: Prospects) -> Text:
    wanted, others = view.rules.variant.most_wins, view.rules.players - 1
    free = view.rules.free_places(row, view.rows[row])
    if prospects.certain:
        return Text("So you take a row for certain.")
    if prospects.certain is None and not prospects.usual:
        return Text("Someone must play too low and take a row, so it depends on which.")
    if prospects.usual == {True}:
        return Text("So you take it, unless a very low card takes a row first.")
    if counts := prospects.counts:  # several, as a row can be taken and fill up again within one turn
        taking = (
            Plural(
                "You take the row if exactly %(counts)s of them is played.",
                "You take the row if exactly %(counts)s of them are played.",
                counts[-1],
                counts=_listed(counts, either=True),
            )
            if counts[-1]
            else Text("You take the row unless one of them is played.")
        )
        return joined(taking, Text("A very low card can change that.")) if prospects.upset else taking
    if prospects.certain is False:
        ending = Text("you take nothing.") if wanted else Text("you are safe.")
    elif wanted:
        ending = Text("you take nothing unless a very low card takes a row away.")
    else:
        ending = Text("you are safe unless a very low card takes a row away.")
    if others < free <= between:
        return Plural(
            "But %(num)s opponent cannot fill it, so %(ending)s",
            "But %(num)s opponents cannot fill it, so %(ending)s",
            others,
            ending=ending,
        )
    return Text("So %(ending)s", ending=ending)


def _best_row(view: RowsView) -> Text:
    rules = view.rules
    worth = [rules.deck.bulls(cards) for cards in view.rows]
    best = worth.index(max(worth) if rules.variant.most_wins else min(worth))
    facts = {"row": rules.variant.row_labels[best], "bulls": rules.worth(view.rows[best])}
    if rules.variant.most_wins:
        return Text("The richest is row %(row)s, with %(bulls)s.", **facts)
    return Text("The cheapest is row %(row)s, with %(bulls)s.", **facts)


def _too_low(view: RowsView, card: Card) -> Text:
    lower = _possible(view, 0, card)
    if not lower:
        fate = Text("Nobody can play lower, so you take a row of your choice.")
    elif len(lower) <= _LISTED:
        fate = Text(
            "You take a row of your choice unless someone plays %(cards)s.", cards=_listed(lower, either=True)
        )
    else:
        fate = Plural(
            "There is %(num)s lower card. If nobody plays it, you take a row of your choice.",
            "There are %(num)s lower cards. If nobody plays one, you take a row of your choice.",
            len(lower),
        )
    return joined(view.rules.variant.placing.fits_nowhere(card), fate, _best_row(view))


def for_row(view: RowsView, row: int) -> Text:
    assert view.seat is not None
    rules, cards, own_row = view.rules, view.rows[row], view.own_rows[view.seat]
    label, worth = rules.variant.row_labels[row], rules.worth(cards)
    sentences = [Text("Row %(row)s holds %(bulls)s.", row=label, bulls=worth)]
    if view.next_card and not view.would_take(row):
        end = end_text((*cards, view.next_card))
        sentences = [Text("Row %(row)s has room, and then ends in %(end)s.", row=label, end=end)]
    elif own_row and cards[-1] < own_row[-1]:
        lost = rules.worth(own_row)
        sentences.append(
            Text("None of its cards fits your #-row, whose %(bulls)s go to your #-pile.", bulls=lost)
        )
    elif own_row:
        sentences.append(Text("Your #-row can go on."))
    if wins_race(view, view.seat, cards):
        return joined(*sentences, Text("That wins the race."))
    takes = _later_takes(view, row)
    return joined(*sentences, *takes or [Text("Nobody else takes a row in this turn.")])


def _later_takes(view: RowsView, chosen: int) -> list[Text]:
    rules, sentences = view.rules, list[Text]()
    own, *later = sorted(card for card in view.revealed if card is not None)
    rows = rules.placed(view.rows, own, chosen)
    for card in later:
        row, takes, _ = rules.landing(rows, card)
        if row is None:
            return [*sentences, Text("Then the player of the %(card)s chooses a row.", card=card)]
        if takes:
            facts = {"card": card, "row": rules.variant.row_labels[row], "bulls": rules.worth(rows[row])}
            sentences.append(Text("Then the %(card)s takes row %(row)s: %(bulls)s.", **facts))
            if wins_race(view, view.revealed.index(card), rows[row]):
                return [*sentences, Text("That wins the race for its player.")]
        rows = rules.placed(rows, card, row)
    return sentences


def wins_race(view: RowsView, seat: int, taken: Cards) -> bool:
    return view.rules.wins_race(view.totals[seat] + view.scores[seat] + view.rules.deck.bulls(taken))


def for_keep(view: RowsView, card: Card) -> Text:
    assert view.seat is not None
    rules = view.rules
    after = rules.variant.takings.collect(Holding((), own_row=view.own_rows[view.seat]), view.taken, card)
    room = Plural(
        "Your #-row then ends on %(card)s, with %(num)s number above it.",
        "Your #-row then ends on %(card)s, with %(num)s numbers above it.",
        rules.deck.size - int(card),
        card=card,
    )
    worth = rules.worth(after.hand)
    return joined(room, Text("You pick up %(cards)s: %(bulls)s.", cards=_listed(after.hand), bulls=worth))


def for_draft(view: RowsView, card: Card) -> Text:
    number, kind = int(card), _kind_of_card(view, card)
    if neighbours := [other for other in view.hand if abs(int(other) - number) == 1]:
        run = Text(
            "It makes a run with your %(cards)s, so no card can get in between.", cards=_listed(neighbours)
        )
        return joined(kind, run)
    if view.hand:
        nearest = min(view.hand, key=lambda other: abs(int(other) - number))
        return joined(kind, Text("Your nearest card is %(card)s.", card=nearest))
    return kind


def _kind_of_card(view: RowsView, card: Card) -> Text:
    if is_high(view, card):
        return Text("A high card is placed late in a turn, when the rows have filled up.")
    if not is_low(view, card):
        return Text("A middle card usually finds a row, and is placed before the high ones.")
    if view.rules.variant.placing.both_ends:
        return Text("A low card is placed early in a turn, before the rows change much.")
    return Text("A low card often fits no row, and then takes one of your choice.")


def _possible(view: RowsView, low: Card, high: Card) -> Cards:
    """The cards in between that an opponent may hold."""
    return tuple(card for card in held_by_others(view) if low < card < high)


def _listed(cards: Sequence[Card], either: bool = False) -> Text | str:
    *first, last = map(str, cards)
    if not first:
        return last
    parts = {"first": ", ".join(first), "last": last}
    return Text("%(first)s or %(last)s", **parts) if either else Text("%(first)s and %(last)s", **parts)
