"""A game told turn by turn, from its scenes and its events' sentences."""

from collections.abc import Iterable, Iterator, Sequence

from bullheads.engine import printing
from bullheads.engine.events import Event, account
from bullheads.engine.game import Game
from bullheads.engine.scene import Zone
from bullheads.formats.record import replay
from bullheads.output.plain import plain
from bullheads.text import Text

_NAME_LENGTH = 30


def narration(game: Game, ink: printing.Ink = printing.no_ink) -> Iterator[str]:
    """Its lines, with every hand open."""
    rules, names = game.rules, [plain(name, _NAME_LENGTH) for name in game.players]

    def table(zones: Sequence[Zone]) -> Iterable[str]:
        return (f"  {line}" for line in printing.zone_lines(zones, names, ink))

    def told(events: Sequence[Event]) -> Iterable[str]:
        sentences = (event.sentence(rules, names) for event in events if not event.routine)
        return (f"  {sentence}" for sentence in sentences if sentence)

    def own_rows(game: Game) -> list[Zone]:
        """Rows that are laid out for one turn stand under its heading, with the rest of the middle."""
        zones = game.view().scene().zones if rules.variant.fresh_rows and game.decision else ()
        return [zone for zone in zones if zone.seat is None]

    yield f"{rules.variant.title}: {rules.goal}"
    yield from (str(name) for name, _ in rules.changes)
    yield str(Text("Players: %(names)s", names=", ".join(names)))
    shown: list[Zone] = []
    untold: list[Event] = []
    begun = False
    for before, move, after, events in replay(game):
        if move is None:
            yield from ("", f"== {Text('Deal %(deal)s', deal=after.deal_number)} ==")
        elif events and before.turn and not begun:
            yield from ("", str(rules.variant.turn_name(before.turn)))
            yield from table(own_rows(before))
            begun = True
        untold += events
        if move is None or after.turn != before.turn or not after.decision:
            of_this_turn, untold = account(untold)
            yield from told(of_this_turn)
            zones, later = printing.open_zones(after), rules.variant.fresh_rows and after.decision
            zones = [zone for zone in zones if not (later and zone.seat is None)]
            whole = not (move and before.turn and after.decision)
            yield from table([zone for zone in zones if whole or _is_news(zone, shown)])
            shown, begun = zones, False
        if not after.decision:
            yield from ("", str(Text("After deal %(deal)s", deal=after.deal_number)))
            view = after.view()
            for seat, name in enumerate(names):
                score = printing.score(view.scores[seat], after.totals[seat], view.score_sum(seat))
                yield f"  {name}: {score}"
    if not begun and (waiting := own_rows(game)):
        yield from ("", str(rules.variant.turn_name(game.turn)), *table(waiting))
    yield from told(account(untold)[0])
    if begun:
        yield from table(printing.open_zones(game))
    yield from ("", str(_ending(game, names)))


def _is_news(zone: Zone, shown: Sequence[Zone]) -> bool:
    """Rows are always shown, anything else if it has gained a card."""
    before = [(), *(old.cards for old in shown if (old.kind, old.seat) == (zone.kind, zone.seat))]
    return bool(zone.name) or not any(map(set(zone.cards).issubset, before))


def _ending(game: Game, names: Sequence[str]) -> Text:
    if game.finished:
        return printing.outcome(game, names)
    if not game.decision:
        return Text("The record stops here, before deal %(deal)s.", deal=game.deal_number + 1)
    return Text(
        "The record stops here, waiting for %(names)s to %(owed)s.",
        names=", ".join(names[seat] for seat in game.waiting_for),
        owed=game.rules.variant.owed(game.decision),
    )
