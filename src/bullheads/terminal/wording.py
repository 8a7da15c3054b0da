"""What both views say of the table around the game: its people, scores, talk and coach."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from bullheads.engine import printing
from bullheads.engine.scene import Zone
from bullheads.engine.view import Term
from bullheads.games.felt import Choice
from bullheads.screens.messages import Advice, Happening, Hint, Person, TalkLine
from bullheads.terminal.state import State, Turn
from bullheads.text import Text, tenths


def terms(state: State) -> Iterator[str]:
    yield f"{state.table['title']}: {state.table['goal']}"
    yield from (option["name"] for option in state.table["in_force"])


def rules(state: State) -> Iterator[str]:
    """Enough to start playing."""
    yield f"{state.table['title']}: {state.variant.summary}"
    yield from map(str, state.variant.in_brief)
    yield from (option["summary"] or option["name"] for option in state.table["in_force"])


def people(state: State) -> list[str]:
    return [_person(state, who) for who in state.table["players"] + state.table["watchers"]]


def _person(state: State, who: Person) -> str:
    marks = (
        (who["id"] == state.person, Text("you")),
        (who["id"] == state.table["host"] and state.table["code"], Text("host")),
        (who["bot"], Text("%(level)s bot", level=who["bot"])),
        (who["gone"], Text("left")),
        (not who["here"] and not who["gone"], Text("away")),
        (who["stand_in"], Text("a bot is standing in")),
        (who in state.table["watchers"], Text("watching")),
    )
    about = ", ".join(str(mark) for applies, mark in marks if applies)
    return f"{who['name']} ({about})" if about else who["name"]


def standing(state: State) -> Text | str:
    """Why this seat is not simply playing, if it is not."""
    table = state.table
    if not state.started and table["obstacle"]:
        return Text("The game cannot start. %(reason)s", reason=table["obstacle"])
    if not state.started and not table["can_start"]:
        return Text("Invite a friend or add a bot.")
    if not state.playing:
        hosts = [who["name"] for who in table["players"] + table["watchers"] if who["id"] == table["host"]]
        if state.hosting or not hosts:
            return ""
        if state.started:
            return Text("%(name)s can start a rematch.", name=hosts[0])
        return Text("Waiting for %(name)s to start.", name=hosts[0])
    if table["paused"]:
        return Text("The game is paused.")
    if not state.you:
        return Text("You have not joined this table.")
    return state.you["watching"] or (Text("A bot is playing for you.") if state.stood_in else "")


def zones(state: State, shown: Iterable[Zone]) -> Iterator[str]:
    """Without the dots for free places, which a screen reader would read out."""
    return printing.zone_lines([replace(zone, free=0) for zone in shown], state.names)


def holdings(state: State) -> Iterator[str]:
    return zones(state, (zone for zone in state.zones if zone.seat is not None))


def by_place(state: State) -> list[int]:
    return sorted(range(len(state.game["seats"])), key=state.game["places"].__getitem__)


def scores(state: State) -> Iterator[str]:
    for seat in by_place(state):
        shown = state.game["seats"][seat]
        score = printing.score(state.points(shown["deal"]), shown["total"], score_sum(state, seat))
        yield f"{state.game['places'][seat]}. {state.names[seat]}: {score}"


def score_sum(state: State, seat: int) -> list[Term]:
    shown = state.game["score_sum"]
    return [*map(Term, shown["headings"], shown["seats"][seat])] if shown else []


def laid_out(state: State) -> Text | str:
    labels = [choice["label"] for choice in state.laid.choices] if state.laid else []
    return Text("Laid out: %(moves)s.", moves=", ".join(labels)) if labels else ""


def preview(state: State, choice: Choice) -> str:
    """It begins with the card and its bulls, unless the card alone does not say which move is meant."""
    if choice["card"] is None or state.variant.moves[choice["kind"]].on:
        return f"{choice['label']}. {choice['preview'] or ''}".rstrip()
    face, outcome = state.faces[str(choice["card"])], choice["preview"] or f"{choice['label']}."
    return f"{face['label']}. {outcome}" if face["bulls"] else outcome


def sentences(state: State, events: Sequence[Happening], *, every: bool = False) -> Iterator[str]:
    """Unless `every` one is wanted, a routine event is told only to its own seat."""
    for event in events:
        if "text" in event and event.get("seat", -1) == state.seat:
            yield event["own_text"]
        elif "text" in event and (every or not event.get("routine")):
            yield event["text"]


def turn(state: State, played: Turn) -> Iterator[str]:
    before = Text("The table before")
    yield f"{played.title}. {before}:"
    yield from zones(state, (zone for zone in played.zones if zone.seat is None))
    yield from sentences(state, played.events, every=True)


def hint(shown: Hint) -> str:
    lead = "" if shown["lead"] is None else f"{Text('Lead')} {tenths(shown['lead'], signed=True)}"
    figures = ", ".join(filter(None, (*shown["marks"], lead, shown["risk_text"], shown["bulls_text"])))
    return f"{shown['name']}: {figures}"


def reasons(shown: Hint) -> str:
    return f"{shown['why']} {shown['reason']}".strip()


def tracker(advice: Advice) -> Iterator[str]:
    found = advice["tracker"]
    yield found["text"]
    headings = {"out": Text("may be out"), "held": Text("in another hand"), "draw": Text("in the draw pile")}
    for place, heading in headings.items():
        if cards := [card for card, at in zip(found["cards"], found["places"], strict=True) if at == place]:
            yield f"{heading}: {' '.join(map(str, cards))}"


def said(line: TalkLine) -> str:
    return f"<{line['name']}> {line['text']}" if line["name"] else line["text"]
