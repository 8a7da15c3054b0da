"""A plain reason for what a move may bring, drawn from the position."""

from collections.abc import Sequence

from bullheads.coach.prospects import Prospects
from bullheads.rules.cards import Card, Cards
from bullheads.rules.takings import Holding
from bullheads.rules.view import View
from bullheads.text import Plural, Text

_LISTED = 3  # cards that are named one by one


def for_card(view: View, card: Card, prospects: Prospects) -> Text:
    rules = view.rules
    row = rules.row_for(view.rows, card)
    if row is None:
        return _too_low(view, card)
    cards = view.rows[row]
    free, between = rules.free_places(row, cards), _possible(view, cards[-1], card)
    facts = {"row": rules.variant.row_labels[row], "bulls": rules.worth(cards)}
    room = (
        Plural("Row %(row)s has %(num)s free place.", "Row %(row)s has %(num)s free places.", free, **facts)
        if free
        else Text("Row %(row)s is full, with %(bulls)s.", **facts)
    )
    return _joined(room, _gap(between, card), _verdict(view, row, len(between), prospects))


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


def _verdict(view: View, row: int, between: int, prospects: Prospects) -> Text:
    wanted, others = view.rules.variant.most_wins, view.rules.players - 1
    free = view.rules.free_places(row, view.rows[row])
    if prospects.certain:
        return Text("So you take a row for certain.")
    if prospects.certain is None and not prospects.usual:
        return Text("Someone must play too low and take a row, so it depends on which.")
    if prospects.usual == {True}:
        return Text("So you take it, unless a very low card takes a row first.")
    if True in prospects.usual:
        # A row can be taken and fill up again within one turn.
        counts = range(free, min(between, others) + 1, view.rules.variant.row_lengths[row])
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
        return _joined(taking, Text("A very low card can change that.")) if prospects.upset else taking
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


def _too_low(view: View, card: Card) -> Text:
    rules, lower = view.rules, _possible(view, 0, card)
    worth = [rules.deck.bulls(cards) for cards in view.rows]
    best = worth.index(max(worth) if rules.variant.most_wins else min(worth))
    facts = {"row": rules.variant.row_labels[best], "bulls": rules.worth(view.rows[best])}
    choice = (
        Text("The richest is row %(row)s, with %(bulls)s.", **facts)
        if rules.variant.most_wins
        else Text("The cheapest is row %(row)s, with %(bulls)s.", **facts)
    )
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
    return _joined(Text("Your %(card)s is too low for every row.", card=card), fate, choice)


def for_row(view: View, row: int) -> Text:
    assert view.seat is not None
    rules, cards, own_row = view.rules, view.rows[row], view.own_rows[view.seat]
    label, worth = rules.variant.row_labels[row], rules.worth(cards)
    sentences = [Text("Row %(row)s holds %(bulls)s.", row=label, bulls=worth)]
    if own_row and cards[-1] < own_row[-1]:
        lost = rules.worth(own_row)
        sentences.append(
            Text("None of its cards fits your #-row, whose %(bulls)s go to your #-pile.", bulls=lost)
        )
    elif own_row:
        sentences.append(Text("Your #-row can go on."))
    if _wins_race(view, view.seat, cards):
        return _joined(*sentences, Text("That wins the race."))
    takes = _later_takes(view, row)
    return _joined(*sentences, *takes or [Text("Nobody else takes a row in this turn.")])


def _later_takes(view: View, taken: int) -> list[Text]:
    rules, rows, sentences = view.rules, list(view.rows), []
    own, *later = sorted(card for card in view.revealed if card is not None)
    rows[taken] = (own,)
    for card in later:
        row = rules.row_for(rows, card)
        assert row is not None
        if not rules.free_places(row, rows[row]):
            facts = {
                "card": card,
                "row": rules.variant.row_labels[row],
                "bulls": rules.worth(rows[row]),
            }
            sentences.append(Text("Then the %(card)s takes row %(row)s: %(bulls)s.", **facts))
            if _wins_race(view, view.revealed.index(card), rows[row]):
                return [*sentences, Text("That wins the race for its player.")]
            rows[row] = ()
        rows[row] += (card,)
    return sentences


def _wins_race(view: View, seat: int, taken: Cards) -> bool:
    return view.rules.wins_race(view.totals[seat] + view.scores[seat] + view.rules.deck.bulls(taken))


def for_keep(view: View, card: Card) -> Text:
    assert view.seat is not None
    rules = view.rules
    after = rules.variant.takings.collect(Holding((), own_row=view.own_rows[view.seat]), view.taken, card)
    room = Plural(
        "Your #-row then ends on %(card)s, with %(num)s number above it.",
        "Your #-row then ends on %(card)s, with %(num)s numbers above it.",
        rules.deck.size - card,
        card=card,
    )
    worth = rules.worth(after.hand)
    return _joined(room, Text("You pick up %(cards)s: %(bulls)s.", cards=_listed(after.hand), bulls=worth))


def _possible(view: View, low: Card, high: Card) -> Cards:
    """The cards in between that an opponent may hold."""
    others = [seat for seat in range(view.rules.players) if seat != view.seat]
    cards = {card for seat in others for card in view.known[seat]}
    if any(len(view.known[seat]) < view.hand_sizes[seat] for seat in others):
        cards.update(view.unseen)
    return tuple(sorted(card for card in cards if low < card < high))


def _listed(cards: Sequence[Card], either: bool = False) -> Text | str:
    *first, last = map(str, cards)
    if not first:
        return last
    parts = {"first": ", ".join(first), "last": last}
    return Text("%(first)s or %(last)s", **parts) if either else Text("%(first)s and %(last)s", **parts)


def _joined(first: Text, *rest: Text) -> Text:
    return Text("%(one)s %(next)s", one=first, next=_joined(*rest)) if rest else first
