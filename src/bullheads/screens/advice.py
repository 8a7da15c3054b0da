"""The coach's hints, as `static/js/hints.js` draws them."""

from bullheads.coach.hints import Hint, Hints, QuickHint, named, percentage
from bullheads.games.rows.coach.tracker import whereabouts
from bullheads.games.rows.rules.view import RowsView
from bullheads.language import Language
from bullheads.screens import Json
from bullheads.screens.faces import faces
from bullheads.tables.state.table import Moment
from bullheads.text import Plural, Text, joined

_DRAFT_HINTS = 5  # of up to 104
_PUZZLING = 0.3  # bulls by which the best move may be worse for one's own score, unexplained


def table_advice(moment: Moment, view: RowsView, hints: Hints, say: Language) -> Json:
    shown = hints[:_DRAFT_HINTS] if view.pool else hints
    return {**moment._asdict(), **advice(view, shown, say), "tracker": tracker(view, say)}


def advice(view: RowsView, hints: Hints, say: Language) -> Json:
    """`quick` says that the hints have no figures yet, so it is worth asking again."""
    shown, sign = [hint_shown(view, hint, say) for hint in hints], -1 if view.rules.variant.most_wins else 1
    bulls = [sign * hint.estimate.bulls for hint in hints if isinstance(hint, Hint)]
    quick = len(bulls) < len(hints)
    if shown:
        shown[0]["marks"].append(say(Text("First impression") if quick else Text("Best")))
    if quick:
        note = Text("The coach is warming up after an install. Its figures follow in about a minute.")
        shown[0]["reason"] = say(joined(hints[0].reason, note))
    elif any(bulls[0] - other > _PUZZLING for other in bulls):
        why = Text(
            "%(reason)s It is best for winning, though not for your own %(bulls)s.",
            reason=hints[0].reason,
            bulls=view.rules.variant.theme.plural,
        )
        shown[0]["reason"] = say(why)
    return {"decision": view.decision, "hints": shown, "quick": quick}


def hint_shown(view: RowsView, hint: Hint | QuickHint, say: Language) -> Json:
    deck, theme = view.rules.deck, view.rules.variant.theme
    shown: Json = {
        "move": hint.move,
        "name": say(named(view, hint.move)),
        "face": None if view.decision == "row" else faces(deck, theme, say)[str(hint.move)],
        **dict.fromkeys(("take_chance", "bulls", "lead", "chance_text", "risk_text", "bulls_text")),
        "marks": [],
        "reason": say(hint.reason),
    }
    chance = hint.estimate.take_chance if isinstance(hint, Hint) else hint.takes
    if chance is not None:
        shown["take_chance"] = round(float(chance), 4)
    if chance is not None and view.decision == "play":
        shown["chance_text"] = say(percentage(chance))
        shown["risk_text"] = say(Text("%(chance)s to take a row", chance=percentage(chance)))
    if isinstance(hint, Hint):
        bulls, lead = hint.estimate.bulls, hint.estimate.lead
        to_come = Text("%(amount)s %(bulls)s to come", amount=say.decimal(bulls), bulls=theme.plural)
        shown |= {"bulls": round(bulls, 2), "lead": round(lead, 2), "bulls_text": say(to_come)}
    return shown


def tracker(view: RowsView, say: Language) -> Json:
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
