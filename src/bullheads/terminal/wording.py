"""The table in lines of plain text, which both views use."""

from collections.abc import Iterable, Iterator

from bullheads.games.rows.rules.variants import EDITIONS
from bullheads.screens import Json
from bullheads.terminal.state import State, Turn, Value
from bullheads.text import Text, tenths


def listed(cards: Iterable[object]) -> str:
    return " ".join(map(str, cards)) or "-"


def terms(state: State) -> Iterator[str]:
    yield f"{state.table['title']}: {state.table['goal']}"
    yield from (option["name"] for option in state.table["in_force"])


def rules(state: State) -> Iterator[str]:
    """Enough to start playing."""
    variant = EDITIONS[state.table["settings"]["variant"]]
    yield f"{state.table['title']}: {variant.summary}"
    yield str(
        Text(
            "Everyone picks a card in secret. Lowest first, each goes behind the highest row end below it. "
            "If that row is full, you take its cards. "
            "If your card fits nowhere, you take a row of your choice."
        )
    )
    if variant.takings.own_rows:
        yield str(
            Text(
                "Of the cards you take, one goes on your rising #-row and the rest into your hand. "
                "If none fits, "
                "the #-row goes to your #-pile. "
                "A bull costs 0 in the #-row, 1 in the hand and 2 in the #-pile."
            )
        )
    yield from (option["summary"] or option["name"] for option in state.table["in_force"])


def person(state: State, who: Json) -> str:
    marks = (
        (who["id"] == state.you.get("id"), Text("you")),
        (who["id"] == state.table["host"] and state.table["code"], Text("host")),
        (who["bot"], Text("%(level)s bot", level=who["bot"])),
        (who["gone"], Text("left")),
        (not who["here"] and not who["gone"], Text("away")),
        (who["stand_in"], Text("a bot is standing in")),
        (who in state.table["watchers"], Text("watching")),
    )
    about = ", ".join(str(mark) for applies, mark in marks if applies)
    return f"{who['name']} ({about})" if about else str(who["name"])


def people(state: State) -> list[str]:
    return [person(state, who) for who in state.table["players"] + state.table["watchers"]]


def standing(state: State) -> str:
    """Why this seat is not simply playing, if it is not."""
    table = state.table
    host = next(
        (who["name"] for who in table["players"] + table["watchers"] if who["id"] == table["host"]), ""
    )
    if not state.game and table["obstacle"]:
        return str(Text("The game cannot start. %(reason)s", reason=table["obstacle"]))
    if not state.game and not table["can_start"]:
        return str(Text("Invite a friend or add a bot."))
    if not state.playing:
        if state.hosting or not host:
            return ""
        if state.game:
            return str(Text("%(name)s can start a rematch.", name=host))
        return str(Text("Waiting for %(name)s to start.", name=host))
    if table["paused"]:
        return str(Text("The game is paused."))
    if not state.you:
        return str(Text("You have not joined this table."))
    if state.seat is None:
        return str(state.you["watching"])
    return str(Text("A bot is playing for you.")) if state.stood_in else ""


def row(shown: Json) -> str:
    line = f"{Text('Row %(row)s', row=shown['label'])}: {listed(shown['cards'])}"
    end = f" {Text('The row ends in %(end)s.', end=shown['end'])}" if shown["end"] else ""
    return f"{line} ({shown['bulls_text']}, {shown['free_text']}){end}"


def own_row(held: Json) -> str:
    own = Text(
        "#-row: %(cards)s. Bulls in #-pile: %(bulls)s.", cards=listed(held["own_row"]), bulls=held["pile"]
    )
    return str(own)


def holding(held: Json) -> str:
    return f"{own_row(held)} {Text('Cards in hand')}: {held['hand']}."


def holdings(state: State) -> Iterator[str]:
    for seat, shown in enumerate(state.game["seats"]):
        if "holding" in shown:
            yield f"{state.name(seat)}: {holding(shown['holding'])}"
        if state.game["draft"]:
            yield f"{state.name(seat)}: {listed(sorted(state.game['draft']['picks'][seat]))}"


def by_place(state: State) -> list[int]:
    return sorted(range(len(state.game["seats"])), key=state.game["places"].__getitem__)


def scores(state: State) -> Iterator[str]:
    for seat in by_place(state):
        shown = state.game["seats"][seat]
        deal = shown["deal"] if state.game["decision"] or not state.sheet else state.sheet[-1][seat]
        score = Text("%(total)s in all, %(deal)s this deal", total=shown["total"], deal=state.points(deal))
        yield f"{state.game['places'][seat]}. {state.name(seat)}: {score}"


def preview(state: State, choice: Value) -> str:
    if state.game["decision"] == "row":
        return str(state.play["offers"][state.play["choices"].index(choice)]["name"])
    landing = state.play["previews"].get(str(choice), {}).get("text", "")
    return f"{state.faces[str(choice)]['label']}. {landing}".rstrip()


def sentence(state: State, event: Json) -> str:
    if event["kind"] == "reveal":
        cards = sorted(enumerate(event["cards"]), key=lambda played: float(played[1]))
        return (
            f"{Text('Cards of this turn')}: "
            + ", ".join(f"{state.name(s)} {card}" for s, card in cards)
            + "."
        )
    if "text" in event:
        return str(event["own_text" if event["seat"] == state.seat else "text"])
    if event["kind"] != "place":
        return ""
    name, after = f"{state.name(event['seat'])} ({event['card']})", event["after"]
    if event["card"] == after["cards"][0]:
        return str(Text("%(name)s: to the front of row %(row)s.", name=name, row=after["label"]))
    return str(Text("%(name)s: to row %(row)s.", name=name, row=after["label"]))


def turn(state: State, played: Turn) -> Iterator[str]:
    yield f"{played.title}. {Text('The rows before')}:"
    yield from map(row, played.rows)
    yield from (sentence(state, event) for event in played.events)


def hint(shown: Json) -> str:
    lead = "" if shown["lead"] is None else f"{Text('Lead')} {tenths(shown['lead'], signed=True)}"
    figures = ", ".join(filter(None, (*shown["marks"], lead, shown["risk_text"], shown["bulls_text"])))
    return f"{shown['name']}: {figures}"


def tracker(advice: Json) -> Iterator[str]:
    found = advice["tracker"]
    yield found["text"]
    for place, heading in (("out", Text("may be out")), ("held", Text("in another hand"))):
        if cards := [card for card, at in zip(found["cards"], found["places"], strict=True) if at == place]:
            yield f"{heading}: {listed(cards)}"


def said(line: Json) -> str:
    return f"<{line['name']}> {line['text']}" if line["name"] else str(line["text"])
