"""The coach's hints, as `static/js/hints.js` draws them."""

from bullheads.coach.hints import Hint, Hints, percentage
from bullheads.coach.tracker import whereabouts
from bullheads.engine.view import View
from bullheads.language import Language
from bullheads.screens import messages
from bullheads.screens.faces import faces
from bullheads.tables.state.table import Moment
from bullheads.text import Plural, Text

_BEST = 5  # of a draft's hints are listed, as it has up to 104


def table_advice(moment: Moment, view: View, hints: Hints, say: Language) -> messages.Advice:
    shown = hints if view.turn else hints[:_BEST]
    return {
        "game": moment.game,
        "deal": moment.deal,
        "turn": moment.turn,
        "decision": view.decision,
        "hints": ranked(view, shown, say),
        "quick": any(not hint.estimate for hint in hints),  # so it is worth asking again
        "tracker": tracker(view, say),
    }


def ranked(view: View, hints: Hints, say: Language) -> list[messages.Hint]:
    """With the first marked as the best, and how each compares."""
    shown = [hint_shown(view, hint, say) for hint in hints]
    for each, hint in zip(shown, hints, strict=True):
        each["why"] = say(hint.why.text) if hint.why else ""
    if shown and hints[0].estimate:
        shown[0]["marks"].append(say(Text("Best")))
    elif shown:
        note = Text("The coach is warming up after an install. Its figures follow in about a minute.")
        shown[0]["marks"].append(say(Text("First impression")))
        shown[0]["reason"] = " ".join(say(text) for text in (hints[0].reason, note) if text)
    return shown


def hint_shown(view: View, hint: Hint, say: Language) -> messages.Hint:
    choice, estimate, chance, theme = hint.choice, hint.estimate, hint.take_chance, view.rules.variant.theme
    odds = percentage(chance) if chance is not None and choice.card in view.hand else None
    to_come = None
    if estimate:
        to_come = Text("%(amount)s %(bulls)s to come", amount=say.decimal(estimate.bulls), bulls=theme.plural)
    return {
        "kind": choice.move.kind,
        "move": choice.move.value,
        "on": choice.move.on,
        "name": say(choice.label),
        "face": faces(view.rules.deck, theme, say).get(str(choice.card)),
        "take_chance": chance and round(chance, 4),
        "bulls": round(estimate.bulls, 2) if estimate else None,
        "lead": round(estimate.lead, 2) if estimate else None,
        "chance_text": say(odds) if odds else None,
        "risk_text": say(Text("%(chance)s to take a row", chance=odds)) if odds else None,
        "bulls_text": say(to_come) if to_come else None,
        "marks": [],
        "why": "",
        "reason": say(hint.reason) if hint.reason else "",
    }


def tracker(view: View, say: Language) -> messages.Tracker:
    places = whereabouts(view)
    out = sum(place == "out" for place in places.values())
    hidden = sum(
        size - len(view.known[seat]) for seat, size in enumerate(view.hand_sizes) if seat != view.seat
    )
    text: Text = Plural(
        "%(num)s number may still be out. Other hands hold %(hidden)s of them.",
        "%(num)s numbers may still be out. Other hands hold %(hidden)s of them.",
        out,
        hidden=hidden,
    )
    if not hidden:
        text = Text("No hand is hidden: you have seen what went into them.")
    elif out == hidden:
        text = Plural(
            "%(num)s number is out, in another hand.", "%(num)s numbers are out, all in other hands.", out
        )
    return {"cards": list(places), "places": list(places.values()), "text": say(text)}
