"""One sentence for each thing that happens to a card. That of a take says why it happened."""

from collections.abc import Sequence

from bullheads.games.rows.rules.events import Drafted, Kept, Placed, Took
from bullheads.games.rows.rules.jokers import Joker
from bullheads.games.rows.rules.placing import end_text
from bullheads.games.rows.rules.setup import Rules
from bullheads.text import Text


def explain(
    event: Drafted | Placed | Took | Kept, rules: Rules, names: Sequence[str], reader: int | None = None
) -> Text:
    """The sentence for an event. The seat `reader` is spoken to as "you"."""
    own, name = event.seat == reader, names[event.seat]
    match event:
        case Drafted(card=card):
            facts = {"name": name, "card": card}
            return Text("You draft %(card)s.", **facts) if own else Text("%(name)s drafts %(card)s.", **facts)
        case Placed(card=Joker()):
            return _joker(event, rules, name, own)
        case Placed(card=card, row=row, cards=cards):
            return landing(name, rules.variant.row_labels[row], in_front=card == cards[0])
        case Took():
            return _took(event, rules, name, own)
        case Kept():
            return _kept(event, rules, name, own)


def landing(name: str, row: int, *, in_front: bool) -> Text:
    if in_front:
        return Text("%(name)s: to the front of row %(row)s.", name=name, row=row)
    return Text("%(name)s: to row %(row)s.", name=name, row=row)


def _joker(event: Placed, rules: Rules, name: str, own: bool) -> Text:
    facts = {"card": event.card, "row": rules.variant.row_labels[event.row], "end": end_text(event.cards)}
    if own:
        return Text("You add joker %(card)s to row %(row)s, which now ends in %(end)s.", **facts)
    return Text("%(name)s adds joker %(card)s to row %(row)s, which now ends in %(end)s.", name=name, **facts)


def _took(event: Took, rules: Rules, name: str, own: bool) -> Text:
    facts = {
        "name": name,
        "card": event.card,
        "row": rules.variant.row_labels[event.row],
        "bulls": rules.worth(event.cards),
    }
    if event.reason == "no_end":
        if own:
            return Text("Your %(card)s fitted no end, so you take row %(row)s: %(bulls)s.", **facts)
        return Text("%(name)s's %(card)s fitted no end, so they take row %(row)s: %(bulls)s.", **facts)
    if event.reason == "too_low":
        if own:
            return Text(
                "Your %(card)s was too low for every row, so you take row %(row)s: %(bulls)s.", **facts
            )
        return Text(
            "%(name)s's %(card)s was too low for every row, so they take row %(row)s: %(bulls)s.", **facts
        )
    if own:
        return Text("Row %(row)s was full when your %(card)s came, so you take it: %(bulls)s.", **facts)
    return Text("Row %(row)s was full when %(name)s's %(card)s came, so they take it: %(bulls)s.", **facts)


def _kept(event: Kept, rules: Rules, name: str, own: bool) -> Text:
    facts: dict[str, object] = {"name": name, "card": event.card}
    if event.to_pile:
        facts["bulls"] = rules.worth(event.to_pile)
        if own:
            return Text(
                "Nothing fits your #-row: %(bulls)s to your #-pile, and %(card)s starts anew.", **facts
            )
        return Text(
            "Nothing fits %(name)s's #-row: %(bulls)s to the #-pile, and %(card)s starts anew.", **facts
        )
    if not event.to_hand:
        return Text("You keep %(card)s.", **facts) if own else Text("%(name)s keeps %(card)s.", **facts)
    facts["cards"] = ", ".join(map(str, event.to_hand))
    if own:
        return Text("You keep %(card)s and pick up %(cards)s.", **facts)
    return Text("%(name)s keeps %(card)s and picks up %(cards)s.", **facts)
