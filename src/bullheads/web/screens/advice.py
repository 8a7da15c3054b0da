"""The coach's hints, as `static/js/hints.js` draws them."""

from collections.abc import Sequence

from bullheads.coach.hints import Hint, named, percentage
from bullheads.coach.tracker import whereabouts
from bullheads.rules.view import View
from bullheads.tables.table import Moment
from bullheads.text import Plural, Text
from bullheads.web.language import Language
from bullheads.web.screens import Json
from bullheads.web.screens.faces import faces

_DRAFT_HINTS = 5  # of up to 104
_PUZZLING = 0.3  # bulls by which the best move may be worse for one's own score, unexplained


def table_advice(moment: Moment, view: View, hints: Sequence[Hint], say: Language) -> Json:
    shown = hints[:_DRAFT_HINTS] if view.pool else hints
    return {**moment._asdict(), **advice(view, shown, say), "tracker": tracker(view, say)}


def advice(view: View, hints: Sequence[Hint], say: Language) -> Json:
    shown, sign = [_hint(view, hint, say) for hint in hints], -1 if view.rules.variant.most_wins else 1
    if shown:
        shown[0]["marks"].append(say(Text("Best")))
    if any(sign * (hints[0].estimate.bulls - hint.estimate.bulls) > _PUZZLING for hint in hints):
        why = Text(
            "%(reason)s It is best for winning, though not for your own %(bulls)s.",
            reason=hints[0].reason,
            bulls=view.rules.variant.theme.plural,
        )
        shown[0]["reason"] = say(why)
    return {"decision": view.decision, "hints": shown}


def _hint(view: View, hint: Hint, say: Language) -> Json:
    estimate, chance = hint.estimate, percentage(hint.estimate.take_chance)
    return {
        "move": estimate.move,
        "name": say(named(view, estimate.move)),
        "face": None
        if view.decision == "row"
        else faces(view.rules.deck, view.rules.variant.theme, say)[str(estimate.move)],
        "take_chance": round(estimate.take_chance, 4),
        "bulls": round(estimate.bulls, 2),
        "lead": round(estimate.lead, 2),
        "chance_text": say(chance) if view.decision == "play" else None,
        "risk_text": say(Text("%(chance)s to take a row", chance=chance))
        if view.decision == "play"
        else None,
        "bulls_text": say(
            Text(
                "%(amount)s %(bulls)s to come",
                amount=say.decimal(estimate.bulls),
                bulls=view.rules.variant.theme.plural,
            )
        ),
        "marks": [],
        "reason": say(hint.reason),
    }


def tracker(view: View, say: Language) -> Json:
    places = whereabouts(view)
    out = sum(place == "out" for place in places.values())
    hidden = sum(
        size - len(view.known[seat]) for seat, size in enumerate(view.hand_sizes) if seat != view.seat
    )
    text: Text = Plural(
        "%(num)s card may still be out. Other hands hold %(hidden)s of them.",
        "%(num)s cards may still be out. Other hands hold %(hidden)s of them.",
        out,
        hidden=hidden,
    )
    if not hidden:
        text = Text("No hand is hidden: you have seen where their cards went.")
    elif out == hidden:
        text = Plural(
            "%(num)s card is out, in another hand.", "%(num)s cards are out, all in other hands.", out
        )
    return {"cards": list(places), "places": list(places.values()), "text": say(text)}
