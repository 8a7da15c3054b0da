"""A scene as text or HTML. Printed games, replays, environments and the terminal all use these lines."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from html import escape
from typing import TYPE_CHECKING, TypeAlias

from bullheads.engine.cards import Card, counted_cards
from bullheads.engine.scene import Zone
from bullheads.text import Plural, Text, whole

if TYPE_CHECKING:
    from bullheads.engine.game import Game
    from bullheads.engine.view import Term, View

Ink: TypeAlias = Callable[[Card, str], str]  # colours the text of a card

PAPER = {
    "grey": "#f1eee4",
    "blue": "#a9d3f5",
    "green": "#a5e3a0",
    "red": "#ffa396",
    "yellow": "#ffe070",
    "purple": "#d8b8f5",
}
_CARDS_A_LINE = 15
_PLACE = "display:inline-block;width:2.2em;margin:1px;padding:.5em 0;border-radius:4px;text-align:center"


def no_ink(card: Card, text: str) -> str:
    return text


def zone_lines(zones: Sequence[Zone], names: Sequence[str], ink: Ink = no_ink) -> Iterator[str]:
    """Such as `Row 1:  30  36   .   .   .  (4 bulls, 3 free)`, with the cards in columns."""
    labels = [f"{label(zone, names)}:" for zone in zones]
    width = max(map(len, labels), default=0)
    for zone, first in zip(zones, labels, strict=True):
        if zone.hidden and not zone.cards:
            yield f"{first:{width}}  {notes(zone) or counted_cards(zone.hidden)}"
            continue
        places = [ink(card, f"{card:>4}") for card in zone.cards] + ["   ."] * zone.free or ["   -"]
        lines = [
            ("" if start else first).ljust(width) + "".join(places[start : start + _CARDS_A_LINE])
            for start in range(0, len(places), _CARDS_A_LINE)
        ]
        yield from lines[:-1]
        yield f"{lines[-1]}  ({notes(zone)})" if zone.notes else lines[-1]


def label(zone: Zone, names: Sequence[str]) -> str:
    mine = zone.seat is None or zone.kind == "hand"
    return str(zone.label) if mine else f"{zone.label} ({names[zone.seat or 0]})"


def notes(zone: Zone) -> str:
    return ", ".join(map(str, zone.notes))


def open_zones(game: "Game") -> list[Zone]:
    """The table with every hand face up."""
    hands = [
        replace(zone, kind="held", label=Text("Hand"))
        for seat in range(game.rules.players)
        for zone in game.view(seat).scene().zones
        if zone.kind == "hand"
    ]
    return [zone for zone in game.view().scene().zones if zone.kind != "held"] + hands


def heading(view: "View") -> str:
    return f"{view.rules.variant.title} · {view.progress}"


def totals(view: "View", names: Sequence[str]) -> str:
    each = (f"{name} {whole(a + b)}" for name, a, b in zip(names, view.totals, view.scores, strict=True))
    return f"{view.rules.variant.theme.heading}: {', '.join(each)}"


def score(deal: int, total: int, terms: Sequence["Term"]) -> str:
    figures = Text("%(total)s in all, %(deal)s this deal", total=whole(total), deal=whole(deal))
    return f"{figures} ({sum_of(terms)})" if terms else str(figures)


def sum_of(terms: Sequence["Term"]) -> str:
    return ", ".join(f"{heading}: {figure}" for heading, figure in terms)


def outcome(game: "Game", names: Sequence[str]) -> Text:
    """Of a finished game."""
    return Plural(
        "Game over: %(names)s wins with %(bulls)s.",
        "Game over: %(names)s share the win with %(bulls)s.",
        len(game.winners),
        names=", ".join(names[seat] for seat in game.winners),
        bulls=game.rules.variant.theme.counted(game.totals[game.winners[0]]),
    )


def as_text(view: "View", game: "Game | None" = None) -> str:
    """`game` adds the players' names and the result."""
    names = printable_names(view.rules.players, game)
    return "\n".join([heading(view), *zone_lines(view.scene().zones, names), *_footing(view, game, names)])


def as_html(view: "View", game: "Game | None" = None) -> str:
    names, deck = printable_names(view.rules.players, game), view.rules.deck

    def worth(card: Card) -> str:
        return f"{whole(deck.bulls(card))}•" if deck.bulls(card) else "&nbsp;"

    def line(zone: Zone) -> str:
        cards = "".join(
            f'<b style="{_PLACE};color:#161616;background:{PAPER.get(deck.colour(card), PAPER["grey"])}">'
            f"{escape(str(card))}<br><small>{worth(card)}</small></b>"
            for card in zone.cards
        )
        free = f'<span style="{_PLACE};outline:1px dashed;outline-offset:-1px">&nbsp;<br>&nbsp;</span>'
        return (
            '<div style="display:flex;align-items:center;gap:.6em">'
            f'<span style="flex:0 0 7em">{escape(label(zone, names))}</span>'
            f"<span>{cards}{free * zone.free}</span>{escape(notes(zone))}</div>"
        )

    return (
        '<div style="display:inline-grid;gap:.3em;padding:1em;border-radius:8px;color:#f4f1e8;'
        f'background:#14452f"><b>{escape(heading(view))}</b>{"".join(map(line, view.scene().zones))}'
        f"{''.join(f'<div>{escape(text)}</div>' for text in _footing(view, game, names))}</div>"
    )


def printable_names(players: int, game: "Game | None") -> list[str]:
    """A name cannot steer the terminal that it is printed in."""
    names = game.players if game else [f"P{seat + 1}" for seat in range(players)]
    return [name if name.isprintable() else repr(name) for name in names]


def _footing(view: "View", game: "Game | None", names: Sequence[str]) -> Iterator[str]:
    yield totals(view, names)
    waiting = [names[seat] for seat in view.waiting_for]
    if view.pick is not None:
        yield str(Text("You picked %(card)s. You can still change.", card=view.pick))
    if game and game.finished:
        yield str(outcome(game, names))
    elif not waiting:
        yield str(Text("The deal is over."))
    else:
        status = view.status(waiting[0]) if len(waiting) == 1 else None
        yield str(view.scene().prompt or status or Text("Waiting for %(names)s.", names=", ".join(waiting)))
